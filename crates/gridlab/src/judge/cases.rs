//! The boards that a program meets, in order: the suite or the user's own, then random ones.

use std::time::{Duration, Instant};

use gridlab_core::{Board, Problem, Size};

pub struct Case {
    pub name: String,
    pub purpose: String,
    pub board: Board,
    /// For a random case.
    pub seed: Option<u64>,
}

#[derive(Clone, Copy)]
pub struct Stress {
    pub duration: Duration,
    pub seed: u64,
}

/// How many there are, and the cases, each made when its turn comes.
pub fn fixed(
    problem: Problem,
    own: Vec<(String, Board)>,
) -> (usize, Box<dyn Iterator<Item = Case>>) {
    if own.is_empty() {
        let suite = problem.suite();
        let count = suite.len();
        let cases = suite.into_iter().map(|case| Case {
            name: case.name().into(),
            purpose: case.purpose().into(),
            board: case.board(),
            seed: None,
        });
        return (count, Box::new(cases));
    }
    let count = own.len();
    let case = |(name, board)| Case { name, purpose: "your own board".into(), board, seed: None };
    (count, Box::new(own.into_iter().map(case)))
}

/// The clock starts at the first case. Each case depends on its own seed alone, so a run that
/// starts from the seed of a failure meets that failure first.
pub fn random(problem: Problem, stress: Stress) -> impl Iterator<Item = Case> {
    let mut start = None;
    (0..)
        .take_while(move |_| start.get_or_insert_with(Instant::now).elapsed() < stress.duration)
        .map(move |nth| random_case(problem, stress.seed.wrapping_add(nth)))
}

fn random_case(problem: Problem, seed: u64) -> Case {
    let (least, most) = problem.sides().into_inner();
    let side = |most: usize, salt: u64| {
        least + (seed.wrapping_mul(salt) >> 32) as usize % (most + 1 - least)
    };
    // Small boards find faults fastest, so few are large.
    let size = seed.is_multiple_of(8).then(|| {
        let most = if seed.is_multiple_of(512) { most } else { most.min(150) };
        let (rows, columns) =
            (side(most, 0x9E37_79B9_7F4A_7C15), side(most, 0xC2B2_AE3D_27D4_EB4F));
        Size::new(rows, if problem.is_square() { rows } else { columns })
    });
    let size_option = size.map_or_else(String::new, |size| format!(" --size {size}"));
    Case {
        name: format!("stress-{seed}"),
        purpose: format!(
            "a random board: gridlab gen {} --seed {seed}{size_option}",
            problem.name()
        ),
        board: problem.generate(seed, size, None).expect("the size is within bounds"),
        seed: Some(seed),
    }
}
