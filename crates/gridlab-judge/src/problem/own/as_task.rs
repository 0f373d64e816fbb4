//! What a problem of the user's own offers the judge.

use std::collections::HashSet;
use std::io::Read;
use std::ops::Range;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use gridlab_core::Text;

use super::generation::Recipe;
use super::{OwnProblem, bundling, limit_cases, made_up, spec_source, suite};
use crate::error::{Error, Result, Role};
use crate::grader::Grader;
use crate::grader::compare::Mismatch;
use crate::machine::process::Limits;
use crate::part::{Wait, in_case};
use crate::problem::contents::Format;
use crate::problem::coverage::{Gap, LimitCases, LimitSuite, NoLimits};
use crate::problem::{
    Bundle, Case, InputSpec, Purpose, Scoring, SpecOrigin, Task, Test, Validity, formats,
};

use crate::toolchain::Runtime;

/// A spec is read from inputs of up to this size.
const MAX_STUDIED_BYTES: u64 = 64 << 10;

impl Task for OwnProblem<'_> {
    fn name(&self) -> &str {
        &self.name
    }

    fn limits(&self) -> Limits {
        self.jury.contents.limits
    }

    fn time_allowed_on(&self, test: &Test) -> Result<Option<Duration>> {
        self.jury.time_allowed_on(test)
    }

    fn suite(&self) -> Result<Vec<Case<'_>>> {
        let (jury, contents) = (&self.jury, &self.jury.contents);
        // Before anything is built for it.
        if contents.references.is_empty() && contents.answer_files().all(|file| file.is_none()) {
            return Err(Error::NoAnswers);
        }
        jury.require_specified_examples()?;
        let generators = contents.programs().filter(|part| part.role == Role::Generator);
        let generators = generators.filter(|_| !contents.references.is_empty());
        let references =
            contents.references.first().into_iter().chain(jury.other_given_references());
        let judges = contents.judges().chain(&contents.validators).chain(references);
        jury.usable(judges.chain(generators))?;
        jury.require_checkers()?;

        let can_answer = jury.reference()?.is_some();
        if can_answer {
            jury.checked_reference()?;
        } else {
            self.lacks_answers.get_or_make(|| Ok(()))?;
        }
        let mut cases = suite::own_cases(jury, self.generated()?, can_answer)?;
        if can_answer
            && jury.are_answers_outputs()?
            && self.spec_file().is_some()
            && self.usable_generators()?.is_empty()
            && let Some(spec) = self.spec()?
        {
            cases.extend(self.sampler.suite(jury, spec)?);
        }
        match cases.is_empty() {
            true if can_answer => Err(Error::NoInputs),
            true => Err(Error::NoAnswers),
            false => Ok(cases),
        }
    }

    fn examples(&self) -> Result<Vec<Case<'_>>> {
        self.jury.require_specified_examples()?;
        self.jury.require_checkers()?;
        let examples = self.jury.contents.cases.iter().filter(|case| case.is_example);
        let usable = examples.filter(|case| case.answer.is_some() || self.has_reference());
        Ok(usable.map(|case| suite::example(&self.jury, case)).collect())
    }

    fn limit_cases(&self, wanted: LimitCases) -> Result<LimitSuite<'_>> {
        let is_written = self.spec_file().is_some();
        let is_package = self.jury.contents.format != Format::Folder;
        let why_not = match wanted {
            LimitCases::Never => NoLimits::NotAsked,
            LimitCases::FromSpecFile if !is_written => NoLimits::NotAsked,
            LimitCases::UnlessPackage if !is_written && is_package => NoLimits::Package,
            _ if self.jury.reference()?.is_none() => NoLimits::NoReference,
            _ if self.jury.contents.interactor.is_some() || !self.jury.are_answers_outputs()? => {
                NoLimits::OwnCasesOnly
            }
            _ if !is_written && !self.jury.has_validator()? => NoLimits::NoSpec,
            _ => match self.spec()?.filter(|spec| spec.origin != SpecOrigin::Samples) {
                Some(spec) => return limit_cases::make(&self.jury, spec),
                None => NoLimits::NotLearnt,
            },
        };
        Ok(LimitSuite::none(why_not))
    }

    fn spec(&self) -> Result<Option<&InputSpec>> {
        let find = || spec_source::find(&self.jury, &self.small_inputs(usize::MAX)?);
        Ok(self.spec.get_or_make(find)?.as_ref())
    }

    fn gaps(&self) -> Vec<Gap> {
        let constant = self.generated.get().into_iter().flat_map(|all| &all.constant_generators);
        let constant = constant.cloned().map(Gap::ConstantGenerator);
        let is_unused = self.jury.are_references_given && !self.jury.is_reference_used.load(SeqCst);
        let unused = is_unused.then_some(Gap::UnusedReference);
        let assumed = self.jury.contents.is_time_assumed.then_some(Gap::AssumedTimeLimit);
        constant.chain(self.jury.disagreement()).chain(unused).chain(assumed).collect()
    }

    fn compiler_flags(&self, runtime: &Runtime) -> Option<&str> {
        let mut all = self.jury.contents.compiler_flags.iter();
        all.find(|(language, _)| *language == runtime.name()).map(|(_, flags)| &**flags)
    }

    fn scoring(&self) -> Option<&Scoring> {
        self.jury.contents.scoring.as_ref()
    }

    fn grader(&self) -> Option<Grader> {
        Some(self.jury.grader(&self.jury.contents.flags))
    }

    fn check(&self, test: &Test, output: &[u8]) -> Result<Option<Mismatch>> {
        self.jury.grader(self.jury.flags_for(&test.input)).0.check(&self.jury.machine, test, output)
    }

    fn tidy(&self, name: &str, source: &mut dyn Read) -> Result<Vec<u8>> {
        self.jury.tidy(formats::read_case(name.as_ref(), source)?)
    }

    fn validate(&self, input: &[u8]) -> Result<Validity> {
        self.jury.validate(input, self.jury.flags_for(input), Wait::Long)
    }

    /// A reference that fails to build counts, so that its error is met and not hidden.
    fn can_answer(&self) -> bool {
        self.has_reference() && !matches!(self.jury.are_answers_outputs(), Ok(false))
    }

    fn answer(&self, input: &[u8]) -> Result<Vec<u8>> {
        self.jury.new_answer(input, Wait::Long)
    }

    fn try_input(&self, input: Vec<u8>) -> Result<Option<Test>> {
        let Some(test) = self.presume(input)? else { return Ok(None) };
        Ok(made_up::is_fair(&self.jury, &test)?.then_some(test))
    }

    fn presume(&self, input: Vec<u8>) -> Result<Option<Test>> {
        made_up::presume(&self.jury, input)
    }

    fn confirm(&self, test: &Test) -> Result<bool> {
        Ok(made_up::is_fair(&self.jury, test)? && self.jury.own_references_agree(test)?)
    }

    fn random(&self, seed: u64) -> Result<Option<(Purpose, Test)>> {
        let jury = &*self.jury;
        jury.checked_reference()?;
        if !jury.are_answers_outputs()? {
            return Ok(None);
        }
        let Some(recipe) = Recipe::seeded(&self.usable_generators()?, seed) else {
            return match self.spec()? {
                Some(spec) => self.sampler.draw(jury, spec, seed),
                None if self.small_inputs(usize::MAX)?.is_empty() => Err(Error::NoInputs),
                None => Ok(None),
            };
        };
        let input = recipe.run(jury)?;
        if jury.violation(&input).is_some() {
            return Ok(None);
        }
        let answer = jury.new_answer(&input, Wait::Long);
        let test = Test { answer: answer.map_err(in_case(&format!("stress-{seed}")))?, input };
        Ok(jury.given_references_agree(&test, Wait::Long)?.then(|| (recipe.purpose(), test)))
    }

    /// No one is graded on a guess at what the statement allows.
    fn fresh(&self, _nth: usize, seed: u64) -> Result<Option<(Purpose, Test)>> {
        let drawn = self.random(seed)?;
        let is_guess = self.spec_file().is_none()
            && self.usable_generators()?.is_empty()
            && !self.jury.has_validator()?;
        if is_guess { Err(Error::NoFreshCases) } else { Ok(drawn) }
    }

    fn small_inputs(&self, max_bytes: usize) -> Result<Vec<Vec<u8>>> {
        let max_bytes = (max_bytes as u64).saturating_sub(1).min(MAX_STUDIED_BYTES);
        let mut inputs = self.jury.fixed_inputs(max_bytes)?;
        let generated = self.generated()?.inputs.iter().filter(|input| input.bytes <= max_bytes);
        inputs.extend(generated.map(|input| input.read()).collect::<Result<Vec<_>>>()?);
        inputs.sort_by_key(Vec::len);
        let mut seen = HashSet::new();
        inputs.retain(|input| seen.insert(input.clone()));
        Ok(inputs)
    }

    fn grids(&self, input: &[u8]) -> Vec<Range<usize>> {
        let others = self.jury.fixed_inputs(MAX_STUDIED_BYTES).unwrap_or_default();
        gridlab_spec::grids(&others.iter().map(Vec::as_slice).collect::<Vec<_>>(), input)
    }

    fn statement(&self) -> Option<Text> {
        self.jury.contents.statement.clone()
    }

    fn editorial(&self) -> Option<Text> {
        self.jury.contents.editorial.clone()
    }

    fn bundle(&self) -> Result<Bundle> {
        bundling::bundle(&self.jury.contents)
    }
}
