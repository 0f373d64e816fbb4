//! Blocks of text that stand side by side.

use gridlab_judge::{Position, compared_lines};
use textwrap::core::display_width;

use crate::term::{BAD, STRONG, printable};

const GUTTER: &str = "   ";
const CUT: &str = "…";

pub struct Panel(Vec<String>);

impl Panel {
    pub fn new(title: &str, lines: impl IntoIterator<Item = String>) -> Self {
        Self([format!("{STRONG}{title}{STRONG:#}")].into_iter().chain(lines).collect())
    }

    /// For lines that start with a caption of their own.
    pub fn captioned(lines: Vec<String>) -> Self {
        Self(lines)
    }

    /// The title and the rest, with no styles.
    pub fn into_plain(self) -> (String, String) {
        let plain = |text: &str| anstream::adapter::strip_str(text).to_string();
        (plain(&self.0[0]), plain(self.0[1..].join("\n").trim_start_matches('\n')))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|line| display_width(line)).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    fn padded_line(&self, nth: usize) -> String {
        let line = self.0.get(nth).map_or("", String::as_str);
        format!("{line}{}", " ".repeat(self.width() - display_width(line)))
    }
}

/// As many abreast as fit, with a blank line between one row of panels and the next.
pub fn side_by_side(panels: &[Panel], width: usize) -> Vec<String> {
    let mut rows: Vec<Vec<&Panel>> = Vec::new();
    for panel in panels {
        let taken =
            |row: &[&Panel]| row.iter().map(|panel| panel.width() + GUTTER.len()).sum::<usize>();
        match rows.last_mut() {
            Some(row) if taken(row) + panel.width() <= width => row.push(panel),
            _ => rows.push(vec![panel]),
        }
    }
    let render = |row: Vec<&Panel>| -> Vec<String> {
        let height = row.iter().map(|panel| panel.height()).max().unwrap_or(0);
        let line =
            |nth| row.iter().map(|panel| panel.padded_line(nth)).collect::<Vec<_>>().join(GUTTER);
        (0..height).map(|nth| line(nth).trim_end().to_owned()).collect()
    };
    rows.into_iter().map(render).collect::<Vec<_>>().join(&String::new())
}

/// Short items in lines of at most `width` columns, never broken in the middle.
pub fn flow(items: impl IntoIterator<Item = String>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if display_width(line) + GUTTER.len() + display_width(&item) <= width => {
                *line += &format!("{GUTTER}{item}");
            }
            _ => lines.push(item),
        }
    }
    lines
}

/// The part of long lines that is shown: the same part of each, so that they can be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    skipped_bytes: usize,
}

impl Window {
    pub const START: Self = Self { skipped_bytes: 0 };

    pub fn around(at: Position, columns: usize) -> Self {
        let is_in_view = at.column <= columns * 3 / 4;
        Self { skipped_bytes: if is_in_view { 0 } else { at.column - 1 - columns / 2 } }
    }

    /// Safe to print, and at most `columns` wide with the marks of what was cut.
    pub fn crop(self, line: &[u8], columns: usize) -> String {
        let rest = line.get(self.skipped_bytes..).unwrap_or_default();
        let is_continuation = |byte: &&u8| self.skipped_bytes > 0 && **byte & 0xC0 == 0x80;
        let rest = &rest[rest.iter().take_while(is_continuation).count()..];
        // A character is at most four bytes, and one more shows whether the line goes on.
        let text = printable(&String::from_utf8_lossy(&rest[..rest.len().min(4 * columns + 4)]));
        let mut shown =
            if self.skipped_bytes > 0 && !line.is_empty() { CUT } else { "" }.to_owned() + &text;
        if display_width(&shown) > columns {
            while display_width(&shown) >= columns && shown.pop().is_some() {}
            shown += CUT;
        }
        shown
    }
}

/// At most `height` lines of a text, around the line where it differs, which is marked with `<`.
pub fn excerpt(
    text: &[u8],
    difference: Option<Position>,
    height: usize,
    columns: usize,
) -> Vec<String> {
    let at = difference.unwrap_or(Position { line: 1, column: 1 });
    let window = Window::around(at, columns);
    let first = if at.line < height { 1 } else { at.line - height / 2 };
    let mut lines = Vec::from_iter((first > 1).then(|| CUT.to_owned()));
    let mark = format!(" {BAD}<{BAD:#}");
    let mut rest = compared_lines(text).zip(1..).skip(first - 1).peekable();
    while let Some((line, number)) = rest.next() {
        if lines.len() + 1 == height && rest.peek().is_some() {
            lines.push(CUT.into());
            break;
        }
        let is_marked = difference.is_some() && number == at.line;
        lines.push(window.crop(line, columns) + if is_marked { &mark } else { "" });
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(lines: &[String]) -> String {
        anstream::adapter::strip_str(&lines.join("/")).to_string()
    }

    #[test]
    fn panels_are_aligned_by_columns_and_move_down_where_they_do_not_fit() {
        let panel = |title, line: &str| Panel::new(title, [line.to_owned()]);
        let panels = [panel("입력", "a"), panel("b", "bbb"), panel("c", "cccc")];
        assert_eq!(plain(&side_by_side(&panels, 17)), "입력   b     c/a      bbb   cccc");
        assert_eq!(plain(&side_by_side(&panels, 16)), "입력   b/a      bbb//c/cccc");
    }

    #[test]
    fn a_long_line_is_cropped_to_the_difference() {
        let line = [".".repeat(500), "가".repeat(500)].join("#");
        let window = Window::around(Position { line: 1, column: 501 }, 12);
        assert_eq!(window.crop(line.as_bytes(), 12), "…......#가…");
        assert_eq!(Window::START.crop(b"\x1B[2J", 12), "\\u{1b}[2J");
    }

    #[test]
    fn an_excerpt_keeps_the_differing_line_in_view() {
        let text: String = (1..=20).map(|number| format!("{number}\n")).collect();
        let shown =
            |line| plain(&excerpt(text.as_bytes(), Some(Position { line, column: 1 }), 6, 9));
        assert_eq!(shown(5), "1/2/3/4/5 </…");
        assert_eq!(shown(6), "…/3/4/5/6 </…");
        assert_eq!(shown(20), "…/17/18/19/20 <");
    }
}
