//! What the routes share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gridlab_core::{Language, text};
use gridlab_judge::Machine;

use super::companion::Companion;
use super::jobs::Jobs;
use crate::errors::CommandError;
use crate::home::Home;
use crate::home::history::History;
use crate::problem::{Catalog, Listed, Named};

/// After this, the folders are read again, for what a command or another server has added.
const CATALOG_LIFE: Duration = Duration::from_secs(5);

pub struct App {
    pub home: Home,
    pub history: History,
    pub machine: Machine,
    /// The command's own.
    pub language: Language,
    pub jobs: Jobs,
    pub companion: Companion,
    /// With when its reading began.
    catalog: Mutex<(Instant, Arc<Catalog>)>,
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl App {
    pub fn new(
        home: Home,
        machine: Machine,
        language: Language,
        companion: Companion,
    ) -> Result<Self, CommandError> {
        let (history, catalog) =
            (History::open(&home)?, Mutex::new((Instant::now(), Arc::new(Catalog::read()))));
        Ok(Self { home, history, machine, language, jobs: Jobs::default(), companion, catalog })
    }

    /// At once. One that is old is renewed for the next caller.
    pub fn catalog(self: &Arc<Self>) -> Arc<Catalog> {
        let (read_at, catalog) = &mut *locked(&self.catalog);
        if read_at.elapsed() > CATALOG_LIFE {
            *read_at = Instant::now();
            let app = Arc::clone(self);
            tokio::task::spawn_blocking(move || app.fresh_catalog());
        }
        Arc::clone(catalog)
    }

    /// As it was last read.
    pub fn known_catalog(&self) -> Arc<Catalog> {
        Arc::clone(&locked(&self.catalog).1)
    }

    pub fn fresh_catalog(&self) -> Arc<Catalog> {
        let (begun, fresh) = (Instant::now(), Arc::new(Catalog::read()));
        let mut known = locked(&self.catalog);
        if known.0 <= begun {
            *known = (begun, Arc::clone(&fresh));
        }
        fresh
    }

    /// A key is only ever looked up, and never used as a path.
    pub fn with_listed<T>(
        &self,
        key: &str,
        read: impl Fn(&Listed) -> T,
    ) -> Result<T, CommandError> {
        let known = self.known_catalog();
        let is_there = |own: &&Listed| own.path.as_ref().is_none_or(|path| path.exists());
        let found = known
            .keyed(key)
            .filter(is_there)
            .map(&read)
            .or_else(|| self.fresh_catalog().keyed(key).map(&read));
        found.ok_or_else(|| {
            CommandError::Invalid(text!(
                "this problem is not here any more; look for it under Problems, where a deleted one can be put back",
                "이 문제를 찾을 수 없습니다. 문제 목록에서 다시 찾아보세요. 삭제한 문제도 거기서 되살릴 수 있습니다"
            ))
        })
    }

    pub fn problem(&self, key: &str) -> Result<Named, CommandError> {
        self.with_listed(key, Listed::named)
    }
}
