//! The kinds of chocolate, named for their loops.

use super::grid_of;
use super::shapes::{self, apart, around_a_hub, nested, with_loops};
use crate::cases::{Family, figures};
use crate::grid::{Plane, Size};
use crate::random::Random;

macro_rules! family {
    ($name:literal, $least:literal, $share:literal, $purpose:literal, $draw:expr) => {
        Family {
            name: $name,
            purpose: $purpose,
            least: Size::square($least),
            share: $share,
            make: |random, size| {
                let draw: fn(&mut Random, usize) -> Plane = $draw;
                grid_of(draw(random, size.rows))
            },
        }
    };
}

fn any_way_round(random: &mut Random, chocolate: Plane) -> Plane {
    chocolate.turned(random.below(8))
}

fn drawn(n: usize, draw: impl FnOnce(&mut Plane)) -> Plane {
    let mut chocolate = shapes::empty(n);
    draw(&mut chocolate);
    chocolate
}

// The columns are the name, the least side, the share of the mix, the purpose and the drawing.
#[rustfmt::skip]
pub(super) const ALL: &[Family] = &[
    family!("tree", 3, 8, "no loop, so the answer is the leaves",
        |random, n| with_loops(random, n, 0)),
    family!("one-loop", 2, 14, "one loop of any shape, with branches",
        |random, n| with_loops(random, n, 1)),
    family!("two-loops", 3, 14, "two loops of any shape, with branches",
        |random, n| with_loops(random, n, 2)),
    family!("three-loops", 3, 10, "three loops of any shape, with branches",
        |random, n| with_loops(random, n, 3)),
    family!("four-loops", 3, 2, "four loops of any shape: one too many",
        |random, n| with_loops(random, n, 4)),
    family!("one-ring", 3, 3, "one rectangular loop, with branches inside and out",
        |random, n| around_a_hub(random, n, &[0])),
    family!("two-loops-touching", 3, 5, "two loops share a path, whose ends can be taken",
        |random, n| around_a_hub(random, n, &[0, 1])),
    family!("three-loops-touching", 3, 5, "three loops meet at a cell with four neighbours",
        |random, n| around_a_hub(random, n, &[0, 1, 2])),
    family!("four-loops-touching", 3, 1, "four loops meet at one cell, and one outlasts it",
        |random, n| around_a_hub(random, n, &[0, 1, 2, 3])),
    family!("figure-eight", 3, 2, "two loops share one cell, which holds the piece together",
        |random, n| around_a_hub(random, n, &[0, 2])),
    family!("figure-eight-and-loop", 5, 2, "three loops, and a cell on two of them that is a cut vertex",
        shapes::figure_eight_and_loop),
    family!("two-hubs", 7, 2, "three loops, and two cells that are on all of them",
        shapes::two_hubs),
    family!("two-loops-apart", 5, 2, "two loops with no cell in common",
        |random, n| apart(random, n, 2)),
    family!("three-loops-apart", 8, 1, "three loops with no cell in common",
        |random, n| apart(random, n, 3)),
    family!("four-loops-apart", 11, 1, "four loops with no cell in common",
        |random, n| apart(random, n, 4)),
    family!("two-loops-nested", 6, 1, "a loop inside a loop",
        |random, n| nested(random, n, 2)),
    family!("three-loops-nested", 10, 1, "three loops inside one another",
        |random, n| nested(random, n, 3)),
    family!("four-loops-nested", 14, 1, "four loops inside one another",
        |random, n| nested(random, n, 4)),
    family!("ring", 2, 1, "the edge of the board: a loop that is no 2x2 block",
        |_, n| drawn(n, |ring| shapes::draw_ring(ring, 1..=n, 1..=n))),
    family!("winding-ring", 3, 1, "one loop through half of the board: the longest answer",
        |random, n| any_way_round(random, shapes::winding_ring(n))),
    family!("spiral", 3, 1, "one path that winds inwards, too deep for careless recursion",
        |random, n| any_way_round(random, shapes::spiral(n))),
    family!("snake", 3, 1, "one path to and fro, too deep for careless recursion",
        |random, n| any_way_round(random, drawn(n, |path| figures::snake(path, 1..=n, 1..=n)))),
    family!("comb", 3, 1, "long teeth on one spine",
        |random, n| any_way_round(random, shapes::comb(n, 1, 2))),
    family!("bristles", 3, 1, "a tree with as many leaves as fit",
        |random, n| any_way_round(random, shapes::bristles(n))),
    family!("maze", 3, 1, "a maze with no loop",
        |random, n| shapes::maze(random, n, 0)),
    family!("maze-one-loop", 3, 1, "a maze with one wall opened",
        |random, n| shapes::maze(random, n, 1)),
    family!("smallest", 2, 3, "a piece of four cells, anywhere on the board",
        |random, n| shapes::lump(random, n, 4)),
    family!("lump", 2, 3, "a thick piece with any number of loops",
        |random, n| { let cells = random.within(4..=n * n); shapes::lump(random, n, cells) }),
    family!("lattice", 3, 1, "as many holes as fit, and no 2x2 block",
        |_, n| shapes::lattice(n)),
    family!("solid", 2, 1, "the whole board: the most cells and the most loops",
        |_, n| drawn(n, |solid| solid.fill(1..=n, 1..=n))),
];
