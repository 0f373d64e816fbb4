//! Reads a file of settings, and names those in it that are not known.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_saphyr::DuplicateKeyPolicy;

use super::root::Root;
use super::spelling::nearest;
use crate::error::{Defect, Result};
use crate::problem::Omission;
use gridlab_core::clean::NO_BREAK_SPACE;

impl Root {
    /// The defaults if `text` is empty. `known` has every setting that is used or that plainly has no
    /// bearing on a verdict, with spaces between them. One within another is written `outer.inner`.
    pub fn settings<T: DeserializeOwned + Default>(
        &self,
        name: &str,
        text: &str,
        known: &str,
    ) -> Result<T> {
        let all = parse::<Value>(text);
        let settings = parse::<T>(text).map_err(|error| {
            let place = error.location().map(|at| (at.line(), at.column()));
            self.error(
                name,
                match error.original_error() {
                    serde_saphyr::Error::InvalidScalar { ty: "u32", .. } => {
                        Defect::NotAWholeNumber(place)
                    }
                    _ if all.is_ok() => Defect::WrongKind(place),
                    _ => Defect::Settings { place, message: error.without_snippet().to_string() },
                },
            )
        })?;
        let known: Vec<_> = known.split_whitespace().collect();
        self.note_unknown(name, &all.unwrap_or_default(), "", &known);
        Ok(settings)
    }

    fn note_unknown(&self, file: &str, settings: &Value, outer: &str, known: &[&str]) {
        for (key, value) in settings.as_object().into_iter().flatten() {
            let (key, inner) = (format!("{outer}{key}"), format!("{outer}{key}."));
            if known.iter().any(|name| name.starts_with(&inner)) {
                self.note_unknown(file, value, &inner, known);
            } else if !known.contains(&&*key) {
                self.note_setting(file, &key, known);
            }
        }
    }

    pub fn note_setting(&self, file: &str, key: &str, known: &[&str]) {
        let groups = known.iter().filter_map(|name| Some(name.split_once('.')?.0));
        let nearest = nearest(key, known.iter().copied().chain(groups)).map(String::from);
        self.note(Omission::Setting { file: self.shown(file), key: key.into(), nearest });
    }
}

/// A repeated key takes its last value, as it does for the tools that these files are written for.
pub(super) fn parse<T: DeserializeOwned + Default>(
    text: &str,
) -> std::result::Result<T, serde_saphyr::Error> {
    let options = serde_saphyr::options! { duplicate_keys: DuplicateKeyPolicy::LastWins };
    // Text that is copied from a web page has no-break spaces.
    let text = text.replace(NO_BREAK_SPACE, " ");
    serde_saphyr::from_str_with_options::<Option<T>>(&text, options).map(Option::unwrap_or_default)
}
