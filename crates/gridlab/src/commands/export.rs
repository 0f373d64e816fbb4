//! `gridlab export`

use std::path::PathBuf;
use std::process::ExitCode;

use gridlab_core::{Language, text};

use crate::arguments::ProblemArg;
use crate::export;
use crate::failure::Failure;
use crate::help::{bilingual, examples};
use crate::interruption::Interruption;
use crate::terminal::{self, printable_path};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Write a problem and its tests for another judge",
        "문제와 테스트를 다른 채점 시스템용으로 내보냅니다"
    ),
    after_help = examples!(
        "gridlab export meteor meteor.zip",
        "gridlab export cookie test --format tests --answer-suffix out",
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(value_name = bilingual!("DEST", "경로"), help = bilingual!(
        "An archive if it ends in .zip, or else a folder",
        "저장할 곳. 확장자가 .zip이면 압축 파일, 아니면 폴더입니다"
    ))]
    destination: PathBuf,
    #[arg(long, value_enum, default_value_t = Format::Kattis)]
    #[arg(value_name = bilingual!("FORMAT", "형식"), help = bilingual!(
        "What to write\n\n\
         kattis: a problem package for DOMjudge and Kattis\n\
         tests: the suite, as NN-name.in and NN-name.ans",
        "내보낼 형식\n\n\
         kattis: DOMjudge와 Kattis용 문제 패키지\n\
         tests: 테스트만 (NN-name.in, NN-name.ans)"
    ))]
    format: Format,
    #[arg(long, value_name = bilingual!("SUFFIX", "확장자"), value_parser = ["ans", "out"])]
    #[arg(help = bilingual!(
        "For --format tests: the suffix of the answers; `oj test` needs `out` [default: ans]",
        "--format tests에서 정답 파일의 확장자. `oj test`에 쓰려면 `out` [기본값: ans]"
    ))]
    answer_suffix: Option<String>,
    #[arg(long, help = bilingual!(
        "Write though DEST is not empty. Files of the same names are replaced, and all others kept",
        "저장할 곳이 비어 있지 않아도 씁니다. 이름이 같은 파일만 덮어쓰고 나머지는 그대로 둡니다"
    ))]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Kattis,
    Tests,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, Failure> {
    let (problem, destination) = (args.of.problem, &args.destination);
    let entries: Box<dyn Iterator<Item = _>> = match (args.format, args.answer_suffix.as_deref()) {
        (Format::Tests, suffix) => Box::new(export::tests(problem, suffix.unwrap_or("ans"))),
        (Format::Kattis, None | Some("ans")) => Box::new(export::kattis::package(problem)),
        (_, Some(suffix)) => {
            return Err(Failure::Usage(text!(
                "--answer-suffix {suffix} needs --format tests",
                "--answer-suffix {suffix} 옵션은 --format tests 옵션과 함께 써야 합니다"
            )));
        }
    };
    let interruption = Interruption::defer();
    let count = export::write(destination, args.force, entries, &interruption.flag())?;
    drop(interruption);

    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if args.format == Format::Kattis
        && destination.file_stem().is_some_and(|name| !name.as_encoded_bytes().iter().all(is_plain))
    {
        let name = problem.name().replace('-', "");
        let note = text!(
            "note: Kattis takes only a-z and 0-9 in a package's name; rename it, say to `{name}`",
            "참고: Kattis의 패키지 이름에는 a-z, 0-9만 쓸 수 있습니다. `{name}`처럼 바꾸세요"
        );
        terminal::note(note.get(language));
    }
    let name = printable_path(destination);
    let summary =
        text!("Wrote {count} files to {name}\n", "{name}에 파일 {count}개를 저장했습니다\n");
    terminal::print(summary.get(language))?;
    Ok(ExitCode::SUCCESS)
}
