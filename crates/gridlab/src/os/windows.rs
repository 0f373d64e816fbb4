//! Windows cannot run judged programs.

use std::io;

use crate::failure::Failure;
use crate::judge::run::Runner;

pub fn start_runner() -> Result<Box<dyn Runner>, Failure> {
    Err(Failure::Usage(gridlab_core::text!(
        "`judge` needs Linux or macOS. On Windows, run gridlab in WSL.",
        "`judge` 명령은 Linux나 macOS가 필요합니다. Windows에서는 WSL에서 실행하세요."
    )))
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
