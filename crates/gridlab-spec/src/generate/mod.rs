//! Makes up inputs: random ones for stress, fixed ones at the limits, and ones like a given one.
//!
//! All first choose a style. The maker then goes through the spec in the order of the input, and
//! takes each value as near to the style as the constraints allow. A row that cannot be finished
//! is made again, more loosely.

mod adversarial;
mod agenda;
mod grow;
mod limit_sizes;
mod limits;
mod maker;
mod many_tests;
mod mutate;
mod plain_rows;
mod random;
mod recipes;
mod roles;
mod runs;
mod share;
mod template;
mod tiny;
mod value;
mod variant;

pub use limits::LimitCase;
pub use random::Size;
pub use variant::variant;
