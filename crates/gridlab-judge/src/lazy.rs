//! A value that is made once, by work that can fail.

use std::sync::{Mutex, OnceLock};

use crate::error::Result;
use crate::parallel::lock;

pub(crate) struct Lazy<T> {
    value: OnceLock<T>,
    making: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self { value: OnceLock::new(), making: Mutex::new(()) }
    }
}

impl<T> Lazy<T> {
    pub fn get(&self) -> Option<&T> {
        self.value.get()
    }

    /// Other threads wait meanwhile. After an error, the next call tries again.
    pub fn get_or_make(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        if let Some(value) = self.get() {
            return Ok(value);
        }
        let _making = lock(&self.making);
        match self.get() {
            Some(value) => Ok(value),
            None => make().map(|value| self.value.get_or_init(|| value)),
        }
    }
}
