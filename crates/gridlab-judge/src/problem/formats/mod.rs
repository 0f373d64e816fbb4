//! Reads a problem from a folder or an archive, in whichever format it is.

mod archive;
mod folder;
mod leftovers;
mod overlay;
mod package;
mod polygon;
mod root;
mod sources;
mod spelling;
mod summary;
mod yaml;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use folder::answer_beside;
pub use folder::cases_in;
pub(super) use package::fill_constants;
use root::Root;
pub(crate) use root::read_case;
pub use summary::{PACKAGE_FILES, Summary};

use crate::error::{Defect, Error, Result};
use crate::machine::Machine;
use crate::machine::scratch::TempFolder;
use crate::problem::contents::{Contents, Input};
use crate::problem::{Location, Overlay, built_in};

pub(in crate::problem) struct Opened {
    /// Safe in a file's name.
    pub name: String,
    /// Where its files are.
    pub folder: PathBuf,
    pub contents: Contents,
    /// They hold the files of an archive, and of an overlay's samples.
    pub temporary: Vec<TempFolder>,
}

pub(in crate::problem) fn open(
    machine: &Machine,
    location: &Location,
    overlay: &Overlay,
) -> Result<Opened> {
    let without_files = |name: &str, contents| Opened {
        name: safe_name(name.as_ref()),
        folder: PathBuf::new(),
        contents,
        temporary: Vec::new(),
    };
    let mut opened = match location {
        Location::Files(path) => open_files(machine, path)?,
        Location::BuiltIn(problem) => without_files(problem.name(), built_in::contents(*problem)),
        Location::Overlay => without_files("", overlay::empty_contents(overlay)),
    };
    let contents = &mut opened.contents;
    if !overlay.samples.is_empty() {
        let scratch = machine.scratch.folder()?;
        overlay::add_samples(contents, &overlay.samples, scratch.path())?;
        opened.temporary.push(scratch);
    }
    if let Some(folder) = overlay.folder.as_ref().filter(|folder| folder.is_dir()) {
        overlay::add_folder(contents, folder)?;
    }
    if let Some(folder) = overlay.spec_folder.as_ref().filter(|_| contents.spec.is_none()) {
        let real = fs::canonicalize(Path::new(".").join(folder)).map_err(Error::reading(folder))?;
        contents.spec = Root::new(real, folder).spec()?;
    }
    if !contents.case_files.are_required && contents.interactor.is_none() {
        contents.case_files = overlay.case_files.clone();
    }
    // A score may depend on the order. The examples keep their own, in which `2` comes before `10`.
    if contents.scoring.is_none() {
        contents.cases.sort_by_key(|case| match case.input {
            // These are in order already, and follow any files.
            Input::Solved(_) => (1, u64::MAX),
            _ if case.is_example => (0, case.name.len() as u64),
            _ => (1, case.input_bytes().unwrap_or(u64::MAX)),
        });
    }
    opened.name = overlay.name.as_ref().map_or(opened.name, |name| safe_name(name.as_ref()));
    Ok(opened)
}

fn open_files(machine: &Machine, path: &Path) -> Result<Opened> {
    let real = fs::canonicalize(path).map_err(Error::reading(path))?;
    let is_archive =
        |kind: &OsStr| ["zip", "kpp"].iter().any(|name| kind.eq_ignore_ascii_case(name));
    let (name, folder, temporary) = if real.is_dir() {
        (real.file_name(), real.clone(), Vec::new())
    } else if real.is_file() && path.extension().is_some_and(is_archive) {
        let unpacked = machine.scratch.folder()?;
        let folder = archive::unpack(machine, path, unpacked.path())?;
        (path.file_stem(), folder, vec![unpacked])
    } else {
        return Err(Error::Problem(path.into(), Defect::NotAProblem));
    };
    let folder = fs::canonicalize(&folder).map_err(Error::reading(path))?;
    let root = Root::new(folder.clone(), path);
    let contents = read(&root)?;
    if let Some(name) = contents.case_files.names().find(|_| contents.interactor.is_some()) {
        return Err(Error::Problem(
            path.into(),
            Defect::Unsupported(format!("interactor + {name}")),
        ));
    }
    let contents = Contents { unused: root.into_notes(), ..contents };
    Ok(Opened { name: safe_name(name.unwrap_or_default()), folder, contents, temporary })
}

fn read(root: &Root) -> Result<Contents> {
    if root.path(polygon::SETTINGS).exists() && root.yaml("problem")?.is_none() {
        polygon::read(root)
    } else if package::is_package(root)? {
        package::read(root)
    } else {
        folder::read(root)
    }
}

fn safe_name(name: &OsStr) -> String {
    let safe = |c: char| if c.is_alphanumeric() || c == '_' { c } else { '-' };
    let name: String = name.to_string_lossy().chars().map(safe).take(40).collect();
    Some(name.trim_matches('-')).filter(|name| !name.is_empty()).unwrap_or("problem").into()
}
