//! Confines a process with Linux's Landlock, as far as the kernel can.
//!
//! Landlock's rules on TCP miss Multipath TCP and a socket that listens without being bound, so a
//! seccomp filter refuses to open any socket at all.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::confinement::{Access, Confinement};
use super::job::Job;

/// The newest that this code has been run on. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V10;

pub(super) fn available() -> Confinement {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let files = strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    let tcp = strict().handle_access(AccessNet::from_all(ABI::V4)).and_then(Ruleset::create);
    Confinement { files: files.is_ok(), tcp: tcp.is_ok() || no_sockets().is_some() }
}

/// `None` on a processor or a kernel that has no seccomp.
fn no_sockets() -> Option<BpfProgram> {
    /// x86-64 may take each call under this second number too.
    const X32: i64 = 1 << 30;
    let processor = std::env::consts::ARCH.try_into().ok();
    let processor = processor.filter(|_| Path::new("/proc/sys/kernel/seccomp").exists())?;
    // A ring can open sockets with no call of its own.
    #[allow(clippy::useless_conversion, reason = "these have 32 bits on some processors")]
    let calls = [libc::SYS_socket, libc::SYS_io_uring_setup].map(i64::from);
    let rules =
        calls.into_iter().flat_map(|call| [call, call | X32]).map(|call| (call, Vec::new()));
    let refuse = SeccompAction::Errno(libc::EACCES as u32);
    SeccompFilter::new(rules.collect(), SeccompAction::Allow, refuse, processor)
        .ok()?
        .try_into()
        .ok()
}

/// The rules of one process. No rule allows the network, or a signal to a process outside.
pub(super) struct Rules {
    landlock: RulesetCreated,
    seccomp: Option<BpfProgram>,
}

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
        Ok(Self { landlock: create().map_err(io::Error::other)?, seccomp: no_sockets() })
    }

    /// Binds the calling process, and all that it starts, for good.
    pub fn enforce(&self) -> io::Result<()> {
        self.landlock.try_clone()?.restrict_self().map_err(io::Error::other)?;
        self.seccomp
            .iter()
            .try_for_each(|filter| seccompiler::apply_filter(filter))
            .map_err(io::Error::other)
    }
}
