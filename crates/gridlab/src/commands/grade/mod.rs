//! `gridlab grade`

mod args;
mod collect;
mod grading;
mod request;

use std::path::Path;
use std::process::ExitCode;

pub use args::Args;
use grading::{Drawn, Grading};
use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{Class, Confinement, Gap, Machine, NoLimits, Update};
use request::Request;

use crate::cli::fresh;
use crate::errors::{CommandError, REFUSED, TROUBLE};
use crate::files::{Entry, Spool, destination};
use crate::machine;
use crate::os::Interruption;
use crate::problem::Opened;
use crate::report::compose::{self, NextSteps};
use crate::report::model::ClassReport;
use crate::report::{csv, html, json, terminal};
use crate::term::{self, Progress, printable_path};

pub fn run(args: Args, language: Language) -> Result<ExitCode, CommandError> {
    let request = Request::read(args, language)?;
    let interruption = Interruption::defer();
    let machine = machine::start(request.jobs, &interruption)?;
    request.problem.open_on(&machine, &request.references, language, |problem| {
        grade(&request, &machine, problem, language)
    })
}

fn grade(
    request: &Request,
    machine: &Machine,
    problem: Opened<'_>,
    language: Language,
) -> Result<ExitCode, CommandError> {
    let task = problem.task();
    let spool = Spool::new_in(machine.temporary_folder())?;
    let found = collect::collect(&request.paths, request.runtime, &spool)?;
    if found.submissions.is_empty() {
        return Err(CommandError::Trouble(text!(
            "there is no source to grade; {count} other files were passed over",
            "채점할 소스 파일이 없습니다. 소스가 아니어서 건너뛴 파일: {count}개",
            count = found.passed_over,
        )));
    }
    confinement_warning().inspect(|warning| term::advise(warning, language));

    let progress = Progress::new(language);
    progress.show(&Update::Building);
    let class = Class::prepare(machine, task, request.plan.clone())?;
    let next_steps = NextSteps::for_suite(request.problem.spec_command(), task);
    let grading = Grading {
        request,
        machine,
        problem,
        next_steps: &next_steps,
        class: &class,
        spool: &spool,
        language,
    };
    let (rows, drawn): (Vec<_>, Vec<_>) =
        grading.grade_all(&found.submissions, &progress)?.into_iter().unzip();
    drop(progress);

    let fresh = request.plan.fresh;
    let report = ClassReport {
        problem: task.name().into(),
        rows,
        passed_over: found.passed_over,
        seed: (fresh.count > 0).then_some(fresh.seed),
        fresh: fresh::summary(class.cases(), fresh),
        gaps: compose::gaps(&class.gaps(), &next_steps),
        warnings: problem.warnings(),
    };
    let verdicts: Vec<_> = report.rows.iter().map(|row| row.verdict()).collect();
    let trouble = verdicts
        .iter()
        .all(Option::is_none)
        .then(|| text!("nothing could be judged", "채점할 수 있는 제출이 없습니다"));
    let write = |out| write_files(out, request.force, &report, &drawn, &spool, language);
    let written = request.out.as_deref().map(write);
    let trouble = trouble.map(CommandError::Trouble).or(written.and_then(Result::err));
    if request.wants_json {
        let submissions = drawn.iter().filter_map(|drawn| Some(spool.read(drawn.json?)));
        json::print_class(&report, submissions, trouble.as_ref())?;
    } else {
        term::print(&terminal::class_table(&report, term::known_width(), language))?;
        // A teacher who asked for no limit cases need not be told on every run. The pages say it.
        let mut gaps = class.gaps();
        gaps.retain(|gap| *gap != Gap::NoLimitCases(NoLimits::NotAsked));
        compose::gaps(&gaps, &next_steps).iter().for_each(|gap| term::advise(gap, language));
    }
    Ok(ExitCode::from(match trouble {
        Some(error) => error.tell(language).max(TROUBLE),
        None if verdicts.iter().all(|&verdict| verdict == Some(Verdict::Accepted)) => 0,
        None => REFUSED,
    }))
}

fn confinement_warning() -> Option<Text> {
    let available = Confinement::available();
    if !available.files {
        return Some(text!(
            "this system cannot confine programs, so each submission can read and change your files and use the network",
            "이 시스템에서는 프로그램을 격리할 수 없습니다. 제출된 프로그램이 내 파일을 읽거나 고칠 수 있고, 네트워크도 쓸 수 있습니다"
        ));
    }
    (!available.tcp).then(|| {
        text!(
            "this kernel cannot keep the submissions off the network; only their files are confined",
            "이 커널에서는 제출된 프로그램의 네트워크 사용을 막을 수 없습니다. 파일 접근만 제한합니다"
        )
    })
}

fn write_files(
    out: &Path,
    force: bool,
    report: &ClassReport,
    drawn: &[Drawn],
    spool: &Spool,
    language: Language,
) -> Result<(), CommandError> {
    let summaries = [
        Entry::streamed("results.csv", |file| csv::write(report, language, file)),
        Entry::bytes("index.html", html::index_page(report, language)),
    ];
    let pages = drawn.iter().enumerate().filter_map(|(nth, drawn)| {
        let page = drawn.page?;
        Some(Entry::streamed(html::page_path(report, nth), move |file| {
            file.write_all(&spool.read(page)?)
        }))
    });
    // Not cancelled by Ctrl-C, whose results so far are what is being written.
    destination::write(out, force, summaries.into_iter().chain(pages).map(Ok), &false.into())?;
    let note =
        text!("The results are in {out}", "결과를 저장한 곳: {out}", out = printable_path(out));
    term::note(note.get(language));
    Ok(())
}
