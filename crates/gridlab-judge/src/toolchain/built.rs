//! A source that has been built, and the process that runs it.

use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::environment::{self, Inheritance};
use super::executable::{Mode, Request};
use super::probe;
use super::runtime::Profile;
use super::runtime::SourceCopy;
use super::shortcut::Shortcut;
use super::site::OwnFiles;
use super::source::Source;
use super::suspicion::Suspicion;
use super::template::Template;
use crate::error::Result;
use crate::machine::process::{Access, Invocation, MIB};
use crate::machine::scratch::TempFolder;

/// A source, and the folder that holds its copy and whatever was made of it.
pub(crate) struct Built {
    pub source: Source,
    pub(super) profile: Profile,
    pub(super) copy: SourceCopy,
    pub files: OwnFiles,
    pub is_function: bool,
    pub(super) folder: TempFolder,
    /// What else the program may read, if it is confined.
    pub(super) readable: Option<Vec<PathBuf>>,
    pub(super) inheritance: Inheritance,
    /// A hash of the source, the compiler, its flags and the other files that it read.
    pub key: [u8; 32],
    /// What its compiler was given.
    pub flags: String,
    pub suspicions: Vec<Suspicion>,
}

impl Built {
    /// The folder will be gone by the time anyone reads the log.
    pub(super) fn without_folder(&self, log: &str) -> String {
        let real =
            fs::canonicalize(self.folder.path()).unwrap_or_else(|_| self.folder.path().into());
        let without = |log: &str, folder: &Path| {
            // On Windows, the real path has a prefix that programs leave out.
            let folder = folder.to_string_lossy();
            let folder = folder.trim_start_matches(r"\\?\");
            log.replace(&format!("{folder}{MAIN_SEPARATOR}"), "").replace(&format!("{folder}/"), "")
        };
        let log = without(&without(&self.without_urls(log), &real), self.folder.path());
        let units = self.source.units.iter();
        units.fold(log, |log, unit| log.replace(&format!("./{unit}"), self.source.unprefixed(unit)))
    }

    /// For a text with a path on each line, which may have escapes for letters that are not ASCII.
    pub(super) fn without_any_folder(&self, text: &str) -> String {
        let name = self.folder.path().file_name().unwrap_or_default().to_string_lossy();
        let lines = text.lines().map(|line| line.split_once(&*name).map_or(line, |(_, rest)| rest));
        Vec::from_iter(lines.map(|line| line.trim_start_matches(['/', '\\']))).join("\n")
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

    pub(super) fn access(&self) -> Option<Access> {
        let readable = [self.readable.as_deref()?, &[self.folder.path().into()]].concat();
        Some(Access { readable, writable: Vec::new() })
    }

    /// A fork could not be given a confinement of its own.
    pub(super) fn shortcut(&self) -> Option<Shortcut> {
        let is_free = self.readable.is_none();
        self.source.runtime.shortcut.filter(|way| is_free || !matches!(way, Shortcut::Started))
    }

    /// Whether a case is just its standard input and output.
    pub(super) fn has_plain_streams(&self) -> bool {
        !self.is_function && self.source.case_files.names().next().is_none()
    }

    /// A command of the table of languages, with its program found.
    pub(super) fn command(&self, command: &str) -> Result<Template> {
        Template::parse(command, &self.copy.values, self.source.runtime)
    }

    /// Without the request's own arguments. `usual` is the row's command.
    pub(super) fn invocation(
        &self,
        usual: &Template,
        request: &Request<'_>,
        work: &Path,
    ) -> Result<Invocation> {
        let (runtime, values) =
            (self.source.runtime, [&self.copy.values[..], &sizes(request)].concat());
        let mut env =
            environment::of(self.inheritance, Some(runtime), runtime.env, &values, Some(work));
        let mut tell = |order: String| {
            let files = Vec::from_iter(self.files.names()).join("\n");
            let variables = [(probe::VARIABLE, order), (probe::FILES_VARIABLE, files)];
            env.changes.extend(variables.map(|(name, value)| (name.into(), Some(value.into()))));
            env.changes.extend(self.hook());
        };
        let argv = match (request.mode, self.shortcut()) {
            (mode @ (Mode::Shortcut | Mode::Ahead), Some(Shortcut::Started)) => {
                tell(if matches!(mode, Mode::Ahead) { "ahead" } else { "fork" }.into());
                usual.argv(&values)
            }
            (Mode::Shortcut, Some(Shortcut::Flags { replaced, flags })) => {
                let kept = usual.argv(&values).into_iter().filter(|word| word != replaced);
                let mut argv = Vec::from_iter(kept);
                argv.splice(1..1, flags.iter().map(OsString::from));
                argv
            }
            (Mode::Usual | Mode::Shortcut | Mode::Ahead, _) => usual.argv(&values),
            (Mode::Probed(probe, debugger), _) => {
                tell(probe.order());
                let own = debugger.or(runtime.probing.and_then(|probing| probing.run));
                own.map_or(Ok(usual.clone()), |own| self.command(own))?.argv(&values)
            }
            (Mode::Tool(tool), _) => self.command(tool)?.argv(&values),
        };
        Ok(Invocation { argv, env })
    }

    /// An interpreter finds code of ours in this folder, once that is first on its search path.
    fn hook(&self) -> Option<(String, Option<OsString>)> {
        let runtime = self.source.runtime;
        let variable = runtime.search_paths.first().filter(|_| !runtime.is_compiled)?;
        let own = [self.folder.path().join("gridlab-hook")].into_iter();
        let folders = std::env::join_paths(own.chain(environment::folders_in(variable))).ok()?;
        Some((variable.to_string(), Some(folders)))
    }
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
