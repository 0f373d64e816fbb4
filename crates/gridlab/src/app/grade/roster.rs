//! Tells from the folders under a path whose each file is, and who has handed in no program.

use std::collections::BTreeMap;
use std::path::is_separator;

use gridlab_core::{Text, text};

use super::collect::{Content, HandedIn, is_archive};
use super::programs::{Joiner, Submission};
use crate::term::printable;

const MAX_NAMED_FILES: usize = 3;
const UNREAD_ARCHIVES: [&str; 9] = ["7z", "rar", "tar", "tgz", "gz", "bz2", "xz", "egg", "alz"];

#[derive(Default)]
pub struct Roster {
    pub submissions: Vec<Submission>,
    /// How many files are no source.
    pub passed_over: usize,
    /// Those of them that lie among the students, and so may be someone's work.
    pub loose_files: Vec<String>,
    /// The submissions that take in a source which might be a classmate's program.
    pub doubtful_joins: Vec<String>,
}

type Files<'a> = Vec<&'a HandedIn>;

impl Roster {
    /// `files` are all that is under one path, which was an archive if `is_packed`.
    pub fn add(&mut self, files: &[HandedIn], is_packed: bool, joiner: &Joiner<'_>) {
        self.passed_over += files
            .iter()
            .filter(|file| matches!(file.content, Content::Other | Content::Header(_)))
            .count();
        self.add_students(files.iter().collect(), 0, is_packed, joiner);
    }

    /// Each file at this depth, and each folder, is one student's.
    fn add_students(
        &mut self,
        files: Files<'_>,
        depth: usize,
        is_packed: bool,
        joiner: &Joiner<'_>,
    ) {
        let (loose, folders) = split(files, depth);
        let is_alone = folders.len() == 1 && !loose.iter().any(|file| is_work(file));
        for file in loose {
            match &file.content {
                Content::Other if has_extension(file, &["ipynb"]) || is_unread_archive(file) => {
                    self.submissions.push(Submission::refused(
                        &file.path,
                        &file.path,
                        no_source(&[file]),
                    ))
                }
                Content::Other | Content::Header(_) => self.loose_files.push(file.path.clone()),
                _ => self.submissions.extend(joiner.programs(&[file], &file.path)),
            }
        }
        for (name, files) in folders {
            let is_packed = is_packed || is_archive(name);
            let (own, inner) = split(files.clone(), depth + 1);
            // Zipping a class's folder puts that folder at the top.
            let is_wrapper = is_alone
                && is_packed
                && !files.iter().any(|file| file.parts.len() == depth + 2 && is_main(file));
            let has_program = |files: &&Files<'_>| files.iter().any(|file| joiner.is_program(file));
            let is_section = !own.iter().any(|file| is_work(file))
                && inner.values().filter(has_program).count() >= 2;
            if is_wrapper && files.iter().any(|file| is_work(file)) || is_section {
                self.add_students(files, depth + 1, is_packed, joiner);
                continue;
            }
            let student = folder_of(files[0], depth);
            let programs = joiner.programs(&files, student);
            let is_taken = |path: &str| programs.iter().all(|program| program.path != path);
            // One student's project has one entry, with the usual name.
            let is_project =
                programs.len() == 1 && own.iter().any(|file| is_main(file)) && !is_alone;
            if !is_project
                && files.iter().any(|file| is_taken(&file.path) && joiner.is_program(file))
            {
                let joined = programs.iter().filter(|program| !program.others.is_empty());
                self.doubtful_joins.extend(joined.map(|program| program.path.clone()));
            }
            let nothing = programs
                .is_empty()
                .then(|| Submission::refused(student, student, no_source(&files)));
            self.submissions.extend(programs.into_iter().chain(nothing));
        }
    }
}

/// The files at this depth, and those of each folder there.
fn split(files: Files<'_>, depth: usize) -> (Files<'_>, BTreeMap<&str, Files<'_>>) {
    let (mut loose, mut folders) = (Vec::new(), BTreeMap::<&str, Files<'_>>::new());
    for file in files {
        match file.parts.get(depth).filter(|_| file.parts.len() > depth + 1) {
            Some(folder) => folders.entry(folder).or_default().push(file),
            None => loose.push(file),
        }
    }
    (loose, folders)
}

fn is_work(file: &HandedIn) -> bool {
    matches!(file.content, Content::Source(_) | Content::Unreadable(_))
}

fn is_unread_archive(file: &HandedIn) -> bool {
    has_extension(file, &UNREAD_ARCHIVES)
}

fn has_extension(file: &HandedIn, extensions: &[&str]) -> bool {
    file.path.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&&*own.to_lowercase()))
}

pub fn is_main(file: &HandedIn) -> bool {
    file.parts
        .last()
        .is_some_and(|name| name.to_lowercase().starts_with("main.") || name == "__main__.py")
}

/// The path of the folder at this depth above `file`.
fn folder_of(file: &HandedIn, depth: usize) -> &str {
    file.path.rsplitn(file.parts.len() - depth, is_separator).last().unwrap_or_default()
}

fn no_source(files: &[&HandedIn]) -> Text {
    let mut names: Vec<_> = files
        .iter()
        .take(MAX_NAMED_FILES)
        .map(|file| printable(file.parts.last().unwrap_or(&file.path)))
        .collect();
    names.extend(files.get(MAX_NAMED_FILES).map(|_| "…".into()));
    let names = names.join(", ");
    match files.iter().any(|file| is_unread_archive(file)) {
        true => text!(
            "no archive but a zip is read, so unpack what was handed in: {names}",
            "압축 파일은 zip만 읽을 수 있으니 직접 풀어 주세요. 제출한 파일: {names}"
        ),
        false => text!(
            "there is no source to judge, only {names}",
            "채점할 소스 파일이 없습니다. 제출한 파일: {names}"
        ),
    }
}
