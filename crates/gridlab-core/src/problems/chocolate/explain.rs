//! The loops and the cells that can be taken; or what is left once one cell is.

use super::solve;
use crate::grid::{Cell, Forest, Plane};
use crate::picture::{Layer, Picture, Tone, list_cells};
use crate::wording::count_of;

const PIECE_LOOKS: [(char, Tone); 4] =
    [('A', Tone::Orange), ('B', Tone::Green), ('C', Tone::Purple), ('D', Tone::Yellow)];

/// Tracing every loop of a large solid board would take long, and four already settle the answer.
const MOST_LOOPS: usize = 2000;

/// The chocolate, its pieces if there are several, and its loops.
fn layers(chocolate: &Plane, forest: &Forest, loop_label: &str) -> (Vec<Layer>, Vec<Cell>) {
    let mut layers = Vec::new();
    if forest.piece_count == 1 || forest.piece_count > forest.pieces.len() {
        layers.push(Layer::new('#', Tone::Grey, "chocolate", chocolate.clone()));
    }
    let pieces = forest.pieces.iter().zip(PIECE_LOOKS).filter(|_| forest.piece_count > 1);
    layers.extend(pieces.map(|(piece, (glyph, tone))| {
        Layer::new(
            glyph,
            tone,
            format!("a piece of {}", count_of(piece.count(), "cell")),
            piece.clone(),
        )
    }));
    let loops = forest.loops();
    let focus = loops.first().into_iter().chain(loops.lowest());
    let pieces = forest.pieces.iter().filter(|_| forest.piece_count > 1);
    let focus = focus.chain(pieces.filter_map(Plane::first)).collect();
    layers.push(Layer::new('o', Tone::Sky, loop_label, loops));
    (layers, focus)
}

pub(super) fn explain(chocolate: &Plane) -> Picture {
    let removable = solve::removable(chocolate).0;
    let forest = Forest::new(chocolate, PIECE_LOOKS.len(), MOST_LOOPS);
    let label = match forest.loop_count {
        ..=MOST_LOOPS => "on a loop".into(),
        _ => format!("on one of the first {MOST_LOOPS} loops"),
    };
    let (mut layers, mut focus) = layers(chocolate, &forest, &label);
    focus.splice(0..0, removable.cells().take(12));
    focus.extend(chocolate.first().filter(|_| focus.is_empty()));

    let count = removable.count();
    let mut reason = vec![reason(chocolate, &forest, count)];
    reason.extend((count > 0).then(|| format!("Can be taken: {}.", list_cells(&removable))));
    let how_many = if count == 0 { "no cell".into() } else { count_of(count, "cell") };
    layers.push(Layer::new('@', Tone::Blue, "can be taken", removable));
    Picture::new(
        format!("chocolate, {}: {how_many} can be taken", chocolate.size()),
        layers,
        focus,
        reason,
    )
}

fn reason(chocolate: &Plane, forest: &Forest, removable: usize) -> String {
    let (cells, joints) = solve::cells_and_joints(chocolate);
    let (pieces, loops) = (forest.piece_count, forest.loop_count);
    let facts = format!(
        "What is left must be one piece with no loop. There {} {} and {}, in {} with {}.",
        if cells == 1 { "is" } else { "are" },
        count_of(cells, "cell"),
        count_of(joints, "joint"),
        count_of(pieces, "piece"),
        count_of(loops, "independent loop"),
    );
    let neighbours = loops + 1;
    let why = match (pieces, loops) {
        _ if cells < 2 => "Taking a cell would leave nothing.".into(),
        (3.., _) => {
            "Taking one cell gets rid of one piece at most, so two or more would remain.".into()
        }
        (2, 0) if removable > 0 => "So a piece that is a lone cell has to go.".into(),
        (2, 0) => "One piece would have to go, and neither is a lone cell.".into(),
        (2, _) => "One cell cannot both get rid of a piece and open a loop.".into(),
        (_, 0) => {
            "So any cell with one neighbour can go. Any other holds two parts together.".into()
        }
        (_, 4..) => {
            "A cell has at most four neighbours, so taking it opens three loops at most.".into()
        }
        _ => {
            let rule = format!(
                "To leave one joint fewer than cells, the cell taken must have {neighbours} neighbours."
            );
            let outcome = match (solve::with_neighbours(chocolate, neighbours).count(), removable) {
                (0, _) => "No cell has that many.".into(),
                (1, 0) => "One cell has, but taking it splits the piece and leaves a loop.".into(),
                (all, 0) => format!(
                    "{all} cells have, but taking any of them splits the piece and leaves a loop."
                ),
                (all, _) if all == removable => {
                    "Every such cell leaves the rest in one piece.".into()
                }
                (all, _) => {
                    format!("Of the {all} such cells, {} would split the piece.", all - removable)
                }
            };
            format!("{rule} {outcome}")
        }
    };
    format!("{facts} {why}")
}

pub(super) fn explain_cell(chocolate: &Plane, cell: Cell) -> Picture {
    let size = chocolate.size();
    let mut rest = chocolate.clone();
    rest.remove(cell);
    let forest = Forest::new(&rest, PIECE_LOOKS.len(), 1);
    let (mut layers, mut focus) = layers(&rest, &forest, "a loop that remains");
    focus.insert(0, cell);
    let (works, why) = consequence(chocolate, cell, &forest);
    let (glyph, tone) = if works { ('@', Tone::Blue) } else { ('x', Tone::Red) };
    layers.push(Layer::new(glyph, tone, "the cell asked about", Plane::of(size, [cell])));
    let can = if works { "can" } else { "cannot" };
    Picture::new(format!("chocolate, {size}: {cell} {can} be taken"), layers, focus, vec![why])
}

/// Whether `cell` can be taken, and why; `rest` is the forest of what is left without it.
fn consequence(chocolate: &Plane, cell: Cell, rest: &Forest) -> (bool, String) {
    if !chocolate.contains(cell) {
        return (false, format!("There is no chocolate at {cell}."));
    }
    let loops = count_of(rest.loop_count, "loop");
    let left = match (rest.piece_count, rest.loop_count) {
        (0, _) => "nothing is left".into(),
        (1, 0) => {
            "the rest is one piece with no loop, so cutting any joint splits it in two".into()
        }
        (1, _) => format!(
            "the rest still has {loops}, and a joint on a loop can be cut without splitting it"
        ),
        (pieces, 0) => format!("the rest is in {pieces} pieces"),
        (pieces, _) => format!("the rest is in {pieces} pieces, and still has {loops}"),
    };
    ((rest.piece_count, rest.loop_count) == (1, 0), format!("Without the cell at {cell}, {left}."))
}

pub(super) fn contrast(chocolate: &Plane, output: &str) -> Picture {
    let mut picture = explain(chocolate);
    let (size, removable) = (chocolate.size(), solve::removable(chocolate));
    let mut numbers = output.split_whitespace().map(|word| word.parse().unwrap_or(0)).skip(1);
    let pairs = std::iter::from_fn(|| Some(Cell::new(numbers.next()?, numbers.next()?)));
    let listed = Plane::of(size, pairs.filter(|&cell| size.contains(cell)));
    let missed = Plane::of(size, removable.cells().filter(|&cell| !listed.contains(cell)));
    let extra = Plane::of(size, listed.cells().filter(|&cell| !removable.contains(cell)));

    for (cells, fault) in [(&missed, "leaves out"), (&extra, "wrongly has")] {
        let Some(cell) = cells.first() else { continue };
        let mut rest = chocolate.clone();
        rest.remove(cell);
        let (_, why) = consequence(chocolate, cell, &Forest::new(&rest, 0, 0));
        picture.reason.push(format!("Your output {fault} {}. {why}", list_cells(cells)));
    }
    if missed.first().is_none() && extra.first().is_none() {
        let remark =
            "No cell on the board is wrong. Check the count, the order, repeats and extra text.";
        picture.reason.push(remark.into());
    }
    picture.mark(vec![
        Layer::new('?', Tone::Red, "can be taken, but is not in your output", missed),
        Layer::new('!', Tone::Red, "is in your output, but cannot be taken", extra),
    ]);
    picture
}
