//! Each problem's `solve`, with an answer of its own type. The crate's root exports these modules.

pub mod chocolate;
pub mod cookie;
pub mod meteor;
