//! Grids in an output, drawn with row and column numbers.

use crate::report::model::Grid;
use crate::term::{BAD, FAINT};

fn cell_width(grid: &Grid<'_>) -> usize {
    grid.rows.iter().flatten().map(|cell| cell.len()).max().unwrap_or(1)
}

fn row_digits(grid: &Grid<'_>) -> usize {
    grid.rows.len().to_string().len()
}

/// The column numbers, written downwards where they are wider than a cell.
fn ruler(grid: &Grid<'_>, margin: usize, cell_width: usize, gap: &str) -> Vec<String> {
    let columns = grid.size().columns;
    let digits = columns.to_string().len();
    let line = |label: &dyn Fn(usize) -> String| {
        let labels: Vec<_> = (1..=columns).map(|n| format!("{:>cell_width$}", label(n))).collect();
        format!("{:margin$} {FAINT}{}{FAINT:#}", "", labels.join(gap))
    };
    if digits <= cell_width {
        return vec![line(&|column| column.to_string())];
    }
    (0..digits)
        .map(|place| line(&|column| format!("{column:>digits$}")[place..=place].into()))
        .collect()
}

/// With brackets around the cells that differ from those of `other`, which is like it.
pub fn draw_against(grid: &Grid<'_>, other: &Grid<'_>) -> Vec<String> {
    let (margin, width) = (row_digits(grid), cell_width(grid).max(cell_width(other)));
    let rows = grid.rows.iter().zip(&other.rows).zip(1..).map(|((row, other), number)| {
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
    ruler(grid, margin + 1, width, " ").into_iter().chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use gridlab_judge::compared_lines;

    use super::*;

    fn plain(lines: &[String]) -> Vec<String> {
        lines
            .iter()
            .map(|line| anstream::adapter::strip_str(line).to_string().trim_end().into())
            .collect()
    }

    #[test]
    fn differing_cells_are_bracketed_without_a_line_of_their_own() {
        let [answer, output] =
            [&b"X..\n###"[..], b".X.\n##."].map(|text| Grid::of(compared_lines(text)).unwrap());
        assert_eq!(plain(&draw_against(&output, &answer)), ["   1 2 3", "1 [. X].", "2  # #[.]"]);
    }
}
