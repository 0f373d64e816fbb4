//! The threads of other processes. Only the list of the whole system says what each is doing.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::{RtlNtStatusToDosError, STATUS_INFO_LENGTH_MISMATCH};
use windows_sys::Win32::System::Threading::{OpenThread, ResumeThread, THREAD_SUSPEND_RESUME};
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

use super::system::{check, own};

/// Not yet started, ended, and waiting. In any other state a thread runs, or waits for a core or
/// for its stack to be read from the disk.
const IDLE_STATES: [u32; 3] = [0, 4, 5];

/// Lets a process that was started suspended run. `Command` does not give the handle of its thread.
pub(super) fn resume(process: u32) -> io::Result<()> {
    let mut outcome = Err(io::ErrorKind::NotFound.into());
    // A virus scanner may have added threads of its own. One that is not suspended is unaffected.
    for thread in threads_of(&[process])? {
        outcome = resume_thread(thread.ClientId.UniqueThread.addr() as u32).or(outcome);
    }
    outcome
}

fn resume_thread(id: u32) -> io::Result<()> {
    // SAFETY: the result is null or a new handle.
    let thread = unsafe { own(OpenThread(THREAD_SUSPEND_RESUME, 0, id)) }?;
    // SAFETY: the handle is open.
    check((unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX).into())
}

pub(super) fn is_any_awake(processes: &[u32]) -> bool {
    let threads = threads_of(processes).unwrap_or_default();
    threads.iter().any(|thread| !IDLE_STATES.contains(&thread.ThreadState))
}

/// In the list, the entry of each process is followed by those of its threads.
fn threads_of(processes: &[u32]) -> io::Result<Vec<SYSTEM_THREAD_INFORMATION>> {
    let (list, mut threads) = (list_of_processes()?, Vec::new());
    let mut rest = &list[..];
    // SAFETY: the structure holds only integers and raw pointers.
    while let Some(process) = unsafe { read::<SYSTEM_PROCESS_INFORMATION>(rest) } {
        if processes.contains(&(process.UniqueProcessId.addr() as u32)) {
            let entries = rest[size_of_val(&process)..]
                .chunks(size_of::<SYSTEM_THREAD_INFORMATION>())
                .take(process.NumberOfThreads as usize);
            // SAFETY: so does this one.
            threads.extend(
                entries.filter_map(|entry| unsafe { read::<SYSTEM_THREAD_INFORMATION>(entry) }),
            );
        }
        rest = match process.NextEntryOffset {
            0 => break,
            offset => rest.get(offset as usize..).unwrap_or_default(),
        };
    }
    Ok(threads)
}

fn list_of_processes() -> io::Result<Vec<u8>> {
    let mut size: u32 = 512 << 10;
    loop {
        // Of words, because the list must be aligned.
        let mut words = vec![0_u64; size.div_ceil(8) as usize];
        let (class, buffer, mut needed) = (SystemProcessInformation, words.as_mut_ptr().cast(), 0);
        // SAFETY: `buffer` has room for `size` bytes, and `needed` outlives the call.
        match unsafe { NtQuerySystemInformation(class, buffer, size, &mut needed) } {
            0.. => {
                words.truncate(needed.div_ceil(8) as usize);
                return Ok(words.iter().flat_map(|word| word.to_ne_bytes()).collect());
            }
            // The list may grow again before the next call.
            STATUS_INFO_LENGTH_MISMATCH => size = 2 * size.max(needed),
            status => {
                // SAFETY: it only looks a number up.
                let code = unsafe { RtlNtStatusToDosError(status) };
                return Err(io::Error::from_raw_os_error(code.cast_signed()));
            }
        }
    }
}

/// The `T` at the start of `bytes`, unless they are too few.
///
/// # Safety
///
/// Any bytes must be a valid `T`.
unsafe fn read<T>(bytes: &[u8]) -> Option<T> {
    // SAFETY: there are enough bytes, and the caller vouches for the rest.
    (bytes.len() >= size_of::<T>()).then(|| unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}

#[test]
fn this_thread_is_in_the_list() {
    // SAFETY: it takes no argument.
    let id = unsafe { windows_sys::Win32::System::Threading::GetCurrentThreadId() };
    let threads = threads_of(&[std::process::id()]).unwrap();
    assert!(threads.iter().any(|thread| thread.ClientId.UniqueThread.addr() == id as usize));
}
