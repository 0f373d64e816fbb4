//! Tests that the suite defeats the ways of finding the fall by trying positions: those that skip
//! some are wrong, and those that skip none are slow.

use crate::grid::{Grid, Plane, bit_row};
use crate::problems::meteor::planes::meteor_and_ground;
use crate::problems::meteor::{Meteor, solve};
use crate::{Problem, Size};

const METEOR: Problem = Problem(&Meteor);

/// What a program that tries positions can learn of a picture.
struct Positions {
    /// For each distance, whether the meteor is clear of the ground when moved down so far.
    clear: Vec<bool>,
    fall: usize,
    height: usize,
    /// The rows of pure air between the meteor and the ground.
    gap: usize,
}

impl Positions {
    fn of(grid: &Grid) -> Self {
        let (meteor, ground) = meteor_and_ground(grid);
        let (top, bottom) = (meteor.first().unwrap().row, meteor.lowest().unwrap().row);
        let meets = |row, distance| {
            meteor.row(row).iter().zip(ground.row(row + distance)).any(|(a, b)| a & b != 0)
        };
        let is_clear = |distance| !(top..=bottom).any(|row| meets(row, distance));
        Self {
            clear: (0..grid.size().rows - bottom).map(is_clear).collect(),
            fall: solve::fall(grid).unwrap(),
            height: bottom + 1 - top,
            gap: ground.first().unwrap().row - bottom - 1,
        }
    }

    fn is_clear(&self, distance: usize) -> bool {
        self.clear.get(distance) == Some(&true)
    }

    /// Takes `steps` from `start` for as long as each ends clear.
    fn walk(&self, start: usize, steps: impl Iterator<Item = usize>) -> usize {
        let ends = steps.scan(start, |at, step| {
            *at += step;
            Some(*at)
        });
        ends.take_while(|&end| self.is_clear(end)).last().unwrap_or(start)
    }

    fn stride(&self, start: usize, rows: usize) -> usize {
        self.walk(start, std::iter::repeat(rows))
    }

    fn bisect(&self, mut clear: usize, mut blocked: usize) -> usize {
        while blocked - clear > 1 {
            let middle = clear.midpoint(blocked);
            *(if self.is_clear(middle) { &mut clear } else { &mut blocked }) = middle;
        }
        clear
    }
}

fn positions(keep: impl Fn(Size) -> bool) -> Vec<Positions> {
    let cases = METEOR.suite().into_iter().filter(|case| keep(case.size()));
    cases.map(|case| Positions::of(&case.board().grid)).collect()
}

#[test]
fn every_stride_jumps_through_a_ledge_and_a_short_one_on_a_small_board() {
    for (max_rows, longest_stride) in [(9, 7), (25, 20), (140, 138), (3000, 2998)] {
        let cases = positions(|size| size.rows <= max_rows && size.columns <= 5);
        for rows in 2..=longest_stride {
            assert!(cases.iter().any(|case| case.stride(0, rows) > case.fall), "{rows} rows");
        }
    }
}

#[test]
fn other_ways_to_skip_jump_through_a_ledge_on_a_small_board() {
    type Way = fn(&Positions, usize) -> usize;
    let ways: [(&str, Way); 8] = [
        ("doubling steps", |case, start| case.walk(start, (0..).map(|n| 1 << n))),
        ("doubling the distance", |case, start| {
            case.walk(start, [1].into_iter().chain((0..).map(|n| 1 << n)))
        }),
        ("halving steps", |case, start| (0..12).rev().fold(start, |at, n| case.stride(at, 1 << n))),
        ("bisecting the room", |case, start| case.bisect(start, case.clear.len())),
        ("bisecting the limit", |case, start| case.bisect(start, 3000)),
        ("the last clear position", |case, _| case.clear.iter().rposition(|&c| c).unwrap()),
        ("the meteor's height", |case, start| case.stride(start, case.height)),
        ("two rows", |case, start| case.stride(start, 2)),
    ];
    let cases = positions(|size| size.area() <= 420);
    for (name, way) in ways {
        assert!(cases.iter().any(|case| way(case, 0) > case.fall), "{name}");
        assert!(cases.iter().any(|case| way(case, case.gap) > case.fall), "{name}, after the gap");
    }
}

#[test]
fn random_ledges_often_catch_a_stride_of_fifty_rows() {
    for family in ["ledge", "wing"] {
        let boards =
            (0..200).map(|seed| METEOR.generate(seed, Some(Size::new(100, 9)), Some(family)));
        let cases = boards.map(|board| Positions::of(&board.unwrap().grid));
        let caught = cases.filter(|case| case.stride(0, 50) > case.fall).count();
        assert!(caught >= 100, "{family}: {caught} of 200");
    }
}

/// The cells of `shape` whose neighbour in the row `beside(row)` is not in it.
fn faces(shape: &Plane, beside: fn(usize) -> usize) -> Plane {
    let mut faces = shape.clone();
    for row in 1..=shape.size().rows {
        faces.row_mut(row).iter_mut().zip(shape.row(beside(row))).for_each(|(a, b)| *a &= !b);
    }
    faces
}

fn runs_in_rows(shape: &Plane) -> usize {
    let runs = |row| {
        let columns = || bit_row::columns(shape.row(row));
        columns().count() - columns().zip(columns().skip(1)).filter(|(a, b)| a + 1 == *b).count()
    };
    (1..=shape.size().rows).map(runs).sum()
}

#[test]
fn testing_at_every_step_takes_billions_of_tests_even_after_the_rows_of_pure_air() {
    let grid =
        |name: &str| METEOR.suite().iter().find(|case| case.name() == name).unwrap().board().grid;
    type Count = fn(&Plane, &Plane) -> usize;
    let costs: [(&str, Count, usize); 5] = [
        ("shelves", |meteor, _| faces(meteor, |row| row + 1).count(), 3300),
        ("ground-shelves", |_, ground| faces(ground, |row| row - 1).count(), 3300),
        ("stairs", |meteor, _| meteor.count(), 4400),
        ("stairs", |meteor, _| runs_in_rows(meteor), 2200),
        ("stairs", |meteor, _| runs_in_rows(&faces(meteor, |row| row + 1)), 2200),
    ];
    for (family, places, millions) in costs {
        let grid = grid(&format!("{family}-3000x3000"));
        let (meteor, ground) = meteor_and_ground(&grid);
        let gap = ground.first().unwrap().row - meteor.lowest().unwrap().row - 1;
        let steps = solve::fall(&grid).unwrap() - gap;
        let tests = places(meteor, ground) as u64 * steps as u64;
        assert!(tests >= millions as u64 * 1_000_000, "{family}: {tests}");
    }
}
