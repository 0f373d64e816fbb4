//! Reads a problem from a folder or an archive, in whichever format it is.

mod archive;
mod folder;
mod leftovers;
mod package;
mod polygon;
mod root;
mod sources;
mod spelling;
mod yaml;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use folder::answer_beside;
pub(super) use package::fill_constants;
use root::Root;
pub(super) use root::read_case;

use crate::error::{Defect, Error, Result};
use crate::machine::Machine;
use crate::machine::scratch::TempFolder;
use crate::problem::contents::Contents;

pub(in crate::problem) struct Opened {
    /// Safe in a file's name.
    pub name: String,
    /// Where its files are.
    pub folder: PathBuf,
    pub contents: Contents,
    /// Holds the files of an archive.
    pub unpacked: Option<TempFolder>,
}

pub(in crate::problem) fn open(machine: &Machine, path: &Path) -> Result<Opened> {
    let real = fs::canonicalize(path).map_err(Error::reading(path))?;
    let is_archive =
        |kind: &OsStr| ["zip", "kpp"].iter().any(|name| kind.eq_ignore_ascii_case(name));
    let (name, folder, unpacked) = if real.is_dir() {
        (real.file_name(), real.clone(), None)
    } else if real.is_file() && path.extension().is_some_and(is_archive) {
        let unpacked = machine.scratch.folder()?;
        let folder = archive::unpack(machine, path, unpacked.path())?;
        (path.file_stem(), folder, Some(unpacked))
    } else {
        return Err(Error::Problem(path.into(), Defect::NotAProblem));
    };
    let folder = fs::canonicalize(&folder).map_err(Error::reading(path))?;
    let root = Root::new(folder.clone(), path);
    let mut contents = if root.path(polygon::SETTINGS).exists() && root.yaml("problem")?.is_none() {
        polygon::read(&root)?
    } else if package::is_package(&root)? {
        package::read(&root)?
    } else {
        folder::read(&root)?
    };
    contents.unused = root.into_notes();
    // A score may depend on the order. The examples keep their own, in which `2` comes before `10`.
    if contents.scoring.is_none() {
        contents.cases.sort_by_key(|case| match case.is_example {
            true => (0, case.name.len() as u64),
            false => (1, case.input_bytes().unwrap_or(u64::MAX)),
        });
    }
    Ok(Opened { name: safe_name(name.unwrap_or_default()), folder, contents, unpacked })
}

fn safe_name(name: &OsStr) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let name: String = name.to_string_lossy().chars().map(safe).take(40).collect();
    Some(name.trim_matches('-')).filter(|name| !name.is_empty()).unwrap_or("problem").into()
}
