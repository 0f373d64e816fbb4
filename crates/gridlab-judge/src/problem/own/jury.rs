//! A problem's own programs, on the machine that builds and runs them.
//!
//! [`validation`](super::validation) asks the validators about an input,
//! [`answers`](super::answers) the references, and [`grading`](super::grading) picks the grader.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use crate::error::{Error, Result};
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::parallel::try_map;
use crate::part::clean::{decoded, trimmed};
use crate::part::{Call, Part, Wait, in_case};
use crate::problem::contents::{Contents, FixedCase, Flags, Format};

pub(super) struct Jury {
    pub machine: Machine,
    pub contents: Contents,
    /// Whether the reference spaces an answer otherwise than an example does, once it has got the
    /// examples right.
    pub reference_spaces_otherwise: Lazy<bool>,
}

impl Jury {
    pub fn new(machine: &Machine, contents: Contents) -> Self {
        Self { machine: machine.handle(), contents, reference_spaces_otherwise: Lazy::default() }
    }

    pub fn jobs(&self) -> usize {
        self.machine.jobs(self.contents.limits)
    }

    pub fn call<'a>(&self, input: &'a [u8], arguments: &'a [OsString], wait: Wait) -> Call<'a> {
        Call { input, arguments, wait, limits: self.contents.limits }
    }

    /// Builds them side by side, and gives those that can be used.
    pub fn usable<'a>(&self, parts: impl IntoIterator<Item = &'a Part>) -> Result<Vec<&'a Part>> {
        let parts: Vec<&Part> = parts.into_iter().collect();
        let jobs = if parts.iter().all(|part| part.was_tried()) { 1 } else { self.jobs() };
        let usable = |&part: &&'a Part| Ok(part.is_usable(&self.machine)?.then_some(part));
        try_map(jobs, &parts, usable).map(|parts| parts.into_iter().flatten().collect())
    }

    /// Comparing instead would fail right programs, so a checker is never left out.
    pub fn require_checkers(&self) -> Result<()> {
        let require = |checker: &Part| checker.require(&self.machine).map(drop);
        self.contents.checkers.iter().try_for_each(require)
    }

    pub fn read_input(&self, case: &FixedCase) -> Result<Vec<u8>> {
        let Some(path) = &case.input else { return Ok(Vec::new()) };
        let input = fs::read(path).map_err(Error::reading(path))?;
        match self.contents.format {
            Format::Folder => self.tidy(input).map_err(in_case(&case.name)),
            Format::Kattis => Ok(input),
        }
    }

    pub fn read_answer(&self, path: &Path) -> Result<Vec<u8>> {
        let answer = fs::read(path).map_err(Error::reading(path))?;
        Ok(if self.contents.format == Format::Folder { trimmed(&decoded(answer)) } else { answer })
    }

    /// For an input that comes without its case: those of the last case that has it, or else the
    /// usual ones. Groups need not nest, so the usual flags may reject another group's input.
    pub fn flags_for(&self, input: &[u8]) -> &Flags {
        let Contents { cases, flags: usual, .. } = &self.contents;
        if cases.iter().all(|case| case.flags == *usual) {
            return usual;
        }
        let mut same_size = cases.iter().filter(|case| case.input_bytes == input.len() as u64);
        let case = same_size.rfind(|case| self.read_input(case).is_ok_and(|own| own == input));
        case.map_or(usual, |case| &case.flags)
    }
}
