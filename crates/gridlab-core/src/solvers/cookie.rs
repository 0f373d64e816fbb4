//! Measure a cookie: find its heart and the lengths of its arms, waist and legs.

use std::io::Read;

use crate::input::{Error, Until};
use crate::problems;
pub use crate::problems::cookie::Measurements;
use crate::problems::cookie::{FORMAT, measure};

/// Reads a board and measures the cookie on it.
///
/// The board is N×N with N ≤ 32,768 and holds one well-formed body and nothing else; a missing,
/// bent or broken part and a stray `*` are errors. Takes O(N²) time and at most N²/8 bytes.
///
/// ```
/// use gridlab_core::{Cell, cookie};
///
/// let body = cookie::solve("5\n_*___\n****_\n_*___\n*_*__\n*____\n".as_bytes())?;
/// assert_eq!(body.heart, Cell::new(2, 2));
/// assert_eq!((body.right_arm, body.left_leg), (2, 2));
/// assert_eq!(body.to_string(), "2 2\n1 2 1 2 1\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Measurements, Error> {
    let (grid, origin) = problems::read(&mut input, &FORMAT, Until::EndOfInput)?;
    Ok(measure(&grid.planes()[0]).map_err(|fault| origin.locate(&FORMAT, &grid, fault))?)
}
