//! Judges a whole class, and writes its results.

mod collect;
mod grading;
mod programs;
mod results;
mod roster;
mod zip_entries;

use std::io;
use std::path::PathBuf;

use collect::Collector;
use grading::{Drawn, Ending, Graded, Grading};
use gridlab_core::{Language, Text, text};
use gridlab_judge::{Class, ClassPlan, Confinement, Fresh, Gap, Machine, NoLimits, Problem};
use programs::Joiner;
use results::Results;
use roster::Roster;

use super::Options;
use super::open::notes_on;
use crate::errors::CommandError;
use crate::files::Spool;
use crate::home::Home;
use crate::problem::Named;
use crate::report::compose::{self, NextSteps};
use crate::report::json;
use crate::report::model::{ClassReport, Row};
use crate::wording::listed;

pub struct Request {
    pub problem: Named,
    pub options: Options,
    pub paths: Vec<PathBuf>,
    pub fresh: Fresh,
    pub out: Option<PathBuf>,
    pub force: bool,
    pub wants_json: bool,
    /// That of the pages.
    pub language: Language,
}

pub enum Event<'a> {
    /// To be read before any program runs.
    Caution(&'a Text),
    Preparing,
    Judging {
        done: usize,
        total: usize,
        path: &'a str,
    },
}

pub struct Grades {
    pub report: ClassReport,
    /// For the teacher, beside the table.
    pub advice: Vec<Text>,
    /// Says where the results are.
    pub written: Option<Text>,
    /// Why the run has failed, though there is a table.
    pub trouble: Option<CommandError>,
    drawn: Vec<Option<Drawn>>,
    spool: Spool,
}

impl Grades {
    /// One at a time, since their counterexamples together may be large.
    pub fn submissions_json(&self) -> impl Iterator<Item = io::Result<Vec<u8>>> {
        self.drawn.iter().zip(&self.report.rows).map(|(drawn, row)| {
            match drawn.as_ref().and_then(|drawn| drawn.json) {
                Some(json) => self.spool.read(json),
                None => Ok(json::submission(row, None)),
            }
        })
    }
}

pub fn grade(
    machine: &Machine,
    problem: &Problem,
    request: &Request,
    on_event: &(dyn Fn(Event<'_>) + Sync),
) -> Result<Grades, CommandError> {
    let spool = Spool::new_in(machine.temporary_folder())?;
    let joiner = Joiner { runtime: request.options.runtime, spool: &spool };
    let found = roster(request, machine, &joiner)?;
    if found.submissions.is_empty() {
        return Err(CommandError::Trouble(text!(
            "there is no source to grade; {count} other files were passed over",
            "채점할 소스 파일이 없습니다. 소스가 아니어서 건너뛴 파일: {count}개",
            count = found.passed_over,
        )));
    }
    confinement_warning().inspect(|warning| on_event(Event::Caution(warning)));

    on_event(Event::Preparing);
    let class = Class::prepare(problem, class_plan(request))?;
    let next_steps = NextSteps::for_suite(&request.problem, problem);
    let grading = Grading {
        request,
        machine,
        problem,
        next_steps: &next_steps,
        class: &class,
        joiner: &joiner,
    };
    let graded = grading.grade_all(&found.submissions, on_event);

    let trouble = trouble(&graded);
    let is_whole = graded.iter().all(|each| each.ending != Ending::Interrupted)
        && graded.iter().any(|each| each.row.verdict().is_some());
    let (rows, drawn): (Vec<_>, Vec<_>) =
        graded.into_iter().map(|each| (each.row, each.drawn)).unzip();
    let (suite, fresh, remarks) = (class.suite(), request.fresh, remarks(problem, &found));
    let report = ClassReport {
        problem: problem.name().into(),
        cases: suite.cases.iter().map(|case| case.name.clone()).collect(),
        is_scored: problem.is_scored() || rows.iter().any(Row::is_accepted_in_part),
        rows,
        passed_over: found.passed_over,
        seed: (fresh.count > 0).then_some(fresh.seed),
        fresh: compose::fresh(suite, fresh),
        gaps: compose::gaps(&suite.gaps, &next_steps),
        notes: [notes_on(problem), remarks.clone()].concat(),
    };
    let results = Results {
        report: &report,
        drawn: &drawn,
        spool: &spool,
        is_whole,
        language: request.language,
    };
    let (written, trouble) =
        match request.out.as_deref().map(|out| results.write(out, request.force)).transpose() {
            Ok(written) => (written, trouble.map(CommandError::Trouble)),
            Err(error) => (None, Some(error)),
        };
    // A teacher who asked for no limit cases need not be told on every run. The pages say it.
    let mut gaps = suite.gaps.clone();
    gaps.retain(|gap| *gap != Gap::NoLimitCases(NoLimits::NotAsked));
    let advice = [compose::gaps(&gaps, &next_steps), remarks].concat();
    Ok(Grades { report, advice, written, trouble, drawn, spool })
}

fn class_plan(Request { problem, options, paths, fresh, out, .. }: &Request) -> ClassPlan {
    let home = Home::find().map(|home| PathBuf::from(home.path())).filter(|home| home.exists());
    let given = paths.iter().chain(out).chain(&options.references).cloned();
    ClassPlan {
        fresh: *fresh,
        limit_cases: options.plan.limit_cases,
        shrink_time: options.plan.shrink_time,
        private: given.chain(problem.path().map(PathBuf::from)).chain(home).collect(),
    }
}

/// In the order of their paths.
fn roster(
    request: &Request,
    machine: &Machine,
    joiner: &Joiner<'_>,
) -> Result<Roster, CommandError> {
    let problem = request.problem.path();
    let excluded = request
        .out
        .as_deref()
        .into_iter()
        .chain(problem)
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let mut collector = Collector {
        runtime: joiner.runtime,
        spool: joiner.spool,
        temporary_folder: machine.temporary_folder(),
        excluded,
        source_bytes: 0,
    };
    let mut roster = Roster::default();
    for path in &request.paths {
        roster.add(&collector.under(path)?, path.is_file(), joiner);
    }
    roster.submissions.sort_by(|a, b| a.path.cmp(&b.path));
    // A file may be named twice. An archive's two entries of one name are both kept.
    roster.submissions.dedup_by(|a, b| a.path == b.path && std::path::Path::new(&a.path).exists());
    Ok(roster)
}

/// Why the exit code is 2, though there is a table.
fn trouble(graded: &[Graded]) -> Option<Text> {
    let failed = graded
        .iter()
        .filter(|each| matches!(each.ending, Ending::ProblemFailed | Ending::ScratchFailed));
    let names: Vec<_> = failed.map(|each| each.row.name()).collect();
    if !names.is_empty() {
        return Some(text!(
            "the problem's own programs or the temporary folder failed on {names}; the table has the reason",
            "문제 쪽 프로그램이나 임시 폴더의 오류로 채점하지 못한 제출: {names}. 이유는 표에 있습니다",
            names = listed(&names),
        ));
    }
    graded
        .iter()
        .all(|each| each.row.verdict().is_none())
        .then(|| text!("nothing could be judged", "채점할 수 있는 제출이 없습니다"))
}

/// What a teacher might not expect.
fn remarks(problem: &Problem, roster: &Roster) -> Vec<Text> {
    let cases = problem.cases_given_a_newline();
    let newline = (!cases.is_empty()).then(|| text!(
        "a last newline was added to the input of these cases: {cases}; `rawInput: true` in metadata.yaml gives each file as it is",
        "입력 끝에 줄바꿈이 없어 덧붙인 케이스: {cases}. 파일 그대로 넣으려면 metadata.yaml에 `rawInput: true` 설정을 적으세요",
        cases = listed(&cases),
    ));
    let loose = (!roster.loose_files.is_empty()).then(|| {
        text!(
            "these lie among the submissions and are no source, so they have no row: {names}",
            "제출 사이에 있지만 소스가 아니어서 표에 넣지 않은 파일: {names}",
            names = listed(&roster.loose_files),
        )
    });
    let joined = (!roster.doubtful_joins.is_empty()).then(|| {
        text!(
            "these use other sources in their folders, which are taken for one student's: {names}; if such a folder holds several students, give it as a path of its own",
            "같은 폴더의 다른 소스와 묶어 한 학생의 제출로 채점한 파일: {names}. 여러 학생의 파일이 든 폴더라면 그 폴더를 경로로 따로 적으세요",
            names = listed(&roster.doubtful_joins),
        )
    });
    newline.into_iter().chain(loose).chain(joined).collect()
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
