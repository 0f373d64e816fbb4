//! Chooses the rows and columns of a large board to draw, and folds the rest away.

use super::Picture;
use crate::grid::Size;
use crate::{Text, text};

/// A row or column to draw, or `None` for a fold that stands for those left out.
pub(super) type Slot = Option<usize>;

pub(super) struct View {
    pub rows: Vec<Slot>,
    pub columns: Vec<Slot>,
}

impl View {
    /// Any less could not show one place between two folds.
    const MIN_SLOTS: usize = 3;

    pub fn of(picture: &Picture, max_rows: usize, max_columns: usize) -> Self {
        let size = picture.size();
        let axes = [(size.rows, max_rows), (size.columns, max_columns.max(Self::MIN_SLOTS))];
        // A cell comes into view with both its row and its column, or not at all.
        let mut places = [Vec::new(), Vec::new()];
        for cell in picture.focus.iter().filter(|&&cell| size.contains(cell)) {
            let mut more = places.clone();
            more[0].push(cell.row);
            more[1].push(cell.column);
            let fits = |i: usize| {
                axes[i].0 <= axes[i].1 || slots(axes[i].0, &more[i], 2).len() <= axes[i].1
            };
            if places[0].is_empty() || fits(0) && fits(1) {
                places = more;
            }
        }
        let [rows, columns] = [0, 1].map(|i| widest_slots(axes[i].0, axes[i].1, &places[i]));
        Self { rows, columns }
    }

    /// Says how much is shown, if any was left out. `sign` is what a fold looks like.
    pub fn note(&self, size: Size, sign: &Text) -> Option<Text> {
        let [rows, columns] =
            [&self.rows, &self.columns].map(|slots| slots.iter().flatten().count());
        let Size { rows: all_rows, columns: all_columns } = size;
        (rows < all_rows || columns < all_columns).then(|| {
            text!(
                "Folded to fit: {rows} of {all_rows} rows and {columns} of {all_columns} columns \
                 are shown, and {sign} stands for the rest.",
                "격자가 커서 {all_rows}행 중 {rows}행, {all_columns}열 중 {columns}열만 그렸습니다. \
                 {sign} 표시는 생략한 부분입니다.",
                sign = sign
            )
        })
    }
}

fn widest_slots(length: usize, most: usize, places: &[usize]) -> Vec<Slot> {
    if length <= most {
        return (1..=length).map(Some).collect();
    }
    let places = if places.is_empty() { &[1] } else { places };
    let wider = (1..=most).map(|radius| slots(length, places, radius));
    wider.take_while(|slots| slots.len() <= most).last().unwrap_or_else(|| slots(length, places, 0))
}

/// Everything within `radius` of a place, with a fold for each gap.
fn slots(length: usize, places: &[usize], radius: usize) -> Vec<Slot> {
    let mut places = places.to_vec();
    places.sort_unstable();
    let (mut slots, mut next) = (Vec::new(), 1);
    // A fold takes the room of one place, so it never stands for only one.
    let skip_to = |slots: &mut Vec<Slot>, next: usize, first: usize| match first - next {
        0 => {}
        1 => slots.push(Some(next)),
        _ => slots.push(None),
    };
    for place in places {
        let (first, last) = (place.saturating_sub(radius).max(next), (place + radius).min(length));
        skip_to(&mut slots, next, first);
        slots.extend((first..=last).map(Some));
        next = next.max(last + 1);
    }
    skip_to(&mut slots, next, length + 1);
    slots
}
