//! Turns a command in the table of languages into arguments.
//!
//! The first word is the programs to look for on `PATH`, with `|` between them, unless it starts
//! with a brace. A word in braces is replaced after the command is split, so it may hold spaces.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use super::runtime::Runtime;
use crate::error::{Error, Result, ToolError, ToolFault};

#[derive(Clone)]
pub(super) struct Template {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

pub(super) type Values = [(&'static str, String)];

pub(super) fn fill(word: &str, values: &Values) -> String {
    values.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
}

impl Template {
    pub fn parse(command: &str, values: &Values, runtime: &Runtime) -> Result<Self> {
        let mut words = command.split_whitespace();
        let first = words.next().unwrap_or_default();
        let program =
            if first.starts_with('{') { fill(first, values).into() } else { find(first, runtime)? };
        Ok(Self { program, arguments: words.map(String::from).collect() })
    }

    pub fn argv(&self, values: &Values) -> Vec<OsString> {
        let arguments = self.arguments.iter().map(|word| fill(word, values).into());
        [self.program.clone().into()].into_iter().chain(arguments).collect()
    }
}

fn find(names: &str, runtime: &Runtime) -> Result<PathBuf> {
    let all = || names.split('|').flat_map(|name| which::which_all(name).into_iter().flatten());
    let found = all().find(|path| !is_store_alias(path)).or_else(|| all().next());
    found.and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
        let tool = names.split('|').next().unwrap_or_default().into();
        Error::Tool(ToolError { tool, fault: ToolFault::Missing, products: runtime.products })
    })
}

/// Every Windows has a `python.exe` in this folder. Unless Python was installed from the Store, it
/// only opens the shop.
fn is_store_alias(program: &Path) -> bool {
    program.parent().is_some_and(|folder| folder.ends_with("Microsoft/WindowsApps"))
}

/// The program `NAME-N` on `PATH` with the highest number, as Homebrew names GCC.
pub(super) fn find_newest(name: &str) -> Option<PathBuf> {
    newest_in(&std::env::var_os("PATH")?, name)
}

fn newest_in(path: &OsStr, name: &str) -> Option<PathBuf> {
    let entries = std::env::split_paths(path).flat_map(fs::read_dir).flatten().flatten();
    let versions = entries.filter_map(|entry| {
        let file = entry.file_name();
        let version: u32 = file.to_str()?.strip_prefix(name)?.strip_prefix('-')?.parse().ok()?;
        Some((version, std::path::absolute(which::which(entry.path()).ok()?).ok()?))
    });
    versions.min_by_key(|&(version, _)| std::cmp::Reverse(version)).map(|(_, path)| path)
}

#[cfg(unix)]
#[test]
fn the_newest_version_that_can_be_run_is_found() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let names = ["gcc", "gcc-9", "gcc-14", "gcc-ar-15", "g++-15", "gcc-16"];
    for name in names {
        let mode = if name == "gcc-16" { 0o644 } else { 0o755 };
        fs::write(folder.path().join(name), "").unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(mode)).unwrap();
    }
    assert_eq!(newest_in(folder.path().as_ref(), "gcc"), Some(folder.path().join("gcc-14")));
    assert_eq!(newest_in(folder.path().as_ref(), "clang"), None);
}
