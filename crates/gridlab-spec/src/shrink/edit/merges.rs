//! Vertices that have been merged into others: a disjoint-set forest.

/// No input of 16 MiB has edges for more vertices.
const MOST_VERTICES: usize = 4 << 20;

pub(super) struct Merges {
    leaders: Vec<u32>,
}

impl Merges {
    pub fn new(vertices: usize) -> Option<Self> {
        (vertices <= MOST_VERTICES).then(|| Self { leaders: (0..vertices as u32).collect() })
    }

    fn leader(&mut self, mut vertex: usize) -> usize {
        while self.leaders[vertex] as usize != vertex {
            self.leaders[vertex] = self.leaders[self.leaders[vertex] as usize];
            vertex = self.leaders[vertex] as usize;
        }
        vertex
    }

    /// Merges the set of `vertex` into that of `other`, if they differ and its leader `may_go`.
    pub fn absorb(&mut self, vertex: usize, other: usize, may_go: impl Fn(usize) -> bool) -> bool {
        let (vertex, other) = (self.leader(vertex), self.leader(other));
        let merges = vertex != other && may_go(vertex);
        if merges {
            self.leaders[vertex] = other as u32;
        }
        merges
    }

    /// By vertex: the one that it has become.
    pub fn into_leaders(mut self) -> Vec<u32> {
        for vertex in 0..self.leaders.len() {
            self.leaders[vertex] = self.leader(vertex) as u32;
        }
        self.leaders
    }
}
