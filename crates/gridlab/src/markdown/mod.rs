//! Markdown that may be anyone's: what its writer meant, and the limits on it. Drawing it takes time
//! that grows with its length times its depth.

mod meant;

use std::borrow::Cow;

use gridlab_core::{Language, text};
pub use meant::{Layout, MATHS, as_meant, with_single_dollars};
use pulldown_cmark::{Event, Options, Parser};

/// With maths on, the `_` and `\` between dollar signs stay as they are.
pub const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_MATH);
/// It also bounds the depth of HTML and LaTeX, and the time that it takes to learn the depth.
const MAX_KIB: usize = 64;
const MAX_DEPTH: usize = 64;

/// `markdown` itself, or over a limit, a note and all its text as one block of code.
pub fn within_limits(markdown: &str, language: Language) -> Cow<'_, str> {
    if markdown.len() <= MAX_KIB << 10 && !is_too_deep(markdown) {
        return markdown.into();
    }
    let note = text!(
        "This is over {MAX_KIB} KiB, or nested over {MAX_DEPTH} deep, so it is shown as it was written.",
        "{MAX_KIB} KiB보다 길거나 {MAX_DEPTH}단계보다 깊이 중첩되어 있어서 서식 없이 원문 그대로 보여 줍니다."
    );
    let longest_run = markdown.split(|c| c != '~').map(str::len).max().unwrap_or_default();
    let fence = "~".repeat(longest_run + 3);
    format!("{}\n\n{fence}\n{markdown}\n{fence}\n", note.get(language)).into()
}

fn is_too_deep(markdown: &str) -> bool {
    let mut depth = 0;
    Parser::new_ext(markdown, OPTIONS).any(|event| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::Tag;

    use super::*;

    #[test]
    fn over_a_limit_all_the_text_is_one_block_of_code() {
        let emphasis = "*".repeat(200);
        for over in [
            ">".repeat(MAX_DEPTH) + " a",
            "- ".repeat(MAX_DEPTH) + "a",
            format!("{emphasis}a{emphasis}"),
            "~~~~\n```\n<div>".repeat(MAX_KIB << 7),
        ] {
            let shown = within_limits(&over, Language::English);
            let events: Vec<_> = Parser::new(&shown).skip(3).collect();
            let [Event::Start(Tag::CodeBlock(_)), Event::Text(text), Event::End(_)] = &events[..]
            else {
                panic!("{} events", events.len())
            };
            assert!(text.trim_end() == over);
        }
    }

    #[test]
    fn at_the_limits_nothing_changes() {
        for markdown in [">".repeat(MAX_DEPTH - 1) + " a", "- a\n".repeat(MAX_KIB << 8)] {
            assert!(within_limits(&markdown, Language::English) == markdown);
        }
    }
}
