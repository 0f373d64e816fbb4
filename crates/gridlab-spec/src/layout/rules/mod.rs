//! What the statement probably promises, judging by the inputs. With no validator, these rules
//! stand in for one.

mod belief;
mod bound;
mod facts;
mod ground;
mod pattern;
mod table;

use std::ops::RangeInclusive;

pub use bound::Bound;
pub use facts::Facts;
pub use pattern::{Finding, Pattern};

use super::grammar::{Field, Grammar};
use super::token::Key;
use belief::{MAP_SYMBOLS, doubtful_width, patterns, quotas, range};
use facts::Symbol;
use ground::{Ground, grounds};

use table::{Found, MAX_SYMBOLS, tabulate};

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
    pub patterns: Vec<(Pattern, Finding)>,
    /// The symbol that is always under the point that this field completes.
    pub ground: Ground,
    /// The lengths of a run that nothing counts.
    pub lengths: RangeInclusive<usize>,
}

impl Rule {
    pub fn has(&self, pattern: Pattern) -> bool {
        self.patterns.iter().any(|&(own, _)| own == pattern)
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
                has_all_symbols: own.symbols.len() <= MAX_SYMBOLS,
                bound,
                quotas: quotas(place, own),
                patterns: patterns(grammar, field, own),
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
                        && rule.patterns.iter().all(|&(pattern, before)| {
                            before.and(pattern.examine(grammar, table, field, vertices))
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
