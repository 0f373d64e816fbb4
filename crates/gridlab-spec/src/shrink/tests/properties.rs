//! What holds of every candidate, on random inputs of many specs.

use fastrand::Rng;

use super::*;
use crate::{SeenBounds, Size, is_smaller, plain_cuts};

const SPECS: [&str; 14] = [
    LIST,
    GRID,
    TREE,
    "N M;C[N];repeat M:;  u v w;S;;1 <= N, M <= 99;1 <= u < v <= N;1 <= S <= N;0 <= C, w <= 99;\
     simple u v;connected u v",
    "T;repeat T:;  N K;  A[N];  B[N];;1 <= T <= 9;1 <= K <= N <= 99;0 <= A <= B <= 99;sum N <= 200",
    "N;-1 p[N-1];;1 <= N <= 99;1 <= p <= i",
    "N;P[N];Q;repeat Q:;  one of:;    1 l r;    2 k X[k];;1 <= N, Q, k <= 99;1 <= l <= r <= N;\
     1 <= P, X <= N;distinct P",
    "repeat until 0:;  N;  A[N];;1 <= N <= 99;-99 <= A <= 99;increasing A",
    "repeat to end:;  S;;S is [()]{2,40};balanced S",
    "N M;repeat N:;  row;;2 <= N, M <= 20;row is [.#SE]{M};count S in row = 1;count E in row = 1",
    "N;repeat N:;  A[i];x;;1 <= N <= 20;0 <= A <= 99;-1.00 <= x <= 9.99",
    "N M K;repeat M+K:;  a b;;1 <= N <= 10^18;0 <= M, K <= 30;0 <= a, b < N;a != b",
    "a b;A[];;-9223372036854775807 <= a, b, A <= 9223372036854775807",
    "N;repeat N:;  name;  line;;1 <= N <= 30;name is [가-힣]{1,5};line is [a-z ]{0,20};distinct name",
];

#[test]
fn whatever_is_adopted_every_candidate_is_valid_and_smaller() {
    for spec in SPECS.map(spec) {
        let mut steps = 0;
        for seed in 0..4 {
            let (mut rng, mut input) = (Rng::with_seed(seed), spec.generate(seed, Size::Small));
            while let Some(best) = input.take() {
                let seen = if rng.bool() { SeenBounds::Keep } else { SeenBounds::Ignore };
                let smaller = spec.smaller_with(&best, seen);
                let nudged = (0..8).filter_map(|seed| smaller.nudged(seed));
                let candidates: Vec<_> = smaller.iter().chain(nudged).collect();
                for candidate in &candidates {
                    assert!(is_smaller(candidate, &best), "{spec}{}", text(candidate));
                }
                for candidate in candidates.iter().chain(&spec.resized(&best, 0.5)) {
                    assert_eq!(spec.validate(candidate), Ok(()), "{spec}{}", text(candidate));
                }
                assert!(spec.describe(&best).is_some() || best.trim_ascii().is_empty());
                input = rng.choice(candidates);
                steps += 1;
            }
        }
        assert!(steps > 8, "{spec} hardly shrinks");
    }
}

#[test]
fn any_bytes_have_plain_cuts_and_what_is_not_valid_has_no_others() {
    let (mut rng, list) = (Rng::with_seed(1), spec(LIST));
    for _ in 0..300 {
        let length = rng.usize(..24);
        let input: Vec<u8> = (0..length).map(|_| b" \n\r-019a\xEA\x80"[rng.usize(..10)]).collect();
        assert!(plain_cuts(&input).iter().all(|cut| is_smaller(&cut, &input)));
        assert!(list.validate(&input).is_ok() || list.smaller(&input).places() == 0);
    }
}
