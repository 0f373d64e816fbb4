use super::*;
use crate::random::Random;
use crate::testing::{self, WIDTHS, answer, assert_agrees};

const CHOCOLATE: Problem = Problem(&SWEET);

#[test]
fn every_board_up_to_four_is_answered_as_the_definition_says() {
    for n in 1..=4 {
        testing::every_board(n, n, b"#.").for_each(|rows| drop(assert_agrees(CHOCOLATE, &rows)));
    }
}

/// A tree in the top right corner, then a few cells changed at random.
fn nearly_a_tree(random: &mut Random, n: usize, (height, width): (usize, usize)) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'.'; n]; n];
    let place = |random: &mut Random| (random.below(height), n - 1 - random.below(width));
    let (r, c) = place(random);
    rows[r][c] = b'#';
    for _ in 0..height * width * (height + width) {
        let (r, c) = place(random);
        let around = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        let is_set = |&(r, c): &(usize, usize)| r < n && c < n && rows[r][c] == b'#';
        if around.into_iter().filter(is_set).count() == 1 {
            rows[r][c] = b'#';
        }
    }
    for _ in 0..random.below(6) {
        let (r, c) = place(random);
        rows[r][c] = random.pick(b"#####.");
    }
    rows
}

#[test]
fn near_trees_are_answered_as_the_definition_says() {
    let mut random = Random::new(5);
    let small = (0..6000).map(|i| 5 + i % 6).map(|n| (n, (n, n)));
    let wide = WIDTHS.into_iter().cycle().take(480).map(|n| (n, (5, n)));
    let mut with_cells = 0;
    for (n, room) in small.chain(wide) {
        let rows = nearly_a_tree(&mut random, n, room);
        with_cells += usize::from(assert_agrees(CHOCOLATE, &rows).unwrap() != "0\n");
    }
    assert!(with_cells > 3000, "only {with_cells} boards had a cell to take");
}

#[test]
fn boards_that_published_programs_get_wrong() {
    assert_eq!(answer(CHOCOLATE, "3/.##/###/#.."), "3/1 2/1 3/2 3");
    assert_eq!(answer(CHOCOLATE, "3/###/#../..."), "2/1 3/2 1");
    assert_eq!(answer(CHOCOLATE, "3/###/###/###"), "0");
    assert_eq!(answer(CHOCOLATE, "4/##.#/##.#/..../...."), "0");
}

#[test]
fn the_widest_board_is_followed_to_its_last_column() {
    let n = crate::input::MAX_SIDE;
    let mut ring = crate::grid::Plane::new(crate::Size::square(n));
    ring.fill(n - 2..=n, n - 2..=n);
    ring.remove(crate::Cell::new(n - 1, n - 1));
    let text = solve::removable(&ring).to_string();
    assert!(text.starts_with("8\n32766 32766\n") && text.ends_with("\n32768 32768\n"), "{text}");
}
