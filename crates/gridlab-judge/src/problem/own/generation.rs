//! Runs a problem's generators, and keeps the inputs of its suite in the cache.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::jury::Jury;
use crate::error::{Error, PartFault, Result};
use crate::machine::cache::Key;
use crate::machine::process::{Exit, MIB};
use crate::machine::scratch::TempFolder;
use crate::parallel::until_break;
use crate::part::clean::{decoded, trimmed};
use crate::part::{Part, Wait};
use crate::problem::Purpose;

/// The suite has the inputs of the seeds from 1 to this.
const SEEDS: u64 = 200;
/// No further seed is tried once their inputs take this much.
const MAX_SEEDED_BYTES: u64 = 64 * MIB;
/// A generator's argument is below this, so that it fits an `int`.
const SEED_LIMIT: u64 = 1_000_000_000;

/// A generator with its argument.
#[derive(Clone, Copy)]
pub(super) struct Recipe<'a> {
    generator: &'a Part,
    seed: Option<u64>,
    answer: Option<&'a Path>,
}

impl<'a> Recipe<'a> {
    /// The generators take turns, in an order that shifts so that none gets only even seeds.
    pub fn seeded(generators: &[&'a Part], seed: u64) -> Option<Self> {
        let (seed, count) = (seed % SEED_LIMIT, generators.len() as u64);
        let generator = generators[((seed + seed.checked_div(count)?) % count) as usize];
        Some(Self { generator, seed: Some(seed), answer: None })
    }

    pub fn purpose(self) -> Purpose {
        Purpose::Generated { generator: self.generator.name(), seed: self.seed }
    }

    /// The input, which the validators have passed.
    pub fn run(self, jury: &Jury) -> Result<Vec<u8>> {
        let arguments: Vec<OsString> =
            self.seed.iter().map(|seed| seed.to_string().into()).collect();
        let run = || {
            let call = jury.call(&[], &arguments, Wait::Long);
            let outcome = self.generator.run(&jury.machine, call, |exit| exit == Exit::Code(0))?;
            match jury.valid_form(decoded(outcome.output), trimmed)? {
                (input, None) => Ok(input),
                (input, Some((_, words))) => {
                    Err(self.generator.error(PartFault::InvalidInput, &input, &words))
                }
            }
        };
        run().map_err(|mut error| {
            if let Error::Part(part) = &mut error {
                part.seed = self.seed;
            }
            error
        })
    }
}

/// The generated inputs of the suite, from small to large, each in a file.
pub(super) struct Generated {
    pub inputs: Vec<GeneratedInput>,
    /// Those that print the same for every seed.
    pub constant_generators: Vec<String>,
    _folder: TempFolder,
}

pub(super) struct GeneratedInput {
    pub name: String,
    pub purpose: Purpose,
    pub bytes: u64,
    pub answer: Option<PathBuf>,
    path: PathBuf,
}

impl GeneratedInput {
    pub fn read(&self) -> Result<Vec<u8>> {
        fs::read(&self.path).map_err(Error::reading(&self.path))
    }
}

impl Generated {
    /// Without a reference, only the single generators that have an answer file are of use.
    pub fn make(jury: &Jury) -> Result<Self> {
        let can_answer = jury.reference()?.is_some();
        let generators = jury.usable(jury.contents.generators.iter().filter(|_| can_answer))?;
        let mut recipes = Vec::new();
        for single in &jury.contents.single_generators {
            let (generator, answer) = (&single.part, single.answer.as_deref());
            if (can_answer || answer.is_some()) && generator.is_usable(&jury.machine)? {
                recipes.push(Recipe { generator, seed: None, answer });
            }
        }
        recipes.extend((1..=SEEDS).filter_map(|seed| Recipe::seeded(&generators, seed)));

        let folder = restore_or_run(jury, &recipes)?;
        let inputs = recipes.iter().enumerate().filter_map(|(nth, recipe)| {
            let path = folder.path().join(nth.to_string());
            Some(GeneratedInput {
                name: match recipe.seed {
                    Some(seed) => format!("{}-{seed}", recipe.generator.stem()),
                    None => recipe.generator.name(),
                },
                purpose: recipe.purpose(),
                bytes: fs::metadata(&path).ok()?.len(),
                answer: recipe.answer.map(PathBuf::from),
                path,
            })
        });
        let mut inputs: Vec<_> = inputs.collect();
        inputs.sort_by_key(|input| input.bytes);
        let names = generators.iter().map(|generator| generator.name());
        let constant_generators =
            names.filter(|name| constant_mark(&folder, name).exists()).collect();
        Ok(Self { inputs, constant_generators, _folder: folder })
    }
}

/// An empty file among the inputs.
fn constant_mark(folder: &TempFolder, generator: &str) -> PathBuf {
    folder.path().join(format!("constant {generator}"))
}

/// A folder with a file for each recipe that is kept, named by its place in `recipes`.
fn restore_or_run(jury: &Jury, recipes: &[Recipe<'_>]) -> Result<TempFolder> {
    let machine = &jury.machine;
    let Some(cache) = machine.cache.as_ref().filter(|_| !recipes.is_empty()) else {
        return run_all(jury, recipes);
    };
    let mut key = Key::default();
    key.add(format!("inputs, up to {MAX_SEEDED_BYTES} bytes"));
    let mut named = HashSet::new();
    for Recipe { generator, seed, .. } in recipes {
        key.add(format!("{} {seed:?}", generator.name()));
        if named.insert(&generator.path) {
            key = generator.add_to(machine, key)?;
        }
    }
    let key = jury.with_validators(key, &jury.contents.flags)?;

    let restored = machine.scratch.folder()?;
    if cache.restore(&key, restored.path()) {
        return Ok(restored);
    }
    run_all(jury, recipes).inspect(|folder| cache.store(&key, folder.path()))
}

fn run_all(jury: &Jury, recipes: &[Recipe<'_>]) -> Result<TempFolder> {
    let (scratch, hasher) = (&jury.machine.scratch, RandomState::new());
    let folder = scratch.folder()?;
    let sizes: Vec<AtomicU64> = recipes.iter().map(|_| AtomicU64::new(0)).collect();
    // Too low while earlier recipes still run, so the threads may go on a little too far.
    let is_over = |nth: usize| {
        sizes[..nth].iter().map(|size| size.load(SeqCst)).sum::<u64>() > MAX_SEEDED_BYTES
    };
    let run = |nth: usize| {
        let input = recipes[nth].run(jury)?;
        sizes[nth].store(recipes[nth].seed.map_or(0, |_| input.len() as u64), SeqCst);
        scratch.write(folder.path(), &nth.to_string(), &input)?;
        Ok(hasher.hash_one(&input))
    };
    let (hashes, error) =
        until_break(jury.jobs(), |nth, _| match nth < recipes.len() && !is_over(nth) {
            true => run(nth).map_or_else(|error| Break(Some(error)), Continue),
            false => Break(None),
        });
    if let Some(error) = error.filter(|_| !is_over(hashes.len())) {
        return Err(error);
    }

    for generator in &jury.contents.generators {
        let own = recipes
            .iter()
            .zip(&hashes)
            .filter(|(recipe, _)| recipe.generator.path == generator.path);
        let own: Vec<_> = own.map(|(_, hash)| hash).collect();
        if own.len() > 1 && own.iter().all(|hash| *hash == own[0]) {
            fs::write(constant_mark(&folder, &generator.name()), [])
                .map_err(|cause| scratch.error(cause))?;
        }
    }
    let mut seen = HashSet::new();
    for nth in 0..recipes.len() {
        let is_kept = hashes.get(nth).is_some_and(|hash| seen.insert(hash)) && !is_over(nth);
        let path = folder.path().join(nth.to_string());
        if !is_kept && path.exists() {
            fs::remove_file(path).map_err(|cause| scratch.error(cause))?;
        }
    }
    Ok(folder)
}
