//! The loops of a source in a language with braces.

use super::lexer::Token::{self, Code};

/// Beyond this depth of nesting, a loop counts as part of the one around it.
const MAX_DEPTH: usize = 32;

/// The tokens of each loop, with its head and without the loops inside it.
pub(crate) fn loops<'a>(tokens: &[Token<'a>]) -> Vec<Vec<Token<'a>>> {
    let mut all = Vec::new();
    outside_loops(tokens, 0, &mut all);
    all
}

/// Gives the tokens that are in no loop, and adds the loops to `all`.
fn outside_loops<'a>(
    mut rest: &[Token<'a>],
    depth: usize,
    all: &mut Vec<Vec<Token<'a>>>,
) -> Vec<Token<'a>> {
    let mut outside = Vec::new();
    while let [first, after @ ..] = rest {
        rest = after;
        if matches!(first, Code("for" | "while")) && depth < MAX_DEPTH {
            let whole;
            (whole, rest) = after.split_at(statement_length(after));
            let own = outside_loops(whole, depth + 1, all);
            all.push(own);
        } else {
            outside.push(*first);
        }
    }
    outside
}

/// Up to the `;` or the `}` that ends it.
fn statement_length(tokens: &[Token<'_>]) -> usize {
    let mut open = 0_usize;
    let end = tokens.iter().enumerate().position(|(at, token)| {
        match token {
            Code("(" | "{") => open += 1,
            Code(")" | "}") => open = open.saturating_sub(1),
            _ => {}
        }
        open == 0 && matches!(token, Code(";" | "}")) && tokens.get(at + 1) != Some(&Code("else"))
    });
    end.map_or(tokens.len(), |end| end + 1)
}
