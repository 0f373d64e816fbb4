//! Why the answer is what it is, and why one cell can or cannot be taken, in words.

use super::solve;
use crate::grid::{Cell, Forest, Plane};
use crate::text::wording::{count_of, join, verbatim};
use crate::{Text, text};

/// `removable` is the number of cells that can be taken.
pub(super) fn for_answer(chocolate: &Plane, forest: &Forest, removable: usize) -> Text {
    let (cells, joints) = chocolate.cells_and_joints();
    let (pieces, loops) = (forest.piece_count, forest.loop_count);
    let facts = text!(
        "What is left must be one piece with no loop. There {are} {n_cells} and {n_joints}, in \
         {n_pieces} with {n_loops}.",
        "남은 초콜릿은 사이클 없는 한 덩어리여야 합니다. 지금은 칸이 {cells}개, 이음매가 {joints}개, \
         덩어리가 {pieces}개, 서로 독립인 사이클이 {loops}개입니다.",
        are = if cells == 1 { "is" } else { "are" },
        n_cells = count_of(cells, "cell"),
        n_joints = count_of(joints, "joint"),
        n_pieces = count_of(pieces, "piece"),
        n_loops = count_of(loops, "independent loop"),
    );
    let conclusion = match (pieces, loops) {
        _ if cells < 2 => {
            text!("Taking a cell would leave nothing.", "한 칸을 떼면 아무것도 남지 않습니다.")
        }
        (3.., _) => text!(
            "Taking one cell gets rid of one piece at most, so two or more would remain.",
            "한 칸을 떼어 없앨 수 있는 덩어리는 하나뿐이므로 두 덩어리 이상이 남습니다."
        ),
        (2, 0) if removable > 0 => text!(
            "So a piece that is a lone cell has to go.",
            "따라서 한 칸짜리 덩어리를 떼어야 합니다."
        ),
        (2, 0) => text!(
            "One piece would have to go, and neither is a lone cell.",
            "덩어리 하나를 없애야 하는데, 둘 다 한 칸짜리가 아닙니다."
        ),
        (2, _) => text!(
            "One cell cannot both get rid of a piece and open a loop.",
            "한 칸만 떼어서는 덩어리 하나를 없애면서 사이클까지 끊을 수 없습니다."
        ),
        (_, 0) => text!(
            "So any cell with one neighbour can go. Any other holds two parts together.",
            "따라서 이웃이 하나인 칸은 모두 뗄 수 있습니다. 다른 칸을 떼면 덩어리가 나뉩니다."
        ),
        (_, 4..) => text!(
            "A cell has at most four neighbours, so taking it opens three loops at most.",
            "이웃은 많아야 넷이므로, 한 칸을 떼어 끊을 수 있는 사이클은 많아야 셋입니다."
        ),
        _ => by_neighbours(chocolate, loops + 1, removable),
    };
    join(&[facts, conclusion], &verbatim(' '))
}

/// For one piece with one to three loops, where the cell taken must have `neighbours` neighbours.
fn by_neighbours(chocolate: &Plane, neighbours: usize, removable: usize) -> Text {
    let rule = text!(
        "To leave one joint fewer than cells, the cell taken must have {neighbours} neighbours.",
        "이음매가 칸보다 하나 적게 남으려면 이웃이 {neighbours}개인 칸을 떼어야 합니다."
    );
    let outcome = match (solve::with_neighbours(chocolate, neighbours).count(), removable) {
        (0, _) => text!("No cell has that many.", "그런 칸은 없습니다."),
        (1, 0) => text!(
            "One cell has, but taking it splits the piece and leaves a loop.",
            "그런 칸이 하나 있지만, 떼면 덩어리가 나뉘고 사이클도 남습니다."
        ),
        (all, 0) => text!(
            "{all} cells have, but taking any of them splits the piece and leaves a loop.",
            "그런 칸이 {all}개 있지만, 어느 것을 떼어도 덩어리가 나뉘고 사이클도 남습니다."
        ),
        (all, _) if all == removable => text!(
            "Every such cell leaves the rest in one piece.",
            "그런 칸은 어느 것을 떼어도 나머지가 한 덩어리로 남습니다."
        ),
        (all, _) => text!(
            "Of the {all} such cells, {splitting} would split the piece.",
            "그런 칸 {all}개 중 {splitting}개는 떼면 덩어리가 나뉩니다.",
            splitting = all - removable
        ),
    };
    join(&[rule, outcome], &verbatim(' '))
}

/// `rest` is the forest of what is left without `cell`.
pub(super) fn for_cell(chocolate: &Plane, cell: Cell, rest: &Forest) -> Text {
    let (place, loops) = (cell.describe(), rest.loop_count);
    let n_loops = count_of(loops, "loop");
    match (rest.piece_count, loops) {
        _ if !chocolate.contains(cell) => text!(
            "There is no chocolate at {place}.",
            "{place}에는 초콜릿이 없습니다.",
            place = place
        ),
        (0, _) => text!(
            "Without the cell at {place}, nothing is left.",
            "{place} 칸을 떼면 아무것도 남지 않습니다.",
            place = place
        ),
        (1, 0) => text!(
            "Without the cell at {place}, the rest is one piece with no loop, so cutting any joint \
             splits it in two.",
            "{place} 칸을 떼면 사이클 없는 한 덩어리가 남으므로, 어느 이음매를 잘라도 둘로 나뉩니다.",
            place = place
        ),
        (1, _) => text!(
            "Without the cell at {place}, the rest still has {n_loops}, and a joint on a loop can \
             be cut without splitting it.",
            "{place} 칸을 떼어도 사이클이 {loops}개 남습니다. 사이클 위의 이음매는 잘라도 덩어리가 \
             나뉘지 않습니다.",
            place = place
        ),
        (pieces, 0) => text!(
            "Without the cell at {place}, the rest is in {pieces} pieces.",
            "{place} 칸을 떼면 덩어리가 {pieces}개 남습니다.",
            place = place
        ),
        (pieces, _) => text!(
            "Without the cell at {place}, the rest is in {pieces} pieces, and still has {n_loops}.",
            "{place} 칸을 떼면 덩어리가 {pieces}개 남고, 사이클도 {loops}개 남습니다.",
            place = place
        ),
    }
}
