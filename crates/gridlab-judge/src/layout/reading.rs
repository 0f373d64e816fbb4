//! One way to read the inputs: a grammar, and what was seen in its fields.

use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

use fastrand::Rng;

use super::grammar::Grammar;
use super::rules::{Facts, Rules};
use super::smaller::{self, Edit, Subject};
use super::token::is_simpler;
use super::vary;
use super::walk::fits;

/// Guessing only pays once an input is this short.
const GUESSABLE_BYTES: usize = 600;
const GUESSES: usize = 600;
const MOST_EXAMPLES: usize = 16;
/// A stage ends when it has spent this much on candidates that it could not offer, so that the
/// caller never waits long for the next.
const MOST_WASTED_BYTES: usize = 100 << 20;

/// Whether something else will check the inputs that a layout makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Checking {
    /// The caller drops invalid inputs, so anything is worth a try.
    Validator,
    /// Nothing does, so inputs keep to what all the known ones have in common.
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Delete,
    Simplify,
    Guess,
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
        let examples = short.take(MOST_EXAMPLES).map(|input| input.to_vec()).collect();
        Self { rules: Rules::new(&grammar, &facts), grammar, facts, examples }
    }

    /// The reading with rules that allow `input` too, if it fits the grammar.
    pub fn including(&self, input: &[u8]) -> Option<Self> {
        let mut reading = self.clone();
        if !self.rules.admit(&self.grammar, input) {
            fits(&self.grammar, input).then_some(())?;
            reading.facts.observe(&self.grammar, input);
            reading.rules = Rules::new(&self.grammar, &reading.facts);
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

    fn may_offer(&self, input: &[u8], checking: Checking) -> bool {
        checking == Checking::Validator || self.rules.admit(&self.grammar, input)
    }

    fn subject<'s>(&'s self, input: &'s [u8]) -> Subject<'s> {
        Subject { grammar: &self.grammar, rules: &self.rules, input }
    }

    /// The candidates of one stage that are simpler than `input`, which fits the grammar.
    pub fn smaller(
        self: Rc<Self>,
        input: &[u8],
        stage: Stage,
        checking: Checking,
    ) -> impl Iterator<Item = Vec<u8>> {
        let reading = Rc::clone(&self);
        let apply = move |edit: Edit| edit.apply(reading.subject(input));
        let candidates: Box<dyn Iterator<Item = Option<Vec<u8>>>> = match stage {
            Stage::Delete => Box::new(smaller::deletions(self.subject(input)).map(apply)),
            Stage::Simplify => Box::new(smaller::simplifications(self.subject(input)).map(apply)),
            Stage::Guess => Box::new(Rc::clone(&self).guesses(input, checking)),
        };
        let is_offered = move |candidate: &Vec<u8>| {
            is_simpler(candidate, input) && self.may_offer(candidate, checking)
        };
        let offers = candidates.scan(0, move |wasted, candidate| {
            let offer = candidate.filter(&is_offered);
            *wasted = if offer.is_some() { 0 } else { *wasted + input.len() };
            (*wasted < MOST_WASTED_BYTES).then_some(offer)
        });
        offers.flatten()
    }

    /// Neighbours of the input and wholly new inputs in turn. They depend on the input alone.
    fn guesses(
        self: Rc<Self>,
        input: &[u8],
        checking: Checking,
    ) -> impl Iterator<Item = Option<Vec<u8>>> {
        let mut hasher = DefaultHasher::new();
        hasher.write(input);
        let mut rng = Rng::with_seed(hasher.finish());
        let turns = if input.len() <= GUESSABLE_BYTES { GUESSES } else { 0 };
        (0..turns).map(move |turn| {
            let guess = match turn % 3 {
                0 => self.vary(checking, &mut rng),
                _ => smaller::nudge(self.subject(input), &mut rng),
            };
            guess.filter(|guess| guess.len() < input.len())
        })
    }
}
