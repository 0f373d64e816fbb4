//! Judges the submissions on all cores, and keeps little of each.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use gridlab_core::{Language, Text, text};
use gridlab_judge::{Class, Error, Machine, MissingHeader, Program, Source};

use super::collect::Submission;
use super::request::Request;
use crate::errors::CommandError;
use crate::files::{Spool, Spooled};
use crate::problem::Opened;
use crate::report::compose::{self, Circumstances, NextSteps};
use crate::report::model::{Report, Row};
use crate::report::{html, json};
use crate::term::Progress;

/// Precompiling a header takes about as long as it saves in this many builds.
const MIN_BUILDS_FOR_HEADER: usize = 4;

/// A submission's page and its JSON, where those were asked for.
pub struct Drawn {
    pub page: Option<Spooled>,
    pub json: Option<Spooled>,
}

type Graded = (Row, Drawn);

pub struct Grading<'a> {
    pub request: &'a Request,
    pub machine: &'a Machine,
    pub problem: Opened<'a>,
    pub next_steps: &'a NextSteps,
    pub class: &'a Class<'a>,
    pub spool: &'a Spool,
    pub language: Language,
}

impl Grading<'_> {
    /// After Ctrl-C, each submission that is left gets a row that says so. A fault of the problem
    /// or the machine ends it all.
    pub fn grade_all(
        &self,
        submissions: &[Submission],
        progress: &Progress,
    ) -> Result<Vec<Graded>, CommandError> {
        let (done, jobs) = (AtomicUsize::new(0), self.machine.jobs(self.problem.task().limits()));
        self.class.judge_each(submissions, jobs, |nth, submission, jobs| {
            progress.count(done.load(SeqCst), submissions.len(), &submission.path);
            let graded = self.grade(submission, jobs, submissions.len() - nth);
            done.fetch_add(1, SeqCst);
            graded
        })
    }

    fn grade(
        &self,
        submission: &Submission,
        jobs: usize,
        left: usize,
    ) -> Result<Graded, CommandError> {
        let path = &submission.path;
        let bytes = match &submission.content {
            Ok(piece) => self.spool.read(*piece).map_err(CommandError::reading(path.as_ref()))?,
            Err(reason) => return self.not_judged(path, reason.clone()),
        };
        let judged = Source::new(path, &bytes, submission.runtime).and_then(|source| {
            if left >= MIN_BUILDS_FOR_HEADER {
                MissingHeader::find(self.machine, &source).map(MissingHeader::make).transpose()?;
            }
            let program = self.request.limits.apply(Program::from_source(source));
            Ok((self.class.judge(&program, jobs)?, program))
        });
        let (judgement, program) = match judged {
            Ok(judged) => judged,
            Err(Error::Cancelled) => {
                return self
                    .not_judged(path, text!("grading was interrupted", "채점이 중단되었습니다"));
            }
            Err(error) if error.concerns_one_program() => {
                return self.not_judged(path, CommandError::from(error).message());
            }
            Err(error) => return Err(error.into()),
        };
        let (next_steps, warnings) = (self.next_steps.clone(), self.problem.warnings());
        let circumstances = Circumstances { next_steps, warnings, ..Circumstances::default() };
        let report = compose::report(judgement, self.problem.task(), &program, circumstances);
        self.keep(Row::judged(path, &report), Some(&report))
    }

    fn not_judged(&self, path: &str, reason: Text) -> Result<Graded, CommandError> {
        self.keep(Row { path: path.into(), result: Err(reason) }, None)
    }

    fn keep(&self, row: Row, report: Option<&Report>) -> Result<Graded, CommandError> {
        let page = || {
            html::student_page(self.problem.task().name(), &row, report, self.language).into_bytes()
        };
        let page = self.request.out.is_some().then(page);
        let json = self.request.wants_json.then(|| json::submission(&row, report));
        let [page, json] =
            [page, json].map(|bytes| bytes.map(|bytes| self.spool.push(&bytes)).transpose());
        Ok((row, Drawn { page: page?, json: json? }))
    }
}
