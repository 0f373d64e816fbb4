//! Markdown for a terminal. It may be anyone's, so no text is lost and none can act as a control.

#[cfg(test)]
mod tests;

use std::mem::take;

use anstyle::{AnsiColor, Style};
use gridlab_core::Language;
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::escape::{printable, printable_lines};
use super::style::STRONG;
use super::table::Table;
use super::width::wrap;
use crate::markdown::{OPTIONS, within_limits};

const HEADING: Style = STRONG.underline();
const CODE: Style = AnsiColor::Cyan.on_default();
const MIN_WIDTH: usize = 20;
const QUOTE_MARK: &str = "> ";

/// Styled text in lines of `width` columns. Code blocks and long words are not broken.
pub fn to_terminal(markdown: &str, width: usize, language: Language) -> String {
    let markdown = &*within_limits(markdown.trim_start_matches('\u{FEFF}'), language);
    let mut typesetter = Typesetter { width: width.max(MIN_WIDTH), ..Typesetter::default() };
    for (event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        match event {
            // Without its marks, `2*a*b` would read as `2ab`.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => {
                typesetter.text.extend(markdown[range].chars().next());
            }
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong)
                if markdown[..range.start].ends_with(|c: char| c.is_ascii_alphanumeric()) =>
            {
                typesetter.text += "**";
            }
            Event::Start(tag) => typesetter.start(tag),
            Event::End(tag) => typesetter.end(tag),
            other => typesetter.leaf(other),
        }
    }
    typesetter.done.trim_end().to_owned() + "\n"
}

#[derive(Default)]
struct Typesetter {
    width: usize,
    /// The finished lines.
    done: String,
    /// The block that is being read, styled and escaped.
    text: String,
    /// What the open quotes and list items put before the next line, outermost first.
    margins: Vec<String>,
    /// The next number of each open list, or `None` for bullets.
    lists: Vec<Option<u64>>,
    /// The address of each open link or image.
    addresses: Vec<String>,
    table: Table,
    row: Vec<String>,
}

impl Typesetter {
    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Strong => self.text += &STRONG.to_string(),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.addresses.push(printable(&dest_url));
            }
            // The others start a block, which ends the text of a tight list's item.
            block => {
                self.finish_text();
                self.start_block(&block);
            }
        }
    }

    fn start_block(&mut self, tag: &Tag<'_>) {
        match tag {
            Tag::BlockQuote(_) => self.margins.push(QUOTE_MARK.into()),
            Tag::List(first) => self.lists.push(*first),
            Tag::Item => self.margins.push(match self.lists.last_mut() {
                Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                _ => "- ".into(),
            }),
            _ => {}
        }
    }

    fn leaf(&mut self, event: Event<'_>) {
        self.text += &match event {
            Event::Text(text) | Event::Html(text) => printable_lines(&text),
            Event::InlineHtml(tag) => printable_lines(&tag.replace(['\r', '\n'], " ")),
            // The marks stay, since `.` and `_` would be lost in a sentence without colour.
            Event::Code(code) => format!("`{CODE}{}{CODE:#}`", printable_lines(&code)),
            Event::InlineMath(math) => format!("${}$", printable_lines(&math)),
            Event::DisplayMath(math) => format!("$${}$$", printable_lines(&math)),
            Event::SoftBreak => " ".into(),
            Event::HardBreak => "\n".into(),
            Event::Rule => {
                self.finish_text();
                self.text += "---";
                return self.finish_block();
            }
            _ => return,
        };
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.text += &format!("{STRONG:#}"),
            TagEnd::Link | TagEnd::Image => {
                let address = self.addresses.pop().unwrap_or_default();
                if !self.text.ends_with(&address) {
                    self.text += &format!(" ({address})");
                }
            }
            TagEnd::Heading(level) if level <= HeadingLevel::H2 => {
                self.text = format!("{HEADING}{}{HEADING:#}", self.text);
                self.finish_block();
            }
            TagEnd::Heading(_) => {
                self.text = format!("{STRONG}{}{STRONG:#}", self.text);
                self.finish_text();
            }
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.finish_text();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.lists.pop();
                if self.lists.is_empty() {
                    self.finish_block();
                }
            }
            // With no margin, so that an example can be copied as it stands.
            TagEnd::CodeBlock => {
                self.finish_marks();
                self.done += &(take(&mut self.text) + "\n");
            }
            TagEnd::TableCell => self.row.push(take(&mut self.text).replace('\t', " ")),
            TagEnd::TableHead => self.table.headings = take(&mut self.row),
            TagEnd::TableRow => self.table.rows.push(take(&mut self.row)),
            TagEnd::Table => {
                self.finish_marks();
                self.done += &(take(&mut self.table).render(self.width) + "\n");
            }
            _ => self.finish_block(),
        }
    }

    /// Wraps the text that was read, inside the margins.
    fn finish_text(&mut self) {
        if !self.text.is_empty() {
            let (first, later) = self.take_margins();
            let text = take(&mut self.text).replace('\t', " ");
            self.done += &(wrap(text.trim_end(), self.width, &first, &later) + "\n");
        }
    }

    /// As `finish_text`, with a blank line after it.
    fn finish_block(&mut self) {
        self.finish_text();
        if !self.done.ends_with("\n\n") {
            self.done.push('\n');
        }
    }

    /// Gives an item's mark a line of its own, above a block that has no margin.
    fn finish_marks(&mut self) {
        let (first, later) = self.take_margins();
        if first != later {
            self.done += &format!("{}\n", first.trim_end());
        }
    }

    /// The margin of the next line, and that of later ones, in which an item's mark is spaces.
    fn take_margins(&mut self) -> (String, String) {
        let first = self.margins.concat();
        for margin in self.margins.iter_mut().filter(|margin| *margin != QUOTE_MARK) {
            *margin = " ".repeat(margin.len());
        }
        (first, self.margins.concat())
    }
}
