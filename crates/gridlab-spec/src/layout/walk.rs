//! Reads an input by a grammar, as a stream of events. No tree is built, so that an input of
//! millions of cells costs no more memory than its bytes.

use super::grammar::{Block, Count, Field, Form, Grammar, Part, Unit};
use super::token::{Key, take_line, take_token, tokens};

/// A length in one input. Everything that it counts grows and shrinks together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    #[default]
    None,
    /// The number at this offset.
    Number(usize),
    /// The lines from this offset, at this depth of repeats, which no number counts.
    Lines(usize, usize),
    /// The tokens or letters from this offset, which no number counts.
    Cells(usize),
    /// The width of the lines of this field, which no number gives.
    Width(usize),
}

/// One turn of a repeat.
#[derive(Clone, Copy, Debug, Default)]
pub struct Item {
    pub axis: Axis,
    pub index: i64,
    /// Where it lies on the axis. The edges of a tree, one fewer than `N`, lie at 1 and up.
    pub position: i64,
    /// How many items share a position.
    pub times: i64,
    pub is_cell: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Value<'a> {
    pub field: Field,
    pub text: &'a [u8],
    pub key: Key,
    pub offset: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Value(Value<'a>),
    /// A tag or a closing line.
    Literal(&'a [u8]),
    /// A new token begins.
    Gap,
    EndLine,
    BeginItem(Item),
    EndItem,
    /// A repeat is over, which took `bytes` and ended with the item `last`.
    EndRepeat {
        last: Item,
        bytes: usize,
    },
}

/// The latest number in each field that is a single token.
pub struct Scope(Vec<Option<(i64, Axis)>>);

impl Scope {
    pub fn number(&self, field: Field) -> Option<i64> {
        self.0[field.0].map(|(number, _)| number)
    }

    pub fn axis(&self, field: Field) -> Axis {
        self.0[field.0].map_or(Axis::None, |(_, axis)| axis)
    }
}

/// Returns whether `input` fits `grammar`. The events stop where it does not.
pub fn walk<'a>(grammar: &Grammar, input: &'a [u8], visit: impl FnMut(Event<'a>, &Scope)) -> bool {
    let mut walker = Walker {
        grammar,
        input,
        rest: input,
        past_end: false,
        scope: Scope(vec![None; grammar.field_limit()]),
        widths: vec![None; grammar.field_limit()],
        visit,
    };
    walker.blocks(&grammar.blocks, Item::default(), 0).is_some() && walker.is_at_end()
}

pub fn fits(grammar: &Grammar, input: &[u8]) -> bool {
    walk(grammar, input, |_, _| {})
}

struct Walker<'g, 'a, V> {
    grammar: &'g Grammar,
    input: &'a [u8],
    rest: &'a [u8],
    /// One blank line may be missing from the end, as after a count of 0.
    past_end: bool,
    scope: Scope,
    widths: Vec<Option<i64>>,
    visit: V,
}

/// A count, made definite for one repeat.
struct Extent {
    axis: Axis,
    length: Option<i64>,
    times: i64,
    plus: i64,
}

impl Extent {
    fn item(&self, index: i64, is_cell: bool) -> Item {
        let (axis, times, shifted) = (self.axis, self.times, index - self.plus);
        let position = if times == 1 { shifted } else { shifted.div_euclid(times) };
        Item { axis, index, position, times, is_cell }
    }
}

impl<'a, V: FnMut(Event<'a>, &Scope)> Walker<'_, 'a, V> {
    fn emit(&mut self, event: Event<'a>) {
        (self.visit)(event, &self.scope);
    }

    fn offset(&self, text: &[u8]) -> usize {
        text.as_ptr().addr() - self.input.as_ptr().addr()
    }

    fn is_at_end(&self) -> bool {
        self.rest.trim_ascii_end().is_empty()
    }

    /// `uncounted` is the axis if no number gives the count.
    fn extent(&self, count: Count, uncounted: Axis, row: Item) -> Option<Extent> {
        let plain = |axis, length| Some(Extent { axis, length, times: 1, plus: 0 });
        match count {
            Count::Given { by, times, plus } => {
                let length = self.scope.number(by)? * times + plus;
                let axis = self.scope.axis(by);
                (length >= 0).then_some(Extent { axis, length: Some(length), times, plus })
            }
            Count::Fixed(length) => plain(uncounted, Some(length as i64)),
            Count::Stairs => plain(row.axis, Some(row.index + 1)),
            Count::Even | Count::Open | Count::Closed => plain(uncounted, None),
        }
    }

    fn blocks(&mut self, blocks: &[Block], row: Item, depth: usize) -> Option<()> {
        blocks.iter().try_for_each(|block| match block {
            Block::Line(forms) => self.line(forms, row),
            Block::Repeat(count, body) => self.repeat(*count, body, row, depth),
        })
    }

    fn repeat(&mut self, count: Count, body: &[Block], row: Item, depth: usize) -> Option<()> {
        let start = self.offset(self.rest);
        let extent = self.extent(count, Axis::Lines(start, depth), row)?;
        let end = self.input.trim_ascii_end().len();
        let mut index = 0;
        while match (extent.length, count) {
            (Some(length), _) => index < length,
            (None, Count::Closed) => take_line(&mut { self.rest }) != self.grammar.closing,
            (None, _) => self.offset(self.rest) < end,
        } {
            let (item, before) = (extent.item(index, false), (self.rest.len(), self.past_end));
            self.emit(Event::BeginItem(item));
            self.blocks(body, item, depth + 1)?;
            self.emit(Event::EndItem);
            if (self.rest.len(), self.past_end) == before {
                return None; // It would repeat nothing, perhaps for ever.
            }
            index += 1;
        }
        let bytes = self.offset(self.rest) - start;
        self.emit(Event::EndRepeat { last: extent.item(index - 1, false), bytes });
        if count == Count::Closed {
            let closing = take_line(&mut self.rest);
            self.emit(Event::Literal(closing));
            self.emit(Event::EndLine);
        }
        Some(())
    }

    fn line(&mut self, forms: &[Form], row: Item) -> Option<()> {
        if self.rest.is_empty() && std::mem::replace(&mut self.past_end, true) {
            return None;
        }
        let mut line = take_line(&mut self.rest);
        let has_tag = |tag| tokens(line).next() == Some(tag);
        let form = forms.iter().find(|form| form.tag.as_deref().is_none_or(has_tag))?;
        if form.tag.is_some() {
            self.emit(Event::Literal(take_token(&mut line)?));
        }
        for (field, part) in form.fields() {
            self.emit(Event::Gap);
            match part {
                Part::Token => {
                    let value = self.value(field, take_token(&mut line)?);
                    let axis = Axis::Number(value.offset);
                    self.scope.0[field.0] = value.key.number().map(|number| (number, axis));
                }
                Part::Opaque => _ = self.value(field, std::mem::take(&mut line)),
                Part::Run(unit, count) => {
                    let text = match unit {
                        Unit::Letter => take_token(&mut line)?,
                        Unit::Token | Unit::Byte => std::mem::take(&mut line),
                    };
                    self.run(field, unit, count, text, row)?;
                }
            }
        }
        self.emit(Event::EndLine);
        line.is_empty().then_some(())
    }

    fn run(
        &mut self,
        field: Field,
        unit: Unit,
        count: Count,
        text: &'a [u8],
        row: Item,
    ) -> Option<()> {
        let uncounted = match count {
            Count::Open => Axis::Cells(self.offset(text)),
            _ => Axis::Width(field.0),
        };
        let extent = self.extent(count, uncounted, row)?;
        let (mut rest, mut index) = (text, 0);
        while let Some(cell) = match unit {
            Unit::Token => take_token(&mut rest),
            Unit::Letter | Unit::Byte => rest.split_off(..1),
        } {
            self.emit(Event::BeginItem(extent.item(index, true)));
            if unit == Unit::Token {
                self.emit(Event::Gap);
            }
            self.value(field, cell);
            self.emit(Event::EndItem);
            index += 1;
        }
        self.emit(Event::EndRepeat { last: extent.item(index - 1, true), bytes: text.len() });
        let expected = match count {
            Count::Even => Some(*self.widths[field.0].get_or_insert(index)),
            _ => extent.length,
        };
        expected.is_none_or(|length| length == index).then_some(())
    }

    fn value(&mut self, field: Field, text: &'a [u8]) -> Value<'a> {
        let value = Value { field, text, key: Key::of(text), offset: self.offset(text) };
        self.emit(Event::Value(value));
        value
    }
}
