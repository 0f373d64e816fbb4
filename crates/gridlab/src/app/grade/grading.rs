//! Judges the submissions on all cores, and keeps little of each.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use gridlab_core::{Text, Verdict, clean, text};
use gridlab_judge::{Class, Error, Machine, MissingHeader, Problem, Program};

use super::programs::{Joiner, Submission};
use super::{Event, Request};
use crate::app::open::notes_on;
use crate::errors::CommandError;
use crate::files::Spooled;
use crate::report::compose::{self, NextSteps};
use crate::report::model::{Report, Row, Saved};
use crate::report::{html, json};

/// Precompiling a header takes about as long as it saves in this many builds.
const MIN_BUILDS_FOR_HEADER: usize = 4;

/// A submission's page and its JSON, where those were asked for.
pub struct Drawn {
    pub page: Option<Spooled>,
    pub json: Option<Spooled>,
}

pub struct Graded {
    pub row: Row,
    /// `None` for a row with no verdict, which is drawn from the row alone.
    pub drawn: Option<Drawn>,
    pub ending: Ending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// With a verdict, or with a reason that is the submission's or the toolchain's alone.
    Settled,
    Interrupted,
    /// One of the problem's own programs failed on it.
    ProblemFailed,
    /// The temporary folder failed, perhaps through another program that ran at the time.
    ScratchFailed,
}

pub struct Grading<'a> {
    pub request: &'a Request,
    pub machine: &'a Machine,
    pub problem: &'a Problem,
    pub next_steps: &'a NextSteps,
    pub class: &'a Class<'a>,
    pub joiner: &'a Joiner<'a>,
}

impl Grading<'_> {
    /// Every submission gets a row, whatever it does and after Ctrl-C too.
    pub fn grade_all(
        &self,
        submissions: &[Submission],
        on_event: &(dyn Fn(Event<'_>) + Sync),
    ) -> Vec<Graded> {
        let (done, clock) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let jobs = self.machine.jobs(self.problem.limits());
        let Ok(mut all) = self.class.judge_each(submissions, jobs, |nth, submission, jobs| {
            on_event(Event::Judging {
                done: done.load(SeqCst),
                total: submissions.len(),
                path: &submission.path,
            });
            let start = clock.fetch_add(1, SeqCst);
            let graded = self.grade(submission, jobs, submissions.len() - nth);
            done.fetch_add(1, SeqCst);
            Ok::<_, Infallible>((graded, start..clock.fetch_add(1, SeqCst)))
        });

        // A program that fills the disk fails those beside it too, so each of them is judged again alone.
        let spoilt = all.iter().filter(|(graded, _)| graded.ending == Ending::ScratchFailed);
        let spoilt: Vec<Range<usize>> = spoilt.map(|(_, span)| span.clone()).collect();
        for ((graded, span), submission) in all.iter_mut().zip(submissions) {
            let overlaps = |other: &Range<usize>| other.start < span.end && span.start < other.end;
            if graded.row.verdict() != Some(Verdict::Accepted) && spoilt.iter().any(overlaps) {
                *graded = self.grade(submission, 1, 1);
            }
        }
        all.into_iter().map(|(graded, _)| graded).collect()
    }

    fn grade(&self, submission: &Submission, jobs: usize, left: usize) -> Graded {
        let refused = |reason, ending| Graded {
            row: Row::refused(&submission.path, &submission.student, reason),
            drawn: None,
            ending,
        };
        let entry = match &submission.entry {
            Ok(entry) => *entry,
            Err(reason) => return refused(reason.clone(), Ending::Settled),
        };
        match self.judge(submission, entry, jobs, left) {
            Ok(graded) => graded,
            Err(Error::Cancelled) => refused(
                text!("grading was interrupted", "채점이 중단되었습니다"),
                Ending::Interrupted,
            ),
            Err(error @ Error::Scratch(..)) => {
                refused(scratch_failure(error), Ending::ScratchFailed)
            }
            Err(error) => {
                let ending = if error.concerns_one_program() {
                    Ending::Settled
                } else {
                    Ending::ProblemFailed
                };
                refused(reason(error), ending)
            }
        }
    }

    fn judge(
        &self,
        submission: &Submission,
        entry: Spooled,
        jobs: usize,
        left: usize,
    ) -> gridlab_judge::Result<Graded> {
        let (problem, spool) = (self.problem, self.joiner.spool);
        let source = self.joiner.source(&submission.path, entry, &submission.others)?;
        if left >= MIN_BUILDS_FOR_HEADER && problem.compiler_flags(source.runtime()).is_none() {
            MissingHeader::find(self.machine, &source).map(MissingHeader::make).transpose()?;
        }
        let program = self.request.options.limiting(Program::from_source(source));
        let judgement = self.class.judge(&program, jobs)?;
        let report =
            compose::report(judgement, problem, &program, self.next_steps, None, Saved::default());
        let report = Report { notes: notes_on(problem), ..report };
        let row = Row::judged(
            &submission.path,
            &submission.student,
            &report,
            self.class.suite().cases.iter().map(|case| &*case.name),
        );

        let page = self.request.out.is_some().then(|| self.page(submission, entry, &row, &report));
        let json = self.request.wants_json.then(|| json::submission(&row, Some(&report)));
        let [page, json] =
            [page, json].map(|bytes| bytes.map(|bytes| spool.push(&bytes)).transpose());
        Ok(Graded { row, drawn: Some(Drawn { page: page?, json: json? }), ending: Ending::Settled })
    }

    fn page(&self, submission: &Submission, entry: Spooled, row: &Row, report: &Report) -> Vec<u8> {
        let own_name = submission.path.rsplit(std::path::is_separator).next().unwrap_or_default();
        let files = [(own_name, entry)]
            .into_iter()
            .chain(submission.others.iter().map(|(name, piece)| (&**name, *piece)));
        let text = |piece| clean::text(&self.joiner.spool.read(piece).unwrap_or_default());
        let sources: Vec<_> = files.map(|(name, piece)| (name, text(piece))).collect();
        html::student_page(self.problem.name(), row, Some(report), &sources, self.request.language)
            .into_bytes()
    }
}

fn scratch_failure(error: Error) -> Text {
    match &error {
        Error::Scratch(_, cause) if cause.kind() == ErrorKind::PermissionDenied => text!(
            "the program took the permissions off its own folder or output",
            "프로그램이 자기 폴더나 출력 파일의 권한을 없앴습니다"
        ),
        _ => text!(
            "the temporary folder failed while this program ran, as it does if the program fills it\n{cause}",
            "이 프로그램을 실행하는 동안 임시 폴더를 쓸 수 없게 되었습니다. 프로그램이 폴더를 가득 채웠을 수 있습니다\n{cause}",
            cause = reason(error),
        ),
    }
}

/// The reason goes on the student's page, which must show no secret input.
fn reason(mut error: Error) -> Text {
    if let Error::Part(part) = &mut error {
        part.input.clear();
    }
    CommandError::from(error).message()
}
