//! What the statement probably promises, judging by the inputs. With no validator, these rules
//! stand in for one.

mod bound;
mod facts;
mod ground;
mod habit;
mod table;

use std::ops::RangeInclusive;

pub use bound::Bound;
pub use facts::{Facts, Symbol};
pub use habit::{Finding, Habit};

use super::grammar::{Counted, Field, Grammar, Part, Place, Unit};
use super::token::Key;
use facts::{FieldFacts, MANY_INPUTS};
use ground::{Ground, grounds};
use habit::HABITS;
use table::{Found, MOST_SYMBOLS, tabulate};

/// A grid of at most this many symbols is a map, in which each has a meaning.
const MAP_SYMBOLS: usize = 5;

#[derive(Clone, Debug)]
pub struct Rule {
    /// The numbers allowed, if it is not limited to `symbols`.
    pub range: Option<RangeInclusive<i64>>,
    /// Values that were seen.
    pub symbols: Vec<Symbol>,
    /// Whether `symbols` holds all that were seen.
    pub has_all_symbols: bool,
    pub bound: Option<Bound>,
    /// How often a symbol may occur in one table.
    pub quotas: Vec<(Key, RangeInclusive<usize>)>,
    pub habits: Vec<(Habit, Finding)>,
    /// The symbol that is always under the point that this field completes.
    pub ground: Ground,
    /// The lengths of a run that nothing counts.
    pub lengths: RangeInclusive<usize>,
}

impl Rule {
    pub fn has(&self, habit: Habit) -> bool {
        self.habits.iter().any(|&(own, _)| own == habit)
    }

    pub fn spell(&self, key: Key) -> Vec<u8> {
        let symbol = || {
            self.symbols.iter().find(|symbol| symbol.key == key).map(|symbol| symbol.text.clone())
        };
        key.number()
            .map(|number| number.to_string().into_bytes())
            .or_else(symbol)
            .unwrap_or_default()
    }

    fn allows(&self, key: Key) -> bool {
        match (&self.range, key.number()) {
            (Some(range), Some(number)) => range.contains(&number),
            _ => !self.has_all_symbols || self.symbols.iter().any(|symbol| symbol.key == key),
        }
    }
}

/// A rule for each field of a grammar.
#[derive(Clone, Debug)]
pub struct Rules(Vec<Option<Rule>>);

impl std::ops::Index<Field> for Rules {
    type Output = Rule;

    fn index(&self, field: Field) -> &Rule {
        self.0[field.0].as_ref().expect("every field of the grammar has a rule")
    }
}

impl Rules {
    /// `examples` are some of the inputs that `facts` come from.
    pub fn new<'e>(
        grammar: &Grammar,
        facts: &Facts,
        examples: impl Iterator<Item = &'e [u8]>,
    ) -> Self {
        let bounds = bound::bounds(grammar, facts);
        let is_map = grammar
            .sides()
            .is_some_and(|sides| facts.fields[sides.cells.0].symbols.len() <= MAP_SYMBOLS);
        let grounds: Vec<_> = examples
            .filter(|_| is_map)
            .flat_map(|input| grounds(grammar, |field| bounds[field.0], input))
            .collect();
        let ground = |field| {
            let own = grounds.iter().filter(|ground| ground.0 == field).map(|ground| ground.1);
            own.reduce(|a, b| [0, 1].map(|at| a[at].filter(|_| a[at] == b[at]))).unwrap_or_default()
        };
        let mut rules = vec![None; grammar.field_limit()];
        for (field, place) in grammar.places() {
            let (own, bound, many) = (&facts.fields[field.0], bounds[field.0], facts.are_many());
            let (shortest, longest) = own.lengths.unwrap_or((1, 1));
            rules[field.0] = Some(Rule {
                range: doubtful_width(grammar, facts, field)
                    .or_else(|| range(place, own, bound, many)),
                symbols: own.symbols.clone(),
                has_all_symbols: own.symbols.len() <= MOST_SYMBOLS,
                bound,
                quotas: quotas(place, own),
                habits: habits(grammar, field, own),
                ground: ground(field),
                lengths: if many { shortest } else { shortest.min(1) }..=longest,
            });
        }
        Self(rules)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Rule> {
        self.0.iter_mut().flatten()
    }

    /// Whether `input` fits the grammar and keeps every rule.
    pub fn admit(&self, grammar: &Grammar, input: &[u8]) -> bool {
        let mut kept = true;
        let fits = tabulate(grammar, input, |found| match found {
            _ if !kept => {}
            Found::Value(value, scope) => {
                let rule = &self[value.field];
                let highest =
                    rule.bound.and_then(|bound| Some(bound.highest(scope.number(bound.by)?)));
                kept = rule.allows(value.key)
                    && highest.is_none_or(|highest| value.key <= highest.into());
            }
            Found::Table(table) => {
                kept = table.fields.iter().all(|&field| {
                    let (rule, column) = (&self[field], table.column(field));
                    let vertices = rule.bound.and_then(|bound| table.number(bound.by));
                    rule.quotas.iter().all(|(key, quota)| quota.contains(&column.occurrences(*key)))
                        && rule.habits.iter().all(|&(habit, before)| {
                            before.and(habit.examine(grammar, table, field, vertices))
                                != Finding::Broken
                        })
                });
            }
        });
        let is_grounded = || {
            let grounds = grounds(grammar, |field| self[field].bound, input);
            grounds.into_iter().all(|(field, found)| {
                self[field]
                    .ground
                    .into_iter()
                    .zip(found)
                    .all(|(wanted, found)| wanted.is_none() || wanted == found)
            })
        };
        fits && kept
            && (self.0.iter().flatten().all(|rule| rule.ground == [None; 2]) || is_grounded())
    }
}

/// In `4 3` and four lines of three numbers, the 3 may be a width or may be chance. An input that
/// keeps it is valid either way.
fn doubtful_width(grammar: &Grammar, facts: &Facts, field: Field) -> Option<RangeInclusive<i64>> {
    let (least, greatest) = facts.fields[field.0].range?;
    let is_record = |(cells, place): (Field, &Place)| {
        let is_counted =
            matches!(place.part, Part::Run(Unit::Token, count) if count.field() == Some(field));
        is_counted && place.is_grid() && facts.fields[cells.0].symbols.len() > 3
    };
    (least == greatest && greatest <= 3 && grammar.places().any(is_record)).then_some(least..=least)
}

fn range(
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
        facts.symbols.len() <= MOST_SYMBOLS && facts.values >= 4 * facts.symbols.len();
    if is_spelled || repeats_itself && !place.is_single() {
        return None;
    }
    let floor = if many { least } else { least.min(if place.is_single() { 2 } else { 1 }) };
    Some(floor..=greatest)
}

/// On a map of few symbols, a start or an exit occurs a fixed number of times, and whatever is
/// always there may be required.
fn quotas(place: &Place, facts: &FieldFacts) -> Vec<(Key, RangeInclusive<usize>)> {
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

fn habits(grammar: &Grammar, field: Field, facts: &FieldFacts) -> Vec<(Habit, Finding)> {
    let findings = || HABITS.into_iter().zip(facts.findings);
    let is_kept = |habit| findings().any(|(own, finding)| own == habit && finding.evidence() > 0);
    // Two counts that were always equal may have been read the wrong way round.
    let is_twin = |habit| {
        matches!(habit, Habit::AtLeast(gap) | Habit::AtMost(gap)
        if grammar.place(field).is_single() && is_kept(Habit::AtLeast(gap)) && is_kept(Habit::AtMost(gap)))
    };
    let is_believed = |&(habit, finding): &(Habit, Finding)| {
        finding.evidence() >= habit.evidence_needed(grammar, field) || is_twin(habit)
    };
    findings().filter(is_believed).collect()
}
