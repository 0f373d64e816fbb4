//! A hypothesis as a spec: its ranges and patterns, and the invariants that no other implies.

use super::constraint::comparison;
use super::{Bound, Hypothesis, Invariant, Total};
use crate::Spec;
use crate::constraints::{Constraint, Group, Matches, Place, Property, Sum};
use crate::infer::layout::Sample;
use crate::model::{Condition, Expr, FieldId, Format, Kind, Relation};
use crate::syntax::{RuleLine, compose, set_pattern};

impl Hypothesis {
    /// The spec under `header`, if it accepts all the samples.
    pub fn spec_of(&self, header: &str, samples: &[Sample]) -> Option<Spec> {
        let inputs: Vec<&[u8]> = samples.iter().map(|sample| sample.text.as_bytes()).collect();
        let spec = self
            .spec_under(header)
            .filter(|spec| inputs.iter().all(|input| spec.keeps_all(input)))?;
        Some(spec.with_samples(&inputs))
    }

    pub fn spec(&self) -> Option<Spec> {
        self.spec_under("")
    }

    fn spec_under(&self, header: &str) -> Option<Spec> {
        let mut format = self.layout.format.clone();
        format.fields.iter_mut().zip(self.names()).for_each(|(field, name)| field.name = name);
        let words = self.layout.ids().filter(|&id| !self.layout.fields[id].is_number());
        let patterns: Vec<_> =
            words.map(|id| self.pattern(&mut format, id)).collect::<Option<_>>()?;
        let (patterns, mut lines) = (Vec::from_iter(&patterns), Vec::new());
        for id in self.layout.ids() {
            let mut own: Vec<_> = self
                .invariants
                .iter()
                .filter(|own| own.field() == id && self.is_needed(own))
                .collect();
            lines.extend(match patterns.iter().find(|pattern| pattern.field == id) {
                Some(&pattern) => Some(RuleLine {
                    constraints: vec![Constraint::Matches(pattern.clone())],
                    is_guessed: self.domains[id].is_guessed,
                }),
                None => self.range(&format, id, &mut own),
            });
            // The generator repairs in this order, and a wall would cover what was put in before it.
            own.sort_by_key(|invariant| {
                !matches!(invariant, Invariant::Cells(_, Place::Border, _))
            });
            lines.extend(own.into_iter().map(|invariant| RuleLine {
                constraints: vec![self.constraint(&format, &patterns, invariant)],
                is_guessed: self.unconfirmed.contains(invariant),
            }));
        }
        lines.extend(self.totals.iter().map(|total| RuleLine {
            constraints: vec![total.constraint(&format)],
            is_guessed: false,
        }));
        compose(header, format, lines).map(Spec::from_parsed)
    }

    fn is_needed(&self, invariant: &Invariant) -> bool {
        let others = || self.invariants.iter().filter(|other| other.field() == invariant.field());
        let is_tree = |other: &Invariant| matches!(other.constraint(&self.layout.format, &[]), Constraint::Graph(graph) if graph.property == Property::Tree);
        !self.invariants.iter().any(|other| other != invariant && other.implies(invariant))
            && match *invariant {
                // The pattern says it.
                Invariant::Compare(id, ..) if !self.layout.fields[id].is_number() => false,
                Invariant::Compare(id, Relation::Unequal, Expr::Number(hole)) => {
                    !self.has_hole(id, hole - 1)
                }
                Invariant::Distinct(_) => {
                    !others().any(|other| matches!(other, Invariant::Sorted(..)))
                }
                Invariant::Simple(..) | Invariant::Acyclic(..) | Invariant::DistinctPairs(..) => {
                    !others().any(is_tree)
                }
                Invariant::Connected(..) => {
                    others().find(|other| matches!(other, Invariant::Connected(..)))
                        == Some(invariant)
                }
                _ => true,
            }
    }

    fn has_hole(&self, id: FieldId, hole: i128) -> bool {
        self.invariants.contains(&Invariant::Compare(id, Relation::Unequal, hole.into()))
    }

    /// One constraint for `invariant` and those that go with it.
    fn constraint(
        &self,
        format: &Format,
        patterns: &[&Matches],
        invariant: &Invariant,
    ) -> Constraint {
        match *invariant {
            Invariant::Compare(id, Relation::Unequal, Expr::Number(hole))
                if self.has_hole(id, hole + 1) =>
            {
                let last =
                    (hole..).take_while(|&next| self.has_hole(id, next)).last().unwrap_or(hole);
                let side = |relation, end: i128| {
                    vec![Condition::Compare(Expr::Field(id), relation, end.into())]
                };
                comparison(
                    format,
                    id,
                    Condition::Either(vec![
                        side(Relation::Below, hole),
                        side(Relation::Above, last),
                    ]),
                    false,
                )
            }
            Invariant::Sorted(id, relation)
                if self.invariants.contains(&Invariant::Distinct(id)) =>
            {
                let strict =
                    if relation == Relation::AtMost { Relation::Below } else { Relation::Above };
                Invariant::Sorted(id, strict).constraint(format, patterns)
            }
            _ => invariant.constraint(format, patterns),
        }
    }

    /// Takes from `own` the invariants that stand in for a missing bound.
    fn range(&self, format: &Format, id: FieldId, own: &mut Vec<&Invariant>) -> Option<RuleLine> {
        let (domain, mut is_guessed) = (&self.domains[id], false);
        let ends = [(domain.least, Relation::AtLeast), (domain.most, Relation::AtMost)];
        let [least, most] = ends.map(|(bound, relation)| {
            if let Some(value) = bound.value() {
                return Some((i128::from(value).into(), matches!(bound, Bound::Seen(_))));
            }
            let is_end = |invariant: &&Invariant| {
                matches!(invariant, Invariant::Compare(_, its, _) if *its == relation)
                    && (domain.is_guessed || !self.unconfirmed.contains(invariant))
            };
            let Invariant::Compare(.., end) = own.remove(own.iter().position(is_end)?) else {
                return None;
            };
            is_guessed = domain.is_guessed;
            Some((end.clone(), false))
        });
        let at_most = |a, b, is_seen: bool| {
            comparison(
                format,
                id,
                Condition::Compare(a, Relation::AtMost, b),
                is_seen && !is_guessed,
            )
        };
        let least = least.map(|(least, is_seen)| at_most(least, Expr::Field(id), is_seen));
        let most = most.map(|(most, is_seen)| at_most(Expr::Field(id), most, is_seen));
        let constraints: Vec<_> = least.into_iter().chain(most).collect();
        (!constraints.is_empty()).then_some(RuleLine { constraints, is_guessed })
    }

    fn pattern(&self, format: &mut Format, id: FieldId) -> Option<Matches> {
        let (domain, given) = (&self.domains[id], self.given_length(id));
        let counts = |less: i64| {
            let text = |bound: Bound| {
                let mark = if matches!(bound, Bound::Seen(_)) { "?" } else { "" };
                format!("{}{mark}", (bound.value().unwrap_or(0) - less).max(0))
            };
            match given {
                Some(length) => format.expr_text(&length.clone().plus((-less).into())),
                None if domain.least == domain.most && matches!(domain.most, Bound::Firm(_)) => {
                    text(domain.most)
                }
                None => format!("{},{}", text(domain.least), text(domain.most)),
            }
        };
        let longest = if given.is_some() { i64::MAX } else { domain.most.value()? };
        let source = domain.spelling.as_ref()?.text(domain.least.value()?, longest, counts);
        format.fields[id].kind = Kind::Word;
        set_pattern(format, id, &source, 0..source.len()).ok()
    }
}

impl Total {
    fn constraint(&self, format: &Format) -> Constraint {
        let (field, most) =
            (self.of.fields().into_iter().max().unwrap_or(0), i128::from(self.most).into());
        let scope = format.fields[field].scope;
        match self.is_summed {
            true => Constraint::Sum(Sum {
                term: self.of.clone(),
                places: 0,
                group: Group { scope, over: format.repeats_around(scope).last() },
                limits: vec![(Relation::AtMost, most)],
            }),
            false => comparison(
                format,
                field,
                Condition::Compare(self.of.clone(), Relation::AtMost, most),
                false,
            ),
        }
    }
}
