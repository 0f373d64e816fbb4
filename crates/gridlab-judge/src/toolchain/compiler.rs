//! A language's compiler, set up for one source in a folder of its own.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::dependencies::{search_folders, stamp};
use super::environment::{self, Inheritance};
use super::runtime::{Dialect, Profile, SourceCopy};
use super::source::Source;
use super::template::{self, Template, Values};
use crate::error::{Error, Result, ToolError, ToolFault};
use crate::machine::cache::{Cache, Key};
use crate::machine::process::{Access, Exit, Invocation, Job, Limit, Limits, MIB, Run};
use crate::machine::scratch::TempFolder;
use crate::machine::{Concurrency, Machine};

pub(super) const MAX_SECONDS: u64 = 60;
pub(super) const MAX_MEMORY_MIB: u64 = 4096;
/// Gives the compiler the other units of a source, which the file of this name lists.
pub(super) const WITH_UNITS: &str = "@units.txt";

pub(super) struct Compiler<'a> {
    pub machine: &'a Machine,
    pub source: &'a Source,
    pub profile: Profile,
    pub copy: SourceCopy,
    pub folder: TempFolder,
    pub max_folder_mib: u64,
    /// What it may read, if it is confined.
    pub readable: Option<Vec<PathBuf>>,
    pub inheritance: Inheritance,
    program: PathBuf,
    /// Empty where asking would be slow.
    version: String,
}

impl<'a> Compiler<'a> {
    pub fn new(machine: &'a Machine, source: &'a Source, profile: Profile) -> Result<Self> {
        let runtime = source.runtime;
        let folder = machine.scratch.folder()?;
        let mut copy = SourceCopy {
            file: runtime.file.into(),
            text: if cfg!(windows) { with_own_dev(&source.text) } else { source.text.clone() },
            values: vec![("{folder}", folder.path().to_string_lossy().into())],
            ..SourceCopy::default()
        };
        runtime.add_harness.iter().filter(|_| source.is_function()).for_each(|add| add(&mut copy));
        (runtime.prepare)(&mut copy);
        if let Some(probing) = runtime.probing.filter(|_| profile == Profile::Traced) {
            copy.text = (probing.edit_for_trace)(&copy.text);
        }
        if !source.units.is_empty() {
            let list: String =
                source.units.iter().flat_map(|name| ["\"./", name, "\"\n"]).collect();
            copy.files.push((WITH_UNITS[1..].into(), list.into()));
        }
        // Homebrew's GCC has no sanitizers on Apple's own processors.
        let preferred = runtime.preferred_on_macos.filter(|_| cfg!(target_os = "macos"));
        let preferred = preferred.filter(|_| !profile.needs_sanitizer_libraries());
        let program = match preferred.and_then(template::find_newest) {
            Some(program) => program,
            None => Template::parse(runtime.build, &copy.values, runtime)?.program,
        };
        let (version, max_folder_mib) = (String::new(), Limits::FILES_MIB);
        let mut compiler = Self {
            machine,
            source,
            profile,
            copy,
            folder,
            max_folder_mib,
            readable: None,
            inheritance: Inheritance::Most,
            program,
            version,
        };
        if runtime.is_compiled && runtime.is_version_quick {
            compiler.version = compiler.ask_version()?;
            (runtime.adapt)(&mut compiler.copy, &compiler.version)
                .ok_or_else(|| compiler.error(ToolFault::Broken))?;
        }
        Ok(compiler)
    }

    pub fn cache(&self) -> Option<&'a Cache> {
        self.machine.cache.as_deref().filter(|_| self.source.runtime.is_compiled)
    }

    /// The one that the source asks for comes first.
    pub fn dialects(&self) -> Vec<&'static Dialect> {
        let extension = Path::new(&self.source.name).extension().and_then(|text| text.to_str());
        let asked = self.source.dialect.as_deref().or(extension).unwrap_or_default();
        let mut dialects: Vec<_> = self.source.runtime.dialects.iter().collect();
        dialects.sort_by_key(|dialect| !dialect.name.eq_ignore_ascii_case(asked));
        if self.source.flags.is_some() || self.source.has_chosen_standard() {
            dialects.truncate(1);
        }
        dialects
    }

    /// The name of the source's copy.
    pub fn file(&self, dialect: &Dialect) -> &str {
        dialect.file.unwrap_or(&self.copy.file)
    }

    /// All that goes beside the source.
    fn other_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let runtime = self.source.runtime;
        let probes = runtime.probing.iter().flat_map(|probing| probing.files_for(self.profile));
        let support =
            runtime.support.iter().chain(probes).map(|(name, text)| (*name, text.as_bytes()));
        let others = self.copy.files.iter().chain(&self.source.companions);
        support.chain(others.map(|(name, bytes)| (&**name, &**bytes)))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        self.machine.scratch.write(self.folder.path(), name, bytes)
    }

    pub fn write_other_files(&self) -> Result<()> {
        self.other_files().try_for_each(|(name, bytes)| self.write(name, bytes).map(drop))
    }

    /// Writes the source's copy, whose name is `file`, and its companions again, as `edit` gives them.
    pub fn write_edited(&self, file: &str, edit: fn(&str) -> String) -> Result<()> {
        let companions = self.source.companions.iter();
        let texts =
            companions.filter_map(|(name, bytes)| Some((&**name, str::from_utf8(bytes).ok()?)));
        let mut texts = texts.chain([(file, &*self.copy.text)]);
        texts.try_for_each(|(name, text)| self.write(name, edit(text).as_bytes()).map(drop))
    }

    /// The words of `command` after the program's name, with `more` flags after the usual ones.
    pub fn arguments(&self, command: &str, dialect: &Dialect, more: &[&str]) -> Vec<String> {
        let profile = (self.source.runtime.profile_flags)(self.profile);
        let by_version = match self.profile {
            Profile::Quick if self.source.units.is_empty() => self.copy.quick_flags,
            Profile::Checked | Profile::Trapping => self.copy.checking_flags,
            _ => "",
        };
        let own = self.source.flags.as_deref().unwrap_or(self.copy.flags);
        // rustc refuses a second edition.
        let dialect = if self.source.has_chosen_standard() { "" } else { dialect.flags };
        let flags = [&[dialect, profile, by_version, own], more].concat().join(" ");
        let command = command.replace("{flags}", &flags).replace("{link}", &self.copy.link_flags);
        let words = command.split_whitespace().skip(1).map(String::from);
        words.chain(self.source.user_flags.iter().cloned()).collect()
    }

    /// What tells this compiler from any other, and from itself before an upgrade.
    pub fn key(&self) -> Key {
        let runtime = self.source.runtime;
        let program = fs::metadata(&self.program).map(|about| (about.len(), about.modified().ok()));
        let variables: Vec<_> = runtime.build_variables.iter().map(std::env::var_os).collect();
        let mut key = Key::default();
        key.add(format!("{:?}", (fs::canonicalize(&self.program).ok(), program.ok(), variables)));
        for folder in search_folders(self.source) {
            key.add(folder.as_os_str().as_encoded_bytes());
            runtime.precompiled.iter().for_each(|header| key.add(stamp(&folder.join(header.name))));
        }
        key.add(format!("{:?}", (&self.version, runtime.build_env, runtime.support)));
        key
    }

    /// All that the built program depends on.
    pub fn build_key(&self) -> Key {
        let (mut key, runtime) = (self.key(), self.source.runtime);
        for (name, bytes) in self.other_files() {
            key.add(name);
            key.add(bytes);
        }
        key.add(&self.copy.text);
        // A build that could read more may hold what a confined one must not.
        key.add(format!("{:?}", (self.source.are_units_spare, &self.readable, self.inheritance)));
        let remedies: Vec<_> = runtime.remedies.iter().map(|remedy| remedy.flags).collect();
        for dialect in self.dialects() {
            key.add(self.file(dialect));
            key.add(self.arguments(runtime.build, dialect, &remedies).join(" "));
        }
        key
    }

    pub fn ask_version(&self) -> Result<String> {
        let run = self.run(vec![self.source.runtime.version_flag.into()], &[])?;
        if run.exit == Exit::Code(0) { Ok(run.log) } else { Err(self.error(ToolFault::Broken)) }
    }

    pub fn error(&self, fault: ToolFault) -> Error {
        let tool = self.program.to_string_lossy().into();
        Error::Tool(ToolError { tool, fault, products: self.source.runtime.products })
    }

    /// `values` come before the copy's own.
    pub fn run(&self, arguments: Vec<String>, values: &Values) -> Result<Run> {
        self.run_program(Template { program: self.program.clone(), arguments }, values)
    }

    /// A confined compiler also has its own cache, and the precompiled header.
    fn access(&self, values: &Values) -> Option<Access> {
        let (mut readable, runtime) = (self.readable.clone()?, self.source.runtime);
        let path = |name: &str| PathBuf::from(template::fill(name, values));
        let header = runtime
            .precompiled
            .iter()
            .map(|header| path("{header}").with_extension(header.extension));
        readable.extend(header.filter(|header| header.is_absolute()));
        let own_cache =
            Some(path("{own_cache}")).filter(|folder| fs::create_dir_all(folder).is_ok());
        Some(Access { readable, writable: own_cache.into_iter().collect() })
    }

    /// Runs any program as it would the compiler.
    pub fn run_program(&self, command: Template, values: &Values) -> Result<Run> {
        // Without the cache, a compiler's own lasts as long as the machine.
        let own_cache = self.machine.scratch.path().join(self.source.runtime.name);
        let defaults = [("{own_cache}", own_cache.to_string_lossy().into())];
        let values = [values, &self.copy.values, &defaults].concat();
        // Its messages are read by the row's functions, and ccache would write to the home folder.
        let variables =
            [self.source.runtime.build_env, &[("LANGUAGE", "en"), ("CCACHE_DISABLE", "1")]]
                .concat();
        let (runtime, folder) = (Some(self.source.runtime), Some(self.folder.path()));
        let env = environment::of(self.inheritance, runtime, &variables, &values, folder);
        let argv = command.argv(&values);
        let job = Job {
            invocation: Invocation { argv, env },
            forked_with: None,
            limits: Limits::new(Duration::from_secs(MAX_SECONDS), MAX_MEMORY_MIB),
            access: self.access(&values),
            stack_bytes: None,
            folder: Some(self.folder.path().into()),
            max_folder_bytes: self.max_folder_mib * MIB,
            input: None,
            output: None,
            max_output_bytes: 0,
            report: None,
        };
        let (run, _) = self.machine.run(&job, None, Concurrency::Shared, &|| true)?;
        if !matches!(run.exit, Exit::Code(0) | Exit::Killed(Limit::Files)) {
            // A compiler removes its temporary files, so the disk may no longer look full.
            let log = run.log.to_lowercase();
            if log.contains("no space left on device") || log.contains("disk quota exceeded") {
                return Err(self.machine.scratch.error(ErrorKind::StorageFull));
            }
            self.machine.check_room(&run, MIB)?;
        }
        Ok(run)
    }
}

/// Points the strings `/dev/stdin` and `/dev/stdout` at the links in the working folder, which
/// serves every language alike.
fn with_own_dev(text: &str) -> String {
    let mut text = text.to_owned();
    for quote in ['"', '\'', '`'] {
        for name in ["stdin", "stdout"] {
            let path = format!("/dev/{name}{quote}");
            text = text.replace(&format!("{quote}{path}"), &format!("{quote}.{path}"));
        }
    }
    text
}

#[test]
fn only_a_whole_string_is_pointed_at_the_working_folder() {
    let others = r#" "./dev/stdin" '/dev/stdin2' // /dev/stdin"#;
    assert_eq!(
        with_own_dev(&format!(r#""/dev/stdin" `/dev/stdout`{others}"#)),
        format!(r#""./dev/stdin" `./dev/stdout`{others}"#)
    );
}
