//! Holds a layout against the statement, since samples can fit one by chance.

use super::grammar::Reading;
use super::rules::Writer;
use super::slots::Slot;
use super::tokens::Token;
use super::told;
use crate::model::FieldId;

impl Writer<'_, '_> {
    /// In `3` and then rows of three numbers, the statement may tell that the 3 is not their width.
    /// It may also count something else, so the spec is then a guess.
    pub fn fix_widths(&mut self) {
        for (id, slot) in self.slots.iter().enumerate() {
            let Some((width, at)) = self.told_width(id) else { continue };
            let opening = format!("{}[", slot.name);
            for line in &mut self.draft.format {
                let fixed =
                    line.rsplit_once(&opening).map(|(head, _)| format!("{head}{opening}{width}]"));
                if let Some(fixed) = fixed.filter(|fixed| fixed != line) {
                    (*line, self.draft.passages[at].is_unread) = (fixed, true);
                }
            }
        }
    }

    /// With the sentence that gives it.
    fn told_width(&self, id: FieldId) -> Option<(usize, usize)> {
        let width = self.slots[id].width?;
        let mut homes = self.places.homes[id].clone().filter(|&at| at < self.readings.len());
        let is_told_otherwise = |counter: FieldId| {
            let beside = self.slots.iter().filter(|own| own.line == self.slots[counter].line);
            beside.count() == width
                || homes.clone().any(|at| self.counts_items(&self.readings[at], counter))
        };
        (!self.slots[id].counter.is_some_and(is_told_otherwise)).then_some(())?;
        Some((width, homes.find(|&at| told::gives_values(&self.readings[at], width))?))
    }

    /// As in `N개의 정수` and `A_N`.
    fn counts_items(&self, reading: &Reading, id: FieldId) -> bool {
        let Some(name) = &self.places.names[id] else { return false };
        let counting = reading.tokens.iter().enumerate().filter(|&(at, token)| {
            matches!(token, Token::Name(own)
                if own.index.as_ref() == Some(name) || own.stem == *name && reading.is_counting(at))
        });
        counting.count() > told::line_counts(reading).iter().filter(|own| own.1 == *name).count()
    }

    /// A sentence that the layout does not suit counts as not understood.
    pub fn mark_misfits(&mut self) {
        for (at, reading) in self.readings.iter().enumerate() {
            let is_misfit = reading.sentence.section.is_about_input() && !self.has_counts_of(at)
                || at == 0 && !(self.has_counts_as_told() && self.ends_as_told());
            self.draft.passages[at].is_unread |= is_misfit;
            self.draft.misfits += usize::from(is_misfit);
        }
    }

    /// Three lines alike may be all that there ever are, unless the statement speaks of an end.
    fn ends_as_told(&self) -> bool {
        let speaks_of_end = |own: &Reading| {
            let text = own.sentence.text.to_lowercase();
            ["eof", "끝", "여러", "end of", "several", "multiple"]
                .iter()
                .any(|word| text.contains(word))
        };
        self.draft.evident.is_none()
            || self.draft.format.iter().all(|line| line.trim() != "repeat to end:")
            || self.readings.iter().any(speaks_of_end)
    }

    /// Whether each count such as `2*N` or `N-1` is one that the statement has.
    fn has_counts_as_told(&self) -> bool {
        let bare = |text: &str| text.replace([' ', '*'], "");
        let prose = bare(&String::from_iter(self.readings.iter().map(|own| &*own.sentence.text)));
        let words = self.draft.format.iter().flat_map(|line| line.split([' ', '[', ']', ':']));
        let mut counts = words
            .filter(|word| word.contains(['*', '+', '-']) && word.contains(char::is_alphabetic));
        counts.all(|count| count.starts_with('"') || prose.contains(&bare(count)))
    }

    /// Whether what the sentence says to count lines or test cases does.
    fn has_counts_of(&self, at: usize) -> bool {
        let reading = &self.readings[at];
        let given_here = (0..self.slots.len()).filter(|&id| self.places.homes[id].contains(&at));
        let given_here = Vec::from_iter(given_here.map(|id| &self.slots[id]));
        let counts_lines = |slot: &Slot| slot.counts_lines;
        told::line_counts(reading)
            .iter()
            .filter_map(|(_, name, _)| Some(&self.slots[self.slot_named(name)?]))
            .all(counts_lines)
            && (!told::counts_tests(reading)
                || given_here.is_empty()
                || given_here.into_iter().any(counts_lines))
    }
}
