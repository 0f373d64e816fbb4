//! Runs a program on a list of sources of cases, and then through a list of analyses.

mod class;
mod draft;
mod execution;
mod ledger;
mod marks;
mod rounds;
mod suite;
#[cfg(test)]
mod tests;
mod trace;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

pub use class::{Class, ClassPlan, FirstLoss, Marked, Toolchain};
pub use execution::{Execution, Feed, run_once};
use gridlab_core::Verdict;
pub use ledger::Ledger;
pub use marks::{CaseKind, CaseMark, CaseWeights};
use rounds::Rounds;
pub use suite::{Fresh, Suite, SuiteCase};
pub use trace::{Ending, Step, StepKind, Trace, Value, Variables, trace};

use crate::analysis::{self, Inquiry, hints};
use crate::error::Result;
use crate::grader::solution::Turn;
use crate::judgement::{CaseResult, FailedCase, Failure, Judgement, marks};
use crate::machine::Machine;
use crate::plan::{Cases, Plan};
use crate::problem::{Admitted, Gap, Location, Overlay, Problem, Score, Scoring, Scrutiny};
use crate::sources::{self, Batch, CaseSource, Context, Secrets};
use crate::submission::{Builds, Submission};
use crate::toolchain::BuildFailure;
use crate::toolchain::program::Program;
use crate::update::{OnUpdate, Update};

/// Opens a problem as it is, and calls [`Problem::judge`].
pub fn judge(
    machine: &Machine,
    problem: &Location,
    program: &Program,
    plan: &Plan,
    on_update: &(dyn Fn(Update) + Sync),
) -> Result<Judgement> {
    Problem::open(machine, problem, Overlay::default())?.judge(program, plan, on_update)
}

impl Problem {
    /// Builds `program`, runs it on the cases of `plan`, and looks into the first one that it fails.
    ///
    /// The judgement is the same with any number of jobs. `on_update` is called from several threads.
    /// Cancelling is an error, unless a failure is being looked into: that ends with what was found.
    pub fn judge(
        &self,
        program: &Program,
        plan: &Plan,
        on_update: &(dyn Fn(Update) + Sync),
    ) -> Result<Judgement> {
        let (machine, has_verdict) = (&self.machine, AtomicBool::new(false));
        let on_update = &|mut update| {
            if let Update::Provisional(Some(shown)) | Update::Verdict(shown) = &mut update {
                self.show_calls(shown);
            }
            if let Update::Provisional(shown) = &update {
                has_verdict.store(shown.is_some(), SeqCst);
            }
            if !matches!(update, Update::Verdict(_)) || !has_verdict.swap(true, SeqCst) {
                on_update(update);
            }
        };
        self.require_source_for_files(program)?;
        self.require_function(program)?;
        on_update(Update::Building);
        // A command shares the user's folder, so two runs of it could meet there.
        let is_solitary = program.source().is_none() && machine.options.jobs.is_none();
        let jobs = if is_solitary { 1 } else { machine.jobs(program.limits(self.limits())) };
        let (builds, is_over) = (Builds::new(machine, self.adapt(program), None), Arc::default());
        let session = Session {
            problem: self,
            builds: &builds,
            plan,
            jobs,
            on_update,
            secrets: None,
            is_over,
        };
        // The problem's own programs and the sanitized build get the cores that this build leaves.
        let core = machine.take_core_to_build()?;
        std::thread::scope(|scope| {
            let sources = scope.spawn(|| {
                let sources = sources::for_plan(Context { problem: self, plan, on_update });
                // A problem that took longer to get ready is new, and has work for every core.
                if plan.sanitizes && jobs > 1 && !builds.has_plain() {
                    scope.spawn(|| session.build_sanitized_ahead());
                }
                sources
            });
            let built = builds.plain();
            drop(core);
            if let Ok(Ok(executable)) = built
                && !sources.is_finished()
            {
                // The suite has the same cases, and meets any error again.
                let _ = session.try_examples_early(&Submission::new(self, &builds, executable));
            }
            let sources = sources.join().expect("listing the cases panicked");
            let judgement = sources.and_then(|sources| built.and_then(|_| session.run(sources)));
            session.is_over.store(true, SeqCst);
            let mut judgement = judgement?;
            self.show_calls(&mut judgement);
            Ok(judgement)
        })
    }
}

struct Session<'a> {
    problem: &'a Problem,
    builds: &'a Builds<'a>,
    plan: &'a Plan,
    jobs: usize,
    on_update: OnUpdate<'a>,
    secrets: Option<&'a Secrets>,
    /// Calls off the build that is being made ahead of its use.
    is_over: Arc<AtomicBool>,
}

impl<'a> Session<'a> {
    /// The first of `sources` gives the problem's own cases.
    fn run(&self, sources: Vec<CaseSource<'a>>) -> Result<Judgement> {
        let Self { problem, builds, plan, jobs, on_update, secrets, .. } = *self;
        let mut sources = sources.into_iter();
        let mut suite =
            sources.next().map_or(Ok(None), |mut first| first(&[]))?.unwrap_or_default();
        let executable = match builds.plain()? {
            Ok(executable) => executable,
            Err(failure) => {
                let judgement =
                    Judgement::new(builds.program.limits(problem.limits()), suite.cases.len());
                let score = self.score(&judgement)?;
                return Ok(compile_error(
                    &builds.program,
                    failure,
                    Judgement { score, ..judgement },
                ));
            }
        };
        let submission = Submission::new(problem, builds, executable);
        let mut rounds = Rounds::new(&submission, jobs, plan, on_update);
        let put_off = rounds.run_suite(&mut suite, self.scoring())?;
        let mut cases = suite.cases;
        for mut source in sources {
            let mut results = Vec::new();
            rounds.start_source();
            while rounds.goes_on(false)
                && let Some(batch) = source(&results)?
            {
                results = rounds.run(&batch)?;
                match batch {
                    Batch { is_guess: true, .. } if !rounds.goes_on(true) => break,
                    Batch { is_search: false, .. } => cases.extend(batch.cases),
                    _ => {}
                }
            }
        }
        if let Some(mut rest) = put_off {
            rounds.start_source();
            rounds.run_suite(&mut rest, None)?;
            cases.extend(rest.cases);
        }
        let mut judgement = rounds.into_judgement()?;
        judgement.score = self.score(&judgement)?;
        let is_over_limit = |failed: &FailedCase| !failed.trial.is_counterexample();
        if judgement.failed_case().is_some_and(is_over_limit) && plan.find.is_none() {
            self.is_over.store(true, SeqCst);
        }
        on_update(Update::Verdict(Box::new(judgement.clone())));
        let (submission, cases, scrutiny) = (&submission, &cases[..], Scrutiny::CrossCheck);
        let inquiry = Inquiry { submission, plan, cases, jobs, on_update, secrets, scrutiny };
        std::thread::scope(|scope| {
            // Shrinking leaves a core idle at each step, and the search for the line follows it.
            if plan.locates && jobs > 1 && judgement.failed_case().is_some() {
                scope.spawn(|| self.build_sanitized_ahead());
            }
            let analysed = analysis::run(&inquiry, &mut judgement);
            self.is_over.store(true, SeqCst);
            analysed
        })?;
        self.add_gaps(&mut judgement);
        Ok(judgement)
    }

    /// Whoever needs the build meets any error again.
    fn build_sanitized_ahead(&self) {
        let _ = self.builds.sanitized(&self.problem.machine.cancellable(Arc::clone(&self.is_over)));
    }

    fn add_gaps(&self, judgement: &mut Judgement) {
        let (verdict, gaps) = (judgement.verdict(), &mut judgement.gaps);
        gaps.extend(self.problem.gaps());
        let shown = judgement.failure.as_ref().and_then(|failure| match failure {
            Failure::Case(failed) => Some(failed.trial.verdict()),
            Failure::Build(_) => None,
        });
        gaps.extend(self.plan.find.filter(|&kind| Some(kind) != shown).map(Gap::NotFound));
        gaps.retain(|gap| verdict == Verdict::Accepted || gap.outlasts_a_failure());
        let is_limit_assumed =
            self.problem.contents.is_time_assumed && self.builds.program.time_limit.is_none();
        gaps.extend(
            (is_limit_assumed && verdict == Verdict::TimeLimitExceeded)
                .then_some(Gap::AssumedTimeLimit),
        );
    }

    /// Nothing that is found here counts, so it asks nothing of the problem's programs.
    fn try_examples_early(&self, submission: &Submission<'_>) -> Result<()> {
        let Plan { is_watched: true, cases: Cases::Suite, find: None, .. } = self.plan else {
            return Ok(());
        };
        let examples = sources::fixed::examples(self.problem)?;
        let mut so_far = Judgement::new(submission.solution().limits, examples.len());
        for case in examples {
            let Ok(Admitted { test, terms }) = case.admit()? else { break };
            let trial = submission.run(test, &terms, Turn::SHARED)?;
            so_far.cases.push(CaseResult::of(case.name.clone(), trial.verdict(), &trial));
            // The builds beside it may be what made it slow.
            if trial.is_counterexample() {
                let failed = FailedCase::new(so_far.cases.len(), case.name, terms, trial);
                so_far.failure = Some(Failure::Case(Box::new(failed)));
                (self.on_update)(Update::Verdict(Box::new(so_far)));
                break;
            } else if trial.verdict() != Verdict::Accepted {
                break;
            }
        }
        Ok(())
    }

    /// Some of the cases alone have no score.
    fn scoring(&self) -> Option<&'a Scoring> {
        self.problem.contents.scoring.as_ref().filter(|_| matches!(self.plan.cases, Cases::Suite))
    }

    fn score(&self, Judgement { cases, total, .. }: &Judgement) -> Result<Option<Score>> {
        if let Some(scoring) = self.scoring() {
            return scoring
                .score(&self.problem.machine, self.problem.limits(), &marks(cases))
                .map(Some);
        }
        let has_points =
            !self.problem.is_scored() && cases.iter().any(|case| case.points.is_some());
        Ok(has_points.then(|| Score::by_cases(&marks(cases), cases.len().max(*total))))
    }
}

fn compile_error(program: &Program, failure: &BuildFailure, so_far: Judgement) -> Judgement {
    let hints =
        program.source().map(|source| hints::for_build(source, failure)).unwrap_or_default();
    Judgement { failure: Some(Failure::Build(failure.clone())), hints, ..so_far }
}
