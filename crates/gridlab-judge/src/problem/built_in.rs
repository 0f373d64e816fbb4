//! The contents of a problem of `gridlab-core`, whose parts are functions.

use std::collections::HashSet;

use gridlab_core::{Board, Problem, Size, Text};

use super::bundle::{Bundle, BundledFile, Credit};
use super::contents::{Contents, FixedCase, Format, Input};
use super::functions::Functions;
use super::{Purpose, Test};
use crate::error::Rejection;
use crate::machine::process::Limits;

/// The most cells, and the number of seeds, of the boards that shrinking starts again from.
const TINY_AREA: usize = 64;
const TINY_SEEDS: u64 = 4000;
/// Every judge host has these. A submission in a language that one lacks would fail the import.
const COMMON_EXTENSIONS: [&str; 3] = [".c", ".cpp", ".py"];
/// Kattis and DOMjudge run Python with PyPy, which recurses deep enough for this one to pass.
const FAILS_ONLY_ON_CPYTHON: &str = "recurses_too_deep.py";

/// How large a random board is.
#[derive(Clone, Copy)]
enum Scale {
    /// Small enough to read.
    Small,
    Medium,
    Any,
    /// Within a tenth of the longest side.
    Largest,
}

pub(super) fn contents(problem: Problem) -> Contents {
    let limits = Limits::new(problem.time_limit(), problem.memory_limit_mib());
    Contents {
        cases: problem.suite().into_iter().map(|case| fixed_case(problem, case)).collect(),
        statement: Some(Text::from_fn(|language| problem.statement(language))),
        editorial: Some(Text::from_fn(|language| problem.editorial(language))),
        functions: functions(problem),
        ..Contents::new(Format::Folder, limits)
    }
}

fn fixed_case(problem: Problem, case: gridlab_core::Case) -> FixedCase {
    let purpose = Purpose::Described(case.purpose().clone());
    let (name, Size { rows, columns }) = (case.name().to_owned(), case.size());
    FixedCase {
        is_example: name.starts_with("example-"),
        is_at_limits: rows.min(columns) == *problem.sides().end(),
        ..FixedCase::new(name, purpose, Input::Solved(Box::new(move || test_of(&case.board()))))
    }
}

fn functions(problem: Problem) -> Functions {
    let read_exact =
        move |input: &[u8]| read_valid(problem, input)?.check_format().map_err(Rejection::Board);
    Functions {
        cleaner: Some(Box::new(move |saved| Ok(input_of(&read_valid(problem, saved)?)))),
        validator: Some(Box::new(move |input| read_exact(input).err())),
        reference: Some(Box::new(move |input| Ok(answer_of(&read_valid(problem, input)?)))),
        generator: Some(Box::new(move |seed, nth| generated(problem, seed, nth))),
        small_inputs: Some(Box::new(move |max_bytes| small_inputs(problem, max_bytes))),
        shrinker: Some(Box::new(move |input, visit| {
            if let Ok(board) = problem.read(input) {
                let _ = board.smaller().try_for_each(|smaller| visit(input_of(&smaller)));
            }
        })),
        grids: Some(Box::new(|input| {
            std::iter::once(1..memchr::memchr_iter(b'\n', input).count()).collect()
        })),
        painter: Some(Box::new(move |input, output| {
            let board = problem.read(input).ok()?;
            let contrast = |output| board.contrast(&String::from_utf8_lossy(output));
            output.map_or_else(|| board.explain(), contrast).ok()
        })),
        bundler: Some(Box::new(move || bundle(problem))),
    }
}

fn read_valid(problem: Problem, input: &[u8]) -> Result<Board, Rejection> {
    let board = problem.read(input).map_err(|error| match error {
        gridlab_core::Error::Input(error) => Rejection::Board(error),
        gridlab_core::Error::Io(cause) => Rejection::Validator(cause.to_string()),
    })?;
    board.check_guarantees().map_err(Rejection::Board).map(|()| board)
}

fn input_of(board: &Board) -> Vec<u8> {
    let mut input = Vec::with_capacity((board.size().columns + 1) * board.size().rows + 16);
    board.write_input(&mut input).expect("memory takes every write");
    input
}

fn answer_of(board: &Board) -> Vec<u8> {
    let answer = board.solve().expect("a valid board has an answer");
    let mut bytes = Vec::new();
    answer.write_to(&mut bytes).expect("memory takes every write");
    bytes
}

fn test_of(board: &Board) -> Test {
    Test { input: input_of(board), answer: answer_of(board) }
}

/// Every family has the same share here, unlike in the mix of `gen`. A set takes the families in
/// turn, and on each lap gives each of them another scale.
fn generated(problem: Problem, seed: u64, nth: Option<usize>) -> Option<(Purpose, Test)> {
    use Scale::{Any, Largest, Medium, Small};
    const SCALES: [Scale; 8] = [Small, Largest, Medium, Small, Medium, Any, Small, Medium];
    let (mut random, families) = (fastrand::Rng::with_seed(seed), problem.families());
    let (family, scale) = match nth.map(|nth| (nth / families.len(), nth % families.len())) {
        Some((lap, place)) => (&families[place], SCALES[(place + lap) % SCALES.len()]),
        // Small boards find faults fastest, so few are large.
        None => match (random.choice(families)?, random.usize(..512)) {
            (family, 0) => (family, Any),
            (family, 1..128) => (family, Medium),
            (family, _) => (family, Small),
        },
    };
    let longest = *problem.sides().end();
    let sides = match scale {
        Small => None,
        Medium => Some((0, longest.min(150))),
        Any => Some((0, longest)),
        Largest => Some((longest * 9 / 10, longest)),
    };
    let size = sides.map(|(min, max)| {
        let Size { rows, columns } = family.least_size();
        let [rows, columns] =
            [rows, columns].map(|least| random.usize(least.max(min)..=least.max(max)));
        Size::new(rows, if problem.is_square() { rows } else { columns })
    });
    let board = problem.generate(seed, size, Some(family.name())).ok()?;
    Some((Purpose::Board { seed, size, family: family.name() }, test_of(&board)))
}

fn small_inputs(problem: Problem, max_bytes: usize) -> Vec<Vec<u8>> {
    let sides = || problem.sides().take_while(|&side| side <= TINY_AREA);
    let mut sizes: Vec<Size> = sides()
        .flat_map(|rows| sides().map(move |columns| Size::new(rows, columns)))
        .filter(|size| size.area() <= TINY_AREA && size.area() + size.rows < max_bytes)
        .filter(|size| !problem.is_square() || size.rows == size.columns)
        .collect();
    sizes.sort_by_key(|size| size.area());
    let boards = (sizes.iter().cycle().zip(0..TINY_SEEDS))
        .filter_map(|(&size, seed)| problem.generate(seed, Some(size), None).ok());
    let mut seen = HashSet::new();
    let is_new_and_small = |input: &Vec<u8>| input.len() < max_bytes && seen.insert(input.clone());
    boards.map(|board| input_of(&board)).filter(is_new_and_small).collect()
}

fn bundle(problem: Problem) -> Bundle {
    let file = |name: &str, text: &str| BundledFile { name: name.into(), bytes: text.into() };
    let is_portable = |name: &str| {
        COMMON_EXTENSIONS.iter().any(|ending| name.ends_with(ending))
            && name != FAILS_ONLY_ON_CPYTHON
    };
    let submissions = problem.submissions().iter().filter(|each| is_portable(each.file_name));
    let number = problem.number();
    Bundle {
        title: Some(problem.title().into()),
        credit: Some(Credit {
            uuid: format!("5f0c2b7e-91d4-4a63-b8e5-{number:012}"),
            source: format!("Baekjoon Online Judge problem {number}, retold by gridlab"),
            license: "MIT".into(),
            rights_owner: "The gridlab developers".into(),
        }),
        validators: vec![file("validate.py", &problem.standalone_validator())],
        submissions: submissions
            .map(|each| (Some(each.verdict), file(each.file_name, each.source)))
            .collect(),
        max_answer_bytes: Some(problem.sides().end().pow(2) as u64),
        ..Bundle::default()
    }
}
