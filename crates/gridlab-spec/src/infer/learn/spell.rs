//! What words are made of: the validator's pattern, or else the letters that it accepts.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::refusal::Pattern;
use super::{Learner, Reply};
use crate::Size;
use crate::infer::hypothesis::{Bound, CLASSES, Spelling};
use crate::infer::layout::words;
use crate::model::{FieldId, Kind};

/// A spelling is kept if the validator accepts most of this many words that are made up by it.
const TRIALS: u64 = 4;

impl Learner<'_> {
    pub(super) fn spell(&mut self) {
        let ids: Vec<FieldId> = self
            .hypothesis
            .layout
            .ids()
            .filter(|&id| !self.hypothesis.layout.fields[id].is_number())
            .collect();
        for id in ids {
            let seen: Vec<String> = words(&self.samples, id).map(str::to_owned).collect();
            let seen: Vec<&str> = seen.iter().map(String::as_str).collect();
            let plain = Spelling::letters(&seen);
            let mut spellings = self.widenings(id, &plain);
            spellings.push(plain.clone());
            let field = &self.hypothesis.layout.fields[id];
            spellings.extend(Spelling::guess(
                field,
                &seen,
                self.hypothesis.given_length(id).is_some(),
            ));
            spellings.dedup();
            // The rows of a grid depend on each other, so single letters say more than made-up rows.
            let is_tried = !field.is_grid && self.hypothesis.given_length(id).is_none();
            let fallback = if is_tried { Spelling::choice(&seen) } else { None };
            let widest =
                spellings.iter().find(|spelling| self.is_accepted(id, spelling, is_tried)).cloned();
            self.hypothesis.domains[id].spelling = widest.or(fallback).or(Some(plain));
        }
    }

    /// The spellings that may be wider than the samples show, widest first.
    fn widenings(&mut self, id: FieldId, plain: &Spelling) -> Vec<Spelling> {
        let Spelling::Letters { first, rest } = plain else { return Vec::new() };
        let kin = |own: &BTreeSet<char>, letters: &BTreeSet<char>| -> BTreeSet<char> {
            let is_kin = |letter: &&char| {
                CLASSES.iter().any(|class| {
                    class.contains(letter) && own.iter().any(|own| class.contains(own))
                })
            };
            let lacks_zero = !own.contains(&'0') && rest.contains(&'0');
            own | &letters
                .iter()
                .filter(is_kin)
                .copied()
                .filter(|&letter| !(lacks_zero && letter == '0'))
                .collect()
        };
        let is_text = self.hypothesis.layout.fields[id].kind == Kind::RestOfLine;
        let letters = match self.stated[id].pattern.clone() {
            Some(Pattern::Other(expression)) => return vec![Spelling::Pattern(expression)],
            Some(Pattern::Letters { letters: Some(letters), .. }) => letters,
            _ => self.accepted_classes(id, &(first | rest)),
        };
        let letters: BTreeSet<char> = (&letters | &(first | rest))
            .into_iter()
            .filter(|&letter| {
                letter.is_ascii_graphic() || is_text && letter == ' ' || rest.contains(&letter)
            })
            .collect();
        let any_first = &letters - &BTreeSet::from([' ']);
        let like_samples =
            Spelling::Letters { first: kin(first, &letters), rest: kin(rest, &letters) };
        let is_number = first != rest && rest.iter().all(char::is_ascii_digit);
        if is_number {
            vec![like_samples]
        } else {
            vec![Spelling::Letters { first: any_first, rest: letters }, like_samples]
        }
    }

    /// The classes, such as a-z, of which the validator accepts the outermost unseen letters.
    fn accepted_classes(&mut self, id: FieldId, seen: &BTreeSet<char>) -> BTreeSet<char> {
        let mut letters = BTreeSet::new();
        for class in CLASSES {
            let unseen: Vec<char> = class.clone().filter(|letter| !seen.contains(letter)).collect();
            let mut cells = self
                .samples
                .iter()
                .flat_map(|sample| sample.columns[id].iter().map(move |cell| (sample, cell)));
            let found = cells.find_map(|(sample, cell)| {
                Some((sample, cell, sample.word(cell).rfind(|letter| class.contains(&letter))?))
            });
            let Some((sample, cell, at)) = found else { continue };
            let word = sample.word(cell);
            let edited = |letter: &char| {
                sample.edited(cell, &format!("{}{letter}{}", &word[..at], &word[at + 1..]))
            };
            let inputs: Vec<_> =
                [unseen.first(), unseen.last()].into_iter().flatten().map(edited).collect();
            if self.validator.ask(&inputs).iter().all(|reply| *reply == Reply::Valid) {
                letters.extend(class);
            }
        }
        letters
    }

    fn is_accepted(&mut self, id: FieldId, spelling: &Spelling, is_tried: bool) -> bool {
        let domain = &self.hypothesis.domains[id];
        let [shortest, longest] =
            [domain.least, domain.most].map(Bound::value).map(Option::unwrap_or_default);
        let spelt = |shortest: i64, longest: i64| {
            let pattern = spelling.text(shortest, longest, |less| {
                format!("{},{}", (shortest - less).max(0), (longest - less).max(0))
            });
            crate::Spec::parse(&format!("S\n\nS is {pattern}\n")).ok()
        };
        let Some(spec) = spelt(shortest, longest) else { return false };
        if !words(&self.samples, id).all(|word| spec.validate(word.as_bytes()).is_ok()) {
            return false;
        }
        let cells =
            self.samples.iter().filter_map(|sample| Some((sample, sample.columns[id].last()?)));
        // The longest words show most of a syntax.
        let mut cells = Vec::from_iter(cells);
        cells.sort_by_key(|(_, cell)| Reverse(cell.number));
        let edited =
            (0..TRIALS).zip(cells.into_iter().cycle()).filter_map(|(seed, (sample, cell))| {
                // Another length may break a rule between two words.
                let word = spelt(cell.number, cell.number)?.generate(seed, Size::Medium)?;
                Some(sample.edited(cell, str::from_utf8(&word).ok()?.trim_end_matches('\n')))
            });
        let inputs: Vec<_> = edited.filter(|_| is_tried).collect();
        // What breaks an invariant, such as balanced brackets, says nothing of the spelling.
        let inputs: Vec<_> =
            inputs.into_iter().filter(|input| self.keeps_invariants(id, input)).collect();
        2 * self.validator.ask(&inputs).iter().filter(|&reply| *reply == Reply::Valid).count()
            >= inputs.len()
    }
}
