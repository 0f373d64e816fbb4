//! The names, ranges and patterns that a validator states when it is shown a value far out of range.

use super::refusal::{self, Pattern};
use super::{Learner, Reply};
use crate::infer::hypothesis::{Invariant, extremes};
use crate::infer::layout::{Cell, Sample};
use crate::model::{Expr, FieldId, Kind, Op, Relation};

/// What the validator has said of one field.
#[derive(Clone, Default)]
pub struct Stated {
    /// The least and the most, where that is a constant. For a word, its length.
    pub ends: [Option<i64>; 2],
    /// The ends that follow other values.
    pub invariants: Vec<Invariant>,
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
        let mut layout = self.hypothesis.layout.clone();
        let mut names = vec![None; layout.fields.len()];
        for id in layout.ids() {
            let (cells, field) =
                (varied_cells(&samples, id, &layout.fields[id].earlier), &layout.fields[id]);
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
                layout.set_kind(id, Kind::Word);
            }
            if is_spelled != layout.fields[id].is_number() {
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
            (self.hypothesis, self.samples) = (super::hypothesis(layout, &samples), samples);
        }
        for (id, name) in names.into_iter().enumerate() {
            self.hypothesis.domains[id].name = name;
            let (layout, samples) = (&self.hypothesis.layout, &self.samples);
            let stated = &mut self.stated[id];
            stated.invariants.retain(|invariant| {
                let are_numbers = layout
                    .ids()
                    .all(|other| !invariant.mentions(other) || layout.fields[other].is_integer());
                are_numbers && invariant.evidence(layout, samples).is_some()
            });
            self.hypothesis.invariants.retain(|invariant| !stated.invariants.contains(invariant));
            self.hypothesis.invariants.splice(0..0, stated.invariants.iter().cloned());
            // Where the range differs from place to place, one may have been missed.
            let (least, most) = extremes(samples, id);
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
                    && self.hypothesis.given_length(id).is_some();
                stated.ends[side] = Some(furthest).filter(|_| !is_given);
                continue;
            }
            let nearer =
                |value: i64| if side == 0 { value.max(furthest) } else { value.min(furthest) };
            let terms = self.terms(id, readings, side);
            let fitting = |clamp: &dyn Fn(i64) -> i64| {
                terms.iter().find(|term| {
                    readings
                        .iter()
                        .all(|(sample, cell, ends)| clamp(sample.value(term, cell)) == ends[side])
                })
            };
            let exact = fitting(&|value| value);
            let clamped =
                fitting(&nearer).filter(|term| exact.is_none() && term.offset().abs() <= 1);
            stated.ends[side] = clamped.map(|_| furthest);
            stated.invariants.extend(
                exact.or(clamped).map(|term| Invariant::Compare(id, relation, term.clone())),
            );
        }
        stated
    }

    /// The terms that an end might be, plainest first.
    fn terms(&self, id: FieldId, readings: &[Reading], side: usize) -> Vec<Expr> {
        let layout = &self.hypothesis.layout;
        let earlier = layout.fields[id].earlier.iter().copied();
        let numbers =
            || earlier.clone().filter(|&other| layout.fields[other].is_integer()).map(Expr::Field);
        let singles = numbers().chain(layout.place(id));
        let scaled =
            singles.flat_map(|base| [1, 2, 3, 4, 10, -1].map(|times| base.clone().times(times)));
        let others = numbers().flat_map(|a| {
            let pairs = a.clone().with(Op::Multiply, a.clone().plus(-1)).with(Op::Divide, 2);
            [a.clone().with(Op::Divide, 2), pairs, Expr::Number(2).with(Op::Power, a)]
        });
        let pairs = numbers().flat_map(|a| numbers().map(move |b| (a.clone(), b)));
        let joint = pairs.flat_map(|(a, b)| {
            [Op::Multiply, Op::Add, Op::Subtract].map(|op| a.clone().with(op, b.clone()))
        });
        let shifted = |base: Expr| {
            readings.iter().filter_map(move |(sample, cell, ends)| {
                Some(base.clone().plus(ends[side].checked_sub(sample.value(&base, cell))?.into()))
            })
        };
        let mut terms: Vec<_> = scaled.chain(others).chain(joint).flat_map(shifted).collect();
        terms.sort_by_key(|term| term.offset().abs().min(2));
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
