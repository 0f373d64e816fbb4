//! The terminal on Linux and macOS.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;

use rustix::termios::{
    LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex, tcflush, tcgetattr, tcsetattr,
};

pub const END_OF_INPUT_KEYS: &str = "Ctrl-D";

/// Standard output without the line buffer, which would cut each large write in two.
pub fn raw_stdout() -> io::Result<File> {
    Ok(File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

/// Every reader here takes UTF-8.
pub fn pipe_encoder(_: &impl AsFd) -> Option<fn(&str) -> Vec<u8>> {
    None
}

/// Takes what is being pasted into the terminal, until it has been quiet for a tenth of a second,
/// and returns the first `limit` bytes. A flush alone would miss the part of a long paste that the
/// terminal has yet to send.
pub fn drain_typed_input(limit: usize) -> Vec<u8> {
    let mut terminal = io::stdin();
    let Ok(saved) = tcgetattr(&terminal) else { return Vec::new() };
    let mut timed = saved.clone();
    timed.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    timed.special_codes[SpecialCodeIndex::VMIN] = 0;
    timed.special_codes[SpecialCodeIndex::VTIME] = 1;

    let mut typed = Vec::new();
    if tcsetattr(&terminal, OptionalActions::Now, &timed).is_ok() {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = terminal.read(&mut buffer) {
            typed.extend(&buffer[..count.min(limit - typed.len())]);
        }
    }
    // Not `OptionalActions::Flush`, which on macOS waits until the echo has been read.
    // These fail only if the terminal has gone.
    let _ = tcflush(&terminal, QueueSelector::IFlush);
    let _ = tcsetattr(&terminal, OptionalActions::Now, &saved);
    typed
}

pub fn is_stdin_a_file() -> bool {
    let file = io::stdin().as_fd().try_clone_to_owned().map(File::from);
    file.and_then(|file| file.metadata()).is_ok_and(|about| about.is_file())
}
