//! Where cases come from. A new source is a file here, and a line in [`LATER`].

mod coverage;
pub(crate) mod fixed;
mod guided;
pub(crate) mod limits;
pub(crate) mod random;
mod secrets;
mod tiny;
mod variants;

pub(crate) use coverage::Coverage;
pub(crate) use secrets::Secrets;

use crate::error::{Error, Result};
use crate::judgement::CaseResult;
use crate::part::in_case;
use crate::plan::{Cases, LimitCases, Plan};
use crate::problem::{Admission, Gap, Problem};
use crate::update::OnUpdate;

/// A named input, which is made and admitted only when its turn comes.
pub(crate) struct Case<'a> {
    pub name: String,
    pub is_example: bool,
    /// Whether its input is as large as one may be.
    pub is_at_limits: bool,
    /// Whether it is one of many that are drawn, so that a repeat or an invalid one is not missed.
    pub is_random: bool,
    /// For a case of [`Stress`](crate::Stress).
    pub seed: Option<u64>,
    make: Box<dyn Fn() -> Result<Admission> + Send + Sync + 'a>,
}

impl<'a> Case<'a> {
    /// `make` gives the same test every time.
    pub fn new(
        name: impl Into<String>,
        make: impl Fn() -> Result<Admission> + Send + Sync + 'a,
    ) -> Self {
        let (name, make) = (name.into(), Box::new(make));
        Self { name, is_example: false, is_at_limits: false, is_random: false, seed: None, make }
    }

    pub fn admit(&self) -> Result<Admission> {
        (self.make)().map_err(in_case(&self.name))
    }
}

/// Cases that run side by side.
#[derive(Default)]
pub(crate) struct Batch<'a> {
    pub cases: Vec<Case<'a>>,
    pub gaps: Vec<Gap>,
    /// Whether they are of a search, which has no total and whose cases cannot be named again.
    pub is_search: bool,
    /// Whether they are all made from a guess, so that none can outrank a `DIFF`.
    pub is_guess: bool,
}

impl<'a> From<Vec<Case<'a>>> for Batch<'a> {
    fn from(cases: Vec<Case<'a>>) -> Self {
        Self { cases, ..Self::default() }
    }
}

/// Gives one batch after another. It is shown the result of each case of the last, if that ran.
pub(crate) type CaseSource<'a> =
    Box<dyn FnMut(&[Option<CaseResult>]) -> Result<Option<Batch<'a>>> + Send + 'a>;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub problem: &'a Problem,
    pub plan: &'a Plan,
    pub on_update: OnUpdate<'a>,
}

/// Those that follow the fixed cases, each if the plan calls for it. None works before its turn,
/// so a program that fails early does not wait for it.
const LATER: [fn(Context<'_>) -> Option<CaseSource<'_>>; 7] = [
    tiny::early,
    limits::source,
    variants::source,
    tiny::late,
    limits::adversarial,
    guided::source,
    random::source,
];

/// A source of one batch.
pub(crate) fn once<'a>(make: impl FnOnce() -> Result<Batch<'a>> + Send + 'a) -> CaseSource<'a> {
    let mut make = Some(make);
    Box::new(move |_| make.take().map(|make| make()).transpose())
}

/// The first is that of the fixed cases, for which the problem's programs are built now.
pub(crate) fn for_plan(context: Context<'_>) -> Result<Vec<CaseSource<'_>>> {
    let Context { problem, plan, .. } = context;
    let mut cases = match &plan.cases {
        Cases::Suite => fixed::suite(problem)?,
        Cases::Examples => Some(fixed::examples(problem)?)
            .filter(|all| !all.is_empty())
            .ok_or(Error::NoExamples)?,
        Cases::Random => problem.prepare().and_then(|()| fixed::examples(problem))?,
        Cases::Named(names) => named(context, names)?,
        Cases::Custom { inputs, like } => fixed::custom(problem, inputs, like.as_deref())?,
    };
    if let Some(first) = &plan.first_case {
        match cases.iter().position(|case| case.name == *first) {
            Some(nth) => cases[..=nth].rotate_right(1),
            None if matches!(plan.cases, Cases::Suite) => {
                let later = later_cases(context, plan.limit_cases)?;
                cases.splice(..0, later.into_iter().find(|case| case.name == *first));
            }
            None => {}
        }
    }
    let later = LATER.iter().filter_map(|source| source(context));
    Ok([once(|| Ok(cases.into()))].into_iter().chain(later).collect())
}

/// Those after the fixed ones that are the same every time.
fn later_cases(
    Context { problem, plan, .. }: Context<'_>,
    wanted: LimitCases,
) -> Result<Vec<Case<'_>>> {
    let batches = [
        tiny::batch(problem, plan, 0..tiny::CASES)?,
        variants::batch(problem, plan)?,
        limits::batch(problem, wanted)?,
        limits::styled(problem, wanted)?,
    ];
    Ok(batches.into_iter().flat_map(|batch| batch.cases).collect())
}

fn named<'a>(context: Context<'a>, names: &[String]) -> Result<Vec<Case<'a>>> {
    let mut cases = fixed::suite(context.problem)?;
    let missing =
        |cases: &[Case<'_>]| names.iter().find(|name| cases.iter().all(|case| case.name != **name));
    if missing(&cases).is_some() {
        cases.extend(later_cases(context, LimitCases::Always)?);
    }
    if let Some(name) = missing(&cases) {
        return Err(Error::NoSuchCase(
            name.clone(),
            cases.into_iter().map(|case| case.name).collect(),
        ));
    }
    cases.retain(|case| names.contains(&case.name));
    Ok(cases)
}
