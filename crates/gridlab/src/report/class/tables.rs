//! One row for each submission, for a terminal and for a spreadsheet.

use std::io::{self, Write};

use gridlab_core::{Language, Text, Verdict, text};

use super::results::{Results, Row};
use crate::term::{BAD, GOOD, Table, wrap};

pub const HEADINGS: [Text; 6] = [
    Text::fixed("submission", "제출"),
    Text::fixed("verdict", "결과"),
    Text::fixed("passed", "통과"),
    Text::fixed("time", "시간"),
    Text::fixed("memory", "메모리"),
    Text::fixed("first failure", "처음 틀린 케이스"),
];

/// A row under [`HEADINGS`].
pub fn cells(row: &Row, language: Language) -> [String; 6] {
    let [verdict, passed, time, memory] = match &row.result {
        Err(_) => ["-".into(), String::new(), String::new(), String::new()],
        Ok(score) => {
            let has_run = score.verdict != Verdict::CompileError;
            let figure =
                |text: Text| if has_run { text.get(language).into() } else { String::new() };
            [
                score.verdict.code().into(),
                format!("{}/{}", score.passed, score.total),
                figure(text!(
                    "{seconds:.2} s",
                    "{seconds:.2}초",
                    seconds = score.cpu.as_secs_f64()
                )),
                figure(text!("{mib} MiB", "{mib} MiB", mib = score.peak_bytes.div_ceil(1 << 20))),
            ]
        }
    };
    [row.name(), verdict, passed, time, memory, row.remark(language)]
}

/// With no known width, as in a pipe, each row stays on one line.
pub fn table(results: &Results<'_>, width: Option<usize>, language: Language) -> String {
    let width = width.unwrap_or(usize::MAX);
    let styled = |row: &&Row| {
        let mut cells = cells(row, language);
        let colour = if row.verdict() == Some(Verdict::Accepted) { GOOD } else { BAD };
        cells[1] = format!("{colour}{}{colour:#}", cells[1]);
        cells.to_vec()
    };
    let headings = HEADINGS.iter().map(|heading| heading.get(language).into()).collect();
    let table = Table { headings, rows: results.rows.iter().map(styled).collect() };
    let summary =
        results.summary().into_iter().map(|line| wrap(line.get(language), width, "", "") + "\n");
    table.render_aligned(width) + "\n" + &summary.collect::<String>()
}

/// Figures are bare numbers in columns of their own, since Excel takes `3/5` for a date.
pub fn write_csv(results: &Results<'_>, language: Language, out: &mut dyn Write) -> io::Result<()> {
    const COLUMNS: [Text; 8] = [
        Text::fixed("path", "제출"),
        Text::fixed("verdict", "결과"),
        Text::fixed("passed", "통과한 케이스"),
        Text::fixed("total", "전체 케이스"),
        Text::fixed("cpu_ms", "시간(ms)"),
        Text::fixed("peak_kib", "메모리(KiB)"),
        Text::fixed("first_failure", "처음 틀린 케이스"),
        Text::fixed("error", "채점하지 못한 이유"),
    ];
    // Without the mark, Excel reads the file in the system's code page.
    out.write_all("\u{FEFF}".as_bytes())?;
    let mut csv = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    csv.write_record(COLUMNS.iter().map(|column| column.get(language)))?;
    for row in &results.rows {
        let (name, remark) = (as_text(row.name()), as_text(row.remark(language)));
        match &row.result {
            Ok(score) => {
                let (verdict, cpu_ms, peak_kib) =
                    (score.verdict.code(), score.cpu.as_millis(), score.peak_bytes / 1024);
                csv.serialize((
                    name,
                    verdict,
                    score.passed,
                    score.total,
                    cpu_ms,
                    peak_kib,
                    remark,
                    "",
                ))?;
            }
            Err(_) => csv.write_record([&*name, "", "", "", "", "", "", &remark])?,
        }
    }
    csv.flush()
}

/// A spreadsheet would run a cell that starts like a formula.
fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell
    }
}
