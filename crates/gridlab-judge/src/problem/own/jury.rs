//! A problem's own programs, on the machine that builds and runs them.
//!
//! [`validation`](super::validation) asks the validators about an input,
//! [`answers`](super::answers) the references, and [`grading`](super::grading) picks the grader.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use crate::error::{Error, Result};
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::cache::{Key, Memo};
use crate::parallel::try_map;
use crate::part::clean::{decoded, trimmed};
use crate::part::{Call, Part, Wait, in_case};
use crate::problem::contents::{Contents, FixedCase, Flags, Format};

pub(super) struct Jury {
    pub machine: Machine,
    pub contents: Contents,
    /// What the programs have said, in this run and in earlier ones.
    pub memo: Memo,
    /// Whether the references are the caller's, who means all of them to be asked.
    pub are_references_given: bool,
    /// Whether a reference has answered an input that has no answer file.
    pub is_reference_used: AtomicBool,
    /// Whether a reference spaces an answer otherwise than an example does, once they have got the
    /// examples right.
    pub reference_spaces_otherwise: Lazy<bool>,
    pub disagreements: Mutex<Disagreements>,
}

/// The size, checksum and start of an input, and the reference that answers it otherwise.
type Disagreements = BTreeSet<(usize, u32, Vec<u8>, String)>;

impl Jury {
    pub fn new(
        machine: &Machine,
        name: &str,
        contents: Contents,
        are_references_given: bool,
    ) -> Self {
        let list_key =
            Key::default().with(concat!("memo of ", env!("CARGO_PKG_VERSION"))).with(name);
        Self {
            machine: machine.handle(),
            contents,
            memo: Memo::new(machine.cache.clone(), list_key),
            are_references_given,
            is_reference_used: AtomicBool::new(false),
            reference_spaces_otherwise: Lazy::default(),
            disagreements: Mutex::default(),
        }
    }

    /// Adds all that decides whether an input is fair, and what its answer is.
    pub fn with_judges(&self, key: Key) -> Result<Key> {
        let key = self.with_validators(key, &self.contents.flags)?;
        let references = self.reference()?.into_iter().chain(self.other_given_references());
        let mut parts = references.chain(self.contents.checkers.iter());
        parts.try_fold(key.with(self.contents.flags.output.join(" ")), |key, part| {
            part.add_to(&self.machine, key)
        })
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

    /// The inputs of the problem's files of up to `max_bytes`.
    pub fn fixed_inputs(&self, max_bytes: u64) -> Result<Vec<Vec<u8>>> {
        let cases = self.contents.cases.iter();
        let small = cases.filter(|case| case.input.is_some() && case.input_bytes <= max_bytes);
        small.map(|case| self.read_input(case)).collect()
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
