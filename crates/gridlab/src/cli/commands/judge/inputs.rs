//! The inputs that `--input` names: files, folders of them, and standard input.

use std::fs;
use std::path::{Path, PathBuf};

use gridlab_core::{Language, text};
use gridlab_judge::CustomInput;

use crate::cli::input::Input;
use crate::errors::CommandError;
use crate::os;
use crate::problem::Named;
use crate::term::printable_path;

/// The name of the case that `-` gives.
const STANDARD_INPUT: &str = "standard input";

/// What gives the case of this name again, after `--input`.
pub fn argument(case: &str) -> &str {
    if case == STANDARD_INPUT && !Path::new(case).exists() { "-" } else { case }
}

pub fn collect(
    paths: &[PathBuf],
    problem: &Named,
    language: Language,
) -> Result<Vec<CustomInput>, CommandError> {
    let mut inputs = Vec::new();
    for path in &os::expand_wildcards(paths) {
        if path.as_os_str() == "-" {
            inputs.push(CustomInput::Bytes(
                STANDARD_INPUT.into(),
                standard_input(problem, language)?,
            ));
        } else if path.is_dir() {
            inputs.extend(in_folder(path)?.into_iter().map(CustomInput::File));
        } else {
            inputs.push(CustomInput::File(path.clone()));
        }
    }
    Ok(inputs)
}

fn standard_input(problem: &Named, language: Language) -> Result<Vec<u8>, CommandError> {
    let input = Input::new(None);
    let Some(problem) = problem.boards() else { return input.read_bytes(language) };
    let board = input.read(problem, language).map_err(CommandError::into_trouble)?;
    board.check_guarantees().map_err(|error| input.refuse(error).into_trouble())?;
    Ok(board.to_string().into())
}

/// From small to large, like a suite.
fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, CommandError> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(CommandError::reading(folder))? {
        let entry = entry.map_err(CommandError::reading(folder))?;
        if is_input(&entry.file_name().to_string_lossy()) {
            let path = entry.path();
            let about = fs::metadata(&path).map_err(CommandError::reading(&path))?;
            files.extend(about.is_file().then_some((about.len(), path)));
        }
    }
    if files.is_empty() {
        return Err(CommandError::Trouble(text!(
            "{folder} has no inputs; their names end in .in or .txt",
            "{folder}: 이 폴더에는 입력 파일이 없습니다. 입력 파일의 확장자는 .in 또는 .txt입니다",
            folder = printable_path(folder),
        )));
    }
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

/// Answers are often saved beside their inputs, as `.txt` files too.
fn is_input(name: &str) -> bool {
    let name = name.to_lowercase();
    let words = || name.split(|c: char| !c.is_alphabetic());
    let is_answer =
        words().any(|word| ["out", "output", "ans", "answer", "출력", "readme"].contains(&word));
    !name.starts_with('.') && (name.ends_with(".in") || name.ends_with(".txt") && !is_answer)
}
