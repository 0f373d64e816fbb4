//! Inputs at a share of the limits, mutated, and grown.

use std::collections::HashSet;

use super::{numbers, spec, specs};

const LIST: &str = "N\nA[N]\n\n1 <= N <= 1000\n0 <= A <= 10^9";
const TREE: &str = "N\nrepeat N-1:\n  u v\n\n2 <= N <= 300\n1 <= u, v <= N\ntree u v";

fn list(items: impl IntoIterator<Item = i64>) -> Vec<u8> {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("{}\n{}\n", items.len(), items.join(" ")).into_bytes()
}

fn grown(text: &str, input: &[u8]) -> Vec<i64> {
    numbers(&spec(text).grown(input).unwrap())
}

#[test]
fn a_search_through_any_spec_stays_valid_and_moves() {
    for spec in specs() {
        let (mut mutants, mut grown) = (HashSet::new(), 0);
        for seed in 0..8 {
            let mut input = spec.at_share(0.2, seed).unwrap_or_else(|| panic!("{spec}{seed}"));
            assert_eq!(spec.validate(&input), Ok(()), "{spec}");
            for step in 0..4 {
                let Some(next) = spec.mutated(&input, 4 * seed + step) else { continue };
                assert_eq!(spec.validate(&next), Ok(()), "{spec}");
                assert_eq!(spec.mutated(&input, 4 * seed + step).as_ref(), Some(&next));
                assert_ne!(next, input);
                mutants.insert(next.clone());
                input = next;
            }
            let Some(large) = spec.grown(&input) else { continue };
            assert_eq!(spec.validate(&large), Ok(()), "{spec}");
            grown += 1;
        }
        assert!(mutants.len() >= 16 && grown >= 7, "{spec}{} {grown}", mutants.len());
    }
}

#[test]
fn counts_are_their_share_of_the_limits() {
    let grid = spec(
        "T\nrepeat T:\n  N M\n  repeat N:\n    r\n\n1 <= T, N <= 400\n1 <= M <= 80\nr is [.#]{M}",
    );
    assert!((0..9).all(|seed| grid.at_share(0.25, seed).unwrap().starts_with(b"1\n100 20\n")));
    assert_eq!(spec("N\n\n1 <= N <= 10^6").at_share(0.5, 0).unwrap(), b"500000\n");
    for share in [0.0, -1.0, 1.5, f64::NAN] {
        assert_eq!(grid.at_share(share, 0), None);
    }
}

#[test]
fn mutants_keep_their_count_and_reach_the_extremes() {
    let (spec, items) = (spec(LIST), (0..40).map(|at| at * 17 % 41));
    let input = list(items.clone());
    let mutants: Vec<_> =
        (0..200).map(|seed| numbers(&spec.mutated(&input, seed).unwrap())).collect();
    assert!(mutants.iter().all(|mutant| mutant[0] == 40));
    let mut sorted: Vec<_> = items.clone().collect();
    sorted.sort_unstable();
    for wanted in [sorted, items.clone().rev().collect(), vec![0; 40], vec![1_000_000_000; 40]] {
        assert!(mutants.iter().any(|mutant| mutant[1..] == wanted), "{wanted:?}");
    }
    let keeps_half =
        |mutant: &&Vec<i64>| items.clone().zip(&mutant[1..]).filter(|(a, b)| a == *b).count() >= 20;
    assert!(mutants.iter().filter(keeps_half).count() >= 50);
}

#[test]
fn a_grown_list_keeps_its_order_its_ties_and_its_pattern() {
    let falling = grown(LIST, &list((1..=20).rev()));
    assert!(falling[0] == 1000 && falling[1..].is_sorted_by(|a, b| a > b));
    assert_eq!(grown(LIST, &list([7; 9]))[1..], [7; 1000]);
    assert_eq!(grown(LIST, &list([1, 5].repeat(8)))[1..], [1, 5].repeat(500));
    let permutation = format!("{LIST}\n1 <= A <= N\ndistinct A");
    assert_eq!(grown(&permutation, &list(1..=30))[1..], Vec::from_iter(1..=1000));
    let square = "N\nrepeat N:\n  A[N]\n\n1 <= N <= 20\n1 <= A <= N*N\ndistinct all A";
    assert_eq!(grown(square, b"2\n1 4\n3 2\n").len(), 401);
    assert_eq!(grown("N\n\n1 <= N <= 999", b"12\n"), [999]);
    let word = spec("S\n\nS is [a-z]{1,40}").grown(b"aaaaaaaaab\n").unwrap();
    assert_eq!(word, format!("{}bbbb\n", "a".repeat(36)).as_bytes());
}

#[test]
fn grown_positions_follow_their_count() {
    let queries = "N Q\nrepeat Q:\n  l r\n\n1 <= N, Q <= 50\n1 <= l <= r <= N";
    assert_eq!(grown(queries, b"9 3\n1 9\n1 9\n1 9\n")[2..], [1, 50].repeat(50));
    let parents = "N\np[N-1]\n\n2 <= N <= 50\n1 <= p <= i";
    assert_eq!(grown(parents, b"5\n1 2 3 4\n")[1..], Vec::from_iter(1..50));
}

#[test]
fn a_grown_path_is_a_path_and_a_star_a_star() {
    let greatest_degree = |parent: fn(i64) -> i64| {
        let edges: String = (2..=20).map(|child| format!("{} {child}\n", parent(child))).collect();
        let ends = grown(TREE, format!("20\n{edges}").as_bytes()).split_off(1);
        (
            ends.len(),
            (1..=300).map(|vertex| ends.iter().filter(|&&end| end == vertex).count()).max(),
        )
    };
    assert_eq!(greatest_degree(|child| child - 1), (598, Some(2)));
    assert_eq!(greatest_degree(|child| child / 2), (598, Some(3)));
    assert_eq!(greatest_degree(|_| 1), (598, Some(299)));
}

#[test]
fn an_invalid_input_is_neither_mutated_nor_grown() {
    for input in [&b""[..], b"2\n1\n", b"1\n-1\n", b"\xff"] {
        assert_eq!((spec(LIST).mutated(input, 0), spec(LIST).grown(input)), (None, None));
    }
}
