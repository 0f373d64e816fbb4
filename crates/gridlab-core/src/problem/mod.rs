//! The same calls for any problem: the handle `Problem`, and the boards, answers and cases it gives.

mod answer;
mod board;
mod board_source;
mod case;
#[cfg(test)]
mod contract;
mod handle;
mod korean_title;
mod validator;

pub use answer::Answer;
pub use board::{Board, CellError};
pub use case::Case;
pub use handle::Problem;
