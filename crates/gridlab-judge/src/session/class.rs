//! Judges many programs on one problem.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use gridlab_core::Verdict;

use super::Session;
use super::marks::{self, CaseMark, CaseWeights};
use super::suite::{Fresh, Suite, SuiteCase};
use crate::error::Result;
use crate::grader::solution::Turn;
use crate::grader::trial::{Test, Trial};
use crate::judgement::Judgement;
use crate::parallel::{lock, try_map};
use crate::plan::{LimitCases, Plan};
use crate::problem::{Admitted, Problem};
use crate::sources::{Batch, Secrets, once};
use crate::submission::{Builds, Submission};
use crate::toolchain::program::Program;
use crate::toolchain::{self, Sandbox};

/// A program is not made to run out of time more often than this.
const MAX_TIMEOUTS: usize = 3;

/// How to judge a [`Class`].
#[derive(Clone, Debug, Default)]
pub struct ClassPlan {
    /// Cases to add to the suite.
    pub fresh: Fresh,
    /// Whether cases at the limits are added too.
    pub limit_cases: LimitCases,
    /// As in a [`Plan`].
    pub shrink_time: Duration,
    /// Files and folders that a program must not read even if they lie in the system's folders or
    /// a toolchain's, such as the problem and the submissions.
    pub private: Vec<PathBuf>,
    /// For a problem with no groups of its own. By default each case is worth a point.
    pub weights: Option<CaseWeights>,
    /// Whether to find each program's line at fault, its [`FirstLoss`] and its [`Toolchain`].
    pub explains: bool,
}

/// What one program of a class has earned, and why.
#[derive(Debug)]
pub struct Marked {
    /// It always has a score.
    pub judgement: Judgement,
    /// One for each case of the suite.
    pub cases: Vec<CaseMark>,
    /// `None` if it lost no points on a case, or if the judgement's own failure shows that case.
    pub first_loss: Option<FirstLoss>,
    /// `None` for a command.
    pub toolchain: Option<Toolchain>,
}

/// The first case that cost a program points.
#[derive(Debug)]
pub struct FirstLoss {
    /// Its place in the suite.
    pub case: usize,
    /// Its input and its answer.
    pub test: Test,
    /// A second run on it, if that ended as the one that counts.
    pub trial: Option<Trial>,
}

/// What built a program, or runs it.
#[derive(Debug)]
pub struct Toolchain {
    /// As the compiler gives it, with its name.
    pub version: String,
    /// Those of the build that was judged. Empty for a script.
    pub flags: String,
}

/// One problem, ready for other people's programs.
///
/// Cases and answers are made once. Sources and their compilers get only the variables that they need,
/// and are confined as far as [`Confinement::available`](crate::Confinement::available) says.
pub struct Class<'a> {
    problem: &'a Problem,
    suite: Suite,
    secrets: Secrets,
    plan: Plan,
    sandbox: Sandbox,
    weights: Option<CaseWeights>,
    explains: bool,
    /// By the name of the language.
    versions: Mutex<HashMap<&'static str, Option<String>>>,
}

impl<'a> Class<'a> {
    /// Makes every case and its answer.
    pub fn prepare(problem: &'a Problem, plan: ClassPlan) -> Result<Self> {
        let suite = Suite::make(problem, plan.limit_cases, plan.fresh)?;
        let sandbox = Sandbox::new(&problem.machine, &plan.private);
        let (weights, explains, versions) = (plan.weights, plan.explains, Mutex::default());
        let plan = Plan {
            run_all: true,
            max_timeouts: Some(MAX_TIMEOUTS),
            shrink_time: plan.shrink_time,
            sanitizes: false,
            locates: explains,
            ..Plan::default()
        };
        Ok(Self {
            problem,
            secrets: suite.secrets(),
            suite,
            plan,
            sandbox,
            weights,
            explains,
            versions,
        })
    }

    /// The cases that every program gets.
    pub fn suite(&self) -> &Suite {
        &self.suite
    }

    /// Runs `program` on every case, `jobs` at a time, until it has run out of time three times.
    /// A smaller failing input is never another secret case. Any number of threads may call this
    /// at once.
    pub fn judge(&self, program: &Program, jobs: usize) -> Result<Marked> {
        let Self { problem, ref plan, .. } = *self;
        let machine = &problem.machine;
        let builds = &Builds::new(machine, problem.adapt(program), Some(&self.sandbox));
        let (on_update, secrets, is_over) = (&|_| (), Some(&self.secrets), Default::default());
        let session = Session { problem, builds, plan, jobs, on_update, secrets, is_over };
        let cases: Vec<_> = self.suite.cases.iter().map(SuiteCase::as_case).collect();
        let judged =
            session.run(vec![once(|| Ok(Batch { gaps: self.suite.gaps.clone(), ..cases.into() }))]);
        let marked = judged.and_then(|judgement| self.mark(judgement, builds));
        // Whatever this program has done to the scratch folder, the next one needs it.
        machine.scratch.reclaim();
        let marked = marked?;
        machine.check_cancelled()?;
        Ok(marked)
    }

    fn mark(&self, mut judgement: Judgement, builds: &Builds<'_>) -> Result<Marked> {
        self.problem.show_calls(&mut judgement);
        let (cases, score) = marks::mark(self.problem, &self.suite, self.weights, &judgement);
        let lost = cases.iter().position(CaseMark::costs_points).filter(|_| !score.is_full());
        judgement.score = Some(score);
        if !self.explains {
            return Ok(Marked { judgement, cases, first_loss: None, toolchain: None });
        }
        let shown = judgement.failed_case().filter(|failed| failed.original_input.is_none());
        let lost = lost.filter(|&nth| shown.is_none_or(|failed| failed.name != cases[nth].name));
        let built = builds.plain()?.as_ref();
        let first_loss = match (lost, built) {
            (Some(nth), Ok(executable)) => self.run_again(
                nth,
                &cases[nth],
                &Submission::new(self.problem, builds, executable),
            )?,
            _ => None,
        };
        let toolchain = builds.program.source().and_then(|source| {
            let mut versions = lock(&self.versions);
            let ask = || toolchain::compiler_version(&self.problem.machine, source);
            let version = versions.entry(source.runtime.name()).or_insert_with(ask).clone()?;
            let flags = match built {
                Ok(executable) => executable.built()?.flags.clone(),
                Err(failure) => failure.flags.clone(),
            };
            Some(Toolchain { version, flags })
        });
        Ok(Marked { judgement, cases, first_loss, toolchain })
    }

    /// Only the output of a first failure is kept, and that gives way to a smaller one.
    fn run_again(
        &self,
        case: usize,
        mark: &CaseMark,
        submission: &Submission<'_>,
    ) -> Result<Option<FirstLoss>> {
        let (Ok(Admitted { test, terms }), Some(result)) =
            (self.suite.cases[case].as_case().admit()?, &mark.result)
        else {
            return Ok(None);
        };
        let trial = (result.verdict != Verdict::TimeLimitExceeded)
            .then(|| submission.run(test.clone(), &terms, Turn::SHARED).ok())
            .flatten()
            .filter(|trial| (trial.verdict(), trial.points) == (result.verdict, result.points));
        Ok(Some(FirstLoss { case, test, trial }))
    }

    /// Calls `work` for each submission, `jobs` at a time, with its place and its share of the
    /// jobs. The results are in order, and the first error ends it all.
    pub fn judge_each<S: Sync, T: Send, E: Send>(
        &self,
        submissions: &[S],
        jobs: usize,
        work: impl Fn(usize, &S, usize) -> std::result::Result<T, E> + Sync,
    ) -> std::result::Result<Vec<T>, E> {
        let share = (jobs / submissions.len().max(1)).max(1);
        let numbered: Vec<_> = submissions.iter().enumerate().collect();
        try_map(jobs, &numbered, |&(nth, submission)| work(nth, submission, share))
    }
}
