//! What a report holds: owned data, with every sentence in both languages.
//!
//! The history stores a [`Report`] as JSON, so a new field needs a default, and none is renamed.

mod class;
mod excerpt;
mod exhibit;
mod grid;
mod judgement;
mod score;

pub use class::{ClassReport, Row};
pub use excerpt::{CUT, ExcerptLine, Place, Window, excerpt};
pub use exhibit::{Block, Exhibit, Remark};
pub use grid::Grid;
pub use judgement::{Allowance, CaseFigures, FailingCase, Found, Log, Report, Saved, SourceLine};
pub use score::{GroupScore, Points, Score};
