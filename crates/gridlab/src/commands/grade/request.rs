//! What `grade` is asked to do. Nothing after this looks at the command line.

use std::path::PathBuf;

use gridlab_core::Language;
use gridlab_judge::{ClassPlan, LimitCases, Runtime};

use super::args::Args;
use crate::cli::run_options::ChosenLimits;
use crate::errors::CommandError;
use crate::files::destination;
use crate::home::Home;
use crate::os;
use crate::problem::{Named, Overrides};

pub struct Request {
    pub problem: Named,
    pub overrides: Overrides,
    pub paths: Vec<PathBuf>,
    pub runtime: Option<&'static Runtime>,
    pub limits: ChosenLimits,
    pub plan: ClassPlan,
    pub jobs: Option<u64>,
    pub out: Option<PathBuf>,
    pub force: bool,
    pub wants_json: bool,
}

impl Request {
    /// Refuses an `--out` that could not be written to, before any work.
    pub fn read(args: Args, language: Language) -> Result<Self, CommandError> {
        args.out.as_deref().map(|out| destination::check(out, args.force)).transpose()?;
        let paths = os::expand_wildcards(&args.paths);
        let mut plan = ClassPlan::default();
        plan.fresh = args.fresh.choose(language);
        plan.limit_cases = args.limit_cases.choice().unwrap_or(LimitCases::FromSpecFile);
        plan.shrink = args.json || args.out.is_some();
        plan.shrink_time = args.run.shrink_time;
        plan.comparison = args.run.overrides().comparison_for_plan(&args.of.problem);
        plan.private = paths.iter().chain(&args.out).chain(&args.run.reference).cloned().collect();
        plan.private.extend(args.of.problem.path().map(PathBuf::from));
        plan.private.extend(
            Home::find().map(|home| home.path().into()).filter(|home: &PathBuf| home.exists()),
        );
        Ok(Self {
            problem: args.of.problem,
            limits: args.run.program.limits(),
            overrides: args.run.overrides(),
            paths,
            runtime: args.run.program.runtime,
            plan,
            jobs: args.run.jobs,
            out: args.out,
            force: args.force,
            wants_json: args.json,
        })
    }
}
