//! Random valid boards, in families that are named for what they catch.

use std::fmt;

use crate::grid::{Grid, Size};
use crate::random::Random;
use crate::{Board, Language, Problem, Text, text};

/// A kind of board that [`Problem::generate`] can make.
#[derive(Debug)]
pub struct Family {
    pub(crate) name: &'static str,
    pub(crate) purpose: &'static Text,
    pub(crate) least: Size,
    /// Its share of the default mix. That mix is released, so a new family has 0.
    pub(crate) share: usize,
    /// Must succeed for every size from `least` up.
    pub(crate) make: fn(&mut Random, Size) -> Grid,
}

impl Family {
    /// The name that [`Problem::generate`] takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its boards look like or catch, in one line.
    pub fn purpose(&self) -> &'static str {
        self.purpose.get(Language::English)
    }

    /// As [`purpose`](Self::purpose), in `language`.
    pub fn purpose_in(&self, language: Language) -> &str {
        self.purpose.get(language)
    }

    /// The fewest rows and columns that it needs.
    pub fn least_size(&self) -> Size {
        self.least
    }

    pub(crate) fn fits(&self, size: Size) -> bool {
        size.rows >= self.least.rows && size.columns >= self.least.columns
    }
}

/// Why a board cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// What `Display` prints, in `language`.
    pub fn message_in(&self, language: Language) -> String {
        let message = match self {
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
        };
        message.get(language).into()
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message_in(Language::English))
    }
}

impl std::error::Error for GenerateError {}

impl Problem {
    /// The kinds of board that [`generate`](Self::generate) can make.
    pub fn families(self) -> &'static [Family] {
        self.facts().families
    }

    /// Makes a board that keeps every guarantee, in time linear in its cells.
    ///
    /// With no `size` it is small enough to read, and with no `family` the seed picks one. The same
    /// arguments give the same board on every platform and in every release.
    ///
    /// ```
    /// use gridlab_core::{Problem, Size};
    ///
    /// let chocolate = Problem::find("chocolate").unwrap();
    /// let ring = chocolate.generate(1, Some(Size::square(3)), Some("ring"))?;
    /// assert_eq!(ring.to_string(), "3\n###\n#.#\n###\n");
    /// # Ok::<(), gridlab_core::GenerateError>(())
    /// ```
    pub fn generate(
        self,
        seed: u64,
        size: Option<Size>,
        family: Option<&str>,
    ) -> Result<Board, GenerateError> {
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
        Ok(Board::new(self, (family.make)(&mut random, size)))
    }

    pub(crate) fn family(self, name: &str) -> Result<&'static Family, GenerateError> {
        let family = self.families().iter().find(|family| family.name == name);
        family.ok_or_else(|| GenerateError::UnknownFamily(name.into()))
    }

    fn check_size(self, size: Size) -> Result<Size, GenerateError> {
        let sides = self.sides();
        if self.is_square() && size.rows != size.columns {
            Err(GenerateError::NotSquare(size))
        } else if sides.contains(&size.rows) && sides.contains(&size.columns) {
            Ok(size)
        } else {
            Err(GenerateError::OutOfBounds { size, least: *sides.start(), most: *sides.end() })
        }
    }

    fn small_size(self, random: &mut Random, family: Option<&Family>) -> Size {
        let (least, most) = self.sides().into_inner();
        let least = family.map_or(Size::square(least + 1), |family| family.least);
        let spread = random.pick(&[3, 8, 16]);
        let mut side = |least: usize| random.within(least..=least + spread).min(most);
        let rows = side(least.rows);
        Size::new(rows, if self.is_square() { rows } else { side(least.columns) })
    }

    fn pick_family(self, random: &mut Random, size: Size) -> &'static Family {
        let fitting = self.families().iter().filter(|family| family.fits(size));
        let mix: Vec<_> = fitting.flat_map(|f| std::iter::repeat_n(f, f.share)).collect();
        random.pick(&mix)
    }
}
