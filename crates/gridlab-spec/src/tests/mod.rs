//! Tests of specs through their public calls.

mod generating;
mod guessed_rules;
mod mistakes;
mod validating;

use crate::Spec;

#[track_caller]
fn spec(text: &str) -> Spec {
    Spec::parse(text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}
