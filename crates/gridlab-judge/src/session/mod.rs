//! Cases in, a judgement out as data, and progress as events.

mod failure;
mod judgement;
mod plan;
mod rounds;
#[cfg(test)]
mod tests;

use std::time::Instant;

pub use judgement::{CaseResult, Event, FailedCase, Failure, Judgement};
pub use plan::{Cases, OwnInput, Plan, Stress};
use rounds::{Next, Rounds};

use crate::error::Result;
use crate::hints;
use crate::machine::Machine;
use crate::program::{Form, Program};
use crate::task::Task;
use crate::toolchain::{self, Executable, Profile};
use crate::trial::Examiner;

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
    let limits = program.limits(task.limits());
    let build = || match &program.form {
        Form::Source(source) => {
            let profile = if program.sanitize { Profile::Sanitized } else { Profile::Optimized };
            toolchain::build(machine, source, profile)
        }
        Form::Command(argv, runtime) => Ok(Ok(Executable::command(argv.clone(), *runtime))),
    };
    // A problem may have programs of its own to build.
    let (cases, built) = std::thread::scope(|scope| {
        let built = scope.spawn(build);
        (plan.cases.select(machine, task), built.join().expect("the build panicked"))
    });
    let cases = cases?;
    let mut judgement = Judgement {
        limits,
        total: cases.len(),
        cases: Vec::new(),
        failure: None,
        hints: Vec::new(),
    };
    let executable = match built? {
        Ok(executable) => executable,
        Err(failure) => {
            judgement.hints =
                program.source().map(|s| hints::for_build(s, &failure)).unwrap_or_default();
            judgement.failure = Some(Failure::Build(failure));
            return Ok(judgement);
        }
    };

    let examiner = Examiner { machine, task, executable: &executable, limits };
    // A command shares the user's folder, so two runs of it could meet there.
    let is_solitary = program.source().is_none() && machine.options.jobs.is_none();
    let jobs = if is_solitary { 1 } else { machine.jobs(limits) };
    let mut rounds = Rounds::new(examiner, jobs, plan.run_all);
    rounds.run(&|nth| {
        let Some(case) = cases.get(nth) else { return Ok(Next::End) };
        on_event(Event::Case { done: nth, total: cases.len(), name: &case.name });
        Ok(Next::Case {
            name: case.name.clone(),
            purpose: case.purpose.clone(),
            seed: None,
            test: case.test()?,
        })
    })?;
    if let Some(stress) = plan.stress {
        let start = Instant::now();
        // Each case depends on its own seed alone, so a run from a failure's seed meets that first.
        rounds.run(&|nth| {
            if start.elapsed() >= stress.duration {
                return Ok(Next::End);
            }
            on_event(Event::Stress { done: nth });
            let seed = stress.seed.wrapping_add(nth as u64);
            Ok(task.random(seed)?.map_or(Next::Skip, |(purpose, test)| Next::Case {
                name: format!("stress-{seed}"),
                purpose,
                seed: Some(seed),
                test,
            }))
        })?;
    }

    judgement.cases = rounds.results;
    if let Some(mut failed) = rounds.first_failure {
        judgement.hints = failure::investigate(&examiner, program, plan, &mut failed, on_event)?;
        judgement.failure = Some(Failure::Case(Box::new(failed)));
    }
    Ok(judgement)
}
