//! Turns what the user named into something that can be run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridlab_core::Problem;

use super::language::{self, Language};
use super::run::{Invocation, Limits, MIB, Runner};
use super::{build::Build, source};
use crate::failure::Failure;
use crate::files::read_start;
use crate::terminal::printable_path;

const MOST_SOURCE_BYTES: u64 = 16 * MIB;

pub enum Subject {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// What the user said about the program.
pub struct Settings {
    pub subject: Subject,
    pub runtime: Option<&'static Language>,
    pub sanitize: bool,
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
}

pub struct Program {
    pub invocation: Invocation,
    pub limits: Limits,
    pub language: Option<&'static Language>,
    /// Empty for a command.
    pub source: String,
}

impl Settings {
    pub fn language(&self) -> Result<Option<&'static Language>, Failure> {
        let Subject::Source(path) = &self.subject else { return Ok(self.runtime) };
        fs::metadata(path).map_err(Failure::reading(path))?;
        self.runtime.or_else(|| Language::of_file(path)).map(Some).ok_or_else(|| {
            crate::judge::usage(format!(
                "the name {} does not tell its language\n\
                 Give --runtime ({}), or put `--` before a command that runs it.",
                printable_path(path),
                language::names(),
            ))
        })
    }

    pub fn limits(&self, problem: Problem, language: Option<&Language>) -> Limits {
        let ((times, seconds), (factor, mib)) =
            language.map_or(((1, 0), (1, 0)), |language| (language.time, language.memory));
        let mut time = problem.time_limit() * times + Duration::from_secs(seconds);
        let mut memory = problem.memory_limit_mib() * factor + mib;
        if self.sanitize && language.is_none_or(Language::can_sanitize) {
            (time, memory) = (time * 10, memory * 4 + 512);
        }
        Limits::new(self.time_limit.unwrap_or(time), self.memory_limit_mib.unwrap_or(memory))
    }

    /// The inner error is the compiler's words about a source that does not build.
    pub fn prepare(
        &self,
        problem: Problem,
        runner: &mut dyn Runner,
    ) -> Result<Result<Program, String>, Failure> {
        let language = self.language()?;
        let limits = self.limits(problem, language);
        // Unbuffered output would make a right program slow.
        let env = vec![("PYTHONUNBUFFERED".into(), None)];
        let (invocation, source) = match (&self.subject, language) {
            (Subject::Source(path), Some(language)) => {
                let source = read_source(path)?;
                let mut build = Build::new(language, &source, limits, self.sanitize, env, runner)?;
                match build.run(runner)? {
                    Ok(()) => (build.invocation(language.run)?, source),
                    Err(words) => return Ok(Err(words)),
                }
            }
            (Subject::Command(argv), _) => {
                (Invocation { argv: argv.clone(), env, folder: None }, String::new())
            }
            (Subject::Source(_), None) => unreachable!("a source has a language"),
        };
        Ok(Ok(Program { invocation, limits, language, source }))
    }
}

fn read_source(path: &Path) -> Result<String, Failure> {
    let bytes = read_start(path, MOST_SOURCE_BYTES + 1)?;
    if bytes.len() as u64 > MOST_SOURCE_BYTES {
        return Err(crate::judge::usage(format!("{} is over 16 MiB", printable_path(path))));
    }
    Ok(source::decode(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_its_allowance_unless_the_limits_are_replaced() {
        let meteor = Problem::find("meteor").unwrap();
        let mut settings = Settings {
            subject: Subject::Command(Vec::new()),
            runtime: None,
            sanitize: false,
            time_limit: None,
            memory_limit_mib: None,
        };
        let limits = |seconds, mib| Limits::new(Duration::from_secs(seconds), mib);
        for (name, seconds, mib) in [
            ("none", 1, 256),
            ("c", 1, 256),
            ("c++", 1, 256),
            ("rust", 1, 272),
            ("python", 5, 544),
            ("pypy", 5, 640),
            ("java", 3, 528),
            ("node", 5, 512),
        ] {
            assert_eq!(
                settings.limits(meteor, Language::named(name)),
                limits(seconds, mib),
                "{name}"
            );
        }
        (settings.time_limit, settings.memory_limit_mib) = (Some(Duration::from_secs(7)), Some(64));
        assert_eq!(settings.limits(meteor, Language::named("java")), limits(7, 64));
    }
}
