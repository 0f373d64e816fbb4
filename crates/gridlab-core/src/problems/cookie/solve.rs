//! The heart is the only cell with four neighbours. Every limb is a straight walk from there, and
//! the body is well formed exactly when those walks account for every `*`.
//!
//! ```text
//!   _ _ * _ _
//!   < < H > _
//!   _ _ v _ _
//!   _ v _ v _
//! ```

use super::body::Measurements;
use crate::grid::{Cell, Plane, words};
use crate::input::Fault;

pub(super) fn measure(stars: &Plane) -> Result<Measurements, Fault> {
    let Some(first) = stars.first() else {
        return Err(Fault::new(Cell::new(1, 1), "there is no cookie", "a body of `*`", "only `_`"));
    };
    // With no true heart, take the cell under the topmost `*`, to say which part is missing.
    let heart = find_heart(stars, first.row).unwrap_or(first.down());
    if !stars.contains(heart) {
        let found = what_is_at(stars, heart);
        return Err(Fault::new(heart, "the heart is missing", "`*` under the head", found));
    }

    // One limb at a time, because the waist's length decides where the legs start.
    let mut lengths = [0; 5];
    for i in 0..lengths.len() {
        let limb = Measurements::new(heart, lengths).limbs()[i];
        lengths[i] = limb.line(stars.size()).take_while(|&cell| stars.contains(cell)).count();
        if lengths[i] == 0 {
            let summary = format!("the {} is missing", limb.name);
            let expected = format!("`*` at {}", limb.start);
            return Err(Fault::new(limb.start, summary, expected, what_is_at(stars, limb.start)));
        }
    }

    let body = Measurements::new(heart, lengths);
    let head_and_heart = 2;
    if stars.count() == head_and_heart + lengths.iter().sum::<usize>() {
        return Ok(body);
    }
    let drawn = body.draw(stars.size());
    let extra = stars.cells().find(|&cell| !drawn.contains(cell)).unwrap_or(first);
    Err(Fault::new(extra, diagnose(&body, stars, extra), format!("`_` at {extra}"), "`*`"))
}

fn find_heart(stars: &Plane, top: usize) -> Option<Cell> {
    (top + 1..stars.size().rows).find_map(|row| {
        let (above, here, below) = (stars.row(row - 1), stars.row(row), stars.row(row + 1));
        (0..here.len()).find_map(|i| {
            let beside = words::left_neighbours(here, i) & words::right_neighbours(here, i);
            let hearts = here[i] & beside & above[i] & below[i];
            words::columns_in(hearts, i).next().map(|column| Cell::new(row, column))
        })
    })
}

fn what_is_at(stars: &Plane, cell: Cell) -> &'static str {
    if stars.size().contains(cell) { "`_`" } else { "the edge of the board" }
}

/// Says what a `*` that is no part of `body` seems to be.
fn diagnose(body: &Measurements, stars: &Plane, extra: Cell) -> String {
    let (size, around) = (stars.size(), extra.neighbours());
    let limbs = body.limbs();
    if let Some(limb) = limbs.iter().find(|limb| limb.cells(size).any(|c| around.contains(&c))) {
        format!("the {} is bent, or more than one cell wide", limb.name)
    } else if around.contains(&body.heart.up()) {
        "the head is more than one cell".into()
    } else if let Some(limb) = limbs.iter().find(|limb| limb.line(size).any(|c| c == extra)) {
        format!("the {} is broken, or a stray `*` is in line with it", limb.name)
    } else {
        "a stray `*` is no part of the body".into()
    }
}
