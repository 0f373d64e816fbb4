//! Finds the problem that a source solves, from what is in it and beside it.

mod numbers;
mod samples;

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, Text, text};
use gridlab_judge::{Location, Summary};
use samples::Saved;
pub use samples::samples_in;

use super::catalog::{Catalog, fold};
use super::lookup::{hiding, how_to_bring};
use super::named::Named;
use super::{address, collections};
use crate::term::{printable, printable_path, shell};
use crate::wording;

pub struct Discovery {
    pub problem: Named,
    /// Which problem it is, and why.
    pub sentence: Text,
}

/// A reason to think that the source is for some problem.
struct Clue {
    /// On Baekjoon.
    number: Option<u32>,
    /// `None` if no collection has it.
    problem: Option<Named>,
    reason: Text,
}

impl Clue {
    fn numbered(number: u32, reason: &Text) -> Self {
        let name = number.to_string();
        let in_collection = || Some(Named::at(name.as_ref(), &collections::find(name.as_ref())?));
        let problem = Problem::find(&name).map(Named::built_in).or_else(in_collection);
        Self { number: Some(number), problem, reason: reason.clone() }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let key = |clue: &Self| clue.problem.as_ref().map(|problem| problem.key.clone());
        self.number.is_some() && self.number == other.number
            || key(self).is_some() && key(self) == key(other)
    }

    fn caption(&self) -> Text {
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

/// `code` is the text of the file `source`.
pub fn discover(source: &Path, code: &str) -> Result<Discovery, Text> {
    let real =
        fs::canonicalize(source.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref()));
    let real = real.unwrap_or_default().join(source.file_name().unwrap_or_default());
    let home = enclosing_problem(source, &real);
    let saved = if home.is_some() { samples::of_source(&real)? } else { samples::beside(&real)? };
    let mut clues: Vec<Clue> = Vec::new();
    for clue in home.into_iter().chain(clues_to(&real, code, saved.as_ref())) {
        if !clues.iter().any(|known| known.agrees_with(&clue)) {
            clues.push(clue);
        }
    }
    if clues.len() > 1 {
        return Err(ambiguous(source, &clues));
    }
    match (clues.pop(), saved) {
        (Some(clue @ Clue { problem: Some(_), .. }), saved) => Ok(joined(clue, saved)),
        (clue, Some(saved)) => alone(source, &real, clue.and_then(|clue| clue.number), saved),
        (clue, None) => Err(unknown(source, clue.as_ref())),
    }
}

/// The source's own folder if that has a problem's programs or settings, or the package that it is in.
fn enclosing_problem(source: &Path, real: &Path) -> Option<Clue> {
    let is_package = |folder: &Path| {
        ["problem.yaml", "problem.xml"].iter().any(|name| folder.join(name).is_file())
    };
    let (up, folder, summary) =
        real.ancestors().skip(1).take(4).enumerate().find_map(|(up, folder)| {
            let summary =
                (up == 0 || is_package(folder)).then(|| Summary::read(folder)).flatten()?;
            summary.has_parts.then_some((up, folder, summary))
        })?;
    let near =
        source.ancestors().nth(up + 1).map(|near| if near == "" { ".".as_ref() } else { near });
    let is_same = |near: &&Path| fs::canonicalize(near).is_ok_and(|own| own == folder);
    // With a separator in it, no command takes it for a built-in problem.
    let typed: PathBuf = near.filter(is_same).unwrap_or(folder).join("");
    let own = Named::at(typed.as_ref(), &typed);
    let in_url = summary.url.as_deref().and_then(|url| address::baekjoon_numbers(url).next());
    Some(Clue {
        number: in_url.or_else(|| numbers::in_name(&folder.file_name()?.to_string_lossy()).pop()),
        problem: Some(Named { hiding: hiding(&own, folder), ..own }),
        reason: text!("the folder that the source is in", "소스가 들어 있는 폴더"),
    })
}

fn clues_to(real: &Path, code: &str, saved: Option<&Saved>) -> Vec<Clue> {
    let tool_url = saved.and_then(|saved| saved.url.as_deref()).unwrap_or_default();
    let addresses = [
        (tool_url, text!("the address that CPH saved", "CPH가 저장한 주소")),
        (code, text!("the address in the source", "소스에 적힌 주소")),
    ];
    let mut clues = Vec::new();
    for (text, reason) in &addresses {
        clues.extend(address::baekjoon_numbers(text).map(|number| Clue::numbered(number, reason)));
    }
    let urls = || {
        addresses
            .iter()
            .flat_map(|(text, reason)| address::all_in(text).map(move |url| (url, reason)))
    };
    if clues.is_empty() && urls().next().is_some() {
        let catalog = Catalog::read();
        clues.extend(urls().filter_map(|(url, reason)| match catalog.at_address(url)[..] {
            [only] => {
                Some(Clue { number: None, problem: Some(only.named()), reason: reason.clone() })
            }
            _ => None,
        }));
    }
    // The numbers in the names are then another judge's.
    let is_elsewhere =
        tool_url.contains("://") || urls().any(|(url, _)| numbers::names_other_judge(url));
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
    let mut clues: Vec<_> =
        found.numbers.iter().map(|number| Clue::numbered(*number, &reason)).collect();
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
    let problem = Problem::find(stem).map(Named::built_in).or_else(by_name);
    let problem = problem.filter(|_| numbers::in_path(real).is_none())?;
    Some(Clue {
        number: None,
        problem: Some(problem),
        reason: text!("the file's name", "파일 이름"),
    })
}

fn joined(clue: Clue, saved: Option<Saved>) -> Discovery {
    let beside = saved.as_ref().map_or_else(Text::default, |saved| {
        text!(" With {cases}.", " {cases}도 함께 씁니다.", cases = counted(saved))
    });
    let sentence = text!(
        "Problem: {caption}.{beside}",
        "문제: {caption}.{beside}",
        caption = clue.caption(),
        beside = beside
    );
    let mut problem = clue.problem.expect("the caller has seen it");
    problem.overlay.samples = saved.map(|saved| saved.samples).unwrap_or_default();
    Discovery { problem, sentence }
}

/// A problem that is nothing but the samples.
fn alone(source: &Path, real: &Path, number: Option<u32>, saved: Saved) -> Result<Discovery, Text> {
    if saved.is_interactive {
        return Err(text!(
            "the problem is interactive, and its samples alone cannot judge a program; it needs a folder with an interactor",
            "인터랙티브 문제는 예제만으로 채점할 수 없습니다. 인터랙터가 든 문제 폴더가 필요합니다"
        ));
    }
    let owner = if saved.is_of_folder { real.parent().unwrap_or(real) } else { real };
    let mut own = Named { location: Location::Overlay, ..Named::at(source.as_ref(), owner) };
    own.key = number.map_or(own.key, |number| format!("boj/{number}"));
    let name = number.map(|number| number.to_string());
    let name =
        name.unwrap_or_else(|| owner.file_stem().unwrap_or_default().to_string_lossy().into());
    let sentence = text!(
        "Problem: {title}, from {cases}.",
        "문제: {title}, 근거: {cases}.",
        title = printable(saved.title.as_deref().unwrap_or(&name)),
        cases = counted(&saved),
    );
    (own.overlay.name, own.overlay.samples) = (Some(name), saved.samples);
    (own.overlay.time_limit, own.overlay.memory_mib) = (saved.time_limit, saved.memory_mib);
    Ok(Discovery { problem: own, sentence })
}

fn counted(saved: &Saved) -> Text {
    let first = printable(&saved.samples[0].name);
    match saved.samples.len() {
        1 => text!("the case {first} beside the source", "소스 옆에 있는 케이스 1개({first})"),
        count => text!(
            "the {count} cases beside the source, such as {first}",
            "소스 옆에 있는 케이스 {count}개({first} 등)"
        ),
    }
}

fn to_name_it(source: &Path) -> Text {
    text!(
        "gridlab judge PROBLEM {source}",
        "gridlab judge 문제 {source}",
        source = shell::command_line(&[source])
    )
}

fn ambiguous(source: &Path, clues: &[Clue]) -> Text {
    let opening = text!(
        "more than one problem fits {source}",
        "{source} 파일에 맞는 문제가 여럿입니다",
        source = printable_path(source)
    );
    let captions = clues
        .iter()
        .take(8)
        .map(|clue| text!("  {caption}", "  {caption}", caption = clue.caption()));
    let closing = text!(
        "Name the one that you mean: {command}",
        "원하는 문제를 직접 적으세요: {command}",
        command = to_name_it(source)
    );
    wording::lines([opening].into_iter().chain(captions).chain([closing]))
}

fn unknown(source: &Path, clue: Option<&Clue>) -> Text {
    let (name, stem) = (
        printable_path(source),
        printable(&source.file_stem().unwrap_or_default().to_string_lossy()),
    );
    match clue.and_then(|clue| Some((clue.number?, &clue.reason))) {
        Some((number, reason)) => text!(
            "by {reason}, {name} is for problem {number}, which no collection here has\n{advice}",
            "{reason}로 보면 {name} 파일은 {number}번 문제의 풀이인데, 받아 둔 문제 모음에 그 문제가 없습니다\n{advice}",
            reason = reason,
            advice = how_to_bring(&number.to_string()),
        ),
        None => text!(
            "cannot tell which problem {name} is for. Any of these will do:\n  \
             Put the problem's number in the file's name, or its address in a comment. `gridlab sync` gets the problems.\n  \
             Save its samples beside the file, as {stem}_1.in and {stem}_1.out.\n  \
             Name the problem: {command}",
            "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 다음 중 하나를 해 보세요.\n  \
             파일 이름에 문제 번호를 넣거나 주석에 문제 주소를 적기. 문제는 `gridlab sync` 명령으로 받습니다.\n  \
             소스 옆에 예제를 {stem}_1.in, {stem}_1.out 파일로 저장하기\n  \
             문제를 직접 적기: {command}",
            command = to_name_it(source),
        ),
    }
}
