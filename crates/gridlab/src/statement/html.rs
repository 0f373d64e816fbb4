//! A saved page, from Baekjoon, AtCoder, Codeforces, Kattis, Programmers or any like them.

use gridlab_spec::Section;
use pulldown_cmark::{Options, Parser};
use scraper::{ElementRef, Html, Node, Selector};

use super::blocks::Block;
use super::head::Head;
use crate::markdown::{as_meant, with_single_dollars};
use crate::problem::address;
use crate::wording::on_one_line;

/// Of each list, the first that a page has counts.
const BODIES: &str = "#problem-body|#task-statement .lang-en|#task-statement|.problem-statement|.problembody|.guide-section-description|body";
const TITLES: &str = "#problem_title|.problem-statement .header .title|span.h2|.book-page-heading|.headline-wrapper h1|.challenge-title";
const FACTS: &str = ".page-header h1, #problem-info, .problem-statement .header, #main-container .col-sm-12 > p, \
    .metadata-grid, .metadata_list, .sidebar-info";
const HEADINGS: &str = "h1, h2, h3, h4, h5, h6, .section-title, .sample-test .title";
/// What a browser does not show as the statement's text. A formula is there once more, as its source.
const HIDDEN: &str = "script, style, button, nav, .btn, .input-output-copier, .problem-statement .header, \
    [style*='display:none'], [style*='display: none'], .MathJax_Preview, span.MathJax, .MathJax_Display";
const BLOCKS: [&str; 10] =
    ["p", "div", "section", "ul", "ol", "blockquote", "br", "hr", "center", "dl"];
/// What is nested deeper is left out.
const MAX_DEPTH: usize = 200;

fn selector(css: &str) -> Selector {
    Selector::parse(css).expect("the selectors are constants")
}

pub fn of_markdown(markdown: &str) -> String {
    // As character references, a formula is text both in Markdown and in a block of HTML.
    let markdown = as_meant(markdown, |latex, _| {
        format!("${latex}$").chars().map(|letter| format!("&#{};", u32::from(letter))).collect()
    });
    let events = Parser::new_ext(&markdown, Options::ENABLE_TABLES);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}

pub fn read(text: &str) -> (Head, Vec<Block>) {
    let page = Html::parse_document(text);
    let first = |list: &str| list.split('|').find_map(|css| page.select(&selector(css)).next());
    let attribute = |css, name| first(css)?.attr(name);
    let on_baekjoon = attribute("meta[name=problem-id]", "content").map(address::on_baekjoon);
    let saved_from = text
        .lines()
        .take(3)
        .filter(|line| line.contains("saved from url"))
        .flat_map(address::all_in)
        .next();
    let linked = || {
        page.select(&selector("a"))
            .find(|link| link.text().any(|own| own == "문제 링크"))?
            .attr("href")
    };
    let url = attribute("link[rel=canonical]", "href")
        .or(attribute("meta[property='og:url']", "content"));
    let url = on_baekjoon.as_deref().or(url).or(saved_from).or_else(linked);
    // In a contest, Kattis has a line with the problem's letter first.
    let is_title = |own: &String| {
        !own.is_empty() && own.strip_prefix("Problem ").is_none_or(|rest| rest.len() > 1)
    };
    let title = first(TITLES).and_then(|title| title.text().map(tidied).find(is_title));
    let facts = selector(FACTS);
    let facts = Vec::from_iter(page.select(&facts).flat_map(|element| element.text())).join(" ");
    let url = url.and_then(|url| address::all_in(url).next()).map(String::from);
    let head = Head { title, url, ..Head::default() }.with_facts(&tidied(&facts));

    let (headings, hidden) = (selector(HEADINGS), selector(HIDDEN));
    let mut reader = Reader {
        headings: &headings,
        hidden: &hidden,
        blocks: Vec::new(),
        line: String::new(),
        is_item: false,
    };
    first(BODIES).into_iter().for_each(|body| reader.children(body, 0));
    reader.end_line();
    (head, reader.blocks)
}

/// On one line, with every kind of formula between single `$` signs.
pub fn tidied(text: &str) -> String {
    with_single_dollars(&on_one_line(text))
}

struct Reader<'a> {
    headings: &'a Selector,
    hidden: &'a Selector,
    blocks: Vec<Block>,
    line: String,
    is_item: bool,
}

impl Reader<'_> {
    fn end_line(&mut self) {
        let line = tidied(&std::mem::take(&mut self.line));
        if !line.is_empty() {
            let is_item = std::mem::take(&mut self.is_item);
            self.blocks.push(if is_item { Block::Item(line) } else { Block::Paragraph(line) });
        }
    }

    fn push(&mut self, block: Block) {
        self.end_line();
        self.blocks.push(block);
    }

    /// All that is in it, on one line.
    fn text_of(&self, element: ElementRef<'_>, depth: usize) -> String {
        let mut inner = Reader { blocks: Vec::new(), line: String::new(), ..*self };
        inner.children(element, depth);
        inner.end_line();
        Vec::from_iter(inner.blocks.iter().map(Block::text)).join(" ")
    }

    fn children(&mut self, element: ElementRef<'_>, depth: usize) {
        for child in element.children().filter(|_| depth < MAX_DEPTH) {
            match (child.value(), ElementRef::wrap(child)) {
                (Node::Text(text), _) => self.line += text,
                (_, Some(element)) => self.element(element, depth + 1),
                _ => {}
            }
        }
    }

    fn element(&mut self, element: ElementRef<'_>, depth: usize) {
        if let Some(source) = formula(element) {
            self.line += &format!("${}$", tidied(&source).trim_matches('$'));
            return;
        }
        match element.value().name() {
            _ if self.hidden.matches(&element) => {}
            _ if self.headings.matches(&element) => {
                self.push(Block::Heading(self.text_of(element, depth)))
            }
            "strong" | "b" if self.line.trim().is_empty() && is_examples_heading(element) => {
                self.push(Block::Heading(self.text_of(element, depth)));
            }
            "sup" => self.between(element, depth, "<sup>", "</sup>"),
            "sub" => self.between(element, depth, "<sub>", "</sub>"),
            "code" => self.between(element, depth, "`", "`"),
            "q" => self.between(element, depth, "\"", "\""),
            "pre" => self.push(Block::Code(self.lines_of(element))),
            "table" => self.table(element, depth),
            name if name == "li" || BLOCKS.contains(&name) => {
                self.end_line();
                self.is_item |= name == "li";
                self.children(element, depth);
                self.end_line();
            }
            _ => self.children(element, depth),
        }
    }

    fn between(&mut self, element: ElementRef<'_>, depth: usize, opening: &str, closing: &str) {
        let text = self.text_of(element, depth);
        self.line += &if text.is_empty() { text } else { format!("{opening}{text}{closing}") };
    }

    /// Codeforces puts each line of a sample in an element.
    fn lines_of(&self, pre: ElementRef<'_>) -> String {
        let mut lines = String::new();
        for node in pre.descendants() {
            let is_within = |is_it: &dyn Fn(ElementRef<'_>) -> bool| {
                node.ancestors()
                    .take_while(|own| *own != *pre)
                    .filter_map(ElementRef::wrap)
                    .any(is_it)
            };
            match (node.value(), ElementRef::wrap(node).and_then(formula)) {
                _ if is_within(&|own| self.hidden.matches(&own) || formula(own).is_some()) => {}
                (_, Some(source)) => lines += &source,
                (Node::Text(text), _) => lines += text,
                (Node::Element(own), _)
                    if own.name() == "br" || own.name() == "div" && !lines.is_empty() =>
                {
                    lines.push('\n');
                }
                _ => {}
            }
        }
        let is_open = !lines.is_empty() && !lines.ends_with('\n');
        lines.replace('\u{a0}', " ") + if is_open { "\n" } else { "" }
    }

    /// Kattis sets a sample's input and output side by side, each under its heading.
    fn table(&mut self, table: ElementRef<'_>, depth: usize) {
        let [rows, headings, codes] = ["tr", "th", "pre"].map(selector);
        if table.select(&codes).next().is_some() {
            for (heading, code) in table.select(&headings).zip(table.select(&codes)) {
                self.push(Block::Heading(self.text_of(heading, depth)));
                self.push(Block::Code(self.lines_of(code)));
            }
            return;
        }
        let cells = |row: ElementRef<'_>| {
            row.child_elements().map(|cell| self.text_of(cell, depth)).collect()
        };
        let own = table
            .child_elements()
            .flat_map(|part| part.child_elements())
            .filter(|row| rows.matches(row));
        let rows = Vec::from_iter(own.map(cells));
        if !rows.is_empty() {
            self.push(Block::Table(rows));
        }
    }
}

/// Some of Programmers' pages have it in bold, and not as a heading.
fn is_examples_heading(element: ElementRef<'_>) -> bool {
    let text = String::from_iter(element.text());
    Section::of(&text) == Some(Section::Examples) && !text.contains('#')
}

/// Its LaTeX, where MathJax or KaTeX has drawn it or would.
fn formula(element: ElementRef<'_>) -> Option<String> {
    let own = element.value();
    let is_drawn = own.name() == "mjx-container" || own.classes().any(|class| class == "katex");
    let is_source = own.attr("type").is_some_and(|kind| kind.starts_with("math/tex"));
    (is_drawn || is_source || own.name() == "var").then_some(())?;
    let source = element.select(&selector(".mjx-copytext, annotation")).next();
    Some(source.unwrap_or(element).text().collect())
}
