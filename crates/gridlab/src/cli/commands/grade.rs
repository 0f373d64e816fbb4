//! `gridlab grade`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use gridlab_core::Language;
use gridlab_judge::{LimitCases, Update};

use crate::app::grade::{self, Event, Grades, Request};
use crate::cli::advised;
use crate::cli::arguments::ProblemArg;
use crate::cli::fresh::FreshArgs;
use crate::cli::help::{bilingual, examples};
use crate::cli::limit_cases::LimitCasesArgs;
use crate::cli::run_options::RunOptions;
use crate::errors::{CommandError, REFUSED, TROUBLE};
use crate::files::destination;
use crate::os::{self, Interruption};
use crate::report::model::Row;
use crate::report::{json, terminal};
use crate::term::{self, Progress};
use crate::{app, machine};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Judge a whole class, and write a page for each student\n\n\
         Each program is one submission, named by its path. Within one student's folder, the files \
         that belong together are one program. On Linux the programs and their \
         compilers are confined: they write only in their own folder, open no TCP connection, and \
         read neither the answers nor your files. That stops accidents and easy cheating, and is \
         not enough for a contest.",
        "반 전체의 제출을 채점하고, 학생마다 결과 페이지를 만듭니다\n\n\
         프로그램 하나가 제출 하나이고, 경로가 그 이름이 됩니다. 한 학생의 폴더 안에서 서로 참조하는 \
         파일들은 한 프로그램으로 채점합니다. Linux에서는 프로그램과 컴파일러를 \
         격리합니다. 자기 폴더에만 쓸 수 있고, TCP 연결을 열 수 없으며, 정답이나 선생님의 파일을 읽을 수 \
         없습니다. 실수와 간단한 부정행위는 막지만, 대회에 쓰기에는 부족합니다."
    ),
    after_help = examples!(
        "gridlab grade cookie submissions",
        "gridlab grade meteor class.zip --fresh 20 --out results",
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(required = true, value_name = bilingual!("PATH", "경로"))]
    #[arg(help = bilingual!(
        "Sources, folders of them at any depth, and zip files",
        "소스 파일, 소스가 든 폴더(하위 폴더 포함) 또는 zip 파일"
    ))]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = bilingual!("DIR", "폴더"))]
    #[arg(help = bilingual!(
        "Write results.csv, index.html and a page for each submission there",
        "이 폴더에 results.csv, index.html, 제출별 페이지를 만듭니다"
    ))]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", help = bilingual!(
        "Write though DIR is not empty. Earlier results are replaced once the new are whole, and other files kept",
"폴더가 비어 있지 않아도 씁니다. 새 결과가 완성되면 이전 결과를 바꾸고, 다른 파일은 그대로 둡니다"
    ))]
    force: bool,
    #[command(flatten)]
    fresh: FreshArgs,
    #[command(flatten)]
    limit_cases: LimitCasesArgs,
    #[command(flatten)]
    run: RunOptions,
    #[arg(long, help = bilingual!("Print one JSON object in place of the table", "표 대신 JSON 객체 하나를 출력합니다"))]
    json: bool,
}

pub fn run(args: Args, language: Language) -> Result<ExitCode, CommandError> {
    // Before any work.
    args.out.as_deref().map(|out| destination::check(out, args.force)).transpose()?;
    let mut options = args.run.options();
    options.plan.limit_cases = args.limit_cases.choice().unwrap_or(LimitCases::FromSpecFile);
    if !args.json && args.out.is_none() {
        options.plan.shrink_time = Duration::ZERO;
    }
    let request = Request {
        problem: args.of.problem,
        paths: os::expand_wildcards(&args.paths),
        fresh: args.fresh.choose(language),
        options,
        out: args.out,
        force: args.force,
        wants_json: args.json,
        language,
    };
    let interruption = Interruption::defer();
    let machine = machine::start(args.run.jobs, &interruption)?;
    let graded = app::with_problem(&machine, &request.problem, &request.options, |problem| {
        let progress = Progress::new(language);
        let grades = grade::grade(&machine, problem, &request, &|event| match event {
            Event::Caution(caution) => term::advise(caution, language),
            Event::Preparing => progress.show(&Update::Building),
            Event::Judging { done, total, path } => progress.count(done, total, path),
        });
        drop(progress);
        print(&grades?, &request)
    });
    advised(graded, language)
}

fn print(
    grades: &Grades,
    &Request { wants_json, language, .. }: &Request,
) -> Result<ExitCode, CommandError> {
    let Grades { report, trouble, .. } = grades;
    grades.written.iter().for_each(|place| term::note(place.get(language)));
    if wants_json {
        json::print_class(report, grades.submissions_json(), trouble.as_ref())?;
    } else {
        term::print(&terminal::class_table(report, term::known_width(), language))?;
        grades.advice.iter().for_each(|note| term::advise(note, language));
    }
    Ok(ExitCode::from(match trouble {
        Some(error) => error.tell(language).max(TROUBLE),
        None if report.rows.iter().all(Row::is_perfect) => 0,
        None => REFUSED,
    }))
}
