//! Changes the user's parts of a problem, and keeps what each change replaced so that it can be undone.
//!
//! A change is a numbered folder among the problem's additions, and so goes wherever those go.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridlab_core::text;
use serde::{Deserialize, Serialize};

use super::parts::{File, Part, Parts};
use crate::errors::CommandError;
use crate::files;

const FOLDER: &str = ".changes";
const RECORD: &str = "change.json";
const VERSION: u32 = 1;

/// A file with its new content, or with `None` for its removal.
pub type Write = (File, Option<Vec<u8>>);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Added,
    Edited,
    Removed,
    /// An edit or a removal was undone.
    Restored,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    version: u32,
    pub number: u32,
    /// In seconds since 1970.
    pub time: i64,
    pub actions: Vec<(Action, Part)>,
    /// In the order of writing. What the one at place `n` held is in the file `n`, if it existed.
    pub files: Vec<File>,
}

impl Parts {
    /// The newest first.
    pub fn changes(&self) -> Vec<Change> {
        let read =
            |folder: PathBuf| serde_json::from_slice(&fs::read(folder.join(RECORD)).ok()?).ok();
        let folders = files::folders_in(&self.added.folder().join(FOLDER));
        let mut changes: Vec<Change> = folders.into_iter().filter_map(read).collect();
        changes.retain(|change| change.version == VERSION);
        changes.sort_by_key(|change| std::cmp::Reverse(change.number));
        changes
    }

    /// It grows with every change.
    pub fn revision(&self) -> u32 {
        self.changes().first().map_or(0, |change| change.number)
    }

    pub fn change(
        &self,
        actions: Vec<(Action, Part)>,
        writes: &[Write],
    ) -> Result<(), CommandError> {
        let read = |(file, _): &Write| read_if_any(&self.path(file));
        let earlier = writes.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        if earlier.iter().eq(writes.iter().map(|(_, content)| content)) {
            return Ok(());
        }
        let (number, folder) = self.new_change()?;
        let change = Change {
            version: VERSION,
            number,
            time: jiff::Timestamp::now().as_second(),
            actions,
            files: writes.iter().map(|(file, _)| file.clone()).collect(),
        };
        let record = serde_json::to_vec_pretty(&change).expect("JSON can hold any strings");
        let kept =
            earlier.into_iter().enumerate().filter_map(|(nth, old)| Some((nth.to_string(), old?)));
        for (name, content) in kept.chain([(RECORD.into(), record)]) {
            files::create(&folder.join(name), &content).map_err(CommandError::writing(&folder))?;
        }
        // With other samples it would be taken for another problem.
        self.added.forget_owner()?;
        self.write(writes)
    }

    /// That is a change too, so what it replaces is kept.
    pub fn undo(&self, number: u32) -> Result<(), CommandError> {
        let change =
            self.changes().into_iter().find(|change| change.number == number).ok_or_else(|| {
                CommandError::Invalid(text!(
                    "that change was undone already",
                    "이미 되돌린 변경입니다"
                ))
            })?;
        let folder = self.change_folder(number);
        let earlier =
            |(nth, file): (usize, File)| Ok((file, read_if_any(&folder.join(nth.to_string()))?));
        let writes = change.files.into_iter().enumerate().rev().map(earlier);
        let writes = writes.collect::<Result<Vec<_>, CommandError>>()?;
        let opposite = |(action, part)| match action {
            Action::Added => (Action::Removed, part),
            _ => (Action::Restored, part),
        };
        self.change(change.actions.into_iter().map(opposite).collect(), &writes)?;
        if self.revision() == number {
            return Ok(());
        }
        fs::remove_dir_all(&folder).map_err(CommandError::writing(&folder))
    }

    /// With no way back, for a copy.
    pub fn write(&self, writes: &[Write]) -> Result<(), CommandError> {
        for (file, content) in writes {
            let path = self.path(file);
            match content {
                Some(content) => {
                    let folder = path.parent().unwrap_or(&path);
                    fs::create_dir_all(folder).map_err(CommandError::writing(folder))?;
                    files::replace(&path, content)?;
                }
                None if path.exists() => {
                    fs::remove_file(&path).map_err(CommandError::writing(&path))?
                }
                None => {}
            }
        }
        Ok(())
    }

    fn change_folder(&self, number: u32) -> PathBuf {
        self.added.folder().join(FOLDER).join(number.to_string())
    }

    fn new_change(&self) -> Result<(u32, PathBuf), CommandError> {
        let (all, mut number) = (self.added.folder().join(FOLDER), self.revision());
        fs::create_dir_all(&all).map_err(CommandError::writing(&all))?;
        loop {
            number += 1;
            match fs::create_dir(self.change_folder(number)) {
                // Another server has taken the number.
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                made => {
                    made.map_err(CommandError::writing(&all))?;
                    return Ok((number, self.change_folder(number)));
                }
            }
        }
    }
}

fn read_if_any(path: &Path) -> Result<Option<Vec<u8>>, CommandError> {
    match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(CommandError::reading(path)),
    }
}
