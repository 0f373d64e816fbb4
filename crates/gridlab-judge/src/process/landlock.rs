//! Confines a process with Linux's Landlock, as far as the kernel can.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::confinement::{Access, Confinement};
use super::job::Job;

/// The newest that this code has been run on. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V10;

pub(super) fn available() -> Confinement {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let files = strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    let tcp = strict().handle_access(AccessNet::from_all(ABI::V4)).and_then(Ruleset::create);
    Confinement { files: files.is_ok(), tcp: tcp.is_ok() }
}

/// The rules of one process. No rule allows the network, or a signal to a process outside.
pub(super) struct Rules(RulesetCreated);

impl Rules {
    /// `/dev/stdin` and `/dev/stdout` open the job's files again, so those must exist by now.
    pub fn new(job: &Job, access: &Access) -> io::Result<Self> {
        let readable = access.readable.iter().chain(&job.input);
        let writable = access.writable.iter().chain(&job.folder).chain(&job.output);
        let writable = writable.map(PathBuf::as_path).chain([Path::new("/dev/null")]);
        // A device of its own making would give root the whole disk.
        let own = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let create = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(AccessFs::from_all(NEWEST))?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules(writable, own))
        };
        create().map(Self).map_err(io::Error::other)
    }

    /// Binds the calling process, and all that it starts, for good.
    pub fn enforce(&self) -> io::Result<()> {
        self.0.try_clone()?.restrict_self().map(drop).map_err(io::Error::other)
    }
}
