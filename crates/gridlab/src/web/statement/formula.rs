//! LaTeX maths as MathML, by KaTeX.

use std::sync::LazyLock;

use katex::{KatexContext, OutputFormat, Settings, StrictSetting, render_to_string};

use super::escaped;
use crate::markdown::Layout;

/// Also bounds how deep one can be.
const MAX_BYTES: usize = 2000;
/// A macro can double its argument until no memory is left.
const DEFINITIONS: [&str; 7] =
    [r"\def", r"\gdef", r"\edef", r"\xdef", r"\let", r"\futurelet", "command"];
const TOKENS: [&str; 4] = ["mi", "mn", "mo", "mtext"];
/// Chromium ignores `mathvariant`, and no style can stand in for these two.
const CAPITALS: [(&str, &str); 2] =
    [("double-struck", "𝔸𝔹ℂ𝔻𝔼𝔽𝔾ℍ𝕀𝕁𝕂𝕃𝕄ℕ𝕆ℙℚℝ𝕊𝕋𝕌𝕍𝕎𝕏𝕐ℤ"), ("script", "𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵")];

static KATEX: LazyLock<KatexContext> = LazyLock::new(KatexContext::default);

/// One that cannot be drawn is shown as it was written.
pub fn to_html(latex: &str, layout: Layout) -> String {
    let settings = Settings::builder()
        .output(OutputFormat::Mathml)
        .display_mode(layout == Layout::Block)
        .strict(StrictSetting::Bool(false))
        .build();
    let is_safe = latex.len() <= MAX_BYTES && !DEFINITIONS.iter().any(|part| latex.contains(part));
    // Statements are written for MathJax, which has `\mbox`.
    let drawn =
        is_safe.then(|| render_to_string(&KATEX, &latex.replace(r"\mbox", r"\text"), &settings));
    match drawn {
        Some(Ok(mathml)) => for_chromium(with_plain_tokens(&mathml)),
        _ => format!("<code>{}</code>", escaped(latex)),
    }
}

/// KaTeX may put elements in one that holds only text, as for `\bmod`. An HTML parser loses those, so
/// the outer one becomes a row.
fn with_plain_tokens(mathml: &str) -> String {
    let (mut tags, mut open) = (Vec::from_iter(mathml.split('<').map(String::from)), Vec::new());
    for at in 1..tags.len() {
        if !tags[at].starts_with('/') {
            open.extend((!tags[at].contains("/>")).then_some(at));
        } else if let Some(start) = open.pop().filter(|start| start + 1 < at)
            && let Some(token) =
                TOKENS.iter().find(|token| tags[at].starts_with(&format!("/{token}>")))
        {
            [start, at].into_iter().for_each(|at| tags[at] = tags[at].replacen(token, "mrow", 1));
        }
    }
    tags.join("<")
}

fn for_chromium(mathml: String) -> String {
    // It sets no space after `sin`, and stretches no overline, which the page's style draws instead.
    let mut mathml = mathml
        .replace("<mo>\u{2061}", "<mo rspace=\"0.12em\">\u{2061}")
        .replace("<mo stretchy=\"true\">‾</mo>", "<mspace notation=\"line\"></mspace>");
    for (variant, capitals) in CAPITALS {
        for (plain, own) in ('A'..).zip(capitals.chars()) {
            mathml = mathml
                .replace(&format!(" mathvariant=\"{variant}\">{plain}<"), &format!(">{own}<"));
        }
    }
    mathml
}
