//! A statement as HTML that runs nothing and loads nothing from elsewhere. It may be anyone's.

mod formula;
mod latex;

use std::borrow::Cow;

use ammonia::{Url, UrlRelative};
use gridlab_core::Language;
use gridlab_judge::LATEX_FENCE;
use pulldown_cmark::{Event, Parser, Tag, TagEnd, html};
use pulldown_latex::config::DisplayMode;

use crate::markdown::{OPTIONS, within_limits};

const MATH_TAGS: &str = "math mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover \
    munderover mtable mtr mtd mstyle mpadded mphantom";
const MATH_ATTRIBUTES: &str = "display displaystyle mathvariant stretchy symmetric largeop movablelimits accent \
    form lspace rspace minsize maxsize linethickness scriptlevel";

/// `figures` is the address to which the name of a picture in the problem's folder is added.
pub fn to_html(markdown: &str, figures: String, language: Language) -> String {
    let markdown = &*within_limits(markdown, language);
    let mut latex: Option<String> = None;
    let parser = Parser::new_ext(markdown, OPTIONS);
    let events = parser.into_offset_iter().filter_map(|(event, range)| {
        let html = match (event, &mut latex) {
            (Event::Start(Tag::CodeBlock(_)), _) if markdown[range].starts_with(LATEX_FENCE) => {
                latex = Some(String::new());
                return None;
            }
            (Event::Text(lines), Some(latex)) => {
                *latex += &lines;
                return None;
            }
            (Event::End(TagEnd::CodeBlock), Some(_)) => latex::to_html(&latex.take()?),
            (Event::InlineMath(maths), _) => formula::to_html(&maths, DisplayMode::Inline),
            (Event::DisplayMath(maths), _) => formula::to_html(&maths, DisplayMode::Block),
            (other, _) => return Some(other),
        };
        Some(Event::InlineHtml(html.into()))
    });
    let mut untrusted = String::new();
    html::push_html(&mut untrusted, events);
    ammonia::Builder::default()
        .add_tags(MATH_TAGS.split_whitespace())
        .add_generic_attributes(MATH_ATTRIBUTES.split_whitespace())
        .url_schemes(["http", "https"].into())
        .url_relative(UrlRelative::PassThrough)
        .set_tag_attribute_value("a", "target", "_blank")
        .attribute_filter(move |tag, attribute, value| match (tag, attribute, Url::parse(value)) {
            ("img", "src", Err(_)) => Some(Cow::Owned(format!("{figures}{value}"))),
            ("img", "src", Ok(_)) | (_, "href", Err(_)) => None,
            _ => Some(value.into()),
        })
        .clean(&untrusted)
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
    }

    #[test]
    fn maths_that_would_stop_the_server_is_left_as_it_was_written() {
        for maths in [
            r"\def\a{\a}\a",
            r"\newcommand{\a}{\a}\a",
            r"\char가",
            r"\begin{alignat}{가}\end{alignat}",
        ] {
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
            (r"\begin{itemize}\item $x$\item b\end{itemize}", "</math></li><li> b</li></ul>"),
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
