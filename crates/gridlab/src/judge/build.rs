//! Copies a source into the scratch folder and compiles it there.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::language::Language;
use super::run::{Exit, Invocation, Job, Limits, MIB, Runner};
use super::{java, source};
use crate::failure::Failure;
use crate::files::read_start;
use crate::os;
use crate::terminal::printable_path;

const SANITIZERS: &str =
    "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

/// A copy of the source in the scratch folder, and the values for its language's commands.
pub struct Build {
    language: &'static Language,
    folder: PathBuf,
    env: Vec<(String, Option<OsString>)>,
    sanitize: bool,
    values: Vec<(&'static str, String)>,
}

impl Build {
    pub fn new(
        language: &'static Language,
        source: &str,
        limits: Limits,
        sanitize: bool,
        mut env: Vec<(String, Option<OsString>)>,
        runner: &dyn Runner,
    ) -> Result<Self, Failure> {
        let folder = runner.scratch().join("program");
        env.push(("TMPDIR".into(), Some(runner.scratch().into())));
        env.extend(language.env.iter().map(|&(name, value)| (name.into(), Some(value.into()))));
        let java = java::names(source);
        let memory_mib = limits.memory_bytes / MIB;
        let values = vec![
            ("{java_file}", java.file),
            ("{java_class}", java.class),
            ("{memory_mib}", memory_mib.max(8).to_string()),
            ("{quarter_mib}", (memory_mib / 4).max(4).to_string()),
            // Short of the real stack, so that node reports an overflow and does not crash.
            (
                "{stack_kib}",
                (os::stack_bytes(limits.memory_bytes).min(1 << 30) / 1024 * 9 / 10).to_string(),
            ),
        ];
        let build = Self { language, folder, env, sanitize, values };

        let is_python = language.file.ends_with(".py");
        let source = if is_python { &source::declare_utf8(source) } else { source };
        for (name, text) in language.support.iter().copied().chain([(language.file, source)]) {
            let path = build.folder.join(build.fill(name));
            fs::create_dir_all(path.parent().unwrap_or(&build.folder))
                .and_then(|()| fs::write(&path, text))
                .map_err(Failure::writing(&path))?;
        }
        os::link_dev_stdin(&build.folder).map_err(Failure::writing(&build.folder))?;
        Ok(build)
    }

    fn fill(&self, word: &str) -> String {
        self.values.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
    }

    pub fn invocation(&self, command: &str) -> Result<Invocation, Failure> {
        let command = command.replace("{sanitize}", if self.sanitize { SANITIZERS } else { "" });
        let (first, rest) = command.split_once(' ').unwrap_or((&command, ""));
        let program = match first.strip_prefix("{folder}/") {
            Some(name) => self.folder.join(name),
            None if first.starts_with('{') => self.fill(first).into(),
            None => self.find(first)?,
        };
        let words = rest.split_whitespace().map(|word| self.fill(word).into());
        let argv = [program.into_os_string()].into_iter().chain(words).collect();
        Ok(Invocation { argv, env: self.env.clone(), folder: Some(self.folder.clone()) })
    }

    fn find(&self, names: &str) -> Result<PathBuf, Failure> {
        let found = names.split('|').find_map(|name| which::which(name).ok());
        found.and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
            let name = names.split('|').next().unwrap_or_default();
            crate::judge::usage(format!(
                "`{name}` is not on PATH; install {}",
                self.language.install
            ))
        })
    }

    /// The inner error is the compiler's words.
    pub fn run(&mut self, runner: &mut dyn Runner) -> Result<Result<(), String>, Failure> {
        let mut first_words = None;
        for command in self.language.builds {
            match run_tool(self.invocation(command)?, runner)? {
                Ok(said) => {
                    let last_line = said.lines().next_back().unwrap_or_default();
                    self.values.push(("{interpreter}", last_line.into()));
                    return Ok(Ok(()));
                }
                Err(words) => _ = first_words.get_or_insert(words),
            }
        }
        let words = first_words.unwrap_or_default();
        self.check_toolchain(&words, runner)?;
        Ok(Err(words))
    }

    /// A stub that only asks for an install, as macOS has for `javac`, is no fault of the source.
    fn check_toolchain(&self, words: &str, runner: &mut dyn Runner) -> Result<(), Failure> {
        let mut version = self.invocation(self.language.builds[0])?;
        let tool = PathBuf::from(&version.argv[0]);
        let flag =
            if tool.file_name() == Some(OsStr::new("javac")) { "-version" } else { "--version" };
        version.argv.splice(1.., [flag.into()]);
        let lacks_sanitizers =
            ["libasan", "-lasan", "libclang_rt"].iter().any(|s| words.contains(s));
        let (what, install) = match run_tool(version, runner)? {
            Err(_) => ("does not work", self.language.install),
            Ok(_) if self.sanitize && lacks_sanitizers => {
                ("cannot sanitize", "its sanitizer libraries")
            }
            Ok(_) => return Ok(()),
        };
        Err(crate::judge::usage(format!("{} {what}; install {install}", printable_path(&tool))))
    }
}

/// Runs a compiler, and gives what it said as a success or as a failure.
fn run_tool(
    invocation: Invocation,
    runner: &mut dyn Runner,
) -> Result<Result<String, String>, Failure> {
    const MOST_SAID: u64 = 32 << 10;
    let tool = PathBuf::from(&invocation.argv[0]);
    let job = Job {
        invocation,
        limits: Limits::new(Duration::from_secs(60), 4096),
        input: None,
        output: runner.scratch().join("compiler"),
        most_output_bytes: 64 * MIB,
        errors_to_output: true,
    };
    let run = runner.run(&job).map_err(Failure::running(&tool))?;
    let said = read_start(&job.output, MOST_SAID)?;
    let said = String::from_utf8_lossy(&said).trim_end().to_owned();
    Ok(match run.exit {
        Exit::Code(0) => Ok(said),
        Exit::Code(_) => Err(said),
        Exit::Signal(_) => Err(format!("the compiler ran out of time or memory\n{said}")),
    })
}
