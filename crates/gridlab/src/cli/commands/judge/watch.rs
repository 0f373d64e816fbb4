//! `judge --watch`

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, thread};

use gridlab_core::{Language, text};
use gridlab_judge::Machine;

use super::judge_and_print;
use super::request::Request;
use super::saves::Saves;
use crate::app::{self, Judged};
use crate::cli::header;
use crate::errors::CommandError;
use crate::os::Interruption;
use crate::report::json;
use crate::term::{self, FAINT, printable_path};

/// The name and the seed of a case.
type Failure = (String, Option<u64>);

/// Ends only with a signal, or if the report cannot be printed.
pub fn run(
    request: &Request,
    machine: &Machine,
    interruption: &Interruption,
    language: Language,
) -> Result<ExitCode, CommandError> {
    let (source, folder) =
        (request.source.clone().unwrap_or_default(), env::current_dir().unwrap_or_default());
    let mut saves = Saves::new(folder.join(&source), request.options.runtime);
    let watching = text!(
        "Watching {name}. Save it to judge again; Ctrl-C ends.",
        "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C 키를 누르세요.",
        name = printable_path(&source),
    );
    let mut last_failure = None;
    while !interruption.has_come() {
        // It may have been made again, as by `git checkout`. If it is gone, reading the source says so.
        let _ = env::set_current_dir(&folder);
        let is_stale = Arc::<AtomicBool>::default();
        let is_wanted = || !is_stale.load(SeqCst) && !interruption.has_come();
        thread::scope(|scope| {
            scope.spawn(|| {
                saves.wait(|| !is_wanted());
                is_stale.store(true, SeqCst);
            });
            let until_saved = machine.cancellable(Arc::clone(&is_stale));
            match judge(request, &mut last_failure, &until_saved, &is_wanted, language) {
                Ok(Judged { program, .. }) if is_wanted() => {
                    header::precompile(app::missing_headers(machine, &program, true), language);
                }
                Err(error @ CommandError::Output(_)) => {
                    is_stale.store(true, SeqCst);
                    return Err(error);
                }
                Err(error) if is_wanted() => {
                    request.wants_json.then(|| json::print_error(&error));
                    error.tell(language);
                }
                _ => {}
            }
            if is_wanted() {
                term::note(&format!("\n{FAINT}{}{FAINT:#}\n", watching.get(language)));
            }
            Ok(())
        })?;
        saves.settle(|| interruption.has_come());
    }
    Ok(ExitCode::SUCCESS)
}

/// The case that last failed goes first.
fn judge(
    request: &Request,
    last_failure: &mut Option<Failure>,
    machine: &Machine,
    is_wanted: &dyn Fn() -> bool,
    language: Language,
) -> Result<Judged, CommandError> {
    let mut options = request.options.clone();
    if let Some((name, seed)) = last_failure.clone() {
        options.plan.first_case = Some(name);
        options.plan.stress.iter_mut().for_each(|stress| stress.seed = seed.unwrap_or(stress.seed));
    }
    let judged =
        judge_and_print(request, &request.attempt()?, &options, machine, is_wanted, language)?;
    let report = &judged.report;
    if report.is_perfect() || report.failing_case.is_some() {
        *last_failure =
            report.failing_case.as_ref().map(|failed| (failed.name.clone(), report.seed));
    }
    Ok(judged)
}
