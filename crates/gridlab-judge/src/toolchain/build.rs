//! Copies a source into a folder of its own and compiles it there, or finds it in the cache.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use super::diagnosis::line_of_first_error;
use super::executable::{Built, Executable, environment};
use super::runtime::{Dialect, Draft};
use super::source::Source;
use super::template::Template;
use crate::cache::Key;
use crate::error::{Error, Result, ToolError, ToolFault};
use crate::machine::{Company, Machine};
use crate::process::{Exit, Invocation, Job, Limit, Limits, MIB, Run};

/// The variables that change what a compiler makes.
const COMPILER_VARIABLES: [&str; 6] =
    ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "SDKROOT", "JAVA_HOME"];

/// In the order of [`Runtime::profiles`](super::Runtime).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    Optimized,
    /// For a program that takes longer to optimize than to run.
    #[expect(dead_code)]
    Quick,
    Sanitized,
}

/// Why a source does not build.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuildFailure {
    /// What the compiler printed, with the user's own name for the file.
    pub log: String,
    /// The line of the first error.
    pub line: Option<usize>,
    /// How the compiler ended. It is killed at the limits below, and at [`Limits::FILES_MIB`].
    pub exit: Exit,
}

impl BuildFailure {
    /// The CPU time that a compiler may use.
    pub const MAX_SECONDS: u64 = 60;
    /// The memory that a compiler may use.
    pub const MAX_MEMORY_MIB: u64 = 4096;
}

/// The outer error is the machine's, and the inner one the source's.
pub(crate) fn build(
    machine: &Machine,
    source: &Source,
    profile: Profile,
) -> Result<std::result::Result<Executable, BuildFailure>> {
    let runtime = source.runtime;
    let mut draft =
        Draft { file: runtime.file.into(), text: source.text.clone(), values: Vec::new() };
    (runtime.prepare)(&mut draft);
    let folder = machine.scratch.folder()?;
    draft.values.push(("{file}", draft.file.clone()));
    draft.values.push(("{folder}", folder.path().to_string_lossy().into()));
    let builder = Builder { machine, source, profile, draft: &draft, folder: folder.path() };

    let cache = machine.cache.as_ref().filter(|_| runtime.is_compiled);
    let entry = cache.map(|cache| builder.key().map(|key| (cache, key))).transpose()?;
    let mut build_output = String::new();
    if !entry.as_ref().is_some_and(|(cache, key)| cache.restore(key, folder.path())) {
        let run = builder.compile()?;
        if run.exit != Exit::Code(0) {
            let built = Built { source: source.clone(), draft, folder };
            let log = built.without_folder(&run.log);
            let line = line_of_first_error(&log, &built.draft.file);
            return Ok(Err(BuildFailure {
                log: built.renamed(log.trim_end()),
                line,
                exit: run.exit,
            }));
        }
        entry.inspect(|(cache, key)| cache.store(key, folder.path()));
        build_output = run.log.lines().next_back().unwrap_or_default().into();
    }
    draft.values.push(("{build_output}", build_output));
    let command = Template::parse(runtime.run, &draft.values, runtime)?;
    Ok(Ok(Executable::built(command, Built { source: source.clone(), draft, folder })))
}

struct Builder<'a> {
    machine: &'a Machine,
    source: &'a Source,
    profile: Profile,
    draft: &'a Draft,
    folder: &'a Path,
}

impl Builder<'_> {
    fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let support =
            self.source.runtime.support.iter().map(|(name, text)| (*name, text.as_bytes()));
        let companions = self.source.companions.iter().map(|(name, bytes)| (&**name, &**bytes));
        support.chain(companions).chain([(&*self.draft.file, self.draft.text.as_bytes())])
    }

    /// The one that the source asks for comes first.
    fn dialects(&self) -> Vec<&'static Dialect> {
        let mut dialects: Vec<_> = self.source.runtime.dialects.iter().collect();
        dialects.sort_by_key(|dialect| Some(dialect.name) != self.source.dialect.as_deref());
        dialects
    }

    fn command(&self, dialect: &Dialect) -> Result<Template> {
        let runtime = self.source.runtime;
        let profile = runtime.profiles.map_or("", |profiles| profiles[self.profile as usize]);
        let command =
            runtime.build.replace("{dialect}", dialect.flags).replace("{profile}", profile);
        Template::parse(&command, &self.draft.values, runtime)
    }

    fn key(&self) -> Result<Key> {
        let mut key = Key::default();
        for (name, bytes) in self.files() {
            key.add(name);
            key.add(bytes);
        }
        for dialect in self.dialects() {
            key.add(self.command(dialect)?.arguments.join(" "));
        }
        let compiler = self.command(self.dialects()[0])?.program;
        let stamp = fs::metadata(&compiler).map(|about| (about.len(), about.modified().ok()));
        let variables = COMPILER_VARIABLES.map(std::env::var_os);
        key.add(format!("{:?}", (fs::canonicalize(&compiler).ok(), stamp.ok(), variables)));
        if self.source.runtime.is_version_quick {
            key.add(self.ask_version()?);
        }
        Ok(key)
    }

    /// Gives the run that built it, or else the first, whose dialect is the usual one.
    fn compile(&self) -> Result<Run> {
        for (name, bytes) in self.files() {
            self.machine.scratch.write(self.folder, name, bytes)?;
        }
        let (dialects, tokens) = (self.dialects(), self.source.tokens());
        let first = self.run(&self.command(dialects[0])?)?;
        let mut said = first.log.clone();
        // A compiler that was killed would be killed in any other dialect too.
        if matches!(first.exit, Exit::Code(0) | Exit::Killed(_)) {
            return Ok(first);
        }
        for dialect in &dialects[1..] {
            if (dialect.may_help)(&tokens, &said) {
                let run = self.run(&self.command(dialect)?)?;
                if matches!(run.exit, Exit::Code(0) | Exit::Killed(_)) {
                    return Ok(run);
                }
                said += &run.log;
            }
        }
        self.check_toolchain(&first)?;
        Ok(first)
    }

    /// A stub that only asks for an install, as macOS has for `javac`, is no fault of the source.
    fn check_toolchain(&self, failed: &Run) -> Result<()> {
        let lacks =
            ["libasan", "-lasan", "libclang_rt"].iter().any(|name| failed.log.contains(name));
        if lacks && self.profile == Profile::Sanitized {
            return Err(self.tool_error(ToolFault::NoSanitizers)?);
        }
        // A compiler that names a line of the source works, and asking can take seconds.
        if line_of_first_error(&failed.log, &self.draft.file).is_none() {
            self.ask_version()?;
        }
        Ok(())
    }

    fn ask_version(&self) -> Result<String> {
        let arguments = vec![self.source.runtime.version_flag.into()];
        let run = self.run(&Template { arguments, ..self.command(self.dialects()[0])? })?;
        if run.exit == Exit::Code(0) {
            Ok(run.log)
        } else {
            Err(self.tool_error(ToolFault::Broken)?)
        }
    }

    fn tool_error(&self, fault: ToolFault) -> Result<Error> {
        let tool = self.command(self.dialects()[0])?.program.to_string_lossy().into();
        Ok(Error::Tool(ToolError { tool, fault, products: self.source.runtime.products }))
    }

    fn run(&self, command: &Template) -> Result<Run> {
        let mut env = environment(Some(self.source.runtime), Some(self.folder));
        // Its messages are read below, and by the dialects.
        env.push(("LANGUAGE".into(), Some("en".into())));
        let time = Duration::from_secs(BuildFailure::MAX_SECONDS);
        let job = Job {
            invocation: Invocation { argv: command.argv(&self.draft.values), env },
            limits: Limits::new(time, BuildFailure::MAX_MEMORY_MIB),
            stack_bytes: None,
            folder: Some(self.folder.into()),
            max_folder_bytes: Limits::FILES_MIB * MIB,
            input: None,
            output: None,
            max_output_bytes: 0,
        };
        let (run, _) = self.machine.run(&job, Company::Shared, &|| true)?;
        if !matches!(run.exit, Exit::Code(0) | Exit::Killed(Limit::Files)) {
            // A compiler removes its temporary files, so the disk may no longer look full.
            let excuses = ["No space left on device", "Disk quota exceeded"];
            if excuses.iter().any(|excuse| run.log.contains(excuse)) {
                return Err(self.machine.scratch.error(ErrorKind::StorageFull));
            }
            self.machine.check_room(&run, MIB)?;
        }
        Ok(run)
    }
}
