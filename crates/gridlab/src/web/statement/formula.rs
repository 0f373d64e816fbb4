//! LaTeX maths as MathML.

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};

use super::escaped;

/// Also bounds how deep one can be.
const MAX_BYTES: usize = 2000;
/// The library may expand a macro for ever, and panics where it expects a TeX number and meets Hangul.
const UNSAFE_PARTS: [&str; 8] = [
    r"\def",
    r"\let",
    r"\futurelet",
    "newcommand",
    "providecommand",
    r"\char",
    "alignat",
    "alignedat",
];

/// One that cannot be drawn is shown as it was written.
pub fn to_html(latex: &str, display_mode: DisplayMode) -> String {
    let (storage, mut mathml) = (Storage::new(), String::new());
    let parser = || Parser::new(latex, &storage);
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    let is_drawn = latex.len() <= MAX_BYTES
        && !UNSAFE_PARTS.iter().any(|part| latex.contains(part))
        && parser().all(|event| event.is_ok())
        && push_mathml(&mut mathml, parser(), config).is_ok();
    if is_drawn { mathml } else { format!("<code>{}</code>", escaped(latex)) }
}
