//! Judges what is in the editor, and keeps it in the history.

use std::time::Duration;

use gridlab_core::text;
use gridlab_judge::{
    Comparison, LimitCases, MissingHeader, Plan, Program, Stress, Update, judge_live,
};
use serde::Deserialize;
use serde_json::Value;

use super::{source_of, submissions};
use crate::cli::arguments::fresh_seed;
use crate::cli::run_options::{parse_time_limit, parse_tolerance};
use crate::home::history::Code;
use crate::problem::{Named, Opened};
use crate::report::compose::{self, Circumstances, NextSteps};
use crate::report::html::Findings;
use crate::report::model::Report;
use crate::web::calls::{Caller, Job, Reply};
use crate::wording::{self, TextError};

const STRESS_TIME: Duration = Duration::from_secs(10);
/// Random cases come too quickly to show each.
const STRESS_STEP: usize = 10;

#[derive(Deserialize)]
pub struct Attempt {
    pub problem: String,
    #[serde(flatten)]
    pub code: Code,
    #[serde(default)]
    options: Options,
}

/// Each is the command line's of the same name. A number is as it was typed, and may be empty.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Options {
    stress: bool,
    sanitize: bool,
    limit_cases: bool,
    tolerance: String,
    time_limit: String,
}

fn typed<T>(
    option: &str,
    value: &str,
    parse: fn(&str) -> Result<T, TextError>,
) -> Reply<Option<T>> {
    let parsed = Some(value.trim()).filter(|value| !value.is_empty()).map(parse).transpose();
    Ok(parsed.map_err(|TextError(fault)| {
        TextError(text!("{option}: {fault}", "{option}: {fault}", fault = fault))
    })?)
}

impl Attempt {
    pub fn program(&self) -> Reply<Program> {
        let mut program = Program::from_source(source_of(&self.code, "main")?);
        program.sanitize = self.options.sanitize;
        program.time_limit = typed("--time-limit", &self.options.time_limit, parse_time_limit)?;
        Ok(program)
    }

    fn plan(&self, problem: &Named, comparison: Option<Comparison>) -> Plan {
        let mut plan = Plan::default();
        plan.stress =
            self.options.stress.then(|| Stress { duration: STRESS_TIME, seed: fresh_seed() });
        plan.limit_cases =
            if self.options.limit_cases { LimitCases::Always } else { LimitCases::UnlessPackage };
        plan.tries_examples_early = true;
        plan.comparison = comparison.filter(|_| problem.own().is_none());
        plan.added = problem.added_to_built_in();
        plan
    }
}

pub fn judge(caller: &Caller, job: &Job, attempt: Attempt) -> Reply<Value> {
    let (problem, program) = (caller.app.problem(&attempt.problem)?, attempt.program()?);
    let comparison = typed("--tolerance", &attempt.options.tolerance, parse_tolerance)?
        .map(Comparison::Tolerance);
    let (history, plan) = (&caller.app.history, attempt.plan(&problem, comparison));
    let id = history.submit(&attempt.problem, &attempt.code)?;
    let judged = problem.open_quietly(&job.machine, comparison, |opened| {
        report(caller, job, &problem, opened, &program, &plan)
    });
    match judged {
        Ok(report) => history.record_report(id, report)?,
        Err(error) if job.is_cancelled() => return Err(error),
        Err(error) => history.record_error(id, &error.message())?,
    }
    let submission = submissions::view(caller, id);
    precompile_header(caller, program);
    submission
}

fn report(
    caller: &Caller,
    job: &Job,
    named: &Named,
    problem: Opened<'_>,
    program: &Program,
    plan: &Plan,
) -> Reply<Report> {
    let task = problem.task();
    let judgement = judge_live(&job.machine, task, program, plan, &|update| match update {
        Update::CaseStarted { done, total, name } => {
            job.progress(
                &format!("{done}/{total} {name}"),
                Some(done as f64 / total.max(1) as f64),
            );
        }
        Update::Failed(so_far) => {
            let preview = compose::preview(*so_far, task.name(), program);
            job.send(
                "preview",
                Findings::of(&preview, preview.detail.clone(), caller.language).to_string(),
            );
        }
        Update::Stress { done } if done % STRESS_STEP != 0 => {}
        other => {
            wording::step(&other).iter().for_each(|step| job.progress(&caller.say(step), None))
        }
    })?;
    let circumstances = Circumstances {
        stress_seed: plan.stress.map(|stress| stress.seed),
        next_steps: NextSteps {
            can_stress: plan.stress.is_none(),
            is_on_page: true,
            ..NextSteps::of(named, task)
        },
        warnings: problem.warnings(),
        ..Circumstances::default()
    };
    Ok(compose::report(judgement, task, program, circumstances))
}

/// While the user reads, so that the next build is quicker.
pub fn precompile_header(caller: &Caller, program: Program) {
    let app = std::sync::Arc::clone(&caller.app);
    tokio::task::spawn_blocking(move || {
        let source = program.source().filter(|_| !program.sanitize)?;
        MissingHeader::find(&app.machine, source)?.make().ok()
    });
}
