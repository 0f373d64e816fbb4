//! The table of languages. The flags and allowances follow those of Baekjoon Online Judge.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;

use super::runtime::Runtime;

static ALL: &[Runtime] =
    &[c::C, c::CPP, rust::RUST, python::PYTHON, python::PYPY, java::JAVA, javascript::JAVASCRIPT];

impl Runtime {
    /// Every language.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// By its name or a usual other one, such as `c++` or `node`, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        ALL.iter().find(|row| row.name == name || row.aliases.contains(&&*name))
    }

    /// By the extension of a source.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let with = |extension: &str| ALL.iter().find(|row| row.extensions.contains(&extension));
        let extension = path.extension()?.to_str()?;
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// By the program that a command starts.
    pub(crate) fn of_command(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?;
        ALL.iter().find(|row| row.commands.contains(&name))
    }
}
