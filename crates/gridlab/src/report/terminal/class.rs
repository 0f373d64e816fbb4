//! A class as a table, with one row for each submission.

use gridlab_core::Language;

use crate::report::model::{ClassReport, Points, Row};
use crate::term::{BAD, GOOD, Table, wrap};

/// With no known width, as in a pipe, each row stays on one line.
pub fn class_table(class: &ClassReport, width: Option<usize>, language: Language) -> String {
    let width = width.unwrap_or(usize::MAX);
    let styled = |row: &Row| {
        let mut cells = row.cells(language);
        let colour = if row.is_perfect() { GOOD } else { BAD };
        cells[1] = format!("{colour}{}{colour:#}", cells[1]);
        let mut cells = cells.to_vec();
        if class.is_scored {
            cells.insert(2, row.points().map(Points::fraction).unwrap_or_default());
        }
        cells
    };
    let mut headings: Vec<String> =
        Row::HEADINGS.iter().map(|heading| heading.get(language).into()).collect();
    if class.is_scored {
        headings.insert(2, Row::SCORE.get(language).into());
    }
    let table = Table { headings, rows: class.rows.iter().map(styled).collect() };
    let summary =
        class.summary().into_iter().map(|line| wrap(line.get(language), width, "", "") + "\n");
    table.render_aligned(width) + "\n" + &summary.collect::<String>()
}
