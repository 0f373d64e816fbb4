//! Unpacks a zip that anyone may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use gridlab_core::decode_text;
use zip::ZipArchive;

use super::root::is_hidden;
use crate::error::{Defect, Error, Result, is_disk_full};
use crate::machine::Machine;

const MAX_BYTES: u64 = 1 << 30;
const MAX_ENTRIES: usize = 50_000;

/// Gives the problem's folder, which may be the only one at the top of the archive.
pub(super) fn unpack(machine: &Machine, path: &Path, folder: &Path) -> Result<PathBuf> {
    let refuse = |defect| Error::Problem(path.into(), defect);
    let damaged = |cause: io::Error| match is_disk_full(&cause) {
        true => machine.scratch.error(cause),
        false => refuse(Defect::Archive(cause.to_string())),
    };
    let file = BufReader::new(File::open(path).map_err(Error::reading(path))?);
    let mut archive = ZipArchive::new(file).map_err(|cause| damaged(cause.into()))?;
    if archive.len() > MAX_ENTRIES {
        return Err(refuse(Defect::TooManyEntries(MAX_ENTRIES)));
    }
    if archive.decompressed_size().is_some_and(|bytes| bytes > MAX_BYTES.into()) {
        return Err(refuse(Defect::TooManyBytes(MAX_BYTES)));
    }
    // An archive that was written as a stream states no sizes beforehand.
    let mut room = MAX_BYTES;
    for nth in 0..archive.len() {
        machine.check_cancelled()?;
        let entry = archive.by_index(nth).map_err(|cause| damaged(cause.into()))?;
        let name = decode_text(entry.name_raw()).into_owned();
        let Some(inside) = inside(&name).filter(|_| !entry.is_symlink()) else {
            return Err(refuse(Defect::UnsafeEntry(name)));
        };
        if !name.ends_with(['/', '\\']) {
            let bytes = write(&folder.join(inside), entry.take(room + 1)).map_err(damaged)?;
            room =
                room.checked_sub(bytes).ok_or_else(|| refuse(Defect::TooManyBytes(MAX_BYTES)))?;
        }
    }
    let top = fs::read_dir(folder).map_err(|cause| machine.scratch.error(cause))?;
    let top: Vec<_> =
        top.flatten().map(|entry| entry.path()).filter(|path| !is_hidden(path)).collect();
    Ok(match &top[..] {
        [only] if only.is_dir() => only.clone(),
        _ => folder.into(),
    })
}

/// `None` for a name that could lead outside on any system.
fn inside(name: &str) -> Option<PathBuf> {
    let parts = || name.split(['/', '\\']);
    let climbs =
        name.starts_with(['/', '\\']) || parts().any(|part| part == ".." || part.contains(':'));
    (!climbs).then(|| parts().collect())
}

fn write(path: &Path, mut content: impl Read) -> io::Result<u64> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    io::copy(&mut content, &mut File::create_new(path)?)
}
