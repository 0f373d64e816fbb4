//! The page's submissions, drafts and preferences, in one SQLite file that servers may share.

mod drafts;
mod stored;
mod submissions;
mod texts;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use drafts::Draft;
use gridlab_core::text;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use serde::{Deserialize, Serialize};
pub use submissions::{Entry, Standing, Submission, Terms};

use super::Home;
use crate::errors::CommandError;
use crate::term::{printable, printable_path};

const FILE: &str = "history.sqlite";
/// The one at place `n` takes version `n` to the next. Add to them, and change none.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1.sql"), include_str!("migrations/2.sql")];
/// For another server's write to end.
const PATIENCE: Duration = Duration::from_secs(20);

pub struct History {
    path: PathBuf,
    connection: Mutex<Connection>,
}

/// A program as it is written on the page.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub runtime: String,
    pub source: String,
}

impl History {
    pub fn open(home: &Home) -> Result<Self, CommandError> {
        fs::create_dir_all(home.path()).map_err(CommandError::writing(home.path()))?;
        Self::open_at(home.path().join(FILE), &MIGRATIONS)
    }

    pub(super) fn open_if_any(home: &Home) -> Result<Option<Self>, CommandError> {
        home.path().join(FILE).exists().then(|| Self::open(home)).transpose()
    }

    fn open_at(path: PathBuf, migrations: &[&str]) -> Result<Self, CommandError> {
        let connection =
            Connection::open(&path).and_then(|own| own.busy_timeout(PATIENCE).map(|()| own));
        let connection = Mutex::new(connection.map_err(|cause| unusable(&path, &cause))?);
        let history = Self { path, connection };
        let is_known = history.write(|db| {
            let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
            for (migration, next) in migrations.iter().zip(1_u32..).skip(version as usize) {
                db.execute_batch(migration)?;
                db.pragma_update(None, "user_version", next)?;
            }
            Ok(version as usize <= migrations.len())
        })?;
        if !is_known {
            return Err(CommandError::Trouble(text!(
                "{path} was written by a newer gridlab; update this one",
                "{path} 파일은 더 새로운 gridlab이 만든 것입니다. gridlab을 업데이트하세요",
                path = printable_path(&history.path),
            )));
        }
        Ok(history)
    }

    pub fn preferences(&self) -> Result<BTreeMap<String, String>, CommandError> {
        self.read(|db| {
            let mut all = db.prepare("SELECT name, value FROM preferences")?;
            all.query_map([], |row| row.try_into())?.collect()
        })
    }

    pub fn prefer(&self, name: &str, value: &str) -> Result<(), CommandError> {
        self.write(|db| {
            db.execute("REPLACE INTO preferences VALUES (?, ?)", [name, value]).map(drop)
        })
    }

    /// Gives all that is under one key another. The draft goes among the submissions too, where it can
    /// be read even if no problem has that key.
    pub(super) fn move_problem(&self, from: &str, to: &str) -> Result<(), CommandError> {
        self.write(|db| {
            drafts::keep_among_submissions(db, from)?;
            db.execute("UPDATE submissions SET problem = ?2 WHERE problem = ?1", [from, to])?;
            db.execute("UPDATE OR IGNORE drafts SET problem = ?2 WHERE problem = ?1", [from, to])?;
            db.execute("DELETE FROM drafts WHERE problem = ?", [from]).map(drop)
        })
    }

    fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, CommandError> {
        let connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&connection).map_err(|cause| unusable(&self.path, &cause))
    }

    /// All of `work`, or none, with no other writer in between.
    fn write<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, CommandError> {
        self.read(|db| {
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let result = work(&transaction)?;
            transaction.commit().map(|()| result)
        })
    }
}

fn unusable(path: &std::path::Path, cause: &rusqlite::Error) -> CommandError {
    CommandError::Trouble(text!(
        "cannot use the history in {path}: {cause}\nCheck that its disk has room and may be written to. If the file is damaged, move it away to start a new one.",
        "{path} 파일의 제출 기록을 쓸 수 없습니다. {cause}\n디스크에 빈 공간과 쓰기 권한이 있는지 확인하세요. 파일이 손상되었다면 다른 곳으로 옮기고 다시 시작하세요.",
        path = printable_path(path),
        cause = printable(&cause.to_string()),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_migration_is_made_once_and_whole_or_not_at_all() {
        let folder = tempfile::tempdir().unwrap();
        let open = |more: &[&str]| {
            History::open_at(folder.path().join("h"), &[&MIGRATIONS, more].concat())
        };
        open(&[]).unwrap().prefer("theme", "dark").unwrap();
        let next = "UPDATE preferences SET value = value || 'er'";
        assert!(open(&[next, "no statement"]).is_err());
        assert_eq!(open(&[]).unwrap().preferences().unwrap()["theme"], "dark");
        for _ in 0..2 {
            assert_eq!(open(&[next]).unwrap().preferences().unwrap()["theme"], "darker");
        }
        let refusal = open(&[]).err().unwrap().message();
        assert!(refusal.get(gridlab_core::Language::English).contains("newer gridlab"));
    }
}
