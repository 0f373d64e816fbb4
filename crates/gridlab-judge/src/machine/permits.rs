//! Lets only so many threads at a time do some work, in the order in which they came.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crate::error::Result;
use crate::parallel::lock;

/// Cancelling only sets a flag, which a thread that waits looks at so often.
const POLL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Permits {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    taken: usize,
    waiting: VecDeque<ThreadId>,
}

/// It is given back when dropped.
pub(crate) struct Permit<'a>(&'a Permits, usize);

impl Permits {
    /// Waits until `count` of `max` are free, or until `may_wait` gives an error.
    pub fn take(
        &self,
        count: usize,
        max: usize,
        may_wait: impl Fn() -> Result<()>,
    ) -> Result<Permit<'_>> {
        let (own, mut state) = (thread::current().id(), lock(&self.state));
        state.waiting.push_back(own);
        let mut waited = Ok(());
        while waited.is_ok() && (state.waiting[0] != own || state.taken > max - count) {
            state =
                self.changed.wait_timeout(state, POLL).unwrap_or_else(PoisonError::into_inner).0;
            waited = may_wait();
        }
        state.waiting.retain(|other| *other != own);
        self.changed.notify_all();
        waited?;
        state.taken += count;
        Ok(Permit(self, count))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        lock(&self.0.state).taken -= self.1;
        self.0.changed.notify_all();
    }
}

#[test]
fn a_wait_that_is_cancelled_ends_and_holds_nobody_up() {
    let (permits, cancelled) = (Permits::default(), || Err(crate::error::Error::Cancelled));
    let _held = permits.take(1, 2, cancelled).unwrap();
    assert!(permits.take(2, 2, cancelled).is_err());
    assert!(permits.take(1, 2, cancelled).is_ok());
}
