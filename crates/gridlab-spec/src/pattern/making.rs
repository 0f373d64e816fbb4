//! Makes a word that matches.

use fastrand::Rng;

use super::{Class, Counts, Pattern};
use crate::bounds::Interval;
use crate::model::{Cursor, MOST_BYTES};
use crate::shapes::{Fill, Spot};

/// A word in the making.
pub(crate) struct Speller<'a> {
    pub word: &'a mut String,
    pub letters: Fill,
    /// Characters to leave out where there are others.
    pub spared: &'a [char],
    /// Of the word.
    pub spot: Spot,
    pub at: Cursor<'a>,
    pub rng: &'a mut Rng,
}

impl Counts {
    /// The least and the most, with the bounds that were only seen.
    fn usual(&self, at: &Cursor) -> (usize, usize) {
        let value =
            |bound: &super::Bound| bound.count.value(at).clamp(0, MOST_BYTES as i128) as usize;
        let least = value(&self.least);
        (least, self.most.as_ref().map_or(MOST_BYTES, value).max(least))
    }
}

impl Pattern {
    /// Whether the length of a match is for its counts to say, and not only for its alternatives.
    pub fn stretches(&self) -> bool {
        self.counts()
            .any(|counts| counts.most.as_ref().is_none_or(|most| most.count != counts.least.count))
    }

    /// Of the shortest and the longest match.
    fn lengths(&self, at: &Cursor) -> (usize, usize) {
        let (least, most) = match self {
            Pattern::Class(_) => (1, 1),
            Pattern::Sequence(parts) => parts
                .iter()
                .map(|part| part.lengths(at))
                .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1)),
            Pattern::Either(parts) => {
                let each = parts.iter().map(|part| part.lengths(at));
                each.fold((usize::MAX, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)))
            }
            Pattern::Repeat(inner, counts) => {
                let (each, times) = (inner.lengths(at), counts.usual(at));
                (each.0.saturating_mul(times.0), each.1.saturating_mul(times.1))
            }
        };
        (least.min(MOST_BYTES), most.min(MOST_BYTES))
    }
}

impl Speller<'_> {
    /// Adds a match whose length is near to `length`.
    pub fn spell(&mut self, pattern: &Pattern, length: usize) {
        match pattern {
            Pattern::Class(class) => self.characters(class, 1),
            Pattern::Sequence(parts) => {
                let lengths: Vec<_> = parts.iter().map(|part| part.lengths(&self.at)).collect();
                let mut later = lengths.iter().fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
                let mut left = length;
                for (part, own) in parts.iter().zip(lengths) {
                    later = (later.0 - own.0, later.1 - own.1);
                    left = left.saturating_sub(self.spell_share(part, own, left, later));
                }
            }
            Pattern::Either(parts) => {
                let miss = |part: &Pattern| {
                    let (least, most) = part.lengths(&self.at);
                    length.clamp(least, most).abs_diff(length)
                };
                let (nearest, is_free) = (parts.iter().map(miss).min(), !pattern.stretches());
                let near: Vec<_> =
                    parts.iter().filter(|part| is_free || Some(miss(part)) == nearest).collect();
                let nth = self.letters.pick(
                    Interval::new(0, near.len() as i128 - 1),
                    self.spot,
                    self.rng,
                );
                self.spell(near[nth as usize], length);
            }
            Pattern::Repeat(inner, counts) => {
                let (least, most) = counts.usual(&self.at);
                if let Pattern::Class(class) = &**inner {
                    return self.characters(class, length.clamp(least, most));
                }
                let (own, mut left) = (inner.lengths(&self.at), length);
                // Turns that may be empty need not be taken.
                let least = if own.0 == 0 { 0 } else { least };
                let fewest = length.div_ceil(own.1.max(1)).clamp(least, most);
                let times = self.rng.usize(fewest..=(length / own.0.max(1)).clamp(fewest, most));
                for later in (0..times).rev() {
                    // Uneven, but not so much that the first few take it all.
                    let share = (own.0, own.1.min(2 * left.div_ceil(later + 1)).max(own.0));
                    let later = (later.saturating_mul(own.0), later.saturating_mul(own.1));
                    left = left.saturating_sub(self.spell_share(inner, share, left, later));
                    if self.word.len() > MOST_BYTES || own.1 == 0 {
                        break;
                    }
                }
            }
        }
    }

    /// Spells a part with some of the `left` characters, and returns how many. `own` and `later`
    /// are the lengths that it and the parts after it can have.
    fn spell_share(
        &mut self,
        part: &Pattern,
        own: (usize, usize),
        left: usize,
        later: (usize, usize),
    ) -> usize {
        let [least, most] = [later.1, later.0].map(|n| left.saturating_sub(n).clamp(own.0, own.1));
        let (start, length) = (self.word.len(), self.rng.usize(least..=most));
        if start <= MOST_BYTES {
            self.spell(part, length);
        }
        self.word[start..].chars().count()
    }

    fn characters(&mut self, class: &Class, count: usize) {
        let kept: Vec<char>;
        let mut usable = &class.usable[..];
        if !self.spared.is_empty() && usable.iter().any(|c| !self.spared.contains(c)) {
            kept = usable.iter().copied().filter(|c| !self.spared.contains(c)).collect();
            usable = &kept;
        }
        let range = Interval::new(0, usable.len() as i128 - 1);
        for index in 0..count {
            let mut nth =
                self.letters.pick(range, self.spot.inner(index, count), self.rng) as usize;
            // Statements seldom mean to allow a space at either end, or two together.
            let is_bad_place =
                || self.word.is_empty() || self.word.ends_with(' ') || index + 1 == count;
            if usable[nth] == ' ' && usable.len() > 1 && is_bad_place() {
                nth = 1;
            }
            self.word.push(usable[nth]);
        }
    }
}
