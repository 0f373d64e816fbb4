//! Unpacks a zip that anyone may have made.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use gridlab_core::decode_text;
use walkdir::WalkDir;
use zip::ZipArchive;

use crate::error::{Defect, Error, Result, is_disk_full};
use crate::files::is_hidden;
use crate::machine::Machine;

const MAX_BYTES: u64 = 1 << 30;
const MAX_ENTRIES: usize = 50_000;

/// It is unpacked as a copy of what it leads to, so that nothing is ever written through it.
struct Link {
    name: String,
    path: PathBuf,
    target: PathBuf,
}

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
    let (mut room, mut links) = (MAX_BYTES, Vec::new());
    for nth in 0..archive.len() {
        machine.check_cancelled()?;
        let mut entry = archive.by_index(nth).map_err(|cause| damaged(cause.into()))?;
        let name = decode_text(entry.name_raw()).into_owned();
        let Some(inside) = inside(&name) else { return Err(refuse(Defect::UnsafeEntry(name))) };
        if entry.is_symlink() {
            let mut target = Vec::new();
            entry.by_ref().take(4096).read_to_end(&mut target).map_err(damaged)?;
            let target = resolved(&inside, &decode_text(&target))
                .ok_or_else(|| refuse(Defect::UnsafeEntry(name.clone())))?;
            links.push(Link { name, path: folder.join(inside), target: folder.join(target) });
        } else if !name.ends_with(['/', '\\']) {
            let bytes = write(&folder.join(inside), entry.take(room + 1)).map_err(damaged)?;
            room =
                room.checked_sub(bytes).ok_or_else(|| refuse(Defect::TooManyBytes(MAX_BYTES)))?;
        }
    }
    // A link may lead to another, or to a folder that holds one.
    let mut entries = archive.len();
    while !links.is_empty() {
        let is_ready = |link: &Link| {
            link.target.exists() && links.iter().all(|other| !other.path.starts_with(&link.target))
        };
        let ready = links
            .iter()
            .position(is_ready)
            .ok_or_else(|| refuse(Defect::UnsafeEntry(links[0].name.clone())))?;
        let Link { path, target, .. } = links.swap_remove(ready);
        for file in
            WalkDir::new(&target).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            entries += 1;
            if entries > MAX_ENTRIES {
                return Err(refuse(Defect::TooManyEntries(MAX_ENTRIES)));
            }
            let copy: PathBuf = path
                .iter()
                .chain(file.path().strip_prefix(&target).into_iter().flatten())
                .collect();
            copy.parent().map_or(Ok(()), fs::create_dir_all).map_err(damaged)?;
            // It takes no room where the disk allows that.
            let bytes = fs::hard_link(file.path(), &copy)
                .map(|()| 0)
                .or_else(|_| write(&copy, File::open(file.path())?));
            room = room
                .checked_sub(bytes.map_err(damaged)?)
                .ok_or_else(|| refuse(Defect::TooManyBytes(MAX_BYTES)))?;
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

/// Where the link `from` leads, or `None` if that is outside.
fn resolved(from: &Path, target: &str) -> Option<PathBuf> {
    let mut path = from.parent()?.to_owned();
    for (nth, part) in target.split(['/', '\\']).enumerate() {
        match part {
            ".." => path.pop().then_some(())?,
            _ if part.contains(':') || part.is_empty() && nth == 0 => return None,
            "" | "." => {}
            _ => path.push(part),
        }
    }
    Some(path)
}

fn write(path: &Path, mut content: impl Read) -> io::Result<u64> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    io::copy(&mut content, &mut File::create_new(path)?)
}
