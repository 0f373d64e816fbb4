//! How much is read before an input is refused.

/// The most rows, and the most columns, that are read.
pub(crate) const MAX_SIDE: usize = 32_768;
/// The most bytes in one line.
pub(super) const MAX_LINE: usize = 1 << 20;
/// The most bytes in all the lines that are not rows, with one for each line end.
pub(super) const MAX_SKIPPED: usize = 4 << 20;
