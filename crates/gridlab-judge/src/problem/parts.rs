//! Builds a problem's own programs, and calls them.

use std::ffi::OsString;

use super::Problem;
use crate::error::{Error, PartFault, Result, Role};
use crate::machine::Concurrency;
use crate::machine::cache::Key;
use crate::machine::process::{Exit, Limit};
use crate::parallel::try_map;
use crate::part::{Call, Part, Wait};

impl Problem {
    pub(crate) fn jobs(&self) -> usize {
        self.machine.jobs(self.contents.limits)
    }

    pub(super) fn call<'a>(
        &self,
        input: &'a [u8],
        arguments: &'a [OsString],
        wait: Wait,
    ) -> Call<'a> {
        Call::new(input, arguments, wait, self.contents.limits)
    }

    /// Builds them side by side, and gives those that can be used.
    pub(super) fn usable<'a>(
        &self,
        parts: impl IntoIterator<Item = &'a Part>,
    ) -> Result<Vec<&'a Part>> {
        let parts: Vec<&Part> = parts.into_iter().collect();
        let jobs = if parts.iter().all(|part| part.was_tried()) { 1 } else { self.jobs() };
        let usable = |&part: &&'a Part| Ok(part.is_usable(&self.machine)?.then_some(part));
        try_map(jobs, &parts, usable).map(|parts| parts.into_iter().flatten().collect())
    }

    /// Builds all that the suite needs, and holds the spec and the reference against the examples.
    pub fn prepare(&self) -> Result<()> {
        let contents = &self.contents;
        self.require_specified_examples()?;
        let generators = contents.programs().filter(|part| part.role == Role::Generator);
        let references = contents.references.iter().take(1).chain(self.other_given_references());
        let judges = contents.judges().chain(&contents.validators).chain(references);
        self.usable(judges.chain(generators))?;
        self.require_checkers()?;
        self.reference()?.map(|_| self.checked_reference()).transpose().map(drop)
    }

    /// Comparing instead would fail right programs, so a checker is never left out.
    pub(crate) fn require_checkers(&self) -> Result<()> {
        let require = |checker: &Part| checker.require(&self.machine).map(drop);
        self.contents.judges().try_for_each(require)
    }

    /// Makes a call that may well go over its CPU limit, which is slow to find out. A busy machine
    /// can be the cause, so that is remembered only once it has happened again with nothing beside it.
    pub(super) fn unless_too_slow<T>(
        &self,
        part: &Part,
        call: Call<'_>,
        key: &Key,
        run: impl FnOnce(Call<'_>) -> Result<T>,
    ) -> Result<T> {
        const TOO_SLOW: Exit = Exit::Killed(Limit::Cpu);
        let key = key.clone().with(format!("too slow under {:?}", (call.wait, call.limits)));
        let times = self.memo.get(&key).map_or(0, |marks| marks.len());
        let mut result = match times {
            0 => run(call),
            1 => run(Call { concurrency: Concurrency::Alone, ..call }),
            _ => Err(part.failure(call, TOO_SLOW, "")),
        };
        if let Err(Error::Part(failed)) = &mut result
            && let PartFault::Run { exit: TOO_SLOW, is_remembered, .. } = &mut failed.fault
        {
            *is_remembered = times > 0;
            self.memo.put(&key, &[0; 2][..times.min(1) + 1]);
        }
        result
    }
}
