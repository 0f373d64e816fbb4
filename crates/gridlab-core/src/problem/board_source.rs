//! The ways to get a [`Board`] of a problem: read one, or generate one.

use std::io::Read;

use super::{Board, Problem};
use crate::input::{Error, Until};
use crate::{GenerateError, Size};

impl Problem {
    /// Reads one board, to the end of `input`, as the [crate documentation](crate#input) says.
    ///
    /// `input` needs no buffering. Time is linear, and memory is a bit or two for each cell read.
    ///
    /// ```
    /// # use gridlab_core::{Error, Problem};
    /// let chocolate = Problem::find("chocolate").unwrap();
    /// assert!(chocolate.read("Example 1\r\n2\r\n# #\r\n# #".as_bytes()).is_ok());
    ///
    /// let Err(Error::Input(error)) = chocolate.read("2\n##\n#?\n".as_bytes()) else { panic!() };
    /// assert_eq!((error.line(), error.column(), error.found()), (3, 2, "`?`"));
    /// ```
    pub fn read(self, mut input: impl Read) -> Result<Board, Error> {
        Board::read(self, &mut input, Until::EndOfInput)
    }

    /// Reads a board that is typed or pasted into a terminal, where the input has no end to wait
    /// for.
    ///
    /// After the last row that a header announced, `input` is left alone and `rest` is called. It
    /// must return whatever else was pasted, without waiting. A row that directly follows the last
    /// one is an error, as in a file; any other text is dropped. `rest` is not called after an
    /// earlier error, nor for a board with no header, which is read to the end of `input`.
    ///
    /// A board of another problem is refused at its first row or its second.
    ///
    /// ```
    /// let chocolate = gridlab_core::Problem::find("chocolate").unwrap();
    /// let paste = |rest: &str| chocolate.read_paste("2\n##\n##\n".as_bytes(), || rest.into());
    /// assert!(paste("Thanks for reading!\n").is_ok());
    /// assert!(paste("##\n").is_err());
    /// ```
    pub fn read_paste(
        self,
        mut input: impl Read,
        rest: impl FnOnce() -> Vec<u8>,
    ) -> Result<Board, Error> {
        Board::read(self, &mut input, Until::EndOfPaste(Box::new(rest)))
    }

    /// Makes a board that keeps every guarantee, in time linear in its cells.
    ///
    /// With no `size` it is small enough to read, and with no `family` the seed picks one. The same
    /// arguments give the same board on every platform and in every release.
    ///
    /// ```
    /// use gridlab_core::{Problem, Size};
    ///
    /// let chocolate = Problem::find("chocolate").unwrap();
    /// let ring = chocolate.generate(1, Some(Size::square(3)), Some("ring"))?;
    /// assert_eq!(ring.to_string(), "3\n###\n#.#\n###\n");
    /// # Ok::<(), gridlab_core::GenerateError>(())
    /// ```
    pub fn generate(
        self,
        seed: u64,
        size: Option<Size>,
        family: Option<&str>,
    ) -> Result<Board, GenerateError> {
        Ok(Board::new(self, self.facts().generator().generate(seed, size, family)?))
    }
}
