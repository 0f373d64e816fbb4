//! Judges many programs on one problem.

use std::path::PathBuf;
use std::time::Duration;

use super::Session;
use super::suite::{Fresh, Suite, SuiteCase};
use crate::error::Result;
use crate::judgement::{Judgement, marks};
use crate::parallel::try_map;
use crate::plan::{LimitCases, Plan};
use crate::problem::{Problem, Score};
use crate::sources::{Batch, Secrets, once};
use crate::submission::Builds;
use crate::toolchain::Sandbox;
use crate::toolchain::program::Program;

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
}

impl<'a> Class<'a> {
    /// Makes every case and its answer.
    pub fn prepare(problem: &'a Problem, plan: ClassPlan) -> Result<Self> {
        let suite = Suite::make(problem, plan.limit_cases, plan.fresh)?;
        let sandbox = Sandbox::new(&problem.machine, &plan.private);
        let plan = Plan {
            run_all: true,
            max_timeouts: Some(MAX_TIMEOUTS),
            shrink_time: plan.shrink_time,
            sanitizes: false,
            ..Plan::default()
        };
        Ok(Self { problem, secrets: suite.secrets(), suite, plan, sandbox })
    }

    /// The cases that every program gets.
    pub fn suite(&self) -> &Suite {
        &self.suite
    }

    /// Runs `program` on every case, `jobs` at a time, until it has run out of time three times.
    /// The score is by the problem's groups, or else by the cases passed, and a smaller failing input is
    /// never another secret case. Any number of threads may call this at once.
    pub fn judge(&self, program: &Program, jobs: usize) -> Result<Judgement> {
        let Self { problem, ref plan, .. } = *self;
        let machine = &problem.machine;
        let builds = &Builds::new(machine, problem.adapt(program), Some(&self.sandbox));
        let (on_update, secrets, is_over) = (&|_| (), Some(&self.secrets), Default::default());
        let session = Session { problem, builds, plan, jobs, on_update, secrets, is_over };
        let cases: Vec<_> = self.suite.cases.iter().map(SuiteCase::as_case).collect();
        let judged =
            session.run(vec![once(|| Ok(Batch { gaps: self.suite.gaps.clone(), ..cases.into() }))]);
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
