//! What points to a source's problem: its folder, an address, a number or a name.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, Text, text};
use gridlab_judge::{PACKAGE_FILES, Summary};

use super::numbers;
use super::samples::{self, Saved};
use super::statements::Beside;
use crate::problem::catalog::{Catalog, fold};
use crate::problem::lookup::hiding;
use crate::problem::named::Named;
use crate::problem::{address, collections};
use crate::wording;

/// A reason to think that the source is for some problem.
pub struct Clue {
    /// On Baekjoon.
    pub number: Option<u32>,
    /// `None` if no collection has it.
    pub problem: Option<Named>,
    pub reason: Text,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// It says which judge or which folder is meant.
    Firm,
    FileName,
    FolderName,
}

impl Clue {
    fn numbered(number: u32, reason: &Text, kind: Kind) -> Self {
        let name = number.to_string();
        let in_collection = || Some(Named::at(name.as_ref(), &collections::find(name.as_ref())?));
        let problem = Problem::find(&name).map(Named::built_in).or_else(in_collection);
        Self { number: Some(number), problem, reason: reason.clone(), kind }
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        let key = |clue: &Self| clue.problem.as_ref().map(|problem| problem.key.clone());
        self.number.is_some() && self.number == other.number
            || key(self).is_some() && key(self) == key(other)
    }

    pub fn caption(&self) -> Text {
        let bare = || wording::verbatim(&self.number.unwrap_or_default().to_string());
        let caption = self.problem.as_ref().map_or_else(bare, Named::caption);
        text!(
            "{caption}, from {reason}",
            "{caption}, 근거: {reason}",
            caption = caption,
            reason = self.reason
        )
    }
}

/// Anyone may call a program `validator.py` or `checker.py`. So a folder is a problem by its
/// settings, or by something to judge with where it serves one problem alone. A validator judges
/// nothing.
fn is_problem_of(source: &Path, summary: &Summary) -> Result<bool, Text> {
    let has_cases = summary.has_samples || samples::of_source(source)?.is_some();
    let can_judge = summary.has_reference || (summary.has_spec || summary.has_checker) && has_cases;
    Ok(summary.has_settings || can_judge && !samples::is_among_other_problems(source))
}

/// The source's own folder if that is a problem, or the package that it is in.
pub fn enclosing_problem(source: &Path, real: &Path) -> Result<Option<Clue>, Text> {
    let is_package = |folder: &Path| PACKAGE_FILES.iter().any(|name| folder.join(name).is_file());
    for (up, folder) in real.ancestors().skip(1).take(4).enumerate() {
        let summary = (up == 0 || is_package(folder)).then(|| Summary::read(folder)).flatten();
        if let Some(summary) = summary
            && is_problem_of(real, &summary)?
        {
            return Ok(Some(folder_clue(source, up, folder, &summary)));
        }
    }
    Ok(None)
}

/// `folder` is `up` levels above the source's own.
fn folder_clue(source: &Path, up: usize, folder: &Path, summary: &Summary) -> Clue {
    let near =
        source.ancestors().nth(up + 1).map(|near| if near == "" { ".".as_ref() } else { near });
    let is_same = |near: &&Path| fs::canonicalize(near).is_ok_and(|own| own == folder);
    // With a separator in it, no command takes it for a built-in problem.
    let typed: PathBuf = near.filter(is_same).unwrap_or(folder).join("");
    let own = Named::at(typed.as_ref(), &typed);
    let in_url = summary.url.as_deref().and_then(|url| address::baekjoon_numbers(url).next());
    Clue {
        number: in_url.or_else(|| numbers::in_name(&folder.file_name()?.to_string_lossy()).pop()),
        problem: Some(Named { hiding: hiding(&own, folder), ..own }),
        reason: text!("the folder that the source is in", "소스가 들어 있는 폴더"),
        kind: Kind::Firm,
    }
}

pub fn clues_to(
    real: &Path,
    code: &str,
    saved: Option<&Saved>,
    beside: Option<&Beside>,
) -> Vec<Clue> {
    let tool_url = saved.and_then(|saved| saved.url.as_deref()).unwrap_or_default();
    let page_url = beside.and_then(|own| own.statement.head.url.as_deref()).unwrap_or_default();
    let addresses = [
        (page_url, text!("the statement beside the source", "소스 옆의 지문")),
        (tool_url, text!("the address that CPH saved", "CPH가 저장한 주소")),
        (code, text!("the address in the source", "소스에 적힌 주소")),
    ];
    let mut clues = Vec::new();
    for (text, reason) in &addresses {
        clues.extend(
            address::baekjoon_numbers(text)
                .map(|number| Clue::numbered(number, reason, Kind::Firm)),
        );
    }
    let urls = || {
        addresses
            .iter()
            .flat_map(|(text, reason)| address::all_in(text).map(move |url| (url, reason)))
    };
    if clues.is_empty() && urls().next().is_some() {
        let catalog = Catalog::read();
        clues.extend(urls().filter_map(|(url, reason)| match catalog.at_address(url)[..] {
            [only] => Some(Clue {
                number: None,
                problem: Some(only.named()),
                reason: reason.clone(),
                kind: Kind::Firm,
            }),
            _ => None,
        }));
    }
    // The numbers in the names are then another judge's.
    let is_elsewhere = [tool_url, page_url].concat().contains("://")
        || urls().any(|(url, _)| numbers::names_other_judge(url));
    if is_elsewhere && clues.iter().all(|clue| clue.number.is_none()) {
        return clues;
    }
    let in_names = by_names(real, clues.is_empty());
    let is_known = |clue: &Clue| clue.problem.is_some();
    if clues.is_empty() && !in_names.iter().any(is_known) {
        return by_stem(real).into_iter().chain(in_names).take(1).collect();
    }
    clues.extend(in_names.into_iter().filter(is_known));
    clues
}

/// A folder's number counts only where nothing nearer says anything.
fn by_names(real: &Path, looks_at_folders: bool) -> Vec<Clue> {
    let Some(found) = numbers::in_path(real).filter(|found| looks_at_folders || !found.is_folder)
    else {
        return Vec::new();
    };
    let reason = match found.is_folder {
        true => text!("the number in the folder's name", "폴더 이름의 번호"),
        false => text!("the number in the file's name", "파일 이름의 번호"),
    };
    let kind = match (found.are_bare, found.is_folder) {
        (false, _) => Kind::Firm,
        (true, false) => Kind::FileName,
        (true, true) => Kind::FolderName,
    };
    let mut clues: Vec<_> =
        found.numbers.iter().map(|number| Clue::numbered(*number, &reason, kind)).collect();
    // In `12100_2048(Easy).py`, the second number is a part of the title.
    let title = |clue: &Clue| {
        Summary::read(clue.problem.as_ref()?.path()?)?.title.map(|title| fold(&title))
    };
    let explains_all = |clue: &Clue| {
        let others = || found.numbers.iter().filter(|number| Some(**number) != clue.number);
        title(clue).is_some_and(|title| others().all(|number| title.contains(&number.to_string())))
    };
    if let Some(nth) = clues.iter().position(explains_all) {
        return vec![clues.swap_remove(nth)];
    }
    clues
}

/// As `cookie.py`. A title is no clue, since many problems are called `Sum` or `Tree`.
fn by_stem(real: &Path) -> Option<Clue> {
    let stem = real.file_stem()?.to_str().filter(|stem| stem.chars().count() > 1)?;
    // A number alone may be another judge's.
    stem.parse::<u64>().is_err().then_some(())?;
    if ["main", "test", "solution", "sol", "temp", "code"].contains(&&*stem.to_lowercase()) {
        return None;
    }
    let by_name = || {
        let folder =
            collections::find(stem.as_ref()).filter(|folder| Summary::read(folder).is_some())?;
        Some(Named::at(stem.as_ref(), &folder))
    };
    let problem = Problem::find_exactly(stem).map(Named::built_in).or_else(by_name);
    let problem = problem.filter(|_| numbers::in_path(real).is_none())?;
    Some(Clue {
        number: None,
        problem: Some(problem),
        reason: text!("the file's name", "파일 이름"),
        kind: Kind::FileName,
    })
}
