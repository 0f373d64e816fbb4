//! The problems of `gridlab-core` as tasks.

use std::collections::HashSet;
use std::io::Read;
use std::ops::{ControlFlow, Range};

use gridlab_core::{Board, Family, Picture, Problem, Size, Text};

use super::bundle::{Bundle, BundledFile, Credit};
use super::{Case, LimitCases, LimitSuite, Purpose, Task, Test, Validity};
use crate::error::{Error, Rejection, Result};
use crate::grader::Grader;
use crate::machine::process::Limits;

/// The most cells, and the number of seeds, of the boards that shrinking starts again from.
const TINY_AREA: usize = 64;
const TINY_SEEDS: u64 = 4000;
/// Every judge host has these. A submission in a language that one lacks would fail the import.
const COMMON_EXTENSIONS: [&str; 3] = [".c", ".cpp", ".py"];
/// Kattis and DOMjudge run Python with PyPy, which recurses deep enough for this one to pass.
const FAILS_ONLY_ON_CPYTHON: &str = "recurses_too_deep.py";

/// A built-in problem as a [`Task`].
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn(pub Problem);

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

impl BuiltIn {
    fn generated(
        self,
        seed: u64,
        family: &'static Family,
        scale: Scale,
        random: &mut fastrand::Rng,
    ) -> Option<(Purpose, Test)> {
        let longest = *self.0.sides().end();
        let sides = match scale {
            Scale::Small => None,
            Scale::Medium => Some((0, longest.min(150))),
            Scale::Any => Some((0, longest)),
            Scale::Largest => Some((longest * 9 / 10, longest)),
        };
        let size = sides.map(|(min, max)| {
            let Size { rows, columns } = family.least_size();
            let [rows, columns] =
                [rows, columns].map(|least| random.usize(least.max(min)..=least.max(max)));
            Size::new(rows, if self.0.is_square() { rows } else { columns })
        });
        let board = self.0.generate(seed, size, Some(family.name())).ok()?;
        Some((Purpose::Board { seed, size, family: family.name() }, test_of(&board)))
    }

    fn read_valid(self, name: &str, source: &mut dyn Read) -> Result<Board> {
        let board = self.0.read(source).and_then(|board| {
            board.check_guarantees()?;
            Ok(board)
        });
        board.map_err(|error| match error {
            gridlab_core::Error::Input(error) => {
                Error::InvalidInput(name.into(), Rejection::Board(error))
            }
            gridlab_core::Error::Io(cause) => Error::Read(name.into(), cause),
        })
    }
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

impl Task for BuiltIn {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn limits(&self) -> Limits {
        Limits::new(self.0.time_limit(), self.0.memory_limit_mib())
    }

    fn suite(&self) -> Result<Vec<Case<'_>>> {
        let case = |case: gridlab_core::Case| {
            let purpose = Purpose::Described(case.purpose().clone());
            let (name, Size { rows, columns }) = (case.name().to_owned(), case.size());
            let mut made = Case::new(name, purpose, move || Ok(test_of(&case.board())));
            made.is_example = made.name.starts_with("example-");
            made.is_at_limits = rows.min(columns) == *self.0.sides().end();
            made
        };
        Ok(self.0.suite().into_iter().map(case).collect())
    }

    fn examples(&self) -> Result<Vec<Case<'_>>> {
        let mut cases = self.suite()?;
        cases.retain(|case| case.is_example);
        cases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(cases)
    }

    /// The suite has them.
    fn limit_cases(&self, _: LimitCases) -> Result<LimitSuite<'_>> {
        Ok(LimitSuite::default())
    }

    fn grader(&self) -> Option<Grader> {
        Some(Grader::default())
    }

    /// Validates too, since only here is the place in the file as saved still known.
    fn tidy(&self, name: &str, source: &mut dyn Read) -> Result<Vec<u8>> {
        Ok(input_of(&self.read_valid(name, source)?))
    }

    fn validate(&self, mut input: &[u8]) -> Result<Validity> {
        match self.read_valid("", &mut input) {
            Ok(board) => Ok(board.check_format().map_or_else(
                |error| Validity::Invalid(Rejection::Board(error)),
                |()| Validity::Valid,
            )),
            Err(Error::InvalidInput(_, rejection)) => Ok(Validity::Invalid(rejection)),
            Err(other) => Err(other),
        }
    }

    fn can_answer(&self) -> bool {
        true
    }

    fn answer(&self, mut input: &[u8]) -> Result<Vec<u8>> {
        Ok(answer_of(&self.read_valid("", &mut input)?))
    }

    /// Every family has the same share here, unlike in the released mix of `generate`.
    fn random(&self, seed: u64) -> Result<Option<(Purpose, Test)>> {
        let mut random = fastrand::Rng::with_seed(seed);
        let family = random.choice(self.0.families()).expect("a problem has families");
        // Small boards find faults fastest, so few are large.
        let scale = match random.usize(..512) {
            0 => Scale::Any,
            1..128 => Scale::Medium,
            _ => Scale::Small,
        };
        Ok(self.generated(seed, family, scale, &mut random))
    }

    /// Takes the families in turn, and on each lap gives each of them another scale.
    fn fresh(&self, nth: usize, seed: u64) -> Result<Option<(Purpose, Test)>> {
        use Scale::{Any, Largest, Medium, Small};
        const SCALES: [Scale; 8] = [Small, Largest, Medium, Small, Medium, Any, Small, Medium];
        let families = self.0.families();
        let (lap, place) = (nth / families.len(), nth % families.len());
        let scale = SCALES[(place + lap) % SCALES.len()];
        Ok(self.generated(seed, &families[place], scale, &mut fastrand::Rng::with_seed(seed)))
    }

    fn small_inputs(&self, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        let sides = || self.0.sides().take_while(|&side| side <= TINY_AREA);
        let mut sizes: Vec<Size> = sides()
            .flat_map(|rows| sides().map(move |columns| Size::new(rows, columns)))
            .filter(|size| size.area() <= TINY_AREA && size.area() + size.rows < max_bytes)
            .filter(|size| !self.0.is_square() || size.rows == size.columns)
            .collect();
        sizes.sort_by_key(|size| size.area());
        let boards = (sizes.iter().cycle().zip(0..TINY_SEEDS))
            .filter_map(|(&size, seed)| self.0.generate(seed, Some(size), None).ok());
        let mut seen = HashSet::new();
        let is_new_and_small =
            |input: &Vec<u8>| input.len() < max_bytes && seen.insert(input.clone());
        Ok(boards.map(|board| input_of(&board)).filter(is_new_and_small).collect())
    }

    fn smaller(&self, input: &[u8], visit: &mut dyn FnMut(Vec<u8>) -> ControlFlow<()>) -> bool {
        if let Ok(board) = self.0.read(input) {
            let _ = board.smaller().try_for_each(|smaller| visit(input_of(&smaller)));
        }
        true
    }

    fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        std::iter::once(1..memchr::memchr_iter(b'\n', input).count()).collect()
    }

    fn statement(&self) -> Option<Text> {
        Some(Text::from_fn(|language| self.0.statement(language)))
    }

    fn editorial(&self) -> Option<Text> {
        Some(Text::from_fn(|language| self.0.editorial(language)))
    }

    fn bundle(&self) -> Result<Bundle> {
        let file = |name: &str, text: &str| BundledFile { name: name.into(), bytes: text.into() };
        let is_portable = |name: &str| {
            COMMON_EXTENSIONS.iter().any(|ending| name.ends_with(ending))
                && name != FAILS_ONLY_ON_CPYTHON
        };
        let submissions = self.0.submissions().iter().filter(|each| is_portable(each.file_name));
        let number = self.0.number();
        Ok(Bundle {
            title: Some(self.0.title().into()),
            credit: Some(Credit {
                uuid: format!("5f0c2b7e-91d4-4a63-b8e5-{number:012}"),
                source: format!("Baekjoon Online Judge problem {number}, retold by gridlab"),
                license: "MIT".into(),
                rights_owner: "The gridlab developers".into(),
            }),
            validators: vec![file("validate.py", &self.0.standalone_validator())],
            submissions: submissions
                .map(|each| (Some(each.verdict), file(each.file_name, each.source)))
                .collect(),
            max_answer_bytes: Some(self.0.sides().end().pow(2) as u64),
            ..Bundle::default()
        })
    }

    fn draw(&self, input: &[u8], output: Option<&[u8]>) -> Option<Picture> {
        let board = self.0.read(input).ok()?;
        let picture = match output {
            Some(output) => board.contrast(&String::from_utf8_lossy(output)),
            None => board.explain(),
        };
        picture.ok()
    }
}
