//! The cases, references and spec that the user added to one problem.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridlab_core::clean;
use gridlab_judge::{SPEC_FILE, Source};

use crate::errors::CommandError;
use crate::files;

pub(super) const CASE_PREFIX: &str = "added-";
pub(super) const REFERENCE_STEM: &str = "correct";
pub(super) const STATEMENT_FILE: &str = "statement.md";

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

    fn inputs(&self) -> Vec<PathBuf> {
        let names = self.names().into_iter().filter(|name| name.ends_with(".in"));
        names.map(|name| self.0.join(name)).collect()
    }

    /// Those that hold this input, however it was saved.
    fn inputs_like(&self, input: &[u8]) -> Vec<PathBuf> {
        let (meant, mut inputs) = (clean::tidied(input.into()), self.inputs());
        inputs.retain(|path| fs::read(path).is_ok_and(|own| clean::tidied(own) == meant));
        inputs
    }

    /// The one that was last added with this input.
    pub fn answer_to(&self, input: &[u8]) -> Option<Vec<u8>> {
        fs::read(self.inputs_like(input).pop()?.with_extension("out")).ok()
    }

    pub fn references(&self) -> Vec<PathBuf> {
        let names = self.names().into_iter().filter(|name| name.starts_with(REFERENCE_STEM));
        names.map(|name| self.0.join(name)).collect()
    }

    /// Gives the input's file. With an answer, it replaces any case of that input.
    pub fn keep_case(&self, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf, CommandError> {
        let mut older = self.inputs_like(input);
        let whole = |saved| clean::untrimmed(&clean::decoded(saved));
        let is_reusable = |path: &mut PathBuf| {
            answer.is_none() || fs::read(path).is_ok_and(|own| whole(own) == whole(input.into()))
        };
        let path = match (older.pop_if(is_reusable), answer) {
            (Some(path), None) => return Ok(path),
            (Some(path), Some(answer)) => {
                files::replace(&path.with_extension("out"), answer).map(|()| path)?
            }
            (None, _) => {
                let files = answer.map(|answer| ("out", answer)).into_iter().chain([("in", input)]);
                self.create_next(|nth| format!("{CASE_PREFIX}{nth}"), &Vec::from_iter(files))?
            }
        };
        // Until they are gone, the newest stands.
        older.iter().try_for_each(|older| remove_case(older)).map(|()| path)
    }

    /// Gives its file, which is the last of [`references`](Self::references).
    pub fn keep_reference(&self, source: &Source) -> Result<PathBuf, CommandError> {
        let text = source.text().as_bytes();
        if let Some(path) = self.references().pop().filter(|path| holds(path, text)) {
            return Ok(path);
        }
        let stem =
            |nth| if nth == 1 { REFERENCE_STEM.into() } else { format!("{REFERENCE_STEM}_{nth}") };
        self.create_next(stem, &[(source.runtime().extension(), text)])
    }

    pub fn statement(&self) -> PathBuf {
        self.0.join(STATEMENT_FILE)
    }

    /// Gives where the one that it replaced now is. No judgement reads that.
    pub fn replace_statement(&self, markdown: &str) -> Result<Option<PathBuf>, CommandError> {
        if self.keep_statement(markdown)? {
            return Ok(None);
        }
        let path = self.statement();
        let earlier = fs::read(&path).map_err(CommandError::reading(&path))?;
        let names = (1..).map(|nth| self.0.join(format!(".statement-{nth}.md")));
        let copy = names.into_iter().find(|copy| !copy.exists()).expect("the names do not end");
        files::create(&copy, &earlier).map_err(CommandError::writing(&copy))?;
        files::replace(&path, markdown.as_bytes()).map(|()| Some(copy))
    }

    /// `false` if another is there, which stays.
    pub fn keep_statement(&self, markdown: &str) -> Result<bool, CommandError> {
        let path = self.statement();
        match fs::create_dir_all(&self.0).and_then(|()| files::create(&path, markdown.as_bytes())) {
            Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
                Ok(holds(&path, markdown.as_bytes()))
            }
            created => created.map_err(CommandError::writing(&path)).map(|()| true),
        }
    }

    /// Files of one stem, each with its extension. They count from when the last is there, whose
    /// path is given. The number follows all others, so that no stray answer is taken for theirs.
    fn create_next(
        &self,
        stem: impl Fn(usize) -> String,
        files: &[(&str, &[u8])],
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
            let mut made: Vec<PathBuf> = Vec::new();
            let result = files.iter().try_for_each(|(extension, content)| {
                let path = self.0.join(stem(nth)).with_extension(extension);
                files::create(&path, content).map(|()| made.push(path))
            });
            let Err(cause) = result else { return Ok(made.pop().unwrap_or_default()) };
            made.iter().for_each(|path| _ = fs::remove_file(path));
            // Otherwise another process has taken the number.
            if cause.kind() != ErrorKind::AlreadyExists {
                return Err(CommandError::writing(&self.0)(cause));
            }
        }
    }
}

/// The input first, since an answer alone is no case.
fn remove_case(input: &Path) -> Result<(), CommandError> {
    let paths = [input.into(), input.with_extension("out")];
    paths
        .iter()
        .filter(|path| path.exists())
        .try_for_each(|path| fs::remove_file(path).map_err(CommandError::writing(path)))
}

fn holds(path: &Path, content: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|about| about.len() == content.len() as u64)
        && fs::read(path).is_ok_and(|own| own == content)
}
