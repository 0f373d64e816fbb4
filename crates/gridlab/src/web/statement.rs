//! A statement as HTML that runs nothing and loads nothing from elsewhere. It may be anyone's.

use std::borrow::Cow;

use ammonia::{Url, UrlRelative};
use pulldown_cmark::{Event, Options, Parser, html};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{RenderConfig, Storage, push_mathml};

const MATH_TAGS: &str = "math mrow mi mn mo ms mtext mspace mfrac msqrt mroot msub msup msubsup munder mover \
    munderover mtable mtr mtd mstyle mpadded mphantom";
const MATH_ATTRIBUTES: &str = "display displaystyle mathvariant stretchy symmetric largeop movablelimits accent \
    form lspace rspace minsize maxsize linethickness scriptlevel";
/// A longer one is shown as it was written, which also bounds how deep it can be.
const MAX_FORMULA_BYTES: usize = 2000;

/// `figures` is the address to which the name of a picture in the problem's folder is added.
pub fn to_html(markdown: &str, figures: String) -> String {
    let events =
        Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES).map(|event| {
            match event {
                Event::InlineMath(latex) => formula(&latex, DisplayMode::Inline),
                Event::DisplayMath(latex) => formula(&latex, DisplayMode::Block),
                other => other,
            }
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

fn formula(latex: &str, display_mode: DisplayMode) -> Event<'static> {
    let (storage, mut mathml) = (Storage::new(), String::new());
    let parser = || pulldown_latex::Parser::new(latex, &storage);
    let is_drawn = latex.len() <= MAX_FORMULA_BYTES
        && parser().all(|event| event.is_ok())
        && push_mathml(
            &mut mathml,
            parser(),
            RenderConfig { display_mode, ..RenderConfig::default() },
        )
        .is_ok();
    if is_drawn { Event::InlineHtml(mathml.into()) } else { Event::Code(latex.to_owned().into()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(markdown: &str) -> String {
        to_html(markdown, "/figure?name=".into())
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
