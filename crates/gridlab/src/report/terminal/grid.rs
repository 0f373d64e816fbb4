//! Grids in an input or an output, drawn with row and column numbers.

use crate::report::model::{Block, Grid};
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

/// As it was given, so that its rows can still be read as input.
fn draw(grid: &Grid<'_>, margin: usize) -> Vec<String> {
    let (width, gap) = (cell_width(grid), if grid.is_packed { "" } else { " " });
    let rows = grid.rows.iter().zip(1..).map(|(row, number)| {
        let cells: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{FAINT}{number:>margin$}{FAINT:#} {}", cells.join(gap))
    });
    ruler(grid, margin, width, gap).into_iter().chain(rows).collect()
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

/// Every line of an input, with its grids numbered.
pub fn draw_input(blocks: &[Block<'_>]) -> Vec<String> {
    let margins = blocks.iter().filter_map(|block| match block {
        Block::Grid(grid) => Some(row_digits(grid)),
        Block::Lines(_) => None,
    });
    let margin = margins.max();
    let indent = " ".repeat(margin.map_or(0, |margin| margin + 1));
    let lines = blocks.iter().flat_map(|block| match block {
        Block::Grid(grid) => draw(grid, margin.unwrap_or(0)),
        Block::Lines(lines) => lines.iter().map(|line| format!("{indent}{line}")).collect(),
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use gridlab_judge::compared_lines;

    use super::*;
    use crate::report::model::Exhibit;

    fn plain(lines: &[String]) -> Vec<String> {
        lines
            .iter()
            .map(|line| anstream::adapter::strip_str(line).to_string().trim_end().into())
            .collect()
    }

    #[test]
    fn an_inputs_grids_are_numbered_and_its_other_lines_kept() {
        let input = b"2 3\n#.#\n..#\n0 -1\n10 2\nend\n";
        let exhibit =
            Exhibit { input: input.into(), grids: vec![1..3, 3..5], ..Exhibit::default() };
        let drawn = plain(&draw_input(&exhibit.whole_input(true).unwrap()));
        assert_eq!(
            drawn,
            ["  2 3", "  123", "1 #.#", "2 ..#", "   1  2", "1  0 -1", "2 10  2", "  end"]
        );
    }

    #[test]
    fn differing_cells_are_bracketed_without_a_line_of_their_own() {
        let [answer, output] =
            [&b"X..\n###"[..], b".X.\n##."].map(|text| Grid::of(compared_lines(text)).unwrap());
        assert_eq!(plain(&draw_against(&output, &answer)), ["   1 2 3", "1 [. X].", "2  # #[.]"]);
    }
}
