//! Saves a failing input where the user will find it, and never over another file.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::whole::create;

/// As `counterexample-PROBLEM-N.txt`, in the current folder or, where that cannot be written to, in
/// the temporary one.
pub fn save(problem: &str, input: &[u8]) -> io::Result<PathBuf> {
    save_in(Path::new(""), problem, input)
        .or_else(|_| save_in(&std::env::temp_dir(), problem, input))
}

fn save_in(folder: &Path, problem: &str, input: &[u8]) -> io::Result<PathBuf> {
    let holds_it = |path: &Path| {
        fs::symlink_metadata(path)
            .is_ok_and(|about| about.is_file() && about.len() == input.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == input)
    };
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("counterexample-{problem}-{number}.txt"));
        match create(&path, input) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds_it(&path) => return Ok(path),
            Err(_) => {}
        }
    }
}
