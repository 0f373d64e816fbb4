//! The cookie with its parts told apart.

use super::body::Measurements;
use crate::grid::{Cell, Plane, Size};
use crate::picture::{Layer, Picture, Tone};

const LIMB_LOOKS: [(char, Tone); 5] = [
    ('a', Tone::Sky),
    ('b', Tone::Blue),
    ('w', Tone::Orange),
    ('l', Tone::Green),
    ('r', Tone::Purple),
];

pub(super) fn explain(body: &Measurements, size: Size) -> Picture {
    let (heart, head) = (body.heart, body.heart.up());
    let mut layers = vec![
        Layer::new('H', Tone::Grey, "head", Plane::of(size, [head])),
        Layer::new('+', Tone::Yellow, format!("heart, at {heart}"), Plane::of(size, [heart])),
    ];
    let mut focus = vec![heart];
    for (limb, (glyph, tone)) in body.limbs().into_iter().zip(LIMB_LOOKS) {
        let label = format!("{}: {}", limb.name, limb.length);
        layers.push(Layer::new(glyph, tone, label, Plane::of(size, limb.cells(size))));
        focus.extend(limb.cells(size).last());
    }
    let reason = format!(
        "The topmost cell is the head, so the heart is the cell under it. The arms are counted \
         outwards from the heart, and the waist down from it to row {}. The legs start in the \
         next row, one column to each side. The heart is part of no limb.",
        heart.row + body.waist
    );
    let answer = body.to_string().trim_end().replace('\n', " / ");
    Picture::new(format!("cookie, {size}: the answer is {answer}"), layers, focus, vec![reason])
}

pub(super) fn contrast(body: &Measurements, size: Size, output: &str) -> Picture {
    let mut picture = explain(body, size);
    let numbers: Option<Vec<i64>> =
        output.split_whitespace().take(8).map(|n| n.parse().ok()).collect();
    let Some([row, column, lengths @ ..]) = numbers.and_then(|n| <[i64; 7]>::try_from(n).ok())
    else {
        picture.reason.push("Your output is not seven whole numbers.".into());
        return picture;
    };

    let (mut claimed, mut missed, mut remarks) = (Plane::new(size), Plane::new(size), Vec::new());
    let natural = |number: i64| usize::try_from(number).unwrap_or(0);
    let heart = Cell::new(natural(row), natural(column));
    if heart != body.heart {
        claimed.extend(Some(heart).filter(|&heart| size.contains(heart)));
        remarks.push(format!("the heart at row {row}, column {column}"));
    }
    for (limb, length) in body.limbs().into_iter().zip(lengths) {
        if natural(length) != limb.length {
            claimed.extend(limb.line(size).take(natural(length)).skip(limb.length));
            missed.extend(limb.cells(size).skip(natural(length)));
            remarks.push(format!("{length} for the {}, not {}", limb.name, limb.length));
        }
    }
    picture.mark(vec![
        Layer::new('?', Tone::Red, "part of a limb that your output leaves out", missed),
        Layer::new('!', Tone::Red, "where your output wrongly has the heart or a limb", claimed),
    ]);
    picture
        .reason
        .extend((!remarks.is_empty()).then(|| format!("Your output has {}.", remarks.join("; "))));
    picture
}
