//! A program that is ready, and one run of it on an input.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::case_files::CaseFiles;
use super::diagnosis::{self, Diagnosis, Symptom};
use super::environment::{self, Inheritance};
use super::run_folder::RunFolders;
use super::runtime::{Runtime, SourceCopy};
use super::source::Source;
use super::template::Template;
use crate::error::Result;
use crate::files::read_start;
use crate::machine::process::{
    self, Access, Crash, Exit, Invocation, Job, Limit, Limits, MIB, Run, Streams,
};
use crate::machine::scratch::TempFolder;
use crate::machine::{Concurrency, Machine};
use crate::parallel::IsWanted;

pub(crate) struct Executable {
    pub runtime: Option<&'static Runtime>,
    launch: Launch,
    folders: RunFolders,
}

enum Launch {
    /// It runs in the caller's folder.
    Command(Vec<OsString>),
    Built(Template, Box<Built>),
}

/// A source, and the folder that holds its copy and whatever was made of it.
pub(super) struct Built {
    pub source: Source,
    pub copy: SourceCopy,
    pub folder: TempFolder,
    /// What else the program may read, if it is confined.
    pub readable: Option<Vec<PathBuf>>,
    pub inheritance: Inheritance,
    /// A hash of the source, the compiler, its flags and the other files that it read.
    pub key: [u8; 32],
}

impl Built {
    /// The folder will be gone by the time anyone reads the log.
    pub fn without_folder(&self, log: &str) -> String {
        let real =
            fs::canonicalize(self.folder.path()).unwrap_or_else(|_| self.folder.path().into());
        let without = |log: &str, folder: &Path| {
            // On Windows, the real path has a prefix that programs leave out.
            let folder = folder.to_string_lossy();
            let folder = folder.trim_start_matches(r"\\?\");
            log.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(&format!("{folder}/"), "")
        };
        let log = without(&without(&self.without_urls(log), &real), self.folder.path());
        let prefix = self.source.runtime.linkage.units.as_ref().map_or("", |units| units.prefix);
        self.source
            .units
            .iter()
            .fold(log, |log, unit| log.replace(&format!("./{unit}"), &unit[prefix.len()..]))
    }

    /// A URL spells the path in its own way, but for the folder's own name.
    fn without_urls(&self, log: &str) -> String {
        let name = format!("/{}/", self.folder.path().file_name().unwrap_or_default().display());
        let mut parts = log.split("file://");
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |text, part| match part.split_once(&name) {
            Some((parents, rest)) if !parents.contains(char::is_whitespace) => text + rest,
            _ => text + "file://" + part,
        })
    }

    pub fn renamed(&self, log: &str) -> String {
        diagnosis::rename(log, &self.copy.file, &self.source.name)
    }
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
            concurrency: Concurrency::Shared,
            is_wanted: &|| true,
        }
    }
}

pub(crate) struct Outcome {
    /// Its log names the user's own file.
    pub run: Run,
    /// Empty where the program went over a limit.
    pub output: Vec<u8>,
    pub diagnosis: Diagnosis,
    /// Whether it really overlapped with another run.
    pub concurrency: Concurrency,
}

impl Executable {
    pub fn command(argv: Vec<OsString>, runtime: Option<&'static Runtime>) -> Self {
        Self { runtime, launch: Launch::Command(argv), folders: RunFolders::default() }
    }

    pub(super) fn built(command: Template, built: Built) -> Self {
        Self {
            runtime: Some(built.source.runtime),
            launch: Launch::Built(command, Box::new(built)),
            folders: RunFolders::default(),
        }
    }

    pub fn run(&self, machine: &Machine, request: Request<'_>) -> Result<Outcome> {
        self.run_on(None, machine, request)
    }

    /// With `streams`, the request's input and the outcome's output are only those of case files.
    pub fn run_on(
        &self,
        streams: Option<Streams>,
        machine: &Machine,
        request: Request<'_>,
    ) -> Result<Outcome> {
        let scratch = &machine.scratch;
        let case_files = self.case_files();
        let mut files = self.folders.take(scratch, case_files.standard_input(request.input))?;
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
                let values = [&built.copy.values[..], &sizes(&request)].concat();
                let variables = built.source.runtime.env;
                let env = environment::of(
                    built.inheritance,
                    self.runtime,
                    variables,
                    &values,
                    Some(&work),
                );
                (Invocation { argv: command.argv(&values), env }, Some(work))
            }
        };
        invocation.argv.extend_from_slice(request.arguments);
        let job = Job {
            invocation,
            access: self.access(),
            limits: request.limits,
            stack_bytes: Some(request.stack_bytes),
            folder,
            max_folder_bytes,
            input: Some(files.input()),
            output: Some(files.output()),
            max_output_bytes: request.max_output_bytes,
        };
        let (mut run, concurrency) =
            machine.run(&job, streams, request.concurrency, request.is_wanted)?;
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
        self.folders.give_back(files);
        let output = if cfg!(windows) { with_unix_line_ends(&output) } else { output };
        let mut diagnosis = self.diagnose(&mut run);
        if run.exit == Exit::Crashed(Crash::StackOverflow) {
            diagnosis.symptom = Some(Symptom::StackOverflow);
        }
        Ok(Outcome { run, output, diagnosis, concurrency })
    }

    fn case_files(&self) -> CaseFiles {
        let Launch::Built(_, built) = &self.launch else { return CaseFiles::default() };
        built.source.case_files.clone()
    }

    /// Tells it from any other that was built. A command has none.
    pub fn build_key(&self) -> Option<[u8; 32]> {
        let Launch::Built(_, built) = &self.launch else { return None };
        Some(built.key)
    }

    pub fn is_confined(&self) -> bool {
        self.access().is_some()
    }

    fn access(&self) -> Option<Access> {
        let Launch::Built(_, built) = &self.launch else { return None };
        let readable = [built.readable.as_deref()?, &[built.folder.path().into()]].concat();
        Some(Access { readable, writable: Vec::new() })
    }

    fn diagnose(&self, run: &mut Run) -> Diagnosis {
        let built = match &self.launch {
            Launch::Built(_, built) if !run.log.is_empty() => Some(built),
            _ => None,
        };
        let log = built.map_or_else(|| run.log.clone(), |built| built.without_folder(&run.log));
        let diagnosis = self.runtime.filter(|_| run.exit != Exit::Code(0)).map(|runtime| {
            let file = built.map_or(runtime.file, |built| &built.copy.file);
            let diagnosis = (runtime.diagnose)(&log, file);
            Diagnosis { line: diagnosis.line.filter(|_| built.is_some()), ..diagnosis }
        });
        run.log = built.map(|built| built.renamed(&log)).unwrap_or(log);
        diagnosis.unwrap_or_default()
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

/// The words in braces by which a runtime sizes its own heap and stack.
fn sizes(request: &Request<'_>) -> [(&'static str, String); 5] {
    let memory_mib = request.limits.memory_mib();
    // A runtime's own thread is not held to the system's limit on the main stack.
    let usual_stack = Request::new(&[], request.limits, 0).stack_bytes;
    let thread_stack_mib =
        if request.stack_bytes < usual_stack { request.stack_bytes / MIB } else { 512 };
    let heap_mib = memory_mib.max(8);
    [
        ("{memory_mib}", heap_mib.to_string()),
        ("{memory_bytes_hex}", format!("{:x}", heap_mib * MIB)),
        ("{quarter_mib}", (memory_mib / 4).clamp(4, 1024).to_string()),
        ("{thread_stack_mib}", thread_stack_mib.max(1).to_string()),
        // Short of the real stack, so that the runtime reports an overflow and does not crash.
        ("{safe_stack_kib}", (request.stack_bytes.min(1 << 30) / 1024 * 9 / 10).to_string()),
    ]
}
