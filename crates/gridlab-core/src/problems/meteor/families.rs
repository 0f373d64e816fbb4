//! The kinds of picture, named for what they catch.

use super::scene::{self, slab};
use crate::cases::Family;
use crate::cases::figures::random_span;
use crate::grid::Size;

const ANY_SIZE: Size = Size::square(3);

pub(super) const ALL: &[Family] = &[
    Family {
        name: "random",
        purpose: "meteor and ground grown at random, with whatever hooks and caves that brings",
        least: ANY_SIZE,
        share: 16,
        make: |random, size| scene::grown(random, size, 0),
    },
    Family {
        name: "air-above",
        purpose: "the first row of air is above the meteor, not under it",
        least: Size::new(4, 3),
        share: 3,
        make: |random, size| {
            let sky = random.within(1..=size.rows / 2 - 1);
            scene::grown(random, size, sky)
        },
    },
    Family {
        name: "skylines",
        purpose: "two jagged skylines, where one column alone stops the fall",
        least: ANY_SIZE,
        share: 3,
        make: |random, size| {
            let deciding = random.within(1..=size.columns);
            scene::skylines(random, size, deciding)
        },
    },
    Family {
        name: "first-column-contact",
        purpose: "only the first column stops the fall",
        least: ANY_SIZE,
        share: 1,
        make: |random, size| scene::skylines(random, size, 1),
    },
    Family {
        name: "last-column-contact",
        purpose: "only the last column stops the fall",
        least: ANY_SIZE,
        share: 1,
        make: |random, size| scene::skylines(random, size, size.columns),
    },
    Family {
        name: "hook",
        purpose: "a column meets the meteor twice, and the lower part lands",
        least: Size::new(6, 3),
        share: 1,
        make: scene::hook,
    },
    Family {
        name: "caves",
        purpose: "meteor and ground are full of caves, which must stay empty",
        least: Size::new(9, 3),
        share: 2,
        make: scene::caves,
    },
    Family {
        name: "overhang",
        purpose: "the meteor lands on ground that has air under it",
        least: Size::new(5, 3),
        share: 1,
        make: scene::overhang,
    },
    Family {
        name: "pit",
        purpose: "the meteor falls into a pit, and has ground on both sides",
        least: Size::new(4, 3),
        share: 1,
        make: scene::pit,
    },
    Family {
        name: "arch",
        purpose: "the meteor's lowest row touches nothing; a higher one lands",
        least: Size::new(6, 3),
        share: 1,
        make: scene::arch,
    },
    Family {
        name: "tower",
        purpose: "the highest ground is in a column with no meteor",
        least: Size::new(4, 3),
        share: 1,
        make: scene::tower,
    },
    Family {
        name: "winding",
        purpose: "meteor and ground are each one long path, too deep for careless recursion",
        least: ANY_SIZE,
        share: 1,
        make: scene::winding,
    },
    Family {
        name: "longest-fall",
        purpose: "the meteor falls from the first row to the last but one",
        least: ANY_SIZE,
        share: 1,
        make: |random, size| slab(size, 1..=1, random_span(random, 1..=size.columns), size.rows),
    },
    Family {
        name: "shortest-fall",
        purpose: "the meteor falls one row, into the last but one",
        least: ANY_SIZE,
        share: 1,
        make: |random, size| {
            let rows = random.within(1..=size.rows - 2)..=size.rows - 2;
            slab(size, rows, random_span(random, 1..=size.columns), size.rows)
        },
    },
    Family {
        name: "thinnest",
        purpose: "the meteor is one cell, and the ground one row",
        least: ANY_SIZE,
        share: 1,
        make: |random, size| {
            let (row, column) = (random.within(1..=size.rows - 2), random.within(1..=size.columns));
            slab(size, row..=row, column..=column, size.rows)
        },
    },
    Family {
        name: "fullest-meteor",
        purpose: "the most meteor there can be, too much for a list of its cells",
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=size.rows - 2, 1..=size.columns, size.rows),
    },
    Family {
        name: "fullest-ground",
        purpose: "the most ground there can be",
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=1, 1..=size.columns, 3),
    },
    Family {
        name: "top-half-solid",
        purpose: "many meteor cells and a long fall, too slow for falling one row at a time",
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=size.rows / 2, 1..=size.columns, size.rows),
    },
];
