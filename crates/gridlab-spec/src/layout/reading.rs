//! One way to read the inputs: a grammar, and what was seen in its fields.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use fastrand::Rng;

use super::grammar::{Field, Grammar, Part, Place, Unit};
use super::rules::{Facts, Rules};
use super::smaller::{self, Subject};
use super::token::is_simpler;
use super::vary;
use super::walk::fits;

/// A random change only pays in an input this short.
const GUESSABLE_BYTES: usize = 600;
const GUESSES: usize = 3_000;
const MAX_EXAMPLES: usize = 16;
/// The candidates end after this many bytes in a row of ones that cannot be offered, so that the
/// caller never waits long for the next.
const MAX_WASTED_BYTES: usize = 20 << 20;
/// The guesses end after this many such bytes in all, since they are slower to make.
const MAX_WASTED_GUESS_BYTES: usize = 1 << 20;

/// Whether something else will check the inputs that a layout makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checking {
    /// The caller drops invalid inputs, so anything is worth a try.
    Validator,
    /// Nothing does, so inputs keep to what all the known ones have in common.
    None,
}

#[derive(Clone)]
pub struct Reading {
    pub grammar: Grammar,
    facts: Facts,
    pub rules: Rules,
    /// A few short inputs, to be changed a little.
    examples: Vec<Vec<u8>>,
}

impl Reading {
    pub fn new(grammar: Grammar, inputs: &[&[u8]]) -> Self {
        let mut facts = Facts::new(&grammar);
        let fitting: Vec<&[u8]> =
            inputs.iter().copied().filter(|input| fits(&grammar, input)).collect();
        fitting.iter().for_each(|input| facts.observe(&grammar, input));
        let short = fitting.iter().filter(|input| input.len() <= GUESSABLE_BYTES);
        let examples = short.take(MAX_EXAMPLES).map(|input| input.to_vec()).collect();
        Self { rules: Rules::new(&grammar, &facts, fitting.into_iter()), grammar, facts, examples }
    }

    /// The reading with rules that allow `input` too, if it fits the grammar.
    pub fn including(&self, input: &[u8]) -> Option<Self> {
        let mut reading = self.clone();
        if !self.rules.admit(&self.grammar, input) {
            fits(&self.grammar, input).then_some(())?;
            reading.facts.observe(&self.grammar, input);
            let examples = self.examples.iter().map(Vec::as_slice).chain([input]);
            reading.rules = Rules::new(&self.grammar, &reading.facts, examples);
        }
        Some(reading)
    }

    pub fn vary(&self, checking: Checking, rng: &mut Rng) -> Option<Vec<u8>> {
        let reach = vary::random_reach(rng);
        let loosened = (checking == Checking::Validator && rng.bool())
            .then(|| vary::loosened(&self.rules, rng));
        vary::compose(&self.grammar, loosened.as_ref().unwrap_or(&self.rules), reach, rng)
    }

    /// One of the examples with a small change, which keeps most of what no rule has noticed.
    pub fn vary_example(&self, checking: Checking, rng: &mut Rng) -> Option<Vec<u8>> {
        let subject = self.subject(rng.choice(&self.examples)?);
        let mut nudges = (0..20).filter_map(|_| smaller::nudge(subject, rng));
        nudges.find(|input| self.may_offer(input, checking))
    }

    /// Whether many inputs agree on the grammar, and it leaves no text that it cannot shorten.
    pub fn is_thorough(&self) -> bool {
        let is_understood = |(field, place): (Field, &Place)| match place.part {
            Part::Opaque => false,
            Part::Run(Unit::Letter | Unit::Byte, _) => true,
            Part::Token | Part::Run(Unit::Token, _) => self.rules[field]
                .symbols
                .iter()
                .all(|symbol| symbol.key.number().is_some() || symbol.text.len() == 1),
        };
        self.facts.are_many() && self.grammar.places().all(is_understood)
    }

    fn may_offer(&self, input: &[u8], checking: Checking) -> bool {
        checking == Checking::Validator || self.rules.admit(&self.grammar, input)
    }

    fn subject<'s>(&'s self, input: &'s [u8]) -> Subject<'s> {
        Subject { grammar: &self.grammar, rules: &self.rules, input }
    }

    /// Inputs that are simpler than `input`, which fits the grammar.
    pub fn smaller(self, input: &[u8], checking: Checking) -> impl Iterator<Item = Vec<u8>> {
        let reading = Rc::new(self);
        let planner = Rc::clone(&reading);
        let stages = [smaller::deletions, smaller::simplifications];
        let mut edits = stages.into_iter().flat_map(move |plan| plan(planner.subject(input)));
        std::iter::from_fn(move || {
            let patience = MAX_WASTED_BYTES / input.len().max(1) + 20;
            let mut candidates =
                edits.by_ref().take(patience).filter_map(|edit| edit.apply(reading.subject(input)));
            candidates.find(|candidate| {
                is_simpler(candidate, input) && reading.may_offer(candidate, checking)
            })
        })
    }

    /// Random inputs shorter than `input`: its neighbours and wholly new ones, in turn.
    pub fn guesses(self, input: &[u8], checking: Checking) -> impl Iterator<Item = Vec<u8>> {
        let mut hasher = DefaultHasher::new();
        hasher.write(input);
        let mut rng = Rng::with_seed(hasher.finish());
        let mut wasted = 0;
        let guesses = (0..GUESSES).map_while(move |turn| {
            let guess = match turn % 3 {
                0 | 1 if input.len() <= GUESSABLE_BYTES => {
                    smaller::nudge(self.subject(input), &mut rng)
                }
                _ => self.vary(checking, &mut rng),
            };
            let cost = guess.as_ref().map_or(vary::ATTEMPTS as usize * input.len(), Vec::len);
            let guess =
                guess.filter(|guess| guess.len() < input.len() && self.may_offer(guess, checking));
            wasted += if guess.is_some() { 0 } else { cost };
            (wasted < MAX_WASTED_GUESS_BYTES).then_some(guess)
        });
        guesses.flatten()
    }
}
