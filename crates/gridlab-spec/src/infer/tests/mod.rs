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

/// A spec that was inferred must be the one that its text gives.
fn assert_reads_back(found: &Spec, samples: &str) {
    let read = Spec::parse(&found.to_string()).unwrap().with_samples(&slices(&inputs(samples)));
    assert!(read.is_guess() == found.is_guess() && made_up(&read) == made_up(found), "{found}");
    assert_eq!(read.unbounded(), found.unbounded(), "{found}");
    assert_eq!(read.limit_cases().len(), found.limit_cases().len(), "{found}");
    for input in [&b"-7\n"[..], b"1 1\n1 1\n", b"2\n9999999999 0\n", b"1\n"] {
        let line = |spec: &Spec| spec.validate(input).err().map(|broken| broken.spec_line);
        assert_eq!(line(&read), line(found), "{found}");
    }
}

fn assert_valid(truth: &Spec, found: &Spec, input: &[u8]) {
    let start = String::from_utf8_lossy(&input[..input.len().min(200)]);
    assert!(truth.validate(input).is_ok(), "{found}\nmade\n{start}\nwhich breaks\n{truth}");
}
