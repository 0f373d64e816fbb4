//! Takes characters out of a word.

use super::gaps::Gaps;

fn starts_character(byte: u8) -> bool {
    byte & 0xC0 != 0x80
}

/// In characters.
pub(super) fn length(word: &[u8]) -> usize {
    word.iter().filter(|&&byte| starts_character(byte)).count()
}

pub(super) fn without(word: &[u8], gaps: &Gaps) -> Vec<u8> {
    if word.is_ascii() {
        return gaps.kept(word.len()).map(|kept| &word[kept]).collect::<Vec<_>>().concat();
    }
    let characters = word.chunk_by(|_, &next| !starts_character(next)).enumerate();
    characters
        .filter(|(nth, _)| !gaps.contains(*nth))
        .flat_map(|(_, bytes)| bytes)
        .copied()
        .collect()
}

/// Takes out the brackets whose partners are gone.
pub(super) fn without_lone_brackets(word: &[u8]) -> Vec<u8> {
    let (mut open, mut is_lone) = (Vec::new(), vec![false; word.len()]);
    for (at, byte) in word.iter().enumerate() {
        if b"([{".contains(byte) {
            open.push(at as u32);
            is_lone[at] = true;
        } else if let Some(kind) = b")]}".iter().position(|closing| closing == byte) {
            match open.pop_if(|last| word[*last as usize] == b"([{"[kind]) {
                Some(partner) => is_lone[partner as usize] = false,
                None => is_lone[at] = true,
            }
        }
    }
    word.iter().zip(is_lone).filter(|(_, is_lone)| !is_lone).map(|(&byte, _)| byte).collect()
}
