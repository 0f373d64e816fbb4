//! What is made up is valid, varied, and reaches the limits.

use std::collections::HashSet;

use super::{numbers, spec, specs};
use crate::{Size, Spec};

fn limit_text(spec: &Spec, name: &str) -> String {
    let case = spec.limit_cases().into_iter().find(|case| case.name() == name).expect(name);
    String::from_utf8(spec.limit_input(&case).expect(name)).unwrap()
}

#[test]
fn every_seed_gives_a_valid_input_and_most_differ() {
    for spec in specs() {
        let mut inputs = HashSet::new();
        for seed in 0..90 {
            let size = [Size::Tiny, Size::Small, Size::Medium][seed as usize % 3];
            let input = spec.generate(seed, size).unwrap_or_else(|| panic!("{spec}seed {seed}"));
            assert_eq!(spec.validate(&input), Ok(()), "{spec}");
            assert_eq!(spec.generate(seed, size).as_ref(), Some(&input));
            inputs.insert(input);
        }
        assert!(inputs.len() > 50, "{spec}{}", inputs.len());
    }
}

#[test]
fn every_limit_case_gives_a_valid_input() {
    for spec in specs() {
        let cases = spec.limit_cases();
        assert!((7..=18).contains(&cases.len()), "{spec}{}", cases.len());
        for case in cases {
            let input = spec.limit_input(&case).unwrap_or_else(|| panic!("{spec}{}", case.name()));
            assert_eq!(spec.validate(&input), Ok(()), "{spec}{}", case.name());
        }
    }
}

#[test]
fn a_printed_spec_parses_to_itself() {
    for first in specs() {
        let second = spec(&first.to_string());
        assert_eq!(second, first);
        assert_eq!(second.generate(1, Size::Small), first.generate(1, Size::Small));
    }
}

#[test]
fn limit_cases_have_the_shape_that_they_are_named_for() {
    let list = spec("N\nA[N]\n\n1 <= N <= 3\n-5 <= A <= 5");
    assert_eq!(limit_text(&list, "smallest"), "1\n-5\n");
    assert_eq!(limit_text(&list, "largest-all-least"), "3\n-5 -5 -5\n");
    assert_eq!(limit_text(&list, "largest-falling"), "3\n5 0 -5\n");
    let tree =
        spec("N\nrepeat N-1:\n  u v w\n\n1 <= N <= 4\n1 <= u, v <= N\n1 <= w <= 9\ntree u v");
    assert_eq!(limit_text(&tree, "largest-path"), "4\n1 2 9\n2 3 9\n3 4 9\n");
    assert_eq!(limit_text(&tree, "largest-reversed-path"), "4\n4 3 9\n3 2 9\n2 1 9\n");
    let maze = spec(
        "N M\nrepeat N:\n  r\n\n1 <= N <= 5\n1 <= M <= 6\nr is [.#SE]{M}\ncount S in r = 1\ncount E in r = 1",
    );
    assert_eq!(
        limit_text(&maze, "largest-inverted-corridor"),
        "5 6\nS.....\n#####.\n......\n.#####\n.....E\n"
    );
    let queries = spec("N\nrepeat 2:\n  l r\n\n1 <= N <= 99\n1 <= l <= r <= N");
    assert_eq!(limit_text(&queries, "largest-spanning"), "99\n1 99\n1 99\n");
    let long = spec("N\nA[N]\n\n1 <= N, A <= 1000");
    let digits: HashSet<_> =
        numbers(limit_text(&long, "digits-99-100").as_bytes()).into_iter().collect();
    assert_eq!(digits, HashSet::from([9, 10, 99, 100, 999, 1000]));
}

#[test]
fn test_cases_are_one_largest_or_many_small() {
    let spec = spec("T\nrepeat T:\n  N\n  A[N]\n\n1 <= T <= 500\n1 <= N <= 700\n0 <= A <= 9");
    assert!(limit_text(&spec, "largest-random").starts_with("1\n700\n"));
    assert!(limit_text(&spec, "many-small").starts_with("500\n2\n"));
    let both = spec.adversarial_cases().pop().unwrap();
    let both = spec.limit_input(&both).unwrap();
    assert!(both.starts_with(b"500\n700\n") && spec.several_tests(&both));
    assert!(!spec.several_tests(limit_text(&spec, "largest-random").as_bytes()));
}

#[test]
fn a_container_is_filled_before_bare_commands_work_on_it() {
    let spec = spec("N\nrepeat N:\n  one of:\n    \"pop\"\n    \"push\" x\n\n1 <= N, x <= 1000");
    let text = limit_text(&spec, "largest-filled-first");
    let pops = Vec::from_iter(text.lines().skip(1).map(|line| line == "pop"));
    assert!(!pops[..500].contains(&true) && pops.iter().filter(|&&pop| pop).count() > 200);
}

#[test]
fn counts_share_a_limit_evenly_and_stay_under_16_mib() {
    let area = spec("N M\nrepeat N:\n  A[M]\n\n1 <= N, M\nN*M <= 900\n0 <= A <= 1");
    assert!(limit_text(&area, "largest-random").starts_with("30 30\n"));
    assert!(limit_text(&area, "largest-M-only").starts_with("1 900\n"));
    let huge =
        spec("N\nrepeat N:\n  \"0123456789012345678901234567890123456789\"\n\n1 <= N <= 10^9");
    assert!((15 << 20..=16 << 20).contains(&limit_text(&huge, "largest-all-greatest").len()));
}

#[test]
fn a_bound_that_was_only_seen_is_obeyed_and_not_pushed() {
    let lines = "N\nA[N]\nS\n\n1 <= N <= 7?\n1 <= A <= N\n";
    let guess = spec(&format!("{lines}S is [ab]{{1,3?}}"));
    assert_eq!((guess.limit_cases().len(), guess.unbounded()), (0, vec!["N".into(), "S".into()]));
    assert!((0..50).all(|seed| guess.generate(seed, Size::Medium).unwrap()[1] == b'\n'));
    let half = spec(&format!("{lines}S is [ab]{{1,20}}"));
    assert_eq!(half.unbounded(), ["N"]);
    assert!(
        limit_text(&half, "largest-all-greatest").ends_with(&format!("\n{}\n", "b".repeat(20)))
    );
}

#[test]
fn a_repeat_with_no_count_runs_as_often_as_in_the_samples() {
    let spec = spec("repeat to end:\n  x\n\n1 <= x <= 9").with_samples(&[b"1\n2\n", b"1\n"]);
    let rows = (0..50).map(|seed| numbers(&spec.generate(seed, Size::Medium).unwrap()).len());
    assert_eq!(rows.collect::<HashSet<_>>(), HashSet::from([1, 2]));
    assert_eq!(spec.unbounded(), ["repeat to end"]);
}

#[test]
fn grids_come_both_sparse_and_full() {
    let spec = spec("repeat 10:\n  row\n\nrow is [.#]{10}");
    let walls =
        |seed| spec.generate(seed, Size::Small).unwrap().iter().filter(|&&c| c == b'#').count();
    let walls: Vec<_> = (0..40).map(walls).collect();
    for density in [0..20, 40..60, 80..101] {
        assert!(walls.iter().any(|count| density.contains(count)), "{walls:?}");
    }
}

#[test]
fn constraints_that_no_search_can_keep_give_nothing() {
    let spec = spec("x\n\n1 <= x <= 10^9\nx*x % 4 = 3");
    assert_eq!(spec.generate(0, Size::Tiny), None);
}

#[test]
fn tiny_inputs_are_valid_short_and_varied() {
    for spec in specs() {
        let inputs: HashSet<_> = (0..100).map(|seed| spec.tiny(seed).expect("an input")).collect();
        inputs.iter().for_each(|input| assert_eq!(spec.validate(input), Ok(()), "{spec}"));
        assert!(inputs.iter().filter(|input| input.len() < 400).count() > 30, "{spec}");
    }
}

#[test]
fn tiny_lists_have_ties_zeros_and_both_bounds() {
    let spec = spec("N\nA[N]\n\n1 <= N <= 1000\n-10^6 <= A <= 10^6");
    let lists: Vec<_> =
        (0..200).map(|seed| numbers(&spec.tiny(seed).unwrap()).split_off(1)).collect();
    let having = |test: &dyn Fn(&[i64]) -> bool| lists.iter().filter(|list| test(list)).count();
    for value in [-1_000_000, -999_999, -1, 0, 1, 999_999, 1_000_000] {
        assert!(having(&|list| list.contains(&value)) >= 5, "{value}");
    }
    assert!(having(&|list| HashSet::<&i64>::from_iter(list).len() < list.len()) >= 50);
    assert!(having(&|list| list.len() == 1) >= 10);
    assert!(having(&|list| list.len() > 2 && list.iter().all(|&item| item < 0)) >= 5);
}

#[test]
fn many_small_test_cases_are_told_from_rows_and_from_large_cases() {
    let is_many = |text: &str, head: &str, row: &str, rows: usize, tail: &str| {
        let (spec, input) = (spec(text), [head, &row.repeat(rows), tail].concat());
        assert_eq!(spec.validate(input.as_bytes()), Ok(()));
        spec.many_tests(input.as_bytes())
    };
    let lists = "X\nrepeat X:\n  N\n  A[N]\n\n1 <= X, N, A <= 200";
    assert!(is_many(lists, "200\n", "2\n200 1\n", 200, ""));
    assert!(!is_many(lists, "3\n", "2\n200 1\n", 3, ""));
    assert!(!is_many(lists, "200\n", "1\n1\n", 199, &format!("99\n{}\n", "1 ".repeat(99))));
    for (count, row, is_cases) in [("tc", "a b", true), ("N", "a b", false), ("N", "a b[a]", true)]
    {
        let text = format!("{count}\nrepeat {count}:\n  {row}\n\n1 <= {count}, a, b <= 200");
        assert_eq!(is_many(&text, "200\n", "1 2\n", 200, ""), is_cases, "{text}");
    }
    let neighbours = "N\nrepeat N:\n  k v[k]\n\n1 <= N <= 200\n1 <= k, v <= N";
    assert!(!is_many(neighbours, "200\n", "1 2\n", 200, ""));
    assert!(is_many("repeat until 0:\n  a\n\n1 <= a <= 9", "", "5\n", 200, "0\n"));
    assert!(!spec(lists).many_tests(b"200\n\xff"));
}
