//! A breadth-first spanning forest of a shape, which shows its pieces and its loops.

use std::collections::VecDeque;

use super::{Cell, Plane};

pub(crate) struct Forest {
    pub piece_count: usize,
    /// How many independent loops there are.
    pub loop_count: usize,
    /// The cells of the first few pieces.
    pub pieces: Vec<Plane>,
    /// The joints that close the first few loops, each from the shallower cell to the deeper.
    closing_joints: Vec<(Cell, Cell)>,
    /// Two bits for each cell: which of its neighbours it was reached from.
    parent: [Plane; 2],
}

impl Forest {
    /// Takes linear time, and a few bits for each cell.
    pub fn new(shape: &Plane, most_pieces: usize, most_loops: usize) -> Self {
        let blank = || Plane::new(shape.size());
        let mut forest = Self {
            piece_count: 0,
            loop_count: 0,
            pieces: Vec::new(),
            closing_joints: Vec::new(),
            parent: [blank(), blank()],
        };
        let (mut reached, mut finished, mut queue) = (blank(), blank(), VecDeque::new());
        for root in shape.cells() {
            if reached.contains(root) {
                continue;
            }
            let mut piece = (forest.piece_count < most_pieces).then(blank);
            reached.insert(root);
            queue.push_back(root);
            while let Some(cell) = queue.pop_front() {
                finished.insert(cell);
                piece.iter_mut().for_each(|piece| piece.insert(cell));
                for (way, next) in cell.neighbours().into_iter().enumerate() {
                    if !shape.contains(next) || finished.contains(next) {
                        continue;
                    }
                    if reached.contains(next) {
                        forest
                            .closing_joints
                            .extend((forest.loop_count < most_loops).then_some((cell, next)));
                        forest.loop_count += 1;
                    } else {
                        reached.insert(next);
                        forest.set_parent(next, 3 - way);
                        queue.push_back(next);
                    }
                }
            }
            forest.piece_count += 1;
            forest.pieces.extend(piece);
        }
        forest
    }

    fn set_parent(&mut self, cell: Cell, way: usize) {
        for (bit, plane) in self.parent.iter_mut().enumerate() {
            if way >> bit & 1 == 1 {
                plane.insert(cell);
            }
        }
    }

    fn parent_of(&self, cell: Cell) -> Cell {
        let [low, high] = self.parent.each_ref().map(|plane| usize::from(plane.contains(cell)));
        cell.neighbours()[high << 1 | low]
    }

    /// The cells on the loops that were kept.
    pub fn loops(&self) -> Plane {
        let mut cells = Plane::new(self.parent[0].size());
        for &(shallow, deep) in &self.closing_joints {
            // Neighbours on a grid differ in depth by exactly one, so these two climb in step.
            let mut ends = [shallow, self.parent_of(deep)];
            cells.insert(deep);
            while ends[0] != ends[1] {
                cells.extend(ends);
                ends = ends.map(|end| self.parent_of(end));
            }
            cells.insert(ends[0]);
        }
        cells
    }
}
