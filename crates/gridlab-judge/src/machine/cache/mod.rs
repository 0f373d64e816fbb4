//! Keeps what was built, by a hash of all that went into it.
//!
//! Two runs may share the cache, it may be deleted at any moment, and a damaged entry fails its
//! checksum. Any failure is a miss, and never an error.

mod archive;
mod eviction;
mod memo;
mod slot;

pub(crate) use archive::{Cache, Key};
pub(crate) use memo::Memo;
pub(crate) use slot::{Claim, Slot};
