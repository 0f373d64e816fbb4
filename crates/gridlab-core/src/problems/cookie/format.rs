//! The header and the symbols of an input.

use crate::grid::Alphabet;
use crate::input::{Format, Shape};

pub(crate) static FORMAT: Format = Format {
    shape: Shape::Square,
    alphabet: Alphabet { background: b'_', figures: b"*", aliases: &[] },
    check_headerless: |_| Ok(()),
};
