pub(super) mod plain;

use super::*;
use crate::Problem;
use crate::random::Random;
use crate::testing::{self, WIDTHS, answer, assert_agrees, refusal};

const COOKIE: Problem = Problem(&Cookie);

/// Draws a body without the code under test. Places count from 1.
fn draw(n: usize, [row, column, a, b, waist, left, right]: [usize; 7]) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'_'; n]; n];
    let mut star = |r: usize, c: usize| rows[r - 1][c - 1] = b'*';
    (row - 1..=row + waist).for_each(|r| star(r, column));
    (column - a..=column + b).for_each(|c| star(row, c));
    (1..=left).for_each(|i| star(row + waist + i, column - 1));
    (1..=right).for_each(|i| star(row + waist + i, column + 1));
    rows
}

fn all_bodies(n: usize) -> Vec<[usize; 7]> {
    let mut bodies = Vec::new();
    for (row, column) in (2..n - 1).flat_map(|r| (2..n).map(move |c| (r, c))) {
        for (a, b) in (1..column).flat_map(|a| (1..=n - column).map(move |b| (a, b))) {
            for waist in 1..n - row {
                let room = n - row - waist;
                let legs = (1..=room).flat_map(|left| (1..=room).map(move |right| (left, right)));
                bodies.extend(legs.map(|(left, right)| [row, column, a, b, waist, left, right]));
            }
        }
    }
    bodies
}

fn assert_measured(n: usize, body: [usize; 7]) {
    let rows = draw(n, body);
    let [row, column, a, b, waist, left, right] = body;
    let expected = format!("{row} {column}\n{a} {b} {waist} {left} {right}\n");
    assert_eq!(assert_agrees(COOKIE, &rows), Some(expected));
}

#[test]
fn every_cookie_up_to_eight_is_measured() {
    assert_eq!(all_bodies(5).len(), 60);
    for n in 4..=8 {
        all_bodies(n).into_iter().for_each(|body| assert_measured(n, body));
    }
}

#[test]
fn any_one_changed_cell_is_refused_or_measured_as_the_definition_says() {
    for n in 4..=6 {
        for (body, i) in all_bodies(n).into_iter().flat_map(|b| (0..n * n).map(move |i| (b, i))) {
            let mut rows = draw(n, body);
            rows[i / n][i % n] ^= b'*' ^ b'_';
            assert_agrees(COOKIE, &rows);
        }
    }
}

#[test]
fn every_board_up_to_four_is_refused_or_measured_as_the_definition_says() {
    for n in 1..=4 {
        testing::every_board(n, n, b"*_").for_each(|rows| drop(assert_agrees(COOKIE, &rows)));
    }
}

#[test]
fn cookies_across_word_boundaries_are_measured() {
    let mut random = Random::new(3);
    for n in WIDTHS {
        for column in 2..n {
            let row = random.within(2..=n - 2);
            let waist = random.within(1..=n - row - 1);
            let [a, b, left, right] = [column - 1, n - column, n - row - waist, n - row - waist]
                .map(|most| if random.one_in(3) { most } else { random.within(1..=most) });
            assert_measured(n, [row, column, a, b, waist, left, right]);
        }
    }
}

#[test]
fn boards_that_published_programs_get_wrong() {
    assert_eq!(answer(COOKIE, "5/___*_/__***/___*_/__*_*/_____"), "2 4/1 1 1 1 1");
    assert_eq!(answer(COOKIE, "5/_*___/***__/_*___/*_*__/_____"), "2 2/1 1 1 1 1");
    assert_measured(1000, [2, 999, 1, 1, 1, 1, 997]);
}

#[test]
fn a_malformed_body_is_refused_with_the_part_and_the_place() {
    for (board, summary, line, column) in [
        ("4/____/____/____/____", "there is no cookie", 2, 1),
        ("4/____/__*_/____/____", "the heart is missing", 4, 3),
        ("4/_*__/_**_/_*__/*_*_", "the left arm is missing", 3, 1),
        ("4/___*/__**/___*/__*_", "the right arm is missing", 3, 4),
        ("4/_*__/***_/____/*_*_", "the waist is missing", 4, 2),
        ("4/_*__/***_/_*__/*___", "the right leg is missing", 5, 3),
        ("4/_*__/***_/_*__/_*__", "the left leg is missing", 5, 1),
        ("4/_*_*/****/_*__/*_*_", "the right arm is bent, or more than one cell wide", 2, 4),
        ("5/_*___/_*___/***__/_*___/*_*__", "the head is more than one cell", 2, 2),
        ("5/____*/_*___/***__/_*___/*_*__", "a stray `*` is no part of the body", 2, 5),
        (
            "5/_*___/***_*/_*___/*_*__/_____",
            "the right arm is broken, or a stray `*` is in line with it",
            3,
            5,
        ),
    ] {
        let error = refusal(COOKIE, board);
        assert_eq!((error.summary(), error.line(), error.column()), (summary, line, column));
    }
}

#[test]
fn the_suite_takes_every_number_to_both_its_bounds_at_the_smallest_and_largest_size() {
    let suite = COOKIE.suite();
    testing::assert_reaches("side", suite.iter().map(|case| case.size().rows), (5, 1000));
    for n in [5, 1000] {
        let boards = suite.iter().filter(|case| case.size().rows == n).map(|case| case.board());
        let bodies: Vec<_> =
            boards.map(|b| crate::cookie::solve(b.to_string().as_bytes()).unwrap()).collect();
        let reaches = |name, of: fn(&Measurements) -> usize, bounds| {
            testing::assert_reaches(name, bodies.iter().map(of), bounds);
        };
        reaches("row", |body| body.heart.row, (2, n - 2));
        reaches("column", |body| body.heart.column, (2, n - 1));
        reaches("left arm", |body| body.left_arm, (1, n - 2));
        reaches("right arm", |body| body.right_arm, (1, n - 2));
        reaches("waist", |body| body.waist, (1, n - 3));
        reaches("left leg", |body| body.left_leg, (1, n - 3));
        reaches("right leg", |body| body.right_leg, (1, n - 3));
    }
}

#[test]
fn any_two_lengths_and_the_hearts_place_lie_across_each_digit_boundary_either_way_round() {
    let boards = COOKIE.suite().into_iter().map(|case| case.board());
    let bodies: Vec<_> = boards.map(|board| measure(&board.grid.planes()[0]).unwrap()).collect();
    for pair in [(9, 10), (10, 9), (99, 100), (100, 99)] {
        assert!(bodies.iter().any(|body| (body.heart.row, body.heart.column) == pair), "{pair:?}");
        for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let holds = |body: &Measurements| (body.lengths()[a], body.lengths()[b]) == pair;
            assert!(bodies.iter().any(holds), "limbs {a} and {b} are never {pair:?}");
        }
    }
}

#[test]
fn small_cases_hold_every_three_by_three_window_that_a_cookie_can_have() {
    let windows = |rows: Vec<Vec<u8>>| {
        let corners = (0..rows.len() - 2).flat_map(|r| (0..rows.len() - 2).map(move |c| (r, c)));
        corners.map(|(r, c)| [0, 1, 2].map(|i| rows[r + i][c..c + 3].to_vec())).collect::<Vec<_>>()
    };
    let small = COOKIE.suite().into_iter().filter(|case| case.size().rows <= 21);
    let held: std::collections::HashSet<_> =
        small.flat_map(|case| windows(testing::rows_of(&case.board()))).collect();
    for window in all_bodies(8).into_iter().flat_map(|body| windows(draw(8, body))) {
        assert!(held.contains(&window), "{}", window.join(&b'/').escape_ascii());
    }
}
