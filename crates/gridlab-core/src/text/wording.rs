//! Small helpers that messages share.

use std::fmt::Display;

use crate::Text;

/// Between the items of a list. The English ones have commas of their own.
pub(crate) const LIST_SEPARATOR: Text = Text::fixed("; ", ", ");

/// English for a number of things, such as "1 row" or "2 rows". Korean has no plural.
pub(crate) fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A number or a quotation, which is the same in every language.
pub(crate) fn verbatim(value: impl Display) -> Text {
    Text::from_fn(|_| value.to_string())
}

/// Whole sentences, or the items of a list, one after another.
pub(crate) fn join(texts: &[Text], separator: &Text) -> Text {
    Text::from_fn(|language| {
        let texts: Vec<_> = texts.iter().map(|text| text.get(language)).collect();
        texts.join(separator.get(language))
    })
}
