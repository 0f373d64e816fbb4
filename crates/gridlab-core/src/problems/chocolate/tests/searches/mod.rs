//! Tests that the suite catches faulty depth-first searches, whichever cell they start from and in
//! whichever order they try the four directions. Models of them run here, since judging thousands
//! of programs would take hours.

mod depth;
mod flood;
mod tarjan;

use super::features;
use crate::grid::{Cell, Grid, Plane};
use crate::problems::chocolate::{SWEET, solve};
use crate::{Board, Problem};

const CHOCOLATE: Problem = Problem(&SWEET);

/// The cell that a search starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    First,
    Last,
    FirstByColumns,
}

/// The choices that make no difference to a right search.
#[derive(Clone, Copy, Debug)]
struct Traversal {
    start: Start,
    order: [usize; 4],
}

impl Traversal {
    fn all() -> impl Iterator<Item = Self> {
        let starts = [Start::First, Start::Last, Start::FirstByColumns];
        features::orders().flat_map(move |order| starts.map(|start| Self { start, order }))
    }

    fn root(self, cells: impl Iterator<Item = Cell>) -> Cell {
        let root = match self.start {
            Start::First => cells.min(),
            Start::Last => cells.max(),
            Start::FirstByColumns => cells.min_by_key(|cell| (cell.column, cell.row)),
        };
        root.unwrap()
    }

    fn around(self, cell: Cell) -> [Cell; 4] {
        self.order.map(|direction| cell.neighbours()[direction])
    }
}

/// A value for each cell of a board.
struct Marks {
    side: usize,
    values: Vec<usize>,
}

impl Marks {
    fn new(chocolate: &Plane) -> Self {
        let side = chocolate.size().rows;
        Self { side, values: vec![0; side * side] }
    }

    fn at(&mut self, cell: Cell) -> &mut usize {
        &mut self.values[(cell.row - 1) * self.side + cell.column - 1]
    }
}

/// A board, with the cells whose removal leaves the number of joints that a tree has.
struct Solved {
    chocolate: Plane,
    candidates: Vec<Cell>,
    answer: Vec<Cell>,
}

impl Solved {
    fn new(grid: &Grid) -> Self {
        let chocolate = grid.planes()[0].clone();
        let wanted = features::loops(&chocolate) + 1;
        Self {
            candidates: chocolate
                .cells()
                .filter(|&c| chocolate.neighbours_of(c) == wanted)
                .collect(),
            answer: solve::removable(&chocolate).cells().collect(),
            chocolate,
        }
    }

    fn catches(&self, (method, traversal): Program) -> bool {
        let candidates = self.candidates.iter().copied();
        let output: Vec<_> = match method {
            Method::Tarjan(slip) => {
                let cut = tarjan::cut_vertices(&self.chocolate, traversal, slip);
                candidates.filter(|cell| !cut.contains(cell)).collect()
            }
            Method::Flood(slip) => candidates
                .filter(|&cell| flood::leaves_a_tree(&self.chocolate, cell, traversal, slip))
                .collect(),
        };
        output != self.answer
    }
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Tarjan(Option<tarjan::Slip>),
    Flood(Option<flood::Slip>),
}

type Program = (Method, Traversal);

/// The faulty programs that none of `boards` catches.
fn survivors(boards: impl Iterator<Item = Board>) -> Vec<Program> {
    let cases: Vec<_> = boards.map(|board| Solved::new(&board.grid)).collect();
    let methods = (tarjan::slips().map(Some).map(Method::Tarjan))
        .chain(flood::slips().map(Some).map(Method::Flood));
    let programs =
        methods.flat_map(|method| Traversal::all().map(move |traversal| (method, traversal)));
    programs.filter(|&program| !cases.iter().any(|solved| solved.catches(program))).collect()
}

fn small_cases() -> impl Iterator<Item = crate::Case> {
    CHOCOLATE.suite().into_iter().filter(|case| case.size().rows <= 9)
}

#[test]
fn with_no_slip_both_searches_are_right() {
    for case in small_cases() {
        let solved = Solved::new(&case.board().grid);
        for method in [Method::Tarjan(None), Method::Flood(None)] {
            assert!(
                !Traversal::all().any(|traversal| solved.catches((method, traversal))),
                "{case:?}"
            );
        }
    }
}

#[test]
fn a_root_test_on_the_row_of_the_parent_fails_in_every_order() {
    let cases: Vec<_> = small_cases().map(|case| Solved::new(&case.board().grid)).collect();
    for (method, traversal) in tarjan::false_roots()
        .flat_map(|slip| {
            Traversal::all().map(move |traversal| (Method::Tarjan(Some(slip)), traversal))
        })
        .filter(|(_, traversal)| traversal.start == Start::First)
    {
        assert!(
            cases.iter().any(|solved| solved.catches((method, traversal))),
            "{method:?} {traversal:?}"
        );
    }
}

/// Some slips do no harm in some traversals, so boards that the suite does not hold are the judge.
#[test]
fn a_slip_that_passes_the_small_cases_passes_random_boards_too() {
    let survivors = survivors(small_cases().map(|case| case.board()));
    for seed in 100_000..104_000 {
        let family = (seed % 4 != 0).then_some("corner-knot");
        let size = crate::Size::square(4 + seed as usize % 5);
        let board = CHOCOLATE.generate(seed, Some(size), family).unwrap();
        let solved = Solved::new(&board.grid);
        let missed = survivors.iter().find(|&&program| solved.catches(program));
        assert!(missed.is_none(), "{missed:?} fails on\n{board}");
    }
}

#[test]
#[ignore = "a long search, needed only when the slips or the small cases change"]
fn the_picked_boards_are_those_that_the_search_finds() {
    let others = small_cases().filter(|case| !case.name().starts_with("order-"));
    let survivors = survivors(others.map(|case| case.board()));
    let caught = |grid: &Grid| {
        let solved = Solved::new(grid);
        (0..)
            .zip(&survivors)
            .filter(|&(_, &program)| solved.catches(program))
            .map(|(n, _)| n)
            .collect()
    };
    let families = "corner-knot two-loops three-loops";
    let (generator, sizes) = (SWEET.0.generator(), [5, 6, 7].map(crate::Size::square));
    let found = crate::cases::cover::search(&generator, 20, families, &sizes, 6000, caught);
    assert!(
        found == include_str!("../../picked-orders.txt"),
        "picked-orders.txt should be\n{found}"
    );
}
