//! Writes a chain of comparisons as rules.

use super::formula::{Chain, Term};
use super::phrases::{Meaning, Measure};
use super::rules::{Writer, is_upper};
use crate::model::{FieldId, Relation};

impl Writer<'_, '_> {
    /// Whether all of it was written.
    pub fn chain(&mut self, at: usize, chain: &Chain) -> bool {
        let names = || chain.terms.iter().flat_map(Term::names);
        let is_index = |name: &str| ["i", "j"].contains(&name) && self.slot_named(name).is_none();
        let mut lone = chain.terms.iter().map(Term::lone_name);
        if let Some(nth) = lone.position(|name| name.is_some_and(is_index)) {
            // `1 ≤ i ≤ N` says nothing of the input, but `1 ≤ P_i < i` does.
            let is_item = |name| {
                self.slot_named(name)
                    .is_some_and(|id| !self.slots[id].is_count && self.slots[id].is_repeated)
            };
            if !names().any(is_item) {
                return true;
            }
            let (terms, relations) =
                (chain.terms[..nth].into(), chain.relations[..nth.saturating_sub(1)].into());
            _ = nth > 1 && self.chain(at, &Chain { terms, relations, is_of_list: false });
            return false;
        }
        if let Some((order, ends)) = chain.order() {
            return self.ordered(at, order, &ends);
        }
        let slot_of = |term: &Term| term.names().next().and_then(|name| self.slot_named(name));
        let first = names().find_map(|name| self.slot_named(name));
        let texts: Option<Vec<_>> = chain.terms.iter().map(|term| self.text(term, first)).collect();
        let Some(texts) = texts.filter(|_| first.is_some()) else { return false };
        let slots = Vec::from_iter(chain.terms.iter().map(slot_of));
        let has_number =
            slots.get(1).copied().flatten().is_some_and(|id| self.slots[id].is_number())
                && slots.len() > 2;
        if let Some(word) =
            slots.iter().flatten().find(|id| !self.slots[**id].is_number() && !has_number)
        {
            return self.length(at, *word, chain);
        }
        if let [.., Some(id), None] = slots[..]
            && let Some(most) =
                chain.terms[slots.len() - 1].value.filter(|&most| most > 1e19 && most.is_finite())
        {
            return self.digits(
                at,
                id,
                Relation::AtMost,
                &Term::number(most.log10().round() as i64),
            );
        }
        // An equation in a sentence is mostly a condition, as in "if t = 1".
        if chain.relations.contains(&Relation::Equal) {
            return false;
        }
        // As in `A_i ≠ A_j (i ≠ j)`.
        let is_of_pairs = |other: &Chain| {
            ["i", "j"]
                .iter()
                .all(|index| other.terms.iter().any(|own| own.lone_name() == Some(index)))
        };
        if chain.relations == [Relation::Unequal]
            && texts[0] == texts[1]
            && self.readings[at].chains.iter().any(is_of_pairs)
        {
            return self.draft.add(at, format!("distinct {}", texts[0]));
        }
        let steps = chain.relations.iter().zip(&texts[1..]);
        let rule = steps
            .fold(texts[0].clone(), |rule, (relation, text)| format!("{rule} {relation} {text}"));
        let holds = self.draft.add(at, rule);
        for (pair, &relation) in slots.windows(2).zip(&chain.relations) {
            if holds && relation != Relation::Unequal {
                self.bounded.extend(pair[0].map(|id| (id, is_upper(relation))));
                self.bounded.extend(pair[1].map(|id| (id, !is_upper(relation))));
            }
        }
        holds
    }

    /// `ends` has the list's name and its bounds.
    fn ordered(&mut self, at: usize, order: Relation, ends: &Chain) -> bool {
        let order = match order {
            Relation::Below => "increasing",
            Relation::AtMost => "nondecreasing",
            Relation::Above => "decreasing",
            Relation::AtLeast => "nonincreasing",
            _ => return false,
        };
        let named = ends.terms.iter().filter_map(|term| self.slot_named(term.lone_name()?));
        let list = named.map(|id| &self.slots[id]).find(|slot| slot.is_repeated);
        list.is_some_and(|list| self.draft.add(at, format!("{order} {}", list.name)))
            && (ends.relations.is_empty() || self.chain(at, ends))
    }

    /// As `1 ≤ |S| ≤ 100` and `|S| = N`.
    fn length(&mut self, at: usize, word: FieldId, chain: &Chain) -> bool {
        // In "a string of length n", the input has no n.
        let is_of_length = self.readings[at].has(Meaning::Measure(Measure::Length));
        let is_it = |term: &Term| {
            (term.pieces.len() == 3 || term.pieces.len() == 1 && is_of_length)
                && term.names().any(|name| self.slot_named(name) == Some(word))
        };
        let Some(nth) = chain.terms.iter().position(is_it) else { return false };
        let before = nth.checked_sub(1).map(|at| (chain.relations[at].flipped(), &chain.terms[at]));
        let after = chain.relations.get(nth).map(|relation| (*relation, &chain.terms[nth + 1]));
        let mut ends =
            before.into_iter().chain(after).flat_map(|(relation, term)| match relation {
                Relation::Equal => vec![(Relation::AtLeast, term), (Relation::AtMost, term)],
                _ => vec![(relation, term)],
            });
        ends.all(|(relation, term)| self.bound(at, word, Measure::Length, relation, term))
            && chain.terms.len() <= 3
    }
}
