//! A spec in the making: a layout, the inputs known to be valid, and what is believed of them.

mod evidence;
mod names;
mod print;
mod promise;
mod spelling;

pub use promise::{Promise, Relation};
pub use spelling::{CLASSES, Spelling, class, escaped};

use super::layout::{Base, FieldId, Layout, Sample, Term};
use crate::Spec;

#[derive(Clone, Debug)]
pub struct Draft {
    pub layout: Layout,
    /// By field.
    pub domains: Vec<Domain>,
    pub promises: Vec<Promise>,
    pub totals: Vec<Total>,
    /// The promises that print with a `?`.
    pub unconfirmed: Vec<Promise>,
}

/// The values of one field. The bounds of a word are on its length.
#[derive(Clone, Debug)]
pub struct Domain {
    /// What a validator calls it.
    pub name: Option<String>,
    pub least: Bound,
    pub most: Bound,
    /// `None` for a number.
    pub spelling: Option<Spelling>,
    /// Whether its whole line prints with a `?`.
    pub is_guessed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// No valid input has gone further, but one might.
    Seen(i64),
    Firm(i64),
    /// A promise sets it, as N does in `u <= N`.
    Implied,
}

/// A limit on several sizes together.
#[derive(Clone, Debug)]
pub struct Total {
    pub of: Term,
    /// Whether it is summed over the whole input.
    pub is_summed: bool,
    pub most: i64,
}

impl Bound {
    pub fn value(self) -> Option<i64> {
        if let Self::Seen(value) | Self::Firm(value) = self { Some(value) } else { None }
    }
}

impl Draft {
    /// The ranges that `samples` have, and no spellings yet.
    pub fn new(layout: Layout, samples: &[Sample], promises: Vec<Promise>) -> Self {
        let domain = |id| {
            let (least, most) = extremes(samples, id);
            Domain {
                name: None,
                least: Bound::Seen(least),
                most: Bound::Seen(most),
                spelling: None,
                is_guessed: false,
            }
        };
        Self {
            domains: layout.ids().map(domain).collect(),
            layout,
            promises,
            totals: Vec::new(),
            unconfirmed: Vec::new(),
        }
    }

    pub fn spec(&self) -> Option<Spec> {
        Spec::parse(&self.text()).ok()
    }

    /// The spec, if it accepts all the samples.
    pub fn spec_of(&self, samples: &[Sample]) -> Option<Spec> {
        let inputs: Vec<&[u8]> = samples.iter().map(|sample| sample.text.as_bytes()).collect();
        let spec = self.spec().filter(|spec| inputs.iter().all(|input| spec.keeps_all(input)))?;
        Some(spec.with_samples(&inputs))
    }

    /// What `id` is promised to stand in `relation` to.
    pub fn terms(&self, id: FieldId, relation: Relation) -> impl Iterator<Item = Term> {
        self.promises.iter().filter_map(move |promise| match *promise {
            Promise::Compare(own, its, term) if (own, its) == (id, relation) => Some(term),
            _ => None,
        })
    }

    /// The length of a word, if another value gives it.
    pub fn given_length(&self, id: FieldId) -> Option<Term> {
        let field = &self.layout.fields[id];
        let terms = self.terms(id, Relation::Equal).filter(|_| !field.is_number());
        // Where several fit, one that counts nothing else is likelier, and then the nearest.
        terms.max_by_key(|term| {
            let is_free = term.fields().iter().all(|&by| self.layout.fields[by].counts.is_none());
            (term.times == 1 && term.plus == 0, is_free, term.fields())
        })
    }

    /// A spec's graph is over the range of its edges' ends, so those get exactly the vertices.
    pub fn number_vertices(&mut self, samples: &[Sample]) {
        let mut done = Vec::new();
        for promise in self.promises.clone() {
            let Promise::Connected(u, v, vertices) = promise else { continue };
            let first = extremes(samples, u).0.min(extremes(samples, v).0);
            for end in [u, v].into_iter().filter(|_| !done.contains(&v)) {
                self.promises.retain(|other| match *other {
                    Promise::Compare(id, _, term) if id == end => term.field() == Some(u),
                    _ => true,
                });
                self.promises.insert(
                    0,
                    Promise::Compare(end, Relation::AtMost, Base::Field(vertices).plus(first - 1)),
                );
                (self.domains[end].least, self.domains[end].most) =
                    (Bound::Firm(first), Bound::Implied);
            }
            done.push(v);
        }
    }

    /// Drops promises such as `A <= N` where A is at most 1 and N at least 1.
    pub fn drop_what_bounds_say(&mut self) {
        let firm = |bound| if let Bound::Firm(value) = bound { Some(value) } else { None };
        let is_said = |promise: &Promise| match *promise {
            Promise::Compare(id, Relation::AtMost, term) if self.layout.fields[id].is_integer() => {
                let least = match (term.base, term.field()) {
                    (Base::Place, _) => Some(1),
                    (_, other) => other.and_then(|other| firm(self.domains[other].least)),
                };
                let ends = firm(self.domains[id].most).zip(least);
                ends.is_some_and(|(most, least)| most <= term.value(1, |_| least))
            }
            Promise::Compare(id, Relation::Unlike, Term { base: Base::Zero, plus: hole, .. }) => {
                self.promises.contains(&Promise::Parity(id, (hole + 1).rem_euclid(2)))
            }
            _ => false,
        };
        self.promises = self.promises.iter().filter(|own| !is_said(own)).cloned().collect();
    }

    /// Whether a greater value of `id` makes an input longer.
    pub fn is_size(&self, id: FieldId) -> bool {
        let field = &self.layout.fields[id];
        field.counts.is_some()
            || !field.is_number()
            || self.layout.ids().any(|word| {
                self.given_length(word).is_some_and(|term| term.base == Base::Field(id))
            })
            || self.promises.iter().any(
                |promise| matches!(*promise, Promise::Connected(.., vertices) if vertices == id),
            )
    }
}

/// The least and the greatest value of a field.
pub fn extremes(samples: &[Sample], id: FieldId) -> (i64, i64) {
    let numbers = samples.iter().flat_map(|sample| &sample.columns[id]).map(|cell| cell.number);
    numbers
        .map(|number| (number, number))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
        .unwrap_or_default()
}
