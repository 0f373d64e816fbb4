//! Exact solvers for three grid problems, about as fast as their input can be read.
//!
//! Each of [`cookie`], [`meteor`] and [`chocolate`] has a `solve` that gives a typed answer:
//!
//! ```
//! let cookie = "5\n_____\n__*__\n_***_\n__*__\n_*_*_\n";
//! assert_eq!(gridlab_core::cookie::solve(cookie.as_bytes())?.waist, 1);
//! # Ok::<(), gridlab_core::Error>(())
//! ```
//!
//! A [`Problem`] and its [`Board`]s do the same for any problem, chosen by name:
//!
//! ```
//! let problem = gridlab_core::Problem::find("chocolate").unwrap();
//! let board = problem.read("3\n###\n#..\n...\n".as_bytes())?;
//! assert_eq!(board.solve()?.to_string(), "2\n1 3\n2 1\n");
//! # Ok::<(), gridlab_core::Error>(())
//! ```
//!
//! # Input
//!
//! Every call reads the same way. It takes boards of 1 to 32,768 cells a side, and accepts what
//! pasting adds: byte order marks, UTF-16, any line ends, spaces, blank lines, a code fence,
//! titles, full-width characters, commas between cells, a missing header, and the example's output
//! below the board. It never guesses; an [`InputError`] gives the line and the column.
//!
//! # Languages
//!
//! Whatever a person reads is in English unless another [`Language`] is asked for, as with
//! [`InputError::in_language`] and [`Picture::in_language`]. Boards and answers never change.

// Outside tests, each of these groups uses only those above it.
mod random;
mod text;

mod grid;

mod input;
mod picture;

mod cases;

mod definition;

mod problems;

mod problem;
mod solvers;

#[cfg(test)]
mod testing;

pub use cases::{Family, GenerateError};
pub use definition::documents::Example;
pub use definition::submission::{Submission, Verdict};
pub use grid::{Cell, Size};
pub use input::{Error, InputError};
pub use picture::{Picture, PictureParts};
pub use problem::{Answer, Board, Case, CellError, Problem};
pub use solvers::{chocolate, cookie, meteor};
pub use text::{Language, Text, TextValue, clean, decode_text};
