//! What a statement may promise of its inputs, besides the range of each value.

use crate::infer::layout::{Base, Counted, FieldId, Layout, Sample, Term};

#[derive(Clone, Debug, PartialEq)]
pub enum Promise {
    /// Of a word, it is the length that is compared.
    Compare(FieldId, Relation, Term),
    /// The remainder by 2.
    Parity(FieldId, i64),
    Sorted(FieldId, Order),
    Distinct(FieldId),
    DistinctPairs(FieldId, FieldId),
    Simple(FieldId, FieldId),
    Acyclic(FieldId, FieldId),
    /// The ends of the edges, and the number of vertices.
    Connected(FieldId, FieldId, FieldId),
    /// A symbol occurs this often in each table, or with `None`, at least once.
    Occurs(FieldId, String, Option<usize>),
    Balanced(FieldId),
    Symmetric(FieldId),
    /// What stands all along the diagonal of a square grid.
    Diagonal(FieldId, String),
    /// The first symbol of a table, and the last.
    First(FieldId, String),
    Last(FieldId, String),
    /// What stands all round a grid.
    Border(FieldId, String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    AtMost,
    AtLeast,
    Equal,
    Unlike,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Nondecreasing,
    Nonincreasing,
}

/// A field with no more symbols than this is a map, in which each has a meaning.
pub const MAP_SYMBOLS: usize = 12;

impl Relation {
    pub fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::AtMost => a <= b,
            Self::AtLeast => a >= b,
            Self::Equal => a == b,
            Self::Unlike => a != b,
        }
    }
}

impl Promise {
    /// The last field that it speaks of.
    pub fn field(&self) -> FieldId {
        match *self {
            Self::DistinctPairs(_, id)
            | Self::Simple(_, id)
            | Self::Acyclic(_, id)
            | Self::Connected(_, id, _) => id,
            Self::Compare(id, ..)
            | Self::Parity(id, _)
            | Self::Sorted(id, _)
            | Self::Distinct(id)
            | Self::Occurs(id, ..)
            | Self::Balanced(id)
            | Self::Symmetric(id)
            | Self::Diagonal(id, _)
            | Self::First(id, _)
            | Self::Last(id, _)
            | Self::Border(id, _) => id,
        }
    }

    pub fn mentions(&self, id: FieldId) -> bool {
        self.field() == id
            || match *self {
                Self::Compare(_, _, term) => term.fields().contains(&id),
                Self::DistinctPairs(left, _) | Self::Simple(left, _) | Self::Acyclic(left, _) => {
                    left == id
                }
                Self::Connected(left, _, vertices) => left == id || vertices == id,
                _ => false,
            }
    }

    /// Whether `other` goes without saying.
    pub fn implies(&self, other: &Self) -> bool {
        use Relation::{AtLeast, AtMost, Equal, Unlike};
        match (self, other) {
            (&Self::Compare(a, strong, own), &Self::Compare(b, weak, term))
                if a == b && (own.base, own.times) == (term.base, term.times) =>
            {
                match (strong, weak) {
                    (AtMost, AtMost | Unlike) => own.plus < term.plus,
                    (AtLeast, AtLeast | Unlike) => own.plus > term.plus,
                    (Equal, AtMost | AtLeast) => true,
                    _ => false,
                }
            }
            (
                &Self::Compare(a, AtMost, side),
                &Self::Compare(b, AtMost, Term { base: Base::Product(rows, columns), .. }),
            ) => a == b && side.plus <= 0 && [Some(rows), Some(columns)].contains(&side.field()),
            (&Self::Compare(v, relation, term), &Self::Acyclic(a, b)) => {
                (term.field(), v) == (Some(a), b)
                    && matches!((relation, term.plus), (AtLeast, 1..) | (AtMost, ..0))
            }
            (&Self::Simple(u, v) | &Self::Acyclic(u, v), &Self::Compare(b, Unlike, term)) => {
                (term.field(), b) == (Some(u), v)
            }
            (Self::Simple(u, v), Self::DistinctPairs(a, b)) => (u, v) == (a, b),
            (Self::Distinct(id), Self::DistinctPairs(a, b)) => id == a || id == b,
            (
                Self::Occurs(a, own, Some(_))
                | Self::First(a, own)
                | Self::Last(a, own)
                | Self::Diagonal(a, own),
                Self::Occurs(b, symbol, None),
            )
            | (
                Self::Border(a, own) | Self::Diagonal(a, own),
                Self::First(b, symbol) | Self::Last(b, symbol),
            ) => (a, own) == (b, symbol),
            _ => false,
        }
    }

    /// Every promise that is worth checking against the samples.
    pub fn candidates(layout: &Layout, samples: &[Sample]) -> Vec<Promise> {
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

fn comparisons(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Promise> {
    use Relation::{AtLeast, AtMost, Equal, Unlike};
    let field = &layout.fields[id];
    let mut found = Vec::new();
    for &other in &field.earlier {
        let (earlier, value) = (&layout.fields[other], Base::Field(other));
        if !field.is_number() {
            let is_length = earlier.is_integer() || !earlier.is_number() && !field.is_list;
            let lengths = [(1, 0), (1, -1), (2, 0), (1, 1), (2, 1), (2, -1)];
            let lengths = &lengths[..if earlier.is_integer() { lengths.len() } else { 1 }];
            let terms = lengths.iter().map(|&(times, plus)| Term { base: value, times, plus });
            found.extend(terms.filter(|_| is_length).map(|term| (Equal, term)));
        } else if field.is_integer() && earlier.is_integer() {
            let is_peer =
                layout.share_line(other, id) || field.is_single() && earlier.depth == field.depth;
            // The number of test cases bounds nothing within one.
            if earlier.counts != Some(Counted::Cases)
                || is_peer
                || earlier.depth + 1 >= field.depth && field.counts.is_none()
            {
                found.extend([(AtMost, value.plus(-1)), (AtMost, value.plus(0))]);
            }
            if is_peer {
                found.extend([(AtLeast, value.plus(1)), (AtLeast, value.plus(0))]);
                found.extend(layout.share_line(other, id).then_some((Unlike, value.plus(0))));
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
        found.extend(sides.map(|(a, b)| (AtMost, Base::Product(a, b).plus(0))));
    }
    if field.is_integer() && field.counts.is_none() && !field.is_single() {
        found.extend([-1, 0].map(|plus| (AtMost, Base::Place.plus(plus))));
        let numbers_rows =
            !field.is_list && layout.fields.get(id + 1).is_some_and(|next| next.line == field.line);
        found.extend(numbers_rows.then_some((Equal, Base::Place.plus(0))));
    }
    if field.is_integer() {
        let (least, most) = super::extremes(samples, id);
        let holes = if most.saturating_sub(least) <= 10 {
            least.saturating_add(1)..most
        } else {
            0..i64::from(least < 0 && most > 0)
        };
        found.extend(holes.map(|hole| (Unlike, Term::constant(hole))));
    }
    let parities =
        [0, 1].into_iter().filter(|_| field.is_integer()).map(|rest| Promise::Parity(id, rest));
    found
        .into_iter()
        .map(|(relation, term)| Promise::Compare(id, relation, term))
        .chain(parities)
        .collect()
}

fn of_runs(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Promise> {
    let field = &layout.fields[id];
    if field.is_single() || field.is_option || field.counts.is_some() {
        return Vec::new();
    }
    let mut found = vec![Promise::Distinct(id)];
    if field.is_number() {
        found.extend(
            [Order::Nondecreasing, Order::Nonincreasing].map(|order| Promise::Sorted(id, order)),
        );
    }
    if let Some(left) = id.checked_sub(1).filter(|&left| layout.share_line(left, id)) {
        found.push(Promise::DistinctPairs(left, id));
        let counts_vertices = |&&vertices: &&FieldId| {
            let is_within = |end| {
                let at_most =
                    Promise::Compare(end, Relation::AtMost, Base::Field(vertices).plus(0));
                layout.fields[end].is_integer()
                    && super::extremes(samples, end).0 >= 0
                    && at_most.evidence(layout, samples).is_some()
            };
            layout.fields[vertices].is_integer()
                && layout.fields[vertices].line != field.line
                && is_within(left)
                && is_within(id)
        };
        let counts: Vec<FieldId> = field.earlier.iter().filter(counts_vertices).copied().collect();
        if !counts.is_empty() {
            found.extend([Promise::Simple(left, id), Promise::Acyclic(left, id)]);
            found.extend(counts.iter().map(|&vertices| Promise::Connected(left, id, vertices)));
        }
    }
    found
}

fn of_symbols(layout: &Layout, samples: &[Sample], id: FieldId) -> Vec<Promise> {
    let field = &layout.fields[id];
    let mut symbols: Vec<&str> =
        super::evidence::tables(layout, samples, id).flatten().flatten().collect();
    symbols.sort_unstable();
    symbols.dedup();
    let mut found = Vec::new();
    if !field.is_number() && symbols.iter().any(|symbol| "([{".contains(symbol)) {
        found.push(Promise::Balanced(id));
    }
    let is_grid = field.is_grid
        && field.is_list == field.is_number()
        && symbols.iter().all(|symbol| symbol.is_ascii());
    if is_grid {
        found.push(Promise::Symmetric(id));
        let first = super::evidence::tables(layout, samples, id).flatten().flatten().next();
        found.extend(first.map(|first| Promise::Diagonal(id, first.to_owned())));
    }
    let cells = super::evidence::tables(layout, samples, id).flatten().flatten().count();
    let is_map = (is_grid || field.is_single() && !field.is_number()) && cells >= 2 * symbols.len();
    for symbol in
        symbols.iter().filter(|&&symbol| is_map && symbols.len() <= MAP_SYMBOLS && symbol != "\"")
    {
        found.extend(
            [Some(1), Some(2), None].map(|times| Promise::Occurs(id, symbol.to_string(), times)),
        );
        let places =
            [Promise::First, Promise::Last, Promise::Border].into_iter().filter(|_| is_grid);
        found.extend(places.map(|place| place(id, symbol.to_string())));
    }
    found
}
