//! Makes an input row by row, and makes again the rows that go wrong.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::agenda::Agenda;
use super::template::Template;
use crate::bounds::{Interval, Ranges};
use crate::constraints::{Constraint, Progress, Stated};
use crate::model::{Cursor, MOST_BYTES, Part, Position, ROOT, Scope, ScopeId, Times, Values};
use crate::shapes::{Fill, Spot, Style};
use crate::spec::Spec;

/// How often a row is tried: one of plain values, and one that has runs in it.
const PLAIN_TRIES: usize = 64;
const NESTED_TRIES: usize = 8;
/// Checking a longer input takes as long as making it.
const ALWAYS_CHECKED_BYTES: usize = 1 << 16;

/// A valid input in `style`, if one is found within `steps` tries of a value or a row.
pub(super) fn make(spec: &Spec, style: &Style, rng: &mut Rng, steps: usize) -> Option<Vec<u8>> {
    follow(spec, style, None, rng, steps)
}

/// As [`make`], with the style choosing only what `template` leaves to it.
pub(super) fn follow(
    spec: &Spec,
    style: &Style,
    template: Option<&Template>,
    rng: &mut Rng,
    steps: usize,
) -> Option<Vec<u8>> {
    let (format, agenda) = (&spec.format, &Agenda::new(spec));
    let places = vec![Interval::at_least(1); format.scopes.len()];
    let mut maker = Maker {
        spec,
        agenda,
        style,
        template,
        sources: vec![None; format.scopes.len()],
        rng,
        values: Values::new(format),
        position: Position::new(format),
        known: Ranges { fields: spec.bounds.usual.clone(), places },
        owed: spec.bounds.usual.clone(),
        plans: vec![Vec::new(); format.fields.len()],
        plan_starts: vec![0; format.fields.len()],
        groups: vec![Default::default(); spec.constraints.len()],
        run_lengths: vec![1; format.scopes.len()],
        tries: vec![0; format.scopes.len()],
        steps_left: steps,
        word: String::new(),
        is_planned_first: vec![false; format.fields.len()],
    };
    maker.row(ROOT, 1)?;
    let values = std::mem::replace(&mut maker.values, Values::new(format));
    drop(maker);
    let input = format.write(&values);
    drop(values);
    let is_trusted = input.len() > ALWAYS_CHECKED_BYTES && is_valid_as_made(spec, agenda);
    (input.len() <= MOST_BYTES && (is_trusted || spec.keeps_all(&input))).then_some(input)
}

/// Whether no check is needed: each value was tested as it was chosen and never repaired, and each
/// line can be read in one way only.
fn is_valid_as_made(spec: &Spec, agenda: &Agenda) -> bool {
    let is_tested = |stated: &Stated| match stated.constraint {
        Constraint::Comparison(_)
        | Constraint::Distinct(_)
        | Constraint::Order(_)
        | Constraint::Graph(_)
        | Constraint::Sum(_) => true,
        Constraint::Matches(_)
        | Constraint::Balanced(_)
        | Constraint::Count(_)
        | Constraint::Cells(_) => false,
    };
    let is_counted = |scope: &Scope| scope.count().is_some() && !scope.parts.is_empty();
    agenda.scopes.iter().all(|scope| scope.owed.is_empty())
        && spec.constraints.iter().all(is_tested)
        && spec.format.scopes[1..].iter().all(is_counted)
}

pub(super) struct Maker<'a> {
    pub spec: &'a Spec,
    pub agenda: &'a Agenda<'a>,
    pub style: &'a Style,
    pub template: Option<&'a Template>,
    /// By scope: the template's row that its current row follows.
    pub sources: Vec<Option<usize>>,
    pub rng: &'a mut Rng,
    pub values: Values,
    pub position: Position,
    /// A point for each value of the current rows that has been chosen.
    pub known: Ranges,
    /// By field: what the rows before it leave to it.
    pub owed: Vec<Interval>,
    /// By field: its planned values, and the row that they start at.
    pub plans: Vec<Vec<i64>>,
    pub plan_starts: Vec<usize>,
    /// By field: whether its plan is the template's whole run, which outranks its single rows.
    pub is_planned_first: Vec<bool>,
    /// By constraint: its current group, and the keys of that group's rows.
    pub groups: Vec<(Progress, FxHashSet<u64>)>,
    /// By scope: the length of its current run, and how often its current row has failed.
    pub run_lengths: Vec<usize>,
    pub tries: Vec<usize>,
    pub steps_left: usize,
    pub word: String,
}

impl Maker<'_> {
    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { format: &self.spec.format, values: &self.values, position: &self.position }
    }

    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.saturating_sub(steps);
        (self.steps_left > 0).then_some(())
    }

    /// Where the current row of `scope` stands in its innermost two runs.
    pub fn spot(&self, scope: ScopeId) -> Option<Spot> {
        let mut repeats = self.spec.format.repeats_around(scope);
        let spot = |id| Spot::new(self.cursor().place(id) - 1, self.run_lengths[id]);
        let inner = spot(repeats.next()?);
        Some(repeats.next().map_or(inner, |outer| spot(outer).inner(inner.index, inner.length)))
    }

    pub fn row(&mut self, scope: ScopeId, place: usize) -> Option<()> {
        let inner = &self.agenda.scopes[scope].inner;
        let mark = |&id: &ScopeId| (self.cursor().rows_begun(id), self.values.runs[id].len());
        let (own, marks) = (mark(&scope), inner[1..].iter().map(mark).collect::<Vec<_>>());
        self.sources[scope] = self.source_row(scope, place);
        let most_tries = match marks.is_empty() {
            true => PLAIN_TRIES,
            // Another try would fail alike, or stray from the template.
            false if scope == ROOT && self.template.is_some() => 1,
            false => NESTED_TRIES,
        };
        for tries in 0..most_tries {
            self.spend(1)?;
            self.tries[scope] = tries;
            if self.try_row(scope, place).is_some() {
                return Some(());
            }
            for (&id, &(rows, runs)) in inner.iter().zip([own].iter().chain(&marks)) {
                self.position.truncate(id, rows);
                self.values.runs[id].truncate(runs);
                for part in &self.spec.format.scopes[id].parts {
                    match part {
                        Part::Value(field) => self.values.columns[*field].truncate(rows),
                        Part::OneOf { choice, .. } => self.values.picks[*choice].truncate(rows),
                        _ => {}
                    }
                }
            }
        }
        None
    }

    fn try_row(&mut self, id: ScopeId, place: usize) -> Option<()> {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[id]);
        let scope = &spec.format.scopes[id];
        self.position.begin_row(&spec.format, id, place);
        self.known.places[id] = Interval::point(place as i128);
        for field in scope.twins.iter().flat_map(|&twin| spec.format.scopes[twin].fields()) {
            self.known.fields[field] = Interval::point(self.cursor().number(field).into());
        }
        scope.fields().for_each(|field| self.owed[field] = spec.bounds.usual[field]);
        for part in &scope.parts {
            match part {
                Part::Value(field) => self.value(*field)?,
                Part::Repeat(inner) => self.run(*inner)?,
                Part::OneOf { choice, options } => self.one_of(id, *choice, options)?,
                Part::Fixed(_) | Part::EndOfLine => {}
            }
        }
        let row = self.cursor().row(id);
        self.repair(&agenda.repaired, |_, _| row..row + 1)?;
        self.refuse_ending(id)?;
        for &(condition, later) in &agenda.owed {
            if self.values.columns[later].len() == self.cursor().row_of(later) {
                self.known.fields[later] = self.owed[later];
                self.known.impose(condition, &|field| field == later).then_some(())?;
                self.owed[later] = self.known.fields[later];
            }
        }
        self.take_keys(id).then_some(())
    }

    /// False if the current row of `scope` repeats an earlier one where it may not.
    pub fn take_keys(&mut self, scope: ScopeId) -> bool {
        self.agenda.scopes[scope].keyed.iter().all(|&index| {
            let key = self.spec.constraints[index].constraint.key(&self.cursor());
            key.is_none_or(|key| self.groups[index].1.insert(key))
        })
    }

    /// Fails if the row starts with the line that ends its `repeat until`.
    fn refuse_ending(&self, id: ScopeId) -> Option<()> {
        let (scope, at) = (&self.spec.format.scopes[id], self.cursor());
        let Times::Until(words) = &scope.times else { return Some(()) };
        let is_same = |(part, word): (&Part, &String)| match part {
            Part::Value(field) => at.shown(*field, at.row_of(*field)).trim_matches('`') == word,
            _ => *part == Part::Fixed(word.clone()),
        };
        let ends_there = scope.parts.get(words.len()) == Some(&Part::EndOfLine);
        (!ends_there || !scope.parts.iter().zip(words).all(is_same)).then_some(())
    }

    fn one_of(&mut self, scope: ScopeId, choice: usize, options: &[ScopeId]) -> Option<()> {
        let spot = self.spot(scope).unwrap_or(Spot::new(0, 1));
        // The last rows try every option, so that updates alone still end with a query.
        let from_end = spot.length - 1 - spot.index;
        let pick = self.followed_pick(scope, choice).unwrap_or_else(|| match self.tries[scope] {
            0 if spot.length > 100 && from_end < options.len() => options.len() - 1 - from_end,
            tries => {
                let fill = if tries == 0 { self.style.picks } else { Fill::Random };
                fill.pick(Interval::new(0, options.len() as i128 - 1), spot, self.rng) as usize
            }
        });
        self.values.picks[choice].push(pick as u8);
        self.row(options[pick], 1)
    }
}
