//! Running judged programs on Linux and macOS.

#![allow(unsafe_code)]

mod runner;
mod signals;
mod supervisor;
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "linux.rs")]
mod system;
mod watch;

pub use runner::start_runner;
pub use supervisor::supervise_if_asked;
pub use watch::stack_bytes;

/// Makes `dev/stdin` work from `folder`, for programs that left out the first slash.
pub fn link_dev_stdin(folder: &std::path::Path) -> std::io::Result<()> {
    std::fs::create_dir(folder.join("dev"))?;
    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))
}
