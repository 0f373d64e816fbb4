//! Keeps what came of a class's programs, so that grading again judges only what has changed.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use walkdir::{DirEntry, WalkDir};

use crate::files::{is_hidden, name_within};
use crate::machine::Machine;
use crate::machine::cache::Key;
use crate::parallel::lock;
use crate::problem::Problem;
use crate::problem::contents::Input;
use crate::toolchain::{self, Source};

/// The caller's records in the machine's cache, each found by all that it depends on: the problem's
/// files, this build of the judge, the caller's settings, a source and its compiler.
pub struct Ledger<'a> {
    machine: &'a Machine,
    key: Key,
    /// By the name of the language. `None` if it has no compiler.
    compilers: Mutex<HashMap<&'static str, Option<[u8; 32]>>>,
}

impl<'a> Ledger<'a> {
    /// Nothing is run. `foreign` are no part of the problem even if they lie in its folder, such as
    /// the submissions.
    pub fn open(problem: &'a Problem, settings: &str, foreign: &[PathBuf]) -> Self {
        let mut key = Key::of_this_program().with("ledger").with(problem.name()).with(settings);
        let foreign: Vec<_> = foreign.iter().flat_map(fs::canonicalize).collect();
        let folders: Vec<_> = problem.folders().flat_map(fs::canonicalize).collect();
        let is_own = |entry: &DirEntry| {
            entry.depth() == 0
                || !is_hidden(entry.path()) && !foreign.iter().any(|path| path == entry.path())
        };
        for folder in &folders {
            let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(is_own).flatten().filter(|own| own.file_type().is_file())
            {
                key.add(name_within(folder, entry.path()));
                add_file(&mut key, entry.path());
            }
        }
        // A sample that was laid over it, or a header of its checker, may be anywhere.
        for case in &problem.contents.cases {
            let Input::File { path, .. } = &case.input else { continue };
            let is_outside = |path: &&PathBuf| !folders.iter().any(|own| path.starts_with(own));
            for path in [path].into_iter().chain(&case.answer).filter(is_outside) {
                add_file(&mut key, path);
            }
        }
        for source in problem.contents.programs().flat_map(|part| &part.source) {
            add_texts(&mut key, source);
        }
        Self { machine: &problem.machine, key, compilers: Mutex::default() }
    }

    /// What was recorded of `source`, or with `None` of the problem itself.
    pub fn get(&self, source: Option<&Source>) -> Option<Vec<u8>> {
        self.machine.cache.as_ref()?.read(&self.key_of(source)?)
    }

    /// For a later [`get`](Self::get). Like all in the cache, it may be gone by then.
    pub fn put(&self, source: Option<&Source>, record: &[u8]) {
        if let Some((cache, key)) = self.machine.cache.as_ref().zip(self.key_of(source)) {
            cache.write(&key, record);
        }
    }

    fn key_of(&self, source: Option<&Source>) -> Option<Key> {
        let Some(source) = source else { return Some(self.key.clone()) };
        let mut compilers = lock(&self.compilers);
        let compiler = compilers.entry(source.runtime.name());
        let compiler =
            (*compiler.or_insert_with(|| toolchain::compiler_key(self.machine, source)))?;
        let mut key = self.key.clone().with(compiler).with(source.name());
        add_texts(&mut key, source);
        Some(key)
    }
}

fn add_texts(key: &mut Key, source: &Source) {
    key.add(source.runtime.name());
    key.add(source.text());
    for (name, bytes) in &source.companions {
        key.add(name);
        key.add(bytes);
    }
}

/// A piece at a time, since a case may be large.
fn add_file(key: &mut Key, path: &Path) {
    let (Ok(file), mut piece) = (File::open(path), Vec::new()) else { return };
    while (&file).take(1 << 20).read_to_end(&mut piece).is_ok_and(|length| length > 0) {
        key.add(&piece);
        piece.clear();
    }
}
