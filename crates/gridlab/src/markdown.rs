//! Markdown for a terminal: as much of it as the statements use.

use anstyle::{AnsiColor, Style};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use textwrap::Options;

use crate::terminal::STRONG;

const HEADING: Style = STRONG.underline();
const CODE: Style = AnsiColor::Cyan.on_default();

pub fn to_terminal(markdown: &str, width: usize) -> String {
    let (mut page, mut text) = (String::new(), String::new());
    let fill = |text: &mut String, first, later| {
        let options = Options::new(width.max(20)).initial_indent(first).subsequent_indent(later);
        textwrap::fill(&std::mem::take(text), options.break_words(false)) + "\n"
    };
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words) => text += &words,
            // The marks stay, since `.` and `_` would be lost in a sentence without colour.
            Event::Code(code) => text += &format!("`{CODE}{code}{CODE:#}`"),
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Strong) => text += &STRONG.to_string(),
            Event::End(TagEnd::Strong) => text += &format!("{STRONG:#}"),
            Event::End(TagEnd::Heading(level)) => {
                let (style, gap) =
                    if level <= HeadingLevel::H2 { (HEADING, "\n") } else { (STRONG, "") };
                page += &format!("{style}{}{style:#}\n{gap}", std::mem::take(&mut text));
            }
            Event::End(TagEnd::Paragraph) => page += &(fill(&mut text, "", "") + "\n"),
            Event::End(TagEnd::Item) => page += &fill(&mut text, "- ", "  "),
            Event::End(TagEnd::List(_)) => page.push('\n'),
            // Not indented, so that an example can be copied as it stands.
            Event::End(TagEnd::CodeBlock) => page += &(std::mem::take(&mut text) + "\n"),
            _ => {}
        }
    }
    page.trim_end().to_owned() + "\n"
}
