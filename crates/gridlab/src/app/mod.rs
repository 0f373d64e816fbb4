//! What the command line and the page both do. Each call takes one [`Options`], and prints nothing.

mod add;
pub mod grade;
mod judge;
mod open;
mod options;
mod run;

pub use add::Addition;
pub use judge::{Attempt, Event, Judged, Replay, judge};
pub use open::{Noted, open, with_problem};
pub use options::{
    Options, Serving, fresh_seed, parse_kind, parse_runtime, parse_seconds, parse_time_limit,
    parse_tolerance,
};
pub use run::{Ran, missing_headers, run};
