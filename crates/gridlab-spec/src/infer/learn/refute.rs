//! Drops the invariants that the samples keep by chance, by showing the validator inputs that break them.

use super::{Learner, Reply};
use crate::Size;
use crate::infer::hypothesis::{Bound, Hypothesis, Invariant, Spelling, extremes};
use crate::infer::layout::{Cell, Sample};
use crate::model::{Expr, FieldId, Relation, number_text};

const ROUNDS: usize = 4;
/// For each field in a round: the inputs that are made by one edit, and those made afresh.
const EDITS: usize = 32;
const FRESH: usize = 8;
/// An invariant stands once this many inputs that break it were refused.
const REFUSALS: usize = 4;
/// Samples this long are left alone, if there are shorter ones.
const EDITED_BYTES: usize = 1500;

impl Learner<'_> {
    pub(super) fn refute(&mut self) {
        let mut tried = std::mem::take(&mut self.tried);
        for _ in 0..ROUNDS {
            for id in self.hypothesis.layout.ids() {
                let is_open = |invariant: &&Invariant| {
                    invariant.mentions(id)
                        && !self.stated[invariant.field()]
                            .invariants
                            .iter()
                            .any(|stated| stated == *invariant || stated.implies(invariant))
                        && tried.iter().filter(|own| own == invariant).count() < REFUSALS
                };
                let open: Vec<Invariant> =
                    self.hypothesis.invariants.iter().filter(is_open).cloned().collect();
                if open.is_empty() {
                    continue;
                }
                let made = [self.edits(id), self.merged(id), self.fresh(&open)].concat();
                let breaches: Vec<_> = made
                    .into_iter()
                    .filter_map(|input| Some((self.breaches(id, &input)?, input)))
                    .collect();
                let (mut inputs, mut alone) = (Vec::new(), Vec::new());
                for invariant in open {
                    // One that breaks no other invariant is refused for this one or not at all.
                    let breaking =
                        breaches.iter().filter(|(broken, _)| broken.contains(&invariant));
                    let Some((broken, input)) = breaking
                        .min_by_key(|(broken, input)| (broken.len(), !inputs.contains(input)))
                    else {
                        continue;
                    };
                    inputs.push(input.clone());
                    if broken.iter().all(|other| {
                        *other == invariant || other.implies(&invariant) || invariant.implies(other)
                    }) {
                        alone.push((invariant, inputs.len() - 1));
                    }
                }
                let replies = self.submit(&inputs);
                alone.retain(|&(_, at)| replies[at] != Reply::Unanswered);
                tried.extend(alone.into_iter().map(|pair| pair.0));
            }
        }
        let (layout, samples) = (&self.hypothesis.layout, &self.samples);
        self.hypothesis.invariants.retain(|invariant| {
            // Most small inputs keep these, so they need refusals to show for them.
            let is_weak = invariant.is_within_area()
                || matches!(
                    invariant,
                    Invariant::Occurs(_, _, None)
                        | Invariant::Compare(_, Relation::Unequal, Expr::Number(_))
                );
            let is_shown = self.stated[invariant.field()].invariants.contains(invariant)
                || tried.iter().filter(|&own| own == invariant).count() > 1;
            (!is_weak || is_shown)
                && invariant.evidence(layout, samples).is_some_and(|bits| bits > 0.0)
        });
        self.tried = tried;
    }

    /// The invariants about `id` that a new input breaks.
    fn breaches(&self, id: FieldId, input: &[u8]) -> Option<Vec<Invariant>> {
        let layout = &self.hypothesis.layout;
        let sample = layout.read(input).filter(|_| !self.validator.knows(input))?;
        let invariants =
            self.hypothesis.invariants.iter().filter(|invariant| invariant.mentions(id));
        Some(invariants.filter(|invariant| !invariant.is_kept(layout, &sample)).cloned().collect())
    }

    pub(super) fn keeps_invariants(&self, id: FieldId, input: &[u8]) -> bool {
        let layout = &self.hypothesis.layout;
        let invariants =
            || self.hypothesis.invariants.iter().filter(|invariant| invariant.mentions(id));
        layout
            .read(input)
            .is_some_and(|sample| invariants().all(|invariant| invariant.is_kept(layout, &sample)))
    }

    /// The samples that have the field and are short, or the shortest.
    pub(super) fn editable(&self, id: FieldId) -> Vec<&Sample> {
        let having = || self.samples.iter().filter(|sample| !sample.columns[id].is_empty());
        let longest = having().map(|sample| sample.text.len()).min().unwrap_or(0).max(EDITED_BYTES);
        having().filter(|sample| sample.text.len() <= longest).collect()
    }

    /// The range in which a value is likely to be valid.
    fn likely_range(&self, id: FieldId) -> (i64, i64) {
        let (least, most) = extremes(&self.samples, id);
        let [floor, ceiling] = self.stated[id].ends;
        (floor.unwrap_or(least.min(1)), ceiling.unwrap_or(most.saturating_add(1)))
    }

    fn edits(&mut self, id: FieldId) -> Vec<Vec<u8>> {
        let mut rng = self.rng.fork();
        let (samples, range) = (self.editable(id), self.likely_range(id));
        let count = (EDITS * EDITED_BYTES / samples.first().map_or(1, |sample| sample.text.len()))
            .clamp(4, EDITS);
        let edit = |_| {
            let sample = *rng.choice(&samples)?;
            let column = &sample.columns[id];
            let (any, other) = (rng.choice(column)?, rng.choice(column)?);
            let cell = *rng.choice(&[any, any, any, column.first()?, column.last()?])?;
            let word = match &self.hypothesis.domains[id].spelling {
                _ if rng.u8(..4) == 0 && cell.span != other.span => sample.word(other).to_owned(),
                Some(spelling) => respelled(sample.word(cell), spelling, &mut rng)?,
                None => number_text(
                    self.other_number(id, sample, cell, range, &mut rng)?.into(),
                    self.hypothesis.layout.fields[id].places(),
                ),
            };
            Some(sample.edited(cell, &word))
        };
        (0..count).filter_map(edit).collect()
    }

    /// Samples in which every one of some symbol has become another.
    fn merged(&mut self, id: FieldId) -> Vec<Vec<u8>> {
        let mut rng = self.rng.fork();
        let (samples, is_number) =
            (self.editable(id), self.hypothesis.layout.fields[id].is_number());
        let merge = |invariant: &Invariant| {
            let Invariant::Occurs(_, symbol, _) = invariant else { return None };
            let sample = *rng.choice(&samples)?;
            let other = sample.word(rng.choice(&sample.columns[id])?);
            let other = if is_number {
                other.to_owned()
            } else {
                rng.choice(Vec::from_iter(other.chars()))?.to_string()
            };
            let mut text = sample.text.clone();
            for cell in sample.columns[id]
                .iter()
                .rev()
                .filter(|cell| !is_number || sample.word(cell) == symbol)
            {
                text.replace_range(cell.span.clone(), &sample.word(cell).replace(symbol, &other));
            }
            Some(text.into_bytes())
        };
        let invariants =
            self.hypothesis.invariants.iter().filter(|invariant| invariant.field() == id);
        invariants.flat_map(|invariant| [invariant; 3]).filter_map(merge).collect()
    }

    /// A number at or next to one that an invariant may compare the cell with.
    fn other_number(
        &self,
        id: FieldId,
        sample: &Sample,
        cell: &Cell,
        (least, most): (i64, i64),
        rng: &mut fastrand::Rng,
    ) -> Option<i64> {
        let mut near = vec![cell.number, least, most];
        for invariant in
            self.hypothesis.invariants.iter().filter(|invariant| invariant.mentions(id))
        {
            match *invariant {
                Invariant::Compare(own, _, ref term) if own == id => {
                    near.push(sample.value(term, cell))
                }
                _ => near
                    .extend(rng.choice(&sample.columns[invariant.field()]).map(|cell| cell.number)),
            }
        }
        let number = rng.choice(near)?.saturating_add(rng.i64(-1..=1));
        Some(if rng.u8(..4) == 0 && self.stated[id].ends[1].is_none() {
            number.max(least)
        } else {
            number.min(most).max(least)
        })
    }

    /// Inputs of other sizes that need not keep `open`.
    fn fresh(&mut self, open: &[Invariant]) -> Vec<Vec<u8>> {
        let mut hypothesis = self.as_seen();
        let is_layout = |invariant: &Invariant| {
            !hypothesis.layout.fields[invariant.field()].is_number()
                && matches!(invariant, Invariant::Compare(..))
        };
        let (layout, samples) = (&self.hypothesis.layout, &self.samples);
        let keeps_lengths = self.rng.u8(..3) > 0;
        let is_kept = |invariant: &&Invariant| {
            (!open.contains(invariant) || keeps_lengths && is_layout(invariant))
                && invariant.evidence(layout, samples).is_some_and(|bits| bits > 0.0)
        };
        hypothesis.invariants = hypothesis.invariants.iter().filter(is_kept).cloned().collect();
        hypothesis.number_vertices();
        let Some(spec) = hypothesis.spec() else { return Vec::new() };
        let sizes = [Size::Tiny, Size::Small].into_iter().cycle().take(FRESH);
        let inputs = sizes.filter_map(|size| spec.generate(self.rng.u64(..), size));
        inputs.filter(|input| input.len() <= super::KEPT_BYTES).collect()
    }

    /// The hypothesis with the ranges that the samples have by now, and a little room for sizes.
    fn as_seen(&self) -> Hypothesis {
        let mut hypothesis = self.hypothesis.clone();
        for id in hypothesis.layout.ids() {
            let (mut least, mut most) = extremes(&self.samples, id);
            if hypothesis.is_size(id) && hypothesis.layout.fields[id].is_number() {
                let [floor, ceiling] = self.stated[id].ends;
                least = floor.unwrap_or(2).max(1).min(least);
                most = most.saturating_add(4).min(ceiling.unwrap_or(i64::MAX));
            }
            (hypothesis.domains[id].least, hypothesis.domains[id].most) =
                (Bound::Seen(least), Bound::Seen(most));
        }
        hypothesis
    }
}

/// The word with one letter changed, added or taken out.
fn respelled(word: &str, spelling: &Spelling, rng: &mut fastrand::Rng) -> Option<String> {
    let mut letters: Vec<char> = word.chars().collect();
    let last = letters.len().checked_sub(1)?;
    let any = rng.usize(..=last);
    let at = rng.choice([0, last, any, any, any, any])?;
    let letter = match spelling {
        Spelling::Letters { first, rest } => *rng.choice(if at == 0 { first } else { rest })?,
        _ => *rng.choice(&letters)?,
    };
    match rng.u8(..8) {
        0 => letters.insert(at, letter),
        1 => _ = letters.remove(at),
        _ => letters[at] = letter,
    }
    Some(String::from_iter(letters))
}
