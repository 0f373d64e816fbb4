//! Lists and graphs on which well-known code takes quadratic time.

use fastrand::Rng;

use super::collisions::Table;
use crate::bounds::Interval;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attack {
    Sorted,
    Reversed,
    /// Up and then down, against a partition that keeps the order, with a pivot from an end or the middle.
    OrganPipe,
    /// Each part has its greatest item in the middle.
    MiddlePivot,
    /// Musser's list, against the median of the first, middle and last items.
    MedianOfThree,
    Colliding(Table),
    Spfa,
    Dijkstra,
}

/// With fewer values than this, a list is mostly ties in any order.
const FEWEST_VALUES: i128 = 1000;

impl Attack {
    pub const NAMED: [(&str, Self); 11] = [
        ("sorted", Self::Sorted),
        ("reversed", Self::Reversed),
        ("organ-pipe", Self::OrganPipe),
        ("middle-pivot-killer", Self::MiddlePivot),
        ("median-of-three-killer", Self::MedianOfThree),
        ("collisions-unordered-map", Self::Colliding(Table::UnorderedMap)),
        ("collisions-python-dict", Self::Colliding(Table::PythonDict)),
        ("collisions-python-set", Self::Colliding(Table::PythonSet)),
        ("collisions-java-hash-map", Self::Colliding(Table::JavaHashMap)),
        ("slow-for-spfa", Self::Spfa),
        ("slow-for-dijkstra", Self::Dijkstra),
    ];

    pub fn is_on_table(self) -> bool {
        matches!(self, Self::Colliding(_))
    }

    /// Whether a list of `count` items from `range` has room for it.
    pub fn suits(self, range: Interval, count: usize, must_differ: bool) -> bool {
        match self {
            Self::Colliding(table) => table.suits(range, count, must_differ),
            _ => range.most - range.least + 1 >= FEWEST_VALUES,
        }
    }

    /// At most `count` items from `range`.
    pub fn list(self, range: Interval, count: usize, must_differ: bool) -> Vec<i64> {
        // Musser's list has a length that 4 divides. The greatest items follow it.
        let half = count / 4 * 2;
        let rank = |at: usize| match self {
            Self::Reversed => count - 1 - at,
            Self::OrganPipe => (2 * at).min(2 * (count - at) - 1),
            Self::MedianOfThree if at < half => {
                if at.is_multiple_of(2) {
                    at
                } else {
                    half + at - 1
                }
            }
            Self::MedianOfThree if at < 2 * half => 2 * (at - half) + 1,
            _ => at,
        };
        let value =
            |at| range.least + (range.most - range.least + 1) * rank(at) as i128 / count as i128;
        match self {
            Self::Colliding(table) => table.keys(range, count, must_differ),
            _ => {
                let mut items: Vec<_> = (0..count).map(|at| value(at) as i64).collect();
                if self == Self::MiddlePivot {
                    (2..count).for_each(|at| items.swap(at, at / 2));
                }
                items
            }
        }
    }
}

/// At most `count` edges, as two ends and a weight, with no loop, repeat or directed cycle.
///
/// The first vertex has a spoke to each vertex of a chain of light edges, and a spoke further along
/// is heavier by more than the chain's way there. So each pass of a queue shortens every distance
/// by a step or two. The order is random, to suit adjacency lists that are built either way round.
pub(crate) fn slow_for_spfa(
    vertices: Interval,
    weights: Interval,
    count: usize,
    is_connected: bool,
    rng: &mut Rng,
) -> Vec<[i64; 3]> {
    let most_spokes = if is_connected { count } else { count.div_ceil(2) };
    let spokes = (vertices.most - vertices.least).min(most_spokes as i128);
    let light = weights.least.max(1);
    // Where the weights run out, another chain starts.
    let chain = (weights.most / light / 2).max(1);
    let along = |vertex: i128| (vertex - 1) % chain;
    let from_first = (1..=spokes).map(|to| (0, to, light * (2 * along(to) + 1)));
    let links = (2..=spokes).filter(|&to| along(to) > 0).map(|to| (to - 1, to, light));
    // These shorten nothing, and are looked at in every pass.
    let heavy =
        (2..spokes).flat_map(|hop| (hop + 1..=spokes).map(move |to| (to - hop, to, weights.most)));
    let edge = |(from, to, weight)| {
        [vertices.least + from, vertices.least + to, weight].map(|n: i128| n as i64)
    };
    let mut edges: Vec<_> = from_first.chain(links).chain(heavy).take(count).map(edge).collect();
    rng.shuffle(&mut edges);
    edges
}

/// Half of the edges go from the first vertex to the second, each lighter than the last, and the rest
/// leave the second. A search that does not skip a stale entry of its heap follows those for each.
pub(crate) fn slow_for_dijkstra(
    vertices: Interval,
    weights: Interval,
    count: usize,
) -> Vec<[i64; 3]> {
    let (hub, half) = (vertices.least + 1, count as i128 / 2);
    let falling = |nth: i128| weights.most - (weights.most - weights.least) * nth / half;
    let edge = |nth: i128| match nth < half {
        true => [vertices.least, hub, falling(nth)],
        false => [hub, vertices.most - nth % (vertices.most - hub).max(1), weights.most],
    };
    (0..count as i128).map(|nth| edge(nth).map(|number| number as i64)).collect()
}
