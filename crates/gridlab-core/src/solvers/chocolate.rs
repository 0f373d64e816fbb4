//! Find the cells of a chocolate whose removal leaves a tree.
//!
//! `chocolate` and `chocolate-bitter` differ only in their limits, so one [`solve`] serves both.

use std::io::Read;

use crate::input::{Error, Until};
use crate::problems;
pub use crate::problems::chocolate::Removable;
use crate::problems::chocolate::{FORMAT, removable};

/// Reads a board and finds each `#` whose removal leaves one non-empty piece with no loop.
///
/// The board is N×N with N ≤ 32,768. Any cells will do, in any number of pieces. Takes O(N²) time.
/// Memory is about N²/4 bytes, and up to 2N² where the piece has one to three holes.
///
/// ```
/// use gridlab_core::{Cell, chocolate};
///
/// let removable = chocolate::solve("3\n.##\n###\n#..\n".as_bytes())?;
/// assert_eq!(removable.count(), 3);
/// assert_eq!(removable.cells().next(), Some(Cell::new(1, 2)));
/// assert_eq!(removable.to_string(), "3\n1 2\n1 3\n2 3\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Removable, Error> {
    let (grid, _) = problems::read(&mut input, &FORMAT, Until::EndOfInput)?;
    Ok(removable(&grid.planes()[0]))
}
