//! Matches a word by carrying the set of places that each part of the pattern can reach.

use super::{Class, Counts, Pattern};
use crate::model::Cursor;

/// Places in a word, as sorted spans that include both ends and do not touch.
type Places = Vec<(usize, usize)>;

impl Pattern {
    /// Whether all of `word` matches, or `None` if the pattern is too ambiguous to tell quickly.
    pub fn matches(&self, word: &[u8], at: &Cursor) -> Option<bool> {
        if word.is_ascii() {
            return self.matches_characters(word, at);
        }
        let Ok(word) = str::from_utf8(word) else { return Some(false) };
        self.matches_characters(&word.chars().collect::<Vec<_>>(), at)
    }

    fn matches_characters<C: Copy + Into<char>>(&self, word: &[C], at: &Cursor) -> Option<bool> {
        // Nearly every pattern is one class with a count, which needs no sets.
        let plain = match self {
            Pattern::Class(class) => Some((class, (1, 1))),
            Pattern::Repeat(inner, counts) => match &**inner {
                Pattern::Class(class) => Some((class, counts.firm(at))),
                _ => None,
            },
            _ => None,
        };
        if let Some((class, (least, most))) = plain {
            let fits = (least..=most).contains(&word.len());
            return Some(fits && word.iter().all(|&c| class.contains(c.into())));
        }
        let mut matcher = Matcher { word, at, steps_left: 200 * word.len() + 1_000_000 };
        Some(matcher.reach(self, &[(0, 0)])?.last().is_some_and(|span| span.1 == word.len()))
    }
}

impl Counts {
    /// The least and the most, without the bounds that were only seen.
    fn firm(&self, at: &Cursor) -> (usize, usize) {
        const ANY: usize = u32::MAX as usize / 2;
        let value = |bound: &super::Bound| bound.count.value(at).clamp(0, ANY as i128) as usize;
        let least = if self.least.seen { 0 } else { value(&self.least) };
        (least, self.most.as_ref().filter(|most| !most.seen).map_or(ANY, value))
    }
}

struct Matcher<'a, C> {
    word: &'a [C],
    at: &'a Cursor<'a>,
    steps_left: usize,
}

impl<C: Copy + Into<char>> Matcher<'_, C> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }

    fn reach(&mut self, pattern: &Pattern, from: &[(usize, usize)]) -> Option<Places> {
        if from.is_empty() {
            return Some(Places::new());
        }
        self.spend(from.len())?;
        match pattern {
            Pattern::Class(class) => self.reach_by_class(class, (1, 1), from),
            Pattern::Sequence(parts) => {
                parts.iter().try_fold(from.to_vec(), |from, part| self.reach(part, &from))
            }
            Pattern::Either(parts) => {
                let reached = parts.iter().map(|part| self.reach(part, from));
                Some(merged(reached.collect::<Option<Vec<_>>>()?.concat()))
            }
            Pattern::Repeat(inner, counts) => match &**inner {
                Pattern::Class(class) => self.reach_by_class(class, counts.firm(self.at), from),
                _ => self.reach_by_repeat(inner, counts.firm(self.at), from),
            },
        }
    }

    fn reach_by_class(
        &mut self,
        class: &Class,
        (least, most): (usize, usize),
        from: &[(usize, usize)],
    ) -> Option<Places> {
        let (mut reached, mut end) = (Places::new(), 0);
        for start in from.iter().flat_map(|&(first, last)| first..=last) {
            end = end.max(start);
            let ahead = &self.word[end..self.word.len().min(start + most)];
            let further = ahead.iter().take_while(|&&c| class.contains(c.into())).count();
            self.spend(further + 1)?;
            end += further;
            if start + least <= end {
                extend(&mut reached, (start + least, end));
            }
        }
        Some(reached)
    }

    fn reach_by_repeat(
        &mut self,
        inner: &Pattern,
        (mut least, most): (usize, usize),
        from: &[(usize, usize)],
    ) -> Option<Places> {
        let (mut reached, mut front) = (Places::new(), from.to_vec());
        for times in 0..=most {
            if times >= least {
                // A place that was reached in fewer turns has nothing new beyond it.
                front = without(&front, &reached);
                let kept = front.first().map_or(reached.len(), |first| {
                    reached.partition_point(|span| span.1 + 1 < first.0)
                });
                self.spend(reached.len() - kept)?;
                let tail = [&reached.split_off(kept)[..], &front].concat();
                reached.extend(merged(tail));
            }
            if front.is_empty() || times == most {
                break;
            }
            let next = self.reach(inner, &front)?;
            if next == front && least <= most {
                // Every further turn would end in the same places.
                least = 0;
            }
            front = next;
        }
        Some(reached)
    }
}

/// Adds a span that starts no earlier than the last one.
fn extend(places: &mut Places, span: (usize, usize)) {
    match places.last_mut() {
        Some(last) if span.0 <= last.1 + 1 => last.1 = last.1.max(span.1),
        _ => places.push(span),
    }
}

fn merged(mut spans: Places) -> Places {
    spans.sort_unstable();
    let mut places = Places::new();
    spans.into_iter().for_each(|span| extend(&mut places, span));
    places
}

fn without(places: &Places, removed: &Places) -> Places {
    let mut kept = Places::new();
    for &(mut first, last) in places {
        let overlapping = &removed[removed.partition_point(|span| span.1 < first)..];
        for gap in overlapping.iter().take_while(|gap| gap.0 <= last) {
            if first < gap.0 {
                kept.push((first, gap.0 - 1));
            }
            first = gap.1 + 1;
        }
        if first <= last {
            kept.push((first, last));
        }
    }
    kept
}
