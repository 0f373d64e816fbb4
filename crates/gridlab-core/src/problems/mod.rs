//! One folder for each problem.

use crate::input::NamedFormat;
use crate::problem::Definition;

pub mod chocolate;
pub mod cookie;
pub mod meteor;

/// The one list of problems.
pub(crate) static ALL: &[&dyn Definition] =
    &[&cookie::Cookie, &meteor::Meteor, &chocolate::SWEET, &chocolate::BITTER];

/// For the reader, which says when a board belongs to another problem.
pub(crate) fn formats() -> Vec<NamedFormat> {
    ALL.iter().map(|problem| (problem.facts().name, problem.facts().format)).collect()
}
