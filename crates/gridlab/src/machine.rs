//! Starts the machine on which programs run.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use etcetera::BaseStrategy;
use gridlab_judge::{Machine, Options, Shortcuts};

use crate::errors::CommandError;
use crate::os::Interruption;

/// Drop the machine before `interruption`, so that nothing is left when a signal ends us.
pub fn start(jobs: Option<u64>, interruption: &Interruption) -> Result<Machine, CommandError> {
    let jobs = jobs.and_then(|jobs| NonZeroUsize::new(jobs as usize));
    let shortcuts = match std::env::var_os("GRIDLAB_NO_SHORTCUTS").filter(|it| !it.is_empty()) {
        None => Shortcuts::All,
        Some(left_out) if left_out == "fork" => Shortcuts::WithoutFork,
        Some(_) => Shortcuts::None,
    };
    let options = Options { jobs, cache: cache_folder(), shortcuts, cancel: interruption.flag() };
    Ok(Machine::start(options)?)
}

pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("GRIDLAB_CACHE").filter(|folder| !folder.is_empty());
    let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("gridlab"));
    chosen.map(PathBuf::from).or_else(usual)
}
