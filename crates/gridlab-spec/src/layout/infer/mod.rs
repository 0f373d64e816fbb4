//! Finds the grammars that fit a set of inputs.
//!
//! The search is over outlines, which only say which lines repeat. What is on each line follows
//! from all the lines of the inputs that it stands for, so that needs no search.

mod cost;
mod line;
mod outline;
mod page;
mod search;

use super::grammar::Grammar;
use super::walk::fits;
use page::Page;

/// The search starts with this many inputs, and takes in more when its result fails on them.
const WITNESSES: usize = 8;
const ROUNDS: usize = 3;
const MAX_GRAMMARS: usize = 3;

/// The likeliest grammars, best first. `inputs` are in order of size.
pub fn grammars(inputs: &[&[u8]]) -> Vec<Grammar> {
    let stride = inputs.len().div_ceil(WITNESSES).max(1);
    let mut witnesses: Vec<&[u8]> = inputs.iter().rev().step_by(stride).copied().collect();
    let (mut best, mut fewest_misfits) = (Vec::new(), inputs.len());
    for _ in 0..ROUNDS {
        let pages: Vec<Page> = witnesses.iter().filter_map(|input| Page::new(input)).collect();
        let found = if pages.is_empty() { Vec::new() } else { search::search(&pages) };
        let misfits = |grammar: &Grammar| -> Vec<&[u8]> {
            inputs.iter().copied().filter(|input| !fits(grammar, input)).collect()
        };
        let mut ranked: Vec<_> =
            found.into_iter().map(|grammar| (misfits(&grammar), grammar)).collect();
        ranked.sort_by_key(|(misfits, _)| misfits.len());
        let Some((misfits, _)) = ranked.first().cloned() else {
            // One input may be odd, so see whether the others agree.
            witnesses.truncate(witnesses.len() / 2);
            continue;
        };
        if misfits.len() < fewest_misfits {
            fewest_misfits = misfits.len();
            ranked.retain(|(others, _)| others.len() == misfits.len());
            best = ranked.into_iter().take(MAX_GRAMMARS).map(|(_, grammar)| grammar).collect();
        }
        if misfits.is_empty() {
            break;
        }
        witnesses.extend(misfits.iter().take(3));
    }
    best
}
