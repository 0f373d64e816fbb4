//! Confines a process with Linux's Landlock, as far as the kernel can.
//!
//! Landlock's rules on TCP miss Multipath TCP and a socket that listens without being bound, so a
//! seccomp filter refuses every socket but a connected pair of streams, which runtimes use as pipes.
//! It also refuses to change another process's limits.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::confinement::{Access, Confinement};
use super::job::Job;

/// The newest that this code has been run on. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V10;

pub(super) fn available() -> Confinement {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let files = strict().handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    let tcp = strict().handle_access(AccessNet::from_all(ABI::V4)).and_then(Ruleset::create);
    Confinement { files: files.is_ok(), tcp: tcp.is_ok() || filter().is_some() }
}

/// `None` on a processor or a kernel that has no seccomp.
fn filter() -> Option<BpfProgram> {
    /// x86-64 may take each call under this second number too.
    const X32: i64 = 1 << 30;
    let processor = std::env::consts::ARCH.try_into().ok();
    let processor = processor.filter(|_| Path::new("/proc/sys/kernel/seccomp").exists())?;
    let when = |argument, comparison, value| {
        SeccompRule::new(vec![
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value).ok()?,
        ])
        .ok()
    };
    // Either end of such a pair can send to any address.
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW]
        .map(|kind| when(1, SeccompCmpOp::MaskedEq(0xF), kind as u64));
    let refused = [
        (libc::SYS_socket, Vec::new()),
        // A ring can open sockets with no call of its own.
        (libc::SYS_io_uring_setup, Vec::new()),
        (libc::SYS_socketpair, datagrams.into_iter().collect::<Option<_>>()?),
        // The process 0 is the caller.
        (libc::SYS_prlimit64, vec![when(0, SeccompCmpOp::Ne, 0)?]),
    ];
    #[allow(clippy::useless_conversion, reason = "a call's number has 32 bits on some processors")]
    let rules = refused.into_iter().flat_map(|(call, rules)| {
        [i64::from(call), i64::from(call) | X32].map(|call| (call, rules.clone()))
    });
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
        Ok(Self { landlock: create().map_err(io::Error::other)?, seccomp: filter() })
    }

    /// Binds the calling process, and all that it starts, for good.
    pub fn enforce(&self) -> io::Result<()> {
        drop_capabilities()?;
        self.landlock.try_clone()?.restrict_self().map_err(io::Error::other)?;
        self.seccomp
            .iter()
            .try_for_each(|filter| seccompiler::apply_filter(filter))
            .map_err(io::Error::other)
    }
}

/// Landlock keeps a process from the memory and the variables of others, but root's capabilities get
/// past that. Those that reach a toolchain in another user's folder stay. Landlock also sets
/// `no_new_privs`, under which `exec` gives none back.
fn drop_capabilities() -> io::Result<()> {
    let kept = capabilities(None)?.effective
        & (CapabilitySet::DAC_OVERRIDE | CapabilitySet::DAC_READ_SEARCH);
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}
