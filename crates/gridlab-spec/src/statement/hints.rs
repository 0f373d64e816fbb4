//! The guesses that a sentence speaks for, though it was not understood.

use std::collections::BTreeSet;

use super::grammar::Reading;
use super::phrases::Meaning;
use super::rules::Writer;
use super::sentences::Section;
use super::slots::Slot;

/// A grid with more different cells than this has no symbol for its start.
const MAX_SYMBOLS: usize = 12;

/// Rules on a repeated value and the next on its line, of which the first that holds is guessed.
type Rules = fn(&Slot, Option<&Slot>) -> Vec<String>;

type Says = fn(&Reading) -> bool;

/// The words are matched with no regard to spaces.
const HINTS: [(&str, Rules); 5] = [
    ("다른|다르|같은|중복|유일|한번|두번|distinct|unique|different|same|twice", differing),
    ("오름차순|증가|정렬|ascending|increasing|sorted", rising),
    ("(1,1)|(0,0)|시작|출발|도착|왼쪽위|start|top-left", |own, _| corners("first", own)),
    ("(n,m)|(n,n)|(h,w)|도착|오른쪽아래|bottom-right", |own, _| corners("last", own)),
    ("사이클|순환|모순|cycle|acyclic", |own, next| {
        Vec::from_iter(next.map(|next| format!("acyclic {} {}", own.name, next.name)))
    }),
];

/// A story often says that the things of the input differ or are sorted, with no word for the input.
const STORY_HINTS: [(Says, Rules); 2] = [
    (
        |own| {
            own.has(Meaning::Distinct)
                || ["같은", "없"].iter().all(|word| own.sentence.text.contains(word))
        },
        differing,
    ),
    (
        |own| ["정렬되어", "정렬된", "sorted"].iter().any(|word| own.sentence.text.contains(word)),
        rising,
    ),
];

fn rising(own: &Slot, _: Option<&Slot>) -> Vec<String> {
    ["increasing", "nondecreasing"].map(|order| format!("{order} {}", own.name)).into()
}

fn differing(own: &Slot, next: Option<&Slot>) -> Vec<String> {
    match next {
        Some(next) if own.is_vertex => vec![format!("{} != {}", own.name, next.name)],
        _ if own.is_vertex => Vec::new(),
        _ => vec![format!("distinct {}", own.name)],
    }
}

fn corners(corner: &str, own: &Slot) -> Vec<String> {
    let name = &own.name;
    let rules: BTreeSet<_> = match own.is_number() {
        true => own.values.iter().map(|number| format!("{corner} all {name} = {number}")).collect(),
        false => {
            let letters = own.values.iter().flat_map(|row| row.chars());
            letters.map(|letter| format!("{corner} {name} = \"{letter}\"")).collect()
        }
    };
    rules.into_iter().take(MAX_SYMBOLS).filter(|_| own.is_grid).collect()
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
                self.draft.passages[at].is_unread |= self.guess(rules);
            }
        }
        let unread =
            self.readings.iter().zip(&self.draft.passages).filter(|(_, own)| own.is_unread);
        let unread = String::from_iter(unread.map(|(own, _)| &*own.sentence.text));
        let unread = unread.replace(' ', "").to_lowercase();
        let is_hinted = |words: &str| words.split('|').any(|word| unread.contains(word));
        for (_, rules) in HINTS.iter().filter(|(words, _)| is_hinted(words)) {
            self.guess(*rules);
        }
    }

    /// Whether any holds.
    fn guess(&mut self, rules: Rules) -> bool {
        let repeated =
            self.slots.iter().enumerate().filter(|(_, own)| own.is_repeated && !own.is_count);
        let guessed = repeated.filter(|&(id, slot)| {
            let next =
                self.slots.get(id + 1).filter(|next| next.line == slot.line && next.is_vertex);
            rules(slot, next).iter().any(|rule| self.draft.guess(rule))
        });
        guessed.count() > 0
    }
}
