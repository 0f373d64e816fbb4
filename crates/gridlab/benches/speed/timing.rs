//! Times whole processes against each other.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// Runs `command` from the file `input` into a new file, and gives the milliseconds it took.
pub fn run(command: &mut Command, input: &Path) -> f64 {
    let output = input.with_extension("out");
    // Freeing the last run's pages is no part of this one.
    let _ = fs::remove_file(&output);
    isolate(command, input);
    command.stdin(File::open(input).unwrap()).stdout(File::create(&output).unwrap());
    let start = Instant::now();
    let status = command.status().unwrap();
    let elapsed = start.elapsed();
    // 1 is a verdict other than AC.
    assert!(matches!(status.code(), Some(0 | 1)), "{command:?} ended with {status}");
    elapsed.as_secs_f64() * 1000.0
}

/// Gives `command` the cache and the home that lie beside `input`.
pub fn isolate<'a>(command: &'a mut Command, input: &Path) -> &'a mut Command {
    // Cargo sets a library path that slows every start, and a locale slows that of `dd`.
    command.env_remove("LD_LIBRARY_PATH").env("LC_ALL", "C");
    command.env("GRIDLAB_HOME", input.with_file_name("home")).env_remove("GRIDLAB_PROBLEMS");
    command.env("GRIDLAB_CACHE", input.with_file_name("cache"))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub struct Comparison {
    pub milliseconds: f64,
    pub ratio: f64,
}

/// Alternates the two for about two seconds, so that a change in the machine's load hits both.
pub fn compare(mut subject: impl FnMut() -> f64, mut yardstick: impl FnMut() -> f64) -> Comparison {
    let warm_up = subject() + yardstick();
    alternate(((2000.0 / warm_up) as usize).clamp(7, 401), subject, yardstick)
}

/// For runs of several seconds. The median passes over a first one with a cold cache.
pub fn compare_slow(subject: impl FnMut() -> f64, yardstick: impl FnMut() -> f64) -> Comparison {
    alternate(3, subject, yardstick)
}

pub fn alternate(
    rounds: usize,
    mut subject: impl FnMut() -> f64,
    mut yardstick: impl FnMut() -> f64,
) -> Comparison {
    let pairs: Vec<_> = (0..rounds).map(|_| (subject(), yardstick())).collect();
    Comparison {
        milliseconds: median(pairs.iter().map(|pair| pair.0).collect()),
        ratio: median(pairs.iter().map(|pair| pair.0 / pair.1).collect()),
    }
}
