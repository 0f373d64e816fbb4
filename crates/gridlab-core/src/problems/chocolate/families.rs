//! The kinds of chocolate, named for their loops.

use super::format::grid_of;
use super::shapes::{self, apart, around_a_hub, nested, with_loops};
use super::stairs;
use crate::Text;
use crate::cases::{Family, figures};
use crate::grid::{Plane, Size};
use crate::random::Random;

macro_rules! family {
    (
        $name:literal, $least:literal, $share:literal,
        $english:literal, $korean:literal, $draw:expr
    ) => {
        Family {
            name: $name,
            purpose: &Text::fixed($english, $korean),
            least: Size::square($least),
            share: $share,
            make: |random, size| {
                let draw: fn(&mut Random, usize) -> Plane = $draw;
                grid_of(draw(random, size.rows))
            },
        }
    };
}

fn randomly_turned(random: &mut Random, chocolate: Plane) -> Plane {
    chocolate.turned(random.below(8))
}

fn drawn(n: usize, draw: impl FnOnce(&mut Plane)) -> Plane {
    let mut chocolate = shapes::empty(n);
    draw(&mut chocolate);
    chocolate
}

// Each has a name, a least side, a share of the mix, a purpose in two languages and a drawing.
#[rustfmt::skip]
pub(super) const ALL: &[Family] = &[
    family!("tree", 3, 8,
        "no loop, so the answer is the leaves",
        "사이클이 없어서 이웃이 하나인 칸이 답인 경우",
        |random, n| with_loops(random, n, 0)),
    family!("one-loop", 2, 14,
        "one loop of any shape, with branches",
        "임의의 모양인 사이클 하나와 곁가지",
        |random, n| with_loops(random, n, 1)),
    family!("two-loops", 3, 14,
        "two loops of any shape, with branches",
        "임의의 모양인 사이클 둘과 곁가지",
        |random, n| with_loops(random, n, 2)),
    family!("three-loops", 3, 10,
        "three loops of any shape, with branches",
        "임의의 모양인 사이클 셋과 곁가지",
        |random, n| with_loops(random, n, 3)),
    family!("four-loops", 3, 2,
        "four loops of any shape: one too many",
        "사이클이 넷이어서 한 칸으로는 다 끊을 수 없는 경우",
        |random, n| with_loops(random, n, 4)),
    family!("one-ring", 3, 3,
        "one rectangular loop, with branches inside and out",
        "직사각형 사이클 하나와 그 안팎의 곁가지",
        |random, n| around_a_hub(random, n, &[0])),
    family!("two-loops-touching", 3, 5,
        "two loops share a path, whose ends can be taken",
        "두 사이클이 경로를 공유하고 그 양 끝을 뗄 수 있는 경우",
        |random, n| around_a_hub(random, n, &[0, 1])),
    family!("three-loops-touching", 3, 5,
        "three loops meet at a cell with four neighbours",
        "세 사이클이 이웃이 넷인 칸에서 만나는 경우",
        |random, n| around_a_hub(random, n, &[0, 1, 2])),
    family!("four-loops-touching", 3, 1,
        "four loops meet at one cell, and one outlasts it",
        "네 사이클이 한 칸에서 만나지만 그 칸을 떼어도 하나가 남는 경우",
        |random, n| around_a_hub(random, n, &[0, 1, 2, 3])),
    family!("figure-eight", 3, 2,
        "two loops share one cell, which holds the piece together",
        "두 사이클이 공유하는 한 칸을 떼면 덩어리가 나뉘는 경우",
        |random, n| around_a_hub(random, n, &[0, 2])),
    family!("figure-eight-and-loop", 5, 2,
        "three loops, and a cell on two of them that is a cut vertex",
        "사이클이 셋이고 그중 둘이 만나는 칸이 단절점인 경우",
        shapes::figure_eight_and_loop),
    family!("two-hubs", 7, 2,
        "three loops, and two cells that are on all of them",
        "세 사이클 모두에 속하는 칸이 둘인 경우",
        shapes::two_hubs),
    family!("two-loops-apart", 5, 2,
        "two loops with no cell in common",
        "서로 만나지 않는 사이클 둘",
        |random, n| apart(random, n, 2)),
    family!("three-loops-apart", 8, 1,
        "three loops with no cell in common",
        "서로 만나지 않는 사이클 셋",
        |random, n| apart(random, n, 3)),
    family!("four-loops-apart", 11, 1,
        "four loops with no cell in common",
        "서로 만나지 않는 사이클 넷",
        |random, n| apart(random, n, 4)),
    family!("two-loops-nested", 6, 1,
        "a loop inside a loop",
        "사이클 안에 든 사이클",
        |random, n| nested(random, n, 2)),
    family!("three-loops-nested", 10, 1,
        "three loops inside one another",
        "겹겹이 둘러싼 사이클 셋",
        |random, n| nested(random, n, 3)),
    family!("four-loops-nested", 14, 1,
        "four loops inside one another",
        "겹겹이 둘러싼 사이클 넷",
        |random, n| nested(random, n, 4)),
    family!("ring", 2, 1,
        "the edge of the board: a loop that is no 2x2 block",
        "격자의 테두리: 2x2 블록이 아닌 사이클",
        |_, n| drawn(n, |ring| shapes::draw_ring(ring, 1..=n, 1..=n))),
    family!("winding-ring", 3, 1,
        "one loop through half of the board: the longest answer",
        "격자의 절반을 지나는 사이클 하나: 출력이 가장 긴 경우",
        |random, n| randomly_turned(random, shapes::winding_ring(n))),
    family!("spiral", 3, 1,
        "one path that winds inwards, too deep for careless recursion",
        "안으로 감기는 긴 경로여서 재귀가 아주 깊어지는 경우",
        |random, n| randomly_turned(random, shapes::spiral(n))),
    family!("snake", 3, 1,
        "one path to and fro, too deep for careless recursion",
        "지그재그로 오가는 긴 경로여서 재귀가 아주 깊어지는 경우",
        |random, n| randomly_turned(random, drawn(n, |path| figures::snake(path, 1..=n, 1..=n)))),
    family!("comb", 3, 1,
        "long teeth on one spine",
        "살이 긴 빗 모양",
        |random, n| randomly_turned(random, shapes::comb(n, 1, 2))),
    family!("bristles", 3, 1,
        "a tree with as many leaves as fit",
        "이웃이 하나인 칸을 최대한 많이 넣은 트리",
        |random, n| randomly_turned(random, shapes::bristles(n))),
    family!("maze", 3, 1,
        "a maze with no loop",
        "사이클이 없는 미로",
        |random, n| shapes::maze(random, n, 0)),
    family!("maze-one-loop", 3, 1,
        "a maze with one wall opened",
        "벽 하나를 뚫은 미로",
        |random, n| shapes::maze(random, n, 1)),
    family!("smallest", 2, 3,
        "a piece of four cells, anywhere on the board",
        "임의의 자리에 놓인 네 칸짜리 초콜릿",
        |random, n| shapes::lump(random, n, 4)),
    family!("lump", 2, 3,
        "a thick piece with any number of loops",
        "사이클이 몇 개든 있을 수 있는 두툼한 덩어리",
        |random, n| { let cells = random.within(4..=n * n); shapes::lump(random, n, cells) }),
    family!("lattice", 3, 1,
        "as many holes as fit, and no 2x2 block",
        "2x2 블록 없이 구멍을 최대한 많이 낸 경우",
        |_, n| shapes::lattice(n)),
    family!("solid", 2, 1,
        "the whole board: the most cells and the most loops",
        "격자 전체가 초콜릿: 칸과 사이클이 가장 많은 경우",
        |_, n| drawn(n, |solid| solid.fill(1..=n, 1..=n))),
    family!("stairs", 16, 0,
        "one path of diagonal stairs: the deepest recursion with no loop",
        "대각선 계단 모양의 경로: 사이클 없이 재귀가 가장 깊어지는 경우",
        |random, n| randomly_turned(random, stairs::path(n, 0))),
    family!("stairs-ring", 16, 0,
        "one loop of diagonal stairs: the deepest recursion from any cell",
        "대각선 계단 모양의 사이클: 어느 칸에서 시작해도 재귀가 가장 깊어지는 경우",
        |random, n| randomly_turned(random, stairs::ring(n))),
    family!("stairs-with-loops", 16, 0,
        "one to three small loops at the end of a long path of diagonal stairs",
        "대각선 계단 모양의 긴 경로 끝에 작은 사이클이 하나에서 셋까지 달린 경우",
        |random, n| {
            let path = stairs::path(n, random.within(1..=3));
            randomly_turned(random, path)
        }),
    family!("corner-knot", 4, 0,
        "loops crowded into a corner, where a search starts and its order of directions matters",
        "탐색이 시작되는 구석에 사이클이 몰려 있어서 방향 순서에 따라 실수가 드러나는 경우",
        shapes::corner_knot),
];
