//! Finds the grammars that fit a set of inputs.
//!
//! The search is over outlines, which only say which lines repeat. What is on each line follows
//! from all the lines of the inputs that it stands for, so that needs no search.

mod best_first;
mod cost;
mod grammar;
mod line;
mod outline;
mod page;

pub use best_first::Reach;
pub use grammar::{Block, Count, Form, Grammar, Part, Slot, Unit};
use page::Page;

/// The likeliest grammars, best first. Of a long repeat, only some turns are known to fit.
pub fn grammars(inputs: &[&[u8]], reach: Reach) -> Vec<Grammar> {
    let pages: Vec<Page> = inputs.iter().filter_map(|input| Page::new(input)).collect();
    if pages.is_empty() { Vec::new() } else { best_first::search(&pages, reach) }
}
