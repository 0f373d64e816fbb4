//! Finds the problem that a source solves, from what is in it and beside it.

mod numbers;
mod samples;
mod statements;

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, Text, text};
use gridlab_judge::{CaseFiles, Location, PACKAGE_FILES, Sample, Summary, Takes};
use samples::Saved;
pub use samples::samples_in;
use statements::Beside;

use super::catalog::{Catalog, fold};
use super::lookup::{hiding, how_to_bring, sync_advice};
use super::named::Named;
use super::{address, collections};
use crate::home::Home;
use crate::term::{printable, printable_path, shell};
use crate::wording;

pub struct Discovery {
    pub problem: Named,
    pub grounds: Grounds,
}

#[derive(Clone)]
pub struct Grounds {
    /// Which problem it is, and why.
    pub sentence: Text,
    pub doubt: Option<Doubt>,
}

/// Nothing but a name points to the problem, and a number may be another judge's, or a year.
#[derive(Clone)]
pub struct Doubt {
    pub source: PathBuf,
    /// The problem, and the name that points to it.
    pub caption: Text,
    /// Whether the source has an address, which is then not that problem's.
    pub has_address: bool,
    pub rival: Option<Box<Rival>>,
}

/// The problem that the cases beside the source would be alone.
#[derive(Clone)]
pub struct Rival {
    pub problem: Named,
    pub sentence: Text,
}

/// A reason to think that the source is for some problem.
struct Clue {
    /// On Baekjoon.
    number: Option<u32>,
    /// `None` if no collection has it.
    problem: Option<Named>,
    reason: Text,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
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
    let real = in_real_folder(source);
    let folder = real.parent().unwrap_or(&real);
    let home = enclosing_problem(source, &real)?;
    let mut saved =
        if home.is_some() { samples::of_source(&real)? } else { samples::beside(&real)? };
    // A problem's folder has read its own statement.md.
    let beside = statements::beside(&real)
        .filter(|own| home.is_none() || own.path.extension() != Some("md".as_ref()));
    if let Some(own) = beside.as_ref().filter(|own| !own.statement.samples.is_empty()) {
        let saved = saved
            .get_or_insert_with(|| Saved { is_of_folder: own.is_of_folder, ..Saved::default() });
        saved.title = saved.title.take().or(own.statement.head.title.clone());
        saved.is_interactive |= own.statement.head.is_interactive;
        saved.beside = Some(own.clone());
    }
    let uses_folder = home.is_some() || saved.as_ref().is_some_and(|saved| saved.is_of_folder);
    let input_file = uses_folder.then(|| samples::input_file_in(folder)).transpose()?.flatten();
    let declared = saved.as_mut().map(|saved| std::mem::take(&mut saved.case_files));
    let declared = declared.filter(|files| *files != CaseFiles::default());
    let input_file = input_file.filter(|_| declared.is_none());
    let remarks = [
        input_file.as_deref().map(may_read),
        beside.as_ref().filter(|own| own.statement.samples.is_empty()).map(Beside::remark),
        saved.as_ref().and_then(|saved| saved.checker.as_deref()).map(unused_checker),
        home.is_none().then(|| unused_parts(source, folder)).flatten(),
    ];
    let case_files =
        declared.or_else(|| CaseFiles::optional_input(&input_file?)).unwrap_or_default();
    let completed = |(mut problem, sentence): (Named, Text)| {
        problem.overlay.case_files = case_files.clone();
        beside.iter().for_each(|own| own.lay_on(&mut problem));
        let sentences = || [&sentence].into_iter().chain(remarks.iter().flatten());
        let in_one = |language| Vec::from_iter(sentences().map(|own| own.get(language))).join(" ");
        (problem, Text::from_fn(in_one))
    };

    let mut clues: Vec<Clue> = Vec::new();
    for clue in home.into_iter().chain(clues_to(&real, code, saved.as_ref(), beside.as_ref())) {
        if !clues.iter().any(|known| known.agrees_with(&clue)) {
            clues.push(clue);
        }
    }
    if clues.len() > 1 {
        return Err(ambiguous(source, &clues));
    }
    let mut doubt = None;
    let (problem, sentence) = completed(match (clues.pop(), saved) {
        (Some(clue @ Clue { problem: Some(_), .. }), saved) => {
            let rival = || Some(completed(alone(source, &real, None, saved.clone()?).ok()?));
            doubt = (clue.kind != Kind::Firm).then(|| Doubt {
                source: source.into(),
                caption: clue.caption(),
                has_address: address::all_in(code).next().is_some(),
                rival: rival().map(|(problem, sentence)| Box::new(Rival { problem, sentence })),
            });
            joined(clue, saved)
        }
        (clue, Some(saved)) => alone(source, &real, clue.as_ref(), saved)?,
        (clue, None) => return Err(unknown(source, clue.as_ref())),
    });
    Ok(Discovery { problem, grounds: Grounds { sentence, doubt } })
}

/// A problem that the user named, with the cases that are this source's own.
pub fn with_cases_of(mut problem: Named, source: &Path) -> Result<Named, Text> {
    let real = in_real_folder(source);
    let saved = samples::of_source(&real)?.unwrap_or_default();
    let is_of_another = |url: &String| {
        let own = problem.url().map(|own| address::essence(&own));
        own.is_some_and(|own| own != address::essence(url))
    };
    problem.overlay.samples = match saved.url.filter(is_of_another) {
        Some(_) => samples::named_after(&real)?,
        None => saved.samples,
    };
    let is_its = |own: &Beside| {
        let urls = [problem.url(), own.statement.head.url.clone()];
        matches!(urls, [Some(own), Some(other)] if address::essence(&own) == address::essence(&other))
    };
    statements::beside(&real).filter(is_its).iter().for_each(|own| own.lay_on(&mut problem));
    let folder = problem.path().and_then(|path| fs::canonicalize(path).ok());
    if let Some(folder) = folder.filter(|folder| Some(&**folder) == real.parent()) {
        let name = samples::input_file_in(&folder)?;
        problem.overlay.case_files =
            name.and_then(|name| CaseFiles::optional_input(&name)).unwrap_or_default();
    }
    Ok(problem)
}

/// Those that are this source's own.
pub fn samples_of(source: &Path) -> Result<Vec<Sample>, Text> {
    Ok(samples::of_source(source)?.unwrap_or_default().samples)
}

fn in_real_folder(source: &Path) -> PathBuf {
    let folder = fs::canonicalize(folder_as_typed(source)).unwrap_or_default();
    folder.join(source.file_name().unwrap_or_default())
}

fn folder_as_typed(source: &Path) -> &Path {
    source.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref())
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
fn enclosing_problem(source: &Path, real: &Path) -> Result<Option<Clue>, Text> {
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

fn clues_to(real: &Path, code: &str, saved: Option<&Saved>, beside: Option<&Beside>) -> Vec<Clue> {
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

fn joined(clue: Clue, saved: Option<Saved>) -> (Named, Text) {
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
    (problem, sentence)
}

/// A problem that is nothing but the samples.
fn alone(
    source: &Path,
    real: &Path,
    clue: Option<&Clue>,
    saved: Saved,
) -> Result<(Named, Text), Text> {
    if saved.is_interactive {
        return Err(needs_interactor());
    }
    let owner = if saved.is_of_folder { real.parent().unwrap_or(real) } else { real };
    let mut own = Named { location: Location::Overlay, ..Named::at(source.as_ref(), owner) };
    let key_of = |number| format!("boj/{number}");
    let has_additions =
        |number| Home::find().is_some_and(|home| home.added(&key_of(number)).folder().is_dir());
    // A folder such as `2024` may hold many problems, each with cases of its own.
    let may_be_shared =
        clue.is_some_and(|clue| clue.kind == Kind::FolderName) && !saved.is_of_folder;
    let number = clue.and_then(|clue| clue.number);
    let number = number.filter(|&number| !may_be_shared || has_additions(number));
    if let Some(number) = number {
        (own.key, own.place, own.overlay.takes) = (key_of(number), None, Takes::Programs);
    }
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
    Ok((own, sentence))
}

pub fn needs_interactor() -> Text {
    text!(
        "the problem is interactive, and its samples alone cannot judge a program; it needs a folder with an interactor",
        "인터랙티브 문제는 예제만으로 채점할 수 없습니다. 인터랙터가 든 문제 폴더가 필요합니다"
    )
}

fn counted(saved: &Saved) -> Text {
    if let Some(name) = saved.beside.as_ref().map(Beside::name) {
        return text!("the statement {name} beside the source", "소스 옆의 지문({name})");
    }
    let first = printable(&saved.samples[0].name);
    match saved.samples.len() {
        1 => text!("the case {first} beside the source", "소스 옆에 있는 케이스 1개({first})"),
        count => text!(
            "the {count} cases beside the source, such as {first}",
            "소스 옆에 있는 케이스 {count}개({first} 등)"
        ),
    }
}

fn may_read(name: &str) -> Text {
    text!(
        "The program may read each case from {name}.",
        "각 케이스는 {name} 파일로도 읽을 수 있습니다."
    )
}

fn unused_checker(path: &str) -> Text {
    text!(
        "CPH's checker {path} is not used, since it is called otherwise than a problem's checker.",
        "CPH의 스페셜 저지({path})는 문제의 스페셜 저지와 호출 방식이 달라서 쓰지 않았습니다.",
        path = printable(path),
    )
}

fn unused_parts(source: &Path, folder: &Path) -> Option<Text> {
    Summary::read(folder).filter(|own| own.has_reference || own.has_bounds || own.has_checker)?;
    let folder = folder_as_typed(source).join("");
    Some(text!(
        "Its folder is not taken for a problem, so no validator, checker or reference there is used. If it is one: {command}",
        "소스가 든 폴더는 문제 폴더로 보지 않았으므로 그 안의 검증기, 스페셜 저지, 정답 코드는 쓰지 않았습니다. 문제 폴더라면: {command}",
        command = shell::command_line(&["gridlab".as_ref(), "judge".as_ref(), &*folder, source]),
    ))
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
             Save the problem's page from your browser beside the file, as {stem}.html.\n  \
             Put its number on Baekjoon in the file's name, or its address in a comment.{sync}\n  \
             Save its samples beside the file, as {stem}_1.in and {stem}_1.out.\n  \
             Name the problem: {command}",
            "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 다음 중 하나를 해 보세요.\n  \
             브라우저에서 문제 페이지를 소스 옆에 {stem}.html 파일로 저장하기\n  \
             파일 이름에 백준 문제 번호를 넣거나 주석에 문제 주소를 적기.{sync}\n  \
             소스 옆에 예제를 {stem}_1.in, {stem}_1.out 파일로 저장하기\n  \
             문제를 직접 적기: {command}",
            sync = sync_advice(),
            command = to_name_it(source),
        ),
    }
}
