//! The terminal: printing, styles, widths, tables and progress.

mod escape;
pub mod markdown;
mod print;
mod progress;
pub mod shell;
mod style;
mod table;
mod width;

pub use escape::{printable, printable_lines, printable_path};
pub use print::{OutputError, advise, note, print, print_bytes, stream};
pub use progress::Progress;
pub use style::{BAD, FAINT, GOOD, STRONG};
pub use table::Table;
pub use width::{fit_beside_margin, fit_to_stderr, known_width, width, wrap};
