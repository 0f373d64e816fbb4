//! Gives each of a statement's names its place in the input. Both come in the same order.

use std::ops::RangeInclusive;

use super::grammar::{Claim, Reading};
use super::phrases::{Meaning, Measure};
use super::rules::is_upper;
use super::sentences::Section;
use super::slots::Slot;
use super::tokens::{Name, Token};
use super::told;
use crate::model::Relation;

/// More names than this are not those of an input.
const MAX_NAMES: usize = 40;

/// By slot.
pub(super) struct Places {
    pub names: Vec<Option<String>>,
    /// The sentences among which it is given.
    pub homes: Vec<RangeInclusive<usize>>,
}

/// A name, where it is first given as a value of the input.
pub(super) struct Mention {
    pub name: String,
    pub sentence: usize,
    /// Among that sentence's tokens.
    pub at: usize,
    /// Otherwise it is only ever bounded.
    pub is_given: bool,
    pub is_indexed: bool,
    pub counts: bool,
    pub is_bounded: bool,
    /// Its constant bounds.
    limits: Vec<(Relation, f64)>,
}

pub(super) fn places(readings: &[Reading], mentions: &[Mention], slots: &[Slot]) -> Places {
    let (mut found, numbered) = (vec![None; slots.len()], numbered_lines(readings, slots));
    for (mention, slot) in best_pairs(mentions, slots, &numbered) {
        found[slot] = Some(&mentions[mention]);
    }
    let sentences = found.iter().zip(numbered);
    let sentences =
        Vec::from_iter(sentences.map(|(own, line)| own.map(|own| own.sentence).or(line)));
    Places {
        names: found.iter().map(|own| own.map(|mention| mention.name.clone())).collect(),
        homes: (0..slots.len()).map(|slot| home(readings, slots, &sentences, slot)).collect(),
    }
}

/// By slot: the sentence that calls its line by number, as in `둘째 줄에`.
fn numbered_lines(readings: &[Reading], slots: &[Slot]) -> Vec<Option<usize>> {
    let given = readings.iter().take_while(|own| own.sentence.section == Section::Input).count();
    let mut last: Option<(usize, &Slot)> = None;
    let sentence = |slot| {
        let slot: &Slot = slot;
        let ordinal = slot.ordinal?;
        // A test case numbers its lines anew.
        let first = last.map_or(0, |(at, own)| {
            at + usize::from(own.line != slot.line && own.ordinal >= slot.ordinal)
        });
        let at = (first..given).find(|&at| told::is_on_line(&readings[at], ordinal))?;
        last = Some((at, slot));
        Some(at)
    };
    slots.iter().map(sentence).collect()
}

/// Other lines are given by the sentences with no name, between the same two known ones.
fn home(
    readings: &[Reading],
    slots: &[Slot],
    sentences: &[Option<usize>],
    slot: usize,
) -> RangeInclusive<usize> {
    if let Some(own) = sentences[slot] {
        return own..=own;
    }
    let before = (0..slot).rfind(|&other| sentences[other].is_some());
    let after = (slot..slots.len()).find(|&other| sentences[other].is_some());
    let given = readings.iter().take_while(|own| own.sentence.section == Section::Input).count();
    let first = before.and_then(|other| sentences[other]);
    let end = after.and_then(|other| sentences[other]).unwrap_or(given);
    let giving = (first.map_or(0, |first| first + 1)..end)
        .filter(|&at| readings[at].has(Meaning::Gives) && readings[at].has(Meaning::Line));
    let mut lines = Vec::from_iter(
        slots[before.map_or(0, |other| other + 1)..after.unwrap_or(slots.len())]
            .iter()
            .map(|own| own.line),
    );
    lines.dedup();
    let giving = Vec::from_iter(giving);
    match lines.iter().position(|line| *line == slots[slot].line) {
        Some(nth) if giving.len() == lines.len() => giving[nth]..=giving[nth],
        _ => first.unwrap_or(0)..=end,
    }
}

/// In the order in which they are given. One that is only ever bounded comes where that is.
pub(super) fn mentions(readings: &[Reading]) -> Vec<Mention> {
    let mut uses = Vec::new();
    for (sentence, reading) in readings.iter().enumerate() {
        for (at, token) in reading.tokens.iter().enumerate() {
            let Token::Name(name) = token else { continue };
            // As in `수열 A, B의 크기`.
            let is_listed = |own: &&Token| matches!(own, Token::Name(_) | Token::Sign(','));
            let after = reading.tokens[at..].iter().find(|own| !is_listed(own));
            let is_owner = after
                .and_then(Token::word)
                .is_some_and(|word| word.starts_with(['의', '사', '일']));
            let counts = !reading.is_taken[at] && reading.is_counting(at);
            let is_given = !(reading.is_taken[at] || counts || is_owner);
            // `u번` numbers something, and counts nothing.
            let numbers = after.and_then(Token::word).is_some_and(|word| word.starts_with('번'));
            uses.push((name, sentence, is_given, counts && (!numbers || is_index_name(name)), at));
        }
    }
    let section = |sentence: usize| readings[sentence].sentence.section;
    let mut mentions: Vec<(usize, Mention)> = Vec::new();
    for &(name, sentence, ..) in &uses {
        if !section(sentence).is_about_input()
            || mentions.iter().any(|(_, own)| own.name == name.stem)
        {
            continue;
        }
        let own = || uses.iter().enumerate().filter(|(_, own)| own.0.stem == name.stem);
        let given = own().find(|(_, own)| own.2 && section(own.1) == Section::Input);
        let (is_bounded, limits) = bounds_of(readings, &name.stem);
        let Some((order, &(_, sentence, is_given, _, at))) =
            given.or(own().next().filter(|_| is_bounded))
        else {
            continue;
        };
        let is_indexed = own().any(|(_, own)| own.0.index.is_some());
        let counts = own().any(|(_, own)| own.3 && section(own.1) == Section::Input);
        let is_index = uses.iter().any(|own| own.0.index.as_ref() == Some(&name.stem));
        // Such as `DNA`.
        let is_word = name.stem.bytes().filter(u8::is_ascii_uppercase).count() > 1
            || name.stem.bytes().filter(u8::is_ascii_alphabetic).count() > 2;
        let is_compared = readings
            .iter()
            .flat_map(|own| &own.chains)
            .flat_map(|own| &own.terms)
            .any(|term| term.names().any(|own| own == name.stem));
        if is_index_name(name) && (is_index || counts) || is_word && !is_compared && !counts {
            continue;
        }
        let name = name.stem.clone();
        mentions.push((
            order,
            Mention { name, sentence, at, is_given, is_indexed, counts, is_bounded, limits },
        ));
    }
    mentions.sort_by_key(|(order, _)| *order);
    mentions.into_iter().map(|(_, mention)| mention).take(MAX_NAMES).collect()
}

fn is_index_name(name: &Name) -> bool {
    ["i", "j"].contains(&&*name.stem)
}

fn bounds_of(readings: &[Reading], name: &str) -> (bool, Vec<(Relation, f64)>) {
    let (mut is_bounded, mut limits) = (false, Vec::new());
    for reading in readings.iter().filter(|own| own.sentence.section.is_about_input()) {
        for chain in &reading.chains {
            is_bounded |= chain.terms.iter().any(|term| term.names().any(|own| own == name));
            for (pair, &relation) in chain.terms.windows(2).zip(&chain.relations) {
                for (own, relation, other) in [(0, relation, 1), (1, relation.flipped(), 0)] {
                    let value = pair[other].value.filter(|_| pair[own].lone_name() == Some(name));
                    limits.extend(
                        value
                            .filter(|_| relation != Relation::Equal)
                            .map(|value| (relation, value)),
                    );
                }
            }
        }
        for fact in
            reading.facts.iter().filter(|fact| fact.subject.names.iter().any(|own| own == name))
        {
            let Claim::Bound(relation, term) = &fact.claim else { continue };
            is_bounded = true;
            limits.extend(
                term.value
                    .filter(|_| fact.subject.measure == Measure::Value)
                    .map(|value| (*relation, value)),
            );
        }
    }
    (is_bounded, limits)
}

/// How well a name fits a value. `None` if the inputs break its bounds.
fn fit(mention: &Mention, slot: &Slot, is_line_given_before: bool) -> Option<f64> {
    let holds = |&(relation, limit): &(Relation, f64)| match relation {
        Relation::AtMost => slot.most <= limit,
        Relation::Below => slot.most < limit || slot.most > 1e15,
        Relation::AtLeast => slot.least >= limit,
        Relation::Above => slot.least > limit,
        _ => true,
    };
    (!slot.is_number() || mention.limits.iter().all(holds)).then_some(())?;
    let weights = [
        (true, 1.0),
        (mention.is_bounded, 3.0),
        (!slot.is_number() && !mention.limits.is_empty(), -3.5),
        (mention.counts && slot.is_count, 2.0),
        (mention.counts && slot.is_repeated && !slot.is_count, -1.5),
        (mention.is_indexed && slot.is_repeated, 1.5),
        (mention.is_indexed && !slot.is_repeated, -1.5),
        (!mention.is_indexed && slot.is_list, -0.7),
        // The ends of an edge go up to a count, and its weight up to a number.
        (slot.is_vertex && mention.limits.iter().any(|own| is_upper(own.0)), -1.0),
        (slot.is_vertex && !mention.is_bounded, -0.1),
        (mention.is_given && is_line_given_before, -1.6),
    ];
    Some(weights.iter().filter(|(applies, _)| *applies).map(|(_, weight)| weight).sum())
}

/// The rising pairs of a mention and a slot whose fits add up to the most.
fn best_pairs(
    mentions: &[Mention],
    slots: &[Slot],
    numbered: &[Option<usize>],
) -> Vec<(usize, usize)> {
    // Each pair, with the best sum that ends in it and the pair before it there.
    let mut pairs: Vec<((usize, usize), f64, Option<usize>)> = Vec::new();
    for (nth, mention) in mentions.iter().enumerate() {
        for (id, slot) in slots.iter().enumerate().take(MAX_NAMES) {
            let Some(own) =
                fit(mention, slot, numbered[id].is_some_and(|at| at < mention.sentence))
            else {
                continue;
            };
            let earlier = pairs.iter().enumerate().filter(|(_, ((a, b), ..))| *a < nth && *b < id);
            let sums = earlier.map(|(at, &((a, b), sum, _))| {
                let is_together = mentions[a].sentence == mention.sentence;
                let is_beside = slots[b].line == slot.line;
                // As in `u, v` and `u와 v`.
                let is_next = is_together && mentions[a].at + 2 >= mention.at && a + 1 == nth;
                let bonus = match is_next && mention.is_given && mentions[a].is_given {
                    true if is_beside && b + 1 == id => 1.5,
                    _ if is_together == is_beside => 0.5,
                    _ => 0.0,
                };
                (sum + bonus, Some(at))
            });
            let (sum, before) =
                sums.fold((0.0, None), |best, own| if own.0 > best.0 { own } else { best });
            // Of equal fits, the earliest slot.
            pairs.push(((nth, id), sum + own - id as f64 / 1000.0, before));
        }
    }
    let last = (0..pairs.len()).rev().max_by(|&a, &b| pairs[a].1.total_cmp(&pairs[b].1));
    let path = std::iter::successors(last.filter(|&at| pairs[at].1 > 0.0), |&at| pairs[at].2);
    path.map(|at| pairs[at].0).collect()
}
