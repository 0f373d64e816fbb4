//! The time limit of a Kattis package that leaves it to be worked out from its accepted programs.

use std::time::Duration;

use gridlab_core::Verdict;

use super::jury::Jury;
use crate::error::{Error, Result};
use crate::grader::examinee::{Examinee, Turn};
use crate::machine::cache::Key;
use crate::machine::process::Limits;
use crate::parallel::try_map;
use crate::part::{self, Part};
use crate::problem::Test;
use crate::toolchain::{self, Executable, Profile, Runtime, Source};

impl Jury {
    /// The format's rule, on this one test: the slowest accepted program's time, multiplied and
    /// rounded up to a second.
    pub fn time_allowed_on(&self, test: &Test) -> Result<Option<Duration>> {
        let Some(multiplier) = self.contents.time_multiplier else { return Ok(None) };
        let accepted = self.timed_programs.get_or_make(|| {
            let built = try_map(self.jobs(), &self.contents.references, |part| self.build(part))?;
            Ok(built.into_iter().flatten().collect())
        })?;
        let mut slowest = Duration::ZERO;
        for executable in accepted {
            slowest = slowest.max(self.time_taken(executable, test)?);
        }
        Ok(Some(Duration::from_secs_f64((slowest.as_secs_f64() * multiplier).ceil())))
    }

    /// Kattis runs Python under PyPy. CPython's time could be a hundred times that.
    fn build(&self, part: &Part) -> Result<Option<Executable>> {
        let Some(source) = &part.source else { return Ok(None) };
        let pypy = Runtime::named("pypy").filter(|_| source.runtime.name() == "python");
        let source = Source { runtime: pypy.unwrap_or(source.runtime), ..source.clone() };
        match toolchain::build_part(&self.machine, &source, Profile::Optimized) {
            Err(Error::Tool(_)) => Ok(None),
            built => Ok(built?.ok()),
        }
    }

    /// It is remembered, so that the limit stays the same. Zero if the program fails here.
    fn time_taken(&self, executable: &Executable, test: &Test) -> Result<Duration> {
        let build = executable.build_key().unwrap_or_default();
        let key = Key::default().with("milliseconds").with(build).with(&test.input);
        let milliseconds = self.memo.get_or_make(&key, || {
            let limits = Limits::new(part::TIME_LIMIT, self.contents.limits.memory_mib());
            let examinee = Examinee { machine: &self.machine, executable, limits };
            let grader = self.strict_grader(self.flags_for(&test.input));
            let trial = grader.0.grade(&examinee, test.clone(), Turn::ALONE)?;
            let is_right = trial.verdict() == Verdict::Accepted;
            let taken = if is_right { trial.usage.cpu } else { Duration::ZERO };
            Ok((taken.as_millis() as u64).to_le_bytes().into())
        })?;
        Ok(Duration::from_millis(milliseconds.try_into().map_or(0, u64::from_le_bytes)))
    }
}
