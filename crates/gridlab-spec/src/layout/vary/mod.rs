//! New inputs in the same layout.

mod draft;
mod draw;
mod fill;

use fastrand::Rng;

use super::grammar::Grammar;
use super::rules::Rules;
use draft::Draft;

/// How many drafts are made before giving up on one that keeps the rules.
pub const ATTEMPTS: i64 = 60;

/// A random input that keeps `rules`. Its counts are at most about `reach` above their least.
pub fn compose(grammar: &Grammar, rules: &Rules, reach: i64, rng: &mut Rng) -> Option<Vec<u8>> {
    (0..ATTEMPTS).find_map(|attempt| {
        // The rules may need more room than was asked for, or be easier to keep in less.
        let reach = if attempt < 10 { reach } else { rng.i64(1..=attempt / 4) };
        let mut draft = Draft::new(grammar, rules, reach, rng)?;
        fill::fill(grammar, rules, &mut draft.slots, rng);
        Some(draft.print()).filter(|input| rules.admit(grammar, input))
    })
}

/// Mostly tiny, since small inputs find most mistakes and are quick to run.
pub fn random_reach(rng: &mut Rng) -> i64 {
    match rng.u8(..16) {
        0..4 => 2,
        4..10 => 3,
        10..13 => 5,
        13..15 => 8,
        _ => 30,
    }
}

/// The rules without some of their guesses, for when a validator has the last word.
pub fn loosened(rules: &Rules, rng: &mut Rng) -> Rules {
    let mut rules = rules.clone();
    for rule in rules.iter_mut() {
        rule.patterns.retain(|_| rng.bool());
        rule.quotas.retain(|_| rng.bool());
        rule.ground = rule.ground.map(|key| key.filter(|_| rng.bool()));
        rule.lengths = 1.min(*rule.lengths.start())..=rule.lengths.end() + 2;
        if let Some(bound) = &mut rule.bound {
            bound.reached |= bound.base == 1;
        }
        if let Some(range) = &mut rule.range {
            let (low, high) = range.clone().into_inner();
            let low = if rng.bool() { low } else { low.min(i64::from(rng.u8(..4) > 0)) };
            *range = low..=if rng.u8(..4) > 0 { high } else { high.max(high.min(1 << 40) * 2 + 2) };
        }
    }
    rules
}
