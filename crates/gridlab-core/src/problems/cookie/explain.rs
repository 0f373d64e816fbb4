//! The cookie with its parts told apart.

use super::body::Measurements;
use crate::grid::{Cell, Plane, Size};
use crate::picture::{Layer, Picture, Tone};
use crate::text;
use crate::text::wording::{LIST_SEPARATOR, join};

const LIMB_STYLES: [(char, Tone); 5] = [
    ('a', Tone::Sky),
    ('b', Tone::Blue),
    ('w', Tone::Orange),
    ('l', Tone::Green),
    ('r', Tone::Purple),
];

pub(super) fn explain(body: &Measurements, size: Size) -> Picture {
    let (heart, head) = (body.heart, body.heart.up());
    let heart_label = text!("heart, at {heart}", "심장: {heart}", heart = heart.describe());
    let mut layers = vec![
        Layer::new('H', Tone::Grey, text!("head", "머리"), Plane::of(size, [head])),
        Layer::new('+', Tone::Yellow, heart_label, Plane::of(size, [heart])),
    ];
    let mut focus = vec![heart];
    for (limb, (glyph, tone)) in body.limbs().into_iter().zip(LIMB_STYLES) {
        let label =
            text!("{name}: {length}", "{name}: {length}", name = limb.name, length = limb.length);
        layers.push(Layer::new(glyph, tone, label, Plane::of(size, limb.cells(size))));
        focus.extend(limb.cells(size).last());
    }
    let reason = text!(
        "The topmost cell is the head, so the heart is the cell under it. The arms are counted \
         outwards from the heart, and the waist down from it to row {row}. The legs start in the \
         next row, one column to each side. The heart is part of no limb.",
        "가장 위에 있는 칸이 머리이고, 그 바로 아래 칸이 심장입니다. 팔은 심장에서 양옆으로, 허리는 \
         심장 아래로 {row}행까지 셉니다. 다리는 그다음 행의 양옆 열에서 시작합니다. 심장은 어느 \
         부위의 길이에도 넣지 않습니다.",
        row = heart.row + body.waist
    );
    let answer = body.to_string().trim_end().replace('\n', " / ");
    let title =
        text!("cookie, {size}: the answer is {answer}", "쿠키, {size}: 정답은 {answer}입니다");
    Picture::new(title, layers, focus, vec![reason])
}

pub(super) fn contrast(body: &Measurements, size: Size, output: &str) -> Picture {
    let mut picture = explain(body, size);
    let numbers: Option<Vec<i64>> =
        output.split_whitespace().take(8).map(|n| n.parse().ok()).collect();
    let Some([row, column, lengths @ ..]) = numbers.and_then(|n| <[i64; 7]>::try_from(n).ok())
    else {
        let remark =
            text!("Your output is not seven whole numbers.", "출력이 정수 일곱 개가 아닙니다.");
        picture.remarks.push(remark);
        return picture;
    };

    let (mut extra, mut missed, mut mistakes) = (Plane::new(size), Plane::new(size), Vec::new());
    let natural = |number: i64| usize::try_from(number).unwrap_or(0);
    let heart = Cell::new(natural(row), natural(column));
    if heart != body.heart {
        extra.extend(Some(heart).filter(|&heart| size.contains(heart)));
        mistakes.push(text!(
            "the heart at row {row}, column {column}",
            "심장 위치 {row}행 {column}열(정답은 {right})",
            right = body.heart.describe()
        ));
    }
    for (limb, length) in body.limbs().into_iter().zip(lengths) {
        if natural(length) != limb.length {
            extra.extend(limb.line(size).take(natural(length)).skip(limb.length));
            missed.extend(limb.cells(size).skip(natural(length)));
            mistakes.push(text!(
                "{length} for the {name}, not {right}",
                "{name} 길이 {length}(정답은 {right})",
                name = limb.name,
                right = limb.length
            ));
        }
    }
    if !mistakes.is_empty() {
        let list = join(&mistakes, &LIST_SEPARATOR);
        picture.remarks.push(text!(
            "Your output has {list}.",
            "출력에서 틀린 값: {list}.",
            list = list
        ));
    }
    let missed_label = text!("part of a limb that your output leaves out", "덜 센 칸");
    let extra_label =
        text!("where your output wrongly has the heart or a limb", "더 센 칸이나 잘못 찾은 심장");
    picture.mark(vec![
        Layer::new('?', Tone::Red, missed_label, missed),
        Layer::new('!', Tone::Red, extra_label, extra),
    ]);
    picture
}
