//! Tests that the suites drive every recursive search deep.

use super::{CHOCOLATE, Marks, Solved, Start, Traversal, features};
use crate::Problem;
use crate::grid::{Cell, Plane};
use crate::problems::chocolate::{BITTER, stairs};

/// Python allows 1,000 calls.
const TOO_DEEP: usize = 1010;

/// The most calls that are open at once in a search from `root`.
fn depth(chocolate: &Plane, root: Cell, traversal: Traversal) -> usize {
    let (mut seen, mut deepest) = (Marks::new(chocolate), 0);
    let mut waiting = vec![(root, 1)];
    while let Some((cell, depth)) = waiting.pop() {
        if chocolate.contains(cell) && std::mem::replace(seen.at(cell), 1) == 0 {
            deepest = deepest.max(depth);
            waiting.extend(traversal.around(cell).into_iter().rev().map(|next| (next, depth + 1)));
        }
    }
    deepest
}

/// Whether a search of the whole board is too deep, and so is one after a right cell is taken.
fn is_too_deep(solved: &Solved, traversal: Traversal) -> bool {
    let is_deep =
        |shape: &Plane| depth(shape, traversal.root(shape.cells()), traversal) >= TOO_DEEP;
    let is_deep_without = |&cell: &Cell| {
        let mut rest = solved.chocolate.clone();
        rest.remove(cell);
        is_deep(&rest)
    };
    is_deep(&solved.chocolate) && solved.answer.iter().any(is_deep_without)
}

fn stairs_in(problem: Problem) -> Vec<Solved> {
    let cases = problem.suite().into_iter().filter(|case| case.name().starts_with("stairs"));
    cases.map(|case| Solved::new(&case.board().grid)).collect()
}

#[test]
fn searches_go_too_deep_for_python_with_any_number_of_loops_that_has_an_answer() {
    let cases = stairs_in(CHOCOLATE);
    for (traversal, loops) in
        Traversal::all().flat_map(|traversal| (0..=3).map(move |n| (traversal, n)))
    {
        let mut cases = cases.iter().filter(|solved| features::loops(&solved.chocolate) == loops);
        let is_covered = loops <= 1 || traversal.start != Start::Last;
        assert!(
            !is_covered || cases.any(|solved| is_too_deep(solved, traversal)),
            "{loops} {traversal:?}"
        );
    }
}

#[test]
fn one_case_is_too_deep_from_every_cell() {
    let is_deep_everywhere = |Solved { chocolate, .. }: &Solved| {
        let mut starts =
            chocolate.cells().zip(Traversal::all().collect::<Vec<_>>().into_iter().cycle());
        starts.all(|(root, traversal)| depth(chocolate, root, traversal) >= TOO_DEEP)
    };
    assert!(stairs_in(CHOCOLATE).iter().any(is_deep_everywhere));
}

#[test]
fn a_search_of_the_largest_board_goes_through_two_thirds_of_it() {
    let cases = stairs_in(Problem(&BITTER));
    for traversal in Traversal::all().take(3) {
        let depth = |solved: &Solved| {
            depth(&solved.chocolate, traversal.root(solved.chocolate.cells()), traversal)
        };
        assert!(cases.iter().any(|solved| depth(solved) > 660_000), "{traversal:?}");
    }
}

#[test]
fn stairs_have_the_loops_that_are_asked_for_at_every_size() {
    for n in 16..=64 {
        let ring = stairs::ring(n);
        assert!(ring.cells().all(|cell| ring.neighbours_of(cell) == 2), "{n}");
        assert_eq!(crate::grid::outline::count_pieces(&ring), 1, "{n}");
        assert_eq!(
            [0, 1, 2, 3].map(|loops| features::loops(&stairs::path(n, loops))),
            [0, 1, 2, 3]
        );
    }
}
