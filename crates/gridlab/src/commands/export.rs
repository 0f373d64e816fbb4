//! `gridlab export`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{Bundle, Case, Gap, LimitCases, NoLimits, Suite, Task};

use crate::cli::arguments::ProblemArg;
use crate::cli::fresh::{self, FreshArgs};
use crate::cli::help::{bilingual, examples};
use crate::cli::limit_cases::LimitCasesArgs;
use crate::errors::CommandError;
use crate::export::{kattis, suite};
use crate::files::{Written, destination};
use crate::machine;
use crate::os::Interruption;
use crate::report::compose::{self, NextSteps};
use crate::term::{self, printable_path};

/// MariaDB's default `max_allowed_packet`. DOMjudge sends a case's input and answer in one packet.
const DEFAULT_PACKET_BYTES: u64 = 16 << 20;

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
         tests: the suite, as NN-name.in and NN-name.ans\n\
         numbered: the suite, as 1.in, 1.out, 2.in and so on, for QingdaoU's OnlineJudge and HUSTOJ",
        "내보낼 형식\n\n\
         kattis: DOMjudge와 Kattis용 문제 패키지\n\
         tests: 테스트만 (NN-name.in, NN-name.ans)\n\
         numbered: QingdaoU OnlineJudge와 HUSTOJ용 테스트 (1.in, 1.out, 2.in, ...)"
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
    #[command(flatten)]
    fresh: FreshArgs,
    #[command(flatten)]
    limit_cases: LimitCasesArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Kattis,
    Tests,
    Numbered,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let path = &args.destination;
    let answer_suffix = match (args.format, args.answer_suffix.as_deref()) {
        (Format::Kattis, None | Some("ans")) | (Format::Numbered, None | Some("out")) => "",
        (Format::Tests, suffix) => suffix.unwrap_or("ans"),
        (_, Some(suffix)) => {
            return Err(CommandError::Trouble(text!(
                "--answer-suffix {suffix} needs --format tests",
                "--answer-suffix {suffix} 옵션은 --format tests 옵션과 함께 써야 합니다"
            )));
        }
    };
    destination::check(path, args.force)?;
    let interruption = Interruption::defer();
    let export = |task: &dyn Task, cases: &[Case<'_>]| {
        let write = |entries: suite::Entries<'_>| {
            destination::write(path, args.force, entries, &interruption.flag())
        };
        Ok::<_, CommandError>(match args.format {
            Format::Tests => (write(suite::named(cases, answer_suffix))?, Vec::new()),
            Format::Numbered => (write(suite::numbered(cases))?, Vec::new()),
            Format::Kattis => {
                let bundle = task.bundle()?;
                let files = write(kattis::package(task, &bundle, cases)?)?;
                let advice =
                    [name_advice(task, path), packet_advice(&files), parts_advice(task, &bundle)];
                (files, advice.into_iter().flatten().collect())
            }
        })
    };
    let (problem, fresh, mut added) = (&args.of.problem, args.fresh.choose(language), None);
    let wanted = args.limit_cases.choice().unwrap_or(LimitCases::FromSpecFile);
    let export = |task: &dyn Task, cases: &[Case<'_>], gaps: &[Gap]| {
        let (files, mut advice) = export(task, cases)?;
        advice.extend(gap_advice(task, gaps, wanted, problem.spec_command()));
        Ok((files, advice))
    };
    let (files, advice) = if fresh.count == 0 {
        // Each case is made as it is written.
        problem.with_task(&interruption, language, |task| {
            let (mut cases, at_limits) = (task.suite()?, task.limit_cases(wanted)?);
            cases.extend(at_limits.cases);
            export(task, &cases, &at_limits.gaps)
        })?
    } else {
        let machine = machine::start(None, &interruption)?;
        problem.open_on(&machine, &[], language, |problem| {
            let suite = Suite::make(&machine, problem.task(), wanted, fresh)?;
            added = fresh::summary(&suite.cases, fresh);
            export(problem.task(), &suite.cases, &suite.gaps)
        })?
    };
    drop(interruption);

    for advice in &advice {
        term::advise(advice, language);
    }
    let (count, name) = (files.len(), printable_path(path));
    let summary = text!("Wrote {count} files to {name}", "{name}에 파일 {count}개를 저장했습니다");
    for line in [summary].iter().chain(&added) {
        term::print(&format!("{}\n", line.get(language)))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// An export gives no verdict, so it is silent on limit cases that no one asked for.
fn gap_advice(
    task: &dyn Task,
    gaps: &[Gap],
    wanted: LimitCases,
    spec_command: String,
) -> Vec<Text> {
    let was_asked = |gap: &Gap| {
        wanted == LimitCases::Always
            || !matches!(
                gap,
                Gap::NoLimitCases(NoLimits::NotAsked | NoLimits::Package | NoLimits::NoSpec)
            )
    };
    let gaps: Vec<_> = gaps.iter().cloned().chain(task.gaps()).filter(was_asked).collect();
    compose::gaps(&gaps, &NextSteps::for_suite(spec_command, task))
}

fn parts_advice(task: &dyn Task, bundle: &Bundle) -> Option<Text> {
    let is_accepted = |(verdict, _): &(_, _)| *verdict == Some(Verdict::Accepted);
    let parts = [
        ("statement.md", task.statement().is_some()),
        ("validator.py", !bundle.validators.is_empty()),
        ("correct.py", bundle.submissions.iter().any(is_accepted)),
    ];
    let missing: Vec<_> =
        parts.iter().filter(|(_, is_there)| !is_there).map(|(file, _)| *file).collect();
    (!missing.is_empty()).then(|| {
        text!(
            "Kattis wants a statement, a validator in C, C++ or Python, and a right program; add {files}",
            "Kattis에는 지문, 입력 검증기(C, C++, Python), 정답 코드가 모두 필요합니다. 추가할 파일: {files}",
            files = missing.join(", "),
        )
    })
}

fn name_advice(task: &dyn Task, path: &Path) -> Option<Text> {
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let name = task.name().to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let name = if name.is_empty() { "problem" } else { &name };
    (!path.file_stem()?.as_encoded_bytes().iter().all(is_plain)).then(|| {
        text!(
            "Kattis takes only a-z and 0-9 in a package's name; rename it, say to `{name}`",
            "Kattis의 패키지 이름에는 a-z, 0-9만 쓸 수 있습니다. `{name}`처럼 바꾸세요"
        )
    })
}

fn packet_advice(files: &[Written]) -> Option<Text> {
    let largest = kattis::largest_case_bytes(files);
    let mib = largest as f64 / f64::from(1 << 20);
    // DOMjudge's own check of its configuration advises twice the largest size.
    let setting = (2 * largest).next_power_of_two() >> 20;
    (largest > DEFAULT_PACKET_BYTES).then(|| {
        text!(
            "the largest case's input and answer take {mib:.1} MiB, and DOMjudge stores them in one \
             row. Before importing, raise MariaDB's max_allowed_packet from 16M to {setting}M.",
            "가장 큰 케이스는 입력과 정답을 합쳐 {mib:.1} MiB이며, DOMjudge는 둘을 한 행에 저장합니다. \
             가져오기 전에 MariaDB의 max_allowed_packet 값을 16M에서 {setting}M까지 올리세요."
        )
    })
}
