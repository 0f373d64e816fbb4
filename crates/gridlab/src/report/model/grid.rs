//! Lines of an input or an output that form a grid.

use gridlab_core::Size;

pub struct Grid<'a> {
    pub rows: Vec<Vec<&'a str>>,
    /// Whether its cells are single characters with nothing between them.
    pub is_packed: bool,
}

impl<'a> Grid<'a> {
    /// `None` unless the lines are plain ASCII, with the same number of cells.
    pub fn of(lines: impl IntoIterator<Item = &'a [u8]>) -> Option<Self> {
        let is_plain = |line: &&str| line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let lines = lines.into_iter().map(|line| str::from_utf8(line).ok().filter(is_plain));
        let lines = lines.collect::<Option<Vec<_>>>()?;
        let is_packed =
            lines.iter().all(|line| !line.contains(' ') && line.len() == lines[0].len());
        let cells = |line: &'a str| -> Vec<_> {
            if is_packed {
                line.split_inclusive(|_| true).collect()
            } else {
                line.split(' ').collect()
            }
        };
        let rows: Vec<_> = lines.into_iter().map(cells).collect();
        let columns = rows.first()?.len();
        let is_whole = |row: &Vec<&str>| row.len() == columns && !row.contains(&"");
        (columns > 0 && rows.iter().all(is_whole)).then_some(Self { rows, is_packed })
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len(), self.rows[0].len())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.size(), self.is_packed) == (other.size(), other.is_packed)
    }
}
