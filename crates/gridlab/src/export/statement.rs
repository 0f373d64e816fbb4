//! The statement as LaTeX and as a web page.

use gridlab_core::{Language, Text};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd, html};

/// English only, since Hangul vanishes from the PDF. The examples are left out, because the
/// package's tools add the samples themselves.
pub(super) fn tex(title: &str, statement: &Text) -> String {
    let statement = statement.get(Language::English);
    let sections = statement.split("\n## ").filter(|section| !section.starts_with("Examples\n"));
    let markdown = sections.collect::<Vec<_>>().join("\n## ");
    let (mut tex, mut is_verbatim) = (String::new(), false);
    if !markdown.starts_with("# ") {
        tex = format!("\\problemname{{{}}}\n\n", escape(title));
    }
    for event in Parser::new(&markdown) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => is_verbatim = true,
            Event::End(TagEnd::CodeBlock) => is_verbatim = false,
            _ => {}
        }
        match event {
            Event::Text(text) if is_verbatim => {
                tex += &text.replace("\\end{verbatim}", "\\end {verbatim}")
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                tex += &escape(&text)
            }
            Event::Code(code) => tex += &format!("\\texttt{{{}}}", escape(&code)),
            other => tex += markup(&other),
        }
    }
    tex
}

fn markup(event: &Event<'_>) -> &'static str {
    match event {
        Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => "\\problemname{",
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::End(TagEnd::Strong) => "}",
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::Start(Tag::CodeBlock(_)) => "\\begin{verbatim}\n",
        Event::End(TagEnd::CodeBlock) => "\\end{verbatim}\n\n",
        Event::End(TagEnd::Paragraph) => "\n\n",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        _ => "",
    }
}

fn escape(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{c}{{}}"),
        '<' | '>' => format!("${c}$"),
        '≤' => "$\\le$".into(),
        '×' => "$\\times$".into(),
        '−' => "$-$".into(),
        _ => c.into(),
    });
    escaped.collect()
}

/// Korean and then English, on one page that needs no other file. `name` has no markup in it.
pub(super) fn html(name: &str, statement: &Text) -> String {
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"ko\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{name}</title>\n<style>\n\
         body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font: 16px/1.6 sans-serif; }}\n\
         pre {{ padding: 0.7em; background: #8882; line-height: 1.25; overflow-x: auto; }}\n\
         </style>\n</head>\n<body>\n<nav><a href=\"#ko\">한국어</a> · <a href=\"#en\">English</a></nav>\n"
    );
    for (code, language) in [("ko", Language::Korean), ("en", Language::English)] {
        page += &format!("<article id=\"{code}\" lang=\"{code}\">\n");
        html::push_html(&mut page, Parser::new(statement.get(language)).map(harmless));
        page += "</article>\n";
    }
    page + "</body>\n</html>\n"
}

/// A statement may be anyone's, so its HTML stays text and its links run nothing.
fn harmless(mut event: Event<'_>) -> Event<'_> {
    match &mut event {
        Event::Html(text) | Event::InlineHtml(text) => return Event::Text(text.clone()),
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
            if !["https://", "http://", "#"].iter().any(|start| dest_url.starts_with(start)) =>
        {
            *dest_url = "".into();
        }
        _ => {}
    }
    event
}
