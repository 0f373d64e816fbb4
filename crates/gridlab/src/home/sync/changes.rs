//! Finds the user's own work in a clone. It asks only git's plumbing, which no setting of
//! `git status` and no list of ignored files can blind.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::git;

/// The tree that sync left, where that is not the tree of the commit.
const SYNCED_REF: &str = "refs/gridlab/synced";
/// File managers and Python make these by themselves.
const LITTER: [&str; 4] = [".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"];

pub struct Changes {
    /// Those that were added or edited, by their paths within the clone.
    pub files: Vec<PathBuf>,
    has_deletions: bool,
}

impl Changes {
    /// `None` if git itself holds work, such as a commit, or if that cannot be told.
    pub fn of(clone: &Path) -> Option<Self> {
        let commits = git::ask(clone, &["rev-list", "--all", "--not", "--remotes", "--tags"])?;
        let staged = git::ask(clone, &["diff-index", "--cached", &synced_tree(clone)?, "--"])?;
        if !commits.is_empty() || !staged.is_empty() {
            return None;
        }
        // Each file is listed as `H`, and again as `C` if it differs. One that git has been told not
        // to look at has another tag.
        let list = git::ask(clone, &["ls-files", "-z", "-v", "--cached", "--modified"])?;
        let tagged = |tag| list.split('\0').filter_map(move |entry| entry.strip_prefix(tag));
        let differing: HashSet<_> = tagged("C ").collect();
        let untouched: HashSet<_> = tagged("H ")
            .filter(|name| !differing.contains(name))
            .map(|name| composed(name.as_ref()))
            .collect();

        let mut files = Vec::new();
        let walk = WalkDir::new(clone).min_depth(1).into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            let is_litter = LITTER.contains(&&*name) || name.starts_with("._");
            !(is_litter || entry.depth() == 1 && name == ".git")
        });
        for entry in walk {
            let entry = entry.ok()?;
            let name = entry.path().strip_prefix(clone).ok()?;
            if !entry.file_type().is_dir() && !untouched.contains(&composed(name)) {
                files.push(name.into());
            }
        }
        let has_deletions = differing.iter().any(|name| !clone.join(name).exists());
        Some(Self { files, has_deletions })
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && !self.has_deletions
    }
}

/// On macOS, git and the file system may spell Hangul differently.
fn composed(path: &Path) -> PathBuf {
    path.to_string_lossy().nfc().collect::<String>().into()
}

/// The hash of the files as sync left them.
pub fn synced_tree(clone: &Path) -> Option<String> {
    let hash = |name| git::ask(clone, &["rev-parse", "--verify", name]);
    hash(SYNCED_REF).or_else(|| hash("HEAD^{tree}"))
}

/// Makes the present files those that sync left, so that they are not taken for the user's.
pub fn record_as_synced(clone: &Path) -> Option<()> {
    // Without this setting, a file in the place of a link would still be recorded as a link.
    git::ask(clone, &["-c", "core.symlinks=true", "add", "--all", "--force"])?;
    git::ask(clone, &["update-ref", SYNCED_REF, &git::ask(clone, &["write-tree"])?]).map(drop)
}
