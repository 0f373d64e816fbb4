//! A spec learnt by putting inputs to a validator.
//!
//! It starts from every invariant that the valid inputs keep. [`stated`] reads the ranges that the
//! validator names, [`refute`] drops each invariant that it lets an input break, [`push`] finds the
//! other bounds, and [`totals`] the limits on sizes together.

mod bisect;
mod pinned;
mod push;
mod refusal;
mod refute;
mod spell;
mod stated;
mod totals;
mod validator;

use fastrand::Rng;

use super::guess::guessed;
use super::hypothesis::{Hypothesis, Invariant, Spelling};
use super::layout::{self, Layout, Sample};
use crate::shapes::Fill;
use crate::{Size, Spec};
use refusal::Pattern;
use stated::Stated;
pub use validator::Reply;
use validator::{Ask, Validator};

/// Accepted inputs up to this long are kept, to be edited in their turn.
const KEPT_BYTES: usize = 4096;
/// The inputs on which layouts that fit alike are compared.
const TRIALS: u64 = 6;

/// The spec of the inputs that a validator accepts, from a few that it does.
///
/// `ask` runs the validator on a batch, and gives a reply for each. It is given at most 1,000
/// inputs and 64 MiB for each try, of at most two. A bound or rule that the validator does not confirm has a `?`.
/// The validator may have rules that no spec can say, so it should pass each input before use.
/// `None` if no layout fits.
pub fn learn(valid: &[&[u8]], ask: &mut dyn FnMut(&[Vec<u8>]) -> Vec<Reply>) -> Option<Spec> {
    learn_from(valid, ask).or_else(|| {
        // Free text may have empty lines and spaces around them, which no spelling makes.
        let is_plain = |line: &[u8]| line.first().is_some_and(|first| !first.is_ascii_whitespace());
        let mut plain = valid.to_vec();
        plain.retain(|input| input.split_inclusive(|&byte| byte == b'\n').all(is_plain));
        // A generator may print a closing line alone, and a repeat has at least one row.
        let is_one_line = |input: &&[u8]| !input.trim_ascii_end().contains(&b'\n');
        if !plain.iter().all(is_one_line) {
            plain.retain(|input| !is_one_line(input));
        }
        (plain.len() < valid.len()).then(|| learn_from(&plain, ask))?
    })
}

fn learn_from(valid: &[&[u8]], ask: Ask<'_>) -> Option<Spec> {
    let mut learner = Learner::new(valid, ask)?;
    learner.read_stated();
    learner.spell();
    learner.refute();
    learner.push_all();
    learner.limit_totals();
    learner.hypothesis.drop_what_bounds_say();
    learner.mark_unconfirmed();
    learner.hypothesis.spec_of("", &learner.samples)
}

struct Learner<'a> {
    validator: Validator<'a>,
    hypothesis: Hypothesis,
    /// Inputs that the validator accepts.
    samples: Vec<Sample>,
    /// By field.
    stated: Vec<Stated>,
    /// An invariant is here once for each input that broke it alone and got a reply.
    tried: Vec<Invariant>,
    /// How to choose the values beside a pinned one. The last to be accepted comes first.
    fills: [Fill; 4],
    rng: Rng,
}

impl<'a> Learner<'a> {
    fn new(valid: &[&[u8]], ask: Ask<'a>) -> Option<Self> {
        let mut validator = Validator::new(ask);
        let inputs = layout::studied(valid);
        let replies = validator.ask(&inputs);
        let inputs: Vec<_> = inputs
            .into_iter()
            .zip(replies)
            .filter(|(_, reply)| *reply == Reply::Valid)
            .map(|pair| pair.0)
            .collect();
        let (layout, samples) = likeliest(layout::layouts(&inputs), &mut validator)?;
        let stated = vec![Stated::default(); layout.fields.len()];
        Some(Self {
            validator,
            hypothesis: hypothesis(layout, &samples),
            samples,
            stated,
            tried: Vec::new(),
            fills: pinned::FILLS,
            rng: Rng::with_seed(0),
        })
    }

    /// The validator confirms a rule by stating it, or by refusing an input that breaks no other.
    fn mark_unconfirmed(&mut self) {
        let stated = self.stated.iter().flat_map(|stated| &stated.invariants);
        let confirmed: Vec<_> = stated.chain(&self.tried).collect();
        let is_confirmed = |invariant: &Invariant| {
            confirmed.iter().any(|&other| match (other, invariant) {
                // An edge to no vertex breaks both, so the range cannot be tried alone.
                (&Invariant::Connected(u, v, vertices, _), Invariant::Compare(end, _, last)) => {
                    [u, v].contains(end) && last.base_field() == Some(vertices)
                }
                _ => other == invariant || other.implies(invariant),
            })
        };
        self.hypothesis.unconfirmed =
            self.hypothesis.invariants.iter().filter(|own| !is_confirmed(own)).cloned().collect();
        for (domain, stated) in self.hypothesis.domains.iter_mut().zip(&self.stated) {
            domain.is_guessed = match (&domain.spelling, &stated.pattern) {
                (Some(Spelling::Pattern(own)), Some(Pattern::Other(stated))) => own != stated,
                (spelling, _) => !matches!(spelling, None | Some(Spelling::Letters { .. })),
            };
        }
    }

    /// Asks, and takes in what is accepted.
    fn submit(&mut self, inputs: &[Vec<u8>]) -> Vec<Reply> {
        let is_new: Vec<bool> = inputs.iter().map(|input| !self.validator.knows(input)).collect();
        let replies = self.validator.ask(inputs);
        let longest = KEPT_BYTES.max(2 * self.samples[0].text.len());
        for ((input, reply), is_new) in inputs.iter().zip(&replies).zip(is_new) {
            let layout = &self.hypothesis.layout;
            if let Some(sample) = (is_new && *reply == Reply::Valid && input.len() <= longest)
                .then(|| layout.read(input))
                .flatten()
            {
                self.hypothesis.invariants.retain(|invariant| invariant.is_kept(layout, &sample));
                self.samples.push(sample);
            }
        }
        replies
    }
}

/// Every invariant that the samples keep.
fn hypothesis(layout: Layout, samples: &[Sample]) -> Hypothesis {
    let mut invariants = Invariant::candidates(&layout, samples);
    invariants.retain(|invariant| invariant.evidence(&layout, samples).is_some());
    Hypothesis::new(layout, samples, invariants)
}

/// The layout by which the most made-up inputs are accepted.
fn likeliest(
    mut layouts: Vec<(Layout, Vec<Sample>)>,
    validator: &mut Validator,
) -> Option<(Layout, Vec<Sample>)> {
    let mut best = (0, 0);
    for (at, (layout, samples)) in layouts.iter().enumerate().filter(|_| layouts.len() > 1) {
        let Some(spec) =
            guessed(layout.clone(), samples).and_then(|hypothesis| hypothesis.spec_of("", samples))
        else {
            continue;
        };
        let inputs: Vec<_> =
            (0..TRIALS).filter_map(|seed| spec.generate(seed, Size::Small)).collect();
        let accepted =
            validator.ask(&inputs).iter().filter(|&reply| *reply == Reply::Valid).count() as u64;
        if accepted > best.1 + u64::from(at > 0) {
            best = (at, accepted);
        }
        if best.1 + 1 >= TRIALS {
            break;
        }
    }
    (!layouts.is_empty()).then(|| layouts.swap_remove(best.0))
}
