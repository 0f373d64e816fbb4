//! The local shapes that a small chocolate shows, as numbers, so that a suite can cover them all.

use std::cmp::Ordering;

use crate::grid::{Cell, Grid, Plane};
use crate::problems::chocolate::solve;

/// The number of independent loops in one piece.
pub(super) fn loops(chocolate: &Plane) -> usize {
    let (cells, joints) = chocolate.cells_and_joints();
    joints + 1 - cells
}

/// For each number of loops, the surroundings of cells that can and cannot be taken. A search
/// starts at the first cell and may forget the last, so those count again.
pub(super) fn features(grid: &Grid) -> Vec<u32> {
    let chocolate = &grid.planes()[0];
    let (n, loops) = (grid.size().rows, loops(chocolate).min(4) as u32);
    let removable = solve::removable(chocolate);
    let ends = [chocolate.first(), chocolate.cells().nth(1), chocolate.cells().last()];
    let mut features = Vec::new();
    for cell in chocolate.cells() {
        let bits = |cells: [Cell; 4]| {
            cells.iter().fold(0, |bits, &cell| bits << 1 | u32::from(chocolate.contains(cell)))
        };
        let (above, below) = (cell.up(), cell.down());
        let sides = bits(cell.neighbours());
        let corners = bits([above.left(), above.right(), below.left(), below.right()]);
        let taken = removable.contains(cell);
        let mut add = |kind: u32, detail: u32| {
            features.push(kind << 16 | loops << 9 | u32::from(taken) << 8 | detail);
        };
        add(0, sides.count_ones());
        if sides.count_ones() == loops + 1 {
            // Counted many times over, to be covered first.
            (100..120).for_each(|kind| add(kind, sides));
            let edge = |at: usize| u32::from(at == 1) + 2 * u32::from(at == n);
            add(4, edge(cell.row) << 2 | edge(cell.column));
            if taken {
                add(5, corners.count_ones());
                (120..125).for_each(|kind| add(kind, cell.row.min(3) as u32));
                (125..130).for_each(|kind| add(kind, cell.column.min(3) as u32));
            }
            for (end, kind) in ends.iter().zip(6..) {
                if *end == Some(cell) {
                    add(kind, sides);
                }
            }
            for (order, nth) in orders().zip(0..) {
                let turns = search_turns(chocolate, cell, order);
                let pairs = turns
                    .iter()
                    .enumerate()
                    .flat_map(|(i, &a)| turns[i + 1..].iter().map(move |&b| (a, b)));
                for (a, b) in pairs {
                    let near_top = u32::from(taken && cell.row == 2);
                    features
                        .push(1 << 31 | nth << 8 | (a as u32) << 4 | (b as u32) << 1 | near_top);
                }
            }
        }
    }
    features.push(9 << 16 | loops << 9 | removable.count().min(5) as u32);
    features
}

/// Every order in which a search may try the four directions.
pub(super) fn orders() -> impl Iterator<Item = [usize; 4]> {
    let all = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    all.filter(|order| (0..4).all(|direction| order.contains(&direction)))
}

/// What a depth-first search meets when it turns from a cell to a neighbour.
#[derive(Clone, Copy)]
enum Turn {
    Ancestor,
    /// A new part that leads back above the cell.
    Escape,
    /// A new part that leads back only to the cell.
    Loop,
    Branch,
}

/// The turns from `cell` of a search from the first cell. Mistakes in finding cut vertices show
/// only when two kinds of turn come in a certain order.
fn search_turns(chocolate: &Plane, cell: Cell, order: [usize; 4]) -> Vec<Turn> {
    let n = chocolate.size().rows;
    let index = |cell: Cell| (cell.row - 1) * n + cell.column - 1;
    let mut depths = vec![0; n * n];
    // Each cell on the path, its next turn, and the least depth that its part leads back to.
    let mut path = Vec::from_iter(chocolate.first().map(|root| (root, 0, 1)));
    depths[index(path[0].0)] = 1;
    let mut turns = Vec::new();
    while let Some(&(at, turn, low)) = path.last() {
        let depth = path.len();
        let mut note = |from: Cell, turn| turns.extend((from == cell).then_some(turn));
        let Some(&direction) = order.get(turn) else {
            path.pop();
            if let Some((parent, _, parent_low)) = path.last_mut() {
                *parent_low = low.min(*parent_low);
                note(
                    *parent,
                    match low.cmp(&(depth - 1)) {
                        Ordering::Less => Turn::Escape,
                        Ordering::Equal => Turn::Loop,
                        Ordering::Greater => Turn::Branch,
                    },
                );
            }
            continue;
        };
        path[depth - 1].1 += 1;
        let next = at.neighbours()[direction];
        match chocolate.contains(next).then(|| depths[index(next)]) {
            Some(0) => {
                depths[index(next)] = depth + 1;
                path.push((next, 0, depth + 1));
            }
            Some(above) if above + 1 < depth => {
                path[depth - 1].2 = low.min(above);
                note(at, Turn::Ancestor);
            }
            _ => {}
        }
    }
    turns
}

#[test]
#[ignore = "a long search, needed only when the features or the families change"]
fn the_picked_boards_are_those_that_the_search_finds() {
    let families = "tree one-loop two-loops three-loops three-loops-touching figure-eight-and-loop";
    let (generator, sizes) =
        (crate::problems::chocolate::SWEET.0.generator(), [3, 4, 5, 6, 7].map(crate::Size::square));
    let found = crate::cases::cover::search(&generator, 50, families, &sizes, 4000, features);
    assert!(found == include_str!("../picked.txt"), "picked.txt should be\n{found}");
}
