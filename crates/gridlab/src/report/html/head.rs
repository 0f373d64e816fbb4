//! What every page has.

use gridlab_core::{Language, Text, Verdict};

pub struct Head {
    pub title: Text,
    pub language: Language,
}

impl Head {
    pub fn language_code(&self) -> &'static str {
        if self.language == Language::Korean { "ko" } else { "en" }
    }
}

/// The CSS class of a verdict, or of the lack of one.
pub fn tone(verdict: Option<Verdict>) -> &'static str {
    if verdict == Some(Verdict::Accepted) { "good" } else { "bad" }
}
