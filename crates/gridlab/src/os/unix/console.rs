//! Standard input and output, below the standard library.

use std::fs::File;
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::AsFd;
use std::path::Path;

use libc::STDIN_FILENO;

pub const END_OF_INPUT_KEYS: &str = "Ctrl-D";

/// Standard output without the line buffer, which would cut each large write in two.
pub fn raw_stdout() -> io::Result<File> {
    Ok(File::from(io::stdout().as_fd().try_clone_to_owned()?))
}

/// Drops what is being pasted into the terminal, until it has been quiet for a tenth of a second.
/// A flush alone would miss the part of a long paste that the terminal has yet to send.
/// Returns whether there was anything.
pub fn discard_typed_input() -> bool {
    let mut settings = MaybeUninit::uninit();
    // SAFETY: `tcgetattr` fills `settings` when it returns 0, and only then is that read.
    let saved = unsafe {
        if libc::tcgetattr(STDIN_FILENO, settings.as_mut_ptr()) != 0 {
            return false;
        }
        settings.assume_init()
    };
    let mut quiet = saved;
    quiet.c_lflag &= !(libc::ICANON | libc::ECHO | libc::ISIG);
    (quiet.c_cc[libc::VMIN], quiet.c_cc[libc::VTIME]) = (0, 1);
    let (mut buffer, mut dropped) = ([0u8; 4096], false);
    // SAFETY: both settings are initialised, and `read` is given the buffer's own length.
    unsafe {
        if libc::tcsetattr(STDIN_FILENO, libc::TCSANOW, &quiet) == 0 {
            while libc::read(STDIN_FILENO, buffer.as_mut_ptr().cast(), buffer.len()) > 0 {
                dropped = true;
            }
        }
        libc::tcsetattr(STDIN_FILENO, libc::TCSAFLUSH, &saved);
    }
    dropped
}

/// Makes `dev/stdin` work from `folder`, for programs that left out the first slash.
pub fn link_dev_stdin(folder: &Path) -> io::Result<()> {
    std::fs::create_dir(folder.join("dev"))?;
    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))
}
