//! Each piece of the syntax accepts and refuses what it says.

use super::spec;

/// Inputs have `/` for a line's end.
#[track_caller]
fn assert_tells(text: &str, valid: &[&str], invalid: &[&str]) {
    let spec = spec(text);
    let result = |input: &str| spec.validate((input.replace('/', "\n") + "\n").as_bytes());
    valid.iter().for_each(|input| assert_eq!(result(input), Ok(()), "{text}\n{input}"));
    invalid.iter().for_each(|input| assert!(result(input).is_err(), "{text}\n{input}"));
}

#[test]
fn lines_lists_and_repeats() {
    let digits = "\n\n0 <= N, A <= 9";
    let tells =
        |lines: &str, valid, invalid| assert_tells(&format!("{lines}{digits}"), valid, invalid);
    tells(
        "N\nA[N]",
        &["2/1 2", "0/", " 1 \r/ 5\t//"],
        &["2/1", "2/1 2 3", "2 1 2", "1/01", "1/1/1"],
    );
    tells("N -1 A[N-1]", &["2 -1 7", "1 -1"], &["2 1 7", "0 -1"]);
    tells("repeat until 0 0:\n  N A", &["1 2/0 1/0 0"], &["0 0", "1 2", "1 2/0 0/1 2"]);
    tells("repeat to end:\n\tN A[]", &["1 2/3 4 5"], &["", "1"]);
    tells("N\n\"\"\nA", &["1//2"], &["1/2"]);
    tells(
        "N\nrepeat N:\n  one of:\n    \"push\" A\n    \"pop\"\n    1 A[2]",
        &["3/push 1/pop/1 2 3"],
        &["1/push", "1/pop 1", "1/push 10", "1/1 2 10", "2/pop"],
    );
}

#[test]
fn bounds_as_statements_write_them() {
    for bounds in [
        "1 <= N <= 200000",
        "(1 ≤ N ≤ 2×10^5)",
        "1≤N≤200,000.",
        "0 < N < 2e5 + 1",
        "2·10⁵ ≥ N ≥ 1",
        "$1 \\le N \\leq 2 \\times 10^{5}$",
        "\\(1 \\le N \\le 200\\,000\\)",
        "• １ ≦ Ｎ ≦ ２００，０００",
        "1\u{a0}<= N_i <= 200\u{202f}000\u{200b}",
        "N >= 1, N <= 0.2 x 10**6  # a remark",
        "1 <= N[i] and N <= min(10^9, 2(10^5))",
    ] {
        assert_tells(&format!("N\n\n{bounds}"), &["1", "200000"], &["0", "200001", "1.0"]);
    }
    assert_tells("수\n\n−10^6 <= 수 <= -2^3^2", &["-1000000", "-512"], &["-511", "1000000"]);
    assert_tells("x\n\n|x| <= 2^63-1", &["-9223372036854775807"], &["-9223372036854775808"]);
    assert_tells("x\n\n0.0 <= x <= 1.000", &["0.125", "1", "0.5"], &["1.001", "0.1234", "-0.1"]);
    assert_tells("x\n\n1? <= x <= 7?", &["-5", "100"], &["a"]);
}

#[test]
fn a_comma_lists_names_or_ends_a_chain() {
    assert_tells("N M\n\n2 ≤ N, M ≤ 1,000", &["2 2", "1000 1000"], &["1001 2", "2 1"]);
    assert_tells("N M\n\n(1 ≤ N ≤ 5, 0 ≤ M ≤ 1,000)", &["5 0"], &["6 0", "1 1001"]);
    assert_tells("N M\n\n(1 ≤ N ≤ 5) (0 ≤ M ≤ N)", &["5 0"], &["1 2"]);
    assert_tells("N a b\n\n1 ≤ N ≤ 9, 1 ≤ a, b ≤ N, a ≠ b", &["2 2 1"], &["2 1 1", "2 3 1"]);
    assert_tells("K N M\n\n1 ≤ K ≤ N, M ≤ 9", &["2 2 9"], &["2 2 1", "1 10 1"]);
    assert_tells("a b c\n\n1 ≤ a ≤ b, b ≤ c ≤ 9", &["1 1 9"], &["2 1 9", "1 5 4"]);
}

#[test]
fn comparisons_reach_places_outer_values_and_twin_lists() {
    let list = "N\nA[N]\nB[N]\nK\n\n1 <= N, K <= 9\n-1 <= A, B <= 9\n";
    assert_tells(&format!("{list}A <= i"), &["2/1 2/0 0/1"], &["2/2 1/0 0/1"]);
    assert_tells(&format!("{list}A < B"), &["2/1 5/2 6/1"], &["2/1 5/6 2/1"]);
    assert_tells(&format!("{list}A <= K"), &["1/3/0/3"], &["1/4/0/3"]);
    assert_tells(&format!("{list}A = -1 or 1 <= A <= N"), &["2/-1 2/0 0/1"], &["1/0/0/1"]);
    assert_tells(&format!("{list}N % 2 = 0"), &["2/1 1/1 1/1"], &["1/1/1/1"]);
}

#[test]
fn patterns() {
    assert_tells("M\nS\n\n1 <= M <= 9\nS is [.#]{M}", &["2/.#"], &["2/.", "2/..#", "2/.x"]);
    assert_tells("S\n\nS is [a-z ]{1,5}", &["a b c", " a"], &["a b cd", ""]);
    assert_tells("S\n\nS is 0|[1-9][0-9]{0,3}", &["0", "9999"], &["01", "10000"]);
    assert_tells("S T\n\nS, T is (ab|가)+\n|S| < len(T)", &["가 ab"], &["ab 가", "a abab"]);
    assert_tells("S\n\nS is [()\\[\\]]+\nbalanced S", &["([])()"], &[")(", "(", "([)]"]);
}

#[test]
fn constraints_on_groups() {
    let rows = "N M\nrepeat M:\n  u v\n\n1 <= N <= 9\n0 <= M <= 9\n1 <= u, v <= N\n";
    let tells = |line: &str, valid, invalid| assert_tells(&format!("{rows}{line}"), valid, invalid);
    tells("distinct u", &["2 2/1 1/2 1"], &["2 2/1 1/1 2"]);
    tells("distinct u v", &["2 2/1 2/2 1"], &["2 3/1 2/2 2/1 2"]);
    tells("increasing u", &["2 2/1 2/2 1"], &["2 2/1 1/1 2"]);
    tells("nonincreasing v", &["2 2/1 2/1 2"], &["2 2/1 1/1 2"]);
    tells("tree u v", &["1 0", "3 2/3 1/2 3"], &["3 1/1 2", "4 3/1 2/2 3/3 1", "2 2/1 2/1 2"]);
    tells("connected u v", &["2 2/1 2/1 2"], &["2 0", "4 3/1 2/3 4/4 3"]);
    tells("simple u v", &["3 2/1 2/1 3"], &["2 1/1 1", "2 2/1 2/2 1"]);
    tells("acyclic u v", &["3 3/3 2/2 1/3 1"], &["3 3/1 2/2 3/3 1", "1 1/1 1"]);
    tells("sum u*v <= 4", &["2 2/1 2/2 1"], &["2 2/2 2/1 1"]);
    tells("sum u = N", &["3 2/1 1/2 1"], &["3 1/2 1"]);
    tells("1 <= count 2 in u <= 2", &["2 1/2 1"], &["2 0", "2 3/2 1/2 1/2 1"]);
}

#[test]
fn a_group_is_the_innermost_repeat_and_a_sum_is_the_whole_input() {
    let grid = "repeat 2:\n  A[2]\n\n0 <= A <= 9\n";
    assert_tells(&format!("{grid}distinct A"), &["1 2/1 2"], &["1 2/3 3"]);
    assert_tells(&format!("{grid}distinct all A"), &["1 2/3 4"], &["1 2/1 3"]);
    assert_tells(&format!("{grid}count 9 in all A = 1"), &["1 2/9 4"], &["9 2/9 3"]);
    assert_tells(&format!("{grid}sum A <= 4"), &["1 1/1 1"], &["1 2/1 1"]);
    assert_tells(
        "repeat 2:\n  r\n\nr is [.#]{2}\ncount # in r = 1",
        &["../.#"],
        &["#./.#", "../.."],
    );
}

#[test]
fn corners_diagonals_and_symmetry() {
    let numbers = "N M\nrepeat N:\n  A[M]\n\n1 <= N, M <= 9\n0 <= A <= 9\n";
    let tells =
        |line: &str, valid, invalid| assert_tells(&format!("{numbers}{line}"), valid, invalid);
    tells("first A = N", &["2 2/2 0/2 1"], &["2 2/2 0/1 2"]);
    tells("last all A = 0", &["2 2/1 1/1 0"], &["2 2/0 0/0 1"]);
    tells("diagonal A = 0", &["2 2/0 1/2 0"], &["2 2/0 0/0 1", "1 4/0 0 0 0"]);
    tells("symmetric A", &["2 2/0 1/1 5"], &["2 2/0 1/2 0"]);
    let words = "repeat 2:\n  r\n\nr is [.#]{2}\nfirst r = #\nlast r = \".\"\nsymmetric r";
    assert_tells(words, &["#./..", "##/#."], &["../..", "#./.#", "##/.."]);
}

#[test]
fn a_part_that_may_be_empty_meets_any_count() {
    let text = "S\n\nS is x(ab|c?){10^9}";
    assert_tells(text, &["x", "xabcab"], &["xa", "xabb"]);
    assert_tells("S\n\nS is x(ab|c?){2}", &["x", "xabc"], &["xabcc"]);
    assert!(spec(text).generate(1, crate::Size::Small).is_some());
}

#[test]
fn nothing_matches_a_least_count_above_the_most() {
    assert_tells("N M S\n\n1 <= N, M <= 9\nS is x(ab|c?){N,M}", &["3 3 x", "3 4 xc"], &["4 3 x"]);
}

#[test]
fn a_violation_names_both_lines() {
    let spec = spec("# edges\nN\nrepeat N:\n  u v\n\n1 <= N, u, v <= 9\nu != v");
    let violation = spec.validate(b"3\n1 2\n4 4\n5 6\n").unwrap_err();
    assert_eq!(
        violation.to_string(),
        "line 3 of the input breaks line 7 of the spec: `u != v` does not hold, as u = 4, v = 4"
    );
}
