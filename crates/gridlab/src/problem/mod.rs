//! The problem that a command names: finding it, and opening it.

mod additions;
mod address;
mod brought;
mod catalog;
mod collections;
mod discover;
mod lookup;
mod named;
mod open;
mod spec_file;

pub use additions::Addition;
pub use brought::{Brought, Example};
pub use catalog::{Catalog, Holdings, Listed, sync};
pub use discover::{Discovery, discover};
pub use lookup::{find, find_or_discover, is_source, misplaced_source};
pub use named::{Named, Own};
pub use open::{Opened, Overrides, with_own};
pub use spec_file::spec_advice;
