//! What the problems share for making, checking and shrinking test cases.

#[cfg(test)]
pub(crate) mod cover;
mod family;
pub(crate) mod figures;
mod generator;
mod suite;

pub use family::Family;
pub use generator::GenerateError;
pub(crate) use generator::Generator;
pub(crate) use suite::{Recipe, Suite};

use crate::grid::{Grid, Plane, Span, outline};
use crate::input::Fault;
use crate::{Text, text};

pub(crate) type Grids<'a> = Box<dyn Iterator<Item = Grid> + 'a>;

/// Above this many cells, a shrinker does not try them one by one.
pub(crate) const FEW_CELLS: usize = 1600;

/// How many rows or columns to drop at a time from `side`: half, a quarter, and so on to one.
pub(crate) fn steps(side: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(side / 2), |step| Some(step / 2)).take_while(|&step| step > 0)
}

/// Spans of `length` that tile `1..=side`, from the far end. Of very many, only an even sample.
pub(crate) fn spans(side: usize, length: usize) -> impl Iterator<Item = Span> {
    let stride = length.max(side / 40);
    let last_start = (side + 1).saturating_sub(length);
    let starts = (2..=last_start).rev().step_by(stride).chain((last_start > 0).then_some(1));
    starts.map(move |start| start..=start + length - 1)
}

/// `summary` says which shape is not connected.
pub(crate) fn check_one_piece(shape: &Plane, summary: Text) -> Result<(), Fault> {
    let [stray, other] = outline::pieces(shape, 2)[..] else { return Ok(()) };
    let expected = text!(
        "a path from here to {other}",
        "여기서 {other}까지 이어지는 길",
        other = other.describe()
    );
    Err(Fault::new(stray, summary, expected, text!("a separate piece", "따로 떨어진 덩어리")))
}
