//! Works out what someone else's program may read: the system and its toolchain, and nothing private.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::compiler::Compiler;
use super::environment::Inheritance;
use super::runtime::Locate;
use super::template::Template;
use crate::error::Result;
use crate::machine::Machine;
use crate::machine::process::{Confinement, Exit};
use crate::parallel::lock;

const SYSTEM: [&str; 15] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/proc",
    "/sys",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
];
/// Of a folder that holds a toolchain among a person's other things, only these are read.
const TOOL_FOLDERS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];
/// Such folders, besides those that hold something private.
const MIXED_FOLDERS: [&str; 2] = [".local", ".cargo"];

pub(crate) struct Sandbox {
    /// The user's own files and folders.
    private: Vec<PathBuf>,
    /// These and the judge itself, which can solve the built-in problems.
    hidden: Vec<PathBuf>,
    by_runtime: Mutex<HashMap<&'static str, Vec<PathBuf>>>,
}

impl Sandbox {
    pub fn new(machine: &Machine, private: &[PathBuf]) -> Self {
        let usual = [
            std::env::home_dir(),
            std::env::current_dir().ok(),
            Some(machine.scratch.path().into()),
            machine.options.cache.clone(),
        ];
        let private: Vec<_> =
            real_paths(usual.into_iter().flatten().chain(private.iter().cloned())).collect();
        let judge = std::env::current_exe().unwrap_or_default();
        let copies = which::which_all(judge.file_name().unwrap_or_default()).into_iter().flatten();
        let hidden =
            real_paths(copies.chain([judge.clone()])).chain(private.iter().cloned()).collect();
        Self { private, hidden, by_runtime: Mutex::default() }
    }

    /// Withholds the caller's variables on every system, and its files where the system can.
    pub(super) fn enclose(&self, compiler: &mut Compiler<'_>) -> Result<()> {
        compiler.inheritance = Inheritance::OnlyNeeded;
        compiler.readable =
            Confinement::available().files.then(|| self.readable(compiler)).transpose()?;
        Ok(())
    }

    /// `compiler` is not yet confined, and is shown nothing of the source.
    fn readable(&self, compiler: &Compiler<'_>) -> Result<Vec<PathBuf>> {
        let mut known = lock(&self.by_runtime);
        let name = compiler.source.runtime.name;
        if !known.contains_key(name) {
            known.insert(name, self.readable_for(&tool_paths(compiler)?));
        }
        Ok(known[name].clone())
    }

    fn readable_for(&self, tools: &[PathBuf]) -> Vec<PathBuf> {
        let installations = tools.iter().flat_map(|tool| self.installation(tool));
        let mut roots: Vec<_> =
            real_paths(SYSTEM.map(PathBuf::from).into_iter().chain(installations)).collect();
        roots.sort();
        roots.dedup();
        roots.into_iter().flat_map(|root| self.without_hidden(root)).collect()
    }

    /// The tool, its folder, and the nearest folder above it that has a `bin`.
    fn installation(&self, tool: &Path) -> Vec<PathBuf> {
        let folder = if tool.is_dir() { tool } else { tool.parent().unwrap_or(tool) };
        let Ok(folder) = fs::canonicalize(folder) else { return Vec::new() };
        let prefix =
            folder.ancestors().find(|folder| folder.join("bin").is_dir()).unwrap_or(&folder);
        let parts = |folder: &Path| {
            let is_mixed = self.private.iter().any(|path| path.starts_with(folder))
                || MIXED_FOLDERS.iter().any(|name| folder.ends_with(name));
            if is_mixed {
                TOOL_FOLDERS.map(|name| folder.join(name)).into()
            } else {
                vec![folder.into()]
            }
        };
        [parts(&folder), parts(prefix), Vec::from_iter(tool.is_file().then(|| tool.into()))]
            .concat()
    }

    /// Landlock can only allow. So a folder with something hidden in it gives way to its entries.
    fn without_hidden(&self, root: PathBuf) -> Vec<PathBuf> {
        if !self.hidden.iter().any(|path| path.starts_with(&root) && *path != root) {
            return vec![root];
        }
        // A link is allowed or not by where it leads.
        let entries = fs::read_dir(root).into_iter().flatten().flatten().map(|entry| entry.path());
        let entries = entries.filter(|path| !path.is_symlink() && !self.hidden.contains(path));
        entries.flat_map(|path| self.without_hidden(path)).collect()
    }
}

fn real_paths(paths: impl Iterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    paths.filter_map(|path| fs::canonicalize(path).ok())
}

/// The programs of a language, where their links lead, and where they say that they are installed.
fn tool_paths(compiler: &Compiler<'_>) -> Result<Vec<PathBuf>> {
    let runtime = compiler.source.runtime;
    let find =
        |command: &str| Template::parse(command, &[], runtime).ok().map(|found| found.program);
    let mut paths: Vec<_> = [runtime.build, runtime.run].into_iter().filter_map(find).collect();
    for Locate { command, prefix } in runtime.locate {
        let Some(program) = find(command[0]) else { continue };
        let arguments = command[1..].iter().map(|&word| word.into()).collect();
        let run = compiler.run_program(Template { program: program.clone(), arguments }, &[])?;
        let values = run.log.lines().filter(|_| run.exit == Exit::Code(0));
        paths.extend(
            values
                .filter_map(|line| line.trim().strip_prefix(prefix))
                .map(PathBuf::from)
                .chain([program]),
        );
    }
    paths.retain(|path| path.is_absolute());
    Ok(real_paths(paths.clone().into_iter()).chain(paths).collect())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_is_readable_wherever_it_is_and_what_is_private_beside_it_is_not() {
        let root = tempfile::tempdir().unwrap();
        let at = |name: &str| fs::canonicalize(&root).unwrap().join(name);
        let readable = [
            "home/bin/cc",
            "home/lib/libc",
            "home/.env/shims/py",
            "home/.env/bin/py",
            "home/.env/share/a",
        ];
        let unreadable =
            ["home/marks.csv", "home/class/a.py", "home/.env/bin/judge", "home/.env/bin/alias"];
        for name in readable.iter().chain(&unreadable[..3]) {
            fs::create_dir_all(at(name).parent().unwrap()).unwrap();
            fs::write(at(name), "").unwrap();
        }
        std::os::unix::fs::symlink(at("home/.env/bin/judge"), at("home/.env/bin/alias")).unwrap();
        let private = vec![at("home"), at("home/class")];
        let hidden = [&private[..], &[at("home/.env/bin/judge")]].concat();
        let sandbox = Sandbox { private, hidden, by_runtime: Mutex::default() };

        let roots = sandbox.readable_for(&[at("home/bin/cc"), at("home/.env/shims/py")]);
        let can_read = |name: &str| roots.iter().any(|root| at(name).starts_with(root));
        assert_eq!(readable.map(can_read), [true; 5]);
        assert_eq!(unreadable.map(can_read), [false; 4]);
    }
}
