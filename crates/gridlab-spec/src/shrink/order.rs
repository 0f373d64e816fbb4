//! The order in which inputs get smaller. It has no endless descent, so shrinking ends.

/// Whether `candidate` is shorter than `input`, or as long and plainer where they first differ.
pub fn is_smaller(candidate: &[u8], input: &[u8]) -> bool {
    let plain = |&byte: &u8| plainness(byte);
    let by_bytes = || candidate.iter().map(plain).cmp(input.iter().map(plain));
    candidate.len().cmp(&input.len()).then_with(by_bytes).is_lt()
}

/// A dot, which is most often an empty cell, comes before all else.
pub(super) fn plainness(byte: u8) -> (bool, u8) {
    (byte != b'.', byte)
}
