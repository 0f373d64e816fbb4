//! A statement as HTML that runs nothing and loads nothing from elsewhere. It may be anyone's.

mod formula;
mod latex;

use std::borrow::Cow;
use std::thread;

use ammonia::{Url, UrlRelative};
use gridlab_core::Language;
use gridlab_judge::LATEX_FENCE;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

use crate::markdown::{as_meant, within_limits};

const MATH_TAGS: &str = "math semantics annotation mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup \
    msubsup munder mover munderover mtable mtr mtd mstyle mpadded mphantom menclose";
const MATH_ATTRIBUTES: &str = "display displaystyle mathvariant mathcolor mathsize stretchy symmetric largeop \
    movablelimits accent accentunder fence separator form lspace rspace minsize maxsize linethickness scriptlevel \
    width height depth voffset columnalign columnspacing rowspacing notation";
/// Of private use. One stands on each side of a formula's number while the Markdown is read.
const MARK: char = '\u{F8F0}';
/// The deepest formula that is drawn needs under half of it.
const STACK_BYTES: usize = 128 << 20;

/// `figures` is the address to which the name of a picture in the problem's folder is added.
pub fn to_html(markdown: &str, figures: String, language: Language) -> String {
    let draw = || sanitised(&drawn(&within_limits(markdown, language).replace(MARK, "")), figures);
    thread::scope(|scope| {
        let drawing = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, draw);
        let html = drawing.ok().and_then(|drawing| drawing.join().ok());
        html.unwrap_or_else(|| format!("<pre>{}</pre>", escaped(markdown)))
    })
}

fn drawn(markdown: &str) -> String {
    let mut formulas = Vec::new();
    let markdown = &as_meant(markdown, |latex, layout| {
        formulas.push(formula::to_html(latex, layout));
        format!("{MARK}{}{MARK}", formulas.len() - 1)
    });
    let mut latex: Option<String> = None;
    let parser = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let events = parser.into_offset_iter().filter_map(|(event, range)| match (event, &mut latex) {
        (Event::Start(Tag::CodeBlock(_)), _) if markdown[range].starts_with(LATEX_FENCE) => {
            latex = Some(String::new());
            None
        }
        (Event::Text(lines), Some(latex)) => {
            *latex += &lines;
            None
        }
        (Event::End(TagEnd::CodeBlock), Some(_)) => {
            Some(Event::InlineHtml(latex::to_html(&latex.take()?).into()))
        }
        (other, _) => Some(other),
    });
    let mut marked = String::new();
    html::push_html(&mut marked, events);
    let parts = marked.split(MARK).enumerate().map(|(nth, part)| {
        let formula = part.parse().ok().and_then(|number: usize| formulas.get(number));
        formula.filter(|_| nth % 2 == 1).map_or(part, String::as_str)
    });
    parts.collect()
}

fn sanitised(untrusted: &str, figures: String) -> String {
    let mut sanitiser = ammonia::Builder::default();
    for tag in MATH_TAGS.split_whitespace() {
        sanitiser.add_tags([tag]).add_tag_attributes(tag, MATH_ATTRIBUTES.split_whitespace());
    }
    sanitiser
        .url_schemes(["http", "https"].into())
        .url_relative(UrlRelative::PassThrough)
        .set_tag_attribute_value("a", "target", "_blank")
        .attribute_filter(move |tag, attribute, value| match (tag, attribute, Url::parse(value)) {
            ("img", "src", Err(_)) => Some(Cow::Owned(format!("{figures}{value}"))),
            ("img", "src", Ok(_)) | (_, "href", Err(_)) => None,
            _ => Some(value.into()),
        })
        .clean(untrusted)
        .to_string()
}

fn escaped(text: &str) -> String {
    let Ok(html) = askama::filters::escape(text, askama::filters::Html);
    html.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(markdown: &str) -> String {
        to_html(markdown, "/figure?name=".into(), Language::English)
    }

    #[test]
    fn maths_is_drawn_or_else_left_as_it_was_written() {
        let html = drawn(r"$a<b \le 10^5$ and $\nosuch{x}$");
        assert!(
            html.contains("<mo>&lt;</mo>") && html.contains("<msup><mn>10</mn><mn>5</mn></msup>"),
            "{html}"
        );
        assert!(html.contains(r"<code>\nosuch{x}</code>"), "{html}");
        for (markdown, part) in [
            (r"$1 \quad 2$", r#"<mn>1</mn><mspace width="1em">"#),
            (r"$N\ M$", "<mi>N</mi><mtext>&nbsp;</mtext><mi>M</mi>"),
            (r"$a \bmod b$", "o</mi>"),
            (r"$\mathbb{Z}$", "ℤ</mi>"),
            (r"<p>\(a&lt;b\)</p>", "<mo>&lt;</mo>"),
            ("| a |\n|---|\n| $|x| * y$ *z* |", "</math></span> <em>z</em></td>"),
        ] {
            assert!(drawn(markdown).contains(part), "{}", drawn(markdown));
        }
    }

    #[test]
    fn maths_that_would_stop_the_server_is_left_as_it_was_written() {
        for maths in
            [r"\def\a#1{\a{#1#1}}\a x", r"\newcommand{\a}{\a}\a", r"\char가", &"{".repeat(2000)]
        {
            assert_eq!(drawn(&format!("${maths}$")), format!("<p><code>{maths}</code></p>\n"));
        }
    }

    #[test]
    fn deep_markdown_and_long_html_or_latex_are_one_block_of_text() {
        for deep in [
            "> ".repeat(100),
            "<div>".repeat(20_000),
            LATEX_FENCE.to_owned() + &r"{\bf ".repeat(20_000),
        ] {
            assert_eq!(
                drawn(&deep).matches('<').count(),
                "<p></p><pre><code></code></pre>".matches('<').count()
            );
        }
    }

    #[test]
    fn a_packages_latex_reads_as_prose() {
        for (latex, html) in [
            ("a % b\n5\\% \\textbf{c {\\it d}}\n\ne", "<p>a 5% <b>c <i>d</i></b></p><p>e\n</p>"),
            (r"\section*{입력}", "<h2>입력</h2>"),
            (r"1--2 \texttt{--\#} \verb|<%>|", "1–2 <code>--#</code> <code>&lt;%&gt;</code>"),
            (
                r"\begin{itemize}\item $x$\item b\end{itemize}",
                "</math></span></li><li> b</li></ul>",
            ),
            (
                r"\begin{tabular}{|p{2cm}|l|}a&b\\ \hline\end{tabular}",
                "<tbody><tr><td>a</td><td>b</td></tr></tbody>",
            ),
            (r"\includegraphics[width=2cm]{a.png}", r#"<img src="/figure?name=a.png""#),
            (r"\href{javascript:a()}{b}<i>", "noreferrer\">b</a>&lt;i&gt;"),
            (r"\nosuch{a}{b} {c}", r"\nosuch{a}{b} c"),
        ] {
            let drawn = drawn(&format!("{LATEX_FENCE}{latex}\n````\n"));
            assert!(drawn.contains(html) && !drawn.contains("javascript"), "{latex} gave {drawn}");
        }
        assert!(drawn("```tex\n\\item\n```").contains("<code>\\item"));
    }

    #[test]
    fn nothing_runs_and_only_the_problems_own_pictures_load() {
        let html = drawn(
            "<script>a()</script>\n\n<b onclick=a() style=b id=c>x</b> [j](javascript:a()) [r](/api/start)\n\n\
             ![](https://example.com/a.png) ![](//example.com/a.png) ![](a.png) $\\text{<img src=x onerror=a()>}$",
        );
        for part in ["script", "<b ", "href", "src=\"http", "src=\"//", "onerror=\""] {
            assert!(!html.contains(part), "{part} in {html}");
        }
        assert!(
            html.contains("<b>x</b>") && html.contains(r#"src="/figure?name=a.png""#),
            "{html}"
        );
    }
}
