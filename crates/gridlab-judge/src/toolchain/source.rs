//! A program's text, and what is known of it before it is built.

use std::fs::File;
use std::path::Path;

use super::languages::unsupported_language;
use super::lexer::{self, Token};
use super::runtime::{Precompiled, Runtime};
use crate::error::{Error, Result};
use crate::files::{decode, read_at_most};

/// The text of one program.
#[derive(Clone, Debug)]
pub struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) runtime: &'static Runtime,
    /// The name of the dialect to try first.
    pub(crate) dialect: Option<String>,
    /// Headers and modules that go beside it, by name.
    pub(crate) companions: Vec<(String, Vec<u8>)>,
}

impl Source {
    /// The largest source that is taken.
    pub const MAX_BYTES: u64 = 16 << 20;

    /// `bytes` may be in any usual encoding. Messages call the file `name`, whose
    /// extension tells the language where `runtime` does not.
    pub fn new(name: &str, bytes: &[u8], runtime: Option<&'static Runtime>) -> Result<Self> {
        let runtime = runtime.or_else(|| Runtime::of_file(name.as_ref()));
        let runtime = runtime.ok_or_else(|| match unsupported_language(name.as_ref()) {
            Some(language) => Error::UnsupportedLanguage(name.into(), language),
            None => Error::UnknownRuntime(name.into()),
        })?;
        if bytes.len() as u64 > Self::MAX_BYTES {
            return Err(Error::SourceTooLarge(name.into()));
        }
        let (name, text) = (name.into(), decode(bytes));
        Ok(Self { name, text, runtime, dialect: None, companions: Vec::new() })
    }

    /// As [`new`](Self::new), from a file or a pipe.
    pub fn read(path: &Path, runtime: Option<&'static Runtime>) -> Result<Self> {
        let bytes = File::open(path).and_then(|file| read_at_most(&file, Self::MAX_BYTES + 1));
        let bytes = bytes.map_err(Error::reading(path))?;
        Self::new(&path.to_string_lossy(), &bytes, runtime)
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, with LF at the ends of lines.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The header that it would use precompiled. A companion hides the compiler's of that name.
    pub(super) fn precompiled(&self) -> Option<&'static Precompiled> {
        self.runtime.precompiled.iter().find(|header| {
            self.companion(header.name).is_some() == header.is_companion
                && (header.is_wanted)(&self.tokens())
        })
    }

    pub(super) fn companion(&self, name: &str) -> Option<&[u8]> {
        self.companions.iter().find(|(own, _)| own == name).map(|(_, bytes)| &**bytes)
    }

    pub(crate) fn tokens(&self) -> Vec<Token<'_>> {
        lexer::tokens(&self.text, self.runtime.comments)
    }
}
