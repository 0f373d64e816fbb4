//! Messages for people, each kept with its translation.

use std::borrow::Cow;
use std::fmt::Display;

/// A language that people read gridlab in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Language {
    /// English
    English,
    /// 한국어
    Korean,
}

/// One message in every [`Language`], usually made with [`text!`](crate::text!).
///
/// It has no `Display`, so it cannot be printed without choosing a language.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Text([Cow<'static, str>; 2]);

impl Text {
    /// A message with no values in it.
    pub const fn fixed(english: &'static str, korean: &'static str) -> Self {
        Self([Cow::Borrowed(english), Cow::Borrowed(korean)])
    }

    /// Calls `word` once for each language.
    pub fn from_fn<S: Into<String>>(mut word: impl FnMut(Language) -> S) -> Self {
        Self([Language::English, Language::Korean].map(|language| word(language).into().into()))
    }

    /// The message as a reader of `language` gets it.
    pub fn get(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

/// A value in a message: another message, or anything that prints the same in every language.
#[doc(hidden)]
pub trait TextValue {
    fn in_language(&self, language: Language) -> &dyn Display;
}

impl<T: Display> TextValue for T {
    fn in_language(&self, _: Language) -> &dyn Display {
        self
    }
}

impl TextValue for Text {
    fn in_language(&self, language: Language) -> &dyn Display {
        &self.0[language as usize]
    }
}

impl TextValue for &Text {
    fn in_language(&self, language: Language) -> &dyn Display {
        (*self).in_language(language)
    }
}

/// Makes a [`Text`] from an English and a Korean format string, so that neither can be left out.
///
/// A named value may itself be a `Text`, and is then put in with the same language.
///
/// ```
/// use gridlab_core::{Language, text};
///
/// let row = 3;
/// let message = text!("row {row}: {cause}", "{row}행: {cause}", cause = text!("empty", "비어 있음"));
/// assert_eq!(message.get(Language::English), "row 3: empty");
/// assert_eq!(message.get(Language::Korean), "3행: 비어 있음");
/// ```
#[macro_export]
macro_rules! text {
    ($english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($name,)*) => $crate::Text::from_fn(|language| {
                $(let $name = $crate::TextValue::in_language($name, language);)*
                if language == $crate::Language::Korean { format!($korean) } else { format!($english) }
            }),
        }
    };
}
pub(crate) use text;
