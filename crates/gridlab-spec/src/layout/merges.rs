//! Vertices that have been merged: a union-find over labels of any size.

use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Merges {
    parents: HashMap<i64, i64>,
}

impl Merges {
    /// The least label that `label` was merged with.
    pub fn root(&mut self, label: i64) -> i64 {
        let mut root = label;
        while let Some(&parent) = self.parents.get(&root) {
            root = parent;
        }
        let mut next = label;
        while let Some(parent) = self.parents.get_mut(&next) {
            next = std::mem::replace(parent, root);
        }
        root
    }

    /// Returns whether the two were apart.
    pub fn join(&mut self, a: i64, b: i64) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            self.parents.insert(a.max(b), a.min(b));
        }
        a != b
    }

    /// The labels that were merged into lesser ones, in any order.
    pub fn absorbed(&self) -> impl Iterator<Item = i64> {
        self.parents.keys().copied()
    }
}
