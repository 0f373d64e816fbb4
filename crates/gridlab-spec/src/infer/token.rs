//! Lines, tokens and the numbers that they spell.

/// Takes the first line off `rest`, and returns it without its trailing whitespace.
pub fn take_line<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let end = memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
    let (line, after) = rest.split_at(end);
    *rest = after;
    line.trim_ascii_end()
}

/// Takes the first token off `rest`.
pub fn take_token<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let text = rest.trim_ascii_start();
    let end = text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len());
    let (token, after) = text.split_at(end);
    *rest = after;
    (end > 0).then_some(token)
}

pub fn tokens(mut line: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || take_token(&mut line))
}

/// The integer that prints as exactly `token`. So `007` is a word, as in a row of digits.
pub fn integer(token: &[u8]) -> Option<i64> {
    crate::model::parse_number(token, 0)
}

/// How many digits follow the point, if `token` is a number.
pub fn decimal_places(token: &[u8]) -> Option<u32> {
    let places = token.iter().rev().position(|&byte| byte == b'.').unwrap_or(0) as u32;
    crate::model::parse_number(token, places).map(|_| places)
}
