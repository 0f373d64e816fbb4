//! The deepest chocolates: a path or a ring of diagonal stairs.
//!
//! Straight corridors fill half of the board, and stairs nearly two thirds. At a side of 40, only
//! stairs are longer than the 1,000 calls that Python allows.

use super::shapes::empty;
use crate::grid::{Cell, Plane};

/// One ring. It stays one when its middle `PERIOD` rows and columns are repeated.
const TILE: [&[u8; 16]; 16] = [
    b"###..#####.#####",
    b"#.#.##...###...#",
    b"#.###.###...####",
    b"#....##.#..##...",
    b"#...##.##.##.###",
    b"#..##.##.##.##.#",
    b"#.##.##.##.##.##",
    b"###.##.##.##..#.",
    b"...##.##.##...##",
    b".###.##.##.###.#",
    b"##..##.##.##.#.#",
    b"#.###.##.##..#.#",
    b"#.#..##.##...#.#",
    b"#.####.##.####.#",
    b"#......#..#....#",
    b"########..######",
];
const PERIOD: usize = 6;
const MARGIN: usize = (TILE.len() - PERIOD) / 2;

/// The cells that close none to three small loops beside the first cell of the path. One cell opens
/// them all again, so a search that runs only when the joints add up runs here.
const KNOTS: [&[Cell]; 4] =
    [&[], &[Cell::new(2, 2)], &[Cell::new(2, 4)], &[Cell::new(2, 4), Cell::new(1, 4)]];

/// A search goes all the way round, wherever it starts. `n` is at least the side of the tile.
pub(super) fn ring(n: usize) -> Plane {
    let middle = (MARGIN..MARGIN + PERIOD).cycle().take((n - 2 * MARGIN) / PERIOD * PERIOD);
    let lines: Vec<_> = (0..MARGIN).chain(middle).chain(MARGIN + PERIOD..TILE.len()).collect();
    let mut ring = empty(n);
    for (&tile_row, row) in lines.iter().zip(1..) {
        let set = lines.iter().zip(1..).filter(|&(&at, _)| TILE[tile_row][at] == b'#');
        ring.extend(set.map(|(_, column)| Cell::new(row, column)));
    }
    ring
}

/// A path from the top left cell, with up to three `loops` at that end.
pub(super) fn path(n: usize, loops: usize) -> Plane {
    let mut path = ring(n);
    path.remove(Cell::new(2, 1));
    path.extend(KNOTS[loops].iter().copied());
    path
}
