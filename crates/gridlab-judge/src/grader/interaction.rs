//! Grades by letting the program talk to a problem's interactor.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::checker::Checkers;
use super::compare::Mismatch;
use super::conversation::{Relay, Transcript};
use super::protocol::{Hearing, PointScale, Protocol};
use super::solution::{Solution, Turn};
use super::trial::{Test, Trial};
use super::{Assessment, Grade};
use crate::error::{Error, Result};
use crate::machine::process::{Exit, Limit, Limits, Streams};
use crate::machine::{Concurrency, Machine};
use crate::part::{self, Call, Part, Wait};
use crate::toolchain::{Diagnosis, Outcome, Request};

/// How many times its wall limit a conversation of many short turns may take.
const RELAY_SLOWDOWN: u32 = 10;

pub(crate) struct Interaction {
    pub interactor: Arc<Part>,
    /// They judge what the interactor has written down. There may be none.
    pub checkers: Checkers,
    /// Whether a right program is run against the interactor too, which shows up a broken one.
    pub has_reference: bool,
}

impl Grade for Interaction {
    fn check(&self, machine: &Machine, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        self.checkers.check(machine, test, output)
    }

    fn grade(&self, solution: &Solution<'_>, test: Test, turn: Turn<'_>) -> Result<Trial> {
        let (mut trial, written) = self.converse(solution, test, turn)?;
        if trial.exit == Exit::Code(0) && trial.mismatch.is_none() {
            let checked = self.checkers.assess(solution.machine, &trial.test, &written)?;
            trial.mismatch = checked.mismatch;
            if checked.points.is_some() {
                (trial.points, trial.comment) = (checked.points, checked.comment);
            }
        }
        Ok(trial)
    }
}

/// Both sides of one conversation.
struct Talk {
    program: Outcome,
    interactor: Outcome,
    transcript: Transcript,
}

impl Talk {
    /// The program is not to blame for waiting on a slow interactor, or on a machine that is slow
    /// to pass on each line. Its CPU limit still holds.
    fn fairer_wall(&self, wall: Duration) -> Option<Duration> {
        if self.program.run.exit != Exit::Killed(Limit::Wall) {
            None
        } else if self.transcript.conversation.was_brisk(wall) {
            Some(wall.saturating_mul(RELAY_SLOWDOWN).saturating_add(part::TIME_LIMIT))
        } else {
            (self.interactor.run.usage.cpu > wall / 4).then(|| wall + part::TIME_LIMIT)
        }
    }
}

impl Interaction {
    /// The trial as far as the interactor decides it, and what that has left for the checkers.
    pub fn converse(
        &self,
        solution: &Solution<'_>,
        test: Test,
        turn: Turn<'_>,
    ) -> Result<(Trial, Vec<u8>)> {
        let Checkers { protocol, limits, output_bytes, .. } = &self.checkers;
        let hear = |solution: &Solution<'_>| -> Result<_> {
            let hearing = Hearing::new(solution.machine, &self.interactor, protocol, &test, &[])?;
            let call = Call::new(&test.input, &hearing.arguments, Wait::Long, *limits);
            Ok((self.talk(solution, call, turn)?, hearing))
        };
        let (mut talk, mut hearing) = hear(solution)?;
        if let Some(wall) = talk.fairer_wall(solution.limits.wall) {
            let limits = Limits { wall, ..solution.limits };
            (talk, hearing) = hear(&Solution { limits, ..*solution })?;
        }

        let Talk { mut program, interactor, transcript } = talk;

        let has_failed_first = program.run.exit != Exit::Code(0)
            && transcript.has_program_ended_first != Some(false)
            && !matches!(interactor.run.exit, Exit::Killed(_));
        // An uncaught exception gives the exit code of a rejection.
        let has_thrown =
            interactor.run.exit == Exit::Code(1) && interactor.diagnosis.cause.is_some();
        let mut ruling =
            match hearing.ruling(&interactor).filter(|_| self.has_reference || !has_thrown) {
                _ if has_failed_first => Assessment::default(),
                Some(ruling) => ruling,
                None => {
                    let call = Call::new(&test.input, &[], Wait::Long, *limits);
                    return Err(self.interactor.failure(
                        call,
                        interactor.run.exit,
                        &hearing.words(&interactor),
                    ));
                }
            };
        // However the program ended once it was left alone, the rejection came first.
        if ruling.mismatch.is_some() {
            (program.run.exit, program.diagnosis) = (Exit::Code(0), Diagnosis::default());
            program.run.usage.cpu = program.run.usage.cpu.min(solution.limits.cpu);
        }
        if matches!(protocol, Protocol::Testlib(PointScale::Unknown)) {
            ruling.points = ruling.points.map(|points| points.against(None));
        }
        let program =
            Outcome { output: transcript.output, concurrency: turn.concurrency, ..program };
        let trial = solution.trial(test, program, *output_bytes, |_, _| Ok(ruling))?;
        Ok((Trial { conversation: Some(transcript.conversation), ..trial }, hearing.output()))
    }

    fn talk(&self, solution: &Solution<'_>, call: Call<'_>, turn: Turn<'_>) -> Result<Talk> {
        let machine = solution.machine;
        let (interactor, mut request) =
            self.interactor.request(machine, Call { input: &[], ..call })?;
        let _turn = machine.take_turn(turn.concurrency)?;
        let pair = || Streams::pair().map_err(|cause| machine.scratch.error(cause));
        let ((own_streams, to_program), (its_streams, to_interactor)) = (pair()?, pair()?);
        let relay = Relay::start(to_program, to_interactor);

        // The interactor may wait for as long as the program runs.
        request.limits.wall = Duration::MAX;
        let (its_limits, program_ended) = (request.limits, OnceLock::<Instant>::new());
        let run_interactor = || {
            let is_wanted = || program_ended.get().is_none_or(|at| at.elapsed() < part::TIME_LIMIT);
            let request = Request::new(&[], its_limits, 0);
            let request = Request {
                arguments: call.arguments,
                concurrency: Concurrency::InTurn,
                is_wanted: &is_wanted,
                ..request
            };
            interactor.run_on(Some(its_streams), machine, request)
        };
        let (program, interactor) = std::thread::scope(|scope| {
            let interactor = scope.spawn(run_interactor);
            let request = Request::new(&[], solution.limits, 0);
            let request =
                Request { concurrency: Concurrency::InTurn, is_wanted: turn.is_wanted, ..request };
            let program = solution.executable.run_on(Some(own_streams), machine, request);
            program_ended.get_or_init(Instant::now);
            (program, interactor.join().expect("running a program does not panic"))
        });
        let (transcript, program) = (relay.finish(), program?);
        machine.check_cancelled()?;
        match interactor {
            Err(Error::Cancelled) => {
                Err(self.interactor.failure(call, Exit::Killed(Limit::Wall), ""))
            }
            interactor => Ok(Talk { program, interactor: interactor?, transcript }),
        }
    }
}
