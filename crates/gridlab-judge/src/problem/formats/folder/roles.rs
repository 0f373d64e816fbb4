//! The programs of a folder, whose names say what each is for.

use crate::problem::Omission;
use crate::problem::formats::leftovers::{is_backup, is_other_file};
use crate::problem::formats::root::{Root, file_name};
use crate::problem::formats::spelling::nearest;
use crate::toolchain::Runtime;

/// Each may have a suffix after `_`, as in `generator_small.py`.
const OF_SEVERAL: [&str; 4] = ["correct", "generator", "singlegen", "rejected"];
const OF_ONE: [&str; 3] = ["validator", "checker", "interactor"];
const OTHER_FILES: [&str; 2] = ["metadata.yaml", "input.spec"];
/// What other judges call a checker.
const CHECKER_NAMES: [&str; 3] = ["spj", "chk", "special_judge"];

/// A file of that name in no known language is a program too.
pub(in crate::problem) fn has_role(name: &str, role: &str) -> bool {
    let Some((stem, extension)) = name.rsplit_once('.') else { return false };
    let is_named =
        |suffix: &str| suffix.is_empty() || OF_SEVERAL.contains(&role) && suffix.starts_with('_');
    stem.to_lowercase().strip_prefix(role).is_some_and(is_named)
        && extension.chars().all(|c| c.is_ascii_alphanumeric() || c == '+')
        && !["in", "out", "ans", "txt"].contains(&extension)
        && (!is_other_file(name) || extension == "sh")
        && !name.contains('/')
}

/// For a file that nothing has used. Any source that is named otherwise is somebody's solution.
pub(super) fn note_leftover(root: &Root, name: &str, is_binary: impl FnOnce() -> bool) {
    let file = file_name(name);
    // Notepad adds this.
    let plain = file.strip_suffix(".txt").filter(|plain| plain.contains('.')).unwrap_or(file);
    let (stem, extension) = plain.rsplit_once('.').unwrap_or((plain, ""));
    let is_source = Runtime::of_file(plain.as_ref()).is_some();
    let meant = if is_source {
        let word = stem.split(['_', '-', '.', ' ']).next().unwrap_or_default();
        let role = nearest(word, OF_SEVERAL.into_iter().chain(OF_ONE));
        role.or(CHECKER_NAMES.contains(&stem).then_some("checker"))
            .map(|role| format!("{role}.{extension}"))
    } else {
        let mut known = OTHER_FILES.into_iter();
        known
            .find(|known| {
                !is_backup(file)
                    && (known.eq_ignore_ascii_case(plain)
                        || strsim::damerau_levenshtein(known, plain) <= 2)
            })
            .map(String::from)
    };
    match meant {
        Some(meant) => root.note(Omission::Misnamed(root.shown(name), meant)),
        None if is_source || is_other_file(name) || is_binary() => {}
        None => root.note_unused(name),
    }
}
