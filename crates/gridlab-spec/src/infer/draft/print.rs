//! A draft as the text of a spec.

use super::promise::Order;
use super::{Bound, Draft, Promise, Relation, Total};
use crate::infer::layout::{Base, FieldId, Term, Times};
use crate::model::number_text;

impl Draft {
    pub fn text(&self) -> String {
        let names = self.names();
        let mut lines = Vec::new();
        for id in self.layout.ids() {
            let mut promises: Vec<&Promise> = self
                .promises
                .iter()
                .filter(|own| own.field() == id && self.is_needed(own))
                .collect();
            lines.extend(match self.domains[id].spelling {
                Some(_) => self
                    .pattern_line(id, &names)
                    .map(|line| marked(self.domains[id].is_guessed, line)),
                None => self.range_line(id, &mut promises, &names),
            });
            // The generator repairs in this order, and a wall would cover what was put in before it.
            promises.sort_by_key(|promise| !matches!(promise, Promise::Border(..)));
            lines.extend(promises.iter().filter_map(|promise| {
                Some(marked(
                    self.unconfirmed.contains(promise),
                    self.promise_line(promise, &names)?,
                ))
            }));
        }
        lines.extend(self.totals.iter().map(|&Total { of, is_summed, most }| {
            format!("{}{} <= {most}", if is_summed { "sum " } else { "" }, of.text(&names))
        }));
        format!("{}\n{}\n", self.layout.text(&names), lines.join("\n"))
    }

    fn is_needed(&self, promise: &Promise) -> bool {
        let is_implied =
            self.promises.iter().any(|other| other != promise && other.implies(promise));
        let is_sorted = |id| {
            self.promises.iter().any(|other| matches!(*other, Promise::Sorted(own, _) if own == id))
        };
        let in_tree = || {
            self.promises
                .iter()
                .any(|other| other.field() == promise.field() && self.is_tree(other))
        };
        !is_implied
            && match *promise {
                Promise::Distinct(id) => !is_sorted(id),
                Promise::Simple(..) | Promise::Acyclic(..) | Promise::DistinctPairs(..) => {
                    !in_tree()
                }
                Promise::Connected(_, v, _) => {
                    let is_alike = |other: &&Promise| {
                        matches!(other, Promise::Connected(..)) && other.field() == v
                    };
                    self.promises.iter().find(is_alike) == Some(promise)
                }
                _ => true,
            }
    }

    fn is_tree(&self, promise: &Promise) -> bool {
        matches!(*promise, Promise::Connected(_, v, vertices)
            if self.layout.fields[v].count == Some(Times::Counted(Base::Field(vertices).plus(-1))))
    }

    /// Takes from `promises` the one that stands in for a missing bound.
    fn range_line(
        &self,
        id: FieldId,
        promises: &mut Vec<&Promise>,
        names: &[String],
    ) -> Option<String> {
        let (domain, places) = (&self.domains[id], self.layout.fields[id].places());
        let mut is_guessed = false;
        let ends = [(domain.least, Relation::AtLeast), (domain.most, Relation::AtMost)];
        let [least, most] = ends.map(|(bound, relation)| match bound {
            Bound::Seen(value) => Some(number_text(value.into(), places) + "?"),
            Bound::Firm(value) => Some(number_text(value.into(), places)),
            Bound::Implied => {
                let is_end = |promise: &&Promise| {
                    matches!(**promise, Promise::Compare(_, own, _) if own == relation)
                        && (domain.is_guessed || !self.unconfirmed.contains(promise))
                };
                let Promise::Compare(.., term) = promises.remove(promises.iter().position(is_end)?)
                else {
                    return None;
                };
                is_guessed = domain.is_guessed;
                Some(term.text(names))
            }
        });
        let parts = Vec::from_iter([least, Some(names[id].clone()), most].into_iter().flatten());
        let line = parts.join(" <= ");
        (parts.len() > 1)
            .then(|| if is_guessed { marked(true, line.replace('?', "")) } else { line })
    }

    fn pattern_line(&self, id: FieldId, names: &[String]) -> Option<String> {
        let (domain, given) = (&self.domains[id], self.given_length(id));
        let counts = |less: i64| {
            let text = |bound| match bound {
                Bound::Seen(length) => format!("{}?", (length - less).max(0)),
                _ => (bound.value().unwrap_or(0) - less).max(0).to_string(),
            };
            match given {
                Some(term) => Term { plus: term.plus - less, ..term }.text(&self.lengths(names)),
                None if domain.least == domain.most && matches!(domain.most, Bound::Firm(_)) => {
                    text(domain.most)
                }
                None => format!("{},{}", text(domain.least), text(domain.most)),
            }
        };
        let longest = if given.is_some() { i64::MAX } else { domain.most.value()? };
        Some(format!(
            "{} is {}",
            names[id],
            domain.spelling.as_ref()?.text(domain.least.value()?, longest, counts)
        ))
    }

    /// What stands for each field in arithmetic.
    fn lengths(&self, names: &[String]) -> Vec<String> {
        let name = |id: FieldId| {
            if self.layout.fields[id].is_number() {
                names[id].clone()
            } else {
                format!("len({})", names[id])
            }
        };
        self.layout.ids().map(name).collect()
    }

    fn promise_line(&self, promise: &Promise, names: &[String]) -> Option<String> {
        let (field, name) = (&self.layout.fields[promise.field()], &names[promise.field()]);
        let quoted = |symbol: &String| {
            if field.is_number() { symbol.clone() } else { format!("\"{symbol}\"") }
        };
        let all = if field.is_list { "all " } else { "" };
        Some(match promise {
            Promise::Compare(..) if !field.is_number() => return None,
            &Promise::Compare(id, Relation::Unlike, Term { base: Base::Zero, plus: hole, .. }) => {
                let is_hole = |value: &i64| {
                    self.promises.contains(&Promise::Compare(
                        id,
                        Relation::Unlike,
                        Term::constant(*value),
                    ))
                };
                match (hole..).take_while(is_hole).last() {
                    _ if is_hole(&(hole - 1)) => return None,
                    Some(last) if last > hole => format!("{name} < {hole} or {name} > {last}"),
                    _ => format!("{name} != {hole}"),
                }
            }
            &Promise::Compare(_, relation, term) => {
                let (sign, plus) = match (relation, term.plus, term.field()) {
                    (Relation::AtMost, -1, Some(_)) => ("<", 0),
                    (Relation::AtLeast, 1, Some(_)) => (">", 0),
                    (Relation::AtMost, plus, _) => ("<=", plus),
                    (Relation::AtLeast, plus, _) => (">=", plus),
                    (Relation::Equal, plus, _) => ("=", plus),
                    (Relation::Unlike, plus, _) => ("!=", plus),
                };
                format!("{name} {sign} {}", Term { plus, ..term }.text(names))
            }
            Promise::Parity(_, rest) => format!("{name} % 2 = {rest}"),
            &Promise::Sorted(id, order) => {
                match (order, self.promises.contains(&Promise::Distinct(id))) {
                    (Order::Nondecreasing, true) => format!("increasing {name}"),
                    (Order::Nondecreasing, false) => format!("nondecreasing {name}"),
                    (Order::Nonincreasing, true) => format!("decreasing {name}"),
                    (Order::Nonincreasing, false) => format!("nonincreasing {name}"),
                }
            }
            Promise::Distinct(_) => format!("distinct {name}"),
            &Promise::DistinctPairs(left, _) => format!("distinct {} {name}", names[left]),
            &Promise::Simple(left, _) => format!("simple {} {name}", names[left]),
            &Promise::Acyclic(left, _) => format!("acyclic {} {name}", names[left]),
            &Promise::Connected(left, ..) if self.is_tree(promise) => {
                format!("tree {} {name}", names[left])
            }
            &Promise::Connected(left, ..) => format!("connected {} {name}", names[left]),
            Promise::Occurs(_, symbol, times) => {
                let times = times.map_or(">= 1".to_owned(), |times| format!("= {times}"));
                format!("count {} in {all}{name} {times}", quoted(symbol))
            }
            Promise::Balanced(_) => format!("balanced {name}"),
            Promise::Symmetric(_) => format!("symmetric {name}"),
            Promise::Diagonal(_, symbol) => format!("diagonal {name} = {}", quoted(symbol)),
            Promise::First(_, symbol) => format!("first {all}{name} = {}", quoted(symbol)),
            Promise::Last(_, symbol) => format!("last {all}{name} = {}", quoted(symbol)),
            Promise::Border(_, symbol) => format!("border {name} = {}", quoted(symbol)),
        })
    }
}

fn marked(is_guessed: bool, line: String) -> String {
    if is_guessed { format!("? {line}") } else { line }
}
