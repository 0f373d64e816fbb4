mod features;
pub(super) mod plain;
mod shortcuts;

use super::*;
use crate::Cell;
use crate::Problem;
use crate::random::Random;
use crate::testing::{self, WIDTHS, answer, assert_agrees, refusal};

const METEOR: Problem = Problem(&Meteor);

#[test]
fn every_picture_up_to_four_by_three_falls_as_the_definition_says() {
    for (rows, columns) in (1..=4).flat_map(|r| (1..=3).map(move |c| (r, c))) {
        for picture in testing::every_board(rows, columns, b"X#.") {
            assert_agrees(METEOR, &picture);
        }
    }
}

#[test]
fn sparse_pictures_across_word_boundaries_fall_as_the_definition_says() {
    let mut random = Random::new(4);
    for (columns, round) in WIDTHS.into_iter().flat_map(|w| (0..200).map(move |i| (w, i))) {
        let height = random.within(2..=40);
        let mut picture = vec![vec![b'.'; columns]; height];
        for _ in 0..random.within(1..=2 * columns) {
            let (row, column) = (random.below(height), random.below(columns));
            picture[row][column] = match round % 2 {
                0 if row < height / 3 => b'X',
                0 if row > height / 2 => b'#',
                1 if row < height * 3 / 4 => random.pick(b"X#"),
                _ => b'.',
            };
        }
        assert_agrees(METEOR, &picture);
    }
}

#[test]
fn boards_that_published_programs_get_wrong() {
    assert_eq!(answer(METEOR, "5 3/..X/.../#../#../###"), ".../.../#../#.X/###");
    assert_eq!(answer(METEOR, "5 3/.../.XX/..X/.../###"), ".../.../.XX/..X/###");
}

#[test]
fn a_picture_with_no_meteor_is_refused() {
    assert_eq!(refusal(METEOR, "2 2/../##").summary(), "there is no meteor");
}

#[test]
fn the_guarantees_hold_exactly_where_the_statement_says() {
    for mut rows in testing::every_board(3, 3, b"X#.") {
        for bottom in [&["#.#"][..], &["###"], &["..#", "###"], &["...", "###"]] {
            rows.truncate(3);
            rows.extend(bottom.iter().map(|&row| Vec::from(row)));
            let has = |rows: &[Vec<u8>], symbol| rows.concat().contains(&symbol);
            let parts =
                |r: usize| rows[r] == b"..." && !has(&rows[..r], b'#') && !has(&rows[r..], b'X');
            let expected = rows[rows.len() - 1] == b"###"
                && (0..rows.len()).any(parts)
                && [b'X', b'#'].map(|symbol| testing::count_pieces(&rows, symbol)) == [1, 1];
            assert_eq!(testing::keeps_guarantees(METEOR, &rows), expected, "{rows:?}");
        }
    }
}

#[test]
fn a_broken_guarantee_is_named_and_placed() {
    for (board, summary, line, column) in [
        ("3 2/X./../##", "the size is out of bounds", 1, 3),
        ("3 3/X.X/.../###", "the meteor is not connected", 2, 1),
        ("5 3/X../.../..#/.../###", "the ground is not connected", 4, 3),
        ("3 3/X../..#/###", "no row of air parts the meteor from the ground", 3, 3),
        ("3 3/X../.../#.#", "the bottom row is not all ground", 4, 2),
    ] {
        let error = testing::violation(METEOR, &testing::lines(board));
        assert_eq!((error.summary(), error.line(), error.column()), (summary, line, column));
    }
}

#[test]
fn the_suite_takes_every_quantity_to_both_its_bounds_and_the_fall_across_digit_boundaries() {
    let grids: Vec<_> = METEOR.suite().iter().map(|case| case.board().grid).collect();
    let reaches = |name, of: fn(&Grid) -> usize, bounds| {
        testing::assert_reaches(name, grids.iter().map(of), bounds);
    };
    reaches("rows", |grid| grid.size().rows, (3, 3000));
    reaches("columns", |grid| grid.size().columns, (3, 3000));
    reaches("fall", |grid| solve::fall(grid).unwrap(), (1, 2998));
    let falls = grids.iter().map(|grid| solve::fall(grid).unwrap());
    testing::assert_crosses_digits("fall", falls, 2998);
    reaches("meteor", |grid| grid.planes()[0].count(), (1, 2998 * 3000));
    reaches("ground", |grid| grid.planes()[1].count(), (3, 2998 * 3000));
    reaches("first meteor row", |grid| grid.planes()[0].first().unwrap().row, (1, 2998));
    reaches("first ground row", |grid| grid.planes()[1].first().unwrap().row, (3, 3000));
}

#[test]
fn each_edge_alone_decides_a_fall_at_the_smallest_and_largest_size() {
    for n in [3, 3000] {
        let cases = METEOR.suite().into_iter().filter(|case| case.size() == crate::Size::square(n));
        let contacts: Vec<Vec<Cell>> = cases
            .map(|case| {
                let grid = case.board().grid;
                solve::contacts(&grid, solve::fall(&grid).unwrap()).cells().collect()
            })
            .collect();
        let decides =
            |is_edge: &dyn Fn(&Cell) -> bool| contacts.iter().any(|c| c.iter().all(is_edge));
        assert!(decides(&|cell| cell.column == 1) && decides(&|cell| cell.column == n));
        assert!(decides(&|cell| cell.row == n - 1), "the bottom row stops no fall at {n}");
    }
}

#[test]
fn small_cases_hold_every_local_shape_of_a_landing_and_every_way_to_the_contact() {
    let small = METEOR.suite().into_iter().filter(|case| case.size().area() <= 120);
    let grids: Vec<_> = small.map(|case| case.board().grid).collect();
    for features in [features::windows, features::deciding_column] {
        let held: std::collections::HashSet<_> = grids.iter().flat_map(features).collect();
        for seed in 10_000..14_000 {
            let board = METEOR.generate(seed, None, None).unwrap();
            assert!(features(&board.grid).iter().all(|feature| held.contains(feature)), "{board}");
        }
    }
}
