//! Graphs of a given shape.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shape {
    Path,
    /// From the last vertex to the first.
    ReversedPath,
    Star,
    Binary,
    /// The edges crowd among the first vertices.
    Dense,
    /// Random, and connected if there are edges enough.
    Connected,
    /// As `Connected`, but long and thin.
    Deep,
    /// Random, and connected only if it must be.
    Random,
}

impl Shape {
    pub const ALL: [Self; 8] = {
        use Shape::*;
        [Path, ReversedPath, Star, Binary, Dense, Connected, Deep, Random]
    };

    /// The shape whose graph of this size is most like `given`.
    pub fn nearest(given: &[Edge], vertices: u32) -> Self {
        let own = measures(given);
        let distance = |&shape: &Self| {
            let made = edges(
                shape,
                vertices.max(1),
                given.len(),
                Needs::default(),
                &mut Rng::with_seed(0),
            );
            let gaps = own.iter().zip(measures(&made)).map(|(a, b)| (a.ln_1p() - b.ln_1p()).abs());
            (gaps.sum::<f64>() * 1e3) as u64
        };
        Self::ALL.into_iter().min_by_key(distance).unwrap_or(Self::Random)
    }
}

/// What tells shapes apart: the vertices in use, the greatest degree, the depth, how far apart the
/// ends are numbered, and whether the edges start from the last vertex.
fn measures(edges: &[Edge]) -> [f64; 5] {
    let mut neighbours: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
    for (a, b) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        neighbours.entry(a).or_default().push(b);
    }
    let (used, degree) = (neighbours.len(), neighbours.values().map(Vec::len).max().unwrap_or(0));
    let starts_last = edges.first().map(|edge| edge.0) == neighbours.keys().copied().max();
    let (mut level, mut depth) = (Vec::from_iter(neighbours.keys().copied().min()), 0);
    while !level.is_empty() {
        level = level.iter().filter_map(|vertex| neighbours.remove(vertex)).flatten().collect();
        depth += 1;
    }
    let gaps: f64 = edges.iter().map(|&(a, b)| f64::from(a.abs_diff(b))).sum();
    [used as f64, degree as f64, depth.into(), gaps / edges.len().max(1) as f64, starts_last.into()]
}

/// What the edges must be, so far as there is room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Needs {
    pub connected: bool,
    pub simple: bool,
    /// Edges lead away from the first vertex, and form no cycle.
    pub directed: bool,
}

type Edge = (u32, u32);

/// `count` edges among vertices numbered from 0. There is at least one vertex.
pub(crate) fn edges(
    shape: Shape,
    vertices: u32,
    count: usize,
    needs: Needs,
    rng: &mut Rng,
) -> Vec<Edge> {
    let has_tree = needs.connected || !matches!(shape, Shape::Random | Shape::Dense);
    let parent = |child: u32| match shape {
        Shape::Path | Shape::ReversedPath => (child - 1, child),
        Shape::Star | Shape::Dense => (0, child),
        Shape::Binary => ((child - 1) / 2, child),
        Shape::Deep => (rng.u32(child.saturating_sub(2)..child), child),
        Shape::Connected | Shape::Random => (rng.u32(..child), child),
    };
    let mut edges: Vec<Edge> =
        (1..vertices).take(if has_tree { count } else { 0 }).map(parent).collect();
    let tree_edges = edges.len();
    if tree_edges < count {
        add_edges(&mut edges, shape, vertices, count, needs, rng);
    }
    let is_random = matches!(shape, Shape::Connected | Shape::Deep | Shape::Random);
    if !needs.directed {
        // A tree keeps its direction, so that its root reaches every vertex, unless it is random.
        let kept = if shape == Shape::Random { 0 } else { tree_edges };
        edges[kept..].iter_mut().filter(|_| rng.bool()).for_each(|edge| *edge = (edge.1, edge.0));
    }
    if is_random && vertices as usize <= 2 * count + 1 {
        let mut labels: Vec<u32> = (0..vertices).collect();
        rng.shuffle(&mut labels[usize::from(needs.directed || shape != Shape::Random)..]);
        edges.iter_mut().for_each(|(a, b)| (*a, *b) = (labels[*a as usize], labels[*b as usize]));
        rng.shuffle(&mut edges);
    }
    if shape == Shape::ReversedPath {
        match needs.directed {
            true => edges.reverse(),
            false => edges
                .iter_mut()
                .for_each(|(a, b)| (*a, *b) = (vertices - 1 - *a, vertices - 1 - *b)),
        }
    }
    edges
}

/// Fills up to `count` with edges from a lesser vertex to a greater, new ones while there are any.
fn add_edges(
    edges: &mut Vec<Edge>,
    shape: Shape,
    vertices: u32,
    count: usize,
    needs: Needs,
    rng: &mut Rng,
) {
    let pairs = u64::from(vertices) * u64::from(vertices - 1) / 2;
    let crowded = || (1..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
    let random = |rng: &mut Rng| {
        let (a, b) = (rng.u32(..vertices), rng.u32(..vertices));
        (a.min(b), a.max(b))
    };
    let mut taken: FxHashSet<Edge> = edges.iter().copied().collect();
    let missing = count - edges.len();
    match shape {
        // Short hops keep the path long.
        Shape::Path | Shape::ReversedPath => {
            let hops = (2..vertices).flat_map(|hop| (hop..vertices).map(move |b| (b - hop, b)));
            edges.extend(hops.take(missing));
        }
        Shape::Dense => edges.extend(crowded().filter(|edge| !taken.contains(edge)).take(missing)),
        _ if !needs.simple && !needs.directed => {}
        _ if pairs <= 2 * count as u64 => {
            let mut free: Vec<_> = crowded().filter(|edge| !taken.contains(edge)).collect();
            rng.shuffle(&mut free);
            edges.extend(free.into_iter().take(missing));
        }
        _ => {
            let drawn = std::iter::repeat_with(|| random(rng));
            edges
                .extend(drawn.filter(|&edge| edge.0 != edge.1 && taken.insert(edge)).take(missing));
        }
    }
    let may_loop = !(needs.simple || needs.directed) || vertices == 1;
    let drawn = std::iter::repeat_with(|| random(rng)).filter(|edge| may_loop || edge.0 != edge.1);
    edges.extend(drawn.take(count - edges.len()));
}
