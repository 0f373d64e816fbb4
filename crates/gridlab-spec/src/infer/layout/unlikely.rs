//! Layouts that fit the inputs less well than the likeliest, and that a statement may yet ask for.

use super::find::{WITNESSES, refined};
use super::{Layout, Sample};
use crate::infer::search::{self, Block, Count, Form, Grammar, Part, Reach, Slot, Unit};

/// So many of the likeliest grammars are read in other ways.
const REREAD: usize = 2;
const MAX_RECORD: usize = 5;

/// Other readings of the likeliest grammars, and then the less likely ones.
pub fn unlikely_layouts(inputs: &[Vec<u8>]) -> Vec<(Layout, Vec<Sample>)> {
    let witnesses = Vec::from_iter(inputs.iter().rev().take(WITNESSES).map(Vec::as_slice));
    let grammars = search::grammars(&witnesses, Reach::FAR);
    let rereadings = grammars.iter().take(REREAD).flat_map(|grammar| {
        let mut all = vec![with_lines(grammar, &as_text), with_lines(grammar, &as_list)];
        all.extend((2..=MAX_RECORD).map(|width| with_lines(grammar, &as_record(width))));
        all.push(as_tests(grammar));
        all.into_iter().flatten()
    });
    rereadings.chain(grammars.iter().cloned()).filter_map(|own| refined(&own, inputs)).collect()
}

/// The other parts of a line, given its own and whether it is a row of a repeat.
type Rereading<'a> = &'a dyn Fn(&[Part], bool) -> Option<Vec<Part>>;

/// `None` if no line changes. One that counts something stays.
fn with_lines(grammar: &Grammar, reread: Rereading) -> Option<Grammar> {
    fn change(blocks: &mut [Block], is_row: bool, counting: &[usize], reread: Rereading) {
        for block in blocks {
            match block {
                Block::Repeat(_, body) => {
                    let is_row = body.len() == 1;
                    change(body, is_row, counting, reread);
                }
                Block::Line(line, forms) => {
                    if let [Form { tag: None, parts }] = &mut forms[..]
                        && !counting.contains(line)
                        && let Some(other) = reread(parts, is_row)
                    {
                        *parts = other;
                    }
                }
            }
        }
    }
    let mut changed = grammar.clone();
    change(&mut changed.blocks, false, &counting_lines(&grammar.blocks), reread);
    (changed.blocks != grammar.blocks).then_some(changed)
}

fn counting_lines(blocks: &[Block]) -> Vec<usize> {
    let line = |count: &Count| count.slot().map(|slot| slot.line);
    let of_part = |part: &Part| if let Part::Run(_, count) = part { line(count) } else { None };
    let of_block = |block: &Block| match block {
        Block::Repeat(count, body) => line(count).into_iter().chain(counting_lines(body)).collect(),
        Block::Line(_, forms) => {
            Vec::from_iter(forms.iter().flat_map(|form| &form.parts).filter_map(of_part))
        }
    };
    blocks.iter().flat_map(of_block).collect()
}

fn as_text(parts: &[Part], _: bool) -> Option<Vec<Part>> {
    (parts.len() > 1 || matches!(parts, [Part::Run(Unit::Token | Unit::Letter, Count::Open)]))
        .then(|| vec![Part::Run(Unit::Byte, Count::Open)])
}

fn as_list(parts: &[Part], _: bool) -> Option<Vec<Part>> {
    (parts.len() > 3 && parts.iter().all(|part| *part == Part::Token))
        .then(|| vec![Part::Run(Unit::Token, Count::Fixed(parts.len()))])
}

fn as_record(width: usize) -> impl Fn(&[Part], bool) -> Option<Vec<Part>> {
    move |parts, is_row| {
        (is_row && matches!(parts, [Part::Run(Unit::Token, Count::Given { .. })]))
            .then(|| vec![Part::Token; width])
    }
}

/// Where every sample has one test case, nothing shows that the first line counts them.
fn as_tests(grammar: &Grammar) -> Option<Grammar> {
    let (first @ Block::Line(line, forms), test) = grammar.blocks.split_first()? else {
        return None;
    };
    let is_idle = forms[..] == [Form { tag: None, parts: vec![Part::Token] }]
        && !counting_lines(test).contains(line);
    let count = Count::Given { by: Slot { line: *line, column: 0 }, times: 1, plus: 0 };
    let blocks = vec![first.clone(), Block::Repeat(count, test.to_vec())];
    (is_idle && !test.is_empty()).then(|| Grammar { blocks, closing: grammar.closing.clone() })
}
