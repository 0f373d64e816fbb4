//! Writes the spreadsheet and the pages, in place of those of an earlier run.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Language, Text, text};

use super::grading::Drawn;
use crate::errors::CommandError;
use crate::files::{self, Entry, Spool, destination};
use crate::report::model::ClassReport;
use crate::report::{csv, html};
use crate::term::printable_path;

const TABLE: &str = "results.csv";
const INDEX: &str = "index.html";
/// Where a run that did not finish puts its results, beside whole ones.
const UNFINISHED: &str = "unfinished";

pub struct Results<'a> {
    pub report: &'a ClassReport,
    pub drawn: &'a [Option<Drawn>],
    pub spool: &'a Spool,
    pub is_whole: bool,
    pub language: Language,
}

impl Results<'_> {
    /// Says where they are.
    pub fn write(&self, out: &Path, force: bool) -> Result<Text, CommandError> {
        let Self { report, spool, language, .. } = *self;
        let keeps_earlier = !self.is_whole
            && force
            && (out.is_file() || [TABLE, INDEX].iter().any(|name| out.join(name).exists()));
        let place = match keeps_earlier {
            true if out.is_file() => out.with_extension(format!("{UNFINISHED}.zip")),
            true => out.join(UNFINISHED),
            false => out.into(),
        };
        let summaries = [
            Entry::streamed(TABLE, |file| csv::write(report, language, file)),
            Entry::streamed(INDEX, |file| html::write_index(report, language, file)),
        ];
        let pages = self.drawn.iter().zip(&report.rows).enumerate().map(|(nth, (drawn, row))| {
            Entry::streamed(html::page_path(report, nth), move |file| {
                match drawn.as_ref().and_then(|drawn| drawn.page) {
                    Some(page) => file.write_all(&spool.read(page)?),
                    None => file.write_all(
                        html::student_page(&report.problem, row, None, &[], language).as_bytes(),
                    ),
                }
            })
        });
        let unfinished = place.join(UNFINISHED);
        let mut obsolete = [earlier_pages(&place), earlier_pages(&unfinished)].concat();
        if is_own_page(&unfinished.join(INDEX)) {
            obsolete.extend([TABLE, INDEX].map(|name| unfinished.join(name)));
        }
        // Not cancelled by Ctrl-C, whose results so far are what is being written.
        destination::replace(
            &place,
            force,
            summaries.into_iter().chain(pages).map(Ok),
            &obsolete,
            &false.into(),
        )?;
        // These go only if they are empty.
        [unfinished.join(html::PAGES), unfinished]
            .iter()
            .for_each(|folder| _ = fs::remove_dir(folder));

        let place = printable_path(&place);
        Ok(match keeps_earlier {
            true => text!(
                "The earlier results are kept, since this run did not finish. What it has is in {place}",
                "채점을 끝내지 못해 이전 결과는 그대로 두었습니다. 이번 결과를 저장한 곳: {place}"
            ),
            false => text!("The results are in {place}", "결과를 저장한 곳: {place}"),
        })
    }
}

/// Those that gridlab named and wrote. A copy that the teacher renamed is the teacher's.
fn earlier_pages(out: &Path) -> Vec<PathBuf> {
    let is_numbered = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let rest = name
            .split_once('-')
            .filter(|(number, _)| number.parse::<u64>().is_ok())
            .and_then(|(_, rest)| rest.strip_suffix(".html"));
        rest.is_some_and(|rest| rest.chars().all(|c| c.is_alphanumeric() || c == '_'))
    };
    let entries = fs::read_dir(out.join(html::PAGES)).into_iter().flatten().flatten();
    entries.filter(is_numbered).map(|entry| entry.path()).filter(|path| is_own_page(path)).collect()
}

fn is_own_page(path: &Path) -> bool {
    path.is_file() && files::read_start(path, 512).is_ok_and(|start| html::is_own_start(&start))
}
