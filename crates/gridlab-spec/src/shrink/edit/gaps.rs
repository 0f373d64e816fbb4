//! A set of positions to take out.

use std::ops::Range;

/// Ranges in order and apart, each with the number of positions in those before it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gaps(Vec<(Range<usize>, usize)>);

impl Gaps {
    /// `ranges` come in order and do not overlap.
    pub fn new(ranges: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut gaps = Self::default();
        for range in ranges.into_iter().filter(|range| !range.is_empty()) {
            let before = gaps.len();
            match gaps.0.last_mut() {
                Some((last, _)) if last.end == range.start => last.end = range.end,
                _ => gaps.0.push((range, before)),
            }
        }
        gaps
    }

    pub fn of(mut positions: Vec<usize>) -> Self {
        positions.sort_unstable();
        positions.dedup();
        Self::new(positions.into_iter().map(|position| position..position + 1))
    }

    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |(range, before)| before + range.len())
    }

    pub fn first(&self) -> usize {
        self.0.first().map_or(0, |(range, _)| range.start)
    }

    /// How many of the positions below `position` go.
    pub fn below(&self, position: usize) -> usize {
        let begun = &self.0[..self.0.partition_point(|(range, _)| range.start < position)];
        begun.last().map_or(0, |(range, before)| before + range.end.min(position) - range.start)
    }

    pub fn contains(&self, position: usize) -> bool {
        self.below(position + 1) > self.below(position)
    }

    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.0.iter().map(|(range, _)| range.clone())
    }

    /// The stretches of `0..length` that stay.
    pub fn kept(&self, length: usize) -> impl Iterator<Item = Range<usize>> {
        let starts = [0].into_iter().chain(self.ranges().map(|gap| gap.end));
        let ends = self.ranges().map(|gap| gap.start).chain([length]);
        starts.zip(ends).map(move |(start, end)| start.min(length)..end.min(length))
    }
}

impl From<Range<usize>> for Gaps {
    fn from(range: Range<usize>) -> Self {
        Self::new([range])
    }
}
