//! The graph algorithms that checking needs.

use crate::bounds::Interval;

/// Numbers the vertices of some edges from 0.
pub(super) struct Labels {
    pub span: Interval,
    /// Where the labels are too far apart to number by subtracting.
    sorted: Option<Vec<i64>>,
}

impl Labels {
    pub fn of(from: &[i64], to: &[i64]) -> Self {
        let all = || from.iter().chain(to).copied();
        let span = Interval::new(all().min().unwrap_or(0).into(), all().max().unwrap_or(0).into());
        let sorted = (span.most - span.least > 2 * from.len() as i128).then(|| {
            let mut sorted: Vec<_> = all().collect();
            sorted.sort_unstable();
            sorted
        });
        Self { span, sorted }
    }

    pub fn count(&self) -> usize {
        self.sorted
            .as_ref()
            .map_or_else(|| (self.span.most - self.span.least + 1) as usize, Vec::len)
    }

    pub fn index(&self, label: i64) -> u32 {
        match &self.sorted {
            Some(sorted) => sorted.partition_point(|&other| other < label) as u32,
            None => (i128::from(label) - self.span.least) as u32,
        }
    }
}

/// Of a union-find forest, halving the path to it.
pub(super) fn leader(leaders: &mut [u32], mut vertex: u32) -> u32 {
    while leaders[vertex as usize] != vertex {
        leaders[vertex as usize] = leaders[leaders[vertex as usize] as usize];
        vertex = leaders[vertex as usize];
    }
    vertex
}

/// Kahn's method: a cycle is what is left after taking away vertices that nothing enters.
pub(super) fn has_directed_cycle(vertices: usize, mut edges: Vec<(u32, u32)>) -> bool {
    edges.sort_unstable();
    let mut entering = vec![0u32; vertices];
    edges.iter().for_each(|&(_, to)| entering[to as usize] += 1);
    let mut free: Vec<u32> = (0..vertices as u32).filter(|&v| entering[v as usize] == 0).collect();
    while let Some(vertex) = free.pop() {
        let later = &edges[edges.partition_point(|edge| edge.0 < vertex)..];
        for &(_, to) in later.iter().take_while(|edge| edge.0 == vertex) {
            entering[to as usize] -= 1;
            free.extend((entering[to as usize] == 0).then_some(to));
        }
    }
    entering.iter().any(|&edges| edges > 0)
}
