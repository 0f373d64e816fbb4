//! The picture before and after the fall, with the cells that stop it.

use super::planes::meteor_and_ground;
use super::solve;
use crate::grid::{Cell, Grid, Plane};
use crate::picture::{Layer, Panel, Picture, Tone, list_cells};
use crate::text::wording::{count_of, join, verbatim};
use crate::{Text, text};

fn panel(caption: Text, meteor: Plane, ground: Plane) -> Panel {
    let layers = vec![
        Layer::new('#', Tone::Grey, text!("ground", "땅"), ground),
        Layer::new('X', Tone::Orange, text!("meteor", "유성"), meteor),
    ];
    Panel { caption: Some(caption), layers }
}

fn fallen(meteor: &Plane, fall: usize) -> Plane {
    let mut fallen = Plane::expecting(meteor.size());
    (1..=meteor.size().rows).for_each(|row| fallen.push_row(meteor.row(row.saturating_sub(fall))));
    fallen
}

pub(super) fn explain(grid: &Grid, fall: usize) -> Picture {
    let (size, (meteor, ground)) = (grid.size(), meteor_and_ground(grid));
    let contacts = solve::contacts(grid, fall);
    let contact = contacts.first().expect("something stopped the fall");
    let start = Cell::new(contact.row - fall, contact.column);
    let (row, column, air) = (start.row, start.column, count_of(fall, "cell"));
    let gap = if contact.row == size.rows {
        text!(
            "In column {column}, the meteor's cell in row {row} has {air} of air between it and \
             the bottom edge.",
            "{column}열에서 {row}행의 유성과 격자의 아래쪽 끝 사이에는 공기가 {fall}칸 있습니다."
        )
    } else {
        text!(
            "In column {column}, the meteor's cell in row {row} has {air} of air between it and \
             the ground in row {ground_row}.",
            "{column}열에서 {row}행의 유성과 {ground_row}행의 땅 사이에는 공기가 {fall}칸 있습니다.",
            ground_row = contact.row + 1
        )
    };
    let conclusion = text!(
        "No column has less, and the meteor is rigid, so that is how far all of it falls.",
        "틈이 이보다 좁은 열은 없고 유성은 모양이 변하지 않으므로, 전체가 그만큼 떨어집니다."
    );
    let reason = vec![
        join(&[gap, conclusion], &verbatim(' ')),
        text!(
            "It touches down at {cells}.",
            "내려앉는 칸: {cells}.",
            cells = list_cells(&contacts)
        ),
    ];
    let focus = [contact, start].into_iter().chain(contacts.cells().skip(1).take(2)).collect();

    let before = panel(text!("Before", "낙하 전"), meteor.clone(), ground.clone());
    let mut after = panel(text!("After", "낙하 후"), fallen(meteor, fall), ground.clone());
    let label = text!("meteor, where it touches down", "유성이 내려앉는 칸");
    after.layers.push(Layer::new('V', Tone::Blue, label, contacts));
    let title = text!(
        "meteor, {size}: it falls {rows}",
        "유성, {size}: {fall}칸 떨어집니다",
        rows = count_of(fall, "row")
    );
    Picture::of_panels(title, vec![before, after], focus, reason)
}

pub(super) fn contrast(grid: &Grid, fall: usize, output: &str) -> Picture {
    let mut picture = explain(grid, fall);
    let (size, (meteor, ground)) = (grid.size(), meteor_and_ground(grid));
    let right =
        Grid::new(&super::format::FORMAT.alphabet, vec![fallen(meteor, fall), ground.clone()]);
    let mut differing = Plane::new(size);
    let mut lines = output.lines().map(str::trim_end);
    let mut has_more = false;
    for row in 1..=size.rows {
        let line = lines.next().unwrap_or_default().as_bytes();
        let cells = (1..=size.columns).map(|column| Cell::new(row, column));
        differing.extend(
            cells.filter(|&cell| line.get(cell.column - 1) != Some(&right.symbol_at(cell))),
        );
        has_more |= line.len() > size.columns;
    }
    if differing.first().is_some() {
        let cells = list_cells(&differing);
        let remark = text!(
            "Your output differs at {cells}.",
            "출력이 정답과 다른 칸: {cells}.",
            cells = cells
        );
        picture.remarks.push(remark);
    }
    if has_more || lines.any(|line| !line.is_empty()) {
        picture.remarks.push(text!(
            "Your output goes on beyond the edge of the picture.",
            "출력이 사진의 크기를 넘어서 이어집니다."
        ));
    }
    // Where it does not differ, the output is the right picture.
    let caption = text!("Your output", "내 출력");
    picture.panels.push(panel(caption, right.planes()[0].clone(), ground.clone()));
    let label = text!("your output has something else here", "정답과 다르게 출력한 칸");
    picture.mark(vec![Layer::new('!', Tone::Red, label, differing)]);
    picture
}
