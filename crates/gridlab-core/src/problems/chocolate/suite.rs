//! The cases that a chocolate program is judged on. The two problems differ in the largest ones.

use super::format::grid_of;
use super::{shapes, stairs};
use crate::cases::Suite;
use crate::grid::{Cell, Plane, Size};
use crate::text;

pub(super) fn add_cases(suite: &mut Suite) {
    suite.add_families(Size::square(2), "solid");
    suite.add_families(
        Size::square(3),
        "smallest tree one-loop two-loops three-loops figure-eight solid",
    );
    suite.add_picked("shapes", include_str!("picked.txt"));
    suite.add_picked("order", include_str!("picked-orders.txt"));
    suite.add_families(Size::square(5), "two-loops-apart four-loops-touching");
    suite.add_families(Size::square(7), "two-hubs two-loops-nested");
    suite.add_families(Size::square(9), "three-loops-apart four-loops");
    // From here on, numbers have two digits, and text sorts otherwise than they do.
    for family in ["one-loop", "two-loops-touching", "three-loops-touching"] {
        suite.add_families(Size::square(12), family);
        suite.add_mirror_image();
    }
    suite.add_families(Size::square(15), "three-loops-nested four-loops-nested four-loops-apart");

    add_digit_boundaries(suite);

    let most = suite.longest_side();
    for side in [33, 65, 257].into_iter().filter(|&side| side < most) {
        suite.add_families(Size::square(side), "one-ring");
    }
    suite.add_families(Size::square(most - 1), "maze-one-loop winding-ring");
    add_deepest(suite);
    let largest = Size::square(most);
    suite.add_families(
        largest,
        "ring tree bristles comb maze spiral one-loop two-loops three-loops \
         two-loops-touching two-hubs figure-eight two-loops-nested four-loops-touching lattice solid",
    );
    for (corner, korean, turn) in [
        ("top-left", "왼쪽 위", 0),
        ("bottom-left", "왼쪽 아래", 1),
        ("top-right", "오른쪽 위", 2),
        ("bottom-right", "오른쪽 아래", 3),
    ] {
        let purpose = text!(
            "a 2x2 block in the {corner} corner, with a tail and nothing else",
            "{korean} 구석에 꼬리 달린 2x2 블록만 있는 경우"
        );
        suite.add(&format!("{corner}-block"), purpose, largest, move |_, size| {
            let mut block = Plane::new(size);
            block.fill(1..=2, 1..=2);
            block.fill(2..=2, 3..=4);
            grid_of(block.turned(turn))
        });
    }
    // In a narrow integer, these counts wrap round to no loop and to one.
    for loops in [256, 257, 65_536, 65_537].into_iter().filter(|&loops| loops < most * most / 2) {
        let purpose =
            text!("exactly {loops} loops, with branches", "정확히 {loops}개인 사이클과 곁가지");
        let size = Size::square(loops.isqrt() + 8);
        suite.add(&format!("loops-{loops}"), purpose, size, move |random, size| {
            let mut core = Plane::new(size);
            core.fill(1..=loops.isqrt() + 1, 1..=loops.isqrt() + 1);
            core.fill(1..=2 * (loops % 2), 1..=loops.isqrt() + 2);
            shapes::grow_branches(random, &mut core);
            grid_of(core)
        });
    }
    for (name, korean, height, width) in [("two", "두", 2, 3), ("three", "세", 3, 3)] {
        let purpose = text!(
            "{name} loops meet in the last rows and columns, with branches",
            "오른쪽 아래 구석에서 만나는 {korean} 사이클과 곁가지"
        );
        suite.add(&format!("{name}-loops-far-corner"), purpose, largest, move |random, size| {
            let mut core = Plane::new(size);
            core.fill(most + 1 - height..=most, most + 1 - width..=most);
            core.remove(Cell::new(most - 2, most - 2));
            shapes::grow_branches(random, &mut core);
            grid_of(core)
        });
    }
}

/// The side and the number of cells in the answer are 9 and 10, then 99 and 100, and so on.
fn add_digit_boundaries(suite: &mut Suite) {
    let most = suite.longest_side();
    for high in suite.powers_of_ten().filter(|&high| high < most) {
        suite.add_families(Size::square(high - 1), "ring");
        suite.add_families(Size::square(high), "ring");
    }
    let counts = [9, 10, 99, 100, 999, 1000, 9999, 10_000, 99_999, 100_000];
    for (count, side) in counts.map(|count: usize| (count, (6 * count).isqrt() + 4)) {
        let purpose = text!(
            "an answer of {count} cells, where numbers gain a digit",
            "답의 개수가 자릿수가 바뀌는 경계인 {count}개인 경우"
        );
        if side <= most {
            let make = move |_: &mut _, size| grid_of(tree_with_leaves(size, count));
            suite.add(&format!("leaves-{count}"), purpose, Size::square(side), make);
        }
    }
}

/// Combs in every third row hang from the first column. They stop at `leaves` leaves.
fn tree_with_leaves(size: Size, leaves: usize) -> Plane {
    let is_in_comb = |cell: &Cell| {
        cell.column == 1 || cell.row % 3 == 1 || (cell.row % 3 == 2 && cell.column % 2 == 1)
    };
    let rows =
        (1..=size.rows).map(|row| (1..=size.columns).map(move |column| Cell::new(row, column)));
    let (mut tree, mut grown) = (Plane::new(size), 2);
    for cell in rows.flatten().filter(is_in_comb) {
        if grown == leaves {
            break;
        }
        // A cell that goes on from a leaf only takes its place.
        let is_fork = |&parent: &Cell| tree.contains(parent) && tree.neighbours_of(parent) > 1;
        grown += usize::from(cell.neighbours().iter().any(is_fork));
        tree.insert(cell);
    }
    tree
}

/// The side from which stairs are too deep for Python.
const DEEP_SIDE: usize = 40;

fn add_deepest(suite: &mut Suite) {
    let largest = Size::square(suite.longest_side());
    suite.add_families(Size::square(DEEP_SIDE), "stairs-ring");
    // A larger board costs more to judge, and most of its other cases are deep too.
    let paths: &[_] = if largest.rows > DEEP_SIDE {
        suite.add_families(largest, "stairs-ring");
        &[(1, false)]
    } else {
        suite.add_families(largest, "snake winding-ring");
        &[(0, false), (0, true), (1, false), (2, false), (3, false)]
    };
    for &(loops, from_last) in paths {
        let (end, korean, turn) =
            if from_last { ("last", "마지막", 3) } else { ("first", "첫", 0) };
        let purpose = text!(
            "diagonal stairs from the {end} cell, too deep for careless recursion; loops: {loops}",
            "{korean} 칸에서 시작하는 대각선 계단이어서 재귀가 아주 깊어지는 경우(사이클 {loops}개)"
        );
        let make =
            move |_: &mut _, size: Size| grid_of(stairs::path(size.rows, loops).turned(turn));
        suite.add(&format!("stairs-from-{end}-loops-{loops}"), purpose, largest, make);
    }
}
