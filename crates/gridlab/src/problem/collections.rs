//! The folders in which problems are looked for by name, and the key of a problem.

use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::files;
use crate::home::Home;

/// Where testcase-ac keeps its problems, with a folder for each judge.
pub const TESTCASE: &str = "testcase";
const JUDGES: [&str; 2] = ["boj", "koi"];

/// The entries of `GRIDLAB_PROBLEMS`.
pub fn from_environment() -> Vec<PathBuf> {
    let list = std::env::var_os("GRIDLAB_PROBLEMS").unwrap_or_default();
    std::env::split_paths(&list).filter(|entry| entry != Path::new("")).collect()
}

/// In the order in which they are searched.
pub fn all() -> Vec<PathBuf> {
    let in_home = |home: Home| [files::folders_in(&home.collections()), vec![home.problems()]];
    from_environment()
        .into_iter()
        .chain(Home::find().into_iter().flat_map(in_home).flatten())
        .collect()
}

/// The folder of the problem `name`, such as `7576`, `boj/7576` or `koi/2024/1/elem/1`.
pub fn find(name: &OsStr) -> Option<PathBuf> {
    let name = Path::new(name);
    if name == "" || !name.components().all(|step| matches!(step, Component::Normal(_))) {
        return None;
    }
    let dashed = name.to_str().filter(|name| JUDGES.iter().any(|judge| name.starts_with(judge)));
    let within =
        [Path::new(""), &Path::new(TESTCASE).join("boj"), "boj".as_ref(), TESTCASE.as_ref()]
            .map(|start| start.join(name));
    let within = within
        .into_iter()
        .chain(dashed.map(|name| Path::new(TESTCASE).join(name.replace('-', "/"))));
    let within: Vec<_> = within.collect();
    let roots = all().into_iter().chain(Home::find().map(|home| home.collections()));
    roots.flat_map(|root| within.iter().map(move |path| root.join(path))).find(|path| path.is_dir())
}

/// Whether `path` is inside a collection, which an update may replace.
pub fn is_cloned(path: &Path) -> bool {
    let Ok(real) = fs::canonicalize(path) else { return false };
    let roots = from_environment().into_iter().chain(Home::find().map(|home| home.collections()));
    let mut roots = roots.filter_map(|root| fs::canonicalize(root).ok());
    in_testcase_ac(&real).is_some() || roots.any(|root| real.starts_with(&root) && real != root)
}

fn slashed(path: &Path) -> String {
    path.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/")
}

fn in_testcase_ac(real: &Path) -> Option<String> {
    let judge = real.ancestors().skip(1).find(|folder| {
        JUDGES.iter().any(|judge| folder.ends_with(judge))
            && folder.parent().is_some_and(|parent| parent.ends_with(TESTCASE))
    })?;
    Some(slashed(real.strip_prefix(judge.parent()?).ok()?))
}

/// Gives problems their keys, which are stored: docs/collections.md has the rules.
pub struct Keys {
    home: Option<PathBuf>,
}

impl Keys {
    pub fn new() -> Self {
        Self { home: Home::find().and_then(|home| fs::canonicalize(home.path()).ok()) }
    }

    /// `real` has no links in it.
    pub fn of(&self, real: &Path) -> String {
        let in_home = || {
            let key = slashed(real.strip_prefix(self.home.as_ref()?).ok()?);
            let is_problem =
                ["problems/", "collections/"].iter().any(|start| key.starts_with(start));
            let of_judge = key.strip_prefix("problems/").filter(|key| key.starts_with("boj/"));
            is_problem.then(|| of_judge.unwrap_or(&key).into())
        };
        in_testcase_ac(real).or_else(in_home).unwrap_or_else(|| {
            let name = files::safe_name(&real.file_name().unwrap_or_default().to_string_lossy());
            format!("folders/{name}-{}", fingerprint(real))
        })
    }
}

/// Whether `key` comes from where a problem lies, and not from a judge or a collection.
pub fn is_of_place(key: &str) -> bool {
    ["folders/", "problems/"].iter().any(|start| key.starts_with(start))
}

pub fn fingerprint(path: &Path) -> String {
    Sha256::digest(path.as_os_str().as_encoded_bytes())[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
