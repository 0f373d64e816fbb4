//! Files that are plainly nothing to judge by.

use super::root::file_name;

const BACKUP_SUFFIXES: &str = "bak backup bk old orig rej save swp tmp log err";
const BACKUP_FOLDERS: &str = "backup backups bak old logs 백업";
/// Documents, pictures, what a build makes, and the settings of other tools.
const OTHER_SUFFIXES: &str = "md markdown rst tex sty cls bib pdf doc docx hwp hwpx ppt pptx xls xlsx html htm css \
    png jpg jpeg gif svg bmp webp eps ico ipynb exe dll so dylib a o obj class jar pyc pdb ilk gch d rlib \
    h hh hpp hxx inc ini toml lock iml sln vcxproj filters user csproj gradle cmake bat cmd ps1 sh prob";
const OTHER_STEMS: &str = "readme license licence copying makefile cmakelists requirements package tsconfig \
    notes note memo todo results 메모";
/// Those of builds and of packages, which may hold very many files.
const OTHER_FOLDERS: &str = "node_modules target venv env build bin obj debug release x64";

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known.eq_ignore_ascii_case(word))
}

/// Or a log, as in `1.in.bak`, `correct.py~` and `run.log.1`.
pub(super) fn is_backup(name: &str) -> bool {
    let mut suffixes = file_name(name).rsplit('.').take(file_name(name).matches('.').count());
    let last = suffixes.find(|suffix| *suffix != "txt" && suffix.parse::<u64>().is_err());
    name.ends_with(['~', '#'])
        || last.is_some_and(|suffix| {
            is_among(BACKUP_SUFFIXES, suffix.trim_end_matches(char::is_numeric))
        })
}

pub(super) fn is_backup_folder(name: &str) -> bool {
    is_among(BACKUP_FOLDERS, file_name(name)) || is_backup(name)
}

pub(super) fn is_other_folder(name: &str) -> bool {
    is_among(OTHER_FOLDERS, file_name(name))
        || name.ends_with(".dSYM")
        || file_name(name).starts_with("cmake-build")
}

pub(super) fn is_other_file(name: &str) -> bool {
    let name = file_name(name);
    let (stem, suffix) = name.rsplit_once('.').unwrap_or((name, ""));
    is_backup(name)
        || is_among(OTHER_SUFFIXES, suffix)
        || is_among(OTHER_STEMS, stem)
        || is_saved_counterexample(name)
}

/// What the program saves in the folder that it is run in.
pub(super) fn is_saved_counterexample(name: &str) -> bool {
    file_name(name).starts_with("counterexample-") && name.ends_with(".txt")
}
