//! What a spec says after its blank line. Each kind of constraint has a file.

mod balanced;
mod cells;
mod check;
mod comparison;
mod count;
mod distinct;
mod edge_list;
mod graph;
mod making;
mod matches;
mod order;
mod print;
mod sum;
mod vertices;

use std::hash::{BuildHasher, Hash};
use std::ops::{Deref, Range};

use gridlab_core::Text;
use rustc_hash::FxBuildHasher;

pub(crate) use balanced::Balanced;
pub(crate) use cells::{Cells, Place};
pub(crate) use check::{check, holds, suits};
pub(crate) use comparison::Comparison;
pub(crate) use count::{Count, Symbol};
pub(crate) use distinct::Distinct;
pub(crate) use edge_list::{edge_pair, plan_edges};
pub(crate) use graph::{Graph, Property};
pub(crate) use making::{Context, Progress};
pub(crate) use matches::Matches;
pub(crate) use order::Order;
pub(crate) use sum::Sum;

use crate::bounds::{Bounds, Fact, Ranges};
use crate::model::{Cursor, Expr, FieldId, Format, Op, ROOT, ScopeId, Values};

/// A constraint, and where the spec states it.
#[derive(Clone, Debug)]
pub(crate) struct Stated {
    pub constraint: Constraint,
    pub spec_line: usize,
    /// Its line starts with `?`, so made-up inputs keep it and real ones need not.
    pub is_guessed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Constraint {
    Comparison(Comparison),
    Matches(Matches),
    Balanced(Balanced),
    Distinct(Distinct),
    Order(Order),
    Graph(Graph),
    Count(Count),
    Sum(Sum),
    Cells(Cells),
}

/// The rows that a constraint speaks of together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Group {
    /// Whose rows they are.
    pub scope: ScopeId,
    /// They are those within one run of this repeat or list. With none, each row stands alone.
    pub over: Option<ScopeId>,
}

/// Where and how a group of rows breaks a constraint.
pub(crate) struct Breach {
    pub field: FieldId,
    pub row: usize,
    pub cause: Text,
}

/// What every kind of constraint can do.
pub(crate) trait Rule {
    fn group(&self) -> Group;

    /// The values that it is about.
    fn fields(&self) -> Vec<FieldId>;

    /// `rows` are those of one group, and `at` is on the row, or at the end of the run.
    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach>;

    /// The comparisons that it states.
    fn facts(&self) -> Vec<Fact> {
        Vec::new()
    }

    /// The comparisons that follow from it, such as that N distinct values need a range of N.
    fn implied(&self, _: &Format, _: &Bounds) -> Vec<Fact> {
        Vec::new()
    }

    /// Before a group is made: plans values that keep it, for fields that have no plan yet.
    fn plan(&self, _rows: usize, _: &mut Context) {}

    /// Before a value of its fields is chosen: narrows those that are not chosen yet, from that
    /// one on. False if nothing is left.
    fn narrow(&self, _: FieldId, _: &mut Progress, _: &mut Ranges, _: &Bounds, _: &Cursor) -> bool {
        true
    }

    /// After a row is made: what no other row of its group may have.
    fn key(&self, _: &Cursor) -> Option<u64> {
        None
    }

    /// After a group is made: changes its `rows`, which are the last, so that they keep it.
    fn repair(&self, _rows: Range<usize>, _: &mut Values, _: &mut Context) {}
}

impl Deref for Constraint {
    type Target = dyn Rule;

    fn deref(&self) -> &Self::Target {
        match self {
            Constraint::Comparison(rule) => rule,
            Constraint::Matches(rule) => rule,
            Constraint::Balanced(rule) => rule,
            Constraint::Distinct(rule) => rule,
            Constraint::Order(rule) => rule,
            Constraint::Graph(rule) => rule,
            Constraint::Count(rule) => rule,
            Constraint::Sum(rule) => rule,
            Constraint::Cells(rule) => rule,
        }
    }
}

impl Group {
    pub fn row(scope: ScopeId) -> Self {
        Self { scope, over: None }
    }

    /// The rows of `scope` in its innermost list or repeat, or with `is_all`, in the one around that.
    pub fn of(format: &Format, scope: ScopeId, is_all: bool) -> Self {
        Self { scope, over: format.repeats_around(scope).take(1 + usize::from(is_all)).last() }
    }

    /// The scope that has one group in each of its rows.
    pub fn outside(self, format: &Format) -> ScopeId {
        self.over.map_or(self.scope, |over| format.scopes[over].parent.unwrap_or(ROOT))
    }

    /// How many rows it has, if that is known before it starts.
    pub fn rows(self, format: &Format) -> Option<Expr> {
        let Some(over) = self.over else { return Some(1.into()) };
        let mut scopes = format.outwards(self.scope).take_while(|&id| format.is_within(id, over));
        let rows = scopes.try_fold(Expr::from(1), |rows, id| {
            Some(rows.with(Op::Multiply, format.scopes[id].count()?.clone()))
        });
        rows.filter(|rows| self.knows(format, rows))
    }

    /// Whether `expr` has one value for a whole group.
    pub fn knows(self, format: &Format, expr: &Expr) -> bool {
        expr.leaves().into_iter().all(|leaf| match *leaf {
            Expr::Field(field) => format.sees(self.outside(format), format.fields[field].scope),
            Expr::Place(scope) => format.is_within(self.outside(format), scope),
            _ => true,
        })
    }

    /// That a group has no more rows than `room`, which depends on the ranges of `fields`.
    fn fits_in(
        self,
        room: Expr,
        fields: &[FieldId],
        format: &Format,
        bounds: &Bounds,
    ) -> Vec<Fact> {
        let rows = self.rows(format).filter(|_| self.knows(format, &room));
        let room = room.with(Op::Max, 0);
        let fact = rows.map(|rows| Fact::at_most(rows, room, self.outside(format)));
        let is_seen = fields.iter().any(|&field| bounds.firm[field] != bounds.usual[field]);
        fact.map(|fact| Fact { is_seen, ..fact }).into_iter().collect()
    }
}

/// The later row of the first two among `rows` that have the same key.
fn first_repeat<K: Ord + Hash>(rows: Range<usize>, key: impl Fn(usize) -> K) -> Option<usize> {
    // Sorting hashes is several times faster than sorting rows, and settles the usual case.
    let mut hashes: Vec<_> = rows.clone().map(|row| FxBuildHasher.hash_one(key(row))).collect();
    hashes.sort_unstable();
    hashes.windows(2).any(|pair| pair[0] == pair[1]).then_some(())?;
    drop(hashes);
    let mut sorted: Vec<u32> = rows.map(|row| row as u32).collect();
    sorted.sort_unstable_by_key(|&row| (key(row as usize), row));
    let repeats = sorted.windows(2).filter(|pair| key(pair[0] as usize) == key(pair[1] as usize));
    repeats.map(|pair| pair[1] as usize).min()
}
