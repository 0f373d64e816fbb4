mod features;
pub(super) mod plain;
mod searches;

use super::*;
use crate::Problem;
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
    let n = crate::input::limits::MAX_SIDE;
    let mut ring = crate::grid::Plane::new(crate::Size::square(n));
    ring.fill(n - 2..=n, n - 2..=n);
    ring.remove(crate::Cell::new(n - 1, n - 1));
    let text = solve::removable(&ring).to_string();
    assert!(text.starts_with("8\n32766 32766\n") && text.ends_with("\n32768 32768\n"), "{text}");
}

#[test]
fn the_guarantees_hold_exactly_for_one_piece_of_four_cells_or_more() {
    for rows in (2..=4).flat_map(|n| testing::every_board(n, n, b"#.")) {
        let cells = rows.concat().iter().filter(|&&cell| cell == b'#').count();
        let expected = cells >= 4 && testing::count_pieces(&rows, b'#') == 1;
        assert_eq!(testing::keeps_guarantees(CHOCOLATE, &rows), expected, "{rows:?}");
    }
}

#[test]
fn outlines_count_the_pieces_that_flooding_does() {
    let mut random = Random::new(6);
    for n in WIDTHS {
        let row = |_| (0..n).map(|_| random.pick(b"###..")).collect();
        let rows: Vec<Vec<u8>> = (0..n).map(row).collect();
        let board = CHOCOLATE.read(testing::input_of(CHOCOLATE, &rows).as_bytes()).unwrap();
        let pieces = crate::grid::outline::pieces(&board.grid.planes()[0], usize::MAX);
        let count = crate::grid::outline::count_pieces(&board.grid.planes()[0]);
        assert_eq!([pieces.len(), count], [testing::count_pieces(&rows, b'#'); 2]);
    }
}

#[test]
fn families_have_the_loops_that_their_names_say() {
    for family in CHOCOLATE.families() {
        let named = ["one-", "two-loops", "three-", "four-"]
            .iter()
            .position(|start| family.name().starts_with(start));
        let loops = match family.name() {
            "tree" | "spiral" | "snake" | "comb" | "bristles" | "maze" | "stairs" => 0,
            "ring" | "winding-ring" | "maze-one-loop" | "stairs-ring" => 1,
            "figure-eight" => 2,
            "two-hubs" | "figure-eight-and-loop" => 3,
            "smallest" | "lump" | "lattice" | "solid" | "stairs-with-loops" | "corner-knot" => {
                continue;
            }
            _ => named.unwrap() + 1,
        };
        for seed in 0..100 {
            let board = CHOCOLATE.generate(seed, None, Some(family.name())).unwrap();
            assert_eq!(
                features::loops(&board.grid.planes()[0]),
                loops,
                "{}\n{board}",
                family.name()
            );
        }
    }
}

fn removable(board: &crate::Board) -> Removable {
    solve::removable(&board.grid.planes()[0])
}

#[test]
fn most_answers_in_the_default_mix_are_not_zero() {
    for size in [None, Some(crate::Size::square(4)), Some(crate::Size::square(40))] {
        let boards = (0..300).map(|seed| CHOCOLATE.generate(seed, size, None).unwrap());
        assert!(boards.filter(|board| removable(board).count() > 0).count() > 200);
    }
}

#[test]
fn the_suites_take_every_quantity_to_both_its_bounds() {
    for problem in [CHOCOLATE, Problem(&BITTER)] {
        let (n, suite) = (*problem.sides().end(), problem.suite());
        let boards: Vec<_> = suite.iter().map(|case| case.board()).collect();
        testing::assert_reaches("side", boards.iter().map(|board| board.size().rows), (2, n));
        let cells = boards.iter().map(|board| board.grid.planes()[0].count());
        testing::assert_reaches("number of cells", cells, (4, n * n));
        let counts = || boards.iter().map(|board| removable(board).count());
        assert!(counts().any(|count| count == 0) && counts().any(|count| count >= n * n / 3));
        for side in [2, n] {
            let boards = boards.iter().filter(|board| board.size().rows == side);
            let taken: Vec<_> =
                boards.flat_map(|b| removable(b).cells().collect::<Vec<_>>()).collect();
            testing::assert_reaches("row", taken.iter().map(|cell| cell.row), (1, side));
            testing::assert_reaches("column", taken.iter().map(|cell| cell.column), (1, side));
        }
    }
}

#[test]
fn answers_cross_every_digit_boundary_in_their_count_their_rows_and_a_rows_columns() {
    for problem in [CHOCOLATE, Problem(&BITTER)] {
        let (n, suite) = (*problem.sides().end(), problem.suite());
        let answers: Vec<Vec<_>> =
            suite.iter().map(|case| removable(&case.board()).cells().collect()).collect();
        testing::assert_crosses_digits("count", answers.iter().map(Vec::len), n * n / 2);
        let steps =
            || answers.iter().flat_map(|cells| cells.windows(2)).map(|two| (two[0], two[1]));
        for high in testing::powers_of_ten(n) {
            assert!(steps().any(|(a, b)| (a.row, b.row) == (high - 1, high)), "row {high}");
            assert!(steps().any(|(a, b)| a.right() == b && b.column == high), "column {high}");
        }
    }
}

#[test]
fn small_cases_hold_every_kind_of_cell_with_the_right_number_of_neighbours() {
    let mut held = std::collections::HashSet::new();
    for board in CHOCOLATE.suite().iter().filter(|c| c.size().rows <= 7).map(|c| c.board()) {
        let (chocolate, removable) = (&board.grid.planes()[0], removable(&board));
        let is_candidate =
            |&cell: &_| chocolate.neighbours_of(cell) == features::loops(chocolate) + 1;
        held.extend(chocolate.cells().filter(is_candidate).map(|cell| {
            (cell.neighbours().map(|next| chocolate.contains(next)), removable.contains(cell))
        }));
    }
    // Four kinds of leaf, and eleven other sets of neighbours, each a cut vertex and not.
    assert_eq!(held.len(), 4 + 11 * 2);
}

#[test]
fn some_cases_have_loop_counts_that_wrap_round() {
    let suite = Problem(&BITTER).suite();
    let cases = suite.iter().filter(|case| case.name().starts_with("loops-"));
    let counts: Vec<_> =
        cases.map(|case| features::loops(&case.board().grid.planes()[0])).collect();
    assert_eq!(counts, [256, 257, 65_536, 65_537]);
}
