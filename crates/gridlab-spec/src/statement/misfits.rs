//! Holds a layout against the statement, since samples can fit one by chance.

use super::align::Mention;
use super::grammar::Reading;
use super::rules::Writer;
use super::slots::Slot;
use super::tokens::Token;
use super::told;
use crate::model::{FieldId, Kind};

/// Rows of up to so many numbers may be as long as a count by chance.
const MAX_RECORD: usize = 5;
const GRID_WORDS: &str =
    "격자|지도|행렬|배열|가로|세로|보드|판의|각칸|칸에|행과|열의수|grid|matrix|board|table|map";
const TEXT_WORDS: &str =
    "와공백|과공백|,공백,|공백을포함|공백이포함|공백까지|문장이|문장은|andspaces|sentence";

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
    pub fn mark_misfits(&mut self, mentions: &[Mention]) {
        let on_input = self.readings.iter().take_while(|own| own.sentence.section.is_about_input());
        let mut misfits =
            Vec::from_iter((0..on_input.count()).filter(|&at| !self.has_counts_of(at)));
        misfits.extend((!self.has_counts_as_told() || !self.ends_as_told()).then_some(0));
        // A validator has been asked about its layout.
        if self.draft.evident.is_some() {
            let misplaced = mentions.iter().filter(|own| self.is_misplaced(own));
            misfits.extend(misplaced.map(|own| own.sentence));
            let by_chance = (0..self.slots.len()).filter(|&id| self.is_grid_by_chance(id));
            misfits.extend(by_chance.map(|id| *self.places.homes[id].start()));
            misfits.extend(self.split_text());
            misfits.extend(self.swapped_repeat());
            misfits.extend(self.slots.iter().any(is_text_of_numbers).then_some(0));
        }
        self.draft.misfits += misfits.len();
        misfits.into_iter().for_each(|at| self.draft.passages[at].is_unread = true);
    }

    /// Whether a value that is given and bounded has no place, or a list has the place of one value.
    fn is_misplaced(&self, mention: &Mention) -> bool {
        let Some(id) = self.slot_named(&mention.name) else {
            return mention.is_given && mention.is_bounded && mention.counts;
        };
        let beside =
            (0..self.slots.len()).filter(|&own| self.slots[own].line == self.slots[id].line);
        mention.is_indexed
            && !self.slots[id].is_repeated
            && beside.filter(|&own| self.places.names[own].is_none()).count() > 2
    }

    /// Whether short rows are as long as a count, and nothing in the statement says that they must be.
    fn is_grid_by_chance(&self, id: FieldId) -> bool {
        let slot = &self.slots[id];
        let is_short = slot.is_in_rows && slot.width.is_some_and(|width| width <= MAX_RECORD);
        let Some(counter) = slot.counter.filter(|_| is_short) else { return false };
        let Some(name) = &self.places.names[counter] else { return false };
        let sides = format!("*{name}|{name}*|x{name}").to_lowercase();
        let says_so = |own: &Reading| {
            own.mentions(GRID_WORDS)
                || own.mentions(&sides)
                || own.sentence.section.is_about_input() && self.counts_items(own, counter)
        };
        !self.readings.iter().any(says_so)
    }

    /// The sentence whose lines the layout puts before those of an earlier one. N + M lines that are
    /// alike fit in either order.
    fn swapped_repeat(&self) -> Option<usize> {
        let place = |name: &str| {
            let opening = format!("repeat {}:", self.slots[self.slot_named(name)?].name);
            self.draft.format.iter().position(|line| *line == opening)
        };
        let mut told: Vec<usize> = Vec::new();
        let on_input = self.readings.iter().take_while(|own| own.sentence.section.is_about_input());
        for (at, reading) in on_input.enumerate() {
            for own in told::line_counts(reading).iter().filter_map(|(_, name, _)| place(name)) {
                if !told.contains(&own) && told.iter().any(|&earlier| earlier > own) {
                    return Some(at);
                }
                told.push(own);
            }
        }
        None
    }

    /// The sentence that gives a text with spaces, if the layout has only its words.
    fn split_text(&self) -> Option<usize> {
        let is_word = |slot: &Slot| slot.kind == Kind::Word;
        let mut lines = self.slots.chunk_by(|a, b| a.line == b.line);
        let is_split =
            lines.any(|line| line.iter().all(is_word) && (line.len() > 1 || line[0].is_list));
        let says_so =
            |own: &Reading| own.sentence.section.is_about_input() && own.mentions(TEXT_WORDS);
        self.readings.iter().position(says_so).filter(|_| is_split)
    }

    /// Three lines alike may be all that there ever are, unless the statement speaks of an end.
    fn ends_as_told(&self) -> bool {
        let speaks_of_end = |own: &Reading| own.mentions("eof|끝|여러|endof|several|multiple");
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
        let is_tree = self.readings.iter().any(|own| own.mentions("트리|tree"));
        counts.all(|count| {
            count.starts_with('"')
                || prose.contains(&bare(count))
                || is_tree && count.ends_with("-1")
        })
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

fn is_text_of_numbers(slot: &Slot) -> bool {
    let mut words = slot.values.iter().flat_map(|line| line.split_whitespace());
    slot.kind == Kind::RestOfLine && words.all(|word| word.parse::<f64>().is_ok())
}
