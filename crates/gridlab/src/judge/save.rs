//! Saves a counterexample where the user will find it, and never over another file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use gridlab_core::Board;

/// In the current folder or, where that cannot be written to, in the temporary one.
pub fn save(board: &Board) -> io::Result<PathBuf> {
    save_in(Path::new(""), board).or_else(|_| save_in(&std::env::temp_dir(), board))
}

fn save_in(folder: &Path, board: &Board) -> io::Result<PathBuf> {
    let text = board.to_string();
    let holds_it = |path: &Path| {
        fs::symlink_metadata(path)
            .is_ok_and(|about| about.is_file() && about.len() == text.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let mut number = 0;
    loop {
        number += 1;
        let path = folder.join(format!("counterexample-{}-{number}.txt", board.problem().name()));
        match File::create_new(&path) {
            Ok(mut file) => {
                file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))?;
                return Ok(path);
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds_it(&path) => return Ok(path),
            Err(_) => {}
        }
    }
}
