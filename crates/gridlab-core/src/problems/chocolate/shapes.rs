//! Draws connected chocolates with a known number of loops, on a board of side `n`.
//!
//! Boards of independent random cells nearly always answer 0. So the loops are placed first, and a
//! tree is grown around them that adds none.

use crate::cases::figures::{self, GrowthStyle, random_span};
use crate::grid::{Cell, Plane, Size, Span};
use crate::random::Random;

/// From this side on, branches fill the board. Below it they stop anywhere, for variety.
const ALWAYS_FULL: usize = 20;

pub(super) fn empty(n: usize) -> Plane {
    Plane::new(Size::square(n))
}

pub(super) fn grow_branches(random: &mut Random, core: &mut Plane) {
    let n = core.size().rows;
    let cells = if n >= ALWAYS_FULL { n * n } else { random.within(0..=n * n) };
    let style = GrowthStyle { winding: random.one_in(2), loops: None };
    let missing = 4usize.saturating_sub(core.count());
    figures::grow(random, core, 1..=n, cells.max(missing), style);
}

/// Grows branches on `core`, and turns or mirrors the result at random.
fn branched(random: &mut Random, mut core: Plane) -> Plane {
    grow_branches(random, &mut core);
    core.turned(random.below(8))
}

fn one_cell(random: &mut Random, n: usize) -> Plane {
    let mut seed = empty(n);
    seed.insert(Cell::new(random.within(1..=n), random.within(1..=n)));
    seed
}

/// A random tree in which gaps are filled until it has `loops` loops, of any shape.
pub(super) fn with_loops(random: &mut Random, n: usize, loops: usize) -> Plane {
    loop {
        let seed = one_cell(random, n);
        if let Some(chocolate) = close_loops(branched(random, seed), random, loops) {
            return chocolate;
        }
    }
}

fn close_loops(mut chocolate: Plane, random: &mut Random, mut loops: usize) -> Option<Plane> {
    let n = chocolate.size().rows;
    while loops > 0 {
        // One cell that closes them all can be taken again, so the answer is not 0.
        let closed = if random.one_in(3) { random.within(1..=loops) } else { loops }.min(3);
        let cells = (1..=n).flat_map(|row| (1..=n).map(move |column| Cell::new(row, column)));
        let gaps: Vec<_> = cells
            .filter(|&cell| {
                !chocolate.contains(cell) && chocolate.neighbours_of(cell) == closed + 1
            })
            .collect();
        chocolate.insert(gaps.first().map(|_| random.pick(&gaps))?);
        loops -= closed;
    }
    Some(chocolate)
}

/// A small piece with one to three loops, in a corner of the board.
pub(super) fn corner_knot(random: &mut Random, n: usize) -> Plane {
    let (side, loops) = (random.within(4..=n.min(7)), random.pick(&[1, 2, 2, 3, 3]));
    with_loops(random, side, loops).map(Size::square(n), Some).turned(random.below(8))
}

/// A lump of about `cells` cells, with as many loops as it happens to get.
pub(super) fn lump(random: &mut Random, n: usize, cells: usize) -> Plane {
    let mut lump = one_cell(random, n);
    let style = GrowthStyle { winding: false, loops: Some(1) };
    figures::grow(random, &mut lump, 1..=n, cells - 1, style);
    lump
}

pub(super) fn draw_ring(chocolate: &mut Plane, rows: Span, columns: Span) {
    for row in [*rows.start(), *rows.end()] {
        chocolate.fill(row..=row, columns.clone());
    }
    for column in [*columns.start(), *columns.end()] {
        chocolate.fill(rows.clone(), column..=column);
    }
}

/// A ring's height and width less one. Two cells by more than two would be several loops.
fn ring_steps(random: &mut Random, max_down: usize, max_across: usize) -> (usize, usize) {
    if max_down.min(max_across) < 2 || random.one_in(4) {
        (1, 1)
    } else {
        (random.within(2..=max_down), random.within(2..=max_across))
    }
}

/// Rings that have one corner in common, one in each of `quadrants`, numbered clockwise.
pub(super) fn around_a_hub(random: &mut Random, n: usize, quadrants: &[usize]) -> Plane {
    let mut core = empty(n);
    let hub = Cell::new(random.within(2..=n - 1), random.within(2..=n - 1));
    for quadrant in quadrants {
        let (up, left) = (matches!(quadrant, 0 | 1), matches!(quadrant, 0 | 3));
        let room = |at: usize, back| if back { at - 1 } else { n - at };
        let span = |at: usize, back, steps| if back { at - steps..=at } else { at..=at + steps };
        let (down, across) = ring_steps(random, room(hub.row, up), room(hub.column, left));
        draw_ring(&mut core, span(hub.row, up, down), span(hub.column, left, across));
    }
    branched(random, core)
}

/// Two loops that share one cell, and a third elsewhere. That cell has as many neighbours as one
/// that could be taken, but it is a cut vertex.
pub(super) fn figure_eight_and_loop(random: &mut Random, n: usize) -> Plane {
    loop {
        if let Some(chocolate) = close_loops(around_a_hub(random, n, &[0, 2]), random, 1) {
            return chocolate;
        }
    }
}

/// Rings side by side, joined along one row.
pub(super) fn apart(random: &mut Random, n: usize, loops: usize) -> Plane {
    let mut core = empty(n);
    let joining_row = random.within(1..=n);
    let strip = (n + 1) / loops;
    let mut previous_right = None;
    for first in (0..loops).map(|nth| nth * strip + 1) {
        let (down, across) = ring_steps(random, n - 1, strip - 2);
        let top =
            random.within(joining_row.saturating_sub(down).max(1)..=joining_row.min(n - down));
        let left = random.within(first..=first + strip - 2 - across);
        draw_ring(&mut core, top..=top + down, left..=left + across);
        core.fill(joining_row..=joining_row, previous_right.unwrap_or(left)..=left);
        previous_right = Some(left + across);
    }
    branched(random, core)
}

/// Rings inside one another, each joined to the next by one bridge.
pub(super) fn nested(random: &mut Random, n: usize, loops: usize) -> Plane {
    let mut core = empty(n);
    let (mut rows, mut columns) = (1..=n, 1..=n);
    let mut outer_top = None;
    for inside in (0..loops).rev() {
        let (height, width) = (rows.end() - rows.start(), columns.end() - columns.start());
        let (down, across) = match inside {
            0 => ring_steps(random, height, width),
            _ => (random.within(4 * inside + 1..=height), random.within(4 * inside + 1..=width)),
        };
        let top = random.within(*rows.start()..=rows.end() - down);
        let left = random.within(*columns.start()..=columns.end() - across);
        draw_ring(&mut core, top..=top + down, left..=left + across);
        let bridge = random.within(left..=left + across);
        core.fill(outer_top.unwrap_or(top)..=top, bridge..=bridge);
        outer_top = Some(top);
        (rows, columns) = (top + 2..=top + down - 2, left + 2..=left + across - 2);
    }
    branched(random, core)
}

/// Two cells joined by four separate paths: the only way for three loops to leave two answers.
pub(super) fn two_hubs(random: &mut Random, n: usize) -> Plane {
    let mut core = empty(n);
    let row = random.within(5..=n - 2);
    let (left, right) = random_span(random, 3..=n - 4).into_inner();
    let (hubs, upper) = (left..=right + 2, random.within(3..=row - 2));
    draw_ring(&mut core, upper..=random.within(row + 2..=n), hubs);
    let outer = random.within(1..=left - 2)..=random.within(right + 4..=n);
    draw_ring(&mut core, random.within(1..=upper - 2)..=row, outer);
    branched(random, core)
}

/// A maze of corridors between the cells in odd rows and columns, with `loops` walls opened.
pub(super) fn maze(random: &mut Random, n: usize, loops: usize) -> Plane {
    let mut maze = empty(n);
    let mut path = vec![Cell::new(1, 1)];
    maze.insert(path[0]);
    while let Some(&room) = path.last() {
        let mut doors = [0, 1, 2, 3];
        random.shuffle(&mut doors);
        let onward = doors.into_iter().find_map(|direction| {
            let door =
                Some(room.neighbours()[direction]).filter(|&door| maze.size().contains(door))?;
            let next = door.neighbours()[direction];
            (maze.size().contains(next) && !maze.contains(next)).then_some([door, next])
        });
        match onward {
            Some([door, next]) => {
                maze.extend([door, next]);
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    let mut opened = 0;
    while opened < loops {
        let wall = Cell::new(random.within(1..=n), random.within(1..=n));
        if (wall.row + wall.column) % 2 == 1
            && !maze.contains(wall)
            && maze.neighbours_of(wall) == 2
        {
            maze.insert(wall);
            opened += 1;
        }
    }
    maze
}

pub(super) fn spiral(n: usize) -> Plane {
    let (mut spiral, mut head) = (empty(n), Cell::new(1, 1));
    spiral.insert(head);
    for step in [Cell::right, Cell::down, Cell::left, Cell::up].into_iter().cycle() {
        let corner = head;
        while spiral.size().contains(step(head))
            && !spiral.contains(step(head))
            && spiral.neighbours_of(step(head)) == 1
        {
            head = step(head);
            spiral.insert(head);
        }
        if head == corner {
            break;
        }
    }
    spiral
}

/// One loop through half of the board: down as a snake, and back up the first column.
pub(super) fn winding_ring(n: usize) -> Plane {
    let mut ring = empty(n);
    let last = (n + 1) / 4 * 4 - 1;
    figures::snake(&mut ring, 1..=last, 3..=n);
    ring.fill(1..=last, 1..=1);
    ring.extend([Cell::new(1, 2), Cell::new(last, 2)]);
    ring
}

/// The first column, with a tooth along every `pitch`-th row from `first`.
pub(super) fn comb(n: usize, first: usize, pitch: usize) -> Plane {
    let mut comb = empty(n);
    comb.fill(1..=n, 1..=1);
    (first..=n).step_by(pitch).for_each(|row| comb.fill(row..=row, 1..=n));
    comb
}

/// A comb with a leaf wherever one fits: about a third of the board is leaves.
pub(super) fn bristles(n: usize) -> Plane {
    let mut comb = comb(n, 2, 3);
    for cell in (1..=n).flat_map(|row| (1..=n).map(move |column| Cell::new(row, column))) {
        if comb.neighbours_of(cell) == 1 {
            comb.insert(cell);
        }
    }
    comb
}

/// Every other row and every other column.
pub(super) fn lattice(n: usize) -> Plane {
    let mut lattice = comb(n, 1, 2);
    (1..=n).step_by(2).for_each(|column| lattice.fill(1..=n, column..=column));
    lattice
}
