//! The picture before and after the fall, with the cells that stop it.

use super::{meteor_and_ground, solve};
use crate::grid::{Cell, Grid, Plane};
use crate::picture::{Layer, Panel, Picture, Tone, list_cells};
use crate::wording::count_of;

fn panel(caption: &'static str, meteor: Plane, ground: Plane) -> Panel {
    let layers = vec![
        Layer::new('#', Tone::Grey, "ground", ground),
        Layer::new('X', Tone::Orange, "meteor", meteor),
    ];
    Panel { caption, layers }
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
    let obstacle = match contact.row == size.rows {
        true => "the bottom edge".into(),
        false => format!("the ground in row {}", contact.row + 1),
    };
    let reason = vec![
        format!(
            "In column {}, the meteor's cell in row {} has {} of air between it and {obstacle}. No \
             column has less, and the meteor is rigid, so that is how far all of it falls.",
            start.column,
            start.row,
            count_of(fall, "cell"),
        ),
        format!("It touches down at {}.", list_cells(&contacts)),
    ];
    let focus = [contact, start].into_iter().chain(contacts.cells().skip(1).take(2)).collect();

    let mut after = panel("After", fallen(meteor, fall), ground.clone());
    after.layers.push(Layer::new('V', Tone::Blue, "meteor, where it touches down", contacts));
    Picture {
        title: format!("meteor, {size}: it falls {}", count_of(fall, "row")),
        panels: vec![panel("Before", meteor.clone(), ground.clone()), after],
        focus,
        reason,
    }
}

pub(super) fn contrast(grid: &Grid, fall: usize, output: &str) -> Picture {
    let mut picture = explain(grid, fall);
    let (size, (meteor, ground)) = (grid.size(), meteor_and_ground(grid));
    let right = Grid::new(&super::FORMAT.alphabet, vec![fallen(meteor, fall), ground.clone()]);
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
        picture.reason.push(format!("Your output differs at {}.", list_cells(&differing)));
    }
    if has_more || lines.any(|line| !line.is_empty()) {
        picture.reason.push("Your output goes on beyond the edge of the picture.".into());
    }
    // Where it does not differ, the output is the right picture.
    picture.panels.push(panel("Your output", right.planes()[0].clone(), ground.clone()));
    picture.mark(vec![Layer::new(
        '!',
        Tone::Red,
        "your output has something else here",
        differing,
    )]);
    picture
}
