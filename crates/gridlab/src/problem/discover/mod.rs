//! Finds the problem that a source solves, from what is in it and beside it.

mod clues;
mod messages;
mod numbers;
mod samples;
mod statements;

use std::fs;
use std::path::{Path, PathBuf};

use clues::{Clue, Kind, clues_to, enclosing_problem};
use gridlab_core::{Text, text};
use gridlab_judge::{CaseFiles, Location, Sample, Takes};
pub use messages::needs_interactor;
use messages::{ambiguous, counted, may_read, unknown, unused_checker, unused_parts};
use samples::Saved;
pub use samples::samples_in;
use statements::Beside;

use super::address;
use super::named::Named;
use crate::home::Home;
use crate::term::printable;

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
