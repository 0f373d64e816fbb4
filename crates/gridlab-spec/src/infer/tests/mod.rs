mod guessing;
mod learning;

use std::collections::BTreeSet;

use crate::{Size, Spec};

/// An input, with `/` for the end of a line.
fn input(text: &str) -> Vec<u8> {
    format!("{}\n", text.replace('/', "\n")).into_bytes()
}

/// Inputs, with ` | ` between them.
fn inputs(text: &str) -> Vec<Vec<u8>> {
    text.split(" | ").map(input).collect()
}

fn slices(inputs: &[Vec<u8>]) -> Vec<&[u8]> {
    inputs.iter().map(Vec::as_slice).collect()
}

/// A spec, with `;` for the end of a line.
fn spec(text: &str) -> Spec {
    Spec::parse(&text.replace(';', "\n")).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn made_up(spec: &Spec) -> BTreeSet<Vec<u8>> {
    let sizes = [Size::Tiny, Size::Small, Size::Medium].into_iter().cycle();
    (0..45).zip(sizes).filter_map(|(seed, size)| spec.generate(seed, size)).collect()
}

fn assert_valid(truth: &Spec, found: &Spec, input: &[u8]) {
    let start = String::from_utf8_lossy(&input[..input.len().min(200)]);
    assert!(truth.validate(input).is_ok(), "{found}\nmade\n{start}\nwhich breaks\n{truth}");
}
