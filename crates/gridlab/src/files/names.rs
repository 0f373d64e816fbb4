//! Names for new folders, and the folders that are there.

use std::fs;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

const MAX_NAME_CHARS: usize = 40;

/// Letters and digits joined by dashes: one step of a path, on every system.
pub fn safe_name(wish: &str) -> String {
    let wish: String = wish.nfc().flat_map(char::to_lowercase).take(MAX_NAME_CHARS).collect();
    let words = wish.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("-");
    let devices = ["", "con", "prn", "aux", "nul", "com", "lpt"];
    let is_device = devices.contains(&name.trim_end_matches(char::is_numeric));
    if is_device { format!("problem-{name}").trim_end_matches('-').into() } else { name }
}

/// `name`, `name-2`, `name-3` and so on.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    (1..).map(move |nth| if nth == 1 { name.into() } else { format!("{name}-{nth}") })
}

/// Sorted, without the hidden ones.
pub fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let is_folder = |entry: &fs::DirEntry| {
        !entry.file_name().as_encoded_bytes().starts_with(b".")
            && entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir())
    };
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries.filter(is_folder).map(|entry| entry.path()).collect();
    folders.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_path_a_device_or_a_number() {
        let names = ["../../A. Two Sums", "토마토?", "COM1", "..", "1000"].map(safe_name);
        assert_eq!(names, ["a-two-sums", "토마토", "problem-com1", "problem", "problem-1000"]);
    }
}
