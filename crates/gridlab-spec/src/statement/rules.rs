//! Writes each fact as a rule under its sentence.

use std::collections::{BTreeMap, BTreeSet};

use super::align::{Mention, Places};
use super::draft::Draft;
use super::formula::{Chain, Term};
use super::grammar::{Claim, Fact, Reading};
use super::phrases::Measure;
use super::sentences::Section;
use super::slots::Slot;
use super::words::Wording;
use crate::model::{FieldId, Kind, Relation};

pub(super) fn write<'a>(
    draft: Draft<'a>,
    readings: &[Reading],
    mentions: &[Mention],
    slots: &[Slot],
    places: &Places,
) -> Draft<'a> {
    let (bounded, last_bounded) = Default::default();
    let wordings = vec![Wording::default(); slots.len()];
    let mut writer = Writer { draft, readings, slots, places, bounded, wordings, last_bounded };
    writer.fix_widths();
    writer.write_all();
    writer.mark_misfits(mentions);
    writer.drop_needless_guesses();
    writer.add_hinted_guesses();
    writer.draft
}

pub(super) struct Writer<'a, 'b> {
    pub draft: Draft<'a>,
    pub readings: &'b [Reading],
    pub slots: &'b [Slot],
    pub places: &'b Places,
    /// Each slot that has a stated bound, with whether that is its upper one.
    pub bounded: BTreeSet<(FieldId, bool)>,
    pub wordings: Vec<Wording>,
    /// By sentence: the slots of its last bound.
    last_bounded: BTreeMap<usize, Vec<FieldId>>,
}

pub(super) fn is_upper(relation: Relation) -> bool {
    matches!(relation, Relation::AtMost | Relation::Below)
}

impl Writer<'_, '_> {
    /// What has names goes first, since the rest is about whatever still lacks a bound.
    fn write_all(&mut self) {
        let readings = self.readings;
        let on_input =
            || readings.iter().enumerate().filter(|(_, own)| own.sentence.section.is_about_input());
        for (at, reading) in on_input() {
            for chain in &reading.chains {
                self.draft.passages[at].is_unread |= !self.chain(at, chain);
            }
        }
        let mut facts = Vec::from_iter(
            on_input().flat_map(|(at, own)| own.facts.iter().map(move |fact| (at, fact))),
        );
        facts.sort_by_key(|(_, fact)| {
            (matches!(fact.claim, Claim::From(_)), fact.subject.names.is_empty())
        });
        let named = facts.partition_point(|(_, fact)| {
            !matches!(fact.claim, Claim::From(_)) && !fact.subject.names.is_empty()
        });
        for (nth, &(at, fact)) in facts.iter().enumerate() {
            (nth == named).then(|| self.write_from_description());
            self.draft.passages[at].is_unread |= !self.fact(at, fact);
        }
        self.write_from_description();
        self.write_twins();
        self.write_unnamed_from_description();
        let prose = Vec::from_iter(on_input().map(|(_, own)| &*own.sentence.text)).join(" ");
        let mut symbols = BTreeSet::from_iter(
            self.draft.format.iter().flat_map(|line| line.split([' ', ':', '-'])).map(String::from),
        );
        for id in (0..self.slots.len()).filter(|_| self.draft.evident.is_some()).collect::<Vec<_>>()
        {
            symbols.extend(self.symbols(id, &prose));
        }
        for (passage, reading) in self.draft.passages.iter_mut().zip(readings) {
            passage.is_unread |= reading.may_say_more(&|number| symbols.contains(number));
        }
    }

    /// A story has conditions and examples too, so it gives only the bounds that are missing.
    fn write_from_description(&mut self) {
        for (at, reading) in self.readings.iter().enumerate() {
            if reading.sentence.section.is_about_input() || reading.is_example() {
                continue;
            }
            let lacks = |writer: &Self, name: &str, side| {
                writer.slot_named(name).is_some_and(|id| !writer.bounded.contains(&(id, side)))
            };
            let mut ranges = reading.chains.iter().filter(|chain| chain.terms.len() > 2);
            let is_needed = |chain: &Chain| {
                chain.terms.iter().filter_map(Term::lone_name).any(|name| lacks(self, name, true))
            };
            if ranges.any(is_needed) {
                for chain in &reading.chains {
                    self.draft.passages[at].is_unread |= !self.chain(at, chain);
                }
            }
            for fact in &reading.facts {
                let side = match &fact.claim {
                    Claim::Bound(relation, term) if term.value.is_some() => is_upper(*relation),
                    Claim::From(_) => false,
                    _ => continue,
                };
                if fact.subject.names.iter().any(|name| lacks(self, name, side)) {
                    self.fact(at, fact);
                }
            }
        }
    }

    /// Of the one line whose values still have no bound. It may be of something else, so it is a guess.
    fn write_unnamed_from_description(&mut self) {
        let is_open = |&id: &FieldId| {
            let slot = &self.slots[id];
            slot.is_number()
                && slot.is_repeated
                && !(slot.is_count || slot.is_vertex || slot.is_permutation)
                && !self.bounded.contains(&(id, true))
        };
        let open = Vec::from_iter((0..self.slots.len()).filter(is_open));
        let is_range = |fact: &&Fact| {
            fact.subject.names.is_empty()
                && fact.subject.measure == Measure::Value
                && matches!(&fact.claim, Claim::Bound(_, term) if term.value.is_some())
        };
        let story = self.readings.iter().enumerate();
        let mut story = story
            .filter(|(_, own)| own.sentence.section == Section::Description && !own.is_example());
        let found = story.find(|(_, own)| {
            let is_most = |fact: &Fact| matches!(fact.claim, Claim::Bound(side, _) if is_upper(side));
            matches!(Vec::from_iter(own.facts.iter().filter(is_range).map(is_most))[..], [a, b] if a != b)
        });
        let Some((at, reading)) = found.filter(|_| open.len() == 1) else { return };
        for fact in reading.facts.iter().filter(is_range) {
            if let Claim::Bound(relation, term) = &fact.claim {
                self.draft.passages[at].is_unread |=
                    self.bound(at, open[0], Measure::Value, *relation, term);
            }
        }
    }

    pub fn slot_named(&self, name: &str) -> Option<FieldId> {
        let place = |is_same: &dyn Fn(&str) -> bool| {
            self.places.names.iter().position(|own| own.as_deref().is_some_and(is_same))
        };
        place(&|own| own == name).or_else(|| place(&|own| own.eq_ignore_ascii_case(name)))
    }

    /// A bound on a decimal has its places.
    pub fn text(&self, term: &Term, of: Option<FieldId>) -> Option<String> {
        let places = of.map(|id| self.slots[id].kind);
        match (term.value, places) {
            (Some(value), Some(Kind::Number { places: places @ 1.. })) if value.fract() == 0.0 => {
                Some(format!("{value:.0$}", places as usize))
            }
            _ => term.text(&|name| Some(self.slots[self.slot_named(name)?].name.clone())),
        }
    }

    fn fact(&mut self, at: usize, fact: &Fact) -> bool {
        // "9 이하의 자연수" is said of one thing.
        let is_kind = matches!(fact.claim, Claim::From(_)) && fact.subject.names.is_empty();
        let bounded = self.last_bounded.get(&at).filter(|_| is_kind).cloned();
        let targets = bounded.unwrap_or_else(|| self.targets(at, fact));
        if matches!(fact.claim, Claim::Bound(..)) && fact.subject.measure == Measure::Value {
            self.last_bounded.insert(
                at,
                Vec::from_iter(targets.iter().copied().filter(|&id| self.slots[id].is_number())),
            );
        }
        let name = |id: &FieldId| self.slots[*id].name.clone();
        let names = Vec::from_iter(targets.iter().map(name));
        match (&fact.claim, &targets[..]) {
            // It only says that something is a number.
            (Claim::From(_), []) => true,
            (_, []) => false,
            (Claim::Bound(relation, term), _) if fact.subject.measure == Measure::Sum => {
                // "The sum of A and B" is one sum.
                let is_of_each = names.len() == 1 || names.len() == self.readings[at].sums();
                let Some(most) = self.text(term, None).filter(|_| is_of_each) else { return false };
                names.iter().all(|name| match fact.subject.is_of_lengths {
                    true => self.draft.add(at, format!("sum len({name}) {relation} {most}")),
                    false => self.draft.add(at, format!("sum {name} {relation} {most}")),
                })
            }
            (Claim::Bound(relation, term), _) => {
                targets
                    .iter()
                    .filter(|&&id| !self.bound(at, id, fact.subject.measure, *relation, term))
                    .count()
                    == 0
            }
            (Claim::From(least), _) => {
                for &id in &targets {
                    if !self.bounded.contains(&(id, false)) || fact.subject.is_everything {
                        self.bound(
                            at,
                            id,
                            Measure::Value,
                            Relation::AtLeast,
                            &Term::number(*least),
                        );
                    }
                }
                true
            }
            (Claim::Remainder(divisor, rest), [_]) => {
                let rule = self.text(divisor, None).map(|by| match divisor.pieces.len() {
                    1 => format!("{} % {by} = {rest}", names[0]),
                    _ => format!("{} % ({by}) = {rest}", names[0]),
                });
                rule.is_some_and(|rule| self.draft.add(at, rule))
            }
            (Claim::OneOf(numbers), _) => targets.iter().all(|&id| self.one_of(at, id, numbers)),
            (Claim::Distinct, [_, _]) if !fact.subject.names.is_empty() => {
                let pair = format!("쌍|pair|({})", fact.subject.names.join(",").to_lowercase());
                match self.readings[at].mentions(&pair) {
                    true => self.draft.add(at, format!("distinct {}", names.join(" "))),
                    false => self.draft.add(at, names.join(" != ")),
                }
            }
            (Claim::Distinct, [_]) => self.draft.add(at, format!("distinct {}", names[0])),
            (Claim::Alphabet(class), _) => {
                for &id in &targets {
                    self.wordings[id].classes.insert(class);
                    self.wordings[id].sentences.insert(at);
                }
                true
            }
            _ => false,
        }
    }

    fn one_of(&mut self, at: usize, id: FieldId, numbers: &[Term]) -> bool {
        let texts: Option<Vec<_>> = numbers.iter().map(|own| self.text(own, Some(id))).collect();
        let (Some(texts), name) = (texts, &self.slots[id].name) else { return false };
        let is_step = |pair: &[Term]| pair[0].value.map(|own| own + 1.0) == pair[1].value;
        let rule = match self.slots[id].kind == Kind::INTEGER && numbers.windows(2).all(is_step) {
            true => format!("{} <= {name} <= {}", texts[0], texts[texts.len() - 1]),
            false => Vec::from_iter(texts.iter().map(|own| format!("{name} = {own}"))).join(" or "),
        };
        let holds = self.draft.add(at, rule);
        self.bounded.extend([(id, false), (id, true)].iter().filter(|_| holds));
        holds
    }

    pub fn bound(
        &mut self,
        at: usize,
        id: FieldId,
        measure: Measure,
        relation: Relation,
        term: &Term,
    ) -> bool {
        let slot = &self.slots[id];
        let Some(text) = self.text(term, Some(id)) else { return false };
        let is_text = self.readings[at].mentions("문자열|string");
        let subject = match measure {
            Measure::Digits if slot.is_number() => return self.digits(at, id, relation, term),
            // It may be the length of a stick, or of the number as it is written.
            Measure::Length
                if slot.is_number()
                    && !slot.is_count
                    && (is_text || slot.values.iter().any(|own| own.len() > 3)) =>
            {
                if is_text || !self.bound(at, id, Measure::Value, relation, term) {
                    self.digits(at, id, relation, term);
                }
                return false;
            }
            _ if !slot.is_number() => format!("len({})", slot.name),
            Measure::Absolute => format!("abs({})", slot.name),
            _ => slot.name.clone(),
        };
        let holds = if slot.is_number() || self.draft.evident.is_none() {
            self.draft.add(at, format!("{subject} {relation} {text}"))
        } else {
            let step = [(Relation::Below, -1.0), (Relation::Above, 1.0)]
                .iter()
                .find(|own| own.0 == relation);
            let end = term.value.map(|value| value + step.map_or(0.0, |own| own.1));
            let wording = &mut self.wordings[id];
            *if is_upper(relation) { &mut wording.longest } else { &mut wording.shortest } =
                Some(end.map_or(text, |end| end.to_string()));
            wording.sentences.insert(at);
            end.is_some() || step.is_none()
        };
        self.bounded.extend(holds.then_some((id, is_upper(relation))));
        self.bounded.extend((holds && measure == Measure::Absolute).then_some((id, false)));
        holds
    }
}
