//! What a row of the table of languages holds.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::lexer::{Comments, SLASH_COMMENTS, Token};
use crate::process::Limits;

/// A programming language, with the way to build and run it.
///
/// All that is particular to a language is in its row, or in a function that its row names.
#[derive(Debug)]
pub struct Runtime {
    pub(crate) name: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) extensions: &'static [&'static str],
    /// What to install, any one of them.
    pub(crate) products: &'static [&'static str],
    /// The programs whose use in a command shows that it is in this language.
    pub(crate) commands: &'static [&'static str],
    pub(crate) comments: Comments,

    /// The name that the source is copied under.
    pub(crate) file: &'static str,
    pub(crate) prepare: fn(&mut Draft),
    /// Files that go beside the source.
    pub(crate) support: &'static [(&'static str, &'static str)],
    /// A command as `template.rs` describes. For a script, this is its syntax check.
    pub(crate) build: &'static str,
    /// Tried in turn, for `{dialect}`, until one builds.
    pub(crate) dialects: &'static [Dialect],
    /// For `{profile}`: the flags of an optimized, a quick and a sanitized build.
    pub(crate) profiles: Option<[&'static str; 3]>,
    /// Whether a build makes files, which are then worth keeping in the cache.
    pub(crate) is_compiled: bool,
    pub(crate) version_flag: &'static str,
    /// Whether to ask for the version on every build, which sees through a wrapper script.
    pub(crate) is_version_quick: bool,

    /// Here `{build_output}` is the last line that the build printed.
    pub(crate) run: &'static str,
    pub(crate) env: &'static [(&'static str, &'static str)],
    /// `a * t + b` seconds, for the problem's `t`.
    pub(crate) time: (u32, u64),
    /// `a * m + b` MiB, for the problem's `m`.
    pub(crate) memory: (u64, u64),
    /// No limit is less than this, which an empty program needs.
    pub(crate) start_mib: u64,

    /// Reads what a failed run printed, given the name of the source's copy.
    pub(crate) diagnose: fn(&str, &str) -> Diagnosis,
    pub(crate) habits: &'static [Habit],
}

/// The copy of a source, as [`Runtime::prepare`] may change it.
pub(crate) struct Draft {
    pub file: String,
    /// Every line must keep its number.
    pub text: String,
    /// More words in braces for the row's commands.
    pub values: Vec<(&'static str, String)>,
}

/// A standard or an edition. Each rejects some programs that another takes.
#[derive(Debug)]
pub(crate) struct Dialect {
    pub name: &'static str,
    pub flags: &'static str,
    /// Whether it is worth a try, given the source and what the compiler has said of it so far.
    pub may_help: fn(&[Token<'_>], &str) -> bool,
}

/// A beginner's mistake that only some languages have. `hints` looks for evidence of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// A no-break space is a syntax error.
    PastedSpaces,
    /// `input("N: ")` prints its argument.
    InputPrompt,
    /// Nothing runs unless it is called. This is the word that defines a function.
    UncalledFunction(&'static str),
    /// `void main()` leaves the exit code to chance.
    VoidMain,
    Scanner,
    SystemOutPrint,
    Endl,
    SyncedCin,
    /// `input()` for each of very many lines.
    InputPerLine,
    /// `print(…, end=…)` for each cell.
    PrintPerCell,
    /// `console.log` for each of very many lines.
    ConsoleLog,
    /// The runtime of this name runs the same source faster.
    FasterUnder(&'static str),
}

impl Runtime {
    /// The fields that most rows share.
    pub(crate) const DEFAULT: Self = Self {
        name: "",
        aliases: &[],
        extensions: &[],
        products: &[],
        commands: &[],
        comments: SLASH_COMMENTS,
        file: "",
        prepare: |_| (),
        support: &[],
        build: "",
        dialects: &[Dialect { name: "", flags: "", may_help: |_, _| true }],
        profiles: None,
        is_compiled: true,
        version_flag: "--version",
        is_version_quick: true,
        run: "{folder}/main",
        env: &[],
        time: (1, 0),
        memory: (1, 0),
        start_mib: 8,
        diagnose: |_, _| Diagnosis::default(),
        habits: &[],
    };

    /// Such as `cpp` or `python`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it can be built with the address and undefined-behaviour sanitizers.
    pub fn can_sanitize(&self) -> bool {
        self.profiles.is_some()
    }

    /// Its allowance on top of a problem's limits.
    pub(crate) fn allowance(&self, base: Limits) -> Limits {
        let time = base.cpu.saturating_mul(self.time.0) + Duration::from_secs(self.time.1);
        Limits::new(time, (base.memory_mib() * self.memory.0 + self.memory.1).max(self.start_mib))
    }
}
