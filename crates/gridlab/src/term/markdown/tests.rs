use gridlab_core::Language::English;

use super::to_terminal;

#[track_caller]
fn assert_shows(markdown: &str, width: usize, expected: &str) {
    let styled = to_terminal(markdown, width, English);
    assert_eq!(anstream::adapter::strip_str(&styled).to_string(), expected);
}

#[test]
fn korean_is_measured_in_columns_and_breaks_at_spaces() {
    assert_shows("# 유성이 땅으로 떨어지는 문제입니다", 20, "유성이 땅으로\n떨어지는 문제입니다\n");
}

#[test]
fn lists_keep_their_numbers_and_their_nesting() {
    assert_shows(
        "9. one two three four five\n10. six\n    - seven\n    - eight\n\nafter",
        20,
        "9. one two three\n   four five\n10. six\n    - seven\n    - eight\n\nafter\n",
    );
    assert_shows("1. a\n\n   b\n2. ```\n   c d\n   ```", 20, "1. a\n\n   b\n\n2.\nc d\n");
}

#[test]
fn quotes_breaks_and_rules_stay() {
    assert_shows("> a  \n> b\n\n***\nc", 20, "> a\n> b\n\n---\n\nc\n");
}

#[test]
fn links_and_images_show_their_address_once() {
    assert_shows(
        "[rules](r.md), <https://example.org> and ![a map](m.png)",
        80,
        "rules (r.md), https://example.org and a map (m.png)\n",
    );
}

#[test]
fn a_table_is_aligned_or_becomes_records() {
    let table = "| 부분 문제 | limit |\n|---|---|\n| 1 | `N` is at most 10 |";
    assert_shows(table, 80, "부분 문제  limit\n1          `N` is at most 10\n");
    assert_shows(table, 26, "부분 문제: 1\n  limit: `N` is at most 10\n");
}

#[test]
fn formulas_and_html_lose_nothing() {
    for text in ["2*a*b + 2**c**d", r"$a_i * b_i \{x\}$", "10<sup>9</sup> 1~2~3", "<p>\nall\n</p>"]
    {
        assert_shows(text, 80, &format!("{text}\n"));
    }
}

#[test]
fn code_is_neither_wrapped_nor_changed() {
    let code = "1\t2 3 4 5 6 7 8 9 10 11 12 13\n\n  # *\n";
    assert_shows(&format!("```\n{code}```").replace('\n', "\r\n"), 20, code);
}

#[test]
fn control_characters_are_escaped_everywhere() {
    for form in ["@", "# @", "`@`", "    @", "$@$", "<p>@", "[a](<@>)", "|@|\n|-|\n|@|", "&#7;@"] {
        let page = to_terminal(&form.replace('@', "\x1B[2J\u{202E}"), 80, English);
        assert!(page.contains(r"\u{1b}[2J\u{202e}"), "{page:?}");
        assert!(!page.contains("\x1B[2J") && !page.contains(['\x07', '\u{202E}']), "{page:?}");
    }
}

#[test]
fn deep_nesting_is_shown_as_it_was_written() {
    let deep = "> ".repeat(1000) + "a\n" + &"\x1B\n".repeat(1000);
    let page = to_terminal(&deep, 80, English);
    assert!(
        page.contains("nested over 64") && !page.contains('\x1B') && page.len() < 3 * deep.len()
    );
}
