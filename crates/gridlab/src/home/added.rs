//! The cases, references and spec that the user added to one problem.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridlab_judge::{SPEC_FILE, Source};

use crate::errors::CommandError;
use crate::files;

const CASE_PREFIX: &str = "added-";
const REFERENCE_STEM: &str = "correct";

/// A folder in the format of a problem's own. It need not exist.
pub struct Added(PathBuf);

impl Added {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn spec(&self) -> PathBuf {
        self.0.join(SPEC_FILE)
    }

    /// In the order in which they were numbered.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort_by_cached_key(|name| {
            (name.starts_with(REFERENCE_STEM), name.find('.'), name.clone())
        });
        names
    }

    pub fn inputs(&self) -> Vec<PathBuf> {
        let names = self.names().into_iter().filter(|name| name.ends_with(".in"));
        names.map(|name| self.0.join(name)).collect()
    }

    pub fn references(&self) -> Vec<PathBuf> {
        let names = self.names().into_iter().filter(|name| name.starts_with(REFERENCE_STEM));
        names.map(|name| self.0.join(name)).collect()
    }

    /// Gives the input's file, which is an old one if the same input was added before.
    pub fn keep_case(&self, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf, CommandError> {
        let fits = |path: &PathBuf| {
            let old_answer = fs::read(path.with_extension("out")).ok();
            holds(path, input) && (answer.is_none() || old_answer.as_deref() == answer)
        };
        if let Some(path) = self.inputs().into_iter().find(fits) {
            return Ok(path);
        }
        let path = self.create_next(|nth| format!("{CASE_PREFIX}{nth}"), "in", input)?;
        if let Some(answer) = answer {
            let beside = path.with_extension("out");
            files::create(&beside, answer)
                .inspect_err(|_| _ = fs::remove_file(&path))
                .map_err(CommandError::writing(&beside))?;
        }
        Ok(path)
    }

    /// Gives its file, which is the last of [`references`](Self::references).
    pub fn keep_reference(&self, source: &Source) -> Result<PathBuf, CommandError> {
        let text = source.text().as_bytes();
        if let Some(path) = self.references().pop().filter(|path| holds(path, text)) {
            return Ok(path);
        }
        let stem =
            |nth| if nth == 1 { REFERENCE_STEM.into() } else { format!("{REFERENCE_STEM}_{nth}") };
        self.create_next(stem, source.runtime().extension(), text)
    }

    /// `false` if another is there, which stays.
    pub fn keep_statement(&self, markdown: &str) -> Result<bool, CommandError> {
        let path = self.0.join("statement.md");
        match fs::create_dir_all(&self.0).and_then(|()| files::create(&path, markdown.as_bytes())) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                Ok(holds(&path, markdown.as_bytes()))
            }
            created => created.map_err(CommandError::writing(&path)).map(|()| true),
        }
    }

    /// Removes one of [`names`](Self::names), and with an input its answer.
    pub fn remove(&self, name: &str) -> Result<(), CommandError> {
        let answer = name.strip_suffix(".in").map(|stem| format!("{stem}.out"));
        let mut names = self.names();
        names.retain(|own| own == name || Some(own) == answer.as_ref());
        // The answer first, since one with no input is an error.
        let mut paths = names.iter().rev().map(|name| self.0.join(name));
        paths.try_for_each(|path| fs::remove_file(&path).map_err(CommandError::writing(&path)))
    }

    /// Numbered after all that are there, so that no stray answer is taken for the new input's.
    fn create_next(
        &self,
        stem: impl Fn(usize) -> String,
        extension: &str,
        content: &[u8],
    ) -> Result<PathBuf, CommandError> {
        fs::create_dir_all(&self.0).map_err(CommandError::writing(&self.0))?;
        let number = |name: &String| {
            let own = name.split('.').next()?;
            let nth = own.trim_start_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(1);
            (stem(nth) == own).then_some(nth)
        };
        let mut nth = self.names().iter().filter_map(number).max().unwrap_or(0);
        loop {
            nth += 1;
            let path = self.0.join(stem(nth)).with_extension(extension);
            match files::create(&path, content) {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                created => return created.map_err(CommandError::writing(&path)).map(|()| path),
            }
        }
    }
}

fn holds(path: &Path, content: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|about| about.len() == content.len() as u64)
        && fs::read(path).is_ok_and(|own| own == content)
}
