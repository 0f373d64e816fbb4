//! The header and the symbols of an input.

use super::validate;
use crate::grid::Alphabet;
use crate::input::{Format, Shape};

pub(crate) static FORMAT: Format = Format {
    shape: Shape::Rectangle,
    alphabet: Alphabet { background: b'.', figures: b"X#", aliases: &[(b'x', b'X')] },
    check_headerless: validate::check_whole_picture,
};
