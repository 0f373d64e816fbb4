//! `gridlab grade`

mod args;
mod collect;
mod grader;

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

pub use args::Args;
use grader::{Graded, Grader};
use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{Class, ClassPlan, Confinement, Event, Machine, Task};

use crate::cli::fresh;
use crate::errors::{CommandError, REFUSED, TROUBLE};
use crate::files::{Entry, Spool, destination};
use crate::os::{self, Interruption};
use crate::problem::Named;
use crate::report::class::{self, Results};
use crate::term::{self, Progress, printable_path};

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    args.out.as_deref().map(|out| destination::check(out, args.force)).transpose()?;
    let interruption = Interruption::defer();
    let machine = crate::machine::start(args.run.jobs, &interruption)?;
    let reference = args.run.reference.as_deref();
    args.of
        .problem
        .with_task_on(&machine, reference, language, |task| grade(args, &machine, task, language))
}

fn grade(
    args: &Args,
    machine: &Machine,
    task: &dyn Task,
    language: Language,
) -> Result<ExitCode, CommandError> {
    let spool = Spool::new_in(machine.temporary_folder())?;
    let paths = os::expand_wildcards(&args.paths);
    let found = collect::collect(&paths, args.run.runtime, &spool)?;
    if found.submissions.is_empty() {
        return Err(CommandError::Trouble(text!(
            "there is no source to grade; {count} other files were passed over",
            "채점할 소스 파일이 없습니다. 소스가 아니어서 건너뛴 파일: {count}개",
            count = found.passed_over,
        )));
    }
    confinement_warning().inspect(|warning| term::advise(warning, language));

    let progress = Progress::new(language);
    progress.show(Event::Building);
    let mut plan = ClassPlan::default();
    plan.fresh = args.fresh.choose(language);
    plan.shrink = args.json || args.out.is_some();
    plan.private = paths.iter().chain(&args.out).chain(&args.run.reference).cloned().collect();
    if let Named::Own { path, .. } = &args.of.problem {
        plan.private.push(path.clone());
    }
    let (fresh, class) = (plan.fresh, Class::prepare(machine, task, plan)?);
    let grader = Grader { args, machine, task, class: &class, spool: &spool, language };
    let graded = grader.grade_all(&found.submissions, machine.jobs(task.limits()), &progress)?;
    drop(progress);

    let results = Results {
        task,
        rows: graded.iter().map(|graded| &graded.row).collect(),
        passed_over: found.passed_over,
        fresh: fresh::summary(class.cases(), fresh),
    };
    let verdicts: Vec<_> = results.rows.iter().map(|row| row.verdict()).collect();
    let trouble = verdicts
        .iter()
        .all(Option::is_none)
        .then(|| text!("nothing could be judged", "채점할 수 있는 제출이 없습니다"));
    // The files first, so that a closed pipe does not cost them.
    let written = args
        .out
        .as_deref()
        .map(|out| write_files(out, args.force, &results, &graded, &spool, language));
    let trouble = trouble.map(CommandError::Trouble).or(written.and_then(Result::err));
    if args.json {
        let seed = (fresh.count > 0).then_some(fresh.seed);
        print_json(&graded, &spool, found.passed_over, seed, trouble.as_ref())?;
    } else {
        term::print(&class::table(&results, term::known_width(), language))?;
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
    results: &Results<'_>,
    graded: &[Graded],
    spool: &Spool,
    language: Language,
) -> Result<(), CommandError> {
    let summaries = [
        Entry::streamed("results.csv", |file| class::write_csv(results, language, file)),
        Entry::bytes("index.html", class::index_page(results, language)),
    ];
    let pages = graded.iter().enumerate().filter_map(|(nth, graded)| {
        let page = graded.page?;
        Some(Entry::streamed(results.page_path(nth), move |file| {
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

/// One result at a time, since a class's counterexamples together may be large.
fn print_json(
    graded: &[Graded],
    spool: &Spool,
    passed_over: usize,
    seed: Option<u64>,
    trouble: Option<&CommandError>,
) -> Result<(), CommandError> {
    let write = |out| {
        let mut out = BufWriter::new(out);
        out.write_all(b"{\"results\":[")?;
        for (nth, json) in graded.iter().filter_map(|graded| graded.json).enumerate() {
            out.write_all(if nth == 0 { b"" } else { b"," })?;
            out.write_all(&spool.read(json)?)?;
        }
        write!(out, "],\"passed_over\":{passed_over},\"seed\":{}", serde_json::json!(seed))?;
        if let Some(error) = trouble {
            write!(
                out,
                ",\"error\":{}",
                serde_json::json!(error.message().get(Language::English))
            )?;
        }
        out.write_all(b"}\n")?;
        out.flush()
    };
    Ok(term::stream(write)?)
}
