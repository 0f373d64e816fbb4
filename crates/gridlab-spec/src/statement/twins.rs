//! Lines that one sentence gives together, and names only once.

use super::rules::Writer;
use super::slots::Slot;
use super::words::mentions;

const TOGETHER: &str = "각각|두줄|두개의줄|줄과|twolines";

impl Writer<'_, '_> {
    /// A line with no name and no bound takes the rules of the one before it, if they are alike.
    /// That may be wrong, so the spec is then a guess.
    pub fn write_twins(&mut self) {
        let ids = Vec::from_iter(0..self.slots.len());
        let lines = Vec::from_iter(ids.chunk_by(|a, b| self.slots[*a].line == self.slots[*b].line));
        let shape = |slot: &Slot| (slot.kind, slot.is_list, slot.is_repeated, slot.counter);
        for pair in lines.windows(2).filter(|pair| pair[0].len() == pair[1].len()) {
            let twins = Vec::from_iter(pair[0].iter().copied().zip(pair[1].iter().copied()));
            let at = *self.places.homes[pair[0][0]].start();
            let is_twin = |&(first, own): &(usize, usize)| {
                shape(&self.slots[first]) == shape(&self.slots[own])
                    && self.places.names[own].is_none()
                    && !self.bounded.contains(&(own, true))
            };
            if !twins.iter().all(is_twin) || !self.readings[at].mentions(TOGETHER) {
                continue;
            }
            let names = twins.iter().map(|&(a, b)| (&*self.slots[a].name, &*self.slots[b].name));
            let names = Vec::from_iter(names);
            let rules = self.draft.rules();
            let rules = rules.filter(|rule| names.iter().any(|own| mentions(rule, own.0)));
            for rule in Vec::from_iter(rules.map(|rule| renamed(rule, &names))) {
                self.draft.passages[at].is_unread |= self.draft.add(at, rule);
            }
            for (first, own) in twins {
                let is_bounded = self.bounded.contains(&(first, true));
                self.bounded.extend(is_bounded.then_some((own, true)));
            }
        }
    }
}

fn renamed(rule: &str, names: &[(&str, &str)]) -> String {
    let is_end = |letter: char| !letter.is_ascii_alphanumeric();
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_end);
        let name = names.iter().find(|own| own.0 == word).map_or(word, |own| own.1);
        [name, &piece[word.len()..]].concat()
    };
    rule.split_inclusive(is_end).map(piece).collect()
}
