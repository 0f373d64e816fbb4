//! From a seed, a size and a family's name to a valid board.

use std::fmt;
use std::ops::RangeInclusive;

use super::Family;
use crate::grid::{Grid, Size};
use crate::input::Shape;
use crate::random::Random;
use crate::{Language, Text, text};

/// Why a board cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// The problem has no family of this name.
    UnknownFamily(String),
    /// The problem's boards are square.
    NotSquare(Size),
    /// The statement does not allow this size.
    OutOfBounds {
        /// The size asked for.
        size: Size,
        /// The shortest side allowed.
        least: usize,
        /// The longest side allowed.
        most: usize,
    },
    /// The family's shapes need more room.
    TooSmall {
        /// The family asked for.
        family: &'static str,
        /// The smallest board that it fits.
        least: Size,
    },
}

impl GenerateError {
    /// What is wrong, in one line.
    pub fn message(&self) -> Text {
        match self {
            Self::UnknownFamily(name) => text!(
                "there is no family `{name}`",
                "`{name}` 유형은 없습니다",
                name = name.escape_debug()
            ),
            Self::NotSquare(size) => text!(
                "the board must be square, and {size} is not",
                "격자는 정사각형이어야 하는데, {size} 크기는 정사각형이 아닙니다"
            ),
            Self::OutOfBounds { size, least, most } => text!(
                "the size {size} is out of bounds: a side must be from {least} to {most}",
                "{size} 크기는 제한을 벗어납니다. 변의 길이는 {least} 이상 {most} 이하여야 합니다"
            ),
            Self::TooSmall { family, least } => text!(
                "the family `{family}` needs a board of at least {least}",
                "`{family}` 유형을 만들려면 격자가 {least} 이상이어야 합니다"
            ),
        }
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().get(Language::English))
    }
}

impl std::error::Error for GenerateError {}

/// One problem's families, and the sizes that its statement allows.
pub(crate) struct Generator {
    pub families: &'static [Family],
    pub shape: Shape,
    pub sides: RangeInclusive<usize>,
}

impl Generator {
    /// See [`Problem::generate`](crate::Problem::generate).
    pub fn generate(
        &self,
        seed: u64,
        size: Option<Size>,
        family: Option<&str>,
    ) -> Result<Grid, GenerateError> {
        let family = family.map(|name| self.family(name)).transpose()?;
        let mut random = Random::new(seed);
        let size = match size {
            Some(size) => self.check_size(size)?,
            None => self.small_size(&mut random, family),
        };
        let family = family.unwrap_or_else(|| self.pick_family(&mut random, size));
        if !family.fits(size) {
            return Err(GenerateError::TooSmall { family: family.name, least: family.least });
        }
        Ok((family.make)(&mut random, size))
    }

    pub fn family(&self, name: &str) -> Result<&'static Family, GenerateError> {
        let family = self.families.iter().find(|family| family.name == name);
        family.ok_or_else(|| GenerateError::UnknownFamily(name.into()))
    }

    fn check_size(&self, size: Size) -> Result<Size, GenerateError> {
        let sides = &self.sides;
        if self.shape == Shape::Square && size.rows != size.columns {
            Err(GenerateError::NotSquare(size))
        } else if sides.contains(&size.rows) && sides.contains(&size.columns) {
            Ok(size)
        } else {
            Err(GenerateError::OutOfBounds { size, least: *sides.start(), most: *sides.end() })
        }
    }

    fn small_size(&self, random: &mut Random, family: Option<&Family>) -> Size {
        let (least, most) = self.sides.clone().into_inner();
        let least = family.map_or(Size::square(least + 1), |family| family.least);
        let spread = random.pick(&[3, 8, 16]);
        let mut side = |least: usize| random.within(least..=least + spread).min(most);
        let rows = side(least.rows);
        Size::new(rows, if self.shape == Shape::Square { rows } else { side(least.columns) })
    }

    fn pick_family(&self, random: &mut Random, size: Size) -> &'static Family {
        let fitting = self.families.iter().filter(|family| family.fits(size));
        let mix: Vec<_> = fitting.flat_map(|f| std::iter::repeat_n(f, f.share)).collect();
        random.pick(&mix)
    }
}
