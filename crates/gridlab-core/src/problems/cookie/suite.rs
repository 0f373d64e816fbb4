//! The cases that a cookie program is judged on.

use super::Measurements;
use super::families::Extent::{Any, Least, Most};
use super::families::posed;
use crate::cases::Suite;
use crate::grid::{Cell, Size};
use crate::text;

pub(super) fn add_cases(suite: &mut Suite) {
    add_smallest_boards(suite);
    let corners = "top-left-corner top-right-corner bottom-left-corner bottom-right-corner";
    let longest =
        "longest-left-arm longest-right-arm longest-waist longest-left-leg longest-right-leg";
    suite.add_families(Size::square(6), corners);
    suite.add_families(Size::square(7), longest);
    suite.add_families(Size::square(8), "smallest all-edges bottom-edge");
    for side in [6, 7, 12] {
        suite.add_families(Size::square(side), "random left-edge right-edge");
    }
    let roomy = Measurements::new(Cell::new(4, 6), [3, 3, 3, 3, 3]).on_board(12);
    let purpose = text!(
        "five equal limbs, clear of every edge",
        "다섯 부위의 길이가 같고 가장자리에 닿지 않는 경우"
    );
    suite.add_grid("equal-limbs".into(), purpose, roomy);
    for side in [10, 11, 13, 21, 100, 300, 1000] {
        suite.add_families(Size::square(side), "all-different");
        suite.add_mirror_image();
    }
    add_digit_boundaries(suite);
    // Around the sizes of small arrays, of 64-bit words and of narrow integers.
    for side in [9, 32, 33, 64, 65, 99, 128, 257, 999] {
        suite.add_families(Size::square(side), "all-edges");
    }
    suite.add_families(Size::square(999), "bottom-right-corner smallest");

    let largest = Size::square(suite.longest_side());
    suite.add_families(largest, corners);
    suite.add_families(largest, longest);
    suite.add_families(largest, "all-edges bottom-edge smallest");
    for (name, purpose, place, limbs) in [
        (
            "leg-in-last-column",
            text!(
                "a leg runs down the last column to the last row",
                "다리가 마지막 열을 따라 마지막 행까지 내려가는 경우"
            ),
            [Least, Most],
            [Most, Least, Least, Any, Most],
        ),
        (
            "waist-in-last-column-but-one",
            text!(
                "the longest waist, as far right as it can be",
                "가장 긴 허리가 가장 오른쪽에 있는 경우"
            ),
            [Least, Most],
            [Least, Least, Most, Least, Least],
        ),
        (
            "longest-arms-lowest",
            text!(
                "both arms reach the edges, as low as they can be",
                "두 팔이 가장 낮은 곳에서 양쪽 가장자리에 닿는 경우"
            ),
            [Most, Any],
            [Most, Most, Least, Least, Least],
        ),
    ] {
        suite.add(name, purpose, largest, move |random, size| posed(random, size, place, limbs));
        suite.add_mirror_image();
    }
}

/// Any two limbs, and the heart's row and column, are 9 and 10 either way round. So for 99 and 100.
fn add_digit_boundaries(suite: &mut Suite) {
    // Each limb is the longer in two of these, and no two limbs in the same two.
    const IS_LONGER: [[usize; 5]; 4] =
        [[1, 0, 1, 1, 0], [0, 1, 1, 0, 1], [1, 0, 0, 0, 1], [0, 1, 0, 1, 0]];
    let most = suite.longest_side();
    for high in suite.powers_of_ten().filter(|&high| high < most) {
        let low = high - 1;
        for (is_longer, nth) in IS_LONGER.into_iter().zip(1..) {
            let body = Measurements::new(Cell::new(2, high + 1), is_longer.map(|more| low + more));
            let purpose = text!(
                "limbs of {low} and {high} cells, which compare the other way as text",
                "길이가 {low}인 부위와 {high}인 부위가 있어서 문자열로 비교하면 순서가 뒤집히는 경우"
            );
            let name = format!("limbs-{low}-and-{high}-{nth}");
            suite.add_grid(name, purpose, body.on_board(2 * high + 2));
        }
        for heart in [Cell::new(low, high), Cell::new(high, low)] {
            let purpose = text!(
                "the heart is at {heart}, where numbers gain a digit",
                "심장이 자릿수가 바뀌는 자리인 {heart}에 있는 경우",
                heart = heart.describe()
            );
            let body = Measurements::new(heart, [3, 2, 1, 2, 1]);
            let name = format!("heart-{}-{}", heart.row, heart.column);
            suite.add_grid(name, purpose, body.on_board(high + 3));
        }
    }
}

/// Of the 60 cookies of side 5, half: every pair of arms and every lower body, several times over.
fn add_smallest_boards(suite: &mut Suite) {
    let arms = (2..=4).flat_map(|column| {
        (1..column).flat_map(move |left| (1..=5 - column).map(move |right| (column, left, right)))
    });
    let lower_bodies =
        [(2, 1, 1, 1), (3, 1, 1, 1), (2, 1, 2, 1), (2, 1, 1, 2), (2, 1, 2, 2), (2, 2, 1, 1)];
    for ((column, left_arm, right_arm), i) in arms.zip(0..) {
        for &(row, waist, left_leg, right_leg) in lower_bodies.iter().skip(i % 2).step_by(2) {
            let lengths = [left_arm, right_arm, waist, left_leg, right_leg];
            let heart = Cell::new(row, column);
            let digits = lengths.map(|length| length.to_string()).concat();
            suite.add_grid(
                format!("heart-{row}-{column}-limbs-{digits}"),
                text!(
                    "the smallest board, with the heart at {heart}",
                    "가장 작은 격자에서 심장이 {heart}에 있는 경우",
                    heart = heart.describe()
                ),
                Measurements::new(heart, lengths).on_board(5),
            );
        }
    }
}
