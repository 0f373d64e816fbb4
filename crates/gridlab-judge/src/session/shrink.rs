//! Makes a failing input smaller while it still fails.
//!
//! The search is greedy. Going down step by step can end on an input that no single step improves,
//! though a much smaller one fails too. So the descent takes turns with a search among other small
//! inputs: the task's own, and random ones in the same layout.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Instant;

use gridlab_spec::{Checking, Layout};

use crate::error::Result;
use crate::problem::{Task, Validity};

/// Each search among small inputs stops after this many runs without a find.
const MAX_RESTART_RUNS: usize = 200;
/// The layout is read from this many inputs, of at most this size, besides the failing one.
const LAYOUT_INPUTS: usize = 100;
const LAYOUT_INPUT_BYTES: usize = 64 << 10;

/// How the search for a smaller input ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shrinking {
    /// It was turned off, or does not apply to this verdict, problem or program.
    NotTried,
    /// No further step made the input smaller. A smaller one may still exist.
    Finished,
    /// There were steps left to try.
    OutOfTime,
    /// It was cancelled.
    Interrupted,
}

/// Calls `fails` with ever smaller inputs until `deadline`. The last for which it gives `true` is
/// the smallest found.
pub(crate) fn shrink(
    task: &dyn Task,
    input: Vec<u8>,
    deadline: Instant,
    fails: impl FnMut(&[u8]) -> Result<bool>,
) -> Result<Shrinking> {
    let budget = deadline.saturating_duration_since(Instant::now());
    let share = |tenths: u32| deadline - budget * (10 - tenths) / 10;
    let candidates = Candidates { task, layout: OnceCell::new() };
    let mut search =
        Search { best: Rc::new(input), tried: HashSet::new(), hasher: RandomState::new(), fails };
    search.descend(&candidates, share(5))?;
    while search.restart(&candidates, share(8).min(Instant::now() + budget * 3 / 10))? {
        search.descend(&candidates, share(8))?;
    }
    search.descend(&candidates, deadline)
}

/// The task's own smaller inputs, or else those of the layout.
struct Candidates<'a> {
    task: &'a dyn Task,
    /// Read when it is first needed, which for some tasks is never.
    layout: OnceCell<(Layout, Checking)>,
}

impl Candidates<'_> {
    fn visit(&self, input: &[u8], visit: &mut dyn FnMut(Vec<u8>) -> ControlFlow<()>) -> Result<()> {
        if !self.task.smaller(input, visit) {
            let (layout, checking) = self.layout(input)?;
            let _ = layout.smaller(input, *checking).try_for_each(visit);
        }
        Ok(())
    }

    fn guesses(&self, input: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        self.layout
            .get()
            .into_iter()
            .flat_map(|(layout, checking)| layout.guesses(input, *checking))
    }

    fn layout(&self, failing: &[u8]) -> Result<&(Layout, Checking)> {
        if let Some(known) = self.layout.get() {
            return Ok(known);
        }
        let others = self.task.small_inputs(LAYOUT_INPUT_BYTES)?;
        let others = others.iter().step_by(others.len().div_ceil(LAYOUT_INPUTS).max(1));
        let inputs: Vec<&[u8]> = others.map(Vec::as_slice).chain([failing]).collect();
        let checking = match self.task.validate(inputs[0])? {
            Validity::Unchecked => Checking::None,
            Validity::Valid | Validity::Invalid(_) => Checking::Validator,
        };
        Ok(self.layout.get_or_init(|| (Layout::infer(&inputs), checking)))
    }
}

struct Search<F> {
    /// Shared, so that it can be read while a candidate takes its place.
    best: Rc<Vec<u8>>,
    /// Hashes, since the inputs themselves may be large.
    tried: HashSet<u64>,
    hasher: RandomState,
    fails: F,
}

impl<F: FnMut(&[u8]) -> Result<bool>> Search<F> {
    /// Keeps `candidate` as the best if it is new and fails.
    fn adopt(&mut self, candidate: Vec<u8>) -> Result<bool> {
        let fails =
            self.tried.insert(self.hasher.hash_one(&candidate)) && (self.fails)(&candidate)?;
        if fails {
            self.best = Rc::new(candidate);
        }
        Ok(fails)
    }

    fn descend(&mut self, candidates: &Candidates<'_>, deadline: Instant) -> Result<Shrinking> {
        // After a small step, the larger steps before it would mostly fail again, so they wait
        // until the rest have had their turn.
        let mut resume_at = 0;
        loop {
            let input = Rc::clone(&self.best);
            let (mut next, mut adopted, mut is_late) = (0, Ok(false), false);
            candidates.visit(&input, &mut |candidate| {
                next += 1;
                is_late = Instant::now() >= deadline;
                if !is_late && next > resume_at {
                    adopted = self.adopt(candidate);
                }
                let goes_on = !is_late && matches!(adopted, Ok(false));
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            })?;
            if adopted? {
                let is_small_step = self.best.len() * 4 > input.len() * 3;
                resume_at = if is_small_step { next - 1 } else { 0 };
            } else if is_late {
                return Ok(Shrinking::OutOfTime);
            } else if std::mem::take(&mut resume_at) == 0 {
                return Ok(Shrinking::Finished);
            }
        }
    }

    /// Whether some other input that is shorter fails too.
    fn restart(&mut self, candidates: &Candidates<'_>, deadline: Instant) -> Result<bool> {
        let best = Rc::clone(&self.best);
        Ok(self.adopt_any(candidates.task.small_inputs(best.len())?, deadline)?
            || self.adopt_any(candidates.guesses(&best), deadline)?)
    }

    fn adopt_any(
        &mut self,
        inputs: impl IntoIterator<Item = Vec<u8>>,
        deadline: Instant,
    ) -> Result<bool> {
        let last_run = self.tried.len() + MAX_RESTART_RUNS;
        for input in inputs {
            if self.tried.len() >= last_run || Instant::now() >= deadline {
                break;
            }
            if self.adopt(input)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use gridlab_core::{Board, Problem, Size};

    use super::*;
    use crate::fake::Sums;
    use crate::problem::BuiltIn;

    fn smallest(task: &dyn Task, input: &[u8], fails: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        assert!(fails(input));
        let (mut best, deadline) = (input.to_vec(), Instant::now() + Duration::from_secs(3600));
        let ending = shrink(task, input.into(), deadline, |candidate| {
            Ok(fails(candidate).then(|| best = candidate.into()).is_some())
        });
        assert_eq!(ending.unwrap(), Shrinking::Finished);
        best
    }

    fn smallest_board(
        name: &str,
        family: &str,
        side: usize,
        fails: impl Fn(&Board) -> bool,
    ) -> Size {
        let problem = Problem::find(name).unwrap();
        let large =
            problem.generate(1, Some(Size::square(side)), Some(family)).unwrap().to_string();
        let fails = |input: &[u8]| fails(&problem.read(input).unwrap());
        let best = problem.read(&*smallest(&BuiltIn(problem), large.as_bytes(), fails)).unwrap();
        assert_eq!(best.check_guarantees(), Ok(()));
        best.size()
    }

    fn answer(board: &Board) -> String {
        board.solve().unwrap().to_string()
    }

    #[test]
    fn a_fault_first_seen_on_a_large_board_ends_on_the_smallest() {
        let long_waist = |board: &Board| answer(board).split_whitespace().nth(4) != Some("1");
        assert_eq!(smallest_board("cookie", "longest-waist", 1000, long_waist), Size::square(5));

        let ground_beside = |board: &Board| answer(board).contains("X#");
        assert_eq!(smallest_board("meteor", "pit", 300, ground_beside), Size::new(4, 3));

        let one_cell = |board: &Board| answer(board).starts_with("1\n");
        let hub = smallest_board("chocolate-bitter", "three-loops-touching", 200, one_cell);
        assert_eq!(hub, Size::square(3));
    }

    #[test]
    fn a_fault_that_needs_a_large_board_stays_just_large_enough() {
        assert_eq!(smallest_board("cookie", "random", 1000, |b| b.size().rows > 128).rows, 129);
        let wide = smallest_board("meteor", "caves", 500, |board| board.size().columns > 256);
        assert_eq!(wide, Size::new(3, 257));
    }

    #[test]
    fn a_dead_end_is_left_for_a_small_input_that_fails_too() {
        let task = Sums::of(&["7 1"]);
        let fails = |input: &[u8]| input == b"1 2 3 4" || input.starts_with(b"7");
        assert_eq!(smallest(&task, b"1 2 3 4", fails), b"7");
    }

    #[test]
    fn past_the_deadline_nothing_is_run_and_that_is_said() {
        let ending =
            shrink(&Sums::of(&["1"]), b"1 2 3".into(), Instant::now(), |_| panic!("it ran"));
        assert_eq!(ending.unwrap(), Shrinking::OutOfTime);
    }
}
