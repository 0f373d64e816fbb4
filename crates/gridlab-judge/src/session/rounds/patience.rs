//! Keeps a program that takes seconds on every case from making its user wait for minutes.

use std::sync::Mutex;
use std::time::Duration;

use gridlab_core::Verdict;

use crate::parallel::lock;
use crate::plan::{Cases, Plan};
use crate::problem::Purpose;

/// A case is heavy if it takes this share of the time limit, or this long.
const HEAVY_SHARE: f64 = 0.25;
const HEAVY_TIME: Duration = Duration::from_secs(1);
/// For the heavy cases among those that are drawn, in each batch. Others are never timed, so that the
/// verdict of any usual program repeats.
const BUDGET: Duration = Duration::from_secs(10);

pub(super) fn is_heavy(cpu: Duration, limit: Duration) -> bool {
    cpu > limit.mul_f64(HEAVY_SHARE).min(HEAVY_TIME)
}

/// The time that is left for a batch, or `None` if all of it runs.
#[derive(Default)]
pub(super) struct Patience(Option<Mutex<Duration>>);

impl Patience {
    pub fn for_plan(plan: &Plan) -> Self {
        let wants_every_case = plan.run_all
            || plan.stress.is_some() && plan.find.is_none()
            || matches!(plan.find, Some(Verdict::WrongAnswer | Verdict::RuntimeError));
        Self((matches!(plan.cases, Cases::Suite) && !wants_every_case).then(|| BUDGET.into()))
    }

    pub fn is_over_for(&self, purpose: &Purpose) -> bool {
        self.left_for(purpose).is_some_and(|left| lock(left).is_zero())
    }

    pub fn spend(&self, purpose: &Purpose, cpu: Duration, limit: Duration) {
        if let Some(mut left) = self.left_for(purpose).filter(|_| is_heavy(cpu, limit)).map(lock) {
            *left = left.saturating_sub(cpu);
        }
    }

    fn left_for(&self, purpose: &Purpose) -> Option<&Mutex<Duration>> {
        use Purpose::{Generated, Specified, Tiny, Variant};
        let is_drawn =
            matches!(purpose, Generated { seed: Some(_), .. } | Specified { .. } | Tiny | Variant);
        self.0.as_ref().filter(|_| is_drawn)
    }
}
