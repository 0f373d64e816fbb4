use super::{assert_reads_back, assert_valid, input, inputs, made_up, slices, spec};
use crate::{Reply, Spec, learn};

/// Samples, what their statement says, an input at its limits, and one just past them.
const CORPUS: &[[&str; 4]] = &[
    ["3 8 | 5 6", "a b;;-1000 <= a <= b <= 10^18", "-1000 1000000000000000000", "-1001 5"],
    ["5 | 9", "N;;3 <= N <= 999;N % 2 = 1", "999", "1001"],
    ["12", "N;;0 <= N <= 4321", "4321", "4322"],
    ["4/1 2 3 4", "N;A[N];;1 <= N <= 2000;0 <= A <= 10^9", "3/1000000000 0 0", "1/1000000001"],
    ["4/2 5 9 12", "N;A[N];;1 <= N <= 500;1 <= A <= 99999;increasing A", "2/1 99999", "2/7 7"],
    [
        "4/1 2 5/1 3 2/3 4 7",
        "N;repeat N-1:;  u v w;;2 <= N <= 3000;1 <= u, v <= N;1 <= w <= 10^6;tree u v",
        "2/2 1 1000000",
        "3/1 2 1/2 1 1",
    ],
    [
        "5 2/9 4 4 2 7/1 3/2 5",
        "N Q;A[N];repeat Q:;  l r;;1 <= Q, A <= 300;1 <= l <= r <= N;1 <= N <= 700",
        "1 2/300/1 1/1 1",
        "2 1/5 5/2 1",
    ],
    [
        "2 3/.#./..# | 3 2/#./../.#",
        "N M;repeat N:;  row;;1 <= N, M <= 200;row is [.#]{M};N*M <= 1000",
        "1 1/#",
        "1 2/#",
    ],
    [
        "2 3/0 1 1/1 0 0 | 3 2/1 1/0 0/0 1",
        "N M;repeat N:;  A[M];;1 <= N, M <= 120;0 <= A <= 1",
        "1 2/1 0",
        "2 2/1 0/0 2",
    ],
    [
        "4 3/1 2/2 4/3 1 | 5 2/5 1/2 3",
        "N M;repeat M:;  u v;;2 <= N <= 300;1 <= M <= 2000;1 <= u, v <= N;simple u v",
        "300 1/300 1",
        "3 2/1 2/2 1",
    ],
    ["hello | banana", "S;;S is [a-z]{1,600}", "z", "A"],
    [
        "2/3/10 20 10/2/7 1",
        "T;repeat T:;  N;  A[N];;1 <= T <= 20;1 <= N <= 400;1 <= A <= 50",
        "1/1/50",
        "1/1/51",
    ],
];

fn learnt(samples: &str, mut reply: impl FnMut(&[u8]) -> Reply) -> Option<Spec> {
    learn(&slices(&inputs(samples)), &mut |batch| batch.iter().map(|input| reply(input)).collect())
}

fn silently(truth: &Spec, input: &[u8]) -> Reply {
    if truth.validate(input).is_ok() { Reply::Valid } else { Reply::Invalid(String::new()) }
}

fn limit_inputs(spec: &Spec) -> Vec<Vec<u8>> {
    spec.limit_cases().iter().filter_map(|case| spec.limit_input(case)).collect()
}

#[test]
fn a_validator_that_says_nothing_gives_up_its_limits() {
    for [samples, truth, within, past] in CORPUS {
        let truth = spec(truth);
        let found =
            learnt(samples, |input| silently(&truth, input)).unwrap_or_else(|| panic!("{samples}"));
        assert_reads_back(&found, samples);
        assert!(!found.is_guess(), "{found}");
        assert_valid(&found, &found, &input(within));
        assert!(found.validate(&input(past)).is_err(), "{found}");
        assert!(found.unbounded().is_empty(), "{found}");
        limit_inputs(&found)
            .iter()
            .chain(&made_up(&found))
            .for_each(|input| assert_valid(&truth, &found, input));
        limit_inputs(&truth).iter().for_each(|input| assert_valid(&found, &truth, input));
    }
}

/// Reads a graph with a word on each edge, and refuses as testlib does.
fn testlib_like(input: &[u8]) -> Result<(), String> {
    let mut tokens = str::from_utf8(input).unwrap().split_whitespace();
    let mut next = || tokens.next().ok_or("FAIL Unexpected end of file".to_owned());
    let within = |token: &str, name: &str, least: i64, most: i64| match token.parse() {
        Ok(value) if (least..=most).contains(&value) => Ok(value),
        _ => {
            let most = most.to_string().replace("2000000000", "2*10^9");
            Err(format!(
                "FAIL Integer parameter [name={name}] equals to {token}, violates the range [{least}, {most}] (stdin, line 1)"
            ))
        }
    };
    let vertices = within(next()?, "V", 2, 777)?;
    for _ in 0..within(next()?, "E", 1, 2 * vertices)? {
        within(next()?, "u_i", 1, vertices)?;
        within(next()?, "cost[3]", -5, 2_000_000_000)?;
        let word = next()?;
        if word.len() > 12 || !word.bytes().all(|letter| b"abcx".contains(&letter)) {
            return Err(format!(
                "FAIL Token parameter [name=tag] equals to \"{word}\", doesn't correspond to pattern \"[a-cx]{{1,12}}\" (stdin, line 2)"
            ));
        }
    }
    next().map_or(Ok(()), |_| Err("FAIL Expected EOF".to_owned()))
}

#[test]
fn testlibs_refusals_give_names_ranges_and_patterns() {
    let samples = "4 2/1 7 ab/3 9 b | 9 3/8 2 aab/2 2 c/5 1 ca | 6 1/6 40 bb";
    let found =
        learnt(samples, |input| testlib_like(input).map_or_else(Reply::Invalid, |()| Reply::Valid));
    let expected = "V E\nrepeat E:\n    u cost tag\n\n2 <= V <= 777\n1 <= E <= 2*V\n1 <= u <= V\n-5 <= cost <= 2000000000\ntag is [abcx]{1,12}";
    assert_eq!(found.unwrap().to_string().trim_end(), expected);
}

#[test]
fn a_rule_that_the_validator_never_judged_is_marked() {
    let samples = "4/2 5 9 12 | 5/1 4 6 8 30";
    let is_sample = |asked: &[u8]| inputs(samples).iter().any(|sample| sample == asked);
    let found =
        learnt(samples, |asked| if is_sample(asked) { Reply::Valid } else { Reply::Unanswered })
            .unwrap();
    assert!(found.to_string().contains("? increasing A"), "{found}");
}

#[test]
fn a_bound_that_is_only_a_types_is_not_pushed() {
    let truth = spec("a b;;1 <= a <= 2147483647;1 <= b <= 500");
    let found = learnt("3 8 | 7 2", |input| silently(&truth, input)).unwrap();
    assert_eq!(found.unbounded(), ["N"], "{found}");
}

#[test]
fn a_validator_that_accepts_none_or_never_answers_teaches_nothing() {
    assert!(learnt("3 8", |_| Reply::Invalid(String::new())).is_none());
    assert!(learnt("3 8", |_| Reply::Unanswered).is_none());
    assert!(learn(&[b"3 8\n"], &mut |_| Vec::new()).is_none());
}

#[test]
fn a_validator_that_stops_answering_leaves_bounds_as_seen() {
    let found =
        learnt(
            "30 8",
            |asked| if asked == input("30 8") { Reply::Valid } else { Reply::Unanswered },
        )
        .unwrap();
    assert!(found.limit_cases().is_empty(), "{found}");
}

#[test]
fn a_rule_that_no_spec_says_does_not_hide_a_count_or_a_length() {
    let list = spec("N;A[N];;1 <= N <= 700;1 <= A <= 1000");
    let has_no_steep_step = |asked: &[u8]| {
        let items = str::from_utf8(asked).unwrap().split_whitespace().skip(1);
        let items: Vec<i64> = items.map(|item| item.parse().unwrap()).collect();
        items.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 600)
    };
    let found = learnt("4/500 990 500 3 | 3/400 1 400", |asked| match silently(&list, asked) {
        Reply::Valid if !has_no_steep_step(asked) => Reply::Invalid(String::new()),
        reply => reply,
    });
    assert!(found.as_ref().unwrap().to_string().contains("1 <= N <= 700"), "{found:?}");

    let words = spec("S P;;S is [ab]{1,50};P is [ab]{1,50};|S| <= |P|");
    let found = learnt("ab abba | bab aabab | a bb", |asked| silently(&words, asked)).unwrap();
    assert_eq!(found.to_string().matches(",50}").count(), 2, "{found}");
}

#[test]
fn a_rule_that_random_values_break_does_not_lower_a_stated_size() {
    let reply = |input: &[u8]| {
        let mut words = str::from_utf8(input).unwrap().split_whitespace();
        let count: i64 = words.next().unwrap().parse().unwrap();
        match words.count() {
            _ if !(1..=5000).contains(&count) => Reply::Invalid(format!(
                "FAIL Integer parameter [name=N] equals to {count}, violates the range [1, 5000]"
            )),
            80.. => Reply::Invalid("FAIL no answer".into()),
            _ => Reply::Valid,
        }
    };
    let found = learnt("4/1 2 2 4 | 3/7 1 1", reply).unwrap();
    assert!(found.to_string().contains("1 <= N <= 5000\n"), "{found}");
}

#[test]
fn lines_of_free_text_are_learnt_and_none_is_empty() {
    let truth = spec("N;repeat N:;  S;;1 <= N <= 9;S is [a-z0-9 ]{0,20}");
    let samples = "3/ab 1 c/7 up/x | 4/to be or/2b/not 2 be/q r | 2/ a/go on";
    let found = learnt(samples, |input| silently(&truth, input)).unwrap();
    assert_valid(&found, &found, &input("1/abcdefghi abcdefghij"));
    assert!(found.validate(b"2\n\nab\n").is_err(), "{found}");
}

#[test]
fn a_word_that_must_be_shorter_than_another_keeps_its_letters() {
    let truth = spec("S;T;;S is [AB]{1,99};T is [AB]{2,100};len(S) < len(T)");
    let samples = "A/BB | ABBAB/ABABBA | BA/ABB | BBBBBBBA/AAAAAAAAB";
    let found = learnt(samples, |input| silently(&truth, input)).unwrap();
    assert!(found.to_string().contains("S is [AB]{1,"), "{found}");
}

#[test]
fn an_input_that_is_only_its_closing_line_does_not_keep_the_layout_from_being_found() {
    let truth = spec("repeat until -1:;  n;;3 <= n <= 999");
    let reply =
        |input: &[u8]| if input == b"-1\n" { Reply::Valid } else { silently(&truth, input) };
    let found = learnt("-1 | 6/12/28/-1 | 500/-1 | 7/31/-1", reply).unwrap();
    assert!(found.to_string().starts_with("repeat until -1:"), "{found}");
}
