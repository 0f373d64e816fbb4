//! Finds the values that a fact is about, where it may have no name for them.

use super::grammar::{Claim, Fact};
use super::phrases::{Meaning, Measure};
use super::rules::{Writer, is_upper};
use super::sentences::Section;
use super::slots::Slot;
use super::subjects::{Subject, stem};
use super::tokens::Token;
use crate::model::{FieldId, Kind};

impl Writer<'_, '_> {
    pub fn targets(&self, at: usize, Fact { subject, claim }: &Fact) -> Vec<FieldId> {
        let is_of_words = matches!(claim, Claim::Alphabet(_)) || subject.is_of_lengths;
        let is_size = matches!(claim, Claim::Bound(..))
            && matches!(subject.measure, Measure::Length | Measure::Size);
        let is_written = matches!(claim, Claim::Bound(..))
            && matches!(subject.measure, Measure::Length | Measure::Digits);
        let suits = |id: &FieldId| match (&self.slots[*id], claim) {
            (slot, Claim::Distinct) => slot.is_repeated || !subject.names.is_empty(),
            (slot, _) => slot.is_number() != is_of_words || is_written,
        };
        if !subject.names.is_empty() {
            let named: Option<Vec<_>> =
                subject.names.iter().map(|name| self.slot_named(name)).collect();
            // The length of a list is its count.
            let measured = |id: FieldId| match &self.slots[id] {
                Slot { counter: Some(counter), kind: Kind::Number { .. }, .. } if is_size => {
                    *counter
                }
                _ => id,
            };
            if let Some(named) = named {
                return named.into_iter().map(measured).filter(suits).collect();
            }
        }
        let mut all = Vec::from_iter((0..self.slots.len()).filter(suits));
        if let Claim::Bound(_, term) = claim {
            all.retain(|&id| term.names().all(|name| self.slot_named(name) != Some(id)));
        }
        let called = Vec::from_iter(all.iter().copied().filter(|&id| self.is_called(id, subject)));
        if !called.is_empty() {
            return called;
        }
        if subject.is_everything {
            // No input could be as long as such a bound allows.
            all.retain(|&id| !self.slots[id].is_count || matches!(claim, Claim::From(_)));
            return all;
        }
        let narrow = |all: &mut Vec<FieldId>, is_kept: &dyn Fn(FieldId) -> bool| {
            let has_any = all.iter().any(|id| is_kept(*id));
            all.retain(|id| !has_any || is_kept(*id));
            has_any
        };
        match claim {
            _ if subject.measure == Measure::Sum => all.retain(|&id| self.slots[id].is_repeated),
            Claim::Bound(relation, _) => {
                all.retain(|id| !self.bounded.contains(&(*id, is_upper(*relation))))
            }
            _ => {}
        }
        if subject.is_number_of || subject.measure == Measure::Size && !is_written {
            let is_counted = |id: FieldId| {
                let counted = |noun: &String| {
                    ["수", "이수", "의수", "개수", "의개수"].map(|end| format!("{noun}{end}"))
                };
                let words = subject.nouns.first().map(|noun| counted(noun).join("|"));
                let home = self.readings.get(*self.places.homes[id].start());
                self.slots[id].is_count
                    && home.zip(words).is_some_and(|(home, words)| home.mentions(&words))
            };
            if let [id] = Vec::from_iter(all.iter().copied().filter(|&id| is_counted(id)))[..] {
                return vec![id];
            }
        }
        if is_written {
            narrow(&mut all, &|id| !self.slots[id].is_number());
        }
        if subject.measure == Measure::Value && subject.is_each {
            narrow(&mut all, &|id| self.slots[id].is_repeated);
        }
        // "The number of houses" may be a count of cells, which no slot holds.
        let is_of_tests = self.readings[at].sentence.text.contains("케이스");
        if subject.measure == Measure::Size && is_of_tests {
            all.retain(|&id| self.slots[id].is_count && self.slots[id].counter.is_none());
            all.truncate(1);
        }
        let (reading, start) = (&self.readings[at], |id: FieldId| *self.places.homes[id].start());
        let is_in_input = reading.sentence.section == Section::Input;
        // It is about what it gives itself, or else about what has been given.
        let is_own = reading.has(Meaning::Line)
            && narrow(&mut all, &|id| self.places.homes[id] == (at..=at));
        narrow(&mut all, &|id| !is_in_input || start(id) <= at);
        let is_told = self.narrow_by_nouns(at, subject, &mut all) || is_own;
        let is_of_one_kind = |all: &[FieldId]| {
            let pairs = || all.windows(2).map(|pair| (&self.slots[pair[0]], &self.slots[pair[1]]));
            pairs().all(|(a, b)| a.line == b.line) || pairs().all(|(a, b)| a.is_count == b.is_count)
        };
        if !is_told || subject.nouns.is_empty() || is_in_input && !is_of_one_kind(&all) {
            let last_home = all.iter().map(|&id| start(id)).filter(|&home| home <= at).max();
            narrow(&mut all, &|id| Some(start(id)) == last_home);
        }
        // A number bounds an edge's weight, and its ends go by the count of vertices.
        let edge = all.iter().map(|&id| &self.slots[id]).find(|slot| slot.is_vertex);
        if let (Some(edge), Claim::Bound(..) | Claim::From(_)) = (edge, claim)
            && !subject.nouns.iter().any(|noun| noun == "번호")
        {
            narrow(&mut all, &|id| self.slots[id].line == edge.line && !self.slots[id].is_vertex);
        }
        if (is_told || subject.measure != Measure::Size) && is_of_one_kind(&all) {
            all
        } else {
            Vec::new()
        }
    }

    /// Whether its name is given right after the subject's word, as in `비용 c`.
    fn is_called(&self, id: FieldId, subject: &Subject) -> bool {
        let noun = subject.nouns.first().filter(|_| subject.measure == Measure::Value);
        let (Some(noun), Some(name)) = (noun, &self.places.names[id]) else { return false };
        self.readings[*self.places.homes[id].start()].tokens.windows(2).any(|pair| {
            matches!(pair, [Token::Word(word), Token::Name(own)] if word == noun && own.stem == *name)
        })
    }

    /// Keeps the slots whose own sentence has most of the subject's words. `false` if none has any.
    fn narrow_by_nouns(&self, at: usize, subject: &Subject, all: &mut Vec<FieldId>) -> bool {
        let score = |id: FieldId| {
            let homes = self.places.homes[id]
                .clone()
                .filter_map(|home| self.readings.get(home).filter(|_| home != at));
            let homes = Vec::from_iter(
                homes.filter(|own| own.has(Meaning::Gives)).flat_map(|own| &own.tokens),
            );
            let has_noun = |noun: &&String| {
                homes
                    .iter()
                    .filter_map(|token| token.word())
                    .any(|word| stem(word).contains(&**noun))
            };
            let has_measure = homes.contains(&&Token::Phrase(Meaning::Measure(subject.measure)));
            2 * subject.nouns.iter().filter(has_noun).count() + usize::from(has_measure)
        };
        let best = all.iter().map(|&id| score(id)).max().unwrap_or(0);
        all.retain(|&id| score(id) == best);
        best > 0 && (subject.measure != Measure::Size || best % 2 == 1)
    }
}
