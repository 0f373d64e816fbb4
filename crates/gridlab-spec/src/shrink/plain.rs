//! Cuts of an input that no spec reads: of its lines, tokens, characters and digits.

use std::ops::Range;

use super::plan::{Plan, Planned, Stage, halvings, pieces};

/// Numbers are lowered one by one among this many tokens from the start.
const MOST_TOKENS: usize = 32;

/// Puts `text` in place of `bytes`.
pub(super) struct Splice {
    bytes: Range<usize>,
    text: String,
}

/// `splices` are in order and apart.
pub(super) fn apply(splices: &[Splice], input: &[u8]) -> Vec<u8> {
    let (mut output, mut from) = (Vec::new(), 0);
    for Splice { bytes, text } in splices {
        output.extend_from_slice(&input[from..bytes.start]);
        output.extend_from_slice(text.as_bytes());
        from = bytes.end;
    }
    output.extend_from_slice(&input[from..]);
    output
}

pub(super) fn edits(input: &[u8]) -> Vec<Planned<Vec<Splice>>> {
    let mut plan = Plan(Vec::new());
    let body = input.trim_ascii_end().len();
    let numbers = numbers(input);
    let starts_line = |at: usize| input[at - 1] == b'\n';
    let starts_token = |at: usize| input[at] == b' ' || input[at] == b'\n';
    let starts_character = |at: usize| input[at] & 0xC0 != 0x80;
    let units: [(&dyn Fn(usize) -> bool, usize); 3] =
        [(&starts_line, input.len()), (&starts_token, body), (&starts_character, body)];
    for (unit, (is_start, end)) in units.into_iter().enumerate() {
        let starts = || (0..end).filter(|&at| at == 0 || is_start(at)).chain([end]);
        let length = starts().count() - 1;
        let slack = length.saturating_sub(1);
        let mut cuts = Vec::new();
        cuts.extend(halvings(slack).rev().map(|left| ([0, left, 0], left..length)));
        cuts.extend(halvings(slack).map(|size| ([1, !size, 0], length - size..length)));
        cuts.extend(halvings(slack).map(|size| ([2, !size, 0], 0..size)));
        cuts.extend(pieces(length, slack).map(|(nth, piece)| ([3, !piece.len(), nth], piece)));
        // Only the offsets that are needed are kept, as a line may have millions of characters.
        let mut ends: Vec<_> = cuts.iter().flat_map(|(_, cut)| [cut.start, cut.end]).collect();
        ends.sort_unstable();
        ends.dedup();
        let mut all = starts();
        let skips = ends.iter().scan(0, |next, &end| Some(end - std::mem::replace(next, end + 1)));
        let offsets: Vec<_> = skips.filter_map(|skip| all.nth(skip)).collect();
        let offset = |nth| offsets[ends.partition_point(|&end| end < nth)];
        for ([pass, size, nth], cut) in cuts {
            let gone = || Splice { bytes: offset(cut.start)..offset(cut.end), text: String::new() };
            let key = [unit, pass, size, nth, 0];
            plan.repeated(Stage::Pieces, key, vec![gone()]);
            // One of the first numbers may count what goes.
            for (bytes, count) in numbers.iter().take(2).cloned() {
                if bytes.end <= offset(cut.start)
                    && (cut.len() as i64..=length as i64).contains(&count)
                {
                    let text = (count - cut.len() as i64).to_string();
                    plan.repeated(Stage::Pieces, key, vec![Splice { bytes, text }, gone()]);
                }
            }
        }
    }
    for (nth, (bytes, old)) in numbers.into_iter().enumerate() {
        for new in [0, 1, old / 10, old / 2, old - old.signum()] {
            let splice = Splice { bytes: bytes.clone(), text: new.to_string() };
            plan.repeated(Stage::Singles, [nth, 0, 0, 0, 0], vec![splice]);
        }
    }
    plan.in_order()
}

/// The integers among the first tokens, each with its place.
fn numbers(input: &[u8]) -> Vec<(Range<usize>, i64)> {
    let tokens = input.split(u8::is_ascii_whitespace).scan(0, |start, token| {
        let bytes = *start..*start + token.len();
        *start = bytes.end + 1;
        Some(bytes)
    });
    let number = |bytes: Range<usize>| {
        Some((bytes.clone(), str::from_utf8(&input[bytes]).ok()?.parse().ok()?))
    };
    tokens.filter(|bytes| !bytes.is_empty()).take(MOST_TOKENS).filter_map(number).collect()
}
