//! The files of a problem, by their names within it.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use gridlab_core::{Language, Text};
use gridlab_spec::Spec;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::error::{Defect, Error, Result};
use crate::files::{decode, open_regular};
use crate::machine::process::MIB;
use crate::problem::SPEC_FILE;
use crate::problem::contents::WrittenSpec;

/// The most that an input or an answer may take.
const MAX_CASE_BYTES: u64 = 256 * MIB;
/// The most that settings or a statement may.
const MAX_TEXT_BYTES: u64 = 4 * MIB;

/// A name has `/` between its parts on every system.
pub(super) struct Root {
    folder: PathBuf,
    /// What the user calls it, which for an archive is not where its files are.
    shown: PathBuf,
}

impl Root {
    pub fn new(folder: PathBuf, shown: &Path) -> Self {
        Self { folder, shown: shown.into() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn shown(&self, name: &str) -> PathBuf {
        let name = name.replace('/', MAIN_SEPARATOR_STR);
        if self.shown == Path::new(".") { name.into() } else { self.shown.join(name) }
    }

    pub fn error(&self, name: &str, defect: Defect) -> Error {
        Error::Problem(self.shown(name), defect)
    }

    pub fn bad_value(&self, name: &str, key: &str, value: impl ToString) -> Error {
        self.error(name, Defect::Value { key: key.into(), value: value.to_string() })
    }

    /// The files under `folder`, in order, down to `depth`. Hidden ones are passed over.
    pub fn files(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        let mut names = self.entries(folder, depth)?;
        // A link to nothing stays, so that reading it is an error.
        names.retain(|name| fs::metadata(self.path(name)).map_or(true, |about| about.is_file()));
        Ok(names)
    }

    /// As [`files`](Self::files), with the folders too.
    pub fn entries(&self, folder: &str, depth: usize) -> Result<Vec<String>> {
        if !self.path(folder).is_dir() {
            return Ok(Vec::new());
        }
        let walk =
            WalkDir::new(self.path(folder)).min_depth(1).max_depth(depth).sort_by_file_name();
        let shown = walk.into_iter().filter_entry(|entry| !is_hidden(entry.path()));
        let name = |entry: std::result::Result<walkdir::DirEntry, walkdir::Error>| {
            let entry = entry.map_err(|cause| Error::Read(self.shown(folder), cause.into()))?;
            let path = entry.path().strip_prefix(&self.folder).unwrap_or(entry.path());
            Ok(path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
        };
        shown.map(name).collect()
    }

    /// The path and the size of an input or an answer.
    pub fn case_file(&self, name: &str) -> Result<(PathBuf, u64)> {
        let about = open_regular(&self.path(name)).and_then(|file| file.metadata());
        let about = about.map_err(Error::reading(&self.shown(name)))?;
        if about.len() > MAX_CASE_BYTES {
            return Err(self.error(name, Defect::TooManyBytes(MAX_CASE_BYTES)));
        }
        Ok((self.path(name), about.len()))
    }

    /// The problem's written spec, if it has one.
    pub fn spec(&self) -> Result<Option<WrittenSpec>> {
        let (Some(text), path) = (self.text(SPEC_FILE)?, self.shown(SPEC_FILE)) else {
            return Ok(None);
        };
        match Spec::parse(&text) {
            Ok(spec) => Ok(Some(WrittenSpec { path, spec })),
            Err(error) => Err(Error::Spec(path, Box::new(error))),
        }
    }

    /// `None` if there is no such file.
    pub fn text(&self, name: &str) -> Result<Option<String>> {
        match open_regular(&self.path(name)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            file => {
                let shown = self.shown(name);
                let mut file = file.map_err(Error::reading(&shown))?;
                Ok(Some(decode(&read_up_to(&shown, &mut file, MAX_TEXT_BYTES)?)))
            }
        }
    }

    /// The defaults if the file is missing or empty.
    pub fn settings<T: DeserializeOwned + Default>(&self, name: &str) -> Result<T> {
        let text = self.text(name)?.unwrap_or_default();
        serde_saphyr::from_str::<Option<T>>(&text).map(Option::unwrap_or_default).map_err(|error| {
            let place = error.location().map(|at| (at.line(), at.column()));
            if let serde_saphyr::Error::InvalidScalar { ty: "u32", .. } = error.original_error() {
                return self.error(name, Defect::NotAWholeNumber(place));
            }
            let message = error.without_snippet().to_string();
            let message =
                message.rsplit_once(" at line ").map_or(&*message, |(start, _)| start).into();
            self.error(name, Defect::Settings { place, message })
        })
    }

    /// For each reader `STEM.LANG.EXTENSION`, or else `STEM.EXTENSION`, or else another language.
    pub fn document(&self, folder: &str, stem: &str, extension: &str) -> Result<Option<Text>> {
        let mut found = Vec::new();
        for name in self.files(folder, 1)? {
            let code =
                file_name(&name).strip_prefix(stem).and_then(|rest| rest.strip_suffix(extension));
            if let Some(code) = code.filter(|code| code.starts_with('.') && code.ends_with('.')) {
                found.push((
                    code.trim_matches('.').to_owned(),
                    self.text(&name)?.unwrap_or_default(),
                ));
            }
        }
        let best = |language| {
            let order = [if language == Language::Korean { "ko" } else { "en" }, "", "en"];
            let rank = |code: &str| order.iter().take_while(|&&wanted| wanted != code).count();
            found.iter().min_by_key(|(code, _)| rank(code)).map_or("", |(_, text)| text)
        };
        Ok((!found.is_empty()).then(|| Text::from_fn(best)))
    }
}

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "__pycache__"
}

pub(super) fn file_name(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

/// All of an input or an answer.
pub fn read_case(name: &Path, source: &mut dyn Read) -> Result<Vec<u8>> {
    read_up_to(name, source, MAX_CASE_BYTES)
}

fn read_up_to(name: &Path, source: &mut dyn Read, max_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(max_bytes + 1).read_to_end(&mut bytes).map_err(Error::reading(name))?;
    if bytes.len() as u64 > max_bytes {
        return Err(Error::Problem(name.into(), Defect::TooManyBytes(max_bytes)));
    }
    Ok(bytes)
}
