//! The kinds of picture, named for what they catch.

use super::heavy::{self, SHELVES, STAIRS};
use super::scene::{self, slab};
use crate::Text;
use crate::cases::Family;
use crate::cases::figures::random_span;
use crate::grid::Size;

const ANY_SIZE: Size = Size::square(3);

pub(super) const ALL: &[Family] = &[
    Family {
        name: "random",
        purpose: &Text::fixed(
            "meteor and ground grown at random, with whatever hooks and caves that brings",
            "갈고리나 빈 곳도 생기도록 무작위로 만든 유성과 땅",
        ),
        least: ANY_SIZE,
        share: 16,
        make: |random, size| scene::grown(random, size, 0),
    },
    Family {
        name: "air-above",
        purpose: &Text::fixed(
            "the first row of air is above the meteor, not under it",
            "처음 나오는 공기 행이 유성 아래가 아니라 위에 있는 경우",
        ),
        least: Size::new(4, 3),
        share: 3,
        make: |random, size| {
            let sky = random.within(1..=size.rows / 2 - 1);
            scene::grown(random, size, sky)
        },
    },
    Family {
        name: "skylines",
        purpose: &Text::fixed(
            "two jagged skylines, where one column alone stops the fall",
            "유성과 땅이 들쭉날쭉하고 단 한 열에서만 닿는 경우",
        ),
        least: ANY_SIZE,
        share: 3,
        make: |random, size| {
            let deciding = random.within(1..=size.columns);
            scene::skylines(random, size, deciding)
        },
    },
    Family {
        name: "first-column-contact",
        purpose: &Text::fixed("only the first column stops the fall", "첫 열에서만 땅에 닿는 경우"),
        least: ANY_SIZE,
        share: 1,
        make: |random, size| scene::skylines(random, size, 1),
    },
    Family {
        name: "last-column-contact",
        purpose: &Text::fixed(
            "only the last column stops the fall",
            "마지막 열에서만 땅에 닿는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |random, size| scene::skylines(random, size, size.columns),
    },
    Family {
        name: "hook",
        purpose: &Text::fixed(
            "a column meets the meteor twice, and the lower part lands",
            "한 열에 유성이 두 번 나오고 아래쪽이 땅에 닿는 경우",
        ),
        least: Size::new(6, 3),
        share: 1,
        make: scene::hook,
    },
    Family {
        name: "caves",
        purpose: &Text::fixed(
            "meteor and ground are full of caves, which must stay empty",
            "유성과 땅 속에 메우면 안 되는 빈 곳이 많은 경우",
        ),
        least: Size::new(9, 3),
        share: 2,
        make: scene::caves,
    },
    Family {
        name: "overhang",
        purpose: &Text::fixed(
            "the meteor lands on ground that has air under it",
            "아래가 비어 있는 땅에 유성이 내려앉는 경우",
        ),
        least: Size::new(5, 3),
        share: 1,
        make: scene::overhang,
    },
    Family {
        name: "pit",
        purpose: &Text::fixed(
            "the meteor falls into a pit, and has ground on both sides",
            "유성이 구덩이에 빠져 양옆에 땅이 있는 경우",
        ),
        least: Size::new(4, 3),
        share: 1,
        make: scene::pit,
    },
    Family {
        name: "arch",
        purpose: &Text::fixed(
            "the meteor's lowest row touches nothing; a higher one lands",
            "유성의 가장 낮은 행이 아니라 더 높은 행이 땅에 닿는 경우",
        ),
        least: Size::new(6, 3),
        share: 1,
        make: scene::arch,
    },
    Family {
        name: "tower",
        purpose: &Text::fixed(
            "the highest ground is in a column with no meteor",
            "가장 높은 땅이 유성이 없는 열에 있는 경우",
        ),
        least: Size::new(4, 3),
        share: 1,
        make: scene::tower,
    },
    Family {
        name: "winding",
        purpose: &Text::fixed(
            "meteor and ground are each one long path, too deep for careless recursion",
            "유성과 땅이 각각 긴 경로여서 재귀가 아주 깊어지는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: scene::winding,
    },
    Family {
        name: "longest-fall",
        purpose: &Text::fixed(
            "the meteor falls from the first row to the last but one",
            "유성이 첫 행에서 맨 아래 행 바로 위까지 떨어지는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |random, size| slab(size, 1..=1, random_span(random, 1..=size.columns), size.rows),
    },
    Family {
        name: "shortest-fall",
        purpose: &Text::fixed(
            "the meteor falls one row, into the last but one",
            "유성이 한 행만 떨어져 맨 아래 행 바로 위에 멈추는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |random, size| {
            let rows = random.within(1..=size.rows - 2)..=size.rows - 2;
            slab(size, rows, random_span(random, 1..=size.columns), size.rows)
        },
    },
    Family {
        name: "thinnest",
        purpose: &Text::fixed(
            "the meteor is one cell, and the ground one row",
            "유성은 한 칸이고 땅은 한 행인 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |random, size| {
            let (row, column) = (random.within(1..=size.rows - 2), random.within(1..=size.columns));
            slab(size, row..=row, column..=column, size.rows)
        },
    },
    Family {
        name: "fullest-meteor",
        purpose: &Text::fixed(
            "the most meteor there can be, too much for a list of its cells",
            "유성이 가장 커서 좌표를 모두 저장하면 메모리가 모자라는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=size.rows - 2, 1..=size.columns, size.rows),
    },
    Family {
        name: "fullest-ground",
        purpose: &Text::fixed("the most ground there can be", "땅이 가장 많은 경우"),
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=1, 1..=size.columns, 3),
    },
    Family {
        name: "top-half-solid",
        purpose: &Text::fixed(
            "many meteor cells and a long fall, too slow for falling one row at a time",
            "큰 유성이 멀리 떨어져서 한 행씩 내리면 시간 초과가 나는 경우",
        ),
        least: ANY_SIZE,
        share: 1,
        make: |_, size| slab(size, 1..=size.rows / 2, 1..=size.columns, size.rows),
    },
    Family {
        name: "ledge",
        purpose: &Text::fixed(
            "a thin meteor lands on a thin ledge, and a jump of many rows passes through it",
            "얇은 유성이 얇은 땅에 내려앉아서 여러 행씩 내리면 뚫고 지나가는 경우",
        ),
        least: Size::new(5, 3),
        share: 0,
        make: scene::ledge,
    },
    Family {
        name: "wing",
        purpose: &Text::fixed(
            "the thin wing of a tall meteor lands on a thin ledge, over a hollow",
            "세로로 긴 유성의 얇은 날개가 아래가 빈 얇은 땅에 걸리는 경우",
        ),
        least: Size::new(7, 3),
        share: 0,
        make: scene::wing,
    },
    Family {
        name: "shelves",
        purpose: &Text::fixed(
            "the most undersides and a long fall, too slow for testing each at every step",
            "밑면이 가장 많은 유성이 멀리 떨어져서 매번 밑면을 다 확인하면 시간 초과가 나는 경우",
        ),
        least: ANY_SIZE,
        share: 0,
        make: |_, size| heavy::meteor(size, SHELVES),
    },
    Family {
        name: "stairs",
        purpose: &Text::fixed(
            "many short runs and a long fall, too slow for testing each at every step",
            "짧은 구간이 많은 유성이 멀리 떨어져서 매번 구간을 다 확인하면 시간 초과가 나는 경우",
        ),
        least: ANY_SIZE,
        share: 0,
        make: |_, size| heavy::meteor(size, STAIRS),
    },
    Family {
        name: "ground-shelves",
        purpose: &Text::fixed(
            "the most ground surfaces and a long fall, too slow for testing each at every step",
            "땅의 윗면이 가장 많고 유성이 멀리 떨어져서 매번 윗면을 다 확인하면 시간 초과가 나는 경우",
        ),
        least: ANY_SIZE,
        share: 0,
        make: |_, size| heavy::ground(size, SHELVES),
    },
];
