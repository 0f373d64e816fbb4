//! A judge that is killed cannot remove its scratch folder, so the next one does.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;

const CLAIM: &str = "in-use-by-gridlab";

/// Marks `scratch` as ours, with a file that cannot be removed while it is open.
pub(super) fn claim(scratch: &Path) -> io::Result<File> {
    File::options().write(true).create_new(true).share_mode(0).open(scratch.join(CLAIM))
}

/// Removes the folders beside `scratch` that were claimed by a process that has gone.
pub(super) fn remove_beside(scratch: &Path) {
    let entries = scratch.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
    let ours =
        entries.filter(|entry| entry.file_name().as_encoded_bytes().starts_with(b"gridlab-"));
    for folder in ours.map(|entry| entry.path()) {
        if fs::remove_file(folder.join(CLAIM)).is_ok() {
            // One that cannot be removed is in nobody's way.
            let _ = fs::remove_dir_all(folder);
        }
    }
}

#[test]
fn only_a_folder_whose_claim_has_lapsed_is_removed() {
    let parent = tempfile::tempdir().unwrap();
    let folders =
        ["gridlab-in-use", "gridlab-lapsed", "gridlab-main"].map(|n| parent.path().join(n));
    folders.iter().for_each(|folder| fs::create_dir(folder).unwrap());
    let _in_use = claim(&folders[0]).unwrap();
    drop(claim(&folders[1]).unwrap());
    remove_beside(&folders[0]);
    assert_eq!(folders.map(|folder| folder.exists()), [true, false, true]);
}
