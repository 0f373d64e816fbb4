//! The failing input, the two outputs and the picture, as markup.

use std::borrow::Cow;

use askama::Template;
use gridlab_core::{Language, Text};

use crate::report::model::{Block, ExcerptLine, Grid, Place, TestData, excerpt};

/// A page scrolls where a terminal could not.
const MAX_COLUMNS: usize = 76;
const EXCERPT_LINES: usize = 20;
/// The largest input that a page carries whole.
const MAX_INPUT_BYTES: usize = 1 << 20;

const TO_COPY: Text = Text::fixed("The input, to copy", "복사할 수 있는 입력");

#[derive(Template)]
#[template(path = "test_data.html")]
pub struct Panels<'a> {
    language: Language,
    panels: Vec<(Text, Vec<Element<'a>>)>,
    /// Escaped by the code that draws it.
    svg: Option<String>,
    /// Where the panel is not the input as it stands.
    input_to_copy: Option<Cow<'a, str>>,
}

enum Element<'a> {
    Lines(Vec<ExcerptLine>),
    /// Each cell, and whether it differs from that of the other output.
    Table(Vec<Vec<(&'a str, bool)>>),
}

impl<'a> Panels<'a> {
    pub fn of(data: &'a TestData, language: Language) -> Self {
        let svg = data.picture.clone().map(|picture| picture.in_language(language).to_svg());
        // Where a picture numbers the board, the input is plain text.
        let whole = data.whole_input(svg.is_none());
        let is_copiable = matches!(whole.as_deref(), Some([Block::Lines(_)]));
        let start = || vec![lines(&data.input, None, language)];
        let input = whole.map(|blocks| blocks.iter().map(Element::of).collect());
        let input = input.or_else(|| svg.is_none().then(start));

        let mut panels = Vec::from_iter(input.map(|input| (TestData::INPUT, input)));
        let conversation = data.conversation_lines(3 * EXCERPT_LINES, MAX_COLUMNS);
        let said = conversation
            .map(|lines| Element::Lines(lines.iter().map(|line| plain(line)).collect()));
        panels.extend(said.map(|said| (TestData::CONVERSATION, vec![said])));
        match data.output_grids() {
            _ if !data.is_counterexample || data.conversation.is_some() => {}
            Some(grids) => panels.extend([
                (TestData::EXPECTED, vec![table(&grids.expected, &grids.actual)]),
                (TestData::ACTUAL, vec![table(&grids.actual, &grids.expected)]),
            ]),
            None => panels.extend(
                data.outputs()
                    .map(|(title, text)| (title, vec![lines(text, data.difference, language)])),
            ),
        }
        let input_to_copy = (!is_copiable && data.input.len() <= MAX_INPUT_BYTES)
            .then(|| String::from_utf8_lossy(&data.input));
        Self { language, panels, svg, input_to_copy }
    }
}

impl<'a> Element<'a> {
    fn of(block: &Block<'a>) -> Self {
        match block {
            Block::Lines(lines) => Self::Lines(lines.iter().map(|line| plain(line)).collect()),
            Block::Grid(grid) => table(grid, grid),
        }
    }
}

fn plain(text: &str) -> ExcerptLine {
    ExcerptLine { text: text.into(), differs: false }
}

fn lines(text: &[u8], difference: Option<Place>, language: Language) -> Element<'static> {
    let mut lines = excerpt(text, difference, EXCERPT_LINES, MAX_COLUMNS);
    if lines.is_empty() {
        lines.push(plain(TestData::NOTHING.get(language)));
    }
    Element::Lines(lines)
}

fn table<'a>(grid: &Grid<'a>, other: &Grid<'_>) -> Element<'a> {
    let rows = grid.rows.iter().zip(&other.rows).map(|(row, other)| {
        row.iter().zip(other).map(|(&cell, &other)| (cell, cell != other)).collect()
    });
    Element::Table(rows.collect())
}
