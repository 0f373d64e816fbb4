//! Runs a problem's generators, and keeps the inputs of its suite in the cache.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use gridlab_spec::{Size, Spec};

use super::{Answer, Candidate, Problem, Test};
use crate::error::{Error, PartError, PartFault, Result};
use crate::machine::cache::Key;
use crate::machine::process::{Exit, MIB};
use crate::machine::scratch::TempFolder;
use crate::parallel::until_break;
use crate::part::{Part, Wait};
use crate::problem::Purpose;
use gridlab_core::clean::{decoded, trimmed};

/// The suite has the inputs of the seeds from 1 to this.
const SEEDS: u64 = 200;
/// No further seed is tried once their inputs take this much.
const MAX_SEEDED_BYTES: u64 = 64 * MIB;
/// A generator's argument is below this, so that it fits an `int`.
const SEED_LIMIT: u64 = 1_000_000_000;

/// `seed`, and then those to try in its place. The stride is odd, so that their sizes differ.
pub(crate) fn seeds_after(seed: u64) -> impl Iterator<Item = u64> {
    (0..64).map(move |nth| seed.wrapping_add(nth * 1_000_000_007))
}

/// Most are small, since those find faults fastest.
pub(crate) fn random_input(spec: &Spec, seed: u64) -> Option<Vec<u8>> {
    let size = match seed % 8 {
        0 => Size::Medium,
        1 | 3 | 5 => Size::Small,
        _ => Size::Tiny,
    };
    spec.generate(seed, size)
}

impl Problem {
    /// The file names of the generators that take a seed.
    pub fn generators(&self) -> Vec<String> {
        self.contents.generators.iter().map(Part::name).collect()
    }

    /// The input for `seed`, from the one of [`generators`](Self::generators) that is named, or from
    /// any, or else from the written spec. It needs no reference, and is `None` where none of these
    /// can be used.
    pub fn generate(&self, seed: u64, generator: Option<&str>) -> Result<Option<Vec<u8>>> {
        let all = self.contents.generators.iter();
        let chosen: Vec<_> =
            all.filter(|part| generator.is_none_or(|name| name == part.name())).collect();
        self.usable(chosen.iter().copied().chain(&self.contents.validators))?;
        match Recipe::seeded(&self.usable(chosen)?, seed) {
            Some(recipe) => recipe.run(self).map(Some),
            None if generator.is_none() && self.spec_file().is_some() => self.specified(seed),
            None => Ok(None),
        }
    }

    /// A validator may ask more than the spec says, so a seed has several tries.
    fn specified(&self, seed: u64) -> Result<Option<Vec<u8>>> {
        self.require_specified_examples()?;
        let Some(spec) = self.spec()? else { return Ok(None) };
        for input in seeds_after(seed).filter_map(|seed| random_input(&spec.spec, seed)) {
            if self.objection(&input, &self.contents.flags, Wait::Long)?.is_none() {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    pub(crate) fn has_generator(&self) -> Result<bool> {
        let contents = &self.contents;
        Ok(contents.functions.generator.is_some() || !self.usable(&contents.generators)?.is_empty())
    }

    /// What the generators make of `seed`, for the `nth` of a set where that is given.
    pub(crate) fn generator_output(
        &self,
        seed: u64,
        nth: Option<usize>,
    ) -> Result<Option<Candidate>> {
        if let Some(generator) = &self.contents.functions.generator {
            return Ok(generator(seed, nth).map(|(purpose, Test { input, answer })| Candidate {
                answer: Answer::Known(answer),
                ..self.candidate(input, purpose)
            }));
        }
        let recipe = Recipe::seeded(&self.usable(&self.contents.generators)?, seed);
        recipe.map(|recipe| Ok(self.candidate(recipe.run(self)?, recipe.purpose()))).transpose()
    }

    pub(crate) fn generated(&self) -> Result<&Generated> {
        self.generated.get_or_make(|| Generated::make(self))
    }

    pub(crate) fn generated_candidate(&self, input: &GeneratedInput) -> Result<Candidate> {
        let given = input.answer.as_deref().map(|path| self.read_answer(path)).transpose()?;
        let answer = given.map_or(Answer::Wanted, Answer::Given);
        Ok(Candidate { answer, ..self.candidate(input.read()?, input.purpose.clone()) })
    }
}

/// A generator with its argument.
#[derive(Clone, Copy)]
struct Recipe<'a> {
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

    fn name(self) -> String {
        match self.seed {
            Some(seed) => format!("{}-{seed}", self.generator.stem()),
            None => self.generator.name(),
        }
    }

    fn purpose(self) -> Purpose {
        Purpose::Generated { generator: self.generator.name(), seed: self.seed }
    }

    /// The input, which the validators have passed.
    pub fn run(self, problem: &Problem) -> Result<Vec<u8>> {
        let arguments: Vec<OsString> =
            self.seed.iter().map(|seed| seed.to_string().into()).collect();
        let run = || {
            let call = problem.call(&[], &arguments, Wait::Long);
            let key = self.generator.add_to(&problem.machine, Key::default())?.with(self.name());
            let outcome = problem.unless_too_slow(self.generator, call, &key, |call| {
                self.generator.run(&problem.machine, call, |exit| exit == Exit::Code(0))
            })?;
            match problem.valid_form(decoded(outcome.output), trimmed)? {
                (input, None) => Ok(input),
                (input, Some(objection)) => {
                    Err(self.generator.error(PartFault::InvalidInput, &input, objection.words()))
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
pub(crate) struct Generated {
    pub inputs: Vec<GeneratedInput>,
    /// Those that print the same for every seed.
    pub constant_generators: Vec<String>,
    /// The few cases that could not be made, by name.
    pub failures: Failures,
    _folder: TempFolder,
}

type Failures = Vec<(String, Box<PartError>)>;

pub(crate) struct GeneratedInput {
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
    fn make(problem: &Problem) -> Result<Self> {
        let generators = problem.usable(&problem.contents.generators)?;
        let mut recipes = Vec::new();
        for single in &problem.contents.single_generators {
            let (generator, answer) = (&single.part, single.answer.as_deref());
            if generator.is_usable(&problem.machine)? {
                recipes.push(Recipe { generator, seed: None, answer });
            }
        }
        recipes.extend((1..=SEEDS).filter_map(|seed| Recipe::seeded(&generators, seed)));

        let (folder, failures) = restore_or_run(problem, &recipes)?;
        let inputs = recipes.iter().enumerate().filter_map(|(nth, recipe)| {
            let path = folder.path().join(nth.to_string());
            Some(GeneratedInput {
                name: recipe.name(),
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
        Ok(Self { inputs, constant_generators, failures, _folder: folder })
    }
}

/// An empty file among the inputs.
fn constant_mark(folder: &TempFolder, generator: &str) -> PathBuf {
    folder.path().join(format!("constant {generator}"))
}

/// A folder with a file for each recipe that is kept, named by its place in `recipes`.
fn restore_or_run(problem: &Problem, recipes: &[Recipe<'_>]) -> Result<(TempFolder, Failures)> {
    let machine = &problem.machine;
    let Some(cache) = machine.cache.as_ref().filter(|_| !recipes.is_empty()) else {
        return run_all(problem, recipes);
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
    let key = problem.with_validators(key, &problem.contents.flags)?;

    let restored = machine.scratch.folder()?;
    if cache.restore(&key, restored.path()) {
        return Ok((restored, Vec::new()));
    }
    let (folder, failures) = run_all(problem, recipes)?;
    // A failure may not come again, so an incomplete set is not kept.
    if failures.is_empty() {
        cache.store(&key, folder.path());
    }
    Ok((folder, failures))
}

fn run_all(problem: &Problem, recipes: &[Recipe<'_>]) -> Result<(TempFolder, Failures)> {
    let (scratch, hasher) = (&problem.machine.scratch, RandomState::new());
    let folder = scratch.folder()?;
    let sizes: Vec<AtomicU64> = recipes.iter().map(|_| AtomicU64::new(0)).collect();
    // Too low while earlier recipes still run, so the threads may go on a little too far.
    let is_over = |nth: usize| {
        sizes[..nth].iter().map(|size| size.load(SeqCst)).sum::<u64>() > MAX_SEEDED_BYTES
    };
    let run = |nth: usize| {
        let input = match recipes[nth].run(problem) {
            Err(Error::Part(failed)) if failed.limit().is_none() => return Ok(Err(failed)),
            input => input?,
        };
        sizes[nth].store(recipes[nth].seed.map_or(0, |_| input.len() as u64), SeqCst);
        scratch.write(folder.path(), &nth.to_string(), &input)?;
        Ok(Ok(hasher.hash_one(&input)))
    };
    let (mut hashes, error) =
        until_break(problem.jobs(), |nth, _| match nth < recipes.len() && !is_over(nth) {
            true => run(nth).map_or_else(|error| Break(Some(error)), Continue),
            false => Break(None),
        });
    match error.filter(|_| !is_over(hashes.len())) {
        // To wait for it to reach a limit again would take too long, so no later seed is used.
        Some(Error::Part(failed)) if failed.limit().is_some() => hashes.push(Err(failed)),
        error => error.map_or(Ok(()), Err)?,
    }

    for generator in problem.contents.programs() {
        let own = recipes
            .iter()
            .zip(&hashes)
            .filter(|(recipe, _)| std::ptr::eq(recipe.generator, generator));
        let own: Vec<_> = own.map(|(_, hash)| hash).collect();
        let failures: Vec<_> = own.iter().filter_map(|hash| hash.as_ref().err()).collect();
        if failures.len() * 2 > own.len() {
            return Err(Error::Part(failures[0].clone()));
        }
        if own.len() > 1 && own.iter().all(|hash| *hash == own[0]) {
            fs::write(constant_mark(&folder, &generator.name()), [])
                .map_err(|cause| scratch.error(cause))?;
        }
    }
    let mut seen = HashSet::new();
    for nth in 0..recipes.len() {
        let is_kept =
            matches!(hashes.get(nth), Some(Ok(hash)) if seen.insert(hash)) && !is_over(nth);
        let path = folder.path().join(nth.to_string());
        if !is_kept && path.exists() {
            fs::remove_file(path).map_err(|cause| scratch.error(cause))?;
        }
    }
    let failed = |(recipe, hash): (&Recipe<'_>, std::result::Result<_, _>)| {
        Some((recipe.name(), hash.err()?))
    };
    Ok((folder, recipes.iter().zip(hashes).filter_map(failed).collect()))
}
