//! The characters of a problem's boards.

/// The ASCII symbols that a problem's cells are written with.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Alphabet {
    pub background: u8,
    /// One symbol for each plane.
    pub figures: &'static [u8],
    /// What people type, and the symbol that they mean by it.
    pub aliases: &'static [(u8, u8)],
}

impl Alphabet {
    pub fn symbols(&self) -> impl Iterator<Item = u8> {
        self.figures.iter().copied().chain([self.background])
    }

    /// The symbol that `byte` stands for, if any.
    #[inline]
    pub fn symbol_for(&self, byte: u8) -> Option<u8> {
        let meant = || self.aliases.iter().find(|alias| alias.0 == byte).map(|alias| alias.1);
        self.symbols().find(|&symbol| symbol == byte).or_else(meant)
    }
}
