//! `#pragma GCC target("avx2")` and its attribute, which judges take and GCC for ARM refuses.

use crate::toolchain::diagnosis::{error_lines, says_any};
use crate::toolchain::lexer::{SLASH_COMMENTS, Token, tokens};
use crate::toolchain::runtime::Remedy;

/// It goes with [`disabled`]. GCC for x86 words its errors otherwise, so a misspelt target stays one.
pub(in crate::toolchain) const REMEDY: Remedy = Remedy {
    flags: "-Wno-attributes -Wno-unknown-pragmas",
    may_help: |_, log| {
        error_lines(log).any(|line| says_any(line, &["pragma or attribute", "attribute or pragma"]))
    },
};

const TARGET: &str = "target";
/// GCC passes over a pragma or an attribute that it does not know. This is as long as `TARGET`, so
/// every line and column keeps its number.
const UNKNOWN: &str = "no_x86";

/// `text` with each target made a pragma or an attribute that does nothing.
pub(in crate::toolchain) fn disabled(text: &str) -> String {
    let mut tokens = tokens(text, SLASH_COMMENTS);
    tokens.retain(|token| token.code() != Some("\\"));
    let mut edited = text.to_owned();
    for nth in 0..tokens.len() {
        let (before, rest) = tokens.split_at(nth);
        let holder = match rest[0] {
            Token::Code(name @ (TARGET | "__target__")) if is_directive(before, &rest[1..]) => name,
            Token::Literal(pragma)
                if before.ends_with(&["_Pragma", "("].map(Token::Code))
                    && pragma.contains("GCC target") =>
            {
                pragma
            }
            _ => continue,
        };
        let start = holder.as_ptr().addr() - text.as_ptr().addr();
        edited.replace_range(start..start + holder.len(), &holder.replacen(TARGET, UNKNOWN, 1));
    }
    edited
}

/// For the word `target`, which is also a usual name for a variable or a function.
fn is_directive(before: &[Token<'_>], after: &[Token<'_>]) -> bool {
    let mut declaration = before
        .iter()
        .rev()
        .filter_map(|token| token.code())
        .take_while(|code| ![";", "{", "}", "="].contains(code));
    before.ends_with(&["pragma", "GCC"].map(Token::Code))
        || matches!(after, [Token::Code("("), Token::Literal(_), ..])
            && declaration.any(|code| ["__attribute__", "__attribute", "gnu"].contains(&code))
}

#[test]
fn every_form_is_disabled_and_no_other_target_is_touched() {
    for marked in [
        "#pragma GCC @(\"avx2\")\n# pragma GCC \\\n @ \"sse4\"",
        "_Pragma(\"GCC @(\\\"avx2\\\")\")",
        "__attribute__((optimize(\"O3\"), __@__(\"bmi\"))) int f(int target) { return target(\"a\"); }",
        "[[gnu::@(\"avx2\")]] void f(); // #pragma GCC target",
        "int target = 1; auto s = \"#pragma GCC target\";\n#pragma omp target",
    ] {
        assert_eq!(disabled(&marked.replace('@', TARGET)), marked.replace('@', UNKNOWN));
    }
}
