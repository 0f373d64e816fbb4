//! Work that takes a while. It belongs to the server, so any tab can see it, wait for it or cancel it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use gridlab_core::Text;
use serde_json::Value;

use super::app::locked;

/// So many of the newest are kept after their end, for a page that comes back.
const KEPT: u64 = 64;

pub struct Job {
    pub id: u64,
    pub route: String,
    /// Its key.
    pub problem: Option<String>,
    pub cancel: Arc<AtomicBool>,
    pub state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub step: Option<Text>,
    /// From 0 to 1, where that is known.
    pub share: Option<f64>,
    /// Markup for the result so far.
    pub preview: Text,
    /// An object with one of `done`, `error` and `cancelled`.
    pub ending: Option<Value>,
}

impl Job {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.load(SeqCst)
    }

    pub fn has_ended(&self) -> bool {
        locked(&self.state).ending.is_some()
    }

    pub fn progress(&self, step: Text, share: Option<f64>) {
        let mut state = locked(&self.state);
        (state.step, state.share) = (Some(step), share);
    }
}

#[derive(Default)]
pub struct Jobs {
    all: Mutex<Vec<Arc<Job>>>,
    /// How many have ended, by route.
    pub ended: Mutex<BTreeMap<String, u64>>,
}

impl Jobs {
    pub fn start(&self, route: &str, problem: Option<String>) -> Arc<Job> {
        let mut all = locked(&self.all);
        // By the clock, so that a page does not take a later server's job for its own.
        let first = || jiff::Timestamp::now().as_millisecond() as u64;
        let job = Arc::new(Job {
            id: all.last().map_or_else(first, |last| last.id + 1),
            route: route.into(),
            problem,
            cancel: Arc::default(),
            state: Mutex::default(),
        });
        all.retain(|old| job.id - old.id <= KEPT || !old.has_ended());
        all.push(Arc::clone(&job));
        job
    }

    pub fn end(&self, job: &Job, ending: Value) {
        locked(&job.state).ending = Some(ending);
        *locked(&self.ended).entry(job.route.clone()).or_default() += 1;
    }

    pub fn find(&self, id: u64) -> Option<Arc<Job>> {
        locked(&self.all).iter().find(|job| job.id == id).cloned()
    }

    pub fn running(&self) -> Vec<Arc<Job>> {
        locked(&self.all).iter().filter(|job| !job.has_ended()).cloned().collect()
    }

    pub fn cancel(&self, is_meant: impl Fn(&Job) -> bool) {
        self.running()
            .iter()
            .filter(|job| is_meant(job))
            .for_each(|job| job.cancel.store(true, SeqCst));
    }
}
