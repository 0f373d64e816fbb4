//! A picture for a terminal.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

use super::fold::{Slot, View};
use super::{Layer, Panel, Picture, Tone};
use crate::Text;
use crate::grid::Cell;
use crate::text::wording::verbatim;

const MAX_ROWS: usize = 40;
/// Fewer for a board that is folded anyway, so that it stays on one screen.
const FOLDED_ROWS: usize = 24;
const FOLD: char = '~';
const GUTTER: &str = "    ";
const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

/// A [`Picture`] in pieces, for a caller that lays them out itself.
///
/// All are in the picture's language, with the ANSI styles of [`Picture::to_styled_text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureParts {
    /// One line, not wrapped.
    pub title: String,
    /// The lines of each panel: its caption if there are several panels, the column numbers, then
    /// the numbered rows. All panels have as many lines, padded with spaces to the same width.
    pub panels: Vec<Vec<String>>,
    /// One entry for each character that is drawn, such as `H head`, not wrapped.
    pub legend: Vec<String>,
    /// Says how much of the board is shown, if it had to be folded.
    pub fold_note: Option<String>,
    /// Paragraphs on why the answer is right, not wrapped.
    pub reason: Vec<String>,
    /// Paragraphs that [`Board::contrast`](crate::Board::contrast) adds on the output, not wrapped.
    pub remarks: Vec<String>,
}

impl Picture {
    /// Text with ANSI styles, in lines of at most `width` columns (or 16, if that is more). In
    /// English it is all ASCII.
    pub fn to_styled_text(&self, width: usize) -> String {
        Layout::new(self, width).render()
    }

    /// The pieces of [`to_styled_text`](Self::to_styled_text), with each panel folded to fit
    /// `width` columns (or 16, if that is more).
    pub fn parts(&self, width: usize) -> PictureParts {
        Layout::new(self, width).parts()
    }
}

fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

struct Layout<'a> {
    picture: &'a Picture,
    view: View,
    width: usize,
    /// The room for row numbers.
    margin: usize,
    /// Cells look square with a space between them, but more fit without.
    is_spaced: bool,
}

impl<'a> Layout<'a> {
    fn new(picture: &'a Picture, width: usize) -> Self {
        let (size, width) = (picture.size(), width.max(16));
        let margin = size.rows.to_string().len();
        let room = width - margin;
        let is_spaced = 2 * size.columns <= room || size.columns >= room;
        // Folded panels are narrowed to stand side by side, where that leaves each enough to see.
        let shared = (width / picture.panels.len()).saturating_sub(margin + GUTTER.len()) / 2;
        let columns = match size.columns {
            columns if columns < room => columns,
            _ if shared >= 14 => shared,
            _ => room / 2,
        };
        let rows = if size.rows <= MAX_ROWS { MAX_ROWS } else { FOLDED_ROWS };
        let view = View::of(picture, rows, columns.min(size.columns));
        Self { picture, view, width, margin, is_spaced }
    }

    fn glyph(&self, layer: &Layer) -> String {
        let colour = match layer.tone {
            Tone::Grey => return layer.glyph.into(),
            Tone::Blue => AnsiColor::BrightBlue,
            Tone::Sky => AnsiColor::Cyan,
            Tone::Green => AnsiColor::Green,
            Tone::Yellow | Tone::Orange => AnsiColor::Yellow,
            Tone::Purple => AnsiColor::Magenta,
            Tone::Red => {
                return paint(AnsiColor::Red.on_default().bold().invert(), layer.glyph);
            }
        };
        paint(colour.on_default().bold(), layer.glyph)
    }

    fn translate(&self, text: &'a Text) -> &'a str {
        text.get(self.picture.language)
    }

    fn fold_note(&self) -> Option<String> {
        let note = self.view.note(self.picture.size(), &verbatim(FOLD))?;
        Some(note.get(self.picture.language).into())
    }

    fn parts(&self) -> PictureParts {
        let picture = self.picture;
        let entry = |layer| format!("{} {}", self.glyph(layer), self.translate(&layer.label));
        let paragraphs =
            |texts: &'a [Text]| texts.iter().map(|text| self.translate(text).into()).collect();
        PictureParts {
            title: paint(STRONG, self.translate(&picture.title)),
            panels: picture.panels.iter().map(|panel| self.panel(panel)).collect(),
            legend: picture.legend().into_iter().map(entry).collect(),
            fold_note: self.fold_note(),
            reason: paragraphs(&picture.reason),
            remarks: paragraphs(&picture.remarks),
        }
    }

    fn render(&self) -> String {
        let wrapped = |text: &str| textwrap::fill(text, self.width);
        let mut sections = vec![paint(STRONG, wrapped(self.translate(&self.picture.title)))];
        sections.extend(self.panels());
        let legend = self.picture.legend().into_iter().map(|layer| {
            let label =
                textwrap::fill(self.translate(&layer.label), self.width - 3).replace('\n', "\n   ");
            format!("{}  {label}", self.glyph(layer))
        });
        let note = self.fold_note().map(|note| wrapped(&note));
        sections.push(legend.chain(note).collect::<Vec<_>>().join("\n"));
        sections.extend(self.picture.paragraphs().map(wrapped));
        sections.retain(|section| !section.is_empty());
        let text = sections.join("\n\n");
        text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    fn panel_width(&self) -> usize {
        let cells = self.view.columns.len();
        let captions = self.picture.panels.iter().flat_map(|panel| &panel.caption);
        captions
            .map(|caption| display_width(self.translate(caption)))
            .fold(self.grid_width(cells), usize::max)
    }

    fn grid_width(&self, cells: usize) -> usize {
        self.margin + if self.is_spaced { 2 * cells } else { cells + 1 }
    }

    /// As many side by side as fit.
    fn panels(&self) -> Vec<String> {
        let per_line = ((self.width + GUTTER.len()) / (self.panel_width() + GUTTER.len())).max(1);
        let groups = self.picture.panels.chunks(per_line).map(|panels| {
            let panels: Vec<_> = panels.iter().map(|panel| self.panel(panel)).collect();
            let line =
                |i: usize| panels.iter().map(|lines| &*lines[i]).collect::<Vec<_>>().join(GUTTER);
            (0..panels[0].len()).map(line).collect::<Vec<_>>().join("\n")
        });
        groups.collect()
    }

    /// Lines that all take the panel's width on the screen.
    fn panel(&self, panel: &'a Panel) -> Vec<String> {
        let (margin, width) = (self.margin, self.panel_width());
        let padding = " ".repeat(width - self.grid_width(self.view.columns.len()));
        let line = |label: &str, cell: &dyn Fn(Slot) -> String| {
            let cells: Vec<_> = self.view.columns.iter().map(|&slot| cell(slot)).collect();
            let cells = cells.join(if self.is_spaced { " " } else { "" });
            format!("{} {cells}{padding}", paint(FAINT, format!("{label:>margin$}")))
        };

        let mut lines = Vec::new();
        if let Some(caption) = &panel.caption {
            let caption = self.translate(caption);
            lines.push(paint(STRONG, caption) + &" ".repeat(width - display_width(caption)));
        }
        // Column numbers are written downwards.
        let digits = self.view.columns.iter().flatten().max().map_or(1, |last| last.ilog10() + 1);
        for unit in (0..digits).rev().map(|place| 10usize.pow(place)) {
            lines.push(line("", &|slot| match slot {
                Some(column) if column >= unit => paint(FAINT, column / unit % 10),
                _ => " ".into(),
            }));
        }
        for &row in &self.view.rows {
            lines.push(line(
                &row.map(|row| row.to_string()).unwrap_or_default(),
                &|column| match row
                    .zip(column)
                    .map(|(row, column)| panel.layer_at(Cell::new(row, column)))
                {
                    Some(Some(layer)) => self.glyph(layer),
                    Some(None) => paint(FAINT, '.'),
                    None => paint(FAINT, FOLD),
                },
            ));
        }
        lines
    }
}
