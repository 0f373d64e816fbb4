//! Makes a precompiled header for later builds.

use super::build::restore;
use super::compiler::Compiler;
use super::prebuilt::header_slot;
use super::runtime::{Dialect, Precompiled, Profile};
use super::source::Source;
use crate::error::{Error, Result};
use crate::machine::Machine;
use crate::machine::cache::Claim;
use crate::machine::process::Exit;

/// GCC's header is 100 MB and more, and grows with each standard.
const MAX_MIB: u64 = 512;

/// A precompiled header that the cache lacks, and that would make later builds quicker.
///
/// Judging uses such a header and never makes one, because that takes seconds.
pub struct MissingHeader<'a> {
    compiler: Compiler<'a>,
    dialect: &'static Dialect,
    header: &'static Precompiled,
    claim: Claim<'a>,
}

impl<'a> MissingHeader<'a> {
    /// Ask after judging `source`. There is none if the cache cannot be written to, if another
    /// process is making it, or if making it has failed within the last day.
    pub fn find(machine: &'a Machine, source: &'a Source) -> Option<Self> {
        source.precompiled().and(machine.cache.as_ref())?;
        let mut compiler = Compiler::new(machine, source, Profile::Optimized).ok()?;
        compiler.max_folder_mib = MAX_MIB;
        // Every build starts in the first dialect, and this one may have ended in another.
        let dialects = [Some(compiler.dialects()[0]), restore(&compiler)];
        let (dialect, header, claim) = dialects.into_iter().flatten().find_map(|dialect| {
            let (header, slot) = header_slot(&compiler, dialect)?;
            Some((dialect, header, slot.claim()?))
        })?;
        Some(Self { compiler, dialect, header, claim })
    }

    /// Such as `bits/stdc++.h`.
    pub fn name(&self) -> &'static str {
        self.header.name
    }

    /// Makes it, and says whether that worked. The only error is [`Error::Cancelled`].
    pub fn make(self) -> Result<bool> {
        let Self { compiler, dialect, header, claim } = self;
        let arguments = compiler.arguments(header.make, dialect, &[]);
        let made = compiler.folder.path().join("header");
        let values = [("{header}", made.to_string_lossy().into())];
        match compiler.write_other_files().and_then(|()| compiler.run(arguments, &values)) {
            Err(Error::Cancelled) => Err(Error::Cancelled),
            Ok(run) if run.exit == Exit::Code(0) => Ok(claim.fill(&made)),
            _ => {
                claim.give_up();
                Ok(false)
            }
        }
    }
}

impl std::fmt::Debug for MissingHeader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MissingHeader").field("name", &self.name()).finish_non_exhaustive()
    }
}
