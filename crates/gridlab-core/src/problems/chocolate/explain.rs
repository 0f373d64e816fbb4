//! The loops and the cells that can be taken; or what is left once one cell is.

use super::{reasons, solve};
use crate::grid::{Cell, Forest, Plane};
use crate::picture::{Layer, Picture, Tone, list_cells};
use crate::text::wording::count_of;
use crate::{Text, text};

const PIECE_STYLES: [(char, Tone); 4] =
    [('A', Tone::Orange), ('B', Tone::Green), ('C', Tone::Purple), ('D', Tone::Yellow)];

/// Tracing every loop of a large solid board would take long, and four already settle the answer.
const MAX_LOOPS: usize = 2000;

/// The chocolate, its pieces if there are several, and its loops; and the cells to keep in view.
/// The caller draws over the cells in `covered`.
fn layers(
    chocolate: &Plane,
    forest: &Forest,
    loop_label: Text,
    covered: &Plane,
) -> (Vec<Layer>, Vec<Cell>) {
    let mut layers = Vec::new();
    if forest.piece_count > forest.pieces.len() {
        layers.push(Layer::new('#', Tone::Grey, text!("chocolate", "초콜릿"), chocolate.clone()));
    }
    let mut loops = forest.loops();
    let mut focus: Vec<_> = loops.first().into_iter().chain(loops.lowest()).collect();
    let visible =
        forest.pieces.iter().filter(|piece| piece.cells().any(|cell| !covered.contains(cell)));
    for (piece, (glyph, tone)) in visible.zip(PIECE_STYLES) {
        let (count, cells) = (piece.count(), count_of(piece.count(), "cell"));
        let off_loops = piece.cells().find(|&cell| !loops.contains(cell));
        let label = if off_loops.is_some() {
            text!("a piece of {cells}", "{count}칸짜리 덩어리")
        } else {
            // Drawn as a loop, this piece would have no cell left to show its letter.
            piece.cells().for_each(|cell| loops.remove(cell));
            text!("a piece of {cells}, all on a loop", "{count}칸짜리 덩어리(모두 사이클 위)")
        };
        focus.extend(off_loops.or(piece.first()));
        layers.push(Layer::new(glyph, tone, label, piece.clone()));
    }
    layers.push(Layer::new('o', Tone::Sky, loop_label, loops));
    (layers, focus)
}

pub(super) fn explain(chocolate: &Plane) -> Picture {
    let (size, removable) = (chocolate.size(), solve::removable(chocolate).0);
    let forest = Forest::new(chocolate, PIECE_STYLES.len(), MAX_LOOPS);
    let label = match forest.loop_count {
        ..=MAX_LOOPS => text!("on a loop", "사이클 위의 칸"),
        _ => text!("on one of the first {MAX_LOOPS} loops", "처음 {MAX_LOOPS}개 사이클 위의 칸"),
    };
    let (mut layers, mut focus) = layers(chocolate, &forest, label, &removable);
    focus.splice(0..0, removable.cells().take(12));
    focus.extend(chocolate.first().filter(|_| focus.is_empty()));

    let count = removable.count();
    let mut reason = vec![reasons::for_answer(chocolate, &forest, count)];
    let title = if count == 0 {
        text!("chocolate, {size}: no cell can be taken", "초콜릿, {size}: 뗄 수 있는 칸이 없습니다")
    } else {
        let cells = list_cells(&removable);
        reason.push(text!("Can be taken: {cells}.", "뗄 수 있는 칸: {cells}.", cells = cells));
        text!(
            "chocolate, {size}: {cells} can be taken",
            "초콜릿, {size}: 뗄 수 있는 칸은 {count}개입니다",
            cells = count_of(count, "cell")
        )
    };
    layers.push(Layer::new('@', Tone::Blue, text!("can be taken", "뗄 수 있는 칸"), removable));
    Picture::new(title, layers, focus, reason)
}

pub(super) fn explain_cell(chocolate: &Plane, cell: Cell) -> Picture {
    let (size, rest) = (chocolate.size(), without(chocolate, cell));
    let forest = Forest::new(&rest, PIECE_STYLES.len(), 1);
    let asked = Plane::of(size, [cell]);
    let label = text!("a loop that remains", "남아 있는 사이클");
    let (mut layers, mut focus) = layers(&rest, &forest, label, &asked);
    focus.insert(0, cell);

    let leaves_a_tree = (forest.piece_count, forest.loop_count) == (1, 0);
    let (glyph, tone, title) = if chocolate.contains(cell) && leaves_a_tree {
        let title = text!(
            "chocolate, {size}: {cell} can be taken",
            "초콜릿, {size}: {cell} 칸은 뗄 수 있습니다",
            cell = cell.describe()
        );
        ('@', Tone::Blue, title)
    } else {
        let title = text!(
            "chocolate, {size}: {cell} cannot be taken",
            "초콜릿, {size}: {cell} 칸은 뗄 수 없습니다",
            cell = cell.describe()
        );
        ('x', Tone::Red, title)
    };
    layers.push(Layer::new(glyph, tone, text!("the cell asked about", "물어본 칸"), asked));
    Picture::new(title, layers, focus, vec![reasons::for_cell(chocolate, cell, &forest)])
}

fn without(chocolate: &Plane, cell: Cell) -> Plane {
    let mut rest = chocolate.clone();
    rest.remove(cell);
    rest
}

pub(super) fn contrast(chocolate: &Plane, output: &str) -> Picture {
    let mut picture = explain(chocolate);
    let (size, removable) = (chocolate.size(), solve::removable(chocolate));
    let mut numbers = output.split_whitespace().map(|token| token.parse().unwrap_or(0)).skip(1);
    let pairs = std::iter::from_fn(|| Some(Cell::new(numbers.next()?, numbers.next()?)));
    let listed = Plane::of(size, pairs.filter(|&cell| size.contains(cell)));
    let missed = Plane::of(size, removable.cells().filter(|&cell| !listed.contains(cell)));
    let extra = Plane::of(size, listed.cells().filter(|&cell| !removable.contains(cell)));

    let why =
        |cell| reasons::for_cell(chocolate, cell, &Forest::new(&without(chocolate, cell), 0, 0));
    picture.remarks.extend(missed.first().map(|first| {
        text!(
            "Your output leaves out {cells}. {why}",
            "출력에서 빠진 칸: {cells}. {why}",
            cells = list_cells(&missed),
            why = why(first)
        )
    }));
    picture.remarks.extend(extra.first().map(|first| {
        text!(
            "Your output wrongly has {cells}. {why}",
            "출력에 잘못 들어간 칸: {cells}. {why}",
            cells = list_cells(&extra),
            why = why(first)
        )
    }));
    if picture.remarks.is_empty() {
        picture.remarks.push(text!(
            "No cell on the board is wrong. Check the count, the order, repeats and extra text.",
            "격자 안에는 틀린 칸이 없습니다. 개수, 순서, 중복, 불필요한 출력을 확인하세요."
        ));
    }
    let missed_label = text!("can be taken, but is not in your output", "출력에서 빠진 칸");
    let extra_label = text!("is in your output, but cannot be taken", "잘못 출력한 칸");
    picture.mark(vec![
        Layer::new('?', Tone::Red, missed_label, missed),
        Layer::new('!', Tone::Red, extra_label, extra),
    ]);
    picture
}
