//! A problem's own programs, on the machine that builds and runs them.
//!
//! [`validation`](super::validation) asks the validators about an input,
//! [`answers`](super::answers) the references, and [`grading`](super::grading) picks the grader.

use std::collections::BTreeSet;
use std::ffi::OsString;

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use crate::error::Result;
use crate::lazy::Lazy;
use crate::machine::Machine;
use crate::machine::cache::{Key, Memo};
use crate::parallel::try_map;

use crate::part::{Call, Part, Wait};
use crate::problem::contents::Contents;
use crate::toolchain::Executable;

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
    /// Whether the output of a reference can stand in for an answer file.
    pub are_answers_outputs: Lazy<bool>,
    /// Those whose time decides a limit that is not stated.
    pub timed_programs: Lazy<Vec<Executable>>,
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
            are_answers_outputs: Lazy::default(),
            timed_programs: Lazy::default(),
            disagreements: Mutex::default(),
        }
    }

    /// Adds all that decides whether an input is fair, and what its answer is.
    pub fn with_judges(&self, key: Key) -> Result<Key> {
        let key = self.with_validators(key, &self.contents.flags)?;
        let references = self.reference()?.into_iter().chain(self.other_given_references());
        let mut parts = references.chain(self.contents.judges());
        parts.try_fold(key.with(self.contents.flags.output.join(" ")), |key, part| {
            part.add_to(&self.machine, key)
        })
    }

    pub fn jobs(&self) -> usize {
        self.machine.jobs(self.contents.limits)
    }

    pub fn call<'a>(&self, input: &'a [u8], arguments: &'a [OsString], wait: Wait) -> Call<'a> {
        Call::new(input, arguments, wait, self.contents.limits)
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
        self.contents.judges().try_for_each(require)
    }
}
