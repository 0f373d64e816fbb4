//! `gridlab spec`

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridlab_core::{Language, Text, text};
use gridlab_judge::{Problem, SPEC_FILE, SpecOrigin};

use crate::app::{self, Options};
use crate::cli::advised;
use crate::cli::arguments::ProblemOrSourceArg;
use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::home::Home;
use crate::os::Interruption;
use crate::problem::{Named, spec_advice};
use crate::term::{self, Table, printable_lines, printable_path};
use crate::{files, machine};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Print what a problem's input may be, as the text of an input.spec\n\n\
         It is the folder's input.spec, or else what its validator allows, or else a guess from its \
         samples. With the statement's bounds in that file, a program is tested at the limits, and \
         never on an input that the statement rules out.",
        "문제의 입력 형식과 제한을 입력 명세(input.spec)로 보여 줍니다\n\n\
         폴더에 input.spec 파일이 있으면 그 내용을, 없으면 입력 검증기에서 알아낸 것을, 그것도 없으면 예제로 \
         짐작한 것을 보여 줍니다. 이 파일에 지문의 제한을 적어 두면 가장 큰 입력으로도 채점하고, 조건에 \
         어긋나는 입력은 만들지 않습니다."
    ),
    after_help = concat!(
        examples!("gridlab spec my-problem", "gridlab spec my-problem --write"),
        bilingual!(
            "

An input.spec starts with the input's lines:",
            "

input.spec 파일에는 먼저 입력의 각 줄을 적습니다:"
        ),
        "
  N M
  X[N]
  repeat M:
      u v",
        bilingual!(
            "

After a blank line come the constraints:",
            "

한 줄을 비운 뒤 조건을 적습니다:"
        ),
        "
  1 <= N, M <= 100,000
  -10^9 <= X <= 10^9
  1 <= u <= v <= N",
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemOrSourceArg,
    #[arg(long, help = bilingual!(
        "Also save it as input.spec for editing, never over another: in the problem's folder, or for a \
         collection's problem in GRIDLAB_HOME",
        "고쳐 쓸 수 있게 문제 폴더(문제 모음의 문제는 GRIDLAB_HOME)에 input.spec 파일로도 저장합니다. 이미 있으면 덮어쓰지 않습니다"
    ))]
    write: bool,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let interruption = Interruption::defer();
    let machine = machine::start(None, &interruption)?;
    let own = &args.of.problem(&machine)?;
    own.refuse_built_in()?;
    let work = |problem: &Problem| {
        Ok((args.write.then(|| new_file(own)).transpose()?, in_force(problem, language)?))
    };
    let (file, (spec, origin)) =
        advised(app::with_problem(&machine, own, &Options::default(), work), language)?;
    if let Some(file) = &file {
        fs::create_dir_all(file.parent().unwrap_or(file))
            .and_then(|()| files::create(file, spec.as_bytes()))
            .map_err(CommandError::writing(file))?;
        Home::find().map(|_| app::added_to(&machine, own)).transpose()?;
    }
    drop((machine, interruption));

    let spec = printable_lines(&spec);
    // What goes to a file or a pipe stays the text of an input.spec.
    let is_for_reading = origin != SpecOrigin::File && io::stdout().is_terminal();
    let table = is_for_reading.then(|| side_by_side(&spec, term::width())).flatten();
    term::print(table.as_deref().unwrap_or(&spec))?;
    let command = own.command("spec");
    if let Some(advice) = advice(origin, file.as_deref(), &command) {
        term::note(&term::fit_to_stderr(&format!("\n{}", advice.get(language))));
    }
    Ok(ExitCode::SUCCESS)
}

/// Each sentence beside the first of its rules. `None` if there is no sentence.
fn side_by_side(spec: &str, width: usize) -> Option<String> {
    let (lines, rules) = spec.split_once("\n\n").filter(|(lines, _)| !lines.starts_with('#'))?;
    let is_sentence = |line: &str| line.starts_with('#') || line.starts_with("? #");
    let (mut rules, mut rows) = (rules.lines().peekable(), Vec::new());
    while let Some(line) = rules.next() {
        let first = || rules.next_if(|next| !is_sentence(next) && !next.is_empty());
        rows.push(match is_sentence(line).then(first) {
            Some(rule) => vec![rule.unwrap_or_default().into(), line.into()],
            None => vec![line.into()],
        });
    }
    let table = Table { rows, ..Table::default() };
    let has_sentence = table.rows.iter().any(|row| row.len() > 1);
    has_sentence.then(|| format!("{lines}\n\n{}", table.render_aligned(width)))
}

/// Refuses before any work what could not be written.
fn new_file(own: &Named) -> Result<PathBuf, CommandError> {
    let file = own.spec_path()?;
    if let Some(problem) = own.path().filter(|path| path.is_file() && own.is_editable()) {
        return Err(CommandError::Trouble(text!(
            "{problem} is no folder, so nothing can be saved in it; unpack it first",
            "{problem}: 폴더가 아니어서 저장할 수 없습니다. 먼저 압축을 푸세요",
            problem = printable_path(problem),
        )));
    }
    if file.symlink_metadata().is_ok() {
        return Err(CommandError::Trouble(text!(
            "{file} already exists; edit it, or remove it to start again",
            "{file}: 이미 있는 파일입니다. 그 파일을 고치거나, 처음부터 다시 만들려면 지우세요",
            file = printable_path(&file),
        )));
    }
    Ok(file)
}

/// A written spec is held against the examples, so that this also checks an edit.
fn in_force(problem: &Problem, language: Language) -> Result<(String, SpecOrigin), CommandError> {
    if let Some((_, spec)) = problem.spec_file() {
        problem.require_specified_examples()?;
        return Ok((spec.to_string(), SpecOrigin::File));
    }
    let found = problem.spec()?.ok_or_else(|| {
        CommandError::Trouble(text!(
            "the layout of this problem's input could not be told from its samples\n\
             Write {SPEC_FILE} in its folder yourself; `gridlab spec --help` has an example.",
            "예제만으로는 이 문제의 입력 형식을 알아내지 못했습니다\n\
             문제 폴더에 {SPEC_FILE} 파일을 직접 작성하세요. 예시는 `gridlab spec --help` 명령으로 볼 수 있습니다."
        ))
    })?;
    Ok((found.spec.text_in(language), found.origin))
}

fn advice(origin: SpecOrigin, saved: Option<&Path>, command: &str) -> Option<Text> {
    let (source, edit) = spec_advice(origin)?;
    Some(match saved {
        Some(path) => text!(
            "{source} It is saved as {path}.\n{edit}",
            "{source} {path} 파일에 저장했습니다.\n{edit}",
            source = source,
            path = printable_path(path),
            edit = edit,
        ),
        None => text!(
            "{source} To save it for editing: {command} --write",
            "{source} 고쳐 쓸 수 있게 저장하려면: {command} --write",
            source = source,
        ),
    })
}

#[test]
fn a_sentence_stands_beside_its_rules() {
    let spec = "N M\n\n# N and M are digits, and neither is zero.\n1 <= N <= 9\n1 <= M <= 9\n? # N is prime.\n\n? N < M\n";
    let expected = "N M

1 <= N <= 9  # N and M are digits, and
             neither is zero.
1 <= M <= 9
             ? # N is prime.

? N < M
";
    assert_eq!(side_by_side(spec, 40).unwrap(), expected);
    assert_eq!(side_by_side("N\n\n1 <= N <= 9\n", 40), None);
}
