//! The panels, layers and words that a picture is made of.

use crate::grid::{Cell, Plane};
use crate::text::wording::{LIST_SEPARATOR, count_of, join};
use crate::{Language, Text, text};

/// An answer drawn on its board, with a legend and the reason for it.
///
/// Every kind of cell has a character of its own, so colour is never needed to read it. A large
/// board is folded down to the places that matter, and the picture says so.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Picture {
    pub(crate) title: Text,
    pub(crate) panels: Vec<Panel>,
    /// The cells that must stay in view, the most important first. All panels fold alike.
    pub(crate) focus: Vec<Cell>,
    /// Paragraphs on why the answer is right.
    pub(crate) reason: Vec<Text>,
    /// Paragraphs on a program's output.
    pub(crate) remarks: Vec<Text>,
    pub(super) language: Language,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Panel {
    /// `None` where there is only one panel.
    pub caption: Option<Text>,
    /// At least one, all of one size. Later ones cover earlier ones.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Layer {
    /// ASCII, since Korean terminals draw many other symbols twice as wide.
    pub glyph: char,
    pub tone: Tone,
    pub label: Text,
    pub cells: Plane,
}

/// Colours, from the palette of Okabe and Ito for colour-blind readers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    pub fn new(glyph: char, tone: Tone, label: Text, cells: Plane) -> Self {
        Self { glyph, tone, label, cells }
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

    pub(super) fn layer_at(&self, cell: Cell) -> Option<&Layer> {
        self.layers.iter().rfind(|layer| layer.cells.contains(cell))
    }
}

impl Picture {
    /// A picture of one panel.
    pub(crate) fn new(
        title: Text,
        layers: Vec<Layer>,
        focus: Vec<Cell>,
        reason: Vec<Text>,
    ) -> Self {
        Self::of_panels(title, vec![Panel { caption: None, layers }], focus, reason)
    }

    pub(crate) fn of_panels(
        title: Text,
        panels: Vec<Panel>,
        focus: Vec<Cell>,
        reason: Vec<Text>,
    ) -> Self {
        Self { title, panels, focus, reason, remarks: Vec::new(), language: Language::English }
    }

    /// The same picture, with all its words in `language`. It starts in English.
    ///
    /// ```
    /// # use gridlab_core::{Language, Problem};
    /// let board = Problem::find("meteor").unwrap().read("X.\n..\n##\n".as_bytes())?;
    /// let picture = board.explain()?.in_language(Language::Korean);
    /// assert_eq!(picture.parts(80).title, "\x1B[1m유성, 3x2: 1칸 떨어집니다\x1B[0m");
    /// # Ok::<(), gridlab_core::Error>(())
    /// ```
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The reason, then the remarks.
    pub(super) fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.reason.iter().chain(&self.remarks).map(|text| text.get(self.language))
    }

    /// Lays marks over the last panel, and brings them into view before anything else.
    pub(crate) fn mark(&mut self, marks: Vec<Layer>) {
        self.focus.splice(0..0, marks.iter().flat_map(|layer| layer.cells.cells().take(3)));
        self.panels.last_mut().expect("a picture has a panel").layers.extend(marks);
    }

    pub(super) fn size(&self) -> crate::Size {
        self.panels[0].layers[0].cells.size()
    }

    /// One layer for each glyph that shows somewhere on the board.
    pub(super) fn legend(&self) -> Vec<&Layer> {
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

/// Such as "row 1, column 2; row 3, column 4; and 5 others".
pub(crate) fn list_cells(cells: &Plane) -> Text {
    const MAX_LISTED: usize = 4;
    let listed: Vec<_> = cells.cells().take(MAX_LISTED).map(Cell::describe).collect();
    let list = join(&listed, &LIST_SEPARATOR);
    match cells.count() - listed.len() {
        0 => list,
        more => text!(
            "{list}; and {others}",
            "{list} 외 {more}칸",
            list = list,
            others = count_of(more, "other")
        ),
    }
}
