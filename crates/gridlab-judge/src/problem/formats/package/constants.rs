//! Replaces each `{{name}}` and `{{name.variant}}` with a package's constant.

use crate::toolchain::Source;

pub(super) fn fill(constants: &[(String, String)], text: &str) -> String {
    constants
        .iter()
        .fold(text.into(), |text, (name, value)| text.replace(&format!("{{{{{name}}}}}"), value))
}

pub(in crate::problem) fn fill_constants(constants: &[(String, String)], source: &mut Source) {
    source.text = fill(constants, &source.text);
    for (_, bytes) in &mut source.companions {
        if let Ok(text) = str::from_utf8(bytes) {
            *bytes = fill(constants, text).into();
        }
    }
}
