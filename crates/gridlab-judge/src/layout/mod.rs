//! Reads the layout of an input. So far it knows only lines.

use std::ops::Range;

/// Whether a validator will drop the invalid candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Checking {
    Validator,
    None,
}

pub(crate) struct Layout;

impl Layout {
    pub fn infer(_: &[&[u8]]) -> Self {
        Self
    }

    pub fn smaller<'a>(
        &'a self,
        input: &'a [u8],
        checking: Checking,
    ) -> Box<dyn Iterator<Item = Vec<u8>> + 'a> {
        let lines: Vec<_> = input.split_inclusive(|&byte| byte == b'\n').collect();
        let count = if checking == Checking::Validator { lines.len() } else { 0 };
        Box::new((0..count).map(move |gone| [&lines[..gone], &lines[gone + 1..]].concat().concat()))
    }

    pub fn grids(&self, _: &[u8]) -> Vec<Range<usize>> {
        Vec::new()
    }
}
