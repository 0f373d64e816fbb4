//! One folder for each problem.

use crate::problem::Definition;

pub mod chocolate;
pub mod cookie;
pub mod meteor;

/// The one list of problems.
pub(crate) static ALL: &[&dyn Definition] =
    &[&cookie::Cookie, &meteor::Meteor, &chocolate::SWEET, &chocolate::BITTER];
