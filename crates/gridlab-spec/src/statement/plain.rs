//! A paragraph without its Markdown, HTML and LaTeX.

use unicode_normalization::UnicodeNormalization;

/// A longer spelling comes before its own beginning.
const SPELLINGS: &[(&str, &str)] = &[
    ("<sup>", "^("),
    ("<sub>", "_("),
    ("</sup> </sub> }", ")"),
    ("{,}", ","),
    ("{", "("),
    ("&lt; \\lt", "<"),
    ("&gt; \\gt", ">"),
    ("&amp;", "&"),
    ("<= &lt;= =< ≦ ⩽ &le; \\leqslant \\leqq \\leq \\le", "≤"),
    (">= &gt;= ≧ ⩾ &ge; \\geqslant \\geqq \\geq \\ge", "≥"),
    ("!= &ne; \\not= \\neq \\ne", "≠"),
    ("... ⋯ ⋮ \\vdots \\cdots \\ldots \\dotsc \\dots", "…"),
    ("× · ⋅ \\times \\cdot", "*"),
    ("\\lvert \\rvert \\vert \\mid ∣", "|"),
    ("\\sim ∼", "~"),
    ("\\sum Σ", "∑"),
    ("− – —", "-"),
    ("` ‘ ’ “ ”", "'"),
    ("\\ell", "l"),
    ("\\over", "/"),
    ("\\overline", "\\overline"),
    ("\\min", "min"),
    ("\\max", "max"),
    ("&nbsp; <br> <br/> <p> </p> <li> </li> \\qquad \\quad \\, \\; \\:", " "),
    (
        "** $ \\( \\) \\! \\left \\right \\displaystyle \\mathrm \\mathit \\texttt \\textrm \\text \
         <b> </b> <i> </i> <em> </em> <strong> </strong> <code> </code> <var> </var> <ul> </ul> \u{200b}",
        "",
    ),
];

/// These are names, without their backslash.
const GREEK: &str = "alpha beta gamma delta theta lambda";

pub(super) fn plain(paragraph: &str) -> String {
    let paragraph = without_fractions(paragraph);
    let (mut text, mut rest) = (String::new(), &*paragraph);
    while let Some(letter) = rest.chars().next() {
        let raised = rest.find(|letter| !is_raised(letter)).unwrap_or(rest.len());
        let (meant, length) = if let Some((length, meant)) = spelling(rest) {
            (meant.to_owned(), length)
        } else if raised > 0 {
            (format!("^{}", &rest[..raised]), raised)
        } else if letter == '\\' && GREEK.split(' ').any(|name| rest[1..].starts_with(name)) {
            (String::new(), 1)
        } else if letter == '\\' && rest[1..].starts_with(|next: char| !next.is_alphabetic()) {
            let next = rest[1..].chars().next().unwrap_or_default();
            (next.into(), 1 + next.len_utf8())
        } else {
            (letter.into(), letter.len_utf8())
        };
        // NFKC would take an ellipsis apart.
        text.extend(
            meant
                .split('…')
                .map(|part| part.nfkc().collect::<String>())
                .reduce(|before, after| format!("{before}…{after}")),
        );
        rest = &rest[length..];
    }
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    without_idle_brackets(&Vec::from_iter(words.filter(|word| !word.is_empty())).join(" "))
        .nfc()
        .collect()
}

/// `\frac{a}{b}` is `{a}/{b}`.
fn without_fractions(paragraph: &str) -> String {
    let mut pieces = paragraph.split("\\frac");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + &piece.replacen("}{", "}/{", 1))
}

/// `10^(5)` is `10^5`, and `A_(i)` is `A_i`.
fn without_idle_brackets(text: &str) -> String {
    let is_part = |letter: char| letter.is_ascii_alphanumeric();
    let bare = |piece: &str| {
        let (inner, rest) = piece.strip_prefix('(')?.split_once(')')?;
        (inner.chars().all(is_part) && !rest.starts_with(is_part)).then(|| [inner, rest].concat())
    };
    let mut pieces = text.split_inclusive(['^', '_']);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| text + &bare(piece).unwrap_or_else(|| piece.into()))
}

fn is_raised(letter: char) -> bool {
    "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(letter)
}

fn spelling(rest: &str) -> Option<(usize, &'static str)> {
    (!rest.starts_with(|letter: char| letter.is_alphanumeric() && letter != 'Σ' || letter == ' '))
        .then_some(())?;
    let all =
        SPELLINGS.iter().flat_map(|(all, meant)| all.split(' ').map(move |own| (own, *meant)));
    let found = all.filter(|(own, _)| !own.is_empty() && rest.starts_with(own));
    found.max_by_key(|(own, _)| own.len()).map(|(own, meant)| (own.len(), meant))
}
