//! Reads a problem's programs, each with the files that it needs beside it.

use std::path::Path;

use super::root::Root;
use crate::error::{Error, Result, Role};
use crate::files::read_start;
use crate::part::Part;
use crate::toolchain::{Runtime, Source};

const HEADER_EXTENSIONS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];

/// The program in the file `name`. `tag` is a language with perhaps a version, such as `cpp17`.
pub(super) fn file(root: &Root, name: &str, role: Role, tag: Option<&str>) -> Result<Part> {
    let (path, shown) = (root.path(name), root.shown(name));
    let Some(runtime) = tag.map_or_else(|| Runtime::of_file(&path), runtime_of_tag) else {
        return Ok(Part::new(role, shown, None));
    };
    let bytes = read_start(&path, Source::MAX_BYTES + 1).map_err(Error::reading(&shown))?;
    let mut source = Source::new(&shown.to_string_lossy(), &bytes, Some(runtime))?;
    source.dialect = tag.map(String::from);
    source.join(&|name| neighbour(path.parent()?, name).ok(), &[]);
    source.are_units_spare = true;
    Ok(Part::new(role, shown, Some(source)))
}

/// The program in the file or the folder `name`, as a Kattis package has them.
pub(super) fn file_or_folder(root: &Root, name: &str, role: Role) -> Result<Part> {
    let (path, shown) = (root.path(name), root.shown(name));
    if !path.is_dir() {
        let version = name
            .rsplit_once(".py")
            .map(|(_, version)| version)
            .filter(|version| ["2", "3"].contains(version));
        return file(
            root,
            name,
            role,
            version.map(|version| format!("python{version}")).as_deref(),
        );
    }
    let files: Vec<_> = root
        .files(name, usize::MAX)?
        .iter()
        .map(|file| file[name.len() + 1..].to_owned())
        .collect();
    let read = |file: &str| neighbour(&path, file).map_err(Error::reading(&shown.join(file)));
    let source = Source::of_folder(&shown, &files, &read)?;
    Ok(Part::new(role, shown, source))
}

fn runtime_of_tag(tag: &str) -> Option<&'static Runtime> {
    Runtime::named(tag)
        .or_else(|| Runtime::named(tag.trim_end_matches(|c: char| c.is_ascii_digit())))
}

/// A header is also looked for in each folder above, and in their `third_party/testlib`.
fn neighbour(folder: &Path, name: &str) -> std::io::Result<Vec<u8>> {
    let is_header =
        name.rsplit_once('.').is_some_and(|(_, extension)| HEADER_EXTENSIONS.contains(&extension));
    let above = folder.ancestors().filter(|_| is_header);
    let mut places =
        above.flat_map(|above| [above.join(name), above.join("third_party/testlib").join(name)]);
    read_start(
        &places.find(|path| path.is_file()).unwrap_or_else(|| folder.join(name)),
        Source::MAX_BYTES,
    )
}
