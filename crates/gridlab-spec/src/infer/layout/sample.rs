//! A valid input, read by a layout into one column for each field.

use std::ops::Range;

use super::{Block, FieldId, Item, Kind, Layout, Term, Times};
use crate::infer::token::{take_line, take_token, tokens};
use crate::model::parse_number;

#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    /// By field.
    pub columns: Vec<Vec<Cell>>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub span: Range<usize>,
    /// A number's value, or a word's length.
    pub number: i64,
    /// Tells apart the runs of the innermost list or repeat, and those of the innermost repeat.
    pub run: usize,
    pub table: usize,
    /// In its run, from 1.
    pub place: usize,
}

impl Sample {
    pub fn word(&self, cell: &Cell) -> &str {
        &self.text[cell.span.clone()]
    }

    /// The value of the earlier field `id` that is in force at `cell`.
    pub fn cell_before(&self, id: FieldId, cell: &Cell) -> &Cell {
        let column = &self.columns[id];
        &column[column.partition_point(|other| other.span.start <= cell.span.start) - 1]
    }

    pub fn value(&self, term: Term, cell: &Cell) -> i64 {
        term.value(cell.place, |id| self.cell_before(id, cell).number)
    }

    pub fn runs(&self, id: FieldId) -> impl Iterator<Item = &[Cell]> {
        self.columns[id].chunk_by(|a, b| a.run == b.run)
    }

    /// The text with `word` in place of `cell`.
    pub fn edited(&self, cell: &Cell, word: &str) -> Vec<u8> {
        [&self.text[..cell.span.start], word, &self.text[cell.span.end..]].concat().into_bytes()
    }
}

/// Every value of a field, as it is written.
pub fn words(samples: &[Sample], id: FieldId) -> impl Iterator<Item = &str> {
    samples.iter().flat_map(move |sample| sample.columns[id].iter().map(|cell| sample.word(cell)))
}

impl Layout {
    /// `None` if `input` does not have this layout.
    pub fn read(&self, input: &[u8]) -> Option<Sample> {
        let mut reader = Reader {
            layout: self,
            input,
            rest: input,
            columns: vec![Vec::new(); self.fields.len()],
            runs: 0,
            is_past_end: false,
        };
        reader.blocks(&self.blocks, 0, 1)?;
        let text = str::from_utf8(input).ok()?.to_owned();
        reader.is_at_end().then_some(Sample { text, columns: reader.columns })
    }
}

struct Reader<'a> {
    layout: &'a Layout,
    input: &'a [u8],
    rest: &'a [u8],
    columns: Vec<Vec<Cell>>,
    runs: usize,
    /// One empty line may be read after the last.
    is_past_end: bool,
}

impl<'a> Reader<'a> {
    fn is_at_end(&self) -> bool {
        self.rest.trim_ascii_start().is_empty()
    }

    fn count(&self, term: Term, place: usize) -> Option<usize> {
        let latest = |id: FieldId| self.columns[id].last().map_or(0, |cell| cell.number);
        term.value(place, latest).try_into().ok()
    }

    fn blocks(&mut self, blocks: &[Block], run: usize, place: usize) -> Option<()> {
        blocks.iter().try_for_each(|block| match block {
            Block::Line(forms) => self.line(forms, run, place),
            Block::Repeat(times, body) => self.repeat(times, body, place),
        })
    }

    fn repeat(&mut self, times: &Times, body: &[Block], outer_place: usize) -> Option<()> {
        self.runs += 1;
        let run = self.runs;
        let count = match times {
            Times::Counted(term) => {
                self.count(*term, outer_place).filter(|&n| n <= self.rest.len() + 1)?
            }
            _ => self.rest.len() + 1,
        };
        for place in 1..=count {
            let mut after = self.rest;
            match times {
                Times::ToEnd if self.is_at_end() => return (place > 1).then_some(()),
                Times::Until(last) if tokens(take_line(&mut after)).eq(tokens(last.as_bytes())) => {
                    self.rest = after;
                    return (place > 1).then_some(());
                }
                _ => self.blocks(body, run, place)?,
            }
        }
        matches!(times, Times::Counted(_)).then_some(())
    }

    fn line(&mut self, forms: &[Vec<Item>], run: usize, place: usize) -> Option<()> {
        if std::mem::replace(&mut self.is_past_end, self.rest.is_empty()) {
            return None;
        }
        let mut line = take_line(&mut self.rest);
        let first = tokens(line).next();
        let form = forms.iter().find(|form| match form.first() {
            Some(Item::Fixed(tag)) => first == Some(tag.as_bytes()),
            _ => true,
        })?;
        for item in form {
            match item {
                Item::Fixed(_) => _ = take_token(&mut line),
                Item::Value(id) if self.layout.fields[*id].kind == Kind::Text => {
                    self.push(*id, std::mem::take(&mut line), [run, run], place)?
                }
                Item::Value(id) => self.push(*id, take_token(&mut line)?, [run, run], place)?,
                Item::List(id, times) => {
                    let count = match times {
                        Times::Counted(term) => self.count(*term, place)?,
                        _ => tokens(line).count().max(1),
                    };
                    self.runs += 1;
                    for place in 1..=count {
                        self.push(*id, take_token(&mut line)?, [self.runs, run], place)?;
                    }
                }
            }
        }
        line.is_empty().then_some(())
    }

    fn push(
        &mut self,
        id: FieldId,
        word: &'a [u8],
        [run, table]: [usize; 2],
        place: usize,
    ) -> Option<()> {
        let number = match self.layout.fields[id].kind {
            Kind::Number { places } => parse_number(word, places)?,
            Kind::Word | Kind::Text => str::from_utf8(word).ok()?.chars().count() as i64,
        };
        let start = word.as_ptr().addr() - self.input.as_ptr().addr();
        self.columns[id].push(Cell { span: start..start + word.len(), number, run, table, place });
        Some(())
    }
}
