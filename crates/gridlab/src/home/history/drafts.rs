//! What is in the editor, for each problem.

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;

use super::{Code, History};
use crate::errors::CommandError;

#[derive(Serialize)]
pub struct Draft {
    #[serde(flatten)]
    pub code: Code,
    pub revision: i64,
}

impl History {
    pub fn draft(&self, problem: &str) -> Result<Option<Draft>, CommandError> {
        self.read(|db| draft(db, problem))
    }

    /// `base` is the revision that `code` is an edit of. Any other draft that it replaces goes among
    /// the submissions. Gives the new revision, and whether that happened.
    pub fn save_draft(
        &self,
        problem: &str,
        code: &Code,
        base: Option<i64>,
    ) -> Result<(i64, bool), CommandError> {
        self.write(|db| {
            let old = draft(db, problem)?;
            let revision = old.as_ref().map_or(1, |old| old.revision + 1);
            let is_displaced =
                |old: Draft| Some(old.revision) != base && old.code.source != code.source;
            let was_kept = old.is_some_and(is_displaced) && keep_among_submissions(db, problem)?;
            db.execute(
                "REPLACE INTO drafts (problem, revision, runtime, source) VALUES (?, ?, ?, ?)",
                params![problem, revision, code.runtime, code.source],
            )?;
            Ok((revision, was_kept))
        })
    }
}

/// `false` if the draft is blank, or is there already.
pub(super) fn keep_among_submissions(db: &Connection, problem: &str) -> rusqlite::Result<bool> {
    let Some(Draft { code, .. }) =
        draft(db, problem)?.filter(|own| !own.code.source.trim().is_empty())
    else {
        return Ok(false);
    };
    let kept = db.execute(
        "INSERT INTO submissions (problem, runtime, source, is_draft) SELECT ?1, ?2, ?3, 1
         WHERE NOT EXISTS (SELECT 1 FROM submissions WHERE problem = ?1 AND source = ?3)",
        [problem, &code.runtime, &code.source],
    )?;
    Ok(kept == 1)
}

fn draft(db: &Connection, problem: &str) -> rusqlite::Result<Option<Draft>> {
    db.query_row(
        "SELECT runtime, source, revision FROM drafts WHERE problem = ?",
        [problem],
        |row| {
            Ok(Draft {
                code: Code { runtime: row.get(0)?, source: row.get(1)? },
                revision: row.get(2)?,
            })
        },
    )
    .optional()
}
