//! Chooses one value, as near to the style as the values before it allow.

use super::maker::Maker;
use crate::bounds::Interval;
use crate::model::{Cursor, FieldId, MOST_BYTES};
use crate::pattern::Speller;
use crate::shapes::{Fill, Spot};

/// The length of a word whose pattern has no longest match, beyond its shortest.
pub(super) const UNBOUNDED_LENGTH: i128 = 12;

impl Maker<'_> {
    pub fn value(&mut self, field: FieldId) -> Option<()> {
        let format = &self.spec.format;
        let mut range = self.range(field)?;
        // Single values take the place of a list, so that rising or alternating means something.
        let spot =
            self.spot(format.fields[field].scope).unwrap_or(Spot::new(field, format.fields.len()));
        if !format.fields[field].is_number() {
            range.least = range.least.max((!format.fields[field].may_be_empty).into());
            let most = if range.most == Interval::FAR {
                range.least + UNBOUNDED_LENGTH
            } else {
                range.most
            };
            range.most = most.min(MOST_BYTES as i128);
            (!range.is_empty()).then_some(())?;
        }
        let wish = self.wish(field, range, spot);
        let spared = &self.agenda.fields[field].spared_numbers;
        let can_spare = range.most - range.least >= spared.len() as i128;
        let value = self.nearest(field, range, wish, if can_spare { spared } else { &[] })?;
        if format.fields[field].is_number() {
            self.values.columns[field].push_number(value);
            return Some(());
        }
        self.spell(field, value as usize, spot)?;
        let (agenda, length) = (&self.agenda.fields[field], self.cursor().number(field));
        let matches = |word| {
            let mut others = agenda.patterns.iter().skip(1);
            others.all(|other| other.pattern.matches(word, &self.cursor()) == Some(true))
        };
        (matches(self.word.as_bytes())
            && range.contains(length.into())
            && self.takes(field, length))
        .then_some(())
    }

    fn range(&mut self, field: FieldId) -> Option<Interval> {
        let (spec, agenda) = (self.spec, &self.agenda.fields[field]);
        agenda.later.iter().for_each(|&later| self.known.fields[later] = spec.bounds.usual[later]);
        self.known.fields[field] = self.owed[field];
        // From the far end of a chain back, and again while a later value may pass something on.
        for _ in 0..agenda.later.len().min(2) + 1 {
            self.spend(agenda.narrowing.len() / 8)?;
            let mut conditions = agenda.narrowing.iter().rev();
            conditions
                .all(|condition| self.known.impose(condition, &|id| id >= field))
                .then_some(())?;
        }
        for &index in &agenda.grouped {
            let constraint = &spec.constraints[index].constraint;
            let at =
                Cursor { format: &spec.format, values: &self.values, position: &self.position };
            let (group, progress) = (constraint.group(), &mut self.groups[index].0);
            let runs =
                spec.format.repeats_around(group.scope).take_while(|&id| Some(id) >= group.over);
            progress.rows_left = match progress.rows {
                Some(rows) => {
                    (progress.first_row + rows).saturating_sub(at.rows_begun(group.scope))
                }
                None => runs.map(|id| self.run_lengths[id] - at.place(id)).sum(),
            };
            for later in spec.format.scopes[group.scope]
                .fields()
                .filter(|id| *id > field && !agenda.later.contains(id))
            {
                self.known.fields[later] = spec.bounds.usual[later];
            }
            constraint.narrow(field, progress, &mut self.known, &spec.bounds, &at).then_some(())?;
        }
        Some(self.known.fields[field]).filter(|range| !range.is_empty())
    }

    /// Whether the style has been tried in vain for the current row of `field`.
    fn is_loose(&self, field: FieldId) -> bool {
        let home = self.spec.format.fields[field].scope;
        self.tries[home] > 0 || self.spec.format.outwards(home).any(|scope| self.tries[scope] > 2)
    }

    fn wish(&mut self, field: FieldId, range: Interval, spot: Spot) -> i64 {
        let value = &self.spec.format.fields[field];
        let (tries, fill) = (self.tries[value.scope], self.style.values[field]);
        let planned = self.values.columns[field].len().checked_sub(self.plan_starts[field]);
        let planned = planned.and_then(|nth| self.plans[field].get(nth).copied());
        let followed =
            if self.is_planned_first[field] { None } else { self.followed_number(field) };
        let fill = match followed.or(planned) {
            Some(planned) if tries < 2 => Fill::At(planned),
            _ if self.spec.bounds.is_size[field] || !value.is_number() => {
                // A small size that failed wants more room, and a large one fewer rows.
                let size = fill.pick(range, spot, self.rng);
                let shrunk = (size >> tries.saturating_sub(2).min(8)).max(1);
                Fill::At(if tries > 2 && size > 1 && self.rng.bool() {
                    shrunk
                } else {
                    size.saturating_add(self.rng.i64(0..=tries as i64))
                })
            }
            _ if !self.is_loose(field) => fill,
            _ => match fill {
                Fill::Small(distance) if tries < 16 => {
                    Fill::Small(distance.saturating_mul(1 + tries as i64))
                }
                _ => Fill::Random,
            },
        };
        fill.pick(range, spot, self.rng)
    }

    /// Whether `value` keeps the conditions that `field` completes. It is then known.
    fn takes(&mut self, field: FieldId, value: i64) -> bool {
        self.known.fields[field] = Interval::point(value.into());
        let tests = &self.agenda.fields[field].tests;
        tests.iter().all(|condition| self.known.impose(condition, &|_| false))
    }

    /// Looks round `wish`, and now and then anywhere in `range`.
    fn nearest(
        &mut self,
        field: FieldId,
        range: Interval,
        wish: i64,
        spared: &[i64],
    ) -> Option<i64> {
        for step in 0..(2 * (range.most - range.least) + 1).min(2048) as i64 {
            self.spend(1)?;
            let near = wish.saturating_add(if step % 2 == 0 { step / 2 } else { -1 - step / 2 });
            let anywhere =
                (step % 16 == 15).then(|| Fill::Random.pick(range, Spot::new(0, 1), self.rng));
            for value in [near].into_iter().chain(anywhere) {
                if range.contains(value.into())
                    && !spared.contains(&value)
                    && self.takes(field, value)
                {
                    return Some(value);
                }
            }
        }
        None
    }

    fn spell(&mut self, field: FieldId, length: usize, spot: Spot) -> Option<()> {
        let (format, agenda) = (&self.spec.format, &self.agenda.fields[field]);
        let is_single = format.repeats_around(format.fields[field].scope).next().is_none();
        if let Some(word) = self.followed_word(field, length) {
            self.values.columns[field].push_word(word.as_bytes());
            self.word = word;
            return self.spend(length);
        }
        self.word.clear();
        let mut speller = Speller {
            letters: if self.is_loose(field) { Fill::Random } else { self.style.letters[field] },
            word: &mut self.word,
            spared: &agenda.spared_characters,
            spot: if is_single { Spot::new(0, 1) } else { spot },
            at: Cursor { format, values: &self.values, position: &self.position },
            rng: self.rng,
        };
        speller.spell(&agenda.patterns.first()?.pattern, length);
        self.values.columns[field].push_word(self.word.as_bytes());
        self.spend(self.word.len())
    }
}
