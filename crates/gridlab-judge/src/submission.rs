//! One program on one problem: its builds, which are made on demand, and its limits.

use std::sync::Mutex;
use std::time::Duration;

use gridlab_core::Verdict;

use crate::error::Result;
use crate::grader::compare::Mismatch;
use crate::grader::solution::{Solution, Turn};
use crate::grader::trial::{Test, Trial};
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::process::Limits;
use crate::parallel::lock;
use crate::problem::{Problem, Purpose, SpecOrigin, Terms};
use crate::toolchain::program::{Form, Program};
use crate::toolchain::{self, BuildFailure, Executable, Profile, Sandbox};

pub(crate) struct Builds<'a> {
    machine: &'a Machine,
    pub program: Program,
    sandbox: Option<&'a Sandbox>,
    plain: Lazy<std::result::Result<Executable, BuildFailure>>,
    sanitized: Lazy<Option<Executable>>,
    probed: Lazy<Option<Executable>>,
}

impl<'a> Builds<'a> {
    pub fn new(machine: &'a Machine, program: Program, sandbox: Option<&'a Sandbox>) -> Self {
        let (plain, sanitized, probed) = Default::default();
        Self { machine, program, sandbox, plain, sanitized, probed }
    }

    pub fn has_plain(&self) -> bool {
        self.plain.get().is_some()
    }

    /// The one that is judged.
    pub fn plain(&self) -> Result<&std::result::Result<Executable, BuildFailure>> {
        let profile = if self.program.sanitize { Profile::Sanitized } else { Profile::Optimized };
        self.plain.get_or_make(|| match &self.program.form {
            Form::Source(source) => {
                toolchain::build_in(self.sandbox, self.machine, source, profile)
            }
            Form::Command(argv, runtime) => Ok(Ok(Executable::command(argv.clone(), *runtime))),
        })
    }

    /// `None` if there can be none, or if the plain one is that already. It is built on `machine`, so
    /// that it can be called off alone.
    pub fn sanitized(&self, machine: &Machine) -> Result<Option<&Executable>> {
        let source = self.program.source().filter(|_| !self.program.sanitize);
        let build = |source| toolchain::build_sanitized(self.sandbox, machine, source);
        Ok(self.sanitized.get_or_make(|| source.map_or(Ok(None), build))?.as_ref())
    }

    /// One that is as fast as the plain one, and has a probe.
    pub fn probed(&self) -> Result<Option<&Executable>> {
        let Some(source) = self.program.source().filter(|it| it.runtime.probing.is_some()) else {
            return Ok(None);
        };
        if !source.runtime.is_compiled {
            return Ok(self.plain()?.as_ref().ok());
        }
        let build = || toolchain::build_in(self.sandbox, self.machine, source, Profile::Probed);
        Ok(self.probed.get_or_make(|| build().map(|built| built.ok()))?.as_ref())
    }
}

/// A program that has built.
pub(crate) struct Submission<'a> {
    pub problem: &'a Problem,
    pub builds: &'a Builds<'a>,
    executable: &'a Executable,
    limits: Mutex<Limits>,
}

impl<'a> Submission<'a> {
    pub fn new(problem: &'a Problem, builds: &'a Builds<'a>, executable: &'a Executable) -> Self {
        let limits = builds.program.limits(problem.limits()).into();
        Self { problem, builds, executable, limits }
    }

    /// With the limits that it has now.
    pub fn solution(&self) -> Solution<'a> {
        let limits = *lock(&self.limits);
        Solution { machine: &self.problem.machine, executable: self.executable, limits }
    }

    /// After a TLE on `test`. Gives whether the problem turns out to allow more time. A limit that
    /// the caller gave is not the problem's to raise.
    pub fn raise_limit(&self, test: &Test, terms: &Terms) -> Result<bool> {
        let may_raise = self.builds.program.time_limit.is_none();
        let allowed =
            if may_raise { self.problem.time_allowed_on(test, &terms.grader)? } else { None };
        let mut limits = lock(&self.limits);
        let Some(time) = allowed.filter(|&time| time > limits.cpu) else { return Ok(false) };
        *limits = Limits::new(time, limits.memory_mib());
        Ok(true)
    }

    /// After a TLE on a limit case that no person chose. A time limit is at least twice what a right
    /// program takes, so where the reference takes more, this machine or this input is harder than the
    /// judge's. Gives the program's time, if it passes with the limit stretched to that.
    pub fn time_with_slow_reference(&self, test: &Test, terms: &Terms) -> Result<Option<Duration>> {
        let is_learnt = terms.purpose == Purpose::Limit(SpecOrigin::Validator);
        if !is_learnt || self.builds.program.time_limit.is_some() {
            return Ok(None);
        }
        let share = self.problem.reference_share(&test.input)?;
        // An input that is made against the reference's own algorithm says nothing of the machine.
        let Some(share) = share.filter(|share| (0.5..=1.0).contains(share)) else {
            return Ok(None);
        };
        let mut solution = self.solution();
        let Limits { cpu, .. } = solution.limits;
        solution.limits = Limits::new(cpu.mul_f64(2.0 * share), solution.limits.memory_mib());
        let trial = self.problem.grade(&solution, test.clone(), terms, Turn::ALONE)?;
        Ok((trial.verdict() == Verdict::Accepted).then_some(trial.usage.cpu))
    }

    /// A failure is always that of a process that was started as a judge would.
    pub fn run(&self, test: Test, terms: &Terms, turn: Turn<'_>) -> Result<Trial> {
        match self.run_unconfirmed(test, terms, turn)? {
            trial if trial.took_shortcut && trial.verdict() != Verdict::Accepted => {
                self.run_unconfirmed(trial.test, terms, turn.as_usual())
            }
            trial => Ok(trial),
        }
    }

    pub fn run_unconfirmed(&self, test: Test, terms: &Terms, turn: Turn<'_>) -> Result<Trial> {
        let mut trial = self.problem.grade(&self.solution(), test, terms, turn)?;
        if matches!(trial.mismatch, Some(Mismatch::Spacing(_))) && self.problem.is_spacing_free()? {
            trial.mismatch = None;
        }
        Ok(trial)
    }
}
