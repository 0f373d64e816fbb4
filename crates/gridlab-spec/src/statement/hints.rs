//! The guesses that a sentence speaks for, though it was not understood.

use std::collections::BTreeSet;

use super::grammar::Reading;
use super::phrases::Meaning;
use super::rules::Writer;
use super::sentences::Section;
use super::slots::Slot;

/// A grid with more different cells than this has no symbol for its start.
const MAX_SYMBOLS: usize = 12;

/// Rules on a value and the next on its line, of which those that hold are guessed.
type Rules = fn(&Slot, Option<&Slot>) -> Vec<String>;

type Says = fn(&Reading) -> bool;

/// The words are matched with no regard to spaces.
const HINTS: [(&str, Rules); 7] = [
    ("다른|다르|같은|중복|유일|한번|두번|distinct|unique|different|same|twice", differing),
    ("오름차순|증가|정렬|ascending|increasing|sorted", rising),
    ("(1,1)|(0,0)|시작|출발|도착|왼쪽위|start|top-left", |own, _| corners("first", own)),
    ("(n,m)|(n,n)|(h,w)|도착|오른쪽아래|bottom-right", |own, _| corners("last", own)),
    ("적어도|최소|하나이상|개이상|atleast", |own, _| occurring(">= 1", own)),
    ("한개|하나|1개|exactlyone", |own, _| occurring("= 1", own)),
    ("사이클|순환|모순|cycle|acyclic", acyclic),
];

/// A story often says that the things of the input differ or are sorted, with no word for the input.
const STORY_HINTS: [(Says, Rules); 4] = [
    (
        |own| {
            own.has(Meaning::Distinct)
                || ["같은", "없"].iter().all(|word| own.sentence.text.contains(word))
        },
        differing,
    ),
    (|own| own.mentions("좌표|coordinate"), points),
    (|own| own.mentions("정렬되어|정렬된|sorted"), rising),
    (|own| own.mentions("순서|먼저|선행|사이클|before|cycle"), acyclic),
];

fn acyclic(own: &Slot, next: Option<&Slot>) -> Vec<String> {
    let next = next.filter(|next| next.is_vertex);
    Vec::from_iter(next.map(|next| format!("acyclic {} {}", own.name, next.name)))
}

fn points(own: &Slot, next: Option<&Slot>) -> Vec<String> {
    let next = next.filter(|next| next.is_repeated && next.is_number() && own.is_number());
    Vec::from_iter(next.map(|next| format!("distinct {} {}", own.name, next.name)))
}

fn rising(own: &Slot, _: Option<&Slot>) -> Vec<String> {
    let orders =
        ["increasing", "nondecreasing"].iter().filter(|_| own.is_repeated && !own.is_vertex);
    orders.map(|order| format!("{order} {}", own.name)).collect()
}

fn differing(own: &Slot, next: Option<&Slot>) -> Vec<String> {
    let apart = next.filter(|next| own.is_vertex == next.is_vertex && own.is_number());
    let apart = apart.map(|next| format!("{} != {}", own.name, next.name));
    let distinct = (own.is_repeated && !own.is_vertex).then(|| format!("distinct {}", own.name));
    [apart, distinct].into_iter().flatten().chain(points(own, next)).collect()
}

/// Each symbol of a grid, with the grid, as rules write them.
fn symbols(own: &Slot) -> Vec<(String, String)> {
    let (symbols, grid): (BTreeSet<_>, _) = match own.is_number() {
        true => (own.values.clone(), format!("all {}", own.name)),
        false => {
            let letters = own.values.iter().flat_map(|row| row.chars());
            (letters.map(|letter| format!("\"{letter}\"")).collect(), own.name.clone())
        }
    };
    let is_map = (own.is_grid || own.is_in_rows) && symbols.len() <= MAX_SYMBOLS;
    symbols.into_iter().filter(|_| is_map).map(|symbol| (symbol, grid.clone())).collect()
}

fn corners(corner: &str, own: &Slot) -> Vec<String> {
    symbols(own).iter().map(|(symbol, grid)| format!("{corner} {grid} = {symbol}")).collect()
}

fn occurring(times: &str, own: &Slot) -> Vec<String> {
    symbols(own).iter().map(|(symbol, grid)| format!("count {symbol} in {grid} {times}")).collect()
}

impl Writer<'_, '_> {
    pub fn add_hinted_guesses(&mut self) {
        // A validator has been asked about all of these.
        if self.draft.evident.is_none() {
            return;
        }
        for (says_so, rules) in STORY_HINTS {
            let is_it =
                |own: &Reading| own.sentence.section == Section::Description && says_so(own);
            if let Some(at) = self.readings.iter().position(is_it) {
                self.draft.passages[at].is_unread |= self.guess(rules, true);
            }
        }
        let unread =
            self.readings.iter().zip(&self.draft.passages).filter(|(_, own)| own.is_unread);
        let unread = String::from_iter(unread.map(|(own, _)| &*own.sentence.text));
        let unread = unread.replace(' ', "").to_lowercase();
        let is_hinted = |words: &str| words.split('|').any(|word| unread.contains(word));
        for (_, rules) in HINTS.iter().filter(|(words, _)| is_hinted(words)) {
            self.guess(*rules, false);
        }
    }

    /// Whether any holds.
    fn guess(&mut self, rules: Rules, is_of_story: bool) -> bool {
        let mut holds = false;
        for (id, slot) in self.slots.iter().enumerate().filter(|(_, own)| !own.is_count) {
            let next =
                self.slots.get(id + 1).filter(|next| next.line == slot.line && !next.is_count);
            for rule in rules(slot, next).iter().filter(|_| slot.is_repeated || !is_of_story) {
                holds |= self.draft.guess(rule);
            }
        }
        holds
    }
}
