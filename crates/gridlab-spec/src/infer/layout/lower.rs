//! Turns what the search found into a layout.

use std::collections::BTreeMap;

use super::{Base, Block, Counted, Field, FieldId, Item, Kind, Layout, Term, Times};
use crate::infer::search::{self, Count, Form, Grammar, Part, Slot, Unit};

/// Every token is taken for an integer, until the samples say otherwise.
pub fn lower(grammar: &Grammar) -> Layout {
    let mut lowering =
        Lowering { closing: &grammar.closing, fields: Vec::new(), ids: BTreeMap::new() };
    let blocks = lowering.blocks(&grammar.blocks, Context::default());
    Layout { fields: lowering.fields, blocks }
}

struct Lowering<'a> {
    closing: &'a str,
    fields: Vec<Field>,
    ids: BTreeMap<Slot, FieldId>,
}

#[derive(Clone, Default)]
struct Context {
    earlier: Vec<FieldId>,
    depth: usize,
    count: Option<Times>,
    is_row: bool,
}

impl Lowering<'_> {
    fn blocks(&mut self, blocks: &[search::Block], mut context: Context) -> Vec<Block> {
        let lower = |block: &search::Block| match block {
            search::Block::Line(line, forms) if forms.len() == 1 => {
                Block::Line(vec![self.form(*line, &forms[0], false, &mut context)])
            }
            search::Block::Line(line, forms) => Block::Line(
                forms
                    .iter()
                    .map(|form| self.form(*line, form, true, &mut context.clone()))
                    .collect(),
            ),
            search::Block::Repeat(count, body) => {
                let is_row = matches!(body[..], [search::Block::Line(..)]);
                let times =
                    self.times(*count, if is_row { Counted::Items } else { Counted::Cases });
                let (earlier, depth) = (context.earlier.clone(), context.depth + 1);
                let inner = Context { earlier, depth, count: Some(times.clone()), is_row };
                Block::Repeat(times, self.blocks(body, inner))
            }
        };
        blocks.iter().map(lower).collect()
    }

    fn form(
        &mut self,
        line: usize,
        form: &Form,
        is_option: bool,
        context: &mut Context,
    ) -> Vec<Item> {
        let mut items = Vec::from_iter(form.tag.clone().map(Item::Fixed));
        for (column, &part) in form.parts.iter().enumerate() {
            let id = self.fields.len();
            let (kind, list) = match part {
                Part::Token => (Kind::Number { places: 0 }, None),
                Part::Run(Unit::Token, count) => {
                    (Kind::Number { places: 0 }, Some(self.times(count, Counted::Items)))
                }
                Part::Run(Unit::Letter, _) => (Kind::Word, None),
                Part::Run(Unit::Byte, _) => (Kind::Text, None),
            };
            let has_shared_width = match part {
                Part::Run(_, Count::Given { by, .. }) => by.line != line,
                Part::Run(_, count) => matches!(count, Count::Fixed(_)),
                Part::Token => false,
            };
            self.fields.push(Field {
                kind,
                line,
                earlier: context.earlier.clone(),
                depth: context.depth + usize::from(list.is_some()),
                count: list.clone().or(context.count.clone()),
                is_list: list.is_some(),
                is_row: context.is_row,
                is_option,
                is_grid: context.is_row && has_shared_width && form.parts.len() == 1,
                counts: None,
            });
            self.ids.insert(Slot { line, column }, id);
            context.earlier.extend(list.is_none().then_some(id));
            items.push(list.map_or(Item::Value(id), |times| Item::List(id, times)));
        }
        items
    }

    fn times(&mut self, count: Count, counted: Counted) -> Times {
        let id = |slot| self.ids[&slot];
        let term = match count {
            Count::Given { by, times, plus } => Term { base: Base::Field(id(by)), times, plus },
            Count::Sum(first) => Base::Sum(id(first), id(first.next())).plus(0),
            Count::Product(first) => Base::Product(id(first), id(first.next())).plus(0),
            Count::Fixed(length) => Term::constant(length as i64),
            Count::Stairs => Base::Place.plus(0),
            Count::Open => return Times::ToEnd,
            Count::Closed => return Times::Until(self.closing.to_owned()),
        };
        for id in term.fields() {
            let field = &mut self.fields[id];
            field.counts = field.counts.max(Some(counted));
            field.kind = Kind::Number { places: 0 };
        }
        Times::Counted(term)
    }
}
