//! What is believed of a problem's inputs so far: a layout, the range of each value, and invariants.

mod constraint;
mod evidence;
mod invariant;
mod names;
mod spec;
mod spelling;

pub use invariant::Invariant;
pub use spelling::{CLASSES, Spelling, class, escaped};

use super::layout::{Layout, Sample};
use crate::model::{Expr, FieldId, Relation};

#[derive(Clone, Debug)]
pub struct Hypothesis {
    pub layout: Layout,
    /// By field.
    pub domains: Vec<Domain>,
    pub invariants: Vec<Invariant>,
    pub totals: Vec<Total>,
    /// The invariants that print with a `?`.
    pub unconfirmed: Vec<Invariant>,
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
    /// An invariant sets it, as N does in `u <= N`.
    Implied,
}

/// A limit on several sizes together.
#[derive(Clone, Debug)]
pub struct Total {
    pub of: Expr,
    /// Whether it is summed over the whole input.
    pub is_summed: bool,
    pub most: i64,
}

impl Bound {
    pub fn value(self) -> Option<i64> {
        if let Self::Seen(value) | Self::Firm(value) = self { Some(value) } else { None }
    }
}

impl Hypothesis {
    /// The ranges that `samples` have, and no spellings yet.
    pub fn new(layout: Layout, samples: &[Sample], invariants: Vec<Invariant>) -> Self {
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
            invariants,
            totals: Vec::new(),
            unconfirmed: Vec::new(),
        }
    }

    /// What `id` is held to stand in `relation` to.
    pub fn terms(&self, id: FieldId, relation: Relation) -> impl Iterator<Item = &Expr> {
        self.invariants.iter().filter_map(move |invariant| match invariant {
            Invariant::Compare(own, its, term) if (*own, *its) == (id, relation) => Some(term),
            _ => None,
        })
    }

    /// The length of a word, if another value gives it.
    pub fn given_length(&self, id: FieldId) -> Option<&Expr> {
        let field = &self.layout.fields[id];
        let terms = self.terms(id, Relation::Equal).filter(|_| !field.is_number());
        // Where several fit, one that counts nothing else is likelier, and then the nearest.
        terms.max_by_key(|term| {
            let is_free = term.fields().iter().all(|&by| self.layout.fields[by].counts.is_none());
            (matches!(term, Expr::Field(_)), is_free, term.fields())
        })
    }

    /// A spec's graph is over the range of its edges' ends, so those get exactly the vertices.
    pub fn number_vertices(&mut self) {
        let mut done = Vec::new();
        for invariant in self.invariants.clone() {
            let Invariant::Connected(u, v, vertices, first) = invariant else { continue };
            for end in [u, v].into_iter().filter(|_| !done.contains(&v)) {
                self.invariants.retain(|other| match *other {
                    Invariant::Compare(id, _, ref term) if id == end => {
                        term.base_field() == Some(u)
                    }
                    _ => true,
                });
                self.invariants.insert(
                    0,
                    Invariant::Compare(
                        end,
                        Relation::AtMost,
                        Expr::Field(vertices).plus((first - 1).into()),
                    ),
                );
                (self.domains[end].least, self.domains[end].most) =
                    (Bound::Firm(first), Bound::Implied);
            }
            done.push(v);
        }
    }

    /// Drops invariants such as `A <= N` where A is at most 1 and N at least 1.
    pub fn drop_what_bounds_say(&mut self) {
        let firm = |bound| if let Bound::Firm(value) = bound { Some(value) } else { None };
        let is_said = |invariant: &Invariant| {
            match *invariant {
            Invariant::Compare(id, Relation::AtMost, ref term) if self.layout.fields[id].is_integer() => {
                let least = match *term.base() {
                    Expr::Place(_) => Some(1),
                    Expr::Field(other) => firm(self.domains[other].least),
                    _ => None,
                };
                let ends = firm(self.domains[id].most).zip(least);
                ends.is_some_and(|(most, least)| i128::from(most) <= i128::from(least) + term.offset())
            }
            Invariant::Compare(id, Relation::Unequal, Expr::Number(hole)) => self.invariants.iter().any(|other| {
                matches!(*other, Invariant::Remainder(own, by, rest) if own == id && hole.rem_euclid(by.into()) != rest.into())
            }),
            _ => false,
        }
        };
        self.invariants = self.invariants.iter().filter(|own| !is_said(own)).cloned().collect();
    }

    /// Whether a greater value of `id` makes an input longer.
    pub fn is_size(&self, id: FieldId) -> bool {
        let field = &self.layout.fields[id];
        field.counts.is_some()
            || !field.is_number()
            || self.layout.ids().any(|word| {
                self.given_length(word).is_some_and(|term| term.fields() == [id])
            })
            || self.invariants.iter().any(
                |invariant| matches!(*invariant, Invariant::Connected(_, _, vertices, _) if vertices == id),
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
