//! The failing input, the two outputs and the picture, side by side.

use gridlab_core::{Language, PictureParts, Text, Verdict, text};
use gridlab_judge::{Mismatch, Position, Task, Trial, compared_lines};

use super::grid::{Grid, draw_input, grids_in};
use super::panels::{Panel, excerpt, flow, side_by_side};

/// A larger input or grid is not shown whole.
const MAX_LINES: usize = 44;
const MAX_BYTES: usize = 16 << 10;
/// The room for an output, where the input does not ask for more.
const OUTPUT_LINES: usize = 8;
const OUTPUT_COLUMNS: usize = 22;

const INPUT: Text = Text::fixed("Input", "입력");
const EXPECTED: Text = Text::fixed("Expected", "정답");
const ACTUAL: Text = Text::fixed("Your output", "내 출력");
const PICTURE: Text = Text::fixed("The answer, drawn", "정답 그림");

#[derive(Default)]
pub struct Exhibit {
    /// The panels, and the legend under them.
    pub lines: Vec<String>,
    /// Paragraphs on where the output is wrong.
    pub remarks: Vec<String>,
    /// Paragraphs on why the answer is right.
    pub reason: Vec<String>,
}

/// Such as `5x5` for one grid, and otherwise the number of bytes.
pub fn size_of(task: &dyn Task, input: &[u8]) -> Text {
    let first_row = match &task.grids(input)[..] {
        [rows] => Grid::of(compared_lines(input).nth(rows.start))
            .map(|row| (rows.len(), row.size().columns)),
        _ => None,
    };
    match first_row {
        Some((rows, columns)) => text!("{rows}x{columns}", "{rows}x{columns}"),
        None => text!("{bytes} bytes", "{bytes}바이트", bytes = input.len()),
    }
}

pub fn exhibit(task: &dyn Task, trial: &Trial, width: usize, language: Language) -> Exhibit {
    let input = &trial.test.input;
    let output = (trial.verdict() == Verdict::WrongAnswer).then_some(&trial.output[..]);
    let picture = trial.is_counterexample().then(|| task.draw(input, output)).flatten();
    let picture = picture.map(|picture| picture.in_language(language).parts(width));

    let is_small = input.len() <= MAX_BYTES;
    let grids = if is_small { grids_in(input, &task.grids(input)) } else { Vec::new() };
    // A picture of one panel is the board's one drawing, so beside it the input is plain text.
    let numbered = if picture.as_ref().is_some_and(|picture| picture.panels.len() == 1) {
        &[]
    } else {
        &grids[..]
    };
    let whole_input =
        is_small.then(|| Panel::new(INPUT.get(language), draw_input(input, numbered)));
    let whole_input =
        whole_input.filter(|panel| panel.height() <= MAX_LINES && panel.width() <= width);
    if !trial.is_counterexample() {
        return Exhibit {
            lines: side_by_side(whole_input.as_slice(), width),
            ..Exhibit::default()
        };
    }

    let is_input_whole = whole_input.is_some();
    let start_of_input =
        || Panel::new(INPUT.get(language), excerpt(input, None, OUTPUT_LINES, width.min(48)));
    let mut panels = Vec::from_iter(whole_input.or_else(|| picture.is_none().then(start_of_input)));

    let height = panels.first().map_or(0, |input| input.height() - 1).max(OUTPUT_LINES);
    let sides: Vec<_> =
        grids.iter().flat_map(|(_, grid)| [grid.size().rows, grid.size().columns]).collect();
    panels.extend(
        output_grids(trial, &sides, width, language)
            .unwrap_or_else(|| output_lines(trial, height, width, language)),
    );

    let Some(PictureParts { panels: drawn, legend, fold_note, reason, remarks, .. }) = picture
    else {
        return Exhibit { lines: side_by_side(&panels, width), ..Exhibit::default() };
    };
    // A picture of several panels shows the input and the output, which are there already.
    let is_drawn = drawn.len() == 1 || !is_input_whole;
    match drawn.len() {
        1 => panels.extend(drawn.into_iter().map(|lines| Panel::new(PICTURE.get(language), lines))),
        _ if is_drawn => panels = drawn.into_iter().map(Panel::captioned).collect(),
        _ => {}
    }
    let mut lines = side_by_side(&panels, width);
    if is_drawn {
        lines.push(String::new());
        lines.extend(flow(legend, width));
    }
    Exhibit {
        lines,
        remarks: fold_note.filter(|_| is_drawn).into_iter().chain(remarks).collect(),
        reason,
    }
}

/// Where both outputs are grids with a side of the input's, which tells them from mere lists.
fn output_grids(
    trial: &Trial,
    input_sides: &[usize],
    width: usize,
    language: Language,
) -> Option<Vec<Panel>> {
    let [answer, output] = [&trial.test.answer, &trial.output]
        .map(|text| (text.len() <= MAX_BYTES).then(|| Grid::of(compared_lines(text))).flatten());
    let (answer, output) = (answer?, output?);
    let size = answer.size();
    let is_grid = size.rows > 1
        && size.columns > 1
        && [size.rows, size.columns].iter().any(|side| input_sides.contains(side));
    let panels = (is_grid && answer.is_like(&output)).then(|| {
        vec![
            Panel::new(EXPECTED.get(language), answer.draw_against(&output)),
            Panel::new(ACTUAL.get(language), output.draw_against(&answer)),
        ]
    });
    panels.filter(|panels| panels[0].width() <= width && panels[0].height() <= MAX_LINES)
}

fn output_lines(trial: &Trial, height: usize, width: usize, language: Language) -> Vec<Panel> {
    let difference: Option<Position> = match trial.mismatch {
        Some(Mismatch::Content(at) | Mismatch::Spacing(at)) => Some(at),
        _ => None,
    };
    let answer = &trial.test.answer;
    let widest = compared_lines(answer).take(MAX_LINES).map(<[u8]>::len).max().unwrap_or(0);
    let columns = (widest + 2).max(OUTPUT_COLUMNS).min(width.saturating_sub(8).max(16) / 2);
    let panel = |title: &Text, text: &[u8]| {
        let mut lines = excerpt(text, difference, height, columns);
        if lines.is_empty() {
            lines.push(text!("(nothing)", "(없음)").get(language).into());
        }
        Panel::new(title.get(language), lines)
    };
    let has_output = trial.mismatch.is_some() || !trial.output.is_empty();
    [panel(&EXPECTED, answer)]
        .into_iter()
        .chain(has_output.then(|| panel(&ACTUAL, &trial.output)))
        .collect()
}
