//! Judges what is in the editor, and keeps it in the history.

use std::time::Duration;

use gridlab_core::{Text, text};
use gridlab_judge::{Comparison, LimitCases, Program, Source, Stress, Update};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{check_size, submissions};
use crate::app::{
    self, Event, Noted, Options, fresh_seed, parse_kind, parse_runtime, parse_time_limit,
    parse_tolerance, typed,
};
use crate::errors::CommandError;
use crate::home::history::{Code, Terms};
use crate::problem::Named;
use crate::report::compose::Reader;
use crate::report::html::Findings;
use crate::web::app::locked;
use crate::web::calls::{Caller, Reply};
use crate::web::jobs::Job;
use crate::wording;

const STRESS_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub struct Attempt {
    pub problem: String,
    #[serde(flatten)]
    pub code: Code,
    #[serde(default)]
    options: TypedOptions,
}

/// Each is the command line's of the same name. A number is as it was typed, and may be empty.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct TypedOptions {
    stress: bool,
    sanitize: bool,
    limit_cases: bool,
    ignore_case: bool,
    find: String,
    tolerance: String,
    time_limit: String,
}

impl Attempt {
    pub fn program(&self) -> Reply<Program> {
        let Code { runtime, source } = &self.code;
        check_size(source.len())?;
        if source.trim().is_empty() {
            return Err(CommandError::Invalid(text!(
                "there is no program yet; write one, paste one or open a file",
                "아직 코드가 없습니다. 직접 쓰거나 붙여 넣거나 파일을 여세요"
            )));
        }
        let runtime = parse_runtime(runtime)?;
        let name = format!("main.{}", runtime.extension());
        Ok(Program::from_source(Source::new(&name, source.as_bytes(), Some(runtime))?))
    }

    pub fn options(&self) -> Reply<Options> {
        let chosen = &self.options;
        let mut options = Options {
            sanitize: chosen.sanitize,
            time_limit: typed(
                text!("the time limit", "시간 제한"),
                &chosen.time_limit,
                parse_time_limit,
            )?,
            comparison: typed(
                text!("the allowed error", "허용 오차"),
                &chosen.tolerance,
                parse_tolerance,
            )?
            .map(Comparison::Tolerance),
            ignores_case: chosen.ignore_case,
            reader: Reader::OnPage,
            ..Options::default()
        };
        let plan = &mut options.plan;
        plan.stress = chosen.stress.then(|| Stress { duration: STRESS_TIME, seed: fresh_seed() });
        plan.find = typed(text!("the verdict to look for", "찾을 결과"), &chosen.find, parse_kind)?;
        plan.is_watched = true;
        if chosen.limit_cases {
            plan.limit_cases = LimitCases::Always;
        }
        Ok(options)
    }
}

pub fn judge(caller: &Caller, job: &Job, asked: Attempt) -> Reply<Value> {
    let (problem, program) = (caller.app.problem(&asked.problem)?, asked.program()?);
    let (attempt, options) = (app::Attempt { problem, found: None, program }, asked.options()?);
    let history = &caller.app.history;
    let terms = Terms {
        options: json!(asked.options),
        is_lenient: is_lenient(caller, &attempt.problem, &attempt.program, &options),
        revision: app::parts_of(&caller.machine, &attempt.problem)?.revision(),
    };
    let id = history.submit(&asked.problem, &asked.code, &terms)?;
    match app::judge(&caller.machine, &attempt, &options, &|event| show(job, event)) {
        Noted { result: Ok(judged), .. } => {
            history.record_report(id, judged.report)?;
            precompile_headers(caller, judged.program, true);
        }
        Noted { result: Err(error), .. } if job.is_cancelled() => return Err(error),
        Noted { result: Err(error), notes } => {
            history
                .record_error(id, &wording::lines([error.message()].into_iter().chain(notes)))?;
        }
    }
    submissions::view(caller, id)
}

/// Whether `options` may pass a program that the problem's own rules would not.
fn is_lenient(caller: &Caller, problem: &Named, program: &Program, options: &Options) -> bool {
    let is_raised = |limit| {
        app::read(&caller.machine, problem, options)
            .is_ok_and(|problem| limit > problem.limits().cpu)
    };
    // The sanitizers are given more time and memory.
    let is_sanitized = options.sanitize && program.runtime().is_some_and(|own| own.can_sanitize());
    is_sanitized
        || options.ignores_case
        || options.comparison.is_some()
        || options.time_limit.is_some_and(is_raised)
}

fn show(job: &Job, event: Event<'_>) {
    match event {
        Event::Revision(None) => locked(&job.state).preview = Text::default(),
        Event::Preview(report) | Event::Revision(Some(report)) => {
            let drawn =
                |language| Findings::of(report, report.detail.clone(), language).to_string();
            locked(&job.state).preview = Text::from_fn(drawn);
        }
        Event::Progress(Update::CaseStarted { done, total, name }) => {
            let share = *done as f64 / (*total).max(1) as f64;
            job.progress(wording::verbatim(&format!("{done}/{total} {name}")), Some(share));
        }
        Event::Progress(other) => {
            wording::step(other).into_iter().for_each(|step| job.progress(step, None))
        }
    }
}

/// While the user reads, so that the next build is quicker.
pub fn precompile_headers(caller: &Caller, program: Program, is_judged: bool) {
    let server = std::sync::Arc::clone(&caller.app);
    tokio::task::spawn_blocking(move || {
        let headers = app::missing_headers(&server.machine, &program, is_judged);
        headers.into_iter().try_for_each(|header| header.make().map(drop))
    });
}
