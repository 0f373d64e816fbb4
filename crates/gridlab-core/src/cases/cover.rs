//! Finds the few small boards that between them show the most local shapes.
//!
//! This turns up rare shapes that no one would think to list. The search is too slow for every run
//! of the judge, so each problem keeps its result in `picked.txt`, and an ignored test redoes it:
//! `cargo test -p gridlab-core -- --ignored`.

use std::cmp::Reverse;

use super::Generator;
use crate::grid::{Grid, Size};

/// Lines for [`super::Suite::add_picked`]: up to `max_boards` boards from `families`, each the one
/// that shows the most `features` not yet shown.
pub(crate) fn search(
    generator: &Generator,
    max_boards: usize,
    families: &str,
    sizes: &[Size],
    seeds: u64,
    features: impl Fn(&Grid) -> Vec<u32>,
) -> String {
    let mut candidates = Vec::new();
    for (family, &size) in families.split(' ').flat_map(|f| sizes.iter().map(move |size| (f, size)))
    {
        for seed in 0..seeds {
            let Ok(grid) = generator.generate(seed, Some(size), Some(family)) else { break };
            let mut features = features(&grid);
            features.sort_unstable();
            features.dedup();
            candidates.push(((family, size, seed), features));
        }
    }
    let mut lines = String::new();
    for _ in 0..max_boards {
        let best =
            candidates.iter().min_by_key(|(board, new)| (Reverse(new.len()), board.1.area()));
        let Some(((family, size, seed), shown)) = best.filter(|best| !best.1.is_empty()).cloned()
        else {
            break;
        };
        lines += &format!("{family} {} {} {seed}\n", size.rows, size.columns);
        for (_, features) in &mut candidates {
            features.retain(|feature| shown.binary_search(feature).is_err());
        }
    }
    lines
}
