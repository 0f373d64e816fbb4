//! The problem that a command names: finding it, and keeping one that is brought.

pub mod address;
mod brought;
mod catalog;
mod collections;
mod discover;
mod lookup;
mod named;
mod spec_file;
mod streams;

pub use brought::Brought;
pub use catalog::{Catalog, Holdings, Listed, sync};
pub use discover::{
    Discovery, Doubt, Grounds, Rival, discover, needs_interactor, samples_in, samples_of,
    with_cases_of,
};
pub use lookup::{find, find_or_discover, is_source, misplaced_source};
pub use named::Named;
pub use spec_file::spec_advice;
