//! The layouts that fit all of a set of inputs.

use std::collections::BTreeSet;

use super::lower::lower;
use super::{Layout, Sample, words};
use crate::infer::search::{self, Block, Count, Form, Grammar, Part, Reach, Unit};
use crate::infer::thresholds::{MAX_COMMANDS, RECORD_WIDTH};
use crate::infer::token::decimal_places;
use crate::model::{FieldId, Kind, parse_number};

/// The smallest inputs are studied, up to about this many bytes.
const STUDIED_BYTES: usize = 400_000;
/// The search starts with this many inputs, and takes in more when its result fails on them.
pub(super) const WITNESSES: usize = 8;
const ROUNDS: usize = 3;

/// The inputs that are worth their time, smallest first, with no BOM, CR or trailing space.
pub fn studied(inputs: &[&[u8]]) -> Vec<Vec<u8>> {
    let mut inputs = inputs.to_vec();
    inputs.sort_by_key(|&input| (input.len(), input));
    inputs.dedup();
    let mut bytes = 0;
    let within = inputs.iter().take_while(|input| {
        bytes += input.len();
        bytes <= STUDIED_BYTES
    });
    inputs.truncate(within.count().max(1));
    let cleaned = |input: &[u8]| {
        let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
        let lines = input.split_inclusive(|&byte| byte == b'\n');
        lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).collect::<Vec<_>>().concat()
    };
    inputs.into_iter().map(cleaned).collect()
}

/// The likeliest first, each with the inputs as it reads them.
pub fn layouts(inputs: &[Vec<u8>]) -> Vec<(Layout, Vec<Sample>)> {
    let stride = inputs.len().div_ceil(WITNESSES).max(1);
    let mut witnesses: Vec<&[u8]> =
        inputs.iter().rev().step_by(stride).map(Vec::as_slice).collect();
    for _ in 0..ROUNDS {
        let grammars = search::grammars(&witnesses, Reach::NEAR);
        let found: Vec<_> =
            grammars.iter().filter_map(|grammar| refined(grammar, inputs)).collect();
        let Some(best) = grammars.first().filter(|_| found.is_empty()) else { return found };
        let layout = as_words(lower(best));
        let misfits = inputs.iter().filter(|input| layout.read(input).is_none());
        let before = witnesses.len();
        witnesses.extend(Vec::from_iter(
            misfits.map(Vec::as_slice).filter(|input| !witnesses.contains(input)).take(3),
        ));
        if witnesses.len() == before {
            break;
        }
    }
    Vec::new()
}

/// Reads the inputs, and then again with what their values show of the layout.
pub(super) fn refined(grammar: &Grammar, inputs: &[Vec<u8>]) -> Option<(Layout, Vec<Sample>)> {
    let (layout, samples) = typed(grammar, inputs)?;
    let mut grammar = grammar.clone();
    refine(&mut grammar.blocks, None, &layout, &samples);
    typed(&grammar, inputs).or(Some((layout, samples)))
}

fn as_words(mut layout: Layout) -> Layout {
    for id in layout.ids() {
        if layout.fields[id].is_number() && layout.fields[id].counts.is_none() {
            layout.set_kind(id, Kind::Word);
        }
    }
    layout
}

/// The layout with the kind of each field as the inputs have it.
pub fn typed(grammar: &Grammar, inputs: &[Vec<u8>]) -> Option<(Layout, Vec<Sample>)> {
    let read =
        |layout: &Layout| inputs.iter().map(|input| layout.read(input)).collect::<Option<Vec<_>>>();
    let mut layout = lower(grammar);
    let samples = read(&as_words(layout.clone()))?;
    for id in layout.ids() {
        let field = &layout.fields[id];
        words(&samples, id).next()?;
        let places = words(&samples, id)
            .try_fold(0, |most, word| Some(decimal_places(word.as_bytes())?.max(most)));
        let places = places.filter(|&places| {
            words(&samples, id).all(|word| parse_number(word.as_bytes(), places).is_some())
        });
        let places = places.filter(|_| field.counts.is_some() || !is_binary(words(&samples, id)));
        if field.is_number() {
            layout.set_kind(id, places.map_or(Kind::Word, |places| Kind::Number { places }));
        }
    }
    let samples = read(&layout)?;
    Some((layout, samples))
}

/// Whether they are unlikely to have only ones and zeros by chance, as 1000000 might.
fn is_binary<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let words: Vec<&str> = words.collect();
    words.iter().all(|word| word.bytes().all(|digit| matches!(digit, b'0' | b'1')))
        && words.iter().any(|word| word.len() >= 5 && word.matches('1').count() >= 3)
}

/// `rows` counts the repeat around `blocks`.
fn refine(blocks: &mut [Block], rows: Option<Count>, layout: &Layout, samples: &[Sample]) {
    for block in blocks {
        match block {
            Block::Repeat(count, body) => refine(body, Some(*count), layout, samples),
            Block::Line(line, forms) => {
                let first = layout.ids().find(|&id| layout.fields[id].line == *line);
                let ([Form { tag: None, parts }], Some(first)) = (&forms[..], first) else {
                    continue;
                };
                let refined = commands(parts, first, layout, samples)
                    .or_else(|| rooted(parts, first, layout, samples))
                    .or_else(|| records(parts, first, rows, layout, samples));
                if let Some(refined) = refined {
                    *forms = refined;
                }
            }
        }
    }
}

/// Rows whose first token is one of a few, such as `I 5` and `D 1`, are commands.
fn commands(
    parts: &[Part],
    first: FieldId,
    layout: &Layout,
    samples: &[Sample],
) -> Option<Vec<Form>> {
    let field = &layout.fields[first];
    let has_plain_arguments =
        parts.len() > 1 && (first..first + parts.len()).all(|id| !layout.fields[id].is_list);
    if !field.is_row || !has_plain_arguments || field.counts.is_some() {
        return None;
    }
    let tags: BTreeSet<&str> = words(samples, first).collect();
    let rows = words(samples, first).count();
    let are_commands = if field.is_number() {
        // Small numbers may as well be vertices, unless what follows them is more varied.
        let next: BTreeSet<&str> = words(samples, first + 1).collect();
        let is_code = |tag: &&str| ["0", "1", "2", "3", "4"].contains(tag);
        let numbers = |id| {
            samples
                .iter()
                .flat_map(move |sample| &sample.columns[id])
                .map(|cell: &super::Cell| cell.number)
        };
        let is_rising = numbers(first).is_sorted() && rows < 8;
        tags.iter().all(is_code)
            && rows >= tags.len().pow(2)
            && next.len() > tags.len()
            && !is_rising
    } else {
        tags.len() <= MAX_COMMANDS && rows >= 2 * tags.len() && layout.fields[first + 1].is_number()
    };
    let form = |tag: &&str| Form {
        tag: Some((*tag).to_owned()),
        parts: vec![Part::Token; parts.len() - 1],
    };
    (are_commands && tags.len() > 1).then(|| tags.iter().map(form).collect())
}

/// Short rows are records, if the number that happens to be their width counts other rows,
/// or is unlike a grid's side, or if two numbers count them together.
fn records(
    parts: &[Part],
    id: FieldId,
    rows: Option<Count>,
    layout: &Layout,
    samples: &[Sample],
) -> Option<Vec<Form>> {
    let field = &layout.fields[id];
    let width = samples.iter().flat_map(|sample| sample.runs(id)).map(<[_]>::len).max()?;
    let is_steady = samples.iter().flat_map(|sample| sample.runs(id)).all(|row| row.len() == width);
    let times = |id| layout.format.run_of(id).map(|run| &run.times);
    let counts_later_rows = layout.ids().skip(id + 1).any(|other| {
        layout.fields[other].is_row && !layout.fields[other].is_list && times(other) == times(id)
    });
    let are_of_two_kinds = matches!(rows, Some(Count::Sum(_)));
    // The two sides of a real grid stand together, and as they are.
    let is_odd_width = match (parts, rows) {
        (&[Part::Run(_, Count::Given { by, plus, .. })], Some(Count::Given { by: rows, .. })) => {
            by != rows && (plus != 0 || by.line == rows.line && by.column.abs_diff(rows.column) > 1)
        }
        _ => false,
    };
    (parts.len() == 1
        && field.is_grid
        && field.is_list
        && is_steady
        && (width <= RECORD_WIDTH && (counts_later_rows || are_of_two_kinds)
            || width <= RECORD_WIDTH + 1 && is_odd_width))
        .then(|| vec![Form { tag: None, parts: vec![Part::Token; width] }])
}

/// A list that always starts with a number below all its others, such as an array of parents.
fn rooted(parts: &[Part], id: FieldId, layout: &Layout, samples: &[Sample]) -> Option<Vec<Form>> {
    let &[Part::Run(Unit::Token, Count::Given { by, times, plus })] = parts else { return None };
    let cells = || samples.iter().flat_map(|sample| &sample.columns[id]);
    let root = cells().next()?.number;
    let is_rooted =
        cells().all(|cell| if cell.place == 1 { cell.number == root } else { cell.number > root });
    let is_marked = root == -1 || root == 0 && cells().filter(|cell| cell.place > 1).count() >= 4;
    let parts = vec![Part::Run(Unit::Token, Count::Given { by, times, plus: plus - 1 })];
    let field = &layout.fields[id];
    (field.is_integer() && !field.is_grid && is_rooted && is_marked)
        .then(|| vec![Form { tag: Some(root.to_string()), parts }])
}
