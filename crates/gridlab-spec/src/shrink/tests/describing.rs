use gridlab_core::Language::{English, Korean};

use super::*;

fn described(spec_text: &str, input: &str) -> String {
    spec(spec_text).describe(&bytes(input)).unwrap().get(English).into()
}

/// The counts of `input` at `share` of its size, and then all that can be said of it.
fn resized(spec_text: &str, input: &str, share: f64) -> [String; 2] {
    let spec = spec(spec_text);
    let resized = spec.resized(&bytes(input), share).unwrap();
    [spec.describe_counts(&resized), spec.describe(&resized)]
        .map(|t| t.unwrap().get(English).into())
}

#[test]
fn a_large_input_is_said_in_a_line() {
    let ones = list([1; 1234]);
    assert_eq!(described(LIST, &ones), "N = 1,234; every A is 1");
    let korean = spec(LIST).describe(&bytes(&ones)).unwrap();
    assert_eq!(korean.get(Korean), "N = 1,234; A 값은 모두 1");
    assert_eq!(described(LIST, &list(-1000..9)), "N = 1,009; A rises from -1,000 to 8");
    assert_eq!(described(LIST, "3|5 -100 7|"), "N = 3; -100 ≤ A ≤ 7");
    assert_eq!(described(TREE, &format!("9|{}", path(9))), "N = 9; the edges form one path");
    assert_eq!(described(TREE, "4|2 1|2 3|4 2|"), "N = 4; all edges meet at one vertex");
    let word = format!("{}|", "a".repeat(2000));
    let expected = "length of S = 2,000; every character of S is `a`";
    assert_eq!(described("S;;S is [a-z]{1,5000}", &word), expected);
    assert_eq!(
        described("repeat to end:;  x;;0 <= x <= 9", "4|4|"),
        "number of x = 2; every x is 4"
    );
    assert_eq!(spec(LIST).describe(b"2\n1\n"), None);
}

#[test]
fn a_resized_input_keeps_its_shape() {
    assert_eq!(resized(LIST, &list(100..900), 0.25)[1], "N = 200; A rises from 100 to 299");
    let grid = format!("40 20|{}", format!("{}|", ".".repeat(20)).repeat(40));
    assert_eq!(resized(GRID, &grid, 0.25)[0], "N = 20, M = 10");
    let tree = format!("800|{}", path(800));
    assert_eq!(resized(TREE, &tree, 0.5)[1], "N = 400; the edges form one path");
    let graph = format!("800 799|{}", path(800));
    let simple = format!("{GRAPH};simple u v;connected u v");
    assert_eq!(resized(&simple, &graph, 0.5)[1], "N = 400; M = 399; the edges form one path");
    let spanning = format!("800 100|{}", "1 800|".repeat(100));
    assert_eq!(resized(GRAPH, &spanning, 0.5)[1], "N = 400; M = 50; every u is 1; every v is 400");
    assert_eq!(resized("N;;1 <= N <= 10^9", "1000000|", 0.5)[0], "N = 500,000");
    let tests = "T;repeat T:;  N;  A[N];;1 <= T, N <= 99;0 <= A <= 9";
    assert_eq!(resized(tests, &format!("1|{}", list([7; 80])), 0.5)[0], "T = 1, N = 40");
    assert_eq!(resized(tests, &format!("8|{}", list([7; 4]).repeat(8)), 0.5)[0], "T = 4, N = 4");
    assert_eq!(spec(LIST).resized(b"1\n0\n", 0.5), None);
    assert_eq!(spec(LIST).resized(b"2\n0 0\n", f64::NAN), None);
}
