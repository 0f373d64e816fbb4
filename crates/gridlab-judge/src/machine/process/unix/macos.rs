//! What macOS tells of running processes.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;
use std::time::Duration;

use rustix::process::Pid;

use crate::machine::process::watch::{MAX_PROCESSES, Sample};

pub const MAXRSS_UNIT: u64 = 1;
pub const MAX_STACK_BYTES: u64 = 65_520 << 10;

unsafe extern "C" {
    /// Gives the fraction that turns the kernel's ticks into nanoseconds.
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
}

pub(crate) fn physical_memory_bytes() -> Option<u64> {
    // SAFETY: `sysconf` only reads.
    let pages = u64::try_from(unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) }).ok()?;
    Some(pages * rustix::param::page_size() as u64)
}

pub(super) fn sample(group: Pid) -> Sample {
    let (mut members, mut fraction) = ([0 as libc::pid_t; MAX_PROCESSES], [1, 1]);
    // SAFETY: the size given is the array's, and `fraction` has the layout of the C structure.
    unsafe {
        let size = size_of_val(&members) as _;
        libc::proc_listpgrppids(group.as_raw_pid(), members.as_mut_ptr().cast(), size);
        mach_timebase_info(&mut fraction);
    }
    let mut sample = Sample::default();
    for pid in members.into_iter().take_while(|&pid| pid != 0) {
        let mut task = MaybeUninit::<libc::proc_taskinfo>::zeroed();
        let size = size_of::<libc::proc_taskinfo>() as _;
        // SAFETY: the size given is the structure's, and zeros are valid if the call fails.
        let task = unsafe {
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, task.as_mut_ptr().cast(), size);
            task.assume_init()
        };
        let ticks = task.pti_total_user + task.pti_total_system;
        sample.cpu += Duration::from_nanos(ticks * u64::from(fraction[0]) / u64::from(fraction[1]));
        sample.resident_bytes = sample.resident_bytes.max(task.pti_resident_size);
        sample.is_awake |= task.pti_numrunning > 0;
    }
    sample
}

/// macOS cannot adopt orphans, so a child that leaves the process group is out of reach.
pub(super) fn adopt_orphans() {}

pub(super) fn kill_orphans() {}
