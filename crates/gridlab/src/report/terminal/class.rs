//! A class as a table, with one row for each submission.

use gridlab_core::{Language, Verdict};

use crate::report::model::{ClassReport, Row};
use crate::term::{BAD, GOOD, Table, wrap};

/// With no known width, as in a pipe, each row stays on one line.
pub fn class_table(class: &ClassReport, width: Option<usize>, language: Language) -> String {
    let width = width.unwrap_or(usize::MAX);
    let styled = |row: &Row| {
        let mut cells = row.cells(language);
        let colour = if row.verdict() == Some(Verdict::Accepted) { GOOD } else { BAD };
        cells[1] = format!("{colour}{}{colour:#}", cells[1]);
        cells.to_vec()
    };
    let headings = Row::HEADINGS.iter().map(|heading| heading.get(language).into()).collect();
    let table = Table { headings, rows: class.rows.iter().map(styled).collect() };
    let summary =
        class.summary().into_iter().map(|line| wrap(line.get(language), width, "", "") + "\n");
    table.render_aligned(width) + "\n" + &summary.collect::<String>()
}
