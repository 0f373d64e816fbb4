//! Reads from a file's path whether it is an input or an answer, and of which case.

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Input,
    Answer,
}

/// Where a word has its meaning.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    /// Only after a dot.
    Suffix,
    /// Wherever it stands apart.
    Apart,
    /// Even within another word.
    Anywhere,
}

/// Longer words come before those that they start with. Of several answers to one input, the first
/// here is taken: an `out` beside an `ans` is likely to be what some program printed.
const WORDS: [(Side, Place, &str); 7] = [
    (Side::Input, Place::Anywhere, "inputs input 입력"),
    (Side::Input, Place::Apart, "in inp stdin"),
    (Side::Input, Place::Suffix, "i"),
    (Side::Answer, Place::Anywhere, "answers answer expected 정답"),
    (Side::Answer, Place::Apart, "ans exp 답 out outp stdout"),
    (Side::Answer, Place::Anywhere, "outputs output 출력"),
    (Side::Answer, Place::Suffix, "a ok sol res o"),
];

/// These say no more than that a file is plain.
const PLAIN_SUFFIXES: [&str; 2] = ["txt", "dat"];
/// In a name's shape, it stands for a word of [`WORDS`].
const BLANK: char = '\0';

pub(super) struct CaseName {
    /// By its last such word, so that a file's own name counts before its folder's.
    pub side: Option<Side>,
    /// That word's place in [`WORDS`].
    pub rank: usize,
    /// Whether that word is a suffix, as in `1.in`.
    pub is_by_suffix: bool,
    /// What it shares with the other half of its case, from the most that it may to the least.
    pub keys: [String; 4],
    pub is_example: bool,
}

impl CaseName {
    pub fn read(path: &str) -> Self {
        // macOS decomposes Hangul.
        let path: String = path.nfc().collect();
        let (mut shape, mut last, mut is_example) = (String::new(), None, false);
        for piece in pieces(&path) {
            let (mut rest, is_suffix) = (piece.to_lowercase(), shape.ends_with('.'));
            is_example |= rest.starts_with("example")
                || ["sample", "예제", "예시"].iter().any(|word| rest.contains(word));
            if let Some((rank, (side, place, word))) =
                words().enumerate().find(|&(_, (_, place, word))| match place {
                    Place::Anywhere => rest.contains(word),
                    Place::Apart => rest == word,
                    Place::Suffix => rest == word && is_suffix,
                })
            {
                last = Some((side, rank, is_suffix && rest == word, place == Place::Anywhere));
                rest = rest.replacen(word, &BLANK.to_string(), 1);
            }
            shape += &rest;
        }
        let is_long = last.is_some_and(|last| last.3);
        // Two cases may differ in letter case alone.
        let capitals: String = path.chars().filter(|c| c.is_uppercase()).take(1).collect();
        let plain =
            PLAIN_SUFFIXES.iter().find_map(|suffix| shape.strip_suffix(suffix)?.strip_suffix('.'));
        let bare = plain
            .unwrap_or(&shape)
            .split(|c: char| !c.is_alphanumeric())
            .filter(|part| !part.is_empty());
        let bare = bare.flat_map(pieces).map(without_leading_zeros).collect::<Vec<_>>().join(" ");
        Self {
            side: last.map(|last| last.0),
            rank: last.map_or(0, |last| last.1),
            is_by_suffix: last.is_some_and(|last| last.2),
            keys: [
                format!("{is_long} {capitals} {shape}"),
                format!("{is_long} {shape}"),
                shape,
                bare,
            ],
            is_example,
        }
    }
}

fn words() -> impl Iterator<Item = (Side, Place, &'static str)> {
    WORDS
        .iter()
        .flat_map(|&(side, place, words)| words.split(' ').map(move |word| (side, place, word)))
}

fn without_leading_zeros(piece: &str) -> &str {
    if piece.bytes().all(|byte| byte == b'0') { "0" } else { piece.trim_start_matches('0') }
}

/// Cuts between words, numbers and marks, and where `camelCase` starts a word.
fn pieces(text: &str) -> Vec<&str> {
    let kind = |c: char| (c.is_alphabetic(), c.is_numeric(), c.is_ascii());
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (before, (at, c)) in text.chars().zip(text.char_indices().skip(1)) {
        if kind(before) != kind(c)
            || !c.is_alphanumeric()
            || before.is_lowercase() && c.is_uppercase()
        {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}
