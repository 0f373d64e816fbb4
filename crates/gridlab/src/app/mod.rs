//! What the command line and the page both do. Each call takes one [`Options`], and prints nothing.

mod add;
mod edit;
pub mod grade;
mod identify;
mod judge;
mod open;
mod options;
mod ownership;
mod run;
mod statement;

pub use add::{Addition, Kept};
pub use edit::{
    Conflict, Content, Edit, Settings, edit, parts_of, standing_conflicts, takes, try_edits, undo,
};
pub use identify::identify;
pub use judge::{Attempt, Event, Judged, Replay, judge};
pub use open::{Noted, open, read, with_problem};
pub use options::{
    Options, Serving, fresh_seed, parse_kind, parse_runtime, parse_seconds, parse_time_limit,
    parse_tolerance, typed,
};
pub use ownership::{added_to, set_aside_note};
pub use run::{Ran, missing_headers, run, trace};
pub use statement::{KeptStatement, keep_statement, make_problem, summary};
