//! Lets only so many threads at a time do some work.

use std::sync::{Condvar, Mutex, PoisonError};

#[derive(Default)]
pub(super) struct Permits {
    taken: Mutex<usize>,
    returned: Condvar,
}

/// It is given back when dropped.
pub(crate) struct Permit<'a>(&'a Permits);

impl Permits {
    /// Waits until fewer than `max` are taken.
    pub fn take(&self, max: usize) -> Permit<'_> {
        let taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = self.returned.wait_while(taken, |taken| *taken >= max);
        *taken.unwrap_or_else(PoisonError::into_inner) += 1;
        Permit(self)
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        *self.0.taken.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        self.0.returned.notify_one();
    }
}
