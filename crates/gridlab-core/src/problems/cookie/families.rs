//! Cookies in every pose. Each of the seven numbers is at its least, at its most, or anything.

use super::Measurements;
use crate::Text;
use crate::cases::Family;
use crate::grid::{Cell, Grid, Size};
use crate::random::Random;
use Extent::{Any, Least, Most};

#[derive(Clone, Copy)]
pub(super) enum Extent {
    Least,
    Most,
    Any,
}

/// `place` is the heart's row and column, and `limbs` are in the order of the answer.
pub(super) fn posed(
    random: &mut Random,
    size: Size,
    place: [Extent; 2],
    limbs: [Extent; 5],
) -> Grid {
    choose(random, size.rows, place, limbs).on_board(size.rows)
}

fn choose(random: &mut Random, n: usize, place: [Extent; 2], limbs: [Extent; 5]) -> Measurements {
    let mut number = |extent, least, most| match extent {
        Least => least,
        Most => most,
        Any => random.within(least..=most),
    };
    let heart = Cell::new(number(place[0], 2, n - 2), number(place[1], 2, n - 1));
    let left_arm = number(limbs[0], 1, heart.column - 1);
    let right_arm = number(limbs[1], 1, n - heart.column);
    let waist = number(limbs[2], 1, n - heart.row - 1);
    let left_leg = number(limbs[3], 1, n - heart.row - waist);
    let right_leg = number(limbs[4], 1, n - heart.row - waist);
    Measurements { heart, left_arm, right_arm, waist, left_leg, right_leg }
}

fn all_different(random: &mut Random, size: Size) -> Grid {
    loop {
        let body = choose(random, size.rows, [Any; 2], [Any; 5]);
        let mut numbers = [&[body.heart.row, body.heart.column][..], &body.lengths()].concat();
        numbers.sort_unstable();
        if numbers.windows(2).all(|pair| pair[0] != pair[1]) {
            return body.on_board(size.rows);
        }
    }
}

macro_rules! pose {
    (
        $name:literal, $share:literal, $place:expr, $limbs:expr,
        $english:literal, $korean:literal
    ) => {
        Family {
            name: $name,
            purpose: &Text::fixed($english, $korean),
            least: Size::square(5),
            share: $share,
            make: |random, size| posed(random, size, $place, $limbs),
        }
    };
}

#[rustfmt::skip]
pub(super) const ALL: &[Family] = &[
    pose!("random", 10, [Any, Any], [Any; 5],
        "any body, anywhere",
        "임의의 자리에 놓인 임의의 쿠키"),
    pose!("smallest", 1, [Any, Any], [Least; 5],
        "every limb is one cell long",
        "팔, 허리, 다리의 길이가 모두 1인 경우"),
    pose!("top-edge", 1, [Least, Any], [Any; 5],
        "the head is in the first row",
        "머리가 첫 행에 있는 경우"),
    pose!("left-edge", 1, [Any, Least], [Any; 5],
        "the heart is in column 2",
        "심장이 2열에 있는 경우"),
    pose!("right-edge", 1, [Any, Most], [Any; 5],
        "the heart is in the last column but one",
        "심장이 끝에서 두 번째 열에 있는 경우"),
    pose!("bottom-edge", 1, [Any, Any], [Any, Any, Any, Most, Most],
        "both legs end on the last row",
        "두 다리가 마지막 행에서 끝나는 경우"),
    pose!("all-edges", 1, [Least, Any], [Most, Most, Any, Most, Most],
        "the body touches all four edges",
        "쿠키가 네 가장자리에 모두 닿는 경우"),
    pose!("top-left-corner", 1, [Least, Least], [Least; 5],
        "the smallest body, at the top left",
        "왼쪽 위 구석에 놓인 가장 작은 쿠키"),
    pose!("top-right-corner", 1, [Least, Most], [Least; 5],
        "the smallest body, at the top right",
        "오른쪽 위 구석에 놓인 가장 작은 쿠키"),
    pose!("bottom-left-corner", 1, [Most, Least], [Least; 5],
        "the smallest body, at the bottom left",
        "왼쪽 아래 구석에 놓인 가장 작은 쿠키"),
    pose!("bottom-right-corner", 1, [Most, Most], [Least; 5],
        "the smallest body, at the bottom right",
        "오른쪽 아래 구석에 놓인 가장 작은 쿠키"),
    pose!("longest-left-arm", 1, [Any, Most], [Most, Any, Any, Any, Any],
        "the left arm spans the board",
        "왼팔이 가장 긴 경우"),
    pose!("longest-right-arm", 1, [Any, Least], [Any, Most, Any, Any, Any],
        "the right arm spans the board",
        "오른팔이 가장 긴 경우"),
    pose!("longest-waist", 1, [Least, Any], [Any, Any, Most, Any, Any],
        "the waist spans the board",
        "허리가 가장 긴 경우"),
    pose!("longest-left-leg", 1, [Least, Any], [Any, Any, Least, Most, Least],
        "only the left leg reaches the last row",
        "왼다리만 마지막 행에 닿는 경우"),
    pose!("longest-right-leg", 1, [Least, Any], [Any, Any, Least, Least, Most],
        "only the right leg reaches the last row",
        "오른다리만 마지막 행에 닿는 경우"),
    Family {
        name: "all-different",
        purpose: &Text::fixed(
            "all seven numbers differ, so that any two swapped are noticed",
            "일곱 수가 모두 달라서 순서를 바꿔 출력하면 드러나는 경우",
        ),
        least: Size::square(10),
        share: 4,
        make: all_different,
    },
];
