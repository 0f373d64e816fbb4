//! `GRIDLAB_HOME`: the user's collections, problems, additions and history. It is no cache.

mod added;
mod changes;
mod deleted;
pub mod history;
mod owners;
mod parts;
mod settings;
mod sync;

use std::path::{Path, PathBuf};

pub use added::Added;
pub use changes::{Action, Write};
use etcetera::BaseStrategy;
use gridlab_core::text;
pub use parts::{File, Kind, Part, Parts, SETTINGS_FILE, part_in};
pub use sync::{sync, trust_notice};

use crate::errors::CommandError;

/// Nothing is made in it until there is something to keep.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `None` for a user who has no home folder.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("GRIDLAB_HOME").filter(|folder| !folder.is_empty());
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("gridlab"))
        };
        std::path::absolute(chosen.map(PathBuf::from).or_else(usual)?).ok().map(Self)
    }

    pub fn require() -> Result<Self, CommandError> {
        Self::find().ok_or_else(|| {
            CommandError::Trouble(text!(
                "there is no home folder to keep this in; set GRIDLAB_HOME to a folder",
                "저장할 홈 폴더가 없습니다. GRIDLAB_HOME 환경 변수에 폴더를 지정하세요"
            ))
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// It has a clone for each collection.
    pub fn collections(&self) -> PathBuf {
        self.0.join("collections")
    }

    /// It has the problems that were made on the page, or sent by Competitive Companion.
    pub fn problems(&self) -> PathBuf {
        self.0.join("problems")
    }

    /// For the problem that has this key.
    pub fn added(&self, key: &str) -> Added {
        Added::in_folder(key.split('/').fold(self.0.join("added"), |path, step| path.join(step)))
    }

    /// It has what the user had changed in the clones that were replaced.
    fn kept(&self) -> PathBuf {
        self.0.join("kept")
    }
}
