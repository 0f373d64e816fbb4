//! `gridlab export`

use std::path::PathBuf;
use std::process::ExitCode;

use crate::cli::ProblemArg;
use crate::export;
use crate::failure::Failure;
use crate::terminal::{self, count_of, printable_path};

/// Write a problem and its tests for another judge
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlab export meteor meteor.zip\n  \
    gridlab export cookie test --format tests --answer-suffix out")]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    /// An archive if it ends in .zip, or else a folder
    #[arg(value_name = "DEST")]
    destination: PathBuf,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Kattis)]
    format: Format,
    /// For --format tests: the suffix of the answers; `oj test` needs `out` [default: ans]
    #[arg(long, value_name = "SUFFIX", value_parser = ["ans", "out"])]
    answer_suffix: Option<String>,
    /// Write though DEST is not empty. Files of the same names are replaced, and all others kept
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A problem package for DOMjudge and Kattis
    Kattis,
    /// The suite, as NN-name.in and NN-name.ans
    Tests,
}

pub fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (problem, destination) = (args.of.problem, &args.destination);
    let files = match (args.format, args.answer_suffix.as_deref()) {
        (Format::Tests, suffix) => {
            export::write(destination, args.force, export::tests(problem, suffix.unwrap_or("ans")))?
        }
        (Format::Kattis, Some("out")) => {
            return Err(Failure::Usage("--answer-suffix out needs --format tests".into()));
        }
        (Format::Kattis, _) => {
            let files = export::write(destination, args.force, export::kattis::package(problem))?;
            let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
            if destination
                .file_stem()
                .is_some_and(|name| !name.as_encoded_bytes().iter().all(is_plain))
            {
                terminal::note(&format!(
                    "note: Kattis takes only a-z and 0-9 in a package's name; rename it, say to `{}`",
                    problem.name().replace('-', "")
                ));
            }
            files
        }
    };
    terminal::print(&format!(
        "Wrote {} to {}\n",
        count_of(files, "file"),
        printable_path(destination)
    ))?;
    Ok(ExitCode::SUCCESS)
}
