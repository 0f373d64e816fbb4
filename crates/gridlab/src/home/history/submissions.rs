//! What was judged, with its report.

use std::collections::HashMap;
use std::mem;

use gridlab_core::Text;
use rusqlite::types::FromSqlError;
use rusqlite::{OptionalExtension, Row, params};
use serde::Serialize;
use serde_json::Value;

use super::{Code, History, stored, texts};
use crate::errors::CommandError;
use crate::report::model::Report;

const ENTRY_COLUMNS: &str =
    "id, problem, created_at, runtime, is_draft, standing, verdict, cpu_ms, peak_bytes, is_lenient";

/// The best that was reached on a problem. Its number is stored.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Tried = 0,
    /// With no case at the limits, so that it may be wrong still.
    Passed = 1,
    Solved = 2,
}

/// A line of the list.
#[derive(Serialize)]
pub struct Entry {
    pub id: i64,
    pub problem: String,
    pub created_at: i64,
    pub runtime: String,
    pub is_draft: bool,
    pub standing: Standing,
    pub verdict: Option<String>,
    pub cpu_ms: Option<i64>,
    pub peak_bytes: Option<i64>,
    pub is_lenient: bool,
}

/// What a program is judged under.
pub struct Terms {
    /// As they were typed.
    pub options: Value,
    /// Whether they pass what the problem's own rules might not.
    pub is_lenient: bool,
    /// Of the user's changes to the problem.
    pub revision: u32,
}

pub struct Submission {
    pub entry: Entry,
    pub source: String,
    /// Both are `None` for a draft, and for what was judged before they were stored.
    pub options: Option<Value>,
    pub revision: Option<u32>,
    /// `None` for a draft, and for a judgement that has not ended.
    pub outcome: Option<Result<Report, Text>>,
}

impl Standing {
    fn of(report: &Report) -> Self {
        match report.is_perfect() {
            true if report.limits_tested => Self::Solved,
            true if !report.has_no_answers => Self::Passed,
            _ => Self::Tried,
        }
    }

    fn numbered(number: usize) -> Self {
        *[Self::Tried, Self::Passed, Self::Solved].get(number).unwrap_or(&Self::Tried)
    }
}

impl History {
    /// Comes before judging, so that a kill cannot lose the source. Gives its number.
    pub fn submit(&self, problem: &str, code: &Code, terms: &Terms) -> Result<i64, CommandError> {
        self.write(|db| {
            db.execute(
                "INSERT INTO submissions (problem, runtime, source, options, is_lenient, revision)
                 VALUES (?, ?, ?, ?, ?, ?)",
                params![
                    problem,
                    code.runtime,
                    code.source,
                    terms.options.to_string(),
                    terms.is_lenient,
                    terms.revision
                ],
            )?;
            Ok(db.last_insert_rowid())
        })
    }

    pub fn record_error(&self, id: i64, error: &Text) -> Result<(), CommandError> {
        let error = serde_json::to_string(error).expect("it is two strings");
        self.write(|db| {
            db.execute("UPDATE submissions SET error = ? WHERE id = ?", params![error, id])
                .map(drop)
        })
    }

    pub fn record_report(&self, id: i64, mut report: Report) -> Result<(), CommandError> {
        let large = report.failing_case.as_mut().map(|failed| &mut failed.data).map(|data| {
            [
                Some(mem::take(&mut data.input)),
                Some(mem::take(&mut data.expected)),
                data.actual.take(),
            ]
        });
        let cpu_ms = report.cases.iter().map(|case| case.cpu.as_millis() as i64).max();
        let peak_bytes = report.cases.iter().map(|case| case.peak_bytes as i64).max();
        let json = stored::write(&report);
        self.write(|db| {
            let [input, expected, actual] = large
                .unwrap_or_default()
                .map(|text| text.map(|text| texts::keep(db, &text)).transpose());
            db.execute(
                "UPDATE submissions SET standing = iif(is_lenient, 0, ?), verdict = ?, cpu_ms = ?, peak_bytes = ?,
                 input = ?, expected = ?, actual = ?, report = ? WHERE id = ?",
                params![
                    Standing::of(&report) as u8,
                    report.verdict.code(),
                    cpu_ms,
                    peak_bytes,
                    input?,
                    expected?,
                    actual?,
                    json,
                    id
                ],
            )
            .map(drop)
        })
    }

    pub fn submission(&self, id: i64) -> Result<Option<Submission>, CommandError> {
        let query = format!(
            "SELECT {ENTRY_COLUMNS}, source, options, revision, error, report, input, expected, actual FROM submissions WHERE id = ?"
        );
        self.read(|db| {
            db.query_row(&query, [id], |row| {
                let text = |column: &str| {
                    row.get::<_, Option<Vec<u8>>>(column)?
                        .map(|hash| texts::read(db, &hash))
                        .transpose()
                };
                let mut report = json(row, "report", stored::read)?;
                if let Some(failed) =
                    report.as_mut().and_then(|report| report.failing_case.as_mut())
                {
                    failed.data.input = text("input")?.unwrap_or_default();
                    failed.data.expected = text("expected")?.unwrap_or_default();
                    failed.data.actual = text("actual")?;
                }
                let outcome = report
                    .map(Ok)
                    .or(json(row, "error", |text| serde_json::from_str(text))?.map(Err));
                Ok(Submission {
                    entry: entry(row)?,
                    source: row.get("source")?,
                    options: json(row, "options", |text| serde_json::from_str(text))?,
                    revision: row.get("revision")?,
                    outcome,
                })
            })
            .optional()
        })
    }

    /// The newest first, of one problem or of all, with numbers under `before`.
    pub fn entries(
        &self,
        problem: Option<&str>,
        before: i64,
        count: usize,
    ) -> Result<Vec<Entry>, CommandError> {
        // With `?1 IS NULL OR problem = ?1`, the index would go unused.
        let condition = if problem.is_some() { "problem = ?1" } else { "?1 IS NULL" };
        let query = format!(
            "SELECT {ENTRY_COLUMNS} FROM submissions WHERE {condition} AND id < ?2 ORDER BY id DESC LIMIT ?3"
        );
        self.read(|db| {
            db.prepare(&query)?.query_map(params![problem, before, count as i64], entry)?.collect()
        })
    }

    /// For each problem that was worked on: when that last was, and its standing if it was judged.
    pub fn activity(&self) -> Result<HashMap<String, (i64, Option<Standing>)>, CommandError> {
        let query = "SELECT problem, max(time), max(standing) FROM (
                SELECT problem, created_at AS time, iif(is_draft, NULL, standing) AS standing FROM submissions
                UNION ALL SELECT problem, saved_at, NULL FROM drafts
            ) GROUP BY problem";
        let read = |row: &Row<'_>| {
            let standing =
                row.get::<_, Option<u8>>(2)?.map(|number| Standing::numbered(number.into()));
            Ok((row.get(0)?, (row.get(1)?, standing)))
        };
        self.read(|db| db.prepare(query)?.query_map([], read)?.collect())
    }
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        problem: row.get("problem")?,
        created_at: row.get("created_at")?,
        runtime: row.get("runtime")?,
        is_draft: row.get("is_draft")?,
        standing: Standing::numbered(row.get::<_, u8>("standing")?.into()),
        verdict: row.get("verdict")?,
        cpu_ms: row.get("cpu_ms")?,
        peak_bytes: row.get("peak_bytes")?,
        is_lenient: row.get("is_lenient")?,
    })
}

fn json<T>(
    row: &Row<'_>,
    column: &str,
    read: fn(&str) -> serde_json::Result<T>,
) -> rusqlite::Result<Option<T>> {
    let text: Option<String> = row.get(column)?;
    Ok(text.as_deref().map(read).transpose().map_err(FromSqlError::other)?)
}
