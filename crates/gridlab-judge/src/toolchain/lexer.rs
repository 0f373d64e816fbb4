//! Just enough of every language's syntax to tell code from comments and strings.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    /// A name, or a single mark.
    Code(&'a str),
    /// What stands between quotes, as written.
    Literal(&'a str),
}

impl<'a> Token<'a> {
    pub fn code(self) -> Option<&'a str> {
        if let Self::Code(code) = self { Some(code) } else { None }
    }

    pub fn literal(self) -> Option<&'a str> {
        if let Self::Literal(text) = self { Some(text) } else { None }
    }
}

/// What opens each kind of comment, and what closes it.
pub(crate) type Comments = &'static [(&'static str, &'static str)];

pub(crate) const SLASH_COMMENTS: Comments = &[("//", "\n"), ("/*", "*/")];
pub(crate) const HASH_COMMENTS: Comments = &[("#", "\n")];

pub(crate) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Whether these tokens stand in a row.
pub(crate) fn has_code(tokens: &[Token<'_>], code: &[&str]) -> bool {
    find_code(tokens, code).is_some()
}

/// The first of these tokens, where they first stand in a row.
pub(crate) fn find_code<'a>(tokens: &[Token<'a>], code: &[&str]) -> Option<&'a str> {
    let is_match =
        |run: &&[Token<'_>]| run.iter().zip(code).all(|(t, word)| t.code() == Some(word));
    tokens.windows(code.len()).find(is_match)?[0].code()
}

pub(crate) fn tokens(mut rest: &str, comments: Comments) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote));
        if let Some((open, close)) = comments.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = rest[open.len()..].split_once(close).map_or("", |(_, after)| after);
        } else if let Some(quote) = quote {
            let text;
            (text, rest) = quoted(&rest[quote.len()..], quote);
            tokens.push(Token::Literal(text));
        } else {
            let name_end = rest.find(|c| !is_name_part(c)).unwrap_or(rest.len());
            let code;
            (code, rest) = rest.split_at(name_end.max(first.len_utf8()));
            tokens.extend((!first.is_ascii_whitespace()).then_some(Token::Code(code)));
        }
    }
    tokens
}

/// The text up to the closing quote, and what follows that. A lone quote reaches no further than
/// its line, since Rust's lifetimes and C++'s digit separators never close.
fn quoted<'a>(text: &'a str, quote: &str) -> (&'a str, &'a str) {
    let mut chars = text.char_indices();
    while let Some((at, c)) = chars.next() {
        match text[at..].strip_prefix(quote) {
            Some(after) => return (&text[..at], after),
            None if c == '\n' && quote.len() == 1 => return text.split_at(at),
            None if c == '\\' => _ = chars.next(),
            None => {}
        }
    }
    (text, "")
}
