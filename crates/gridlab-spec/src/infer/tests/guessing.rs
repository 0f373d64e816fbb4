use gridlab_core::Language;

use super::{assert_reads_back, assert_valid, input, inputs, made_up, slices, spec};
use crate::{Spec, grids, guess};

/// Samples, and what their statement would say.
const CORPUS: &[(&str, &str)] = &[
    ("5/4 1 9 4 7", "N;A[N];;1 <= N <= 99;1 <= A <= 99"),
    ("6/2 3 5 8 13 20", "N;A[N];;1 <= N <= 99;1 <= A <= 99;increasing A"),
    ("5/3 1 5 2 4", "N;A[N];;1 <= A <= N;1 <= N <= 99;distinct A"),
    (
        "5 3/9 4 4 2 7/1 3/2 5/4 4",
        "N Q;A[N];repeat Q:;  l r;;1 <= Q, A <= 99;1 <= l <= r <= N;1 <= N <= 99",
    ),
    ("6/1 2/3 1/3 4/6 4/2 5", "N;repeat N-1:;  u v;;1 <= u, v <= N;1 <= N <= 99;tree u v"),
    (
        "4/0 1 7/2 1 3/3 0 9",
        "N;repeat N-1:;  u v w;;0 <= u, v < N;1 <= N <= 99;1 <= w <= 9;tree u v",
    ),
    (
        "4 5/1 2/3 1/1 4/4 2/3 4",
        "N M;repeat M:;  u v;;1 <= u, v <= N;1 <= N <= 99;1 <= M <= 99;simple u v;connected u v",
    ),
    ("6/-1 1 2 2 1 4", "N;-1 p[N-1];;1 <= N <= 99;1 <= p <= i"),
    (
        "6/I 16/I -56/D -1/D 1/I 123/D -1",
        "N;repeat N:;  one of:;    \"I\" x;    \"D\" d;;1 <= N <= 99;-999 <= x <= 999;-1 <= d <= 1;d != 0",
    ),
    (
        "5/push 3/pop/push 8/top/pop",
        "N;repeat N:;  one of:;    \"push\" x;    \"pop\";    \"top\";;1 <= N, x <= 99",
    ),
    (
        "6 2 2/7/2/9/4/5/1/1 3 60/2 2 6/1 5 2/2 3 5",
        "N M K;repeat N:;  a;repeat M+K:;  one of:;    1 p x;    2 l r;;1 <= M, K, a, x <= 99;1 <= p <= N;1 <= N <= 99;1 <= l <= r <= N",
    ),
    ("()(((()())(())()))(()) | (()())", "S;;S is [()]{2,99};balanced S"),
    ("abab aba/aba | a a a/a a", "S;P;;S, P is [a-z][a-z ]*"),
    ("2/0.50 12.25/3.75 0.10", "N;repeat N:;  x y;;1 <= N <= 99;0.00 <= x, y <= 99.00"),
    (
        "3 4/S..#/.#../#..E | 2 3/E#S/...",
        "N M;repeat N:;  row;;1 <= N, M <= 99;row is [SE.#]{M};count S in row = 1;count E in row = 1",
    ),
    (
        "4 3/0 0 1/0 9 0/1 0 0/0 1 1",
        "N M;repeat N:;  A[M];;1 <= N, M <= 99;A = 9 or 0 <= A <= 1;count 9 in all A = 1",
    ),
    (
        "3 5/10110/11011/00101 | 2 2/10/11",
        "N M;repeat N:;  row;;1 <= N, M <= 99;row is [01]{M};first row = \"1\";last row = \"1\"",
    ),
    (
        "4/0 5 2 8/5 0 3 3/2 3 0 7/8 3 7 0",
        "N;repeat N:;  A[N];;1 <= N <= 99;0 <= A <= 9;symmetric A;diagonal A = 0",
    ),
    (
        "4 5/#####/#R.B#/#..O#/##### | 3 6/######/#O.RB#/######",
        "N M;repeat N:;  row;;3 <= N, M <= 99;row is [#.RBO]{M};border row = #;count R in row = 1",
    ),
    ("4/7/3 8/8 1 0/2 7 4 4", "N;repeat N:;  A[i];;1 <= N <= 99;0 <= A <= 9"),
    ("2/3/10 20 10/4/7 7 1 30", "T;repeat T:;  N;  A[N];;1 <= T, N, A <= 99"),
    ("3/2 10 4/4 1 1 8 3/1 6", "N;repeat N:;  k A[k];;1 <= N, k, A <= 99"),
    ("3 4/12 7/5 5/0 0", "repeat until 0 0:;  a b;;1 <= a, b <= 99"),
    ("3/12:30/07:05/23:59", "N;repeat N:;  S;;1 <= N <= 99;S is ([01][0-9]|2[0-3]):[0-5][0-9]"),
    ("92233720368547758079 18446744073709551616", "A B;;A, B is [1-9][0-9]*"),
    (
        "2/3/I 16/I -56/D -1/4/I 123/D 1/D -1/I 7",
        "T;repeat T:;  N;  repeat N:;    one of:;      \"I\" x;      \"D\" d;;1 <= T, N <= 99;-999 <= x <= 999;-1 <= d <= 1;d != 0",
    ),
    ("4/10 40 95 700 | 3/5 60 90", "N;A[N];;1 <= N <= 99;1 <= A <= 999;increasing A"),
    ("11010011", "S;;S is [01]+"),
    ("5/1,2/7,3/3,4/9,8/5,2", "N;repeat N:;  S;;1 <= N <= 99;S is [1-9],[1-9]"),
    ("4/30 -150 330 30 | 2/90 210", "N;A[N];;1 <= N <= 99;-360 <= A <= 360;A % 30 = 0"),
    ("4/1961 1987 2003 1987", "N;A[N];;1 <= N <= 99;1900 <= A <= 2020"),
    ("3/5 1 5 | 3/2 8 4", "N;A[N];;3 <= N <= 99;1 <= A <= 99"),
    ("g1/c7 | d2/d2 | a5/f3", "S;P;;S, P is [a-h][1-8]"),
    (
        "5 4/1 2 7 9/2 3 1 4/3 4 8 8/5 4 6 2 | 5 5/1 2 3 3/1 3 9 6/3 4 7 6/2 4 3 9/3 5 3 9",
        "N M;repeat M:;  u v w x;;1 <= N, M, w, x <= 99;1 <= u, v <= N;u != v",
    ),
    ("3 | 7 | 11 | 5", "N;;1 <= N <= 99;N % 2 = 1"),
];

fn guessed(samples: &str) -> Option<Spec> {
    guess(&slices(&inputs(samples)))
}

fn assert_keeps_to(samples: &str, truth: &str) {
    let (truth, found) = (spec(truth), guessed(samples).unwrap_or_else(|| panic!("{samples}")));
    for sample in inputs(samples) {
        assert_valid(&truth, &found, &sample);
        assert!(found.keeps_all(&sample), "{found}");
    }
    assert_reads_back(&found, samples);
    let text = found.to_string();
    let mut rules = text.lines().skip_while(|line| !line.is_empty()).skip(1);
    let is_marked = |line: &str| {
        line.starts_with("? ") || line.split(" <= ").step_by(2).all(|end| end.ends_with('?'))
    };
    assert!(found.is_guess() && rules.all(is_marked), "{found}");
    let inputs = made_up(&found);
    assert!(inputs.len() >= 4, "{found}");
    inputs.iter().for_each(|input| assert_valid(&truth, &found, input));
    assert!(found.limit_cases().iter().all(|case| !case.is_largest()), "{found}");
}

#[test]
fn what_a_guess_makes_up_keeps_to_the_statement() {
    for (samples, truth) in CORPUS {
        assert_keeps_to(samples, truth);
    }
}

#[test]
fn what_chance_explains_is_not_kept() {
    let found = guessed("3/12 21 28").unwrap();
    assert!(found.keeps_all(&input("4/9 3 3 8")), "{found}");
    assert!(made_up(&guessed("3").unwrap()).len() >= 10);
}

#[test]
fn a_guess_refuses_no_input_with_its_lines_and_says_how_to_make_it_real() {
    let found = guessed("5 4/2/8/10/7").unwrap();
    assert_valid(&found, &found, &input("-1 2/0/0"));
    let real = spec(&found.text_in(Language::Korean).replace('?', ""));
    assert!(!real.is_guess() && real.validate(&input("-1 2/0/0")).is_err(), "{real}");
    assert!(found.to_string().starts_with("# A guess") && real.to_string().starts_with("# 예제"));
}

#[test]
fn a_name_and_its_scores_are_no_list_however_many_rows_there_are() {
    let truth = "N;repeat N:;  S a b c;;1 <= N <= 999;S is [a-z]+;1 <= a, b, c <= 999";
    let name = |row: usize| &"abcdefgh"[row % 3..][..1 + row % 5];
    let rows = (1..=90).map(|row| format!("/{} {row} {} {}", name(row), row % 7 + 1, 99 - row));
    assert_keeps_to(&format!("90{}", String::from_iter(rows)), truth);
}

#[test]
fn nothing_is_guessed_without_a_layout() {
    assert!(guessed("1 2 3/4/5 6 7 8 9/10 11/7 7 7 7").is_none());
    assert!(guessed("3 2/Ann/Bob/Cyd/2/Bob").is_none());
    assert!(guessed("1 x20 7/2 x4 x4 3/2 x20 x4 8/0").is_none());
    assert!(guess(&[]).is_none());
    assert!(guess(&[b"", b"\n\n"]).is_none());
}

#[test]
fn a_sample_saved_on_windows_gives_the_same_guess() {
    let saved = guess(&["\u{feff}3 \r\n4 1 4".as_bytes()]).unwrap();
    assert_eq!(saved.to_string(), guessed("3/4 1 4").unwrap().to_string());
}

#[test]
fn a_guess_from_any_tokens_accepts_them() {
    let tokens = [
        "0",
        "1",
        "2",
        "3",
        "-1",
        "a",
        "(",
        ")",
        "\"",
        "#",
        "1.5",
        "가",
        "9223372036854775807",
        "-9223372036854775808",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let token = |_| {
            [rng.choice(tokens).unwrap(), rng.choice([" ", " ", "\n", "\n", ""]).unwrap()].concat()
        };
        let sample = String::from_iter((0..10).map(token)).trim_end().to_owned();
        if let Some(found) = guess(&[sample.as_bytes()]) {
            assert!(spec(&found.to_string()).keeps_all(sample.as_bytes()), "{found}");
        }
    }
}

#[test]
fn each_grid_is_found_by_its_lines() {
    assert_eq!(grids(&[], &input("2/2 3/.#./..#/3 2/#./../.#")), [2..4, 5..8]);
    assert_eq!(grids(&[], &input("4/1 2/2 3/2 4")), []);
}
