//! A board with marked cells, as data. Problems make pictures; they never draw.

mod fold;
mod overview;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use crate::grid::{Cell, Plane};
use crate::wording::count_of;

/// An answer drawn on its board, with a legend and the reason for it.
///
/// Every kind of cell has a character of its own, so colour is never needed to read it. A large
/// board is folded down to the places that matter, and the picture says so.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) title: String,
    pub(crate) panels: Vec<Panel>,
    /// The cells that must stay in view, the most important first. All panels fold alike.
    pub(crate) focus: Vec<Cell>,
    /// Paragraphs.
    pub(crate) reason: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Panel {
    /// Empty where there is only one panel.
    pub caption: &'static str,
    /// At least one, all of one size. Later ones cover earlier ones.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
pub(crate) struct Layer {
    /// ASCII, since Korean terminals draw many other symbols twice as wide.
    pub glyph: char,
    pub tone: Tone,
    pub label: String,
    pub cells: Plane,
}

/// Colours, from the palette of Okabe and Ito for colour-blind readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Grey,
    Blue,
    Sky,
    Green,
    Yellow,
    Orange,
    Purple,
    Red,
}

impl Layer {
    pub fn new(glyph: char, tone: Tone, label: impl Into<String>, cells: Plane) -> Self {
        Self { glyph, tone, label: label.into(), cells }
    }
}

impl Panel {
    /// Whether the `nth` layer has a cell that no later one covers.
    fn shows(&self, nth: usize) -> bool {
        let (cells, later) = (&self.layers[nth].cells, &self.layers[nth + 1..]);
        (1..=cells.size().rows).any(|row| {
            let cover =
                |i: usize| later.iter().fold(0, |cover, layer| cover | layer.cells.row(row)[i]);
            cells.row(row).iter().enumerate().any(|(i, word)| word & !cover(i) != 0)
        })
    }

    fn layer_at(&self, cell: Cell) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| layer.cells.contains(cell))
    }
}

impl Picture {
    /// A picture of one panel.
    pub(crate) fn new(
        title: String,
        layers: Vec<Layer>,
        focus: Vec<Cell>,
        reason: Vec<String>,
    ) -> Self {
        Self { title, panels: vec![Panel { caption: "", layers }], focus, reason }
    }

    /// Lays marks over the last panel, and brings them into view before anything else.
    pub(crate) fn mark(&mut self, marks: Vec<Layer>) {
        self.focus.splice(0..0, marks.iter().flat_map(|layer| layer.cells.cells().take(3)));
        self.panels.last_mut().expect("a picture has a panel").layers.extend(marks);
    }

    fn size(&self) -> crate::Size {
        self.panels[0].layers[0].cells.size()
    }

    /// One layer for each glyph that shows somewhere on the board.
    fn legend(&self) -> Vec<&Layer> {
        let mut legend: Vec<&Layer> = Vec::new();
        for panel in &self.panels {
            for (nth, layer) in panel.layers.iter().enumerate() {
                if legend.iter().all(|seen| seen.glyph != layer.glyph) && panel.shows(nth) {
                    legend.push(layer);
                }
            }
        }
        legend
    }
}

/// Such as "row 1, column 2; row 3, column 4; and 5 more".
pub(crate) fn list_cells(cells: &Plane) -> String {
    const MOST: usize = 4;
    let mut parts: Vec<_> = cells.cells().take(MOST).map(|cell| cell.to_string()).collect();
    if let more @ 1.. = cells.count() - parts.len() {
        parts.push(format!("and {}", count_of(more, "other")));
    }
    parts.join("; ")
}
