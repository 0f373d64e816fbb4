//! The cases that a meteor program is judged on.

use super::scene::{skylines, slab, step, tower_and_meteor, wing_over_ledge};
use crate::cases::Suite;
use crate::grid::Size;
use crate::text;

pub(super) fn add_cases(suite: &mut Suite) {
    for (left, right) in [(1, 1), (2, 2), (3, 3), (1, 2), (2, 3), (1, 3)] {
        suite.add_grid(
            format!("smallest-{left}-to-{right}"),
            text!(
                "the smallest board, with the meteor from column {left} to {right}",
                "가장 작은 격자에서 유성이 {left}열부터 {right}열까지 있는 경우"
            ),
            slab(Size::square(3), 1..=1, left..=right, 3),
        );
    }
    suite.add_families(Size::new(4, 3), "air-above first-column-contact last-column-contact");
    for (rows, columns, family) in [
        (5, 3, "tower"),
        (5, 3, "overhang"),
        (6, 3, "hook"),
        (6, 4, "pit"),
        (7, 4, "arch"),
        (10, 5, "caves"),
    ] {
        suite.add_families(Size::new(rows, columns), family);
        suite.add_mirror_image();
    }
    // Far taller than wide and far wider than tall, for a mix-up of the two.
    let shapes = "last-column-contact first-column-contact air-above";
    suite.add_families(Size::new(14, 3), shapes);
    suite.add_families(Size::new(5, 14), shapes);
    suite.add_families(Size::new(12, 9), "hook overhang arch pit winding fullest-ground");

    suite.add_picked("shapes", include_str!("picked.txt"));

    add_digit_boundaries(suite);
    // At the edges of 32-bit and 64-bit words, for programs that keep rows as bits.
    for deciding in [32, 33, 64, 65] {
        add_contact(suite, Size::new(40, 130), deciding);
    }
    suite.add_families(Size::new(300, 70), "random caves tower");
    suite.add_families(Size::new(70, 300), "random air-above");

    let most = suite.longest_side();
    // A column without meteor, beyond whatever range was cleared or checked.
    for (rows, columns) in [(5, 12), (12, 4), (6, most), (most, 5)] {
        let purpose = text!(
            "the highest ground is in the last column, and the meteor in the first",
            "가장 높은 땅은 마지막 열에, 유성은 첫 열에 있는 경우"
        );
        suite.add("far-tower", purpose, Size::new(rows, columns), |_, size| {
            tower_and_meteor(size, size.columns, 1..=1)
        });
        suite.add_mirror_image();
    }
    for (rows, columns, deciding) in [(7, 6, 2), (7, 6, 5), (9, most, most - 1), (most, 4, 2)] {
        add_contact(suite, Size::new(rows, columns), deciding);
    }
    suite.add_families(Size::new(3, most), "fullest-meteor last-column-contact");
    suite.add_families(Size::new(8, most), "last-column-contact");
    suite.add_families(Size::new(most, 3), "longest-fall shortest-fall tower arch hook air-above");
    // Each fall is one less than a prime, so that hardly any stride ends on the ledge.
    for (rows, columns, height, fall) in [
        (9, 3, 1, 2),
        (25, 4, 4, 6),
        (140, 3, 1, 12),
        (most, 3, 1, 1),
        (most, 5, 1, 2902),
        (most - 1, most, 100, 600),
    ] {
        add_ledge(suite, Size::new(rows, columns), height, fall);
    }
    suite.add_families(Size::new(most, most - 1), "pit");
    let largest = Size::square(most);
    suite.add_families(
        largest,
        "shelves stairs ground-shelves tower first-column-contact last-column-contact caves \
         winding fullest-meteor fullest-ground",
    );
    for (name, korean, row) in [("top", "위", 1), ("bottom", "아래", most - 2)] {
        let purpose = text!(
            "a meteor of one cell, as near the {name} right as it can be",
            "오른쪽 {korean} 구석에 가장 가까운 한 칸짜리 유성"
        );
        let make = move |_: &mut _, size| slab(size, row..=row, most..=most, most);
        suite.add(&format!("{name}-right-speck"), purpose, largest, make);
    }
}

/// The sides and the fall are 9 and 10, then 99 and 100, and so on.
fn add_digit_boundaries(suite: &mut Suite) {
    for high in suite.powers_of_ten() {
        let low = high - 1;
        suite.add_families(Size::new(low, high), "skylines");
        suite.add_families(Size::new(high, low), "skylines");
        for fall in [low, high] {
            let purpose = text!(
                "a fall of {fall} beside a gap of one more, where numbers gain a digit",
                "자릿수가 바뀌는 경계인 {fall}칸을 떨어지고, 옆 열의 틈은 한 칸 더 큰 경우"
            );
            let make = move |_: &mut _, size| step(size, fall);
            suite.add(&format!("fall-{fall}"), purpose, Size::new(fall + 3, 3), make);
        }
    }
}

fn add_contact(suite: &mut Suite, size: Size, deciding: usize) {
    let purpose =
        text!("only column {deciding} stops the fall", "{deciding}열에서만 땅에 닿는 경우");
    let make = move |random: &mut _, size| skylines(random, size, deciding);
    suite.add(&format!("column-{deciding}-contact"), purpose, size, make);
}

fn add_ledge(suite: &mut Suite, size: Size, height: usize, fall: usize) {
    let purpose = text!(
        "a thin ledge in row {row} stops the fall, and a jump of many rows passes through it",
        "{row}행의 얇은 땅에 걸려서 여러 행씩 내리면 뚫고 지나가는 경우",
        row = fall + 2
    );
    let make = move |_: &mut _, size| wing_over_ledge(size, height, fall);
    suite.add(&format!("ledge-in-row-{}", fall + 2), purpose, size, make);
}
