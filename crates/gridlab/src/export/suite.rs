//! The suite as pairs of files: an input and its answer.

use gridlab_judge::{SuiteCase, Test};

use crate::errors::CommandError;
use crate::files::Entry;

/// Each case is read when its turn comes, which may fail.
pub type Entries<'a> = Box<dyn Iterator<Item = Result<Entry<'static>, CommandError>> + 'a>;

/// As `NN-name.in`, with the answer beside it.
pub fn named<'a>(cases: &'a [SuiteCase], answer_suffix: &'a str) -> Entries<'a> {
    Box::new(
        with_stems(cases)
            .flat_map(move |(stem, case)| input_and_answer(&stem, case, answer_suffix)),
    )
}

/// As `1.in`, `1.out`, `2.in` and so on. QingdaoU's OnlineJudge takes no other names.
pub fn numbered<'a>(cases: &'a [SuiteCase]) -> Entries<'a> {
    let cases = cases.iter().zip(1..);
    Box::new(cases.flat_map(|(case, number)| input_and_answer(&format!("{number}"), case, "out")))
}

/// Each case under `NN-name`. All numbers have one width, so that they sort as text.
pub(super) fn with_stems(cases: &[SuiteCase]) -> impl Iterator<Item = (String, &SuiteCase)> {
    let width = cases.len().to_string().len().max(2);
    cases.iter().zip(1..).map(move |(case, number)| {
        let name = case.name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-");
        (format!("{number:0width$}-{name}"), case)
    })
}

pub(super) fn input_and_answer(
    stem: &str,
    case: &SuiteCase,
    answer_suffix: &str,
) -> Vec<Result<Entry<'static>, CommandError>> {
    match case.test() {
        Ok(Test { input, answer }) => vec![
            Ok(Entry::bytes(format!("{stem}.in"), input)),
            Ok(Entry::bytes(format!("{stem}.{answer_suffix}"), answer)),
        ],
        Err(error) => vec![Err(error.into())],
    }
}
