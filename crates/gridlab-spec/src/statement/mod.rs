//! A spec whose lines come from a problem's inputs, and whose names and bounds from its statement.
//!
//! [`sentences`] are split into [`tokens`] by a table of [`phrases`], and one [`grammar`] finds
//! their facts. [`align`] gives each name its place in the input, and [`rules`] writes the facts
//! under their sentences. A sentence that may restrict the input in some other way gets a `?`.

mod align;
mod chains;
mod draft;
mod formula;
mod grammar;
mod guesses;
mod hints;
mod misfits;
mod phrases;
mod plain;
mod rules;
mod sentences;
mod slots;
mod subjects;
mod targets;
#[cfg(test)]
mod tests;
mod tokens;
mod told;
mod twins;
mod unread;
mod words;

pub use sentences::Section;

use crate::Spec;
use crate::infer::Outline;
use align::Places;
use draft::Draft;
use slots::Slot;

/// So many of the likeliest layouts are held against the statement.
const MAX_LAYOUTS: usize = 6;

/// What a statement says of a problem's inputs.
#[derive(Clone, Debug)]
pub struct StatedSpec {
    /// Each of the statement's rules stands under its sentence.
    pub spec: Spec,
    /// Whether the statement bounds every count, that of the test cases too.
    pub bounds_counts: bool,
}

/// Reads the bounds of a statement in Markdown, in Korean or English. `inputs` are valid ones, and
/// show the layout. Where a spec was `learnt` from a validator, the bounds narrow that one.
///
/// `None` if no layout fits, or if the statement has no section on the input.
///
/// ```
/// let statement = "## Input\nThe first line has N (1 ≤ N ≤ 10^5). N is odd.";
/// let read = gridlab_spec::read_statement(statement, &[b"7\n"], None).unwrap();
/// assert!(read.spec.validate(b"99999\n").is_ok() && read.spec.validate(b"4\n").is_err());
/// ```
pub fn read_statement(
    markdown: &str,
    inputs: &[&[u8]],
    learnt: Option<&Spec>,
) -> Option<StatedSpec> {
    let readings = grammar::read_all(sentences::of(markdown));
    readings.first().filter(|first| first.sentence.section.is_about_input())?;
    let mentions = align::mentions(&readings);
    let places = |spec: &Spec| Some(align::places(&readings, &mentions, &Slot::all(spec, inputs)?));
    let draft = |base: &Spec, evident: Option<&Spec>, places: &Places| {
        let slots = Slot::all(base, inputs)?;
        let draft = Draft::new(base, evident, &readings, &slots, inputs);
        Some(rules::write(draft, &readings, &mentions, &slots, places))
    };
    if let Some(learnt) = learnt {
        return draft(learnt, None, &places(learnt)?)?.into_spec();
    }
    let told = told::lines(&readings, &mentions);
    let told = told.and_then(|(lines, has_tests)| Outline::told(&lines, has_tests, inputs));
    let outlines = told.into_iter().chain(Outline::found(inputs).take(MAX_LAYOUTS));
    let drafted = |outline: Outline| {
        let places = places(&outline.spec(&[])?)?;
        draft(&outline.spec(&places.names)?, Some(&outline.evident(&places.names)?), &places)
    };
    let likely = outlines.filter_map(drafted).min_by_key(Draft::doubts);
    let misfits = likely.as_ref().map_or(usize::MAX, |own| own.misfits);
    if misfits == 0 {
        return likely?.into_spec();
    }
    let others = Outline::unlikely(inputs).filter_map(drafted).filter(|own| own.misfits < misfits);
    others.min_by_key(Draft::doubts).map(Draft::doubted).or(likely)?.into_spec()
}
