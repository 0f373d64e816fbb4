//! A spec, and what can be asked of it without making up an input.

use std::fmt;

use crate::bounds::Bounds;
use crate::constraints::{self, Stated};
use crate::errors::{SpecError, Violation};
use crate::model::{Format, Values};
use crate::syntax::{self, Parsed};

/// What a problem's input may be: the content of an `input.spec`.
///
/// It prints as the text that it was parsed from, tidied, with its comments and line numbers.
///
/// ```
/// let spec = gridlab_spec::Spec::parse("N\nA[N]\n\n1 ≤ N ≤ 10^5\n0 ≤ A ≤ 9\ndistinct A")?;
/// assert!(spec.validate(b"3\n4 0 9\n").is_ok());
/// assert_eq!(spec.validate(b"3\n4 0 4\n").unwrap_err().spec_line, 6);
/// # Ok::<(), gridlab_spec::SpecError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec {
    lines: Vec<String>,
    warnings: Vec<SpecError>,
    is_guess: bool,
    pub(crate) format: Format,
    pub(crate) constraints: Vec<Stated>,
    pub(crate) bounds: Bounds,
    /// By scope: the most rows that a sample has in one run, or 0.
    pub(crate) sampled_rows: Vec<usize>,
}

impl Spec {
    /// Reads a spec. Bytes from a file go through [`gridlab_core::decode_text`] first.
    ///
    /// # Errors
    ///
    /// If it cannot be read, if its constraints plainly contradict each other, or if it is past a
    /// limit: 64 KiB, 200 names, 2,000 constraints, repeats 6 deep, or no input under 16 MiB.
    pub fn parse(text: &str) -> Result<Self, SpecError> {
        syntax::parse(text).map(Self::from_parsed)
    }

    pub(crate) fn from_parsed(parsed: Parsed) -> Self {
        let Parsed { lines, format, constraints, bounds, warnings, is_guess } = parsed;
        let sampled_rows = vec![0; format.scopes.len()];
        Self { lines, warnings, is_guess, format, constraints, bounds, sampled_rows }
    }

    /// What is likely a mistake, such as a bound of 105 that was 10⁵ before it was pasted.
    pub fn warnings(&self) -> &[SpecError] {
        &self.warnings
    }

    /// Whether it has a `?` bound, a `?` rule or a `? #` line, and so may allow too much or too little.
    pub fn is_guess(&self) -> bool {
        self.is_guess
    }

    /// Checks an input, but not against what has a `?`. Line ends and the spaces between values
    /// may be of any kind.
    ///
    /// # Errors
    ///
    /// With the first place that does not fit the spec's lines, or else breaks a constraint.
    pub fn validate(&self, input: &[u8]) -> Result<(), Violation> {
        let checked =
            self.read(input).and_then(|values| self.check(&values, |rule| !rule.is_guessed));
        checked.map_err(|violation| violation.quoting(input, &self.lines))
    }

    /// Whether `input` fits the spec's lines, and one of its words or lines of text is empty.
    pub fn has_empty_word(&self, input: &[u8]) -> bool {
        let Ok(values) = self.read(input) else { return false };
        let mut columns = self.format.fields.iter().zip(&values.columns);
        columns.any(|(field, column)| !field.is_number() && column.span().least == 0)
    }

    /// The same spec, in which a repeat or list with no count is made as long as in `samples`.
    #[must_use]
    pub fn with_samples(&self, samples: &[&[u8]]) -> Self {
        let mut spec = self.clone();
        for values in samples.iter().filter_map(|sample| self.read(sample).ok()) {
            for (most, runs) in spec.sampled_rows.iter_mut().zip(&values.runs) {
                *most = runs.iter().map(|&rows| rows as usize).fold(*most, usize::max);
            }
        }
        spec
    }

    /// From 1.
    pub(crate) fn line(&self, number: usize) -> &str {
        &self.lines[number - 1]
    }

    /// Reads by the spec's lines alone.
    pub(crate) fn read(&self, input: &[u8]) -> Result<Values, Violation> {
        let suits = constraints::suits(&self.format, &self.constraints);
        self.format.read(input, &|option, at| {
            let row = at.row(option);
            suits[option].iter().all(|constraint| constraint.check(row..row + 1, at).is_ok())
        })
    }

    /// Checks the constraints that are `held`, but not that runs are as long as their counts say.
    pub(crate) fn check(
        &self,
        values: &Values,
        held: impl Fn(&Stated) -> bool,
    ) -> Result<(), Violation> {
        constraints::check(&self.format, self.constraints.iter().filter(|rule| held(rule)), values)
    }

    /// Whether `input` is valid and keeps the `?` rules too, as a made-up one must.
    pub(crate) fn keeps_all(&self, input: &[u8]) -> bool {
        self.read(input).is_ok_and(|values| self.check(&values, |_| true).is_ok())
    }

    /// The lines of the `?` rules that `values` break. `None` if they break another.
    pub(crate) fn broken_guesses(&self, values: &Values) -> Option<Vec<usize>> {
        let mut lines = Vec::new();
        while let Err(broken) = self.check(values, |rule| !lines.contains(&rule.spec_line)) {
            self.constraints
                .iter()
                .find(|rule| rule.spec_line == broken.spec_line && rule.is_guessed)?;
            lines.push(broken.spec_line);
        }
        Some(lines)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.lines.iter().try_for_each(|line| writeln!(formatter, "{line}"))
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines && self.sampled_rows == other.sampled_rows
    }
}
