//! What has a `?` guides made-up inputs, and refuses no real one.

use super::spec;
use crate::{Size, Spec};

const LINES: &str = "N M\nA[N]\nrepeat N-1:\n  u v\nS\n\n2 <= N, M <= 9\n1 <= A <= 20\n\
                     1 <= u, v <= N\nS is [a-c]{1,4}\n";
/// The first input keeps none of these.
const RULES: [&str; 8] = [
    "M < N",
    "2 <= A <= 15",
    "distinct A",
    "increasing A",
    "tree u v",
    "sum A <= 30",
    "count a in S <= 1",
    "first A = 3",
];
const BREAKS_ALL: &[u8] = b"3 5\n20 20 1\n1 2\n2 1\naab\n";

#[test]
fn a_guessed_rule_binds_made_up_inputs_and_no_others() {
    for rule in RULES {
        let (firm, guess) = (spec(&format!("{LINES}{rule}")), spec(&format!("{LINES}? {rule}")));
        assert!(firm.validate(BREAKS_ALL).is_err(), "{rule}");
        assert_eq!(guess.validate(BREAKS_ALL), Ok(()), "{rule}");
        for seed in 0..10 {
            let input = guess.generate(seed, Size::Small).expect(rule);
            let smaller = guess.smaller(&input);
            for made in smaller.iter().take(20).chain(guess.tiny(seed)).chain([input.clone()]) {
                assert_eq!(firm.validate(&made), Ok(()), "{rule}");
            }
        }
    }
}

#[test]
fn an_input_that_breaks_guessed_rules_still_shrinks() {
    let lines = "N\nrepeat N:\n  u v\n\n1 <= N <= 9\n? 1 <= u, v <= N\n? u != v\n? distinct u";
    let (spec, mut input) = (spec(lines), b"3\n70 70\n-4 2\n1 2\n".to_vec());
    while let Some(smaller) = { spec.smaller(&input).iter().find(|new| new.contains(&b'-')) } {
        input = smaller;
    }
    assert!(input.starts_with(b"1\n") && input.len() == 7, "{}", input.escape_ascii());
}

#[test]
fn any_mark_makes_a_guess_but_a_patterns_own() {
    let is_guess = |line: &str| spec(&format!("{LINES}{line}")).is_guess();
    let marked =
        ["M <= 7?", "? M < N", " ？distinct A", "? # no exit", "S is a{1,2?}", "sum A < 99?"];
    marked.iter().for_each(|line| assert!(is_guess(line), "{line}"));
    for line in ["", "# why?", "M < N  # is it?", "S is ab?", "S is a{1,2}?", "S is [a?]+"] {
        assert!(!is_guess(line), "{line}");
    }
    assert!(spec("? # what is N\nN\n\n1 <= N <= 5").is_guess());
    assert_eq!(Spec::parse("N\n? M\n\n1 <= N, M <= 5").unwrap_err().line, 2);
}

#[test]
fn a_guessed_range_is_no_limit_and_gives_way_to_a_firm_one() {
    let guess = spec("N\n\n? 1 <= N <= 500");
    assert_eq!((guess.limit_cases().len(), guess.unbounded()), (0, vec!["N".into()]));
    assert_eq!(spec("N\n\n? 1 <= N <= 5\nN = 50").tiny(0).unwrap(), b"50\n");
}
