//! Compiles a source in one way after another, for as long as the errors suggest a way.

use std::cmp::Reverse;

use super::compiler::{Compiler, WITH_UNITS};
use super::diagnosis::{error_lines, is_link_failure, says_any};
use super::languages::x86_targets;
use super::linker;
use super::prebuilt::Prebuilt;
use super::runtime::Dialect;
use super::site::OwnFiles;
use crate::error::{Result, ToolFault};
use crate::machine::process::{Exit, Run};

/// One run of the compiler.
pub(super) struct Attempt {
    pub dialect: &'static Dialect,
    pub run: Run,
    pub remedies: Vec<&'static str>,
    /// Whether its messages might be other without the cache.
    shows_prebuilt: bool,
}

impl Attempt {
    /// A compiler that was killed would be killed in any other dialect too.
    fn is_final(&self) -> bool {
        matches!(self.run.exit, Exit::Code(0) | Exit::Killed(_))
    }

    fn line(&self, compiler: &Compiler<'_>) -> Option<usize> {
        let built_in = compiler.folder.path().join("");
        let log = self.run.log.replace(&*built_in.to_string_lossy(), "");
        let files = OwnFiles::of(compiler.source, compiler.file(self.dialect));
        files.site_of_first_error(&log).map(|site| site.line)
    }

    /// The dialect that gets furthest is the one that the program was written in, so its errors
    /// are the program's own.
    fn progress(&self, compiler: &Compiler<'_>) -> impl Ord + use<> {
        let log = &self.run.log;
        (
            self.is_final(),
            is_link_failure(log),
            self.line(compiler),
            Reverse(error_lines(log).count()),
        )
    }
}

/// Gives the attempt that built the source, or else the one that got furthest.
pub(super) fn compile(compiler: &Compiler<'_>) -> Result<Attempt> {
    compiler.write_other_files()?;
    let (dialects, tokens) = (compiler.dialects(), compiler.source.tokens());
    let needs_units = !compiler.source.units.is_empty() && !compiler.source.are_units_spare;
    let mut best =
        with_remedies(compiler, dialects[0], Vec::from_iter(needs_units.then_some(WITH_UNITS)))?;
    for dialect in &dialects[1..] {
        if !best.is_final() && (dialect.may_help)(&tokens, &best.run.log) {
            let next = with_remedies(compiler, dialect, best.remedies.clone())?;
            if next.progress(compiler) > best.progress(compiler) {
                best = next;
            }
        }
    }
    if !best.is_final() && best.shows_prebuilt {
        best = attempt(compiler, best.dialect, &best.remedies, None)?;
    }
    if !best.is_final() {
        check_toolchain(compiler, &best)?;
    }
    Ok(best)
}

fn with_remedies(
    compiler: &Compiler<'_>,
    dialect: &'static Dialect,
    mut remedies: Vec<&'static str>,
) -> Result<Attempt> {
    loop {
        let attempt = with_prebuilt(compiler, dialect, &remedies)?;
        for remedy in compiler.source.runtime.remedies {
            if compiler.source.flags.is_none()
                && !remedies.contains(&remedy.flags)
                && !attempt.is_final()
                && (remedy.may_help)(&compiler.source.tokens(), &attempt.run.log)
            {
                remedies.push(remedy.flags);
            }
        }
        let units = compiler.source.runtime.linkage.units.as_ref();
        if !remedies.contains(&WITH_UNITS)
            && !attempt.is_final()
            && !compiler.source.units.is_empty()
            && units.is_some_and(|units| (units.is_missing)(&attempt.run.log))
        {
            remedies.push(WITH_UNITS);
        }
        if remedies == attempt.remedies {
            return Ok(attempt);
        }
    }
}

/// A failure that may be the cache's is never taken for the source's.
fn with_prebuilt(
    compiler: &Compiler<'_>,
    dialect: &'static Dialect,
    remedies: &[&'static str],
) -> Result<Attempt> {
    let Some(prebuilt) = Prebuilt::find(compiler, dialect, remedies) else {
        return attempt(compiler, dialect, remedies, None);
    };
    let is_conclusive = |quick: &Attempt| {
        let log = &quick.run.log;
        let blames_source =
            quick.line(compiler).is_some() || says_any(log, compiler.source.runtime.no_main);
        quick.is_final() || (blames_source && !prebuilt.is_blamed(log))
    };
    // An error that is not the cache's, such as a full scratch folder, comes again below.
    if let Ok(quick) = attempt(compiler, dialect, remedies, Some(&prebuilt))
        && is_conclusive(&quick)
    {
        return Ok(quick);
    }
    let plain = attempt(compiler, dialect, remedies, None)?;
    if plain.run.exit == Exit::Code(0) {
        prebuilt.discard();
    }
    Ok(plain)
}

fn attempt(
    compiler: &Compiler<'_>,
    dialect: &'static Dialect,
    remedies: &[&'static str],
    prebuilt: Option<&Prebuilt<'_>>,
) -> Result<Attempt> {
    let file = compiler.file(dialect);
    compiler.write(file, compiler.copy.text.as_bytes())?;
    let (mut flags, mut values) = (remedies.to_vec(), vec![("{file}", file.to_owned())]);
    flags.extend(prebuilt.map(Prebuilt::flags));
    values.extend(prebuilt.map(Prebuilt::value));
    if remedies.contains(&x86_targets::REMEDY.flags) {
        compiler.write_edited(file, x86_targets::disabled)?;
    }
    let build = |more: &[&str]| {
        let flags = [&flags, more].concat();
        compiler.run(compiler.arguments(compiler.source.runtime.build, dialect, &flags), &values)
    };
    let quick_flags = linker::quick_flags(compiler, dialect);
    let mut run = build(&quick_flags)?;
    let has_linker_failed =
        is_link_failure(&run.log) || says_any(&run.log, &["collect2", "fuse-ld"]);
    if run.exit != Exit::Code(0) && has_linker_failed && !quick_flags.is_empty() {
        run = build(&[])?;
        if run.exit == Exit::Code(0) {
            linker::give_up_quick_flags(compiler);
        }
    }
    let shows_prebuilt = prebuilt.is_some_and(|prebuilt| prebuilt.shows_in(&run.log));
    Ok(Attempt { dialect, run, remedies: remedies.into(), shows_prebuilt })
}

/// A stub that only asks for an install, as macOS has for `javac`, is no fault of the source.
fn check_toolchain(compiler: &Compiler<'_>, failed: &Attempt) -> Result<()> {
    let lacks_sanitizers = says_any(&failed.run.log, compiler.source.runtime.no_sanitizers);
    if lacks_sanitizers && compiler.profile.needs_sanitizer_libraries() {
        return Err(compiler.error(ToolFault::NoSanitizers));
    }
    // A compiler that names a line of the source works, and asking can take seconds.
    if failed.line(compiler).is_none() {
        compiler.ask_version()?;
    }
    Ok(())
}
