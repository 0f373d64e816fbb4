//! Under `core.symlinks=false`, the default of Git for Windows, a link is checked out as a file that
//! holds its target. This puts a copy of the target in its place.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use walkdir::WalkDir;

use super::{changes, git};

/// The mode that git gives a symbolic link.
const LINK_MODE: &str = "120000 ";

/// A link that leads outside the clone, to nothing or round in a circle stays as it is.
pub fn copy_targets(clone: &Path) -> io::Result<()> {
    let mut waiting = written_links(clone);
    let count = waiting.len();
    loop {
        // A target is copied once no link is left in it, or on the way to it.
        let is_ready = |target: &Path| {
            let next = waiting.range(target.to_owned()..).next();
            !next.is_some_and(|(link, _)| link.starts_with(target))
                && !target.ancestors().any(|above| waiting.contains_key(above))
                && clone.join(target).exists()
        };
        let (ready, rest): (BTreeMap<_, _>, _) =
            waiting.clone().into_iter().partition(|(_, target)| is_ready(target));
        if ready.is_empty() {
            break;
        }
        for (link, target) in ready {
            fs::remove_file(clone.join(&link))?;
            copy(&clone.join(target), &clone.join(link))?;
        }
        waiting = rest;
    }
    if waiting.len() < count {
        // If this fails, the next sync only keeps the copies as if they were the user's.
        changes::record_as_synced(clone);
    }
    Ok(())
}

/// Each with its target, both by their paths within the clone.
fn written_links(clone: &Path) -> BTreeMap<PathBuf, PathBuf> {
    let list = git::ask(clone, &["ls-files", "-z", "--stage"]).unwrap_or_default();
    let names = list
        .split('\0')
        .filter_map(|entry| Some(entry.strip_prefix(LINK_MODE)?.split_once('\t')?.1));
    let with_target = |link: &Path| {
        let written = fs::read_to_string(clone.join(link)).ok()?;
        Some((link.into(), without_dots(&link.parent()?.join(written))?))
    };
    names
        .map(Path::new)
        .filter(|link| !clone.join(link).is_symlink())
        .filter_map(with_target)
        .collect()
}

/// `None` if it leads outside.
fn without_dots(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for step in path.components() {
        match step {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir if plain.pop() => {}
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(plain)
}

/// With hard links where it can, since a package may link to large cases many times.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let mut new = to.to_owned();
        new.extend(entry.path().components().skip(from.components().count()));
        if entry.file_type().is_dir() {
            fs::create_dir(new)?;
        } else if fs::hard_link(entry.path(), &new).is_err() {
            fs::copy(entry.path(), new)?;
        }
    }
    Ok(())
}
