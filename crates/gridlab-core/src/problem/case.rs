//! The fixed cases that a program is judged on. They are made on demand, never stored.

use std::collections::HashSet;
use std::fmt;

use super::{Board, Problem};
use crate::cases::{Recipe, Suite};
use crate::{Size, Text, text};

/// One case of a [`Problem::suite`].
#[derive(Clone)]
pub struct Case {
    problem: Problem,
    recipe: Recipe,
}

impl Case {
    /// Unique in its suite, and made of `a-z`, `0-9` and `-`. The statement's examples are
    /// `example-1`, `example-2` and so on.
    pub fn name(&self) -> &str {
        &self.recipe.name
    }

    /// What the case is for, in one line.
    pub fn purpose(&self) -> &Text {
        &self.recipe.purpose
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        self.recipe.size
    }

    /// Makes the board, which is the same every time.
    pub fn board(&self) -> Board {
        Board::new(self.problem, (self.recipe.make)())
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Case").field(&self.recipe.name).finish()
    }
}

impl Problem {
    /// About a hundred valid cases, from small to large.
    ///
    /// ```
    /// let suite = gridlab_core::Problem::find("meteor").unwrap().suite();
    /// assert_eq!(suite[0].board().size().area(), 9);
    /// assert_eq!(suite[suite.len() - 1].size().area(), 9_000_000);
    /// ```
    pub fn suite(self) -> Vec<Case> {
        let mut suite = Suite::new(self.facts().generator());
        for (example, number) in self.examples().iter().zip(1..) {
            let board = self.read(example.input.as_bytes()).expect("the contract test reads it");
            let purpose = text!("example {number} of the statement", "문제의 예제 입력 {number}");
            suite.add_grid(format!("example-{number}"), purpose, board.grid);
        }
        self.0.add_cases(&mut suite);
        let recipes = suite.into_recipes().into_iter();
        let mut cases: Vec<_> = recipes.map(|recipe| Case { problem: self, recipe }).collect();
        cases.sort_by_key(|case| case.size().area());
        // Tiny boards come out alike by chance, and a mirror image may be its own original.
        let mut seen = HashSet::new();
        cases.retain(|case| case.size().area() > 400 || seen.insert(case.board().to_string()));
        cases
    }
}
