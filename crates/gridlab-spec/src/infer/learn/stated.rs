//! The names, ranges and patterns that a validator states when it is shown a value far out of range.

use super::refusal::{self, Pattern};
use super::{Learner, Reply};
use crate::infer::draft::{Promise, Relation};
use crate::infer::layout::{Base, Cell, FieldId, Kind, Sample, Term};

/// What the validator has said of one field.
#[derive(Clone, Default)]
pub struct Stated {
    /// The least and the most, where that is a constant. For a word, its length.
    pub ends: [Option<i64>; 2],
    /// The ends that follow other values.
    pub promises: Vec<Promise>,
    pub pattern: Option<Pattern>,
}

/// Each is tried on a field that refused the one before with no range.
const FAR_NUMBERS: [&str; 3] = ["-2147483647", "2147483647", "-9223372036854775807"];
const ODD_WORD: &str = "~\u{7f}`";
/// A range may follow another value, so it is asked for in this many places.
const PLACES: usize = 5;

/// A cell, and the ends that were stated for it.
type Reading<'a> = (&'a Sample, &'a Cell, [i64; 2]);

impl Learner<'_> {
    pub(super) fn read_stated(&mut self) {
        let samples = self.samples.clone();
        let mut layout = self.draft.layout.clone();
        let mut names = vec![None; layout.fields.len()];
        for id in layout.ids() {
            let (cells, field) =
                (varied_cells(&samples, id, &layout.fields[id].earlier), &mut layout.fields[id]);
            let words = if field.is_number() { &FAR_NUMBERS[..] } else { &[ODD_WORD] };
            let Some((word, messages)) =
                words.iter().find_map(|word| Some((word, self.refusals(&cells, word)?)))
            else {
                continue;
            };
            names[id] = refusal::name(&messages[0]).map(str::to_owned);
            let patterns: Vec<_> =
                messages.iter().map(|message| refusal::pattern(message)).collect();
            let ends = messages.iter().zip(&patterns).map(|(message, pattern)| match pattern {
                Some(Pattern::Letters { shortest, longest, .. }) => {
                    Some([*shortest, longest.unwrap_or(i64::MAX)])
                }
                _ => refusal::range(message, word, field.places()),
            });
            let readings: Vec<Reading> = cells
                .iter()
                .zip(ends)
                .filter_map(|(&(sample, cell), ends)| Some((sample, cell, ends?)))
                .collect();
            let is_spelled = patterns[0].is_some();
            if is_spelled && field.is_number() && field.counts.is_none() {
                field.kind = Kind::Word;
            }
            if is_spelled != field.is_number() {
                self.stated[id] = self.fit(id, &readings, is_spelled);
                self.stated[id].pattern = patterns[0].clone();
            }
        }
        // Digits that turn out to be a word are read again as one.
        if let Some(samples) = samples
            .iter()
            .map(|sample| layout.read(sample.text.as_bytes()))
            .collect::<Option<Vec<_>>>()
        {
            (self.draft, self.samples) = (super::draft(layout, &samples), samples);
        }
        for (id, name) in names.into_iter().enumerate() {
            self.draft.domains[id].name = name;
            let (layout, samples) = (&self.draft.layout, &self.samples);
            let stated = &mut self.stated[id];
            stated.promises.retain(|promise| {
                let are_numbers = layout
                    .ids()
                    .all(|other| !promise.mentions(other) || layout.fields[other].is_integer());
                are_numbers && promise.evidence(layout, samples).is_some()
            });
            self.draft.promises.retain(|promise| !stated.promises.contains(promise));
            self.draft.promises.splice(0..0, stated.promises.iter().cloned());
            // Where the range differs from place to place, one may have been missed.
            let (least, most) = crate::infer::draft::extremes(samples, id);
            stated.ends = [
                stated.ends[0].filter(|&end| end <= least),
                stated.ends[1].filter(|&end| end >= most),
            ];
        }
    }

    /// What is said of `word` in each cell, if in the first it is a range or a pattern.
    fn refusals(&mut self, cells: &[(&Sample, &Cell)], word: &str) -> Option<Vec<String>> {
        let inputs: Vec<_> = cells.iter().map(|(sample, cell)| sample.edited(cell, word)).collect();
        let message =
            |reply| if let Reply::Invalid(message) = reply { message } else { String::new() };
        let first = message(self.validator.ask(inputs.get(..1)?).pop()?);
        (refusal::range(&first, word, 0).is_some() || refusal::pattern(&first).is_some())
            .then_some(())?;
        Some(
            [first]
                .into_iter()
                .chain(self.validator.ask(&inputs[1..]).into_iter().map(message))
                .collect(),
        )
    }

    /// Explains each end as a constant, a term, or the nearer of the two.
    fn fit(&self, id: FieldId, readings: &[Reading], is_length: bool) -> Stated {
        let mut stated = Stated::default();
        for (side, relation) in [Relation::AtLeast, Relation::AtMost].into_iter().enumerate() {
            let ends = || readings.iter().map(|reading| reading.2[side]);
            let Some(furthest) = (if side == 0 { ends().min() } else { ends().max() }) else {
                continue;
            };
            if ends().all(|end| end == furthest) {
                let is_given = is_length
                    && readings.iter().all(|reading| reading.2[0] == reading.2[1])
                    && self.draft.given_length(id).is_some();
                stated.ends[side] = Some(furthest).filter(|_| !is_given);
                continue;
            }
            let nearer =
                |value: i64| if side == 0 { value.max(furthest) } else { value.min(furthest) };
            let terms = self.terms(id, readings, side);
            let fitting = |clamp: &dyn Fn(i64) -> i64| {
                terms.iter().copied().find(|&term| {
                    readings
                        .iter()
                        .all(|(sample, cell, ends)| clamp(sample.value(term, cell)) == ends[side])
                })
            };
            let exact = fitting(&|value| value);
            let clamped = fitting(&nearer)
                .filter(|term| exact.is_none() && (0..=1).contains(&term.plus.unsigned_abs()));
            stated.ends[side] = clamped.map(|_| furthest);
            stated
                .promises
                .extend(exact.or(clamped).map(|term| Promise::Compare(id, relation, term)));
        }
        stated
    }

    /// The terms that an end might be, plainest first.
    fn terms(&self, id: FieldId, readings: &[Reading], side: usize) -> Vec<Term> {
        let (fields, field) = (&self.draft.layout.fields, &self.draft.layout.fields[id]);
        let numbers = || field.earlier.iter().copied().filter(|&other| fields[other].is_integer());
        let pairs = || numbers().flat_map(|a| numbers().map(move |b| (a, b)));
        let singles = numbers().map(Base::Field).chain((field.depth > 0).then_some(Base::Place));
        let scaled = singles.flat_map(|base| [1, 2, 3, 4, 10, -1].map(|times| (base, times)));
        let others = numbers().flat_map(|a| [Base::Half(a), Base::Pairs(a), Base::PowerOfTwo(a)]);
        let joint = pairs()
            .flat_map(|(a, b)| [Base::Product(a, b), Base::Sum(a, b), Base::Difference(a, b)]);
        let bases = scaled.chain(others.chain(joint).map(|base| (base, 1)));
        let mut terms: Vec<Term> = bases
            .flat_map(|(base, times)| {
                readings.iter().filter_map(move |(sample, cell, ends)| {
                    let plus = ends[side]
                        .checked_sub(sample.value(Term { base, times, plus: 0 }, cell))?;
                    Some(Term { base, times, plus })
                })
            })
            .collect();
        terms.sort_by_key(|term| term.plus.unsigned_abs().min(2));
        terms
    }
}

/// A few cells of a field that differ in their places and in the values before them.
fn varied_cells<'a>(
    samples: &'a [Sample],
    id: FieldId,
    earlier: &[FieldId],
) -> Vec<(&'a Sample, &'a Cell)> {
    let picks = |sample: &'a Sample| {
        let column = &sample.columns[id];
        [column.first(), column.last()].into_iter().flatten().map(move |cell| (sample, cell))
    };
    let context = |&(sample, cell): &(&Sample, &Cell)| {
        (
            Vec::from_iter(earlier.iter().map(|&other| sample.cell_before(other, cell).number)),
            cell.place,
        )
    };
    let mut cells: Vec<_> = samples.iter().flat_map(picks).collect();
    cells.sort_by_cached_key(context);
    cells.dedup_by_key(|cell| context(cell));
    let count = cells.len().min(PLACES);
    (0..count).map(|at| cells[at * (cells.len() - 1) / (count - 1).max(1)]).collect()
}
