//! A problem that was found, and is not open yet.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, Text};
use gridlab_judge::{Overlay, OwnInput, Summary};

use super::collections;
use crate::home::{Added, Home};
use crate::term::{printable, shell};

#[derive(Clone, Debug)]
pub enum Named {
    BuiltIn(Problem),
    Own(Box<Own>),
}

#[derive(Clone, Debug)]
pub struct Own {
    pub typed: OsString,
    /// A folder or an archive. `None` if there are only the samples beside a source.
    pub path: Option<PathBuf>,
    /// What is added to it is kept under this.
    pub key: String,
    /// The samples and limits that another tool saved.
    pub overlay: Overlay,
    /// Says that its folder hides a collection's problem of the same name.
    pub hiding: Option<Text>,
}

impl Named {
    pub(super) fn at(typed: &OsStr, path: &Path) -> Self {
        Self::Own(Box::new(Own::at(typed, path)))
    }

    /// What names it again in a command.
    pub fn word(&self) -> &OsStr {
        match self {
            Self::BuiltIn(problem) => problem.name().as_ref(),
            Self::Own(own) => &own.typed,
        }
    }

    pub fn own(&self) -> Option<&Own> {
        if let Self::Own(own) = self { Some(own) } else { None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.own()?.path.as_deref()
    }

    /// The same for every way to name it, and wherever its collection is.
    pub fn key(&self) -> String {
        match self {
            Self::BuiltIn(problem) => format!("built-in/{}", problem.name()),
            Self::Own(own) => own.key.clone(),
        }
    }

    /// Its name and its title, safe to print.
    pub fn caption(&self) -> Text {
        let name = printable(&self.word().to_string_lossy());
        let title = match self {
            Self::BuiltIn(problem) => Some(Text::fixed(problem.title(), problem.korean_title())),
            Self::Own(_) => self
                .path()
                .and_then(Summary::read)
                .and_then(|summary| summary.title)
                .map(|title| Text::from_fn(|_| printable(&title))),
        };
        Text::from_fn(|language| match &title {
            Some(title) => format!("{name} ({})", title.get(language)),
            None => name.clone(),
        })
    }

    pub fn added(&self) -> Option<Added> {
        Some(Home::find()?.added(&self.key()))
    }

    /// For the plan. Any other problem is given its added cases when it is opened.
    pub fn added_to_built_in(&self) -> Vec<OwnInput> {
        let added = self.own().is_none().then(|| self.added()).flatten();
        added.iter().flat_map(Added::inputs).map(OwnInput::File).collect()
    }

    /// Such as `gridlab spec yard`, for a message.
    pub fn command(&self, name: &str) -> String {
        shell::command_line(&["gridlab".as_ref(), name.as_ref(), self.word()])
    }
}

impl Own {
    pub(super) fn at(typed: &OsStr, path: &Path) -> Self {
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let key = collections::Keys::new().of(&real);
        let mut overlay = Overlay::default();
        // The folder of koi/2024/1/elem/1 is just `1`.
        overlay.name = key.starts_with("koi/").then(|| key.clone());
        Self { typed: typed.into(), path: Some(path.into()), key, overlay, hiding: None }
    }

    /// Whether its files are the user's own to edit, and not a collection's.
    pub fn is_editable(&self) -> bool {
        self.path.as_deref().is_some_and(|path| !collections::is_cloned(path))
    }
}
