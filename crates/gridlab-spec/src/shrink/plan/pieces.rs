//! Ways to divide a length.

use std::ops::Range;

/// Along this many positions, every piece is tried.
pub(super) const SHORT: usize = 64;
/// Along more, only sizes that make at most this many pieces. Whatever goes brings the rest nearer.
const MOST_PIECES: usize = 16;

/// The powers of two up to `most`, from the largest. Taking away each that can go is a bisection.
pub(crate) fn halvings(most: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
    (0..most.checked_ilog2().map_or(0, |log| log + 1)).rev().map(|power| 1 << power)
}

/// Ever smaller pieces of at most `most` that cover `length`, each with its number from the end.
pub(crate) fn pieces(length: usize, most: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    let is_worthwhile = move |&size: &usize| length <= SHORT || length / size < MOST_PIECES;
    halvings(most.min(length.div_ceil(2))).filter(is_worthwhile).flat_map(move |size| {
        (0..length.div_ceil(size)).map(move |nth| {
            let start = (length - nth * size).saturating_sub(size);
            (nth, start..start + size)
        })
    })
}
