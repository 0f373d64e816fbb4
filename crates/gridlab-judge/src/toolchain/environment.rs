//! The variables that a compiler or a program gets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::runtime::Runtime;
use super::template::{Values, fill};

/// The settings of each runtime start so. One can change what a right program prints, or make it slow.
const SETTING_PREFIXES: [&str; 15] = [
    "PYTHON",
    "PYPY",
    "NODE_",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA",
    "GODEBUG",
    "GOGC",
    "GOMEMLIMIT",
    "RUST_",
    "DOTNET_",
    "COMPlus_",
    "MALLOC_",
    "GLIBC_TUNABLES",
    "LSAN_OPTIONS",
];
/// One that ends so says where things are, which a runtime needs in order to work at all.
const PLACE_SUFFIXES: [&str; 5] = ["PATH", "HOME", "ROOT", "BASE", "PREFIX"];

/// The changes to the caller's environment, with `temporary` as the folder for temporary files.
pub(super) fn changes(
    variables: &[(&str, &str)],
    values: &Values,
    temporary: Option<&Path>,
) -> Vec<(String, Option<OsString>)> {
    let inherited = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let mut changes: Vec<_> =
        inherited.filter_map(|name| Some((name.clone(), replacement(&name)?))).collect();
    let mut set = |name: &str, value: OsString| changes.push((name.into(), Some(value)));
    // Python takes a module that was edited within a second, to the same size, for unchanged.
    if env::var_os("PYTHONPATH").is_some() {
        set("PYTHONDONTWRITEBYTECODE", "1".into());
    }
    variables.iter().for_each(|(name, value)| set(name, fill(value, values).into()));
    if let Some(folder) = temporary {
        let names: &[&str] = if cfg!(windows) { &["TMP", "TEMP", "TMPDIR"] } else { &["TMPDIR"] };
        names.iter().for_each(|name| set(name, folder.into()));
    }
    changes
}

/// `None` for a variable that is passed on as it is.
fn replacement(name: &str) -> Option<Option<OsString>> {
    if Runtime::all().iter().any(|runtime| runtime.search_paths.contains(&name)) {
        // A build and a run each have a working folder of their own.
        return Some(env::join_paths(folders_in(name)).ok());
    }
    is_setting(name).then_some(None)
}

fn is_setting(name: &str) -> bool {
    let is_place = name.contains("_ROOT") || PLACE_SUFFIXES.iter().any(|end| name.ends_with(end));
    name.contains("COLOR")
        || SETTING_PREFIXES.iter().any(|start| name.starts_with(start)) && !is_place
}

/// The absolute paths in a list such as `CPATH`.
pub(super) fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter_map(|folder| std::path::absolute(folder).ok()).collect()
}

#[test]
fn a_runtimes_settings_are_dropped_and_its_places_are_kept() {
    for name in ["FORCE_COLOR", "CLICOLOR_FORCE", "NODE_OPTIONS", "PYTHONINSPECT", "_JAVA_OPTIONS"]
    {
        assert!(is_setting(name), "{name}");
    }
    for name in ["PATH", "PYTHONHOME", "DOTNET_ROOT_X64", "JAVA_HOME", "SystemRoot", "RUSTUP_HOME"]
    {
        assert!(!is_setting(name), "{name}");
    }
}
