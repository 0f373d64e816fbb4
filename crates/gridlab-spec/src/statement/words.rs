//! The pattern of a word, from what a statement says of its letters and its length.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::formula::Term;
use super::rules::Writer;
use super::slots::Slot;
use crate::infer::{CLASSES, class};
use crate::model::{FieldId, Kind, Relation};

/// A number with no bounds and at most so many values may be a symbol, as in a map.
const MAX_CODES: f64 = 6.0;
/// More different symbols than this are not listed one by one.
const MAX_SYMBOLS: usize = 12;

#[derive(Clone, Default)]
pub(super) struct Wording {
    pub classes: BTreeSet<&'static str>,
    pub shortest: Option<String>,
    pub longest: Option<String>,
    /// Those that spoke of it.
    pub sentences: BTreeSet<usize>,
}

/// Whether `text` has it apart from other letters and digits.
pub(super) fn mentions(text: &str, symbol: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_alphanumeric();
    text.match_indices(symbol).any(|(at, _)| {
        !symbol.contains(is_part)
            || !text[..at].ends_with(is_part) && !text[at + symbol.len()..].starts_with(is_part)
    })
}

impl Wording {
    /// The line that takes the place of the `guessed` pattern, and whether its letters are only those
    /// of the samples. `prose` is all that the statement says of the input.
    pub fn rule(&self, slot: &Slot, guessed: &str, prose: &str) -> Option<(String, bool)> {
        let name = &slot.name;
        let is_listed = |all: &BTreeSet<String>| {
            all.len() <= MAX_SYMBOLS && all.iter().all(|symbol| mentions(prose, symbol))
        };
        let has_length = self.longest.is_some();
        if slot.kind == Kind::RestOfLine {
            return self.line_of_text(slot).map(|pattern| (format!("{name} is {pattern}"), true));
        }
        if !has_length && slot.values.len() > 1 && is_listed(&slot.values) {
            if !guessed.contains('{') {
                return Some((format!("{name} is {guessed}"), false));
            } else if slot.most > 1.0 && letters(slot).iter().all(char::is_ascii_alphabetic) {
                let words = Vec::from_iter(slot.values.iter().cloned());
                return Some((format!("{name} is {}", words.join("|")), true));
            }
        }
        let letters = letters(slot);
        let are_listed =
            letters.len() > 1 && is_listed(&letters.iter().map(char::to_string).collect());
        let (mut is_unsure, class) = match self.classes.is_empty() {
            _ if are_listed => (false, class(&letters)),
            false => {
                let stated = self.stated_letters();
                (!letters.is_subset(&stated), class(&(&stated | &letters)))
            }
            true if has_length => (true, class(&letters)),
            true => return None,
        };
        let counts = guessed.rsplit_once('{').map(|(_, counts)| counts.trim_end_matches('}'));
        let given = counts.filter(|own| own.contains(char::is_alphabetic));
        let counts = match (given, &self.longest) {
            (Some(given), longest) if longest.is_none() || !given.contains("len(") => {
                // The samples may have that length by chance.
                is_unsure |= given.contains("len(")
                    || longest.as_ref().is_some_and(|own| own.parse::<u64>().is_ok());
                given.into()
            }
            (_, Some(longest)) => format!("{},{longest}", self.shortest.as_deref().unwrap_or("1")),
            _ if slot.most == 1.0 => "1".into(),
            // As in `8×8`, though the number may be of something else.
            _ if slot.least == slot.most && mentions(prose, &slot.most.to_string()) => {
                is_unsure = true;
                slot.most.to_string()
            }
            _ => format!("{},{}?", slot.least, slot.most),
        };
        Some((format!("{name} is {class}{{{counts}}}"), is_unsure))
    }

    fn stated_letters(&self) -> BTreeSet<char> {
        let is_stated = |range: &&RangeInclusive<char>| {
            self.classes.iter().any(|class| class.contains(*range.start()))
        };
        CLASSES.iter().filter(is_stated).flat_map(Clone::clone).collect()
    }

    /// It neither starts nor ends with a space.
    fn line_of_text(&self, slot: &Slot) -> Option<String> {
        let inner = self.longest.as_ref()?.parse::<usize>().ok()?.checked_sub(2)?;
        let letters = &self.stated_letters() | &letters(slot);
        let ends = class(&(&letters - &BTreeSet::from([' '])));
        Some(format!("{ends}({}{{0,{inner}}}{ends})?", class(&letters)))
    }
}

fn letters(slot: &Slot) -> BTreeSet<char> {
    slot.values.iter().flat_map(|word| word.chars()).collect()
}

impl Writer<'_, '_> {
    /// A number of at most so many digits. One that is too long for 64 bits gets a pattern, which
    /// says nothing of its sign or of zero, and so is not all of the sentence.
    pub fn digits(&mut self, at: usize, id: FieldId, relation: Relation, term: &Term) -> bool {
        let slot = &self.slots[id];
        let is_plain = relation == Relation::AtMost && slot.kind == Kind::INTEGER && !slot.is_count;
        let Some(digits) = term.value.filter(|_| is_plain && self.draft.evident.is_some()) else {
            return false;
        };
        let name = &slot.name;
        self.bounded.insert((id, true));
        if digits <= f64::from(i64::MAX.ilog10()) {
            return self.draft.add(at, format!("{name} < 10^{digits}"));
        }
        let is_binary =
            slot.values.iter().all(|own| own.len() > 2 && own.chars().all(|digit| digit < '2'));
        let rest = if is_binary { "1[01]" } else { "[1-9][0-9]" };
        let zero = if slot.least == 0.0 { "|0" } else { "" };
        self.draft.replace(at, name, format!("{name} is {rest}{{0,{}}}{zero}", digits - 1.0));
        false
    }

    /// Writes the pattern of a word, or the range of a number that is a symbol. Gives the symbols.
    pub fn symbols(&mut self, id: FieldId, prose: &str) -> Vec<String> {
        let slot = &self.slots[id];
        let home = (*self.places.homes[id].end()).min(self.readings.len().saturating_sub(1));
        // A story has a few small numbers by chance.
        let is_alone = self.slots.iter().filter(|own| own.line == slot.line).count() == 1;
        let telling = self.readings.iter().position(|own| {
            (is_alone || own.sentence.section.is_about_input())
                && slot.values.iter().all(|value| mentions(&own.sentence.text, value))
        });
        if slot.is_number() {
            let is_code = slot.kind == Kind::INTEGER
                && slot.is_repeated
                && !(slot.is_vertex || slot.is_permutation)
                && slot.most - slot.least < MAX_CODES;
            let is_open = !self.bounded.contains(&(id, true))
                && slot.values.len() as f64 > (slot.most - slot.least).max(1.0);
            let rule = format!("{} <= {} <= {}", slot.least, slot.name, slot.most);
            let is_told = is_code && is_open && telling.is_some_and(|at| self.draft.add(at, rule));
            return slot.values.iter().filter(|_| is_told).cloned().collect();
        }
        let own = format!("{} is ", slot.name);
        let Some(nth) = self
            .draft
            .earlier
            .iter()
            .position(|line| line.trim_start_matches("? ").starts_with(&own))
        else {
            return Vec::new();
        };
        let (guessed, wording) = (self.draft.earlier.remove(nth), &self.wordings[id]);
        let rule = wording.rule(slot, &guessed.trim_start_matches("? ")[own.len()..], prose);
        let at = wording.sentences.last().copied().unwrap_or(home);
        wording.sentences.iter().for_each(|&own| self.draft.passages[own].is_quoted = true);
        if let Some((rule, is_unsure)) = rule
            && self.draft.add(at, rule)
        {
            self.draft.passages[at].is_unread |= is_unsure;
            return slot.values.iter().flat_map(|word| word.chars()).map(String::from).collect();
        }
        self.draft.passages[at].is_unread |= !wording.sentences.is_empty();
        self.draft.earlier.insert(nth, guessed);
        Vec::new()
    }
}
