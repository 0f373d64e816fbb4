//! The variables that a compiler or a program gets.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::runtime::Runtime;
use super::template::{Values, fill};
use crate::machine::process::Environment;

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

/// What the system and the toolchains need in order to start, besides what a runtime's row names.
/// These are whole names, since any pattern could also fit a secret.
const NEEDED: &str = "PATH HOME LANG LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH DYLD_LIBRARY_PATH \
    DEVELOPER_DIR SDKROOT MACOSX_DEPLOYMENT_TARGET GCC_EXEC_PREFIX COMPILER_PATH \
    CONDA_PREFIX CONDA_BUILD_SYSROOT PYTHONHOME PYTHONUSERBASE JAVA_HOME KOTLIN_HOME \
    DOTNET_ROOT DOTNET_ROOT_X64 DOTNET_ROOT_ARM64 RUSTUP_HOME CARGO_HOME \
    PYENV_ROOT PYENV_VERSION JENV_ROOT VOLTA_HOME ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR";
const NEEDED_ON_WINDOWS: &str = "SystemRoot SystemDrive windir ComSpec PATHEXT OS USERPROFILE APPDATA \
    LOCALAPPDATA ProgramData ProgramFiles ProgramFiles(x86) PROCESSOR_ARCHITECTURE \
    NUMBER_OF_PROCESSORS INCLUDE LIB LIBPATH VCINSTALLDIR";

/// Which of the caller's variables a process gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Inheritance {
    /// All but the settings of runtimes.
    Most,
    /// For someone else's program, which could print them.
    OnlyNeeded,
}

/// For a process of `runtime`, with `temporary` as its folder for temporary files.
pub(super) fn of(
    inheritance: Inheritance,
    runtime: Option<&Runtime>,
    variables: &[(&str, &str)],
    values: &Values,
    temporary: Option<&Path>,
) -> Environment {
    let mut changes: Vec<_> = match inheritance {
        Inheritance::Most => {
            let inherited = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
            inherited.filter_map(|name| Some((name.clone(), replacement(&name)?))).collect()
        }
        Inheritance::OnlyNeeded => needed(runtime),
    };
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
    Environment { starts_empty: inheritance == Inheritance::OnlyNeeded, changes }
}

fn needed(runtime: Option<&Runtime>) -> Vec<(String, Option<OsString>)> {
    let of_system = NEEDED_ON_WINDOWS.split(' ').filter(|_| cfg!(windows));
    let of_runtime =
        runtime.iter().flat_map(|runtime| [runtime.build_variables, runtime.search_paths].concat());
    let with_value = |name: &str| {
        let value = env::var_os(name)?;
        Some((name.into(), replacement(name).unwrap_or(Some(value))))
    };
    NEEDED.split(' ').chain(of_system).chain(of_runtime).filter_map(with_value).collect()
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
