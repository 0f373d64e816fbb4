//! What was compiled beforehand, and makes the build of a new source quicker.

use std::path::PathBuf;

use super::compiler::Compiler;
use super::diagnosis::says_any;
use super::runtime::{Dialect, Precompiled, Profile};
use crate::machine::cache::Slot;

pub(super) enum Prebuilt<'a> {
    /// A precompiled header, which has been checked.
    Header(&'static Precompiled, Slot<'a>),
    /// A folder in which the compiler keeps a cache of its own, and the signs of damage to it.
    OwnCache(PathBuf, &'static [&'static str]),
}

/// The place for the precompiled header, if the source would use one.
pub(super) fn header_slot<'a>(
    compiler: &Compiler<'a>,
    dialect: &Dialect,
) -> Option<(&'static Precompiled, Slot<'a>)> {
    let source = compiler.source;
    let header = source.precompiled().filter(|_| compiler.profile != Profile::Sanitized)?;
    // It was compiled with no confinement, so it must hold nothing of the source's.
    if header.is_companion && compiler.readable.is_some() {
        return None;
    }
    let mut key = compiler.key();
    key.add(compiler.arguments(header.make, dialect, &[]).join(" "));
    key.add(source.companion(header.name).unwrap_or_default());
    Some((header, compiler.cache()?.slot(&key, header.extension)))
}

impl<'a> Prebuilt<'a> {
    pub fn find(compiler: &Compiler<'a>, dialect: &Dialect, remedies: &[&str]) -> Option<Self> {
        let runtime = compiler.source.runtime;
        if let Some(signs) = runtime.own_cache {
            return Some(Self::OwnCache(compiler.cache()?.subfolder(runtime.name)?, signs));
        }
        // A remedy may change what the header means.
        let (header, slot) = header_slot(compiler, dialect).filter(|_| remedies.is_empty())?;
        slot.is_intact().then_some(Self::Header(header, slot))
    }

    pub fn flags(&self) -> &'static str {
        match self {
            Self::Header(header, _) => header.flags,
            Self::OwnCache(..) => "",
        }
    }

    pub fn value(&self) -> (&'static str, String) {
        let (name, path) = match self {
            Self::Header(_, slot) => ("{header}", slot.path.with_extension("")),
            Self::OwnCache(folder, _) => ("{own_cache}", folder.clone()),
        };
        (name, path.to_string_lossy().into())
    }

    pub fn is_blamed(&self, log: &str) -> bool {
        log.contains(&self.value().1)
            || matches!(self, Self::OwnCache(_, signs) if says_any(log, signs))
    }

    /// Whether the compiler might have worded `log` otherwise without it.
    pub fn shows_in(&self, log: &str) -> bool {
        matches!(self, Self::Header(header, _) if log.contains(header.shows_as))
    }

    /// For one that spoils a build.
    pub fn discard(self) {
        match self {
            Self::Header(_, slot) => slot.discard(),
            Self::OwnCache(folder, _) => _ = std::fs::remove_dir_all(folder),
        }
    }
}
