//! Text for people: messages in both languages, and bytes in whatever encoding they were saved in.

pub mod clean;
mod encoding;
mod message;
pub(crate) mod wording;

pub use encoding::decode_text;
pub(crate) use encoding::{CTRL_Z, utf16_to_utf8};
pub(crate) use message::text;
pub use message::{Language, Text, TextValue};
