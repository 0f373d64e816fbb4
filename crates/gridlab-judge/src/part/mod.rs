//! One of a problem's own programs, which is built when it is first needed.

mod python2;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::error::{Error, Obstacle, PartError, PartFault, Result, Role};
use crate::lazy::Lazy;
use crate::machine::cache::Key;
use crate::machine::process::{Exit, Limit, Limits, MIB};
use crate::machine::{Concurrency, Machine};
use crate::toolchain::{self, Executable, Mode, Outcome, Profile, Request, Runtime, Source};

/// The most that a generator or the reference may print.
pub(crate) const MAX_OUTPUT_BYTES: u64 = 128 * MIB;
/// The most that a validator or a checker may, and any program on an input that the judge made up.
const MAX_BRIEF_OUTPUT_BYTES: u64 = 32 * MIB;
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(20);
const MEMORY_MIB: u64 = 2048;
/// How much of an input, and of a program's words, an error keeps.
const KEPT_BYTES: usize = 1000;

pub(crate) struct Part {
    pub role: Role,
    /// What messages call it.
    pub path: PathBuf,
    /// `None` if its language is not in the table.
    pub source: Option<Source>,
    /// Whether it is an error, and no mere note, if it does not compile.
    is_required: bool,
    built: Lazy<std::result::Result<Executable, Obstacle>>,
    sanitized: Lazy<Option<Executable>>,
}

/// How long to wait for a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wait {
    /// The input is the problem's or the user's, so a failure ends the run.
    Long,
    /// The judge made the input up. A failure only discards it, and may be an endless loop.
    Brief,
    /// The program gets the limits that it would as a submission.
    AsSubmission,
}

/// One run of a part.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [OsString],
    pub wait: Wait,
    /// The problem's limits.
    pub limits: Limits,
    /// A file that it writes, to take for its output.
    pub output_file: Option<&'a str>,
    pub concurrency: Concurrency,
}

impl<'a> Call<'a> {
    pub fn new(input: &'a [u8], arguments: &'a [OsString], wait: Wait, limits: Limits) -> Self {
        Self { input, arguments, wait, limits, output_file: None, concurrency: Concurrency::Shared }
    }
}

impl Part {
    pub fn new(role: Role, path: PathBuf, source: Option<Source>) -> Self {
        let is_required = !matches!(role, Role::Reference | Role::Generator);
        Self { role, path, source, is_required, built: Lazy::default(), sanitized: Lazy::default() }
    }

    /// For one that the caller named.
    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    /// The name of its file, or of its folder if it has several files.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Its name without an extension.
    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name() == name || self.stem() == name
    }

    /// Whether it has been built, or found unusable.
    pub fn was_tried(&self) -> bool {
        self.built.get().is_some()
    }

    /// What kept it from being built, if that was tried.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        self.built.get()?.as_ref().err()
    }

    /// Builds it.
    pub fn is_usable(&self, machine: &Machine) -> Result<bool> {
        Ok(self.built.get_or_make(|| self.build(machine))?.is_ok())
    }

    /// Builds it, for a caller that cannot do without.
    pub fn require(&self, machine: &Machine) -> Result<&Executable> {
        let built = self.built.get_or_make(|| self.build(machine))?.as_ref();
        built.map_err(|obstacle| self.error(PartFault::Unusable(obstacle.clone()), &[], ""))
    }

    fn build(&self, machine: &Machine) -> Result<std::result::Result<Executable, Obstacle>> {
        let Some(source) = &self.source else { return Ok(Err(Obstacle::UnknownRuntime)) };
        // Nothing can be judged without a checker, so one is left out only on firm evidence.
        let is_needed = matches!(self.role, Role::Checker | Role::Interactor | Role::Scorer);
        if python2::uses_its_names(source) || !is_needed && python2::is_declared(source) {
            return Ok(Err(Obstacle::Python2));
        }
        let profile =
            if self.role == Role::Reference { Profile::Optimized } else { Profile::Quick };
        let _core = machine.take_core_to_build()?;
        let mut built = toolchain::build_part(machine, source, profile);
        // What asks for PyPy runs under CPython too.
        if let (Err(Error::Tool(_)), Some(runtime)) = (&built, Runtime::of_file(&self.path))
            && runtime.name() != source.runtime.name()
        {
            built = toolchain::build(machine, &Source { runtime, ..source.clone() }, profile);
        }
        match built {
            Ok(Ok(executable)) => Ok(Ok(executable)),
            Ok(Err(failure)) if python2::explains(source, &failure.log) => {
                Ok(Err(Obstacle::Python2))
            }
            Ok(Err(failure)) => match missing_header(&failure.log) {
                Some(header) => Ok(Err(Obstacle::Header(header.into()))),
                None if self.is_required => {
                    Err(self.error(PartFault::Build, &[], first_error(&failure.log)))
                }
                None => {
                    let mut lines = failure.log.lines();
                    let error = lines.clone().find(|line| line.to_lowercase().contains("error"));
                    Ok(Err(Obstacle::Build(last_words(error.or(lines.next()).unwrap_or_default()))))
                }
            },
            Err(Error::Tool(tool)) => Ok(Err(Obstacle::Tool(tool))),
            Err(other) => Err(other),
        }
    }

    /// Any exit code but those for which `is_expected` holds is the part's failure.
    pub fn run(
        &self,
        machine: &Machine,
        call: Call<'_>,
        is_expected: impl Fn(Exit) -> bool,
    ) -> Result<Outcome> {
        let (executable, request) = self.request(machine, call)?;
        let mut outcome = executable.run(machine, Request { mode: Mode::Shortcut, ..request })?;
        if outcome.took_shortcut && !is_expected(outcome.run.exit) {
            outcome = executable.run(machine, request)?;
        }
        let exit = outcome.run.exit;
        // A program whose writes fail may even end well, with half of its output.
        if !matches!(exit, Exit::Killed(Limit::Output | Limit::Files)) {
            machine.check_room(&outcome.run, MIB)?;
        }
        if is_expected(exit) {
            return Ok(outcome);
        }
        Err(self.failure(call, exit, &outcome.run.log))
    }

    /// `None` where it cannot be built with the sanitizers.
    pub fn run_sanitized(&self, machine: &Machine, call: Call<'_>) -> Result<Option<Outcome>> {
        let build = |source| toolchain::build_sanitized(None, machine, source);
        let sanitized = self.sanitized.get_or_make(|| self.source.as_ref().map_or(Ok(None), build));
        let request = Request::new(call.input, self.limits(&call), MAX_OUTPUT_BYTES);
        sanitized?.as_ref().map(|executable| executable.run(machine, request)).transpose()
    }

    /// Builds it, for a caller that runs it in some other way.
    pub fn request<'a>(
        &self,
        machine: &Machine,
        call: Call<'a>,
    ) -> Result<(&Executable, Request<'a>)> {
        let max_output_bytes = match (self.role, call.wait) {
            (Role::Reference | Role::Generator, Wait::Long) => MAX_OUTPUT_BYTES,
            _ => MAX_BRIEF_OUTPUT_BYTES,
        };
        let request = Request::new(call.input, self.limits(&call), max_output_bytes);
        let Call { arguments, output_file, concurrency, .. } = call;
        Ok((self.require(machine)?, Request { arguments, output_file, concurrency, ..request }))
    }

    /// For a run that ended badly.
    pub fn failure(&self, call: Call<'_>, exit: Exit, words: &str) -> Error {
        let fault =
            PartFault::Run { exit, time_limit: self.limits(&call).cpu, is_remembered: false };
        self.error(fault, call.input, words)
    }

    pub fn limits(&self, call: &Call<'_>) -> Limits {
        let built = self.built.get().and_then(|built| built.as_ref().ok()?.runtime);
        let allowed = built.unwrap_or(&Runtime::DEFAULT).allowance(call.limits);
        let long = match self.role {
            Role::Reference => TIME_LIMIT.max(allowed.cpu * 2),
            _ => TIME_LIMIT,
        };
        // A second, and one more for each 100 kB.
        let brief = Duration::from_millis(1000 + call.input.len() as u64 / 100);
        let memory_mib = MEMORY_MIB.max(allowed.memory_mib());
        match call.wait {
            Wait::Long => Limits { wall: long, ..Limits::new(long, memory_mib) },
            Wait::Brief => Limits::new(brief.min(long), memory_mib),
            Wait::AsSubmission => Limits::new(allowed.cpu, allowed.memory_mib()),
        }
    }

    pub fn error(&self, fault: PartFault, input: &[u8], words: &str) -> Error {
        Error::Part(Box::new(PartError {
            role: self.role,
            path: self.path.clone(),
            fault,
            case: None,
            seed: None,
            input: input[..input.len().min(KEPT_BYTES)].into(),
            words: last_words(words),
        }))
    }

    /// Builds it, and adds all that decides what it prints.
    pub fn add_to(&self, machine: &Machine, key: Key) -> Result<Key> {
        let build = self.require(machine)?.build_key();
        let case_files = self.source.as_ref().map(|source| &source.case_files);
        Ok(key.with(format!("{:?}", (self.role, self.name(), case_files))).with(build))
    }
}

/// For `map_err`: names the case that an error is about, unless one is named already.
pub(crate) fn in_case(name: &str) -> impl FnOnce(Error) -> Error {
    move |mut error| {
        match &mut error {
            Error::Part(part)
                if !matches!(part.fault, PartFault::Build | PartFault::Unusable(_)) =>
            {
                part.case.get_or_insert_with(|| name.into());
            }
            Error::InvalidInput(case, _) if case.is_empty() => *case = name.into(),
            _ => {}
        }
        error
    }
}

pub(crate) fn last_words(log: &str) -> String {
    let log = log.trim();
    let start = (log.len().saturating_sub(KEPT_BYTES)..).find(|&at| log.is_char_boundary(at));
    log[start.unwrap_or_default()..].into()
}

/// A compiler names the fault first, so this is the part of its log to keep.
fn first_error(log: &str) -> &str {
    let before = &log[..log.find("error").unwrap_or_default()];
    let start = if log.len() > KEPT_BYTES { before.rfind('\n').unwrap_or_default() } else { 0 };
    let rest = &log[start..];
    let end = (0..=rest.len().min(KEPT_BYTES)).rfind(|&at| rest.is_char_boundary(at));
    &rest[..end.unwrap_or_default()]
}

/// Reads the words of GCC and of Clang.
fn missing_header(log: &str) -> Option<&str> {
    let complaint = log.split_once("fatal error: ")?.1.lines().next()?;
    let endings = [": No such file or directory", " file not found"];
    let name = endings.iter().find_map(|ending| complaint.strip_suffix(ending))?;
    Some(name.trim_matches('\''))
}

#[test]
fn a_missing_header_is_told_from_other_errors() {
    for (log, header) in [
        ("v.cpp:1:10: fatal error: testlib.h: No such file or directory\n", Some("testlib.h")),
        ("v.cpp:1:10: fatal error: 'testlib.h' file not found\n", Some("testlib.h")),
        ("testlib.h:7:1: error: expected `;`\n", None),
        ("fatal error: too many errors emitted, stopping now\n", None),
    ] {
        assert_eq!(missing_header(log), header);
    }
}
