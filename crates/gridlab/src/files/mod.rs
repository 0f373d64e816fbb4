//! Files that gridlab writes for the user: whole or not at all, and never over their own.

pub mod counterexample;
pub mod destination;
mod entry;
mod moves;
mod names;
mod spool;
mod staging;
mod stand_in;
mod whole;

pub use entry::{Entry, Written};
pub use names::{folders_in, numbered_names, safe_name};
pub use spool::{Spool, Spooled};
pub use staging::Staging;
pub use whole::{create, read_start, replace};
