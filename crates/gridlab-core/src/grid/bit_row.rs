//! A row as 64-bit words: column `c` is bit `c - 1`, and the bits past the last column are 0.

/// Words in a row. There is always a spare bit, so that a run can end after the last column.
pub(crate) fn stride(columns: usize) -> usize {
    columns / 64 + 1
}

/// Word `i` of the row moved one column right: each bit says whether its left neighbour is set.
#[inline(always)]
pub(crate) fn left_neighbours(row: &[u64], i: usize) -> u64 {
    row[i] << 1 | if i > 0 { row[i - 1] >> 63 } else { 0 }
}

/// Word `i` of the row moved one column left: each bit says whether its right neighbour is set.
#[inline(always)]
pub(crate) fn right_neighbours(row: &[u64], i: usize) -> u64 {
    row[i] >> 1 | row.get(i + 1).map_or(0, |next| next << 63)
}

/// The columns that are set in `word`, the `i`-th of its row, from left to right.
#[inline(always)]
pub(crate) fn columns_in(mut word: u64, i: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (word != 0).then(|| i * 64 + word.trailing_zeros() as usize + 1)?;
        word &= word - 1;
        Some(column)
    })
}

/// The columns that are set in `row`, from left to right.
pub(crate) fn columns(row: &[u64]) -> impl Iterator<Item = usize> {
    row.iter().enumerate().flat_map(|(i, &word)| columns_in(word, i))
}

/// The bits of word `i` that stand for columns up to `last`.
#[inline(always)]
pub(crate) fn up_to(last: usize, i: usize) -> u64 {
    match last.saturating_sub(i * 64) {
        64.. => u64::MAX,
        bits => (1 << bits) - 1,
    }
}

#[inline(always)]
pub(crate) fn count(row: &[u64]) -> usize {
    row.iter().map(|word| word.count_ones() as usize).sum()
}

/// After the first word it reads the whole row, which vectorises, where stopping would not.
#[inline(always)]
pub(crate) fn is_empty(row: &[u64]) -> bool {
    row[0] == 0 && row.iter().fold(0, |any, word| any | word) == 0
}
