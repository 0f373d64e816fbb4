//! Text rows to bits and back, 64 cells at a time, on the best instruction set of this machine.
//!
//! Read [`pack_scalar`] first: it does the same a byte at a time, and the tests compare the two.
//! The vector code is, for each 64 bytes of a row:
//!
//! ```text
//! known = bytes == background                text          X . . # # .
//! for each figure:                           figure `X`    1 0 0 0 0 0
//!     equal = bytes == figure                figure `#`    0 0 0 1 1 0
//!     known |= equal                         known         1 1 1 1 1 1
//!     the figure's word = equal, as bits
//! the row is good if every byte was known
//! ```
//!
//! Unpacking is the reverse: each word becomes a mask that selects its symbol over the background.

use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64};

use super::{Alphabet, bit_row};

/// `unpack` writes whole vectors, so it needs this much room after the last column.
pub(super) const UNPACK_SLACK: usize = 64;

/// Packs `text` into `rows`, one row of words for each figure, end to end.
/// Returns false, with `rows` in no useful state, if a byte is not in the alphabet.
pub(super) fn pack(level: Level, alphabet: &Alphabet, text: &[u8], rows: &mut [u64]) -> bool {
    let background = alphabet.background;
    match *alphabet.figures {
        [a] => dispatch!(level, simd => pack_with(simd, background, [a], text, rows)),
        [a, b] => dispatch!(level, simd => pack_with(simd, background, [a, b], text, rows)),
        _ => pack_scalar(alphabet, text, rows),
    }
}

/// The reference for the vector code, and the path for alphabets of more than two figures.
fn pack_scalar(alphabet: &Alphabet, text: &[u8], rows: &mut [u64]) -> bool {
    let stride = bit_row::stride(text.len());
    rows.fill(0);
    for (bit, &byte) in text.iter().enumerate() {
        match alphabet.figures.iter().position(|&figure| figure == byte) {
            Some(figure) => rows[figure * stride + bit / 64] |= 1 << (bit % 64),
            None if byte == alphabet.background => {}
            None => return false,
        }
    }
    true
}

#[inline(always)]
fn pack_with<S: Simd, const N: usize>(
    simd: S,
    background: u8,
    figures: [u8; N],
    text: &[u8],
    rows: &mut [u64],
) -> bool {
    let (chunks, tail) = text.as_chunks::<64>();
    let stride = chunks.len() + 1;
    let mut rows = rows.chunks_exact_mut(stride);
    let mut rows: [&mut [u64]; N] = std::array::from_fn(|_| rows.next().unwrap_or_default());
    assert!(rows.iter().all(|row| row.len() == stride));

    let mut all_known = mask8x64::splat(simd, true);
    for (i, chunk) in chunks.iter().enumerate() {
        let masks = classify(simd, background, figures, chunk, &mut all_known);
        for (row, mask) in rows.iter_mut().zip(masks) {
            row[i] = mask;
        }
    }

    // Rereading the last 64 bytes is cheaper than copying the tail, where the row has that many.
    let mut padded = [background; 64];
    let last = text.last_chunk().unwrap_or_else(|| {
        padded[64 - tail.len()..].copy_from_slice(tail);
        &padded
    });
    let masks = classify(simd, background, figures, last, &mut all_known);
    for (row, mask) in rows.iter_mut().zip(masks) {
        row[stride - 1] = mask.unbounded_shr(64 - tail.len() as u32);
    }
    all_known.all_true()
}

#[inline(always)]
fn classify<S: Simd, const N: usize>(
    simd: S,
    background: u8,
    figures: [u8; N],
    chunk: &[u8; 64],
    all_known: &mut mask8x64<S>,
) -> [u64; N] {
    let bytes = u8x64::from_slice(simd, chunk);
    let mut known = bytes.simd_eq(background);
    let mut masks = [0; N];
    for (mask, figure) in masks.iter_mut().zip(figures) {
        let equal = bytes.simd_eq(figure);
        known |= equal;
        *mask = equal.to_bitmask();
    }
    *all_known &= known;
    masks
}

/// Draws `layers`, each a symbol and a row of words, over `background`.
/// `text` holds 64 bytes for each word of a row.
pub(super) fn unpack(level: Level, background: u8, layers: &[(u8, &[u64])], text: &mut [u8]) {
    let Some((first, others)) = layers.split_first() else {
        return text.fill(background);
    };
    dispatch!(level, simd => unpack_with(simd, background, *first, others, text));
}

#[inline(always)]
fn unpack_with<S: Simd>(
    simd: S,
    background: u8,
    (symbol, row): (u8, &[u64]),
    others: &[(u8, &[u64])],
    text: &mut [u8],
) {
    let (chunks, _) = text.as_chunks_mut::<64>();
    let (background, symbol) = (u8x64::splat(simd, background), u8x64::splat(simd, symbol));
    for (chunk, &word) in chunks.iter_mut().zip(row) {
        mask8x64::from_bitmask(simd, word).select(symbol, background).store_slice(chunk);
    }
    for &(symbol, row) in others {
        let symbol = u8x64::splat(simd, symbol);
        for (chunk, &word) in chunks.iter_mut().zip(row) {
            let under = u8x64::from_slice(simd, chunk);
            mask8x64::from_bitmask(simd, word).select(symbol, under).store_slice(chunk);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    const ALPHABETS: [Alphabet; 3] = [
        Alphabet { background: b'_', figures: b"*", aliases: &[] },
        Alphabet { background: b'.', figures: b"X#", aliases: &[] },
        Alphabet { background: b'0', figures: b"123", aliases: &[] },
    ];

    /// Every instruction set that this machine can run.
    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![Level::fallback(), best];
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            levels.extend(best.as_sse2().map(Level::Sse2));
            levels.extend(best.as_sse4_2().map(Level::Sse4_2));
            levels.extend(best.as_avx2().map(Level::Avx2));
        }
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    fn random_row(random: &mut Random, alphabet: &Alphabet, length: usize) -> Vec<u8> {
        let symbols: Vec<u8> = alphabet.symbols().collect();
        (0..length).map(|_| random.pick(&symbols)).collect()
    }

    #[test]
    fn every_level_packs_like_the_scalar_code_and_unpacks_to_the_text() {
        let mut random = Random::new(1);
        for alphabet in &ALPHABETS {
            for (length, offset) in (1..=260).flat_map(|n| (0..=64).map(move |at| (n, at))) {
                let buffer = random_row(&mut random, alphabet, offset + length);
                let text = &buffer[offset..];
                let stride = bit_row::stride(length);
                let mut expected = vec![0; stride * alphabet.figures.len()];
                assert!(pack_scalar(alphabet, text, &mut expected));
                for level in levels() {
                    let mut rows = vec![u64::MAX; expected.len()];
                    assert!(pack(level, alphabet, text, &mut rows));
                    assert_eq!(rows, expected, "{level:?}, length {length}");

                    let figures = alphabet.figures.iter().copied();
                    let layers: Vec<_> = figures.zip(rows.chunks(stride)).collect();
                    let mut unpacked = vec![0; offset + length + UNPACK_SLACK];
                    unpack(level, alphabet.background, &layers, &mut unpacked[offset..]);
                    assert_eq!(&unpacked[offset..][..length], text, "{level:?}");
                }
            }
        }
    }

    #[test]
    fn every_level_notices_a_foreign_byte_at_every_place() {
        let mut random = Random::new(2);
        for alphabet in &ALPHABETS {
            for (length, place) in (1..=200).flat_map(|n| (0..n).map(move |at| (n, at))) {
                let mut text = random_row(&mut random, alphabet, length);
                text[place] = random.pick(&[0, b'\n', b' ', b'x', alphabet.background | 0x80]);
                let mut rows = vec![0; bit_row::stride(length) * alphabet.figures.len()];
                for level in levels() {
                    assert!(!pack(level, alphabet, &text, &mut rows), "{level:?}, {text:?}");
                }
            }
        }
    }
}
