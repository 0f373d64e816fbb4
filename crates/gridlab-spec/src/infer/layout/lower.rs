//! Turns what the search found into a format, and notes the role of each field.

use std::collections::BTreeMap;

use super::{Counted, Layout, Role};
use crate::infer::search::{self, Block, Count, Form, Grammar, Slot, Unit};
use crate::model::{Expr, Field, FieldId, Format, Kind, Op, Part, ROOT, ScopeId, Times};

/// Every token is taken for an integer, until the samples say otherwise.
pub fn lower(grammar: &Grammar) -> Layout {
    let layout = Layout { format: Format::default(), fields: Vec::new() };
    let mut lowering = Lowering { closing: &grammar.closing, layout, ids: BTreeMap::new() };
    lowering.layout.format.add_scope(None, Times::Once, false, 1);
    lowering.blocks(&grammar.blocks, ROOT, Vec::new(), false);
    lowering.layout
}

struct Lowering<'a> {
    closing: &'a str,
    layout: Layout,
    ids: BTreeMap<Slot, FieldId>,
}

impl Lowering<'_> {
    fn add_part(&mut self, scope: ScopeId, part: Part) {
        self.layout.format.add_part(scope, part, 1);
    }

    fn blocks(
        &mut self,
        blocks: &[Block],
        scope: ScopeId,
        mut earlier: Vec<FieldId>,
        is_row: bool,
    ) {
        for block in blocks {
            match block {
                Block::Line(line, forms) if forms.len() == 1 => {
                    self.form(*line, &forms[0], scope, &mut earlier, is_row);
                }
                Block::Line(line, forms) => {
                    let option = |form| {
                        let option =
                            self.layout.format.add_scope(Some(scope), Times::Chosen, false, 1);
                        self.form(*line, form, option, &mut earlier.clone(), is_row);
                        option
                    };
                    let options = forms.iter().map(option).collect();
                    self.add_part(
                        scope,
                        Part::OneOf { choice: self.layout.format.choices, options },
                    );
                    self.layout.format.choices += 1;
                }
                Block::Repeat(count, body) => {
                    let is_row = matches!(body[..], [Block::Line(..)]);
                    let counted = if is_row { Counted::Items } else { Counted::Cases };
                    let inner = self.repeat(scope, *count, counted, false);
                    self.blocks(body, inner, earlier.clone(), is_row);
                }
            }
        }
    }

    fn form(
        &mut self,
        line: usize,
        form: &Form,
        scope: ScopeId,
        earlier: &mut Vec<FieldId>,
        is_row: bool,
    ) {
        use search::Part::{Run, Token};
        form.tag.iter().for_each(|tag| self.add_part(scope, Part::Fixed(tag.clone())));
        for (column, &part) in form.parts.iter().enumerate() {
            let (kind, home) = match part {
                Token => (Kind::INTEGER, scope),
                Run(Unit::Token, count) => {
                    (Kind::INTEGER, self.repeat(scope, count, Counted::Items, true))
                }
                Run(Unit::Letter, _) => (Kind::Word, scope),
                Run(Unit::Byte, _) => (Kind::RestOfLine, scope),
            };
            let has_shared_width = match part {
                Run(_, Count::Given { by, .. }) => by.line != line,
                Run(_, count) => matches!(count, Count::Fixed(_)),
                Token => false,
            };
            let Layout { format, fields } = &mut self.layout;
            let (id, may_be_empty) = (fields.len(), kind == Kind::RestOfLine);
            format.fields.push(Field {
                name: String::new(),
                kind,
                may_be_empty,
                scope: home,
                spec_line: 1,
                span: 0..0,
            });
            fields.push(Role {
                kind,
                line,
                earlier: earlier.clone(),
                depth: format.repeats_around(home).count(),
                is_list: home != scope,
                is_row,
                is_option: format.scopes[scope].times == Times::Chosen,
                is_grid: is_row && has_shared_width && form.parts.len() == 1,
                counts: None,
            });
            self.add_part(home, Part::Value(id));
            self.ids.insert(Slot { line, column }, id);
            earlier.extend((home == scope).then_some(id));
        }
        self.add_part(scope, Part::EndOfLine);
    }

    fn repeat(
        &mut self,
        parent: ScopeId,
        count: Count,
        counted: Counted,
        is_list: bool,
    ) -> ScopeId {
        let times = match count {
            Count::Closed => {
                Times::Until(self.closing.split_whitespace().map(String::from).collect())
            }
            _ => Times::ToEnd,
        };
        let scope = self.layout.format.add_scope(Some(parent), times, is_list, 1);
        self.add_part(parent, Part::Repeat(scope));
        let value = |slot| Expr::Field(self.ids[&slot]);
        let count = match count {
            Count::Given { by, times, plus } => value(by).times(times.into()).plus(plus.into()),
            Count::Sum(first) => value(first).with(Op::Add, value(first.next())),
            Count::Product(first) => value(first).with(Op::Multiply, value(first.next())),
            Count::Fixed(length) => Expr::Number(length as i128),
            Count::Stairs => Expr::Place(parent),
            Count::Open | Count::Closed => return scope,
        };
        for id in count.fields() {
            self.layout.fields[id].counts = self.layout.fields[id].counts.max(Some(counted));
            self.layout.set_kind(id, Kind::INTEGER);
        }
        self.layout.format.set_count(scope, count);
        scope
    }
}
