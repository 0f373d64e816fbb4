//! Chooses the rows and columns of a large board that are worth their room.

use super::Picture;

/// A row or column to draw, or `None` for a fold that stands for those left out.
pub(super) type Slot = Option<usize>;

pub(super) struct View {
    pub rows: Vec<Slot>,
    pub columns: Vec<Slot>,
}

impl View {
    /// Any less could not show one place between two folds.
    const LEAST: usize = 3;

    pub fn of(picture: &Picture, most_rows: usize, most_columns: usize) -> Self {
        let size = picture.size();
        let axes = [(size.rows, most_rows), (size.columns, most_columns.max(Self::LEAST))];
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

    /// The sentence that owns up to folding, if there was any. `sign` is what a fold looks like.
    pub fn note(&self, picture: &Picture, sign: &str) -> Option<String> {
        let size = picture.size();
        let [rows, columns] =
            [&self.rows, &self.columns].map(|slots| slots.iter().flatten().count());
        (rows < size.rows || columns < size.columns).then(|| {
            format!(
                "Folded to fit: {rows} of {} rows and {columns} of {} columns are shown, and {sign} \
                 stands for the rest.",
                size.rows, size.columns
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
