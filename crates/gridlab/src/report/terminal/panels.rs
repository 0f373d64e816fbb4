//! Blocks of text that stand side by side.

use textwrap::core::display_width;

use crate::term::STRONG;

const GUTTER: &str = "   ";

pub struct Panel(Vec<String>);

impl Panel {
    pub fn new(title: &str, lines: impl IntoIterator<Item = String>) -> Self {
        Self([format!("{STRONG}{title}{STRONG:#}")].into_iter().chain(lines).collect())
    }

    /// For lines that start with a caption of their own.
    pub fn captioned(lines: Vec<String>) -> Self {
        Self(lines)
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
}
