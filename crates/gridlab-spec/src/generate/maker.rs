//! Makes an input row by row, and makes again the rows that go wrong.

use std::ops::Range;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::agenda::Agenda;
use crate::bounds::{Interval, Ranges};
use crate::constraints::{Constraint, Draft, Progress, Stated, plan_edges};
use crate::model::{Cursor, MOST_BYTES, Part, Position, ROOT, Scope, ScopeId, Times, Values};
use crate::shapes::{Fill, Needs, Spot, Style};
use crate::spec::Spec;

/// How often a row is tried: one of plain values, and one that has runs in it.
const PLAIN_TRIES: usize = 64;
const NESTED_TRIES: usize = 8;
/// A shorter run does not repay setting up the quick way.
const LONG_RUN: usize = 4;
/// Checking a longer input takes as long as making it.
const ALWAYS_CHECKED_BYTES: usize = 1 << 16;

/// A valid input in `style`, if one is found within `steps` tries of a value or a row.
pub(super) fn make(spec: &Spec, style: &Style, rng: &mut Rng, steps: usize) -> Option<Vec<u8>> {
    let (format, agenda) = (&spec.format, &Agenda::new(spec));
    let places = vec![Interval::at_least(1); format.scopes.len()];
    let mut maker = Maker {
        spec,
        agenda,
        style,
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
    };
    maker.row(ROOT, 1)?;
    let values = std::mem::replace(&mut maker.values, Values::new(format));
    drop(maker);
    let input = format.write(&values);
    drop(values);
    let is_trusted = input.len() > ALWAYS_CHECKED_BYTES && is_valid_as_made(spec, agenda);
    (input.len() <= MOST_BYTES && (is_trusted || spec.validate(&input).is_ok())).then_some(input)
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

    fn draft(&mut self) -> (Draft<'_>, &mut Values) {
        let Spec { format, constraints, bounds, .. } = self.spec;
        let Self { style, known, rng, plans, values, .. } = self;
        (Draft { format, constraints, bounds, style, known, rng, plans }, values)
    }

    fn row(&mut self, scope: ScopeId, place: usize) -> Option<()> {
        let inner = &self.agenda.scopes[scope].inner;
        let mark = |&id: &ScopeId| (self.cursor().rows_begun(id), self.values.runs[id].len());
        let (own, marks) = (mark(&scope), inner[1..].iter().map(mark).collect::<Vec<_>>());
        for tries in 0..if marks.is_empty() { PLAIN_TRIES } else { NESTED_TRIES } {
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
        let pick = match self.tries[scope] {
            0 if spot.length > 100 && from_end < options.len() => options.len() - 1 - from_end,
            tries => {
                let fill = if tries == 0 { self.style.picks } else { Fill::Random };
                fill.pick(Interval::new(0, options.len() as i128 - 1), spot, self.rng) as usize
            }
        };
        self.values.picks[choice].push(pick as u8);
        self.row(options[pick], 1)
    }

    fn run(&mut self, id: ScopeId) -> Option<()> {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[id]);
        let rows = match spec.format.scopes[id].count() {
            Some(count) => usize::try_from(count.value(&self.cursor())).ok()?,
            None => self.style.rows[id].pick(Interval::new(1, 1 << 20), Spot::new(0, 1), self.rng)
                as usize,
        };
        (rows < self.steps_left.min(MOST_BYTES)).then_some(())?;
        self.run_lengths[id] = rows;
        for &index in &agenda.over {
            let first_row =
                self.cursor().rows_begun(spec.constraints[index].constraint.group().scope);
            let progress =
                Progress { first_row, rows: self.group_rows(index, id), ..Progress::default() };
            self.groups[index] = (progress, FxHashSet::default());
        }
        self.plan(id);
        let mut plain = if rows < LONG_RUN { None } else { self.plain_run(id) };
        for place in 1..=rows {
            if !plain.as_ref().is_some_and(|run| self.plain_row(run, place)) {
                self.row(id, place)?;
                plain.take_if(|_| agenda.is_ordered);
            }
        }
        self.spend(rows)?;
        self.values.runs[id].push(rows as u32);
        self.repair(&agenda.over, |maker, index| {
            let scope = spec.constraints[index].constraint.group().scope;
            maker.groups[index].0.first_row..maker.cursor().rows_begun(scope)
        })
    }

    /// How many rows a constraint's group will have, as seen at the start of a run of `scope`.
    fn group_rows(&self, index: usize, scope: ScopeId) -> Option<usize> {
        let group = self.spec.constraints[index].constraint.group();
        if group.over == Some(group.scope) {
            return Some(self.run_lengths[scope]);
        }
        let rows = self.known.of(&group.rows(&self.spec.format)?).least;
        usize::try_from(rows).ok().filter(|&rows| rows < self.steps_left.min(MOST_BYTES))
    }

    fn plan(&mut self, id: ScopeId) {
        let (spec, agenda) = (self.spec, &self.agenda.scopes[id]);
        let pair = agenda.edge_pair.filter(|_| self.style.graph.is_some());
        let fields =
            agenda.planned.iter().flat_map(|&index| spec.constraints[index].constraint.fields());
        for field in fields.chain(pair.into_iter().flat_map(<[_; 2]>::from)) {
            self.plans[field].clear();
            self.plan_starts[field] = self.values.columns[field].len();
        }
        for &index in &agenda.planned {
            if let Some(rows) = self.group_rows(index, id) {
                spec.constraints[index].constraint.plan(rows, &mut self.draft().0);
            }
        }
        if let Some(pair) = pair {
            plan_edges(pair, self.run_lengths[id], Needs::default(), &mut self.draft().0);
        }
    }

    /// Repairs these constraints, and then checks them all, as one may have undone another.
    fn repair(
        &mut self,
        indices: &[usize],
        rows: impl Fn(&Self, usize) -> Range<usize>,
    ) -> Option<()> {
        let constraints = &self.spec.constraints;
        for &index in indices {
            let rows = rows(self, index);
            let (mut draft, values) = self.draft();
            constraints[index].constraint.repair(rows, values, &mut draft);
        }
        let check =
            |&index: &usize| constraints[index].constraint.check(rows(self, index), &self.cursor());
        indices.iter().try_for_each(check).ok()
    }
}
