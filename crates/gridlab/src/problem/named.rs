//! A problem that was found, and is not open yet.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, Text};
use gridlab_judge::{Location, Overlay, Summary, Takes};

use super::{address, collections};
use crate::term::{printable, shell};

#[derive(Clone, Debug)]
pub struct Named {
    /// What names it again in a command.
    pub word: OsString,
    pub location: Location,
    /// The same for every way to name it, and wherever its collection is. What is added to it is
    /// kept under this.
    pub key: String,
    /// Where it is, if that is all that its key says. Another problem may come to be there.
    pub place: Option<PathBuf>,
    /// The samples and limits that another tool saved.
    pub overlay: Overlay,
    /// Says that its folder hides a collection's problem of the same name.
    pub hiding: Option<Text>,
}

impl Named {
    pub(super) fn built_in(problem: Problem) -> Self {
        let (word, key) = (problem.name().into(), format!("built-in/{}", problem.name()));
        Self {
            word,
            location: Location::BuiltIn(problem),
            key,
            place: None,
            overlay: Overlay { takes: Takes::Programs, ..Overlay::default() },
            hiding: None,
        }
    }

    /// For programs that are compared with each other. Nothing can be added to it.
    pub fn of_programs(source: &Path) -> Self {
        let folder = source.parent().filter(|folder| !folder.as_os_str().is_empty());
        let name = source.file_stem().map(|stem| stem.to_string_lossy().into());
        Self {
            word: folder.unwrap_or(".".as_ref()).into(),
            location: Location::Overlay,
            key: "none/programs".into(),
            place: None,
            overlay: Overlay { name, ..Overlay::default() },
            hiding: None,
        }
    }

    pub(super) fn at(typed: &OsStr, path: &Path) -> Self {
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let key = collections::Keys::new().of(&real);
        // The folder of koi/2024/1/elem/1 is just `1`.
        let name = key.starts_with("koi/").then(|| key.clone());
        let is_of_judge = name.is_some() || key.starts_with("boj/");
        let takes = if is_of_judge { Takes::Programs } else { Takes::Either };
        let overlay = Overlay { name, takes, ..Overlay::default() };
        Self {
            word: typed.into(),
            location: Location::Files(path.into()),
            place: collections::is_of_place(&key).then_some(real),
            key,
            overlay,
            hiding: None,
        }
    }

    /// For the commands that read a board as it is pasted, or draw one.
    pub fn boards(&self) -> Option<Problem> {
        if let Location::BuiltIn(problem) = self.location { Some(problem) } else { None }
    }

    /// A folder or an archive.
    pub fn path(&self) -> Option<&Path> {
        if let Location::Files(path) = &self.location { Some(path) } else { None }
    }

    /// Its page on its judge.
    pub fn url(&self) -> Option<String> {
        let built_in = self.boards().map(|problem| problem.number().to_string());
        let number = built_in.as_deref().or(self.key.strip_prefix("boj/"));
        let on_baekjoon = number.map(address::on_baekjoon);
        on_baekjoon.or_else(|| Summary::read(self.path()?)?.url)
    }

    /// Whether its files are the user's own to edit, and not a collection's.
    pub fn is_editable(&self) -> bool {
        self.path().is_some_and(|path| !collections::is_cloned(path))
    }

    /// Its name and its title, safe to print.
    pub fn caption(&self) -> Text {
        let name = printable(&self.word.to_string_lossy());
        let in_files =
            || Summary::read(self.path()?)?.title.map(|title| Text::from_fn(|_| printable(&title)));
        let title =
            self.boards().map(|own| Text::fixed(own.title(), own.korean_title())).or_else(in_files);
        Text::from_fn(|language| match &title {
            Some(title) => format!("{name} ({})", title.get(language)),
            None => name.clone(),
        })
    }

    /// Such as `gridlab spec yard`, for a message.
    pub fn command(&self, name: &str) -> String {
        shell::command_line(&["gridlab".as_ref(), name.as_ref(), &*self.word])
    }
}
