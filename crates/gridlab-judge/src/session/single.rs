//! Judges one program.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use gridlab_core::Verdict;

use super::examiner::Examiner;
use super::failure;
use super::judgement::{FailedCase, Failure, Judgement, marks};
use super::plan::{Cases, Plan};
use super::rounds::{Next, Rounds};
use super::stress::{self, SeenInputs};
use super::suite::Secrets;
use super::update::{OnUpdate, Update};
use crate::error::Result;
use crate::grader::comparison::Comparison;
use crate::grader::examinee::Examinee;
use crate::hints;
use crate::machine::Machine;
use crate::problem::{Case, Gap, Score, Scoring, Task};
use crate::toolchain::program::{Form, Program};
use crate::toolchain::{self, BuildFailure, Executable, Profile, Sandbox, Source};

/// Builds `program`, runs it on the cases of `plan`, and shrinks the first one that it fails.
///
/// The judgement is the same with any number of jobs. `on_update` is called from several threads.
/// Cancelling is an error, unless a failure is being shrunk: that ends with what was found.
pub fn judge_live(
    machine: &Machine,
    task: &dyn Task,
    program: &Program,
    plan: &Plan,
    on_update: &(dyn Fn(Update) + Sync),
) -> Result<Judgement> {
    let has_failed = AtomicBool::new(false);
    let on_update = &|update| {
        if !matches!(update, Update::Failed(_)) || !has_failed.swap(true, SeqCst) {
            on_update(update);
        }
    };
    on_update(Update::Building);
    // A command shares the user's folder, so two runs of it could meet there.
    let is_solitary = program.source().is_none() && machine.options.jobs.is_none();
    let jobs = if is_solitary { 1 } else { machine.jobs(program.limits(task.limits())) };
    let session = Session { machine, task, program, plan, jobs, on_update, secrets: None };
    // The problem may have programs of its own to build. They get the cores that this one leaves.
    let core = machine.take_core_to_build();
    let (cases, built) = std::thread::scope(|scope| {
        let cases = scope.spawn(|| plan.select(machine, task));
        let built = session.build(None);
        drop(core);
        if let Ok(Ok(executable)) = &built
            && !cases.is_finished()
        {
            session.try_examples_early(executable);
        }
        (cases.join().expect("listing the cases panicked"), built)
    });
    let is_suite = matches!(plan.cases, Cases::Suite);
    session.run(
        &cases?,
        if is_suite { LimitTiming::Afterwards } else { LimitTiming::Already(&[]) },
        built?,
    )
}

pub(super) struct Session<'a> {
    pub machine: &'a Machine,
    pub task: &'a dyn Task,
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub jobs: usize,
    pub on_update: OnUpdate<'a>,
    pub secrets: Option<&'a Secrets>,
}

/// When the cases at the limits are made.
pub(super) enum LimitTiming<'a> {
    /// Once the others have passed, so that a program that fails early does not wait for them.
    Afterwards,
    /// Any that are wanted are among the cases, with these gaps.
    Already(&'a [Gap]),
}

type Built = std::result::Result<Executable, BuildFailure>;

pub(super) fn build(
    sandbox: Option<&Sandbox>,
    machine: &Machine,
    program: &Program,
    flags: Option<&str>,
) -> Result<Built> {
    let profile = if program.sanitize { Profile::Sanitized } else { Profile::Optimized };
    match &program.form {
        Form::Source(source) => {
            let source = Source { flags: flags.map(String::from), ..source.clone() };
            toolchain::build_in(sandbox, machine, &source, profile)
        }
        Form::Command(argv, runtime) => Ok(Ok(Executable::command(argv.clone(), *runtime))),
    }
}

impl Session<'_> {
    pub fn build(&self, sandbox: Option<&Sandbox>) -> Result<Built> {
        let flags = self.program.runtime().and_then(|runtime| self.task.compiler_flags(runtime));
        build(sandbox, self.machine, self.program, flags)
    }

    fn examiner<'a>(&'a self, executable: &'a Executable) -> Examiner<'a> {
        let limits = self.program.limits(self.task.limits());
        let mut examiner =
            Examiner::new(self.task, Examinee { machine: self.machine, executable, limits });
        (examiner.chosen_grader, examiner.secrets) =
            (self.plan.comparison.map(Comparison::grader), self.secrets);
        examiner.may_raise_limit = self.program.time_limit.is_none();
        examiner
    }

    fn judgement(&self, total: usize) -> Judgement {
        Judgement::new(self.program.limits(self.task.limits()), total)
    }

    /// Nothing that is found here counts. The suite has the same cases, and meets any error again.
    fn try_examples_early(&self, executable: &Executable) {
        let is_wanted = self.plan.tries_examples_early && matches!(self.plan.cases, Cases::Suite);
        let Some(Ok(examples)) = is_wanted.then(|| self.task.examples()) else { return };
        let (examiner, plan) = (self.examiner(executable), Plan::default());
        let mut rounds = Rounds::new(&examiner, 1, &plan, &|_| ());
        let _ = rounds.run(&|nth, _| examples.get(nth).map_or(Ok(Next::End), Next::of));
        // The builds beside it may be what made it slow.
        if let Some(failed) = rounds.first_failure.filter(|f| f.trial.is_counterexample()) {
            self.announce(
                Judgement { cases: rounds.results, ..self.judgement(examples.len()) },
                failed,
            );
        }
    }

    fn announce(&self, so_far: Judgement, failed: FailedCase) {
        let failure = Some(Failure::Case(Box::new(failed)));
        (self.on_update)(Update::Failed(Box::new(Judgement { failure, ..so_far })));
    }

    pub fn run(
        &self,
        cases: &[Case<'_>],
        timing: LimitTiming<'_>,
        built: Built,
    ) -> Result<Judgement> {
        let Self { task, program, plan, jobs, on_update, .. } = *self;
        let mut judgement = self.judgement(cases.len());
        let executable = match built {
            Ok(executable) => executable,
            Err(failure) => {
                let hints = program.source().map(|source| hints::for_build(source, &failure));
                let (hints, failure) = (hints.unwrap_or_default(), Some(Failure::Build(failure)));
                return Ok(Judgement {
                    failure,
                    hints,
                    score: self.score(&judgement)?,
                    ..judgement
                });
            }
        };
        let (examiner, seen) = (self.examiner(&executable), SeenInputs::default());
        let mut rounds = Rounds::new(&examiner, jobs, plan, on_update);
        rounds.score_by(self.scoring());
        judgement.limits_tested = self.run_fixed(cases, 0, &seen, &mut rounds)?;
        rounds.score_by(None);
        match timing {
            LimitTiming::Already(gaps) => judgement.gaps = gaps.into(),
            LimitTiming::Afterwards if rounds.goes_on() => {
                on_update(Update::MakingLimitCases);
                let mut at_limits = task.limit_cases(plan.limit_cases)?;
                at_limits
                    .cases
                    .retain(|case| cases.first().is_none_or(|first| first.name != case.name));
                judgement.limits_tested |=
                    self.run_fixed(&at_limits.cases, cases.len(), &seen, &mut rounds)?;
                judgement.total += at_limits.cases.len();
                judgement.gaps = at_limits.gaps;
            }
            LimitTiming::Afterwards => {}
        }
        if rounds.first_failure.is_none() {
            // A case on which the references disagree has not counted.
            judgement.total = rounds.results.len();
        }
        if let Some(stress) = plan.stress.filter(|_| rounds.goes_on()) {
            judgement.gaps.extend(stress::run(task, stress, &seen, &mut rounds, on_update)?);
        }
        let are_examples =
            matches!(plan.cases, Cases::Examples) || cases.iter().all(|case| case.is_example);
        if are_examples && rounds.results.len() == cases.len() {
            judgement.gaps.insert(0, Gap::SamplesOnly);
        }

        (judgement.cases, judgement.limits) = (rounds.results, examiner.examinee().limits);
        judgement.score = self.score(&judgement)?;
        if let Some(mut failed) = rounds.first_failure {
            self.announce(Judgement { gaps: Vec::new(), ..judgement.clone() }, failed.clone());
            judgement.hints =
                failure::investigate(&examiner, program, plan, self.jobs, &mut failed, on_update)?;
            judgement.failure = Some(Failure::Case(Box::new(failed)));
        }
        judgement.gaps.extend(task.gaps());
        let (has_failed, is_slow) =
            (judgement.failure.is_some(), judgement.verdict() == Verdict::TimeLimitExceeded);
        judgement.gaps.retain(|gap| match gap {
            Gap::AssumedTimeLimit => is_slow && program.time_limit.is_none(),
            _ => !has_failed || gap.outlasts_a_failure(),
        });
        Ok(judgement)
    }

    /// Some of the cases alone have no score.
    fn scoring(&self) -> Option<&Scoring> {
        self.task.scoring().filter(|_| matches!(self.plan.cases, Cases::Suite))
    }

    fn score(&self, Judgement { cases, total, .. }: &Judgement) -> Result<Option<Score>> {
        if let Some(scoring) = self.scoring() {
            return scoring.score(self.machine, self.task.limits(), &marks(cases)).map(Some);
        }
        let has_points =
            self.task.scoring().is_none() && cases.iter().any(|case| case.points.is_some());
        Ok(has_points.then(|| Score::by_cases(&marks(cases), cases.len().max(*total))))
    }

    /// `cases` come after `done` others. Gives whether one at the limits has run.
    fn run_fixed(
        &self,
        cases: &[Case<'_>],
        done: usize,
        seen: &SeenInputs,
        rounds: &mut Rounds<'_>,
    ) -> Result<bool> {
        let (total, before) = (done + cases.len(), rounds.results.len());
        rounds.run(&|nth, so_far| {
            let Some(case) = cases.get(nth) else { return Ok(Next::End) };
            if !so_far.wants(&case.name) {
                return Ok(Next::Skip);
            }
            (self.on_update)(Update::CaseStarted {
                done: done + nth,
                total,
                name: case.name.clone(),
            });
            let next = Next::of(case)?;
            if let (Next::Case(_, test), Some(_)) = (&next, self.plan.stress) {
                seen.claim(&test.input, None);
            }
            Ok(next)
        })?;
        let has_run =
            |case: &Case<'_>| rounds.results[before..].iter().any(|ran| ran.name == case.name);
        Ok(cases.iter().any(|case| case.is_at_limits && has_run(case)))
    }
}
