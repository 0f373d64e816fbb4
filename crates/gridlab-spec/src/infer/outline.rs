//! The layouts that fit some inputs, each ready to take a statement's names.

use super::guess::guessed;
use super::hypothesis::{Bound, Hypothesis, Invariant, extremes};
use super::layout::{self, Layout, Sample};
use super::search::{Block, Count, Form, Grammar, Part, Slot, Unit};
use super::thresholds::{BEYOND_DOUBT, bits_needed};
use crate::Spec;

pub(crate) struct Outline {
    hypothesis: Hypothesis,
    samples: Vec<Sample>,
}

/// A line as a statement tells it.
pub(crate) struct Told {
    /// How often it is repeated.
    pub rows: Option<ToldCount>,
    pub values: usize,
    /// If its one value is a list: how long that is.
    pub items: Option<ToldCount>,
}

/// An earlier value, plus a number.
#[derive(Clone, Copy)]
pub(crate) struct ToldCount {
    pub line: usize,
    pub column: usize,
    pub plus: i64,
}

impl Outline {
    fn new((layout, samples): (Layout, Vec<Sample>)) -> Option<Self> {
        Some(Self { hypothesis: guessed(layout, &samples)?, samples })
    }

    /// The likeliest first.
    pub fn found(inputs: &[&[u8]]) -> impl Iterator<Item = Self> {
        layout::layouts(&layout::studied(inputs)).into_iter().filter_map(Self::new)
    }

    /// Those that only a statement could prefer.
    pub fn unlikely(inputs: &[&[u8]]) -> impl Iterator<Item = Self> {
        layout::unlikely_layouts(&layout::studied(inputs)).into_iter().filter_map(Self::new)
    }

    /// With `has_tests`, the first line counts all the others. `None` if the inputs do not fit.
    pub fn told(lines: &[Told], has_tests: bool, inputs: &[&[u8]]) -> Option<Self> {
        let count = |ToldCount { line, column, plus }| Count::Given {
            by: Slot { line, column },
            times: 1,
            plus,
        };
        let mut blocks = Vec::new();
        for (nth, told) in lines.iter().enumerate() {
            // Only a value that stands once can count.
            let is_single =
                |own: &ToldCount| lines[own.line].rows.or(lines[own.line].items).is_none();
            told.rows.iter().chain(&told.items).all(is_single).then_some(())?;
            let parts = match told.items {
                Some(items) => vec![Part::Run(Unit::Token, count(items))],
                None => vec![Part::Token; told.values],
            };
            let line = Block::Line(nth, vec![Form { tag: None, parts }]);
            blocks.push(match told.rows {
                Some(rows) => Block::Repeat(count(rows), vec![line]),
                None => line,
            });
        }
        if has_tests && lines[1].rows.is_none_or(|rows| rows.line > 0) {
            let test = blocks.split_off(1);
            blocks.push(Block::Repeat(count(ToldCount { line: 0, column: 0, plus: 0 }), test));
        }
        let grammar = Grammar { blocks, closing: String::new() };
        Self::new(layout::typed(&grammar, &layout::studied(inputs))?)
    }

    /// The guess, with these names by field.
    pub fn spec(&self, names: &[Option<String>]) -> Option<Spec> {
        self.named(names).spec_of("", &self.samples)
    }

    /// The same, with only the rules that chance does not explain.
    pub fn evident(&self, names: &[Option<String>]) -> Option<Spec> {
        let (mut hypothesis, layout) = (self.named(names), &self.hypothesis.layout);
        let is_evident = |invariant: &Invariant| {
            // Authors like round numbers, and use one word in several samples.
            let is_habit = matches!(invariant, Invariant::Remainder(..))
                || matches!(invariant, Invariant::Occurs(id, ..) if !layout.fields[*id].is_grid);
            let needed = bits_needed(invariant, layout, &self.samples) + BEYOND_DOUBT;
            !is_habit
                && invariant.evidence(layout, &self.samples).is_some_and(|bits| bits >= needed)
        };
        hypothesis.unconfirmed.retain(is_evident);
        // A rule that stands in for a bound would print with the `?` of that bound.
        for (id, domain) in hypothesis.domains.iter_mut().enumerate() {
            let (least, most) = extremes(&self.samples, id);
            (domain.least, domain.most) = (Bound::Seen(least), Bound::Seen(most));
        }
        hypothesis.spec_of("", &self.samples)
    }

    fn named(&self, names: &[Option<String>]) -> Hypothesis {
        let mut hypothesis = self.hypothesis.clone();
        hypothesis.domains.iter_mut().zip(names).for_each(|(own, name)| own.name.clone_from(name));
        hypothesis
    }
}
