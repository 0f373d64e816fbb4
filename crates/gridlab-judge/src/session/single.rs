//! Judges one program.

use std::time::Instant;

use super::failure;
use super::judgement::{Event, Failure, Judgement};
use super::plan::Plan;
use super::rounds::{Next, Rounds};
use crate::error::Result;
use crate::grader::trial::Examiner;
use crate::hints;
use crate::machine::Machine;
use crate::problem::{Case, Task};
use crate::toolchain::program::{Form, Program};
use crate::toolchain::{self, BuildFailure, Executable, Profile, Sandbox};

/// Builds `program`, runs it on the cases of `plan`, and shrinks the first one that it fails.
///
/// The judgement is the same with any number of jobs. `on_event` is called from several threads.
pub fn judge(
    machine: &Machine,
    task: &dyn Task,
    program: &Program,
    plan: &Plan,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Judgement> {
    on_event(Event::Building);
    // A command shares the user's folder, so two runs of it could meet there.
    let is_solitary = program.source().is_none() && machine.options.jobs.is_none();
    let jobs = if is_solitary { 1 } else { machine.jobs(program.limits(task.limits())) };
    let session = Session { machine, task, program, plan, jobs, on_event };
    // A problem may have programs of its own to build.
    let (cases, built) = std::thread::scope(|scope| {
        let built = scope.spawn(|| session.build(None));
        (plan.cases.select(machine, task), built.join().expect("the build panicked"))
    });
    session.run(&cases?, built?)
}

pub(super) struct Session<'a> {
    pub machine: &'a Machine,
    pub task: &'a dyn Task,
    pub program: &'a Program,
    pub plan: &'a Plan,
    pub jobs: usize,
    pub on_event: &'a (dyn Fn(Event<'_>) + Sync),
}

type Built = std::result::Result<Executable, BuildFailure>;

impl Session<'_> {
    pub fn build(&self, sandbox: Option<&Sandbox>) -> Result<Built> {
        let profile = if self.program.sanitize { Profile::Sanitized } else { Profile::Optimized };
        match &self.program.form {
            Form::Source(source) => toolchain::build_in(sandbox, self.machine, source, profile),
            Form::Command(argv, runtime) => Ok(Ok(Executable::command(argv.clone(), *runtime))),
        }
    }

    pub fn run(&self, cases: &[Case<'_>], built: Built) -> Result<Judgement> {
        let Self { machine, task, program, plan, jobs, on_event } = *self;
        let (limits, total) = (program.limits(task.limits()), cases.len());
        let executable = match built {
            Ok(executable) => executable,
            Err(failure) => {
                let hints = program.source().map(|source| hints::for_build(source, &failure));
                let (hints, failure) = (hints.unwrap_or_default(), Some(Failure::Build(failure)));
                return Ok(Judgement { limits, total, cases: Vec::new(), failure, hints });
            }
        };
        let examiner = Examiner { machine, task, executable: &executable, limits };
        let mut rounds = Rounds::new(examiner, jobs, plan);
        rounds.run(&|nth| {
            let Some(case) = cases.get(nth) else { return Ok(Next::End) };
            on_event(Event::Case { done: nth, total, name: &case.name });
            let (name, purpose) = (case.name.clone(), case.purpose.clone());
            Ok(Next::Case { name, purpose, seed: None, test: case.test()? })
        })?;
        self.stress(&mut rounds)?;

        let mut judgement =
            Judgement { limits, total, cases: rounds.results, failure: None, hints: Vec::new() };
        if let Some(mut failed) = rounds.first_failure {
            judgement.hints =
                failure::investigate(&examiner, program, plan, &mut failed, on_event)?;
            judgement.failure = Some(Failure::Case(Box::new(failed)));
        }
        Ok(judgement)
    }

    /// Each case depends on its own seed alone, so a run from a failure's seed meets that first.
    fn stress(&self, rounds: &mut Rounds<'_>) -> Result<()> {
        let Some(stress) = self.plan.stress else { return Ok(()) };
        let start = Instant::now();
        rounds.run(&|nth| {
            if start.elapsed() >= stress.duration {
                return Ok(Next::End);
            }
            (self.on_event)(Event::Stress { done: nth });
            let seed = stress.seed.wrapping_add(nth as u64);
            let name = format!("stress-{seed}");
            let case = |(purpose, test)| Next::Case { name, purpose, seed: Some(seed), test };
            Ok(self.task.random(seed)?.map_or(Next::Skip, case))
        })
    }
}
