//! The constraints that inference looks for, besides the range of each value.

use super::evidence::tables;
use super::extremes;
use crate::constraints::Place;
use crate::infer::layout::{Counted, Layout, Sample};
use crate::infer::thresholds::MAP_SYMBOLS;
use crate::model::{Expr, FieldId, Op, Relation};

/// The generator finds a multiple by trying the numbers near its wish.
const MAX_DIVISOR: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Invariant {
    /// Of a word, it is the length that is compared.
    Compare(FieldId, Relation, Expr),
    /// A divisor, and what it leaves.
    Remainder(FieldId, i64, i64),
    /// Of each value to the next.
    Sorted(FieldId, Relation),
    Distinct(FieldId),
    DistinctPairs(FieldId, FieldId),
    Simple(FieldId, FieldId),
    Acyclic(FieldId, FieldId),
    /// The ends of the edges, the number of vertices, and the first vertex.
    Connected(FieldId, FieldId, FieldId, i64),
    /// A symbol occurs this often in each table, or with `None`, at least once.
    Occurs(FieldId, String, Option<usize>),
    Balanced(FieldId),
    Symmetric(FieldId),
    /// The symbol that stands at a place of each grid.
    Cells(FieldId, Place, String),
}

impl Invariant {
    /// The last field that it speaks of.
    pub fn field(&self) -> FieldId {
        match *self {
            Self::DistinctPairs(_, id)
            | Self::Simple(_, id)
            | Self::Acyclic(_, id)
            | Self::Connected(_, id, ..) => id,
            Self::Compare(id, ..)
            | Self::Remainder(id, ..)
            | Self::Sorted(id, _)
            | Self::Distinct(id)
            | Self::Occurs(id, ..)
            | Self::Balanced(id)
            | Self::Symmetric(id)
            | Self::Cells(id, ..) => id,
        }
    }

    pub fn mentions(&self, id: FieldId) -> bool {
        self.field() == id
            || match *self {
                Self::Compare(_, _, ref term) => term.fields().contains(&id),
                Self::DistinctPairs(left, _) | Self::Simple(left, _) | Self::Acyclic(left, _) => {
                    left == id
                }
                Self::Connected(left, _, vertices, _) => left == id || vertices == id,
                _ => false,
            }
    }

    /// Whether it is like `K <= N*M`.
    pub fn is_within_area(&self) -> bool {
        let Self::Compare(_, _, term) = self else { return false };
        matches!(term.base(), Expr::Binary(Op::Multiply, a, b) if a.base_field().and(b.base_field()).is_some())
    }

    /// Whether `other` goes without saying.
    pub fn implies(&self, other: &Self) -> bool {
        use Relation::{AtLeast, AtMost, Equal, Unequal};
        match (self, other) {
            (Self::Compare(a, strong, own), Self::Compare(b, weak, term))
                if a == b && own.base() == term.base() =>
            {
                match (strong, weak) {
                    (AtMost, AtMost | Unequal) => own.offset() < term.offset(),
                    (AtLeast, AtLeast | Unequal) => own.offset() > term.offset(),
                    (Equal, AtMost | AtLeast) => true,
                    _ => false,
                }
            }
            (Self::Compare(a, AtMost, side), Self::Compare(b, AtMost, area))
                if other.is_within_area() =>
            {
                a == b
                    && side.offset() <= 0
                    && side.base_field().is_some_and(|side| area.fields().contains(&side))
            }
            (Self::Compare(v, relation, term), Self::Acyclic(a, b)) => {
                (term.base_field(), v) == (Some(*a), b)
                    && matches!((relation, term.offset()), (AtLeast, 1..) | (AtMost, ..0))
            }
            (Self::Simple(u, v) | Self::Acyclic(u, v), Self::Compare(b, Unequal, term)) => {
                (term.base_field(), b) == (Some(*u), v)
            }
            (Self::Simple(u, v), Self::DistinctPairs(a, b)) => (u, v) == (a, b),
            (Self::Remainder(a, by, 0), Self::Remainder(b, part, 0)) => a == b && by % part == 0,
            (Self::Distinct(id), Self::DistinctPairs(a, b)) => id == a || id == b,
            (
                Self::Occurs(a, own, Some(_)) | Self::Cells(a, _, own),
                Self::Occurs(b, symbol, None),
            )
            | (
                Self::Cells(a, Place::Border | Place::Diagonal, own),
                Self::Cells(b, Place::First | Place::Last, symbol),
            ) => (a, own) == (b, symbol),
            _ => false,
        }
    }

    /// Every invariant that is worth checking against the samples.
    pub fn candidates(layout: &Layout, samples: &[Sample]) -> Vec<Invariant> {
        let of_field = |id| {
            [
                comparisons(layout, samples, id),
                of_runs(layout, samples, id),
                of_symbols(layout, samples, id),
            ]
            .concat()
        };
        layout.ids().flat_map(of_field).collect()
    }
}

fn comparisons(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Invariant> {
    use Relation::{AtLeast, AtMost, Equal, Unequal};
    let field = &layout.fields[id];
    let mut found = Vec::new();
    for &other in &field.earlier {
        let (earlier, value) = (&layout.fields[other], |plus| Expr::Field(other).plus(plus));
        if !field.is_number() {
            let is_length = earlier.is_integer() || !earlier.is_number() && !field.is_list;
            let lengths = [(1, 0), (1, -1), (2, 0), (1, 1), (2, 1), (2, -1)];
            let lengths = &lengths[..if earlier.is_integer() { lengths.len() } else { 1 }];
            let terms = lengths.iter().map(|&(times, plus)| value(0).times(times).plus(plus));
            found.extend(terms.filter(|_| is_length).map(|term| (Equal, term)));
        } else if field.is_integer() && earlier.is_integer() {
            let is_peer =
                layout.share_line(other, id) || field.is_single() && earlier.depth == field.depth;
            // The number of test cases bounds nothing within one.
            if earlier.counts != Some(Counted::Cases)
                || is_peer
                || earlier.depth + 1 >= field.depth && field.counts.is_none()
            {
                found.extend([(AtMost, value(-1)), (AtMost, value(0))]);
            }
            if is_peer {
                found.extend([(AtLeast, value(1)), (AtLeast, value(0))]);
                found.extend(layout.share_line(other, id).then_some((Unequal, value(0))));
            }
        }
    }
    if field.is_integer() && field.is_single() {
        // Such as the cells of a square or a rectangle.
        let is_side = |&&side: &&FieldId| {
            layout.fields[side].is_integer() && layout.fields[side].depth == field.depth
        };
        let sides = match Vec::from_iter(field.earlier.iter().filter(is_side))[..] {
            [&side] if !layout.fields.get(id + 1).is_some_and(|next| next.is_grid) => {
                Some((side, side))
            }
            [&rows, &columns] => Some((rows, columns)),
            _ => None,
        };
        found.extend(
            sides.map(|(a, b)| (AtMost, Expr::Field(a).with(Op::Multiply, Expr::Field(b)))),
        );
    }
    if field.is_integer()
        && field.counts.is_none()
        && !field.is_single()
        && let Some(place) = layout.place(id)
    {
        found.extend([-1, 0].map(|plus| (AtMost, place.clone().plus(plus))));
        let numbers_rows =
            !field.is_list && layout.fields.get(id + 1).is_some_and(|next| next.line == field.line);
        found.extend(numbers_rows.then_some((Equal, place)));
    }
    if field.is_integer() {
        let (least, most) = extremes(samples, id);
        let holes = if most.saturating_sub(least) <= 10 {
            least.saturating_add(1)..most
        } else {
            0..i64::from(least < 0 && most > 0)
        };
        found.extend(holes.map(|hole| (Unequal, i128::from(hole).into())));
    }
    let divisor = samples
        .iter()
        .flat_map(|sample| &sample.columns[id])
        .fold(0, |divisor, cell| gcd(divisor, cell.number.unsigned_abs()));
    let is_shared =
        (3..=MAX_DIVISOR).contains(&divisor) && extremes(samples, id).0 < extremes(samples, id).1;
    let remainders = [(2, 0), (2, 1)].into_iter().chain(is_shared.then_some((divisor as i64, 0)));
    let remainders = remainders
        .filter(|_| field.is_integer())
        .map(|(divisor, rest)| Invariant::Remainder(id, divisor, rest));
    found
        .into_iter()
        .map(|(relation, term)| Invariant::Compare(id, relation, term))
        .chain(remainders)
        .collect()
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn of_runs(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Invariant> {
    let field = &layout.fields[id];
    if field.is_single() || field.is_option || field.counts.is_some() {
        return Vec::new();
    }
    let mut found = vec![Invariant::Distinct(id)];
    if field.is_number() {
        found.extend(
            [Relation::AtMost, Relation::AtLeast].map(|order| Invariant::Sorted(id, order)),
        );
    }
    if let Some(left) = id.checked_sub(1).filter(|&left| layout.share_line(left, id)) {
        found.push(Invariant::DistinctPairs(left, id));
        let counts_vertices = |&&vertices: &&FieldId| {
            let is_within = |end| {
                let at_most = Invariant::Compare(end, Relation::AtMost, Expr::Field(vertices));
                layout.fields[end].is_integer()
                    && extremes(samples, end).0 >= 0
                    && at_most.evidence(layout, samples).is_some()
            };
            layout.fields[vertices].is_integer()
                && layout.fields[vertices].line != field.line
                && is_within(left)
                && is_within(id)
        };
        let counts: Vec<FieldId> = field.earlier.iter().filter(counts_vertices).copied().collect();
        if !counts.is_empty() {
            found.extend([Invariant::Simple(left, id), Invariant::Acyclic(left, id)]);
            let first = extremes(samples, left).0.min(extremes(samples, id).0).min(1);
            found.extend(
                counts.iter().map(|&vertices| Invariant::Connected(left, id, vertices, first)),
            );
        }
    }
    found
}

fn of_symbols(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Invariant> {
    let field = &layout.fields[id];
    let mut symbols: Vec<&str> = tables(layout, samples, id).flat_map(|table| table.1).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let mut found = Vec::new();
    if !field.is_number() && symbols.iter().any(|symbol| "([{".contains(symbol)) {
        found.push(Invariant::Balanced(id));
    }
    let is_grid = field.is_grid
        && field.is_list == field.is_number()
        && symbols.iter().all(|symbol| symbol.is_ascii());
    if is_grid {
        found.push(Invariant::Symmetric(id));
        let first = tables(layout, samples, id).flat_map(|table| table.1).next();
        found.extend(
            first
                .filter(|&first| first != "\"")
                .map(|first| Invariant::Cells(id, Place::Diagonal, first.to_owned())),
        );
    }
    let cells = tables(layout, samples, id).flat_map(|table| table.1).count();
    let is_map = (is_grid || field.depth == 0 && !field.is_number()) && cells >= 2 * symbols.len();
    for symbol in
        symbols.iter().filter(|&&symbol| is_map && symbols.len() <= MAP_SYMBOLS && symbol != "\"")
    {
        found.extend(
            [Some(1), Some(2), None].map(|times| Invariant::Occurs(id, symbol.to_string(), times)),
        );
        let places = [Place::First, Place::Last, Place::Border].into_iter().filter(|_| is_grid);
        found.extend(places.map(|place| Invariant::Cells(id, place, symbol.to_string())));
    }
    found
}
