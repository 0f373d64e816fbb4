//! The fixed cases that a program is judged on. They are made on demand, never stored.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use crate::grid::{Grid, Plane, Size};
use crate::random::Random;
use crate::{Board, Family, Language, Problem, Text, text};

/// One case of a [`Problem::suite`].
#[derive(Clone)]
pub struct Case {
    problem: Problem,
    name: String,
    purpose: Text,
    size: Size,
    make: Arc<dyn Fn() -> Grid + Send + Sync>,
}

impl Case {
    /// Unique in its suite, and made of `a-z`, `0-9` and `-`. The statement's examples are
    /// `example-1`, `example-2` and so on.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the case is for, in one line.
    pub fn purpose(&self) -> &str {
        self.purpose_in(Language::English)
    }

    /// As [`purpose`](Self::purpose), in `language`.
    pub fn purpose_in(&self, language: Language) -> &str {
        self.purpose.get(language)
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Makes the board, which is the same every time.
    pub fn board(&self) -> Board {
        Board::new(self.problem, (self.make)())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.name).finish()
    }
}

impl Problem {
    /// About a hundred valid cases, from small to large. Later releases may add more.
    ///
    /// ```
    /// let suite = gridlab_core::Problem::find("meteor").unwrap().suite();
    /// assert_eq!(suite[0].board().size().area(), 9);
    /// assert_eq!(suite[suite.len() - 1].size().area(), 9_000_000);
    /// ```
    pub fn suite(self) -> Vec<Case> {
        let mut suite = Suite { problem: self, cases: Vec::new() };
        for (example, number) in self.examples().iter().zip(1..) {
            let board = self.read(example.input.as_bytes()).expect("the contract test reads it");
            let purpose = text!("example {number} of the statement", "문제의 예제 입력 {number}");
            suite.add_grid(format!("example-{number}"), purpose, board.grid);
        }
        self.0.add_cases(&mut suite);
        suite.cases.sort_by_key(|case| case.size.area());
        // Tiny boards come out alike by chance, and a mirror image may be its own original.
        let mut seen = HashSet::new();
        suite.cases.retain(|case| case.size.area() > 400 || seen.insert(case.board().to_string()));
        suite.cases
    }
}

/// A suite that is being put together.
pub(crate) struct Suite {
    problem: Problem,
    cases: Vec<Case>,
}

impl Suite {
    pub fn longest_side(&self) -> usize {
        *self.problem.sides().end()
    }

    /// The size is added to `name`. The name seeds `make`, so a new case changes no other.
    pub fn add(
        &mut self,
        name: &str,
        purpose: Text,
        size: Size,
        make: impl Fn(&mut Random, Size) -> Grid + Send + Sync + 'static,
    ) {
        let name = format!("{name}-{}", self.problem.format().shape.header(size).replace(' ', "x"));
        let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
        let make = Arc::new(move || make(&mut Random::new(seed), size));
        self.cases.push(Case { problem: self.problem, name, purpose, size, make });
    }

    pub fn add_grid(&mut self, name: String, purpose: Text, grid: Grid) {
        let (problem, size) = (self.problem, grid.size());
        self.cases.push(Case {
            problem,
            name,
            purpose,
            size,
            make: Arc::new(move || grid.clone()),
        });
    }

    /// One board of each family named in `families`, with spaces between.
    pub fn add_families(&mut self, size: Size, families: &str) {
        for name in families.split_whitespace() {
            let family = self.problem.family(name).expect("the contract test builds every suite");
            self.add(name, family.purpose.clone(), size, family.make);
        }
    }

    /// Adds the mirror image of the case added last.
    pub fn add_mirror_image(&mut self) {
        let last = self.cases.last().expect("a suite starts with the examples");
        let original = Arc::clone(&last.make);
        self.cases.push(Case {
            name: format!("{}-mirrored", last.name),
            purpose: text!(
                "the mirror image of: {purpose}",
                "{purpose}(좌우 반전)",
                purpose = last.purpose
            ),
            make: Arc::new(move || original().map_planes(Plane::mirrored)),
            ..*last
        });
    }

    /// Adds a board for each line of `picked`: a family, rows, columns and a seed. See `cover.rs`.
    pub fn add_picked(&mut self, picked: &str) {
        for (line, nth) in picked.lines().zip(1..) {
            let case = self.picked_case(line);
            let (family, grid) = case.expect("the contract test builds every suite");
            let purpose = text!(
                "picked for its rare local shapes: {purpose}",
                "드문 모양이 들어 있어 고른 입력: {purpose}",
                purpose = family.purpose
            );
            self.add_grid(format!("shapes-{nth}"), purpose, grid);
        }
    }

    fn picked_case(&self, line: &str) -> Option<(&'static Family, Grid)> {
        let [name, rows, columns, seed] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let size = Size::new(rows.parse().ok()?, columns.parse().ok()?);
        let board = self.problem.generate(seed.parse().ok()?, Some(size), Some(name)).ok()?;
        Some((self.problem.family(name).ok()?, board.grid))
    }
}
