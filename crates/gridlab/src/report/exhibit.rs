//! The failing input, the two outputs and the picture, side by side.

use std::ops::Range;

use gridlab_core::{Language, Picture, PictureParts, Text, Verdict, text};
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

pub fn picture(task: &dyn Task, trial: &Trial, language: Language) -> Option<Picture> {
    let output = (trial.verdict() == Verdict::WrongAnswer).then_some(&trial.output[..]);
    let picture = trial.is_counterexample().then(|| task.draw(&trial.test.input, output))??;
    Some(picture.in_language(language))
}

/// The input and the outputs as text.
pub struct TextPanels {
    /// `None` if it is too large to be shown whole.
    pub input: Option<Panel>,
    pub outputs: Vec<Panel>,
}

impl TextPanels {
    /// Where a picture draws the board, `is_numbered` is false, and the input is plain text.
    pub fn new(
        task: &dyn Task,
        trial: &Trial,
        is_numbered: bool,
        width: usize,
        language: Language,
    ) -> Self {
        let input = Some(&trial.test.input).filter(|input| input.len() <= MAX_BYTES);
        let grids = input.map(|input| grids_in(input, &task.grids(input))).unwrap_or_default();
        let numbered = if is_numbered { &grids[..] } else { &[] };
        let input = input.map(|input| Panel::new(INPUT.get(language), draw_input(input, numbered)));
        let input = input.filter(|panel| panel.height() <= MAX_LINES && panel.width() <= width);
        if !trial.is_counterexample() {
            return Self { input, outputs: Vec::new() };
        }
        let height = input.as_ref().map_or(0, |input| input.height() - 1).max(OUTPUT_LINES);
        let outputs = output_grids(trial, &grids, width, language);
        Self {
            input,
            outputs: outputs.unwrap_or_else(|| output_lines(trial, height, width, language)),
        }
    }

    /// With the start of an input that is too large, unless a picture shows what matters of it.
    pub fn into_panels(self, trial: &Trial, has_picture: bool, language: Language) -> Vec<Panel> {
        let start = || excerpt(&trial.test.input, None, OUTPUT_LINES, 2 * OUTPUT_COLUMNS);
        let needs_start = !has_picture && trial.is_counterexample();
        let input =
            self.input.or_else(|| needs_start.then(|| Panel::new(INPUT.get(language), start())));
        input.into_iter().chain(self.outputs).collect()
    }
}

pub fn exhibit(task: &dyn Task, trial: &Trial, width: usize, language: Language) -> Exhibit {
    let picture = picture(task, trial, language).map(|picture| picture.parts(width));
    let is_single = picture.as_ref().is_some_and(|picture| picture.panels.len() == 1);
    let text = TextPanels::new(task, trial, !is_single, width, language);
    // A picture of several panels shows the input and the output, so it is either that or the text.
    let is_drawn = is_single || text.input.is_none();
    let mut panels = text.into_panels(trial, picture.is_some(), language);
    let Some(PictureParts { panels: drawn, legend, fold_note, reason, remarks, .. }) = picture
    else {
        return Exhibit { lines: side_by_side(&panels, width), ..Exhibit::default() };
    };
    if !is_drawn {
        return Exhibit { lines: side_by_side(&panels, width), remarks, reason };
    }
    if is_single {
        panels.extend(drawn.into_iter().map(|lines| Panel::new(PICTURE.get(language), lines)));
    } else {
        panels = drawn.into_iter().map(Panel::captioned).collect();
    }
    let lines = [side_by_side(&panels, width), flow(legend, width)].join(&String::new());
    Exhibit { lines, remarks: fold_note.into_iter().chain(remarks).collect(), reason }
}

/// Where both outputs are grids with a side of the input's, which tells them from mere lists.
fn output_grids(
    trial: &Trial,
    input_grids: &[(Range<usize>, Grid<'_>)],
    width: usize,
    language: Language,
) -> Option<Vec<Panel>> {
    let [answer, output] = [&trial.test.answer, &trial.output]
        .map(|text| (text.len() <= MAX_BYTES).then(|| Grid::of(compared_lines(text))).flatten());
    let (answer, output) = (answer?, output?);
    let sides = |grid: &Grid<'_>| [grid.size().rows, grid.size().columns];
    let shares_a_side =
        |grid: &Grid<'_>| sides(grid).iter().any(|side| sides(&answer).contains(side));
    let (input_rows, _) = input_grids.iter().find(|(_, grid)| shares_a_side(grid))?;
    // Level with the input's rows, under a header of a line or two.
    let header = || {
        std::iter::repeat_n(String::new(), if input_rows.start <= 2 { input_rows.start } else { 0 })
    };
    let panels = (!sides(&answer).contains(&1) && answer.is_like(&output)).then(|| {
        vec![
            Panel::new(EXPECTED.get(language), header().chain(answer.draw_against(&output))),
            Panel::new(ACTUAL.get(language), header().chain(output.draw_against(&answer))),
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
