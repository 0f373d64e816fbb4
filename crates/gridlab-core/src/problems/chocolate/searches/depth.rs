//! Tests that the suites drive every recursive search deep.

use super::{CHOCOLATE, Habits, Marks, Start, Trial, features};
use crate::Problem;
use crate::grid::{Cell, Plane};
use crate::problems::chocolate::{BITTER, stairs};

/// Python allows 1,000 calls.
const TOO_DEEP: usize = 1010;

/// The most calls that are open at once in a search from `root`.
fn depth(chocolate: &Plane, root: Cell, habits: Habits) -> usize {
    let (mut seen, mut deepest) = (Marks::new(chocolate), 0);
    let mut waiting = vec![(root, 1)];
    while let Some((cell, depth)) = waiting.pop() {
        if chocolate.contains(cell) && std::mem::replace(seen.at(cell), 1) == 0 {
            deepest = deepest.max(depth);
            waiting.extend(habits.around(cell).into_iter().rev().map(|next| (next, depth + 1)));
        }
    }
    deepest
}

/// Whether a search of the whole board is too deep, and so is one after a right cell is taken.
fn is_too_deep(trial: &Trial, habits: Habits) -> bool {
    let is_deep = |shape: &Plane| depth(shape, habits.root(shape.cells()), habits) >= TOO_DEEP;
    let is_deep_without = |&cell: &Cell| {
        let mut rest = trial.chocolate.clone();
        rest.remove(cell);
        is_deep(&rest)
    };
    is_deep(&trial.chocolate) && trial.answer.iter().any(is_deep_without)
}

fn stairs_in(problem: Problem) -> Vec<Trial> {
    let cases = problem.suite().into_iter().filter(|case| case.name().starts_with("stairs"));
    cases.map(|case| Trial::new(&case.board().grid)).collect()
}

#[test]
fn searches_go_too_deep_for_python_with_any_number_of_loops_that_has_an_answer() {
    let trials = stairs_in(CHOCOLATE);
    for (habits, loops) in Habits::all().flat_map(|habits| (0..=3).map(move |n| (habits, n))) {
        let mut trials = trials.iter().filter(|trial| features::loops(&trial.chocolate) == loops);
        let is_covered = loops <= 1 || habits.start != Start::Last;
        assert!(
            !is_covered || trials.any(|trial| is_too_deep(trial, habits)),
            "{loops} {habits:?}"
        );
    }
}

#[test]
fn one_case_is_too_deep_from_every_cell() {
    let is_deep_everywhere = |Trial { chocolate, .. }: &Trial| {
        let mut starts =
            chocolate.cells().zip(Habits::all().collect::<Vec<_>>().into_iter().cycle());
        starts.all(|(root, habits)| depth(chocolate, root, habits) >= TOO_DEEP)
    };
    assert!(stairs_in(CHOCOLATE).iter().any(is_deep_everywhere));
}

#[test]
fn a_search_of_the_largest_board_goes_through_two_thirds_of_it() {
    let trials = stairs_in(Problem(&BITTER));
    for habits in Habits::all().take(3) {
        let depth =
            |trial: &Trial| depth(&trial.chocolate, habits.root(trial.chocolate.cells()), habits);
        assert!(trials.iter().any(|trial| depth(trial) > 660_000), "{habits:?}");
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
