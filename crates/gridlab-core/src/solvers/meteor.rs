//! Drop a rigid meteor straight down until it meets the ground.

use std::io::Read;

use crate::input::{Error, Until};
use crate::problems;
pub use crate::problems::meteor::Landing;
use crate::problems::meteor::{FORMAT, fall};

/// Reads a picture and lets its meteor fall.
///
/// The picture is R×S with R, S ≤ 32,768 and has at least one `X`. Any mix of cells will do: all
/// `X` move as one until a cell would hit `#` or leave the board. Takes O(RS) time and at most
/// RS/4 bytes.
///
/// ```
/// use gridlab_core::meteor;
///
/// let landing = meteor::solve("4 3\nXX.\n...\n..#\n###\n".as_bytes())?;
/// assert_eq!(landing.fall(), 2);
/// assert_eq!(landing.to_string(), "...\n...\nXX#\n###\n");
/// # Ok::<(), gridlab_core::Error>(())
/// ```
pub fn solve(mut input: impl Read) -> Result<Landing, Error> {
    let (grid, origin) = problems::read(&mut input, &FORMAT, Until::EndOfInput)?;
    let fall = fall(&grid).map_err(|fault| origin.locate(&FORMAT, &grid, fault))?;
    Ok(Landing::new(grid, fall))
}
