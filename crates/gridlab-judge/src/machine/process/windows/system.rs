//! Single calls to Windows, made safe.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::null_mut;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_TIMEOUT};
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    GetErrorMode, SEM_FAILCRITICALERRORS, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::SystemInformation::{GlobalMemoryStatusEx, MEMORYSTATUSEX};
use windows_sys::Win32::System::Threading::WaitForSingleObject;
use windows_sys::core::BOOL;

/// For a call that gives zero on failure.
pub(super) fn check(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// For a call that gives null on failure.
///
/// # Safety
///
/// `handle` must be null, or open and owned by nothing else.
pub(super) unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into())?;
    // SAFETY: it is not null, and the caller vouches for the rest.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// Children inherit this, so one that lacks a DLL fails without waiting for a click.
pub(super) fn suppress_error_dialogs() {
    // SAFETY: neither call takes a pointer or a handle.
    unsafe { SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS) };
}

/// Whether the process ended within `timeout`.
pub(super) fn wait_for_end(process: BorrowedHandle<'_>, timeout: Duration) -> bool {
    let milliseconds = timeout.as_micros().div_ceil(1000) as u32;
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(process.as_raw_handle(), milliseconds) != WAIT_TIMEOUT }
}

/// In bytes, or 0 if it cannot be read.
pub(super) fn peak_working_set(process: BorrowedHandle<'_>) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `size` is the structure's.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

pub(crate) fn physical_memory_bytes() -> Option<u64> {
    let mut status =
        MEMORYSTATUSEX { dwLength: size_of::<MEMORYSTATUSEX>() as u32, ..Default::default() };
    // SAFETY: `dwLength` is the structure's size.
    check(unsafe { GlobalMemoryStatusEx(&mut status) }).ok()?;
    Some(status.ullTotalPhys)
}

/// What this user may still write on the disk of `folder`.
pub(super) fn free_bytes(folder: &Path) -> io::Result<u64> {
    // A folder on a network must end with a backslash.
    let path: Vec<u16> = folder.join("").as_os_str().encode_wide().chain([0]).collect();
    let mut bytes = 0;
    // SAFETY: `path` ends with a zero, and the last two arguments may be null.
    check(unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &mut bytes, null_mut(), null_mut()) })?;
    Ok(bytes)
}
