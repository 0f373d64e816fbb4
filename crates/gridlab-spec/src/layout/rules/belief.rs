//! Which of the things that the inputs have in common to take for promises.

use std::ops::RangeInclusive;

use super::bound::Bound;
use super::facts::{Facts, FieldFacts, MANY_INPUTS, Symbol};
use super::pattern::{Finding, PATTERNS, Pattern};
use super::table::MAX_SYMBOLS;
use crate::layout::grammar::{Counted, Field, Grammar, Part, Place, Unit};
use crate::layout::token::Key;

/// A grid of at most this many symbols is a map, in which each has a meaning.
pub const MAP_SYMBOLS: usize = 5;

/// In `4 3` and four lines of three numbers, the 3 may be a width or may be chance. An input that
/// keeps it is valid either way.
pub fn doubtful_width(
    grammar: &Grammar,
    facts: &Facts,
    field: Field,
) -> Option<RangeInclusive<i64>> {
    let (least, greatest) = facts.fields[field.0].range?;
    let is_record = |(cells, place): (Field, &Place)| {
        let is_counted =
            matches!(place.part, Part::Run(Unit::Token, count) if count.field() == Some(field));
        is_counted && place.is_grid() && facts.fields[cells.0].symbols.len() > 3
    };
    (least == greatest && greatest <= 3 && grammar.places().any(is_record)).then_some(least..=least)
}

/// The numbers that a field may hold, or `None` if only the values seen will do. `many` says
/// whether there were enough inputs to show how small a number may be.
pub fn range(
    place: &Place,
    facts: &FieldFacts,
    bound: Option<Bound>,
    many: bool,
) -> Option<RangeInclusive<i64>> {
    let (least, greatest) = facts.range.filter(|_| !facts.has_words)?;
    if let Some(counted) = place.counts {
        let floor = match counted {
            Counted::Blocks => least.min(1),
            _ if many => least,
            Counted::Lines | Counted::Cells => least.min(2),
        };
        let room = if many || greatest < 2 { 0 } else { greatest / 2 + 1 };
        return Some(floor..=greatest + room);
    }
    if let Some(bound) = bound {
        let floor = if many && place.is_single() { least } else { least.min(bound.base) };
        return Some(floor..=if bound.reached && greatest > 2 { i64::MAX / 4 } else { greatest });
    }
    let is_spelled = matches!(place.part, Part::Run(Unit::Letter | Unit::Byte, _));
    let repeats_itself =
        facts.symbols.len() <= MAX_SYMBOLS && facts.values >= 4 * facts.symbols.len();
    if is_spelled || repeats_itself && !place.is_single() {
        return None;
    }
    let floor = if many { least } else { least.min(if place.is_single() { 2 } else { 1 }) };
    Some(floor..=greatest)
}

/// On a map of few symbols, a start or an exit occurs a fixed number of times, and whatever is
/// always there may be required.
pub fn quotas(place: &Place, facts: &FieldFacts) -> Vec<(Key, RangeInclusive<usize>)> {
    let kinds = facts.symbols.len();
    if !place.is_grid() || kinds > 16 || facts.values < 2 * kinds * facts.tables.min(2) {
        return Vec::new();
    }
    let is_sure = facts.tables >= MANY_INPUTS;
    let singletons =
        facts.symbols.iter().filter(|symbol| (symbol.fewest, symbol.most) == (1, 1)).count();
    let quota = |symbol: &Symbol| match (symbol.fewest, symbol.most) {
        // A lone 0 or 1 is more often a sparse sample than a marker.
        (1, 1) if facts.tables < 3 && matches!(symbol.key.number(), Some(0 | 1)) => {
            Some(1..=usize::MAX)
        }
        (1, 1) if singletons <= 4 || facts.tables > 1 => Some(1..=1),
        (2, 2) if kinds <= MAP_SYMBOLS || facts.tables > 1 => Some(2..=2),
        (fewest, most) if is_sure && (fewest == most || most == 1) => Some(fewest..=most),
        (0, _) => None,
        (fewest, _) if is_sure => Some(fewest.min(3)..=usize::MAX),
        (fewest, _) => {
            (kinds <= MAP_SYMBOLS).then_some(if fewest == 2 { 2 } else { 1 }..=usize::MAX)
        }
    };
    facts.symbols.iter().filter_map(|symbol| Some((symbol.key, quota(symbol)?))).collect()
}

pub fn patterns(grammar: &Grammar, field: Field, facts: &FieldFacts) -> Vec<(Pattern, Finding)> {
    let findings = || PATTERNS.into_iter().zip(facts.findings);
    let is_kept =
        |pattern| findings().any(|(own, finding)| own == pattern && finding.evidence() > 0);
    // Two counts that were always equal may have been read the wrong way round.
    let is_twin = |pattern| {
        matches!(pattern, Pattern::AtLeast(gap) | Pattern::AtMost(gap)
        if grammar.place(field).is_single() && is_kept(Pattern::AtLeast(gap)) && is_kept(Pattern::AtMost(gap)))
    };
    let is_believed = |&(pattern, finding): &(Pattern, Finding)| {
        finding.evidence() >= pattern.evidence_needed(grammar, field) || is_twin(pattern)
    };
    findings().filter(is_believed).collect()
}
