//! Where the grids of an input are, for drawing it.

use std::ops::Range;

use super::layout::{self, Cell};

/// Reading takes some tens of bytes for each value, and nobody looks at a picture of more.
const MAX_BYTES: usize = 1 << 20;

/// The lines of each grid in `input`, counted from 0. Other inputs of the problem help to tell.
///
/// An input of more than 1 MiB has none.
pub fn grids(others: &[&[u8]], input: &[u8]) -> Vec<Range<usize>> {
    let Some(own) = (input.len() <= MAX_BYTES).then(|| layout::studied(&[input]).pop()).flatten()
    else {
        return Vec::new();
    };
    let read = |inputs: &[&[u8]]| {
        let layouts = layout::layouts(&layout::studied(inputs));
        layouts.into_iter().find_map(|(layout, _)| Some((layout.read(&own)?, layout)))
    };
    let Some((sample, layout)) = read(&[others, &[input]].concat()).or_else(|| read(&[input]))
    else {
        return Vec::new();
    };
    let ends: Vec<usize> = memchr::memchr_iter(b'\n', &own).collect();
    let line = |cell: &Cell| ends.partition_point(|&end| end < cell.span.start);
    let columns = layout.fields.iter().zip(&sample.columns).filter(|(field, _)| field.is_grid);
    let tables = columns.flat_map(|(_, cells)| cells.chunk_by(|a, b| a.table == b.table));
    let mut grids: Vec<_> =
        tables.map(|cells| line(&cells[0])..line(&cells[cells.len() - 1]) + 1).collect();
    grids.sort_by_key(|lines| lines.start);
    grids
}
