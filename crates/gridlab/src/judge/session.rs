//! From a source to a judgement.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridlab_core::{Board, Problem, Size, Verdict};

use super::cases::{self, Case, Stress};
use super::program::Settings;
use super::progress::Progress;
use super::run::{Limits, Runner};
use super::trial::{Examiner, Trial};
use super::{hints, save, shrink};
use crate::failure::Failure;

const SHRINK_BUDGET: Duration = Duration::from_secs(10);

pub struct Plan {
    pub problem: Problem,
    /// The user's boards by name, in place of the suite.
    pub inputs: Vec<(String, Board)>,
    pub stress: Option<Stress>,
    pub run_all: bool,
    pub shrink: bool,
}

pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
}

/// The first case that failed. Its board and trial are those after shrinking.
pub struct Failed {
    pub case: Case,
    pub number: usize,
    pub first_size: Size,
    pub trial: Trial,
    pub hints: Vec<String>,
    pub saved: Option<PathBuf>,
}

pub enum Judgement {
    /// With the compiler's words.
    NotBuilt(String),
    Ran {
        limits: Limits,
        cases: Vec<CaseResult>,
        failed: Option<Box<Failed>>,
    },
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NotBuilt(_) => Verdict::CompileError,
            Self::Ran { failed, .. } => {
                failed.as_ref().map_or(Verdict::Accepted, |f| f.trial.verdict)
            }
        }
    }
}

pub fn judge(
    plan: Plan,
    settings: &Settings,
    runner: &mut dyn Runner,
) -> Result<Judgement, Failure> {
    let progress = Progress::new();
    progress.say("Building".into());
    let program = match settings.prepare(plan.problem, runner)? {
        Ok(program) => program,
        Err(words) => return Ok(Judgement::NotBuilt(words)),
    };
    let mut examiner = Examiner { runner, program: &program };

    let (total, fixed) = cases::fixed(plan.problem, plan.inputs);
    let random = plan.stress.into_iter().flat_map(|stress| cases::random(plan.problem, stress));
    let (mut results, mut failed) = (Vec::new(), None);
    for (case, number) in fixed.chain(random).zip(1..) {
        match case.seed {
            None => progress.count(number - 1, total, &case.name),
            Some(_) => progress.say(format!("Stress: random case {}", number - total)),
        }
        let trial = examiner.try_board(&case.board, Duration::MAX)?;
        results.push(CaseResult {
            name: case.name.clone(),
            verdict: trial.verdict,
            cpu: trial.run.cpu,
            wall: trial.run.wall,
            peak_bytes: trial.run.peak_bytes,
        });
        if trial.verdict != Verdict::Accepted && failed.is_none() {
            let first_size = case.board.size();
            failed = Some(Box::new(Failed {
                case,
                number,
                first_size,
                trial,
                hints: Vec::new(),
                saved: None,
            }));
            if !plan.run_all {
                break;
            }
        }
    }

    if let Some(failed) = &mut failed {
        if failed.trial.has_counterexample() {
            if plan.shrink {
                failed.shrink(&mut examiner, &progress)?;
            }
            match save::save(&failed.case.board) {
                Ok(path) => failed.saved = Some(path),
                Err(error) => failed.hints.push(format!("The input could not be saved: {error}.")),
            }
        }
        failed.hints.extend(hints::for_failure(&program, &failed.trial));
    }
    Ok(Judgement::Ran { limits: program.limits, cases: results, failed })
}

impl Failed {
    fn shrink(&mut self, examiner: &mut Examiner<'_>, progress: &Progress) -> Result<(), Failure> {
        let deadline = Instant::now() + SHRINK_BUDGET;
        if !examiner.try_board(&self.case.board, Duration::MAX)?.fails_like(&self.trial) {
            self.hints.push(
                "A second run on this input ended otherwise. Look for a variable that is never \
                 set, an index out of range, or randomness."
                    .into(),
            );
            return Ok(());
        }
        let (mut best_size, trial) = (self.first_size, &mut self.trial);
        self.case.board = shrink::shrink(self.case.board.clone(), deadline, |board| {
            progress.say(format!(
                "{}. Looking for a smaller board than {best_size}",
                trial.verdict.code()
            ));
            let patience =
                deadline.saturating_duration_since(Instant::now()) + Duration::from_secs(1);
            // Twice, so that what is reported fails again when the user reruns it.
            if !examiner.try_board(board, patience)?.fails_like(trial) {
                return Ok(false);
            }
            let again = examiner.try_board(board, patience)?;
            let fails = again.fails_like(trial);
            if fails {
                (best_size, *trial) = (board.size(), again);
            }
            Ok::<_, Failure>(fails)
        })?;
        Ok(())
    }
}
