//! Tests of specs through their public calls.

mod adversarial;
mod generating;
mod guessed_rules;
mod mistakes;
mod searching;
mod validating;

use crate::Spec;

fn specs() -> impl Iterator<Item = Spec> {
    include_str!("specs.txt").split("---").map(spec)
}

fn numbers(text: &[u8]) -> Vec<i64> {
    str::from_utf8(text).unwrap().split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[track_caller]
fn spec(text: &str) -> Spec {
    Spec::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}
