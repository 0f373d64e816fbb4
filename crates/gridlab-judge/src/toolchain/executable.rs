//! A program that is ready, and one run of it on an input.

use std::ffi::OsString;
use std::fs;

use super::built::Built;
use super::case_files::CaseFiles;
use super::diagnosis::{Diagnosis, Symptom};
use super::environment::{self, Inheritance};
use super::function;
use super::probe::{MAX_REPORT_BYTES, Probe, REPORT_FILE};
use super::run_folder::{RunFolder, RunFolders};
use super::runtime::Profile;
use super::runtime::Runtime;
use super::shortcut::{Shortcut, Starter, brief};
use super::site::OwnFiles;
use super::template::Template;
use super::undefined::Undefined;
use crate::error::Result;
use crate::files::{read_own_file, read_start};
use crate::machine::process::{
    self, Crash, Exit, Invocation, Job, Limit, Limits, MIB, Run, Streams,
};
use crate::machine::{Concurrency, Machine};
use crate::parallel::IsWanted;

pub(crate) struct Executable {
    pub runtime: Option<&'static Runtime>,
    // Before the folders, so that its processes end first.
    starter: Starter,
    launch: Launch,
    folders: RunFolders,
}

enum Launch {
    /// It runs in the caller's folder.
    Command(Vec<OsString>),
    Built(Template, Box<Built>),
}

/// How a built program is started. A command is always started as usual.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    /// As a judge would.
    Usual,
    /// By its language's shortcut, if it is soon over and far inside its limits. The caller confirms
    /// a failure by a usual run.
    Shortcut,
    /// For that shortcut: it waits to be told its case.
    Ahead,
    /// In a build that has a probe, and perhaps under this debugger.
    Probed(Probe, Option<&'static str>),
    /// This command runs in its place, with the same access.
    Tool(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [OsString],
    pub limits: Limits,
    pub stack_bytes: u64,
    pub max_output_bytes: u64,
    /// A file that it writes in its working folder, to take for its output.
    pub output_file: Option<&'a str>,
    pub mode: Mode,
    pub concurrency: Concurrency,
    pub is_wanted: IsWanted<'a>,
}

impl<'a> Request<'a> {
    /// The stack may grow to the memory limit, as far as the machine allows.
    pub fn new(input: &'a [u8], limits: Limits, max_output_bytes: u64) -> Self {
        Self {
            input,
            arguments: &[],
            limits,
            stack_bytes: limits.memory_bytes.min(process::max_stack_bytes()),
            max_output_bytes,
            output_file: None,
            mode: Mode::Usual,
            concurrency: Concurrency::Shared,
            is_wanted: &|| true,
        }
    }
}

/// A run that has its files, and is yet to start.
pub(super) struct Prepared {
    pub job: Job,
    pub files: RunFolder,
    is_call: bool,
}

pub(crate) struct Outcome {
    /// Its log names the user's own file.
    pub run: Run,
    /// Empty where the program went over a limit.
    pub output: Vec<u8>,
    pub diagnosis: Diagnosis,
    /// Whether it really overlapped with another run.
    pub concurrency: Concurrency,
    pub took_shortcut: bool,
    /// What a probe wrote.
    pub report: Vec<u8>,
}

impl Executable {
    pub fn command(argv: Vec<OsString>, runtime: Option<&'static Runtime>) -> Self {
        Self::new(runtime, Launch::Command(argv))
    }

    pub(super) fn of_build(built: Built) -> Result<Self> {
        let runtime = built.source.runtime;
        Ok(Self::new(Some(runtime), Launch::Built(built.command(runtime.run)?, Box::new(built))))
    }

    fn new(runtime: Option<&'static Runtime>, launch: Launch) -> Self {
        Self { runtime, launch, folders: RunFolders::default(), starter: Starter::default() }
    }

    /// `None` for a command.
    pub fn built(&self) -> Option<&Built> {
        if let Launch::Built(_, built) = &self.launch { Some(built) } else { None }
    }

    pub fn run(&self, machine: &Machine, request: Request<'_>) -> Result<Outcome> {
        let Mode::Shortcut = request.mode else { return self.run_on(None, machine, request) };
        if let Some(outcome) = self.starter.run(self, machine, request)? {
            return Ok(outcome);
        }
        let outcome = self.run_on(None, machine, Request { mode: Mode::Usual, ..request })?;
        self.starter.note(&outcome.run, request.limits);
        Ok(outcome)
    }

    /// With `streams`, the request's input and the outcome's output are only those of case files.
    pub fn run_on(
        &self,
        streams: Option<Streams>,
        machine: &Machine,
        request: Request<'_>,
    ) -> Result<Outcome> {
        let prepared = self.prepare(machine, request)?;
        let (run, concurrency) =
            machine.run(&prepared.job, streams, request.concurrency, request.is_wanted)?;
        self.conclude(machine, request, prepared, run, concurrency)
    }

    /// The program that the request starts, unless that is a command or a tool, and its files.
    fn started_by(&self, request: &Request<'_>) -> (Option<&Built>, CaseFiles) {
        let built = self.built().filter(|_| !matches!(request.mode, Mode::Tool(_)));
        (built, built.map_or_else(CaseFiles::default, |it| it.source.case_files.clone()))
    }

    pub(super) fn prepare(&self, machine: &Machine, request: Request<'_>) -> Result<Prepared> {
        let (scratch, (built, case_files)) = (&machine.scratch, self.started_by(&request));
        let arguments =
            built.filter(|it| it.is_function).and_then(|it| it.source.arguments(request.input));
        let input = arguments.as_deref().unwrap_or(case_files.standard_input(request.input));
        let mut files = self.folders.take(scratch, input)?;
        let mut max_folder_bytes = Limits::FILES_MIB * MIB;
        let (mut invocation, folder) = match &self.launch {
            Launch::Command(argv) => {
                let env = environment::of(Inheritance::Most, self.runtime, &[], &[], None);
                (Invocation { argv: argv.clone(), env }, None)
            }
            Launch::Built(command, built) => {
                let work = files.work().map_err(|cause| scratch.error(cause))?;
                if let Some(name) = &case_files.input {
                    fs::write(work.join(name), request.input)
                        .map_err(|cause| scratch.error(cause))?;
                    max_folder_bytes += request.input.len() as u64;
                }
                max_folder_bytes +=
                    case_files.output.as_ref().map_or(0, |_| request.max_output_bytes);
                (built.invocation(command, &request, &work)?, Some(work))
            }
        };
        let is_brief = matches!(request.mode, Mode::Shortcut | Mode::Ahead);
        let is_forked = matches!(
            (request.mode, built.and_then(Built::shortcut)),
            (Mode::Shortcut, Some(Shortcut::Started))
        );
        if !is_forked {
            invocation.argv.extend_from_slice(request.arguments);
        }
        let probed = folder.as_ref().filter(|_| matches!(request.mode, Mode::Probed(..)));
        let job = Job {
            invocation,
            forked_with: is_forked.then(|| request.arguments.into()),
            access: self.built().and_then(Built::access),
            limits: if is_brief { brief(request.limits) } else { request.limits },
            stack_bytes: Some(request.stack_bytes),
            report: probed.map(|folder| folder.join(REPORT_FILE)),
            folder,
            max_folder_bytes,
            input: Some(files.input()),
            output: Some(files.output()),
            max_output_bytes: request.max_output_bytes,
        };
        Ok(Prepared { job, files, is_call: arguments.is_some() })
    }

    /// Reads what the run has left.
    pub(super) fn conclude(
        &self,
        machine: &Machine,
        request: Request<'_>,
        Prepared { job, files, is_call }: Prepared,
        mut run: Run,
        concurrency: Concurrency,
    ) -> Result<Outcome> {
        let (scratch, (_, case_files)) = (&machine.scratch, self.started_by(&request));
        let max_bytes = request.max_output_bytes;
        let written = job.folder.and_then(|folder| match request.output_file {
            Some(name) => Some(read_start(&folder.join(name), max_bytes).unwrap_or_default()),
            None => case_files.written(&folder, max_bytes + 1),
        });
        if written.as_ref().is_some_and(|output| output.len() as u64 > max_bytes) {
            run.exit = Exit::Killed(Limit::Output);
        }
        let output = match (run.exit, written) {
            (Exit::Killed(_), _) => Vec::new(),
            (_, Some(output)) => output,
            (_, None) => {
                read_start(&files.output(), max_bytes).map_err(|cause| scratch.error(cause))?
            }
        };
        let report = job.report.and_then(|path| read_own_file(&path, MAX_REPORT_BYTES));
        self.folders.give_back(files);
        let mut output = if cfg!(windows) { with_unix_line_ends(&output) } else { output };
        let mut diagnosis = self.diagnose(&mut run);
        if is_call {
            let printed;
            (printed, output) = function::split_output(&output);
            run.log.insert_str(0, &printed);
            if let Some(signature) = self.built().and_then(|it| it.source.signature.as_ref()) {
                output = signature.answer(output);
            }
        }
        if run.exit == Exit::Crashed(Crash::StackOverflow) {
            diagnosis.symptom = Some(Symptom::StackOverflow);
        }
        let (report, took_shortcut) =
            (report.unwrap_or_default(), matches!(request.mode, Mode::Shortcut));
        Ok(Outcome { run, output, diagnosis, concurrency, took_shortcut, report })
    }

    /// Tells it from any other that was built.
    pub fn build_key(&self) -> [u8; 32] {
        self.built().map(|built| built.key).unwrap_or_default()
    }

    pub fn is_confined(&self) -> bool {
        self.built().is_some_and(|built| built.readable.is_some())
    }

    fn diagnose(&self, run: &mut Run) -> Diagnosis {
        let (built, no_files) = (self.built().filter(|_| !run.log.is_empty()), OwnFiles::default());
        let log = built.map_or_else(|| run.log.clone(), |built| built.without_folder(&run.log));
        let files = built.map_or(&no_files, |built| &built.files);
        run.log = files.renamed(&log);
        let runtime = self.runtime.filter(|_| run.exit != Exit::Code(0));
        let diagnosis = runtime.map(|runtime| (runtime.diagnose)(&log, files)).unwrap_or_default();
        let has_trapped = run.exit == Exit::Crashed(Crash::IllegalInstruction)
            && self.built().is_some_and(|built| built.profile == Profile::Trapping);
        let undefined = diagnosis.undefined.or(has_trapped.then_some(Undefined::Unnamed));
        Diagnosis { undefined, ..diagnosis }
    }
}

/// What the same program prints on Linux. An output may become a checker's or a program's input.
fn with_unix_line_ends(output: &[u8]) -> Vec<u8> {
    let (mut unix, mut start) = (Vec::with_capacity(output.len()), 0);
    for end in memchr::memmem::find_iter(output, b"\r\n") {
        unix.extend(&output[start..end]);
        start = end + 1;
    }
    unix.extend(&output[start..]);
    unix
}
