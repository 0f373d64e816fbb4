//! People write maths as MathJax reads it, and `vector<int>` with no backticks. Markdown knows neither.

use std::collections::HashSet;

use pulldown_cmark::{Event, Parser, Tag};

use super::OPTIONS;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Inline,
    Block,
}

/// What opens maths, and what closes it.
pub const MATHS: [(&str, &str, Layout); 5] = [
    ("$$$", "$$$", Layout::Inline),
    ("$$", "$$", Layout::Block),
    ("$", "$", Layout::Inline),
    (r"\(", r"\)", Layout::Inline),
    (r"\[", r"\]", Layout::Block),
];
const TAGS_LEFT_OPEN: [&str; 8] = ["br", "hr", "img", "li", "p", "td", "th", "tr"];
/// Nothing in them is maths.
const HTML_CODE: [(&str, &str); 2] = [("<pre", "</pre>"), ("<code", "</code>")];
/// An end is looked for no further, so that the time grows only with the length.
const MAX_SPAN_BYTES: usize = 4000;

/// With what `formula` gives in the place of each formula, and each `<` that opens no tag escaped.
/// Code stays as it is.
pub fn as_meant(markdown: &str, mut formula: impl FnMut(&str, Layout) -> String) -> String {
    let is_code =
        |event: &Event<'_>| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let events = Parser::new_ext(markdown, OPTIONS).into_offset_iter();
    let codes = events.filter(|(event, _)| is_code(event)).map(|(_, range)| range);
    let closed = markdown.split("</").skip(1).map(|rest| name_at(rest).to_lowercase());
    let tags = closed.chain(TAGS_LEFT_OPEN.map(String::from)).collect();
    let (mut meant, mut start) = (String::new(), 0);
    for code in codes.chain(std::iter::once(markdown.len()..markdown.len())) {
        write_prose(&markdown[start..code.start], &tags, &mut formula, &mut meant);
        start = code.end;
        meant += &markdown[code];
    }
    meant
}

fn write_prose(
    mut rest: &str,
    tags: &HashSet<String>,
    formula: &mut impl FnMut(&str, Layout) -> String,
    meant: &mut String,
) {
    while let Some(letter) = rest.chars().next() {
        let near = near(rest);
        let length = if let Some((latex, layout, length)) = formula_at(near) {
            // A table escapes its bars, and HTML its signs.
            let is_in_table = meant.rsplit('\n').next().is_some_and(|line| line.starts_with('|'));
            let latex = if is_in_table { latex.replace(r"\|", "|") } else { latex.into() };
            let latex = latex.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
            *meant += &formula(latex.trim(), layout);
            length
        } else if letter == '<' && !opens_markup(&near[1..], tags) {
            *meant += "&lt;";
            1
        } else {
            let is_escape = [r"\\", r"\$", r"\<"].iter().any(|escape| rest.starts_with(escape));
            let code = HTML_CODE.iter().find(|(start, _)| rest.starts_with(start));
            let length = code.and_then(|(_, end)| near.find(end));
            let length = length.unwrap_or(letter.len_utf8() + usize::from(is_escape));
            *meant += &rest[..length];
            length
        };
        rest = &rest[length..];
    }
}

/// For text that is no Markdown: each formula between single `$` signs, and apart from the next.
pub fn with_single_dollars(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(letter) = rest.chars().next() {
        let length = if let Some((latex, _, length)) = formula_at(near(rest)) {
            text += &format!("{}${}$", if text.ends_with('$') { " " } else { "" }, latex.trim());
            length
        } else {
            // MathJax shows `\$` as the sign.
            let is_sign = rest.starts_with(r"\$");
            text.push(if is_sign { '$' } else { letter });
            letter.len_utf8() + usize::from(is_sign)
        };
        rest = &rest[length..];
    }
    text
}

fn near(text: &str) -> &str {
    let end = (0..=text.len().min(MAX_SPAN_BYTES)).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or_default()]
}

/// The LaTeX of one that `text` starts with, and its length with its signs.
fn formula_at(text: &str) -> Option<(&str, Layout, usize)> {
    let (start, end, layout) = MATHS.into_iter().find(|(start, ..)| text.starts_with(start))?;
    let inside = &text[start.len()..];
    let is_end =
        |&at: &usize| inside[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0;
    let latex = &inside[..inside.match_indices(end).map(|(at, _)| at).find(is_end)?];
    let length = start.len() + latex.len() + end.len();
    let plain = latex.replace(r"\\", "").replace(r"\_", "");
    let has_command = plain.split('\\').skip(1).any(|rest| rest.starts_with(char::is_alphabetic));
    let is_meant = match start {
        // Prices are no formula, as in `$5 and $6`.
        "$" => {
            let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
            has_command || !is_number(latex) || !is_number(&text[length..]) && !latex.ends_with(' ')
        }
        // Markdown escapes brackets so too.
        r"\[" => has_command || plain.contains(['^', '_']),
        _ => true,
    };
    let is_broken = latex.trim().is_empty() || latex.contains("\n\n") || latex.contains("</");
    (is_meant && !is_broken).then_some((latex, layout, length))
}

fn name_at(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
        .next()
        .unwrap_or_default()
}

/// `text` follows a `<`.
fn opens_markup(text: &str, tags: &HashSet<String>) -> bool {
    if !text.starts_with(|first: char| first.is_ascii_alphabetic() || "?!".contains(first)) {
        return true;
    }
    let Some((inside, _)) = text.split_once('>') else { return text.starts_with("!--") };
    let name = name_at(inside);
    let after = inside[name.len()..].trim_end_matches('/').trim();
    // As in `a<b and b>c`.
    let has_attribute = after.split(' ').next().is_some_and(|first| first.contains('='));
    let is_comparison = name.len() == 1 && !after.is_empty() && !has_attribute;
    text.starts_with("!--")
        || after.starts_with("://")
        || tags.contains(&name.to_lowercase()) && !is_comparison
}

#[test]
fn maths_is_found_in_every_spelling_and_a_sign_stays_a_sign() {
    let meant = |markdown| as_meant(markdown, |latex, _| format!("«{latex}»"));
    for (written, expected) in [
        (r"$a$, $$b$$, $$$c$$$, \(d\), \[e^2\], $ f $", "«a», «b», «c», «d», «e^2», «f»"),
        (r"$a<b$ and $\$5 \\$", r"«a<b» and «\$5 \\»"),
        ("vector<int> v, <b>a<b and b>c</b>", "vector&lt;int> v, <b>a&lt;b and b>c</b>"),
    ] {
        assert_eq!(meant(written), expected);
    }
    for unchanged in [
        r"$5 and $6, \$a\$, \[1, a\_2\]",
        "`$a$ <int>` <code>$a$</code>\n\n```\n\\(a\\) <int>\n```",
        r#"10<sup>5</sup><br><img src=a.png> <a href=a>a</a> <https://a.b> <!-- c --> a < b"#,
    ] {
        assert_eq!(meant(unchanged), unchanged);
    }
}

#[test]
fn a_pages_formulas_get_one_spelling() {
    let text = r"$a$$b$, $$$ c $$$, \[ d^2 \], \(e\), \$5";
    assert_eq!(with_single_dollars(text), "$a$ $b$, $c$, $d^2$, $e$, $5");
}
