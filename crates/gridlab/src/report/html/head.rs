//! What every page has.

use gridlab_core::{Language, Text};

pub struct Head {
    pub title: Text,
    pub language: Language,
}

impl Head {
    pub fn language_code(&self) -> &'static str {
        crate::wording::language_code(self.language)
    }
}

/// Whether a file that starts so is a page that any release has written.
pub fn is_own_start(start: &[u8]) -> bool {
    let start = String::from_utf8_lossy(start);
    start.starts_with("<!DOCTYPE html>")
        && start.contains(r#"content="default-src 'none'; style-src 'unsafe-inline'"#)
}

/// The CSS class of a result.
pub fn tone(is_right: bool) -> &'static str {
    if is_right { "good" } else { "bad" }
}
