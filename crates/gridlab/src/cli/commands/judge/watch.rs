//! `judge --watch`

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use gridlab_core::{Language, text};
use gridlab_judge::{Machine, Program};
use notify::event::{EventKind, ModifyKind};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::judge_and_print;
use super::request::Request;
use crate::app::{self, Attempt, Judged};
use crate::cli::header;
use crate::errors::CommandError;
use crate::os::Interruption;
use crate::report::json;
use crate::term::{self, FAINT, printable, printable_path};

/// An editor's save is several events, which come within this of one another.
const QUIET: Duration = Duration::from_millis(40);
/// How many times `QUIET` to wait for a source that an editor has moved away.
const MAX_ABSENT_TURNS: usize = 25;

/// Ends only with a signal, or if the source cannot be watched.
pub fn run(
    request: &Request,
    first: Attempt,
    machine: &Machine,
    interruption: &Interruption,
    language: Language,
) -> Result<ExitCode, CommandError> {
    let source = request.source.clone().unwrap_or_default();
    let mut saves = Saves::new(&source)?;
    saves.follow(&source, &first.program)?;
    let until_saved = machine.cancellable(Arc::clone(&saves.has_come));
    // The name and the seed of the case that last failed.
    let mut last_failure: Option<(String, Option<u64>)> = None;
    while !interruption.has_come() {
        let is_wanted = || !saves.has_come.load(SeqCst) && !interruption.has_come();
        let mut options = request.options.clone();
        if let Some((name, seed)) = last_failure.clone() {
            options.plan.first_case = Some(name);
            options
                .plan
                .stress
                .iter_mut()
                .for_each(|stress| stress.seed = seed.unwrap_or(stress.seed));
        }
        let judge = |attempt| {
            judge_and_print(request, &attempt, &options, &until_saved, &is_wanted, language)
        };
        match request.attempt().and_then(judge) {
            Ok(Judged { report, program, .. }) => {
                if report.is_perfect() || report.failing_case.is_some() {
                    last_failure = report.failing_case.map(|failed| (failed.name, report.seed));
                }
                if is_wanted() {
                    header::precompile(app::missing_headers(machine, &program, true), language);
                }
                saves.follow(&source, &program)?;
            }
            Err(error @ CommandError::Output(_)) => return Err(error),
            Err(error) if is_wanted() => {
                request.wants_json.then(|| json::print_error(&error));
                error.tell(language);
            }
            Err(_) => {}
        }
        saves.wait(&source, interruption, language);
    }
    Ok(ExitCode::SUCCESS)
}

/// Watches folders and not files, since many editors save by replacing the file.
struct Saves {
    watcher: RecommendedWatcher,
    files: Arc<Mutex<Vec<PathBuf>>>,
    has_come: Arc<AtomicBool>,
}

impl Saves {
    fn new(source: &Path) -> Result<Self, CommandError> {
        let (files, has_come) =
            (Arc::<Mutex<Vec<PathBuf>>>::default(), Arc::<AtomicBool>::default());
        let (wanted, flag) = (Arc::clone(&files), Arc::clone(&has_come));
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let wanted = wanted.lock().unwrap_or_else(PoisonError::into_inner);
            let is_save = |event: Event| {
                let is_read = matches!(
                    event.kind,
                    EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_))
                );
                event.need_rescan()
                    || !is_read && event.paths.iter().any(|path| wanted.contains(path))
            };
            flag.fetch_or(event.is_ok_and(is_save), SeqCst);
        });
        Ok(Self { watcher: watcher.map_err(unwatchable(source))?, files, has_come })
    }

    /// The program's files, and where they are links, those that they lead to.
    fn follow(&mut self, source: &Path, program: &Program) -> Result<(), CommandError> {
        let Some(code) = program.source() else { return Ok(()) };
        let entry = std::path::absolute(code.name()).map_err(CommandError::reading(source))?;
        let companions = code.companion_names().map(|name| entry.with_file_name(name));
        for path in companions.chain([entry.clone()]) {
            let in_real_folder =
                || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
            for file in in_real_folder().into_iter().chain(fs::canonicalize(&path)) {
                let mut files = self.files.lock().unwrap_or_else(PoisonError::into_inner);
                if !files.contains(&file) {
                    files.push(file.clone());
                    drop(files);
                    let folder = file.parent().unwrap_or(&file);
                    self.watcher
                        .watch(folder, RecursiveMode::NonRecursive)
                        .map_err(unwatchable(source))?;
                }
            }
        }
        Ok(())
    }

    /// Until a save is complete.
    fn wait(&self, source: &Path, interruption: &Interruption, language: Language) {
        let is_idle = || !self.has_come.load(SeqCst) && !interruption.has_come();
        if is_idle() {
            let note = text!(
                "Watching {name}. Save it to judge again; Ctrl-C ends.",
                "{name} 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C 키를 누르세요.",
                name = printable_path(source),
            );
            term::note(&format!("\n{FAINT}{}{FAINT:#}\n", note.get(language)));
        }
        while is_idle() {
            sleep(QUIET / 4);
        }
        let mut absent_turns = 0..MAX_ABSENT_TURNS;
        while self.has_come.swap(false, SeqCst) || !source.exists() && absent_turns.next().is_some()
        {
            sleep(QUIET);
        }
    }
}

fn unwatchable(source: &Path) -> impl FnOnce(notify::Error) -> CommandError {
    move |cause| {
        CommandError::Trouble(text!(
            "cannot watch {name}: {cause}",
            "{name} 파일의 변경을 감시할 수 없습니다. {cause}",
            name = printable_path(source),
            cause = printable(&cause.to_string()),
        ))
    }
}
