//! The shape of a new input: its counts and headers, with room for its lists and grids.

use fastrand::Rng;

use super::draw::Source;
use crate::layout::grammar::{Block, Count, Counted, Field, Form, Grammar, Part, Unit};
use crate::layout::rules::{Pattern, Rules};
use crate::layout::token::{Key, Printer};

/// A draft that grows past this many pieces is given up.
const MAX_PIECES: usize = 40_000;

/// The room for one value.
pub struct Slot {
    pub field: Field,
    pub key: Key,
    /// The line of the input, which tells the rows of a table apart.
    pub row: usize,
    /// The greatest number that its bound allows.
    pub highest: Option<i64>,
}

enum Piece<'g> {
    Slot,
    Literal(&'g [u8]),
    Gap,
    EndLine,
}

pub struct Draft<'g> {
    grammar: &'g Grammar,
    rules: &'g Rules,
    /// How far above its least value a count may go.
    reach: i64,
    pieces: Vec<Piece<'g>>,
    pub slots: Vec<Slot>,
    numbers: Vec<Option<i64>>,
    row: usize,
}

impl<'g> Draft<'g> {
    pub fn new(grammar: &'g Grammar, rules: &'g Rules, reach: i64, rng: &mut Rng) -> Option<Self> {
        let numbers = vec![None; grammar.field_limit()];
        let mut draft =
            Self { grammar, rules, reach, pieces: Vec::new(), slots: Vec::new(), numbers, row: 0 };
        draft.blocks(&grammar.blocks, 0, rng)?;
        Some(draft)
    }

    pub fn print(&self) -> Vec<u8> {
        let (mut printer, mut slots) = (Printer::default(), self.slots.iter());
        for piece in &self.pieces {
            match piece {
                Piece::Slot => slots
                    .next()
                    .into_iter()
                    .for_each(|slot| printer.write(&self.rules[slot.field].spell(slot.key))),
                Piece::Literal(text) => printer.write(text),
                Piece::Gap => printer.gap(),
                Piece::EndLine => printer.end_line(),
            }
        }
        printer.finish(self.grammar.trim_blank_lines)
    }

    /// `uncounted` is the length if nothing else decides it.
    fn length(&self, count: Count, index: i64, uncounted: i64) -> Option<i64> {
        let length = match count {
            Count::Given { by, times, plus } => self.numbers[by.0]? * times + plus,
            Count::Fixed(length) => length as i64,
            Count::Stairs => index + 1,
            Count::Even | Count::Open | Count::Closed => uncounted,
        };
        (length + (self.pieces.len() as i64) < MAX_PIECES as i64).then_some(length)
    }

    fn blocks(&mut self, blocks: &'g [Block], index: i64, rng: &mut Rng) -> Option<()> {
        for block in blocks {
            match block {
                Block::Line(forms) => self.line(rng.choice(forms)?, index, rng)?,
                Block::Repeat(count, body) => {
                    let most = if body.len() == 1 { self.reach + 1 } else { 3 };
                    for index in 0..self.length(*count, index, rng.i64(1..=most))? {
                        self.blocks(body, index, rng)?;
                    }
                    if *count == Count::Closed {
                        self.pieces.extend([Piece::Literal(&self.grammar.closing), Piece::EndLine]);
                    }
                }
            }
        }
        (self.pieces.len() < MAX_PIECES).then_some(())
    }

    fn line(&mut self, form: &'g Form, index: i64, rng: &mut Rng) -> Option<()> {
        self.pieces.extend(form.tag.as_deref().map(Piece::Literal));
        for (field, part) in form.fields() {
            self.pieces.push(Piece::Gap);
            let Part::Run(unit, count) = part else {
                self.slot(field, rng);
                continue;
            };
            let (shortest, longest) = self.rules[field].lengths.clone().into_inner();
            let mut uncounted =
                rng.i64(shortest as i64..=(longest as i64).min(shortest as i64 + 2 * self.reach));
            if count == Count::Even {
                uncounted = *self.numbers[field.0].get_or_insert(uncounted);
            }
            for _ in 0..self.length(count, index, uncounted)? {
                self.pieces.extend((unit == Unit::Token).then_some(Piece::Gap));
                self.slot(field, rng);
            }
        }
        self.pieces.push(Piece::EndLine);
        self.row += 1;
        Some(())
    }

    /// Adds a slot, and fills it now if later ones may depend on it.
    fn slot(&mut self, field: Field, rng: &mut Rng) {
        let place = self.grammar.place(field);
        let highest = self.rules[field]
            .bound
            .and_then(|bound| Some(bound.highest(self.numbers[bound.by.0]?)));
        let mut key = Key::default();
        if place.is_single() || place.counts.is_some() {
            key = self.single(field, highest, rng);
            self.numbers[field.0] = key.number();
        }
        self.pieces.push(Piece::Slot);
        self.slots.push(Slot { field, key, row: self.row, highest });
    }

    fn single(&self, field: Field, highest: Option<i64>, rng: &mut Rng) -> Key {
        let rule = &self.rules[field];
        let Some(range) = &rule.range else { return Source::new(rule, rng).draw(highest, rng) };
        let (mut low, mut high) = (*range.start(), highest.unwrap_or(i64::MAX).min(*range.end()));
        for gap in [2, 1] {
            let Some(left) = field.left(gap).and_then(|left| self.numbers[left.0]) else {
                continue;
            };
            low = if rule.has(Pattern::AtLeast(gap)) { low.max(left) } else { low };
            high = if rule.has(Pattern::AtMost(gap)) { high.min(left) } else { high };
        }
        let bounds_a_list = self.grammar.places().any(|(other, place)| {
            !place.is_single() && self.rules[other].bound.is_some_and(|bound| bound.by == field)
        });
        let reach = match self.grammar.place(field).counts {
            Some(Counted::Blocks) => self.reach.min(2),
            Some(_) => self.reach,
            None if bounds_a_list => self.reach,
            // Any magnitude is as likely as any other.
            None => (1 << rng.u32(1..=(high - low).max(1).ilog2() + 1)).max(self.reach),
        };
        rng.i64(low..=high.min(low.saturating_add(reach)).max(low)).into()
    }
}
