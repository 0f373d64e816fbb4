//! Where the grids of an input are.

use std::ops::Range;

use super::grammar::Grammar;
use super::walk::{Event, walk};

/// The ranges of lines, counted from 0. Each layer of a stack is a grid of its own.
pub fn grids(grammar: &Grammar, input: &[u8]) -> Vec<Range<usize>> {
    let (mut grids, mut start, mut line) = (Vec::new(), None, 0);
    walk(grammar, input, |event, _| match event {
        // A line with a head before its cells has no columns to number.
        Event::Value(value)
            if value.field.column() == 0 && grammar.place(value.field).is_grid() =>
        {
            start.get_or_insert(line);
        }
        Event::EndLine => line += 1,
        Event::EndRepeat { last, .. } if !last.is_cell => {
            grids.extend(start.take().map(|start| start..line))
        }
        _ => {}
    });
    grids
}
