//! Makes submissions of one student's files: each entry file, with the others that it needs.

use std::collections::HashMap;

use gridlab_core::Text;
use gridlab_judge::{Runtime, Source};

use super::collect::{Content, HandedIn, runtime_of};
use super::roster::is_main;
use crate::files::{Spool, Spooled};

pub struct Submission {
    /// Of its entry file, or of the student's folder if there is none.
    pub path: String,
    /// Of the student's folder, or of the file if it lies alone.
    pub student: String,
    /// Its entry file, or why it cannot be judged.
    pub entry: Result<Spooled, Text>,
    /// The files that go with it, by their names from its folder.
    pub others: Vec<(String, Spooled)>,
}

impl Submission {
    pub fn refused(path: &str, student: &str, reason: Text) -> Self {
        Self { path: path.into(), student: student.into(), entry: Err(reason), others: Vec::new() }
    }
}

pub struct Joiner<'a> {
    pub runtime: Option<&'static Runtime>,
    pub spool: &'a Spool,
}

/// A source, and the places of the files that it takes in.
struct Candidate {
    place: usize,
    runtime: Option<&'static str>,
    is_fragment: bool,
    takes: Vec<(String, usize)>,
}

impl Joiner<'_> {
    /// Its entry file with all that goes with it.
    pub fn source(
        &self,
        path: &str,
        entry: Spooled,
        others: &[(String, Spooled)],
    ) -> gridlab_judge::Result<Source> {
        let bytes = self
            .spool
            .read(entry)
            .map_err(|cause| gridlab_judge::Error::Read(path.into(), cause))?;
        let mut source = Source::new(path, &bytes, runtime_of(path, self.runtime))?;
        let read = |name: &str| self.spool.read(others.iter().find(|(own, _)| own == name)?.1).ok();
        if !others.is_empty() {
            source.join(&read, &others.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>());
        }
        Ok(source)
    }

    fn alone(&self, file: &HandedIn) -> Option<Source> {
        let Content::Source(entry) = file.content else { return None };
        self.source(&file.path, entry, &[]).ok()
    }

    pub fn is_program(&self, file: &HandedIn) -> bool {
        matches!(file.content, Content::Source(_) | Content::Unreadable(_))
            && !self.alone(file).is_some_and(|source| source.is_fragment())
    }

    pub fn programs(&self, files: &[&HandedIn], student: &str) -> Vec<Submission> {
        let mut candidates: Vec<_> =
            (0..files.len()).filter_map(|place| self.candidate(files, place)).collect();
        let fragments: Vec<_> =
            candidates.iter().filter(|each| each.is_fragment).map(|each| each.place).collect();
        let headers = headers_on_an_include_path(files);
        for candidate in candidates.iter_mut().filter(|_| files.len() > 1) {
            candidate.takes = self.taken(files, candidate.place, &fragments, &headers);
        }
        let takes = |taker: &Candidate, other: &Candidate| {
            taker.takes.iter().any(|&(_, place)| place == other.place)
        };
        let rank = |each: &Candidate| (!is_main(files[each.place]), each.is_fragment, each.place);
        let is_part = |own: &Candidate| {
            // Of two that need each other, one is the entry.
            let is_taken = |other: &Candidate| {
                takes(other, own) && (!takes(own, other) || rank(other) < rank(own))
            };
            let is_program_like =
                |other: &Candidate| other.runtime == own.runtime && !other.is_fragment;
            let is_package_mark =
                files[own.place].path.ends_with("__init__.py") && candidates.len() > 1;
            let is_entry = is_main(files[own.place]) && !own.is_fragment;
            !is_entry
                && (candidates.iter().any(is_taken)
                    || own.is_fragment && candidates.iter().any(is_program_like)
                    || is_package_mark)
        };
        let submission = |own: &Candidate| {
            let file = files[own.place];
            let entry = match &file.content {
                Content::Unreadable(reason) => Err(reason.clone()),
                _ => Ok(piece(file)?),
            };
            let others = own
                .takes
                .iter()
                .filter_map(|(name, place)| Some((name.clone(), piece(files[*place])?)));
            Some(Submission {
                path: file.path.clone(),
                student: student.into(),
                entry,
                others: others.collect(),
            })
        };
        candidates.iter().filter(|own| !is_part(own)).filter_map(submission).collect()
    }

    fn candidate(&self, files: &[&HandedIn], place: usize) -> Option<Candidate> {
        matches!(files[place].content, Content::Source(_) | Content::Unreadable(_)).then(|| {
            let source = self.alone(files[place]);
            let is_fragment = source.as_ref().is_some_and(Source::is_fragment);
            Candidate {
                place,
                runtime: source.map(|source| source.runtime().name()),
                is_fragment,
                takes: Vec::new(),
            }
        })
    }

    fn taken(
        &self,
        files: &[&HandedIn],
        entry: usize,
        fragments: &[usize],
        headers: &HashMap<String, usize>,
    ) -> Vec<(String, usize)> {
        let Some(mut source) = self.alone(files[entry]) else { return Vec::new() };
        let name = |place: usize| name_from(&files[entry].parts, &files[place].parts);
        let places: HashMap<_, _> = (0..files.len())
            .filter(|&place| piece(files[place]).is_some())
            .map(|place| (name(place), place))
            .collect();
        let place_of = |name: &str| places.get(name).or_else(|| headers.get(name)).copied();
        let read = |name: &str| self.spool.read(piece(files[place_of(name)?])?).ok();
        let joined =
            source.join(&read, &fragments.iter().map(|&place| name(place)).collect::<Vec<_>>());
        joined.iter().filter_map(|name| Some((name.clone(), place_of(name)?))).collect()
    }
}

/// A project's own build names folders such as `include`. So a header also goes by each end of its
/// path that no other header has.
fn headers_on_an_include_path(files: &[&HandedIn]) -> HashMap<String, usize> {
    let mut places = HashMap::new();
    for (place, file) in files.iter().enumerate() {
        if matches!(file.content, Content::Header(_)) {
            for start in 1..file.parts.len() {
                let name = file.parts[start..].join("/");
                places.entry(name).and_modify(|only| *only = None).or_insert(Some(place));
            }
        }
    }
    places.into_iter().filter_map(|(name, only)| Some((name, only?))).collect()
}

fn piece(file: &HandedIn) -> Option<Spooled> {
    match file.content {
        Content::Source(piece) | Content::Header(piece) => Some(piece),
        Content::Unreadable(_) | Content::Other => None,
    }
}

/// The path of `other` from the folder of `entry`.
fn name_from(entry: &[String], other: &[String]) -> String {
    let folder = &entry[..entry.len().saturating_sub(1)];
    let shared = folder.iter().zip(other).take_while(|(a, b)| a == b).count();
    "../".repeat(folder.len() - shared) + &other[shared..].join("/")
}
