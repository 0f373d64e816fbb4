//! What a report is about.

use std::path::PathBuf;

use gridlab_judge::{Judgement, Program, Task};

pub struct Report<'a> {
    pub judgement: &'a Judgement,
    pub task: &'a dyn Task,
    pub program: &'a Program,
    pub saved: Saved,
    /// The first seed, under `--stress`.
    pub stress_seed: Option<u64>,
}

/// Where the failing input was saved.
#[derive(Default)]
pub struct Saved {
    pub input: Option<PathBuf>,
    /// The input that first failed, where the smaller one is unchecked.
    pub original: Option<PathBuf>,
}
