//! Tables that fit the terminal.

use textwrap::core::display_width;

use super::style::STRONG;
use super::width::wrap;

const GAP: &str = "  ";
/// The last column is wrapped only if it keeps this many columns.
const MIN_WRAPPED_WIDTH: usize = 22;

/// Cells are single lines, which may be styled.
#[derive(Default)]
pub struct Table {
    /// Empty for a table without any.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// In aligned columns, or where those are wider than `width`, as a short record for each row.
    pub fn render(&self, width: usize) -> String {
        if min_width(&self.column_widths()) > width && !self.rows.is_empty() {
            return self.rows.iter().map(|row| self.record(row, width)).collect();
        }
        self.render_aligned(width)
    }

    /// In aligned columns, even where those are wider than `width`.
    pub fn render_aligned(&self, width: usize) -> String {
        let columns = self.column_widths();
        let Some((_, others)) = columns.split_last() else { return String::new() };
        let (width, indent) = (width.max(min_width(&columns)), " ".repeat(with_gaps(others)));
        let line = |row: &Vec<String>| {
            let mut start = String::new();
            for (cell, column) in row.iter().zip(others) {
                start += &format!("{cell}{}{GAP}", " ".repeat(column - display_width(cell)));
            }
            let last_cell = row.get(others.len()).map_or("", String::as_str);
            let rest = wrap(last_cell, width, &indent, &indent);
            (start + rest.trim_start()).trim_end().to_owned()
        };
        let headings = (!self.headings.is_empty())
            .then(|| format!("{STRONG}{}{STRONG:#}", line(&self.headings)));
        headings.into_iter().chain(self.rows.iter().map(line)).map(|line| line + "\n").collect()
    }

    fn column_widths(&self) -> Vec<usize> {
        let rows = || self.rows.iter().chain([&self.headings]);
        let width = |column: usize| {
            rows().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max()
        };
        (0..).map_while(width).collect()
    }

    /// Each cell after its heading, as many to a line as fit, with all but the first indented.
    fn record(&self, row: &[String], width: usize) -> String {
        let mut lines: Vec<String> = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let field = match self.headings.get(column) {
                Some(heading) if !heading.is_empty() => format!("{heading}: {cell}"),
                _ => cell.clone(),
            };
            match lines.last_mut() {
                None => lines.push(format!("{STRONG}{}{STRONG:#}", wrap(&field, width, "", GAP))),
                Some(line) if display_width(line) + GAP.len() + display_width(&field) <= width => {
                    *line += &format!("{GAP}{field}");
                }
                Some(_) => lines.push(wrap(&field, width, GAP, GAP)),
            }
        }
        lines.join("\n") + "\n"
    }
}

fn min_width(columns: &[usize]) -> usize {
    columns
        .split_last()
        .map_or(0, |(&last, others)| with_gaps(others) + last.min(MIN_WRAPPED_WIDTH))
}

fn with_gaps(columns: &[usize]) -> usize {
    columns.iter().map(|column| column + GAP.len()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(width: usize) -> String {
        let row = |cells: [&str; 3]| cells.map(String::from).to_vec();
        let table = Table {
            headings: row(["name", "n", "note"]),
            rows: vec![
                row(["유성", "10", "short"]),
                row(["a", "2", "a note that is far too long for one line"]),
            ],
        };
        anstream::adapter::strip_str(&table.render(width)).to_string()
    }

    #[test]
    fn columns_are_aligned_by_width_and_the_last_is_wrapped() {
        let start = "name  n   note\n유성  10  short\na     2   a note that is far too long";
        assert_eq!(plain(usize::MAX), format!("{start} for one line\n"));
        assert_eq!(plain(40), format!("{start}\n          for one line\n"));
    }

    #[test]
    fn a_row_whose_last_cell_is_empty_keeps_its_others() {
        let rows = vec![vec!["a".into(), String::new()], vec!["bb".into(), "c".into()]];
        assert_eq!(Table { headings: Vec::new(), rows }.render(80), "a\nbb  c\n");
    }

    #[test]
    fn a_narrow_table_becomes_records() {
        assert_eq!(
            plain(28),
            "name: 유성  n: 10\n  note: short\n\
             name: a  n: 2\n  note: a note that is far\n  too long for one line\n"
        );
    }
}
