//! Judges many programs on one problem.

use std::path::PathBuf;
use std::time::Duration;

use super::judgement::{Judgement, marks};
use super::plan::Plan;
use super::single::{LimitTiming, Session};
use super::suite::{Fresh, Suite};
use crate::error::{Error, Result};
use crate::grader::comparison::Comparison;
use crate::machine::Machine;
use crate::machine::process::Confinement;
use crate::parallel::try_map;
use crate::problem::{Case, Gap, LimitCases, Score, Task};
use crate::toolchain::Sandbox;
use crate::toolchain::program::Program;

/// A program is not made to run out of time more often than this.
const MAX_TIMEOUTS: usize = 3;

/// How to judge a [`Class`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ClassPlan {
    /// Cases to add to the suite.
    pub fresh: Fresh,
    /// Whether cases at the limits are added too.
    pub limit_cases: LimitCases,
    /// Whether each first failure is shrunk.
    pub shrink: bool,
    /// For at most how long. The default is that of a [`Plan`].
    pub shrink_time: Option<Duration>,
    /// As in a [`Plan`].
    pub comparison: Option<Comparison>,
    /// Files and folders that a program must not read even if they lie in the system's folders or
    /// a toolchain's, such as the problem and the submissions.
    pub private: Vec<PathBuf>,
}

/// One problem, ready for other people's programs.
///
/// Cases and answers are made once. Sources and their compilers are confined as far as
/// [`Confinement::available`] says.
pub struct Class<'a> {
    machine: &'a Machine,
    task: &'a dyn Task,
    suite: Suite,
    plan: Plan,
    sandbox: Option<Sandbox>,
}

impl<'a> Class<'a> {
    /// Makes every case and its answer.
    pub fn prepare(machine: &'a Machine, task: &'a dyn Task, plan: ClassPlan) -> Result<Self> {
        let suite = Suite::make(machine, task, plan.limit_cases, plan.fresh)?;
        if suite.cases.is_empty() {
            return Err(Error::NoAnswers);
        }
        let sandbox = Confinement::available().files.then(|| Sandbox::new(machine, &plan.private));
        let shrink_time = if plan.shrink {
            plan.shrink_time.unwrap_or(Plan::default().shrink_time)
        } else {
            Duration::ZERO
        };
        let plan = Plan {
            run_all: true,
            max_timeouts: Some(MAX_TIMEOUTS),
            shrink_time,
            comparison: plan.comparison,
            ..Plan::default()
        };
        Ok(Self { machine, task, suite, plan, sandbox })
    }

    /// The suite, its limit cases, and then the fresh cases.
    pub fn cases(&self) -> &[Case<'static>] {
        &self.suite.cases
    }

    /// What the cases leave untested.
    pub fn gaps(&self) -> Vec<Gap> {
        let mut gaps = [self.suite.gaps.clone(), self.task.gaps()].concat();
        // Each judgement that it bears on has this.
        gaps.retain(|gap| *gap != Gap::AssumedTimeLimit);
        gaps
    }

    /// Runs `program` on every case, `jobs` at a time, until it has run out of time three times.
    /// The score is by the problem's groups, or else by the cases passed, and a smaller failing input is
    /// never another secret case. Any number of threads may call this at once.
    pub fn judge(&self, program: &Program, jobs: usize) -> Result<Judgement> {
        let Self { machine, task, ref plan, .. } = *self;
        let session = Session {
            machine,
            task,
            program,
            plan,
            jobs,
            on_update: &|_| (),
            secrets: Some(&self.suite.secrets),
        };
        let judged = session.build(self.sandbox.as_ref()).and_then(|built| {
            session.run(&self.suite.cases, LimitTiming::Already(&self.suite.gaps), built)
        });
        // Whatever this program has done to the scratch folder, the next one needs it.
        machine.scratch.reclaim();
        let mut judgement = judged?;
        machine.check_cancelled()?;
        let by_cases = || Score::by_cases(&marks(&judgement.cases), judgement.total);
        judgement.score = judgement.score.clone().or_else(|| Some(by_cases()));
        Ok(judgement)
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

impl std::fmt::Debug for Class<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Class").field("task", &self.task.name()).finish_non_exhaustive()
    }
}
