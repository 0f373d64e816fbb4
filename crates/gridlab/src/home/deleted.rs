//! Deletes one of the user's problems whole, and puts it back.
//!
//! Its folder and its additions go into one folder under `deleted`, and its history under that name.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridlab_core::text;
use gridlab_judge::Summary;

use super::Home;
use super::history::History;
use super::owners::move_folder;
use crate::errors::CommandError;
use crate::files;

const DELETED: &str = "deleted";
const KEY_FILE: &str = "key";
const PROBLEM: &str = "problem";
const ADDED: &str = "added";

#[derive(serde::Serialize)]
pub struct Deleted {
    pub name: String,
    pub title: Option<String>,
}

impl Home {
    /// Whether the problem with this key and this path was made on the page, or sent to it.
    pub fn has_made(&self, key: &str, path: Option<&Path>) -> bool {
        let real = |path: &Path| fs::canonicalize(path).ok();
        path.and_then(real).is_some_and(|path| Some(path) == real(&self.problem_folder(key)))
    }

    fn problem_folder(&self, key: &str) -> PathBuf {
        self.problems().join(key.strip_prefix("problems/").unwrap_or(key))
    }

    /// Gives the name under which it can be put back.
    pub fn delete_problem(&self, key: &str) -> Result<String, CommandError> {
        let (name, folder) = self.new_deleted(key)?;
        move_folder(&self.problem_folder(key), &folder.join(PROBLEM))?;
        move_folder(self.added(key).folder(), &folder.join(ADDED))?;
        History::open(self)?.move_problem(key, &format!("{DELETED}/{name}"))?;
        Ok(name)
    }

    /// For a new problem, in the place of one whose folder was removed by hand. It inherits nothing.
    pub fn clear_place(&self, key: &str) -> Result<(), CommandError> {
        if !key.starts_with("problems/") {
            return Ok(());
        }
        self.set_additions_aside(key, &self.problem_folder(key))?;
        match History::open_if_any(self)? {
            Some(history) if history.activity()?.contains_key(key) => {
                history.move_problem(key, &format!("{DELETED}/{}", self.new_deleted(key)?.0))
            }
            _ => Ok(()),
        }
    }

    pub fn deleted_problems(&self) -> Vec<Deleted> {
        let read = |folder: PathBuf| {
            let title = Summary::read(&folder.join(PROBLEM))?.title;
            Some(Deleted { name: folder.file_name()?.to_str()?.into(), title })
        };
        files::folders_in(&self.path().join(DELETED)).into_iter().filter_map(read).collect()
    }

    /// Gives its key, which is a new one if another problem has taken its name.
    pub fn restore_problem(&self, name: &str) -> Result<String, CommandError> {
        if !self.deleted_problems().iter().any(|deleted| deleted.name == name) {
            return Err(CommandError::Invalid(text!(
                "that problem is not among the deleted ones",
                "삭제한 문제 중에 그 문제가 없습니다"
            )));
        }
        let folder = self.path().join(DELETED).join(name);
        let former =
            fs::read_to_string(folder.join(KEY_FILE)).map_err(CommandError::reading(&folder))?;
        let is_free = |key: &String| !self.problem_folder(key).exists();
        let key = match former.starts_with("problems/") {
            true => files::numbered_names(&former).find(is_free),
            // A number on Baekjoon cannot be changed.
            false => Some(former).filter(|key| is_free(key) && !self.added(key).folder().exists()),
        };
        let key = key.ok_or_else(|| {
            CommandError::Invalid(text!(
                "a problem with its number is here again, so it stays in {folder}",
                "같은 번호의 문제가 이미 있어서 되살리지 않았습니다. 삭제한 문제의 위치: {folder}",
                folder = crate::term::printable_path(&folder),
            ))
        })?;
        self.clear_place(&key)?;
        // Clearing may leave it there, empty.
        let _ = fs::remove_dir(self.added(&key).folder());
        move_folder(&folder.join(ADDED), self.added(&key).folder())?;
        self.added(&key).forget_owner()?;
        History::open(self)?.move_problem(&format!("{DELETED}/{name}"), &key)?;
        move_folder(&folder.join(PROBLEM), &self.problem_folder(&key))?;
        let emptied = fs::remove_file(folder.join(KEY_FILE)).and_then(|()| fs::remove_dir(&folder));
        emptied.map_err(CommandError::writing(&folder)).map(|()| key)
    }

    fn new_deleted(&self, key: &str) -> Result<(String, PathBuf), CommandError> {
        let all = self.path().join(DELETED);
        fs::create_dir_all(&all).map_err(CommandError::writing(&all))?;
        let wish = files::safe_name(key.strip_prefix("problems/").unwrap_or(key));
        for name in files::numbered_names(&wish) {
            let folder = all.join(&name);
            match fs::create_dir(&folder)
                .and_then(|()| files::create(&folder.join(KEY_FILE), key.as_bytes()))
            {
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {}
                made => {
                    return made.map_err(CommandError::writing(&folder)).map(|()| (name, folder));
                }
            }
        }
        unreachable!("the names do not end")
    }
}
