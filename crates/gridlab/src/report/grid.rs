//! Grids in an input or an output, drawn with row and column numbers.

use std::ops::Range;

use gridlab_core::Size;
use gridlab_judge::compared_lines;

use crate::term::{BAD, FAINT, printable};

pub struct Grid<'a> {
    rows: Vec<Vec<&'a str>>,
    /// Whether its cells are single characters with nothing between them.
    is_packed: bool,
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

    fn cell_width(&self) -> usize {
        self.rows.iter().flatten().map(|cell| cell.len()).max().unwrap_or(1)
    }

    /// The column numbers, written downwards where they are wider than a cell.
    fn ruler(&self, margin: usize, cell_width: usize, gap: &str) -> Vec<String> {
        let columns = self.size().columns;
        let digits = columns.to_string().len();
        let line = |label: &dyn Fn(usize) -> String| {
            let labels: Vec<_> =
                (1..=columns).map(|n| format!("{:>cell_width$}", label(n))).collect();
            format!("{:margin$} {FAINT}{}{FAINT:#}", "", labels.join(gap))
        };
        if digits <= cell_width {
            return vec![line(&|column| column.to_string())];
        }
        (0..digits)
            .map(|place| line(&|column| format!("{column:>digits$}")[place..=place].into()))
            .collect()
    }

    /// As it was given, so that its rows can still be read as input.
    fn draw(&self, margin: usize) -> Vec<String> {
        let (width, gap) = (self.cell_width(), if self.is_packed { "" } else { " " });
        let rows = self.rows.iter().zip(1..).map(|(row, number)| {
            let cells: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
            format!("{FAINT}{number:>margin$}{FAINT:#} {}", cells.join(gap))
        });
        self.ruler(margin, width, gap).into_iter().chain(rows).collect()
    }

    /// With brackets around the cells that differ from those of `other`, which is like it.
    pub fn draw_against(&self, other: &Self) -> Vec<String> {
        let (margin, width) =
            (self.rows.len().to_string().len(), self.cell_width().max(other.cell_width()));
        let rows = self.rows.iter().zip(&other.rows).zip(1..).map(|((row, other), number)| {
            let differs = |column: usize| row.get(column) != other.get(column);
            let mut line = format!("{FAINT}{number:>margin$}{FAINT:#} ");
            for column in 0..=row.len() {
                line += &match (column > 0 && differs(column - 1), differs(column)) {
                    (false, true) => format!("{BAD}["),
                    (true, false) => format!("]{BAD:#}"),
                    _ => " ".into(),
                };
                line += &row.get(column).map(|cell| format!("{cell:>width$}")).unwrap_or_default();
            }
            line
        });
        self.ruler(margin + 1, width, " ").into_iter().chain(rows).collect()
    }
}

/// The grids that take these ranges of an input's lines, each with its range.
pub fn grids_in<'a>(input: &'a [u8], ranges: &[Range<usize>]) -> Vec<(Range<usize>, Grid<'a>)> {
    let grid = |range: &Range<usize>| {
        Some((range.clone(), Grid::of(compared_lines(input).take(range.end).skip(range.start))?))
    };
    ranges.iter().filter_map(grid).collect()
}

/// Every line of an input, with its grids numbered.
pub fn draw_input(input: &[u8], grids: &[(Range<usize>, Grid<'_>)]) -> Vec<String> {
    let margin = grids.iter().map(|(_, grid)| grid.rows.len().to_string().len()).max();
    let indent = " ".repeat(margin.map_or(0, |margin| margin + 1));
    let lines = compared_lines(input).enumerate().flat_map(|(nth, line)| {
        match grids.iter().find(|(range, _)| range.contains(&nth)) {
            Some((range, grid)) if range.start == nth => grid.draw(margin.unwrap_or(0)),
            Some(_) => Vec::new(),
            None => vec![format!("{indent}{}", printable(&String::from_utf8_lossy(line)))],
        }
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(lines: &[String]) -> Vec<String> {
        lines
            .iter()
            .map(|line| anstream::adapter::strip_str(line).to_string().trim_end().into())
            .collect()
    }

    #[test]
    fn an_inputs_grids_are_numbered_and_its_other_lines_kept() {
        let input = b"2 3\n#.#\n..#\n0 -1\n10 2\nend\n";
        let drawn = plain(&draw_input(input, &grids_in(input, &[1..3, 3..5])));
        assert_eq!(
            drawn,
            ["  2 3", "  123", "1 #.#", "2 ..#", "   1  2", "1  0 -1", "2 10  2", "  end"]
        );
    }

    #[test]
    fn differing_cells_are_bracketed_without_a_line_of_their_own() {
        let [answer, output] =
            [&b"X..\n###"[..], b".X.\n##."].map(|text| Grid::of(compared_lines(text)).unwrap());
        assert_eq!(plain(&output.draw_against(&answer)), ["   1 2 3", "1 [. X].", "2  # #[.]"]);
    }
}
