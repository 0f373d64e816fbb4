//! Makes a precompiled header for later builds.

use super::build::{BuildFailure, CHECKING_PROFILES, build, restore};
use super::compiler::Compiler;
use super::executable::Executable;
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
/// Judging uses such a header and never makes one for the judged program, because that takes
/// seconds.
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
        Self::for_profile(machine, source, Profile::Optimized)
    }

    /// As [`find`](Self::find), for the build that [`Plan::sanitizes`](crate::Plan::sanitizes) adds.
    pub fn find_sanitized(machine: &'a Machine, source: &'a Source) -> Option<Self> {
        Self::for_profile(machine, source, CHECKING_PROFILES[0])
    }

    fn for_profile(machine: &'a Machine, source: &'a Source, profile: Profile) -> Option<Self> {
        source.precompiled().filter(|header| !header.is_companion)?;
        let compiler = Self::compiler(machine, source, profile)?;
        // Every build starts in the first dialect, and this one may have ended in another.
        let dialects =
            [Some(compiler.dialects()[0]), restore(&compiler).map(|record| record.dialect)];
        Self::claim(compiler, dialects.into_iter().flatten())
    }

    fn compiler(
        machine: &'a Machine,
        source: &'a Source,
        profile: Profile,
    ) -> Option<Compiler<'a>> {
        source.precompiled().and(machine.cache.as_ref())?;
        let mut compiler = Compiler::new(machine, source, profile).ok()?;
        compiler.max_folder_mib = MAX_MIB;
        Some(compiler)
    }

    fn claim(
        compiler: Compiler<'a>,
        dialects: impl IntoIterator<Item = &'static Dialect>,
    ) -> Option<Self> {
        let (dialect, header, claim) = dialects.into_iter().find_map(|dialect| {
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
        match write_files(&compiler, header).and_then(|()| compiler.run(arguments, &values)) {
            Err(Error::Cancelled) => Err(Error::Cancelled),
            Ok(run) if run.exit == Exit::Code(0) => Ok(claim.fill(&made)),
            _ => {
                claim.give_up();
                Ok(false)
            }
        }
    }
}

/// Only what the header's key covers, so that it serves the sources of other problems too.
fn write_files(compiler: &Compiler<'_>, header: &Precompiled) -> Result<()> {
    let source = compiler.source;
    let support = source.runtime.support.iter().map(|(name, text)| (*name, text.as_bytes()));
    let own = source.companion(header.name).map(|bytes| (header.name, bytes));
    support.chain(own).try_for_each(|(name, bytes)| compiler.write(name, bytes).map(drop))
}

/// As [`build`], but first makes the header that is missing, since the problem's other parts and
/// those of every later problem share it. A part that is built meanwhile does without.
pub(crate) fn build_part(
    machine: &Machine,
    source: &Source,
    profile: Profile,
) -> Result<std::result::Result<Executable, BuildFailure>> {
    let missing = MissingHeader::compiler(machine, source, profile).and_then(|compiler| {
        let dialect = compiler.dialects()[0];
        MissingHeader::claim(compiler, [dialect])
    });
    if let Some(header) = missing.filter(|header| restore(&header.compiler).is_none()) {
        header.make()?;
    }
    build(machine, source, profile)
}

impl std::fmt::Debug for MissingHeader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("MissingHeader").field("name", &self.name()).finish_non_exhaustive()
    }
}
