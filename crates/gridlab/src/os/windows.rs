//! Windows.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::time::Duration;

use windows_sys::Win32::System::Console::{FlushConsoleInputBuffer, GetNumberOfConsoleInputEvents};

use crate::failure::Failure;
use crate::judge::run::Runner;

pub const END_OF_INPUT_KEYS: &str = "Ctrl-Z and Enter";

/// Standard output without the line buffer, which would cut each large write in two.
pub fn raw_stdout() -> io::Result<File> {
    Ok(File::from(io::stdout().as_handle().try_clone_to_owned()?))
}

/// Drops what is being pasted into the console, until it has been quiet for a tenth of a second.
/// The console echoes only what is read, so there is never a half line to report.
pub fn discard_typed_input() -> bool {
    let console = io::stdin().as_raw_handle();
    loop {
        // SAFETY: the handle is this process's standard input; a wrong one only fails the call.
        unsafe { FlushConsoleInputBuffer(console) };
        std::thread::sleep(Duration::from_millis(100));
        let mut waiting = 0;
        // SAFETY: as above, and `waiting` outlives the call.
        if unsafe { GetNumberOfConsoleInputEvents(console, &mut waiting) } == 0 || waiting == 0 {
            return false;
        }
    }
}

pub fn start_runner() -> Result<Box<dyn Runner>, Failure> {
    Err(Failure::Usage(
        "`judge` needs Linux or macOS. On Windows, install WSL with `wsl --install` and run \
         gridlab there. Every other command works here."
            .into(),
    ))
}

pub fn supervise_if_asked() -> bool {
    false
}

pub fn link_dev_stdin(_: &std::path::Path) -> io::Result<()> {
    Ok(())
}

pub fn stack_bytes(memory_bytes: u64) -> u64 {
    memory_bytes
}

/// Ctrl-C is not held back on Windows, so it can leave a hidden staging folder behind.
pub struct Interruption;

impl Interruption {
    pub fn defer() -> Self {
        Self
    }

    pub fn check(&self) -> io::Result<()> {
        Ok(())
    }
}
