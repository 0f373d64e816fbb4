//! The heart is the only cell with four neighbours. Every limb is a straight walk from there, and
//! the body is well formed exactly when those walks account for every `*`.
//!
//! ```text
//!   _ _ * _ _
//!   < < H > _
//!   _ _ v _ _
//!   _ v _ v _
//! ```
//!
//! `plain.rs` starts from the head and compares cell by cell, and the tests compare the two.

use super::body::Measurements;
use crate::grid::{Cell, Plane, bit_row};
use crate::input::Fault;
use crate::text::wording::verbatim;
use crate::{Text, text};

pub(crate) fn measure(stars: &Plane) -> Result<Measurements, Fault> {
    let Some(first) = stars.first() else {
        let summary = text!("there is no cookie", "쿠키가 없습니다");
        let expected = text!("a body of `*`", "`*` 문자로 그린 쿠키");
        return Err(Fault::new(
            Cell::new(1, 1),
            summary,
            expected,
            text!("only `_`", "`_` 문자뿐"),
        ));
    };
    // With no true heart, take the cell under the topmost `*`, to say which part is missing.
    let heart = find_heart(stars, first.row).unwrap_or(first.down());
    if !stars.contains(heart) {
        let summary = text!("the heart is missing", "심장이 없습니다");
        let expected = text!("`*` under the head", "머리 바로 아래에 `*`");
        return Err(Fault::new(heart, summary, expected, what_is_at(stars, heart)));
    }

    // One limb at a time, because the waist's length decides where the legs start.
    let mut lengths = [0; 5];
    for i in 0..lengths.len() {
        let limb = Measurements::new(heart, lengths).limbs()[i];
        lengths[i] = limb.line(stars.size()).take_while(|&cell| stars.contains(cell)).count();
        if lengths[i] == 0 {
            let summary =
                text!("the {limb} is missing", "{limb} 부분이 없습니다", limb = limb.name);
            let expected = text!("`*` at {start}", "{start}에 `*`", start = limb.start.describe());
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
    let expected = text!("`_` at {extra}", "{extra}에 `_`", extra = extra.describe());
    Err(Fault::new(extra, diagnose(&body, stars, extra), expected, verbatim("`*`")))
}

fn find_heart(stars: &Plane, top: usize) -> Option<Cell> {
    (top + 1..stars.size().rows).find_map(|row| {
        let (above, here, below) = (stars.row(row - 1), stars.row(row), stars.row(row + 1));
        (0..here.len()).find_map(|i| {
            let beside = bit_row::left_neighbours(here, i) & bit_row::right_neighbours(here, i);
            let hearts = here[i] & beside & above[i] & below[i];
            bit_row::columns_in(hearts, i).next().map(|column| Cell::new(row, column))
        })
    })
}

fn what_is_at(stars: &Plane, cell: Cell) -> Text {
    if stars.size().contains(cell) {
        verbatim("`_`")
    } else {
        text!("the edge of the board", "격자의 끝")
    }
}

/// Says what a `*` that is no part of `body` seems to be.
fn diagnose(body: &Measurements, stars: &Plane, extra: Cell) -> Text {
    let (size, around) = (stars.size(), extra.neighbours());
    let limbs = body.limbs();
    if let Some(limb) = limbs.iter().find(|limb| limb.cells(size).any(|c| around.contains(&c))) {
        text!(
            "the {limb} is bent, or more than one cell wide",
            "{limb} 부분이 꺾였거나 너비가 한 칸을 넘습니다",
            limb = limb.name
        )
    } else if around.contains(&body.heart.up()) {
        text!("the head is more than one cell", "머리가 한 칸보다 큽니다")
    } else if let Some(limb) = limbs.iter().find(|limb| limb.line(size).any(|c| c == extra)) {
        text!(
            "the {limb} is broken, or a stray `*` is in line with it",
            "{limb} 부분이 끊겼거나 그 연장선에 다른 `*` 칸이 있습니다",
            limb = limb.name
        )
    } else {
        text!("a stray `*` is no part of the body", "쿠키의 몸에 속하지 않는 `*` 칸이 있습니다")
    }
}
