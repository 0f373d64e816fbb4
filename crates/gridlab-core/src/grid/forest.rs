//! A breadth-first spanning forest of a shape, which shows its pieces and its loops.

use std::collections::VecDeque;

use super::{Cell, Plane, outline};

pub(crate) struct Forest {
    pub piece_count: usize,
    /// How many independent loops there are.
    pub loop_count: usize,
    /// The cells of the first few pieces, if there is more than one.
    pub pieces: Vec<Plane>,
    /// The joints that close the first few loops, each from the shallower cell to the deeper.
    closing_joints: Vec<(Cell, Cell)>,
    /// Two bits for each cell: which of its neighbours it was reached from.
    parent: [Plane; 2],
}

impl Forest {
    /// Takes linear time, and a few bits for each cell.
    ///
    /// The counts come from sweeps over whole rows. A search from cell to cell jumps about in
    /// memory and is far slower, so it goes only as far as the pieces and loops that are kept need.
    pub fn new(shape: &Plane, max_pieces: usize, max_loops: usize) -> Self {
        let (cells, joints) = shape.cells_and_joints();
        let piece_count = outline::count_pieces(shape);
        let mut forest = Self {
            piece_count,
            loop_count: joints + piece_count - cells,
            pieces: Vec::new(),
            closing_joints: Vec::new(),
            parent: [Plane::new(shape.size()), Plane::new(shape.size())],
        };
        let pieces = if piece_count > 1 { piece_count.min(max_pieces) } else { 0 };
        forest.search(shape, pieces, forest.loop_count.min(max_loops));
        forest
    }

    /// Searches until it has kept this many `pieces` and `loops`.
    fn search(&mut self, shape: &Plane, pieces: usize, loops: usize) {
        let blank = || Plane::new(shape.size());
        let (mut reached, mut finished, mut queue) = (blank(), blank(), VecDeque::new());
        for root in shape.cells() {
            if reached.contains(root) {
                continue;
            }
            let mut piece = (self.pieces.len() < pieces).then(blank);
            reached.insert(root);
            queue.push_back(root);
            while let Some(cell) = queue.pop_front() {
                if piece.is_none() && self.closing_joints.len() == loops {
                    return;
                }
                finished.insert(cell);
                piece.iter_mut().for_each(|piece| piece.insert(cell));
                for (direction, next) in cell.neighbours().into_iter().enumerate() {
                    if !shape.contains(next) || finished.contains(next) {
                        continue;
                    }
                    if !reached.contains(next) {
                        reached.insert(next);
                        self.set_parent(next, 3 - direction);
                        queue.push_back(next);
                    } else if self.closing_joints.len() < loops {
                        self.closing_joints.push((cell, next));
                    }
                }
            }
            self.pieces.extend(piece);
        }
    }

    fn set_parent(&mut self, cell: Cell, direction: usize) {
        for (bit, plane) in self.parent.iter_mut().enumerate() {
            if direction >> bit & 1 == 1 {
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
