//! The suite as pairs of files: an input and its answer.

use std::io;
use std::rc::Rc;

use gridlab_core::{Board, Case, Problem};

use super::entry::Entry;

/// As `NN-name.in`, with the answer beside it.
pub fn named(problem: Problem, answer_suffix: &str) -> impl Iterator<Item = Entry<'static>> {
    named_cases(problem)
        .flat_map(move |(stem, case)| input_and_answer(&stem, case.board(), answer_suffix))
}

/// As `1.in`, `1.out`, `2.in` and so on. QingdaoU's OnlineJudge takes no other names.
pub fn numbered(problem: Problem) -> impl Iterator<Item = Entry<'static>> {
    let cases = problem.suite().into_iter().zip(1..);
    cases.flat_map(|(case, number)| input_and_answer(&format!("{number}"), case.board(), "out"))
}

/// Each case under `NN-name`. All numbers have one width, so that they sort as text.
pub(super) fn named_cases(problem: Problem) -> impl Iterator<Item = (String, Case)> {
    let suite = problem.suite();
    let width = suite.len().to_string().len().max(2);
    let cases = suite.into_iter().zip(1..);
    cases.map(move |(case, number)| (format!("{number:0width$}-{}", case.name()), case))
}

pub(super) fn input_and_answer(
    stem: &str,
    board: Board,
    answer_suffix: &str,
) -> [Entry<'static>; 2] {
    let input = Rc::new(board);
    let board = Rc::clone(&input);
    [
        Entry::streamed(format!("{stem}.in"), move |out| input.write_input(out)),
        Entry::streamed(format!("{stem}.{answer_suffix}"), move |out| {
            board.solve().map_err(io::Error::other)?.write_to(out)
        }),
    ]
}
