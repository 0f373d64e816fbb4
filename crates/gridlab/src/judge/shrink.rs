//! Makes a failing board smaller while it stays valid and still fails.
//!
//! Going down step by step can end on a board that no single step improves, though a much smaller
//! one fails too. So the descent takes turns with a search among fresh boards of less than
//! half the size.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use gridlab_core::{Board, Size};

/// The search among tiny boards stops after this many runs without a find.
const MOST_PROBES: usize = 200;
const MOST_PROBE_SEEDS: u64 = 4000;
const TINY_AREA: usize = 64;

/// Returns the smallest board found by `deadline` on which `fails` holds.
pub fn shrink<E>(
    board: Board,
    deadline: Instant,
    fails: impl FnMut(&Board) -> Result<bool, E>,
) -> Result<Board, E> {
    let start = Instant::now();
    let share = |tenths| start + deadline.saturating_duration_since(start) * tenths / 10;
    let mut shrinker = Shrinker { best: board, tried: HashSet::new(), runs: 0, fails };
    shrinker.descend(share(5))?;
    while shrinker.probe(share(8))? {
        shrinker.descend(deadline)?;
    }
    shrinker.descend(deadline)?;
    Ok(shrinker.best)
}

struct Shrinker<F> {
    best: Board,
    tried: HashSet<u64>,
    runs: usize,
    fails: F,
}

impl<E, F: FnMut(&Board) -> Result<bool, E>> Shrinker<F> {
    /// Keeps `candidate` as the best if it is new and fails.
    fn adopt(&mut self, candidate: Board) -> Result<bool, E> {
        let mut hasher = DefaultHasher::new();
        candidate.to_string().hash(&mut hasher);
        if !self.tried.insert(hasher.finish()) {
            return Ok(false);
        }
        self.runs += 1;
        let fails = (self.fails)(&candidate)?;
        if fails {
            self.best = candidate;
        }
        Ok(fails)
    }

    fn descend(&mut self, deadline: Instant) -> Result<(), E> {
        // After a small step, the large ones before it would mostly fail again, so they wait until
        // the rest have had their turn.
        let mut resume_at = 0;
        'improved: loop {
            let board = self.best.clone();
            for (nth, candidate) in board.smaller().enumerate() {
                if Instant::now() >= deadline {
                    return Ok(());
                }
                if nth >= resume_at && self.adopt(candidate)? {
                    resume_at = if self.best.size() == board.size() { nth } else { 0 };
                    continue 'improved;
                }
            }
            if std::mem::take(&mut resume_at) == 0 {
                return Ok(());
            }
        }
    }

    fn probe(&mut self, deadline: Instant) -> Result<bool, E> {
        let problem = self.best.problem();
        let sides = || problem.sides().take_while(|&side| side <= TINY_AREA);
        let mut sizes: Vec<Size> = sides()
            .flat_map(|rows| sides().map(move |columns| Size::new(rows, columns)))
            .filter(|size| 2 * size.area() < self.best.size().area() && size.area() <= TINY_AREA)
            .filter(|size| !problem.is_square() || size.rows == size.columns)
            .collect();
        sizes.sort_by_key(|size| size.area());
        let last_run = self.runs + MOST_PROBES;
        for (&size, seed) in sizes.iter().cycle().zip(0..MOST_PROBE_SEEDS) {
            if self.runs >= last_run || Instant::now() >= deadline {
                break;
            }
            if let Ok(candidate) = problem.generate(seed, Some(size), None)
                && self.adopt(candidate)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use gridlab_core::Problem;

    use super::*;

    fn shrunk(name: &str, family: &str, side: usize, fails: impl Fn(&Board) -> bool) -> Board {
        let problem = Problem::find(name).unwrap();
        let board = problem.generate(1, Some(Size::square(side)), Some(family)).unwrap();
        assert!(fails(&board));
        let deadline = Instant::now() + Duration::from_secs(3600);
        let best = shrink(board, deadline, |board| Ok::<_, ()>(fails(board))).unwrap();
        assert!(fails(&best) && best.check_guarantees().is_ok());
        best
    }

    fn answer(board: &Board) -> String {
        board.solve().unwrap().to_string()
    }

    #[test]
    fn a_fault_first_seen_on_a_large_board_ends_on_the_smallest() {
        let long_waist = |board: &Board| answer(board).split_whitespace().nth(4) != Some("1");
        assert_eq!(shrunk("cookie", "longest-waist", 1000, long_waist).size(), Size::square(5));

        let ground_beside = |board: &Board| answer(board).contains("X#");
        let pit = shrunk("meteor", "pit", 300, ground_beside);
        assert_eq!(pit.size(), Size::new(4, 3));

        let one_cell = |board: &Board| answer(board).starts_with("1\n");
        let hub = shrunk("chocolate-bitter", "three-loops-touching", 200, one_cell);
        assert_eq!(hub.size(), Size::square(3));
    }

    #[test]
    fn a_fault_that_needs_a_large_board_stays_just_large_enough() {
        assert_eq!(shrunk("cookie", "random", 1000, |b| b.size().rows > 128).size().rows, 129);
        let wide = shrunk("meteor", "caves", 500, |board| board.size().columns > 256);
        assert_eq!(wide.size(), Size::new(3, 257));
    }

    #[test]
    fn past_the_deadline_nothing_is_run() {
        let board = Problem::find("meteor").unwrap().generate(1, None, None).unwrap();
        let best = shrink(board.clone(), Instant::now(), |_| Err("ran")).unwrap();
        assert_eq!(best.to_string(), board.to_string());
    }
}
