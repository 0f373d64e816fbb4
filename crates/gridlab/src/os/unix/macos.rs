//! What macOS tells of running processes.

use std::mem::MaybeUninit;
use std::time::Duration;

use libc::pid_t;

pub const MAXRSS_UNIT: u64 = 1;
pub const MOST_STACK_BYTES: u64 = 65_520 << 10;

unsafe extern "C" {
    /// Gives the fraction that turns the kernel's ticks into nanoseconds.
    fn mach_timebase_info(fraction: *mut [u32; 2]) -> libc::c_int;
}

/// The CPU time of a process group, and the resident bytes of its largest member.
pub fn usage(group: pid_t) -> (Duration, u64) {
    let (mut members, mut fraction) = ([0 as pid_t; 256], [1, 1]);
    // SAFETY: the size given is the array's, and `fraction` has the layout of the C structure.
    unsafe {
        libc::proc_listpgrppids(group, members.as_mut_ptr().cast(), size_of_val(&members) as _);
        mach_timebase_info(&mut fraction);
    }
    let (mut ticks, mut resident) = (0, 0);
    for pid in members.into_iter().take_while(|&pid| pid != 0) {
        let mut task = MaybeUninit::<libc::proc_taskinfo>::zeroed();
        let size = size_of::<libc::proc_taskinfo>() as _;
        // SAFETY: the size given is the structure's, and zeros are valid if the call fails.
        let task = unsafe {
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, task.as_mut_ptr().cast(), size);
            task.assume_init()
        };
        ticks += task.pti_total_user + task.pti_total_system;
        resident = resident.max(task.pti_resident_size);
    }
    (Duration::from_nanos(ticks * u64::from(fraction[0]) / u64::from(fraction[1])), resident)
}

/// macOS cannot adopt orphans, so a child that leaves the process group is out of reach.
pub fn adopt_orphans() {}

pub fn kill_orphans() {}
