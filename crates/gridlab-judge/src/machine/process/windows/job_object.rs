//! A job object: a set of processes that Windows accounts for together, and ends together.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, OwnedHandle};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, IsProcessInJob,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_SYNCHRONIZE, PROCESS_VM_READ,
};

use super::system::{check, own};
use crate::machine::process::watch::MAX_PROCESSES;

/// Its processes are killed when it is dropped, or when this process ends in any way.
pub(super) struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one id.
#[repr(C)]
struct IdList {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_PROCESSES],
}

impl JobObject {
    pub fn new() -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the result is null or a new handle.
        let job = Self(unsafe { own(CreateJobObjectW(null(), null())) }?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // With the second, a crash ends the process with the exception's code and shows no dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is the structure of that class, and `size` is its size.
        check(unsafe {
            SetInformationJobObject(job.0.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    /// All that the process starts from now on is in the job too, and cannot leave it.
    pub fn assign(&self, process: BorrowedHandle<'_>) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), process.as_raw_handle()) })
    }

    /// Does not wait for the processes to go.
    pub fn terminate(&self) -> io::Result<()> {
        // SAFETY: the handle is open.
        check(unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) })
    }

    /// Of every process that is or has been in the job. It grows in steps of about 16 ms.
    pub fn cpu_time(&self) -> Duration {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: this is the structure of that class, and it holds only integers.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut used) };
        Duration::from_nanos((used.TotalUserTime + used.TotalKernelTime).cast_unsigned() * 100)
    }

    /// The ids of up to [`MAX_PROCESSES`] of its processes.
    pub fn members(&self) -> Vec<u32> {
        let mut list = IdList { assigned: 0, listed: 0, ids: [0; MAX_PROCESSES] };
        // SAFETY: this is the structure of that class, and it holds only integers.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// `None` if that process has gone, even if another has been given its id since.
    pub fn open_member(&self, id: u32) -> Option<OwnedHandle> {
        let access = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the result is null or a new handle.
        let process = unsafe { own(OpenProcess(access, 0, id)) }.ok()?;
        let mut is_member = 0;
        // SAFETY: both handles are open, and `is_member` outlives the call.
        unsafe { IsProcessInJob(process.as_raw_handle(), self.0.as_raw_handle(), &mut is_member) };
        (is_member != 0).then_some(process)
    }

    /// On failure, `answer` is left as it was or holds as much as fits.
    ///
    /// # Safety
    ///
    /// Whatever Windows writes for `class` must be a valid `T`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (answer, size) = (std::ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, answer, size, null_mut())
        };
    }
}
