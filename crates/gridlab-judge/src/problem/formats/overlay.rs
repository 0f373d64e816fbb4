//! Lays an [`Overlay`] over what was read of a problem.

use std::fs;
use std::path::Path;

use super::folder;
use super::root::Root;
use crate::error::{Error, Result};
use crate::machine::process::Limits;
use crate::problem::contents::{Contents, DEFAULT_TIME_LIMIT, FixedCase, Format, Input};
use crate::problem::{Omission, Overlay, Purpose, Sample};
use gridlab_core::clean::tidied;

/// For a problem that has no files.
pub(super) fn empty_contents(overlay: &Overlay) -> Contents {
    let memory_mib = overlay.memory_mib.unwrap_or(folder::DEFAULT_MEMORY_MIB.into());
    let limits = Limits::new(overlay.time_limit.unwrap_or(DEFAULT_TIME_LIMIT), memory_mib);
    let is_time_assumed = overlay.time_limit.is_none();
    Contents { is_time_assumed, ..Contents::new(Format::Folder, limits) }
}

pub(super) fn add_folder(contents: &mut Contents, path: &Path) -> Result<()> {
    let root = Root::new(fs::canonicalize(path).map_err(Error::reading(path))?, path);
    let mut added = folder::read(&root)?;
    // By length first, so that `correct_10.py` is later than `correct_9.py`.
    added
        .references
        .sort_by_key(|part| part.path.file_stem().map(|stem| (stem.len(), stem.to_owned())));
    contents.references.extend(added.references.drain(..).rev());
    let mut unused: Vec<_> = added.programs().map(|part| part.path.clone()).collect();
    if let Some(spec) = added.spec {
        unused.extend(contents.spec.replace(spec).map(|own| own.path));
    }
    for case in added.cases {
        let name = free_name(contents, case.name.clone());
        let flags = contents.flags.clone();
        contents.cases.push(FixedCase { name, flags, is_example: false, ..case });
    }
    contents.statement = contents.statement.take().or(added.statement);
    contents.unused.extend((!unused.is_empty()).then_some(Omission::Files(unused)));
    contents.unused.extend(root.into_notes());
    Ok(())
}

/// Their files are written in `scratch`.
pub(super) fn add_samples(
    contents: &mut Contents,
    samples: &[Sample],
    scratch: &Path,
) -> Result<()> {
    for (nth, sample) in samples.iter().enumerate() {
        let (input, mut answer) = (tidied(sample.input.clone()), sample.answer.clone().map(tidied));
        // An exact solver needs no answer, and says at no cost whether an input is valid.
        if let Some(solve) = &contents.functions.reference {
            if solve(&input).is_err() {
                contents.unused.push(Omission::InvalidSample(sample.name.clone()));
                continue;
            }
            answer = None;
        }
        let is_same = |case: &FixedCase| match &case.input {
            // Line ends and UTF-16 make a file at most so much larger.
            Input::File { path, bytes } if *bytes <= 4 * sample.input.len() as u64 + 64 => {
                (case.answer.is_some() || answer.is_none())
                    && fs::read(path).is_ok_and(|own| tidied(own) == input)
            }
            _ => false,
        };
        if contents.cases.iter().any(is_same) {
            continue;
        }
        let save = |extension: &str, bytes: &[u8]| {
            let path = scratch.join(format!("{nth}.{extension}"));
            fs::write(&path, bytes).map_err(Error::reading(&path)).map(|()| path)
        };
        let file = Input::File { path: save("in", &input)?, bytes: input.len() as u64 };
        let name = free_name(contents, sample.name.clone());
        contents.cases.push(FixedCase {
            answer: answer.as_ref().map(|answer| save("out", answer)).transpose()?,
            is_example: answer.is_some(),
            flags: contents.flags.clone(),
            ..FixedCase::new(name, Purpose::File(sample.name.clone()), file)
        });
    }
    Ok(())
}

fn free_name(contents: &Contents, mut name: String) -> String {
    while contents.cases.iter().any(|case| case.name == name) {
        name += "+";
    }
    name
}
