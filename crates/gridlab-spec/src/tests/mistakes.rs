//! A mistake in a spec is refused, with its place and its cause.

use gridlab_core::Language;

use super::spec;
use crate::Spec;

#[test]
fn each_mistake_is_shown_where_it_is() {
    let deep: String = (0..8).map(|depth| " ".repeat(depth) + "repeat 2:\n").collect();
    let nested = format!("N\n\n1 <= N <= {}1", "(".repeat(99));
    for (text, line, marked, says) in [
        ("", 1, "", "empty"),
        ("N\n1 <= N <= 5", 2, "1 <= N <= 5", "blank line"),
        ("N M\n\n1 <= N <= 5", 1, "M", "no bounds"),
        ("N\n\nN <= 5", 1, "N", "no lower bound"),
        ("N\n\n1 <= n <= 5", 3, "n", "Did you mean N?"),
        ("N\n\n1 <= N <= 10^30", 1, "N", "64-bit"),
        ("N\n\n1 <= N <= 5 이다", 3, "이다", "only the comparisons"),
        ("N\n\n1 ~ 5", 3, "~", "1 <= N <= 100"),
        ("N\n\n1 <= N <= (5", 3, "", "`)`"),
        ("N N", 1, "N", "taken"),
        ("A[N]\nN\n\n1 <= A, N <= 5", 1, "N", "earlier"),
        ("N\nA[N][N]", 2, "[N]", "grid"),
        ("N\nrepeat N:\nx", 2, "repeat N:", "Indent"),
        ("N\n  x", 2, "  x", "Indent"),
        ("A[3]\n\n1 <= A <= 5\ndistnct A", 4, "distnct", "`distinct`"),
        ("a b\n\n1 <= a, b <= 5\ndistinct a b", 4, "a b", "a != b"),
        ("S\n\nS is [a-z", 3, "[a-z", "unclosed"),
        ("S\n\nS is [a-z]{1,100,000}", 3, ",000", "thousands"),
        ("S x\n\nS is .+", 3, ".+", "space"),
        ("S\n\nS is a+\n1 <= S", 4, "S", "|S|"),
        ("N\n\n5 <= N <= 1", 3, "5 <= N <= 1", "no input"),
        ("a b\n\n1 <= a < b <= 10^18\nb < a", 4, "b < a", "no input"),
        ("A[10]\n\n1 <= A <= 9\ndistinct A", 4, "distinct A", "no input"),
        ("A[10]\n\n1 <= A <= 9\nsum A < 10", 4, "sum A < 10", "no input"),
        ("repeat 2:\n u v\n\n1 <= u, v <= 9\ntree u v", 5, "tree u v", "no input"),
        ("A[10^9]\n\n1 <= A <= 9", 1, "A[10^9]", "16 MiB"),
        (&deep, 7, "      repeat 2:", "6 deep"),
        (&nested, 3, "(", "too deep"),
        (&"N\n".repeat(40_000), 1, "", "64 KiB"),
    ] {
        let error = Spec::parse(text).expect_err(text);
        assert_eq!((error.line, &error.source[error.span.clone()]), (line, marked), "{error}");
        assert!(error.to_string().contains(says), "{error}");
        for part in [&error.cause, &error.fix] {
            assert!(part.get(Language::Korean).chars().any(|c| ('가'..='힣').contains(&c)));
        }
    }
}

#[test]
fn a_lost_superscript_is_warned_of() {
    let warned = |bound: &str| {
        let spec = spec(&format!("N\n\n1 <= N <= {bound}"));
        spec.warnings()
            .iter()
            .map(|warning| warning.fix.get(Language::English).to_owned())
            .collect::<String>()
    };
    assert!(warned("2×105").contains("10^5") && warned("1018").contains("10^18"));
    assert!(warned("231-1").contains("2^31"));
    assert_eq!(warned("10^5") + &warned("110") + &warned("105?"), "");
}

#[test]
fn text_as_editors_save_it_is_the_same_spec() {
    let clean = "개수\nrepeat 개수:\n    \"a\" x\n\n-1 <= 개수, x <= 9\n";
    let decomposed: String = unicode_normalization::UnicodeNormalization::nfd(clean).collect();
    for text in [
        format!("\u{feff}{}\u{1a}", clean.replace('\n', " \r\n")),
        clean.replace('\n', "\r").replace("    ", "\t"),
        clean.replace(' ', "\u{3000}").replace("\"a\"", "“a”").replace('-', "–").replace(':', "："),
        decomposed,
    ] {
        assert_eq!(spec(&text).to_string(), clean);
    }
    assert!(spec(&format!("```text\n{clean}```\n")).validate(b"1\na 5\n").is_ok());
}
