//! `gridlab export`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridlab_core::{Language, Text, text};
use gridlab_judge::{Fresh, Gap, LimitCases, NoLimits, Problem, Suite};

use crate::cli::arguments::ProblemArg;
use crate::cli::fresh::FreshArgs;
use crate::cli::help::{bilingual, examples};
use crate::cli::limit_cases::LimitCasesArgs;
use crate::cli::with_problem;
use crate::errors::CommandError;
use crate::export::{advice, kattis, suite};
use crate::files::destination;
use crate::os::Interruption;
use crate::problem::Named;
use crate::report::compose::{self, NextSteps};
use crate::term::{self, printable_path};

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

/// What to write, and where.
struct Request<'a> {
    problem: &'a Named,
    path: &'a Path,
    force: bool,
    format: Format,
    answer_suffix: &'a str,
    limit_cases: LimitCases,
    fresh: Fresh,
}

impl<'a> Request<'a> {
    /// Refuses a destination that could not be written to, before any work.
    fn read(args: &'a Args, language: Language) -> Result<Self, CommandError> {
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
        destination::check(&args.destination, args.force)?;
        Ok(Self {
            problem: &args.of.problem,
            path: &args.destination,
            force: args.force,
            format: args.format,
            answer_suffix,
            limit_cases: args.limit_cases.choice().unwrap_or(LimitCases::FromSpecFile),
            fresh: args.fresh.choose(language),
        })
    }

    /// Gives the number of files, and advice.
    fn write(
        &self,
        problem: &Problem,
        Suite { cases, gaps, .. }: &Suite,
        interruption: &Interruption,
    ) -> Result<(usize, Vec<Text>), CommandError> {
        let write = |entries: suite::Entries<'_>| {
            destination::write(self.path, self.force, entries, &interruption.flag())
        };
        let (count, advice) = match self.format {
            Format::Tests => (write(suite::named(cases, self.answer_suffix))?.len(), Vec::new()),
            Format::Numbered => (write(suite::numbered(cases))?.len(), Vec::new()),
            Format::Kattis => {
                let bundle = problem.bundle()?;
                let files = write(kattis::package(problem, &bundle, cases)?)?;
                (files.len(), advice::on_package(problem, &bundle, self.path, &files))
            }
        };
        Ok((count, [advice, self.gap_advice(problem, gaps)].concat()))
    }

    /// An export gives no verdict, so it is silent on limit cases that no one asked for.
    fn gap_advice(&self, problem: &Problem, gaps: &[Gap]) -> Vec<Text> {
        let was_asked = |gap: &Gap| {
            use NoLimits::{NoSpec, NotAsked, Package};
            self.limit_cases == LimitCases::Always
                || !matches!(gap, Gap::SamplesOnly | Gap::NoLimitCases(NotAsked | Package | NoSpec))
        };
        let gaps: Vec<_> = gaps.iter().filter(|gap| was_asked(gap)).cloned().collect();
        compose::gaps(&gaps, &NextSteps::for_suite(self.problem, problem))
    }
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let request = Request::read(args, language)?;
    let Request { problem, limit_cases, fresh, .. } = request;
    let (interruption, mut added) = (Interruption::defer(), None);
    let (count, advice) = with_problem(problem, &interruption, language, |problem| {
        let suite = Suite::make(problem, limit_cases, fresh)?;
        added = compose::fresh(&suite, fresh);
        request.write(problem, &suite, &interruption)
    })?;
    drop(interruption);

    for advice in &advice {
        term::advise(advice, language);
    }
    let name = printable_path(request.path);
    let summary = text!("Wrote {count} files to {name}", "{name}에 파일 {count}개를 저장했습니다");
    for line in [summary].iter().chain(&added) {
        term::print(&format!("{}\n", line.get(language)))?;
    }
    Ok(ExitCode::SUCCESS)
}
