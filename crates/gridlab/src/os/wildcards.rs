//! Expands `*` and `?` in paths, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf};

use glob::MatchOptions;

/// Like `sh`, it keeps a pattern that matches nothing, so that the error names it.
pub fn expand_wildcards(paths: &[PathBuf]) -> Vec<PathBuf> {
    paths.iter().flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

fn matches(path: &Path) -> Option<Vec<PathBuf>> {
    // No name on Windows holds either, but a path may start with `\\?\`.
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?;
    // Names such as `[1반] 김.py` are common, so a bracket is no wildcard.
    let pattern = pattern.replace('[', "[[]");
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    // A folder that cannot be listed is passed on, to fail with its name when it is read.
    let found = glob::glob_with(&pattern, options).ok()?;
    let found = found.map(|entry| entry.unwrap_or_else(|error| error.path().into()));
    // Not by `require_literal_leading_dot`, which panics on a name that is not Unicode.
    let shown = found.filter(|found| is_hidden(path) || !is_hidden(found));
    Some(shown.collect::<Vec<_>>()).filter(|shown| !shown.is_empty())
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
