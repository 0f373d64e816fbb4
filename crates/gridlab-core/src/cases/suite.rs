//! The list to which a problem adds its cases.

use std::sync::Arc;

use super::{Family, Generator};
use crate::grid::{Grid, Plane, Size};
use crate::random::Random;
use crate::{Text, text};

/// A case, with the way to make its board in place of the board.
#[derive(Clone)]
pub(crate) struct Recipe {
    pub name: String,
    pub purpose: Text,
    pub size: Size,
    pub make: Arc<dyn Fn() -> Grid + Send + Sync>,
}

/// A suite that is being put together.
pub(crate) struct Suite {
    generator: Generator,
    recipes: Vec<Recipe>,
}

impl Suite {
    pub fn new(generator: Generator) -> Self {
        Self { generator, recipes: Vec::new() }
    }

    pub fn into_recipes(self) -> Vec<Recipe> {
        self.recipes
    }

    pub fn longest_side(&self) -> usize {
        *self.generator.sides.end()
    }

    /// Each power of ten that a side can reach. As text, it sorts before the number below it.
    pub fn powers_of_ten(&self) -> impl Iterator<Item = usize> + use<> {
        (1..=self.longest_side().ilog10()).map(|exponent| 10_usize.pow(exponent))
    }

    /// The size is added to `name`. The name seeds `make`, so a new case changes no other.
    pub fn add(
        &mut self,
        name: &str,
        purpose: Text,
        size: Size,
        make: impl Fn(&mut Random, Size) -> Grid + Send + Sync + 'static,
    ) {
        let name = format!("{name}-{}", self.generator.shape.header(size).replace(' ', "x"));
        let seed = name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(257) ^ u64::from(byte));
        let make = Arc::new(move || make(&mut Random::new(seed), size));
        self.recipes.push(Recipe { name, purpose, size, make });
    }

    pub fn add_grid(&mut self, name: String, purpose: Text, grid: Grid) {
        let size = grid.size();
        self.recipes.push(Recipe { name, purpose, size, make: Arc::new(move || grid.clone()) });
    }

    /// One board of each family named in `families`, with spaces between.
    pub fn add_families(&mut self, size: Size, families: &str) {
        for name in families.split_whitespace() {
            let family = self.generator.family(name).expect("the contract test builds every suite");
            self.add(name, family.purpose.clone(), size, family.make);
        }
    }

    /// Adds the mirror image of the case added last.
    pub fn add_mirror_image(&mut self) {
        let last = self.recipes.last().expect("a suite starts with the examples");
        let original = Arc::clone(&last.make);
        self.recipes.push(Recipe {
            name: format!("{}-mirrored", last.name),
            purpose: text!(
                "the mirror image of: {purpose}",
                "{purpose}(좌우 반전)",
                purpose = last.purpose
            ),
            make: Arc::new(move || original().map_planes(Plane::mirrored)),
            size: last.size,
        });
    }

    /// Adds a board for each line of `picked`: a family, rows, columns and a seed. See `cover.rs`.
    pub fn add_picked(&mut self, name: &str, picked: &str) {
        for (line, nth) in picked.lines().zip(1..) {
            let case = self.picked_case(line);
            let (family, grid) = case.expect("the contract test builds every suite");
            let purpose = text!(
                "picked for its rare local shapes: {purpose}",
                "드문 모양이 들어 있어 고른 입력: {purpose}",
                purpose = family.purpose
            );
            self.add_grid(format!("{name}-{nth}"), purpose, grid);
        }
    }

    fn picked_case(&self, line: &str) -> Option<(&'static Family, Grid)> {
        let [name, rows, columns, seed] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let size = Size::new(rows.parse().ok()?, columns.parse().ok()?);
        let grid = self.generator.generate(seed.parse().ok()?, Some(size), Some(name)).ok()?;
        Some((self.generator.family(name).ok()?, grid))
    }
}
