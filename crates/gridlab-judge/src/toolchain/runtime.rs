//! What a row of the table of languages holds.

use std::time::Duration;

use super::companions::Linkage;
use super::diagnosis::Diagnosis;
use super::lexer::{self, Comments, SLASH_COMMENTS, Token};
use super::pitfall::Pitfall;
use super::probe::Probing;
use super::shortcut::Shortcut;
use super::site::OwnFiles;
use crate::machine::process::Limits;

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
    pub(crate) linkage: Linkage,

    /// The name that the source is copied under.
    pub(crate) file: &'static str,
    pub(crate) prepare: fn(&mut SourceCopy),
    /// Makes a program of a function, before that.
    pub(crate) add_harness: Option<fn(&mut SourceCopy)>,
    /// Fits the copy to the compiler, given what `version_flag` printed, if that is quick.
    /// `None` means that this compiler cannot be used.
    pub(crate) adapt: fn(&mut SourceCopy, &str) -> Option<()>,
    /// Files that go beside the source.
    pub(crate) support: &'static [(&'static str, &'static str)],
    /// A command as `template.rs` describes. For a script, this is its syntax check.
    pub(crate) build: &'static str,
    /// Used in place of the build's program where it is installed as `NAME-14` or the like.
    pub(crate) preferred_on_macos: Option<&'static str>,
    /// Here `{own_cache}` is a folder that the compiler may keep from one build to the next.
    pub(crate) build_env: &'static [(&'static str, &'static str)],
    /// For a compiler that uses `{own_cache}`: what it says when that is damaged.
    pub(crate) own_cache: Option<&'static [&'static str]>,
    /// The caller's variables that change what the compiler makes.
    pub(crate) build_variables: &'static [&'static str],
    /// The caller's lists of folders in which headers or modules are looked for.
    pub(crate) search_paths: &'static [&'static str],
    /// Tried in turn until one builds. Their flags, and those below, make up `{flags}`.
    pub(crate) dialects: &'static [Dialect],
    pub(crate) remedies: &'static [Remedy],
    pub(crate) profile_flags: fn(Profile) -> &'static str,
    pub(crate) precompiled: &'static [Precompiled],
    /// Flags that link in the libraries whose loading is most of a short run.
    pub(crate) static_libraries: &'static str,
    /// Whether a build makes files, which are then worth keeping in the cache.
    pub(crate) is_compiled: bool,
    /// For confinement, which must see through a wrapper script to where the tools really are.
    pub(crate) locate: &'static [Locate],
    pub(crate) version_flag: &'static str,
    /// Whether to ask for the version on every build, which sees through a wrapper script.
    pub(crate) is_version_quick: bool,
    /// What a build says of a program with no `main`.
    pub(crate) no_main: &'static [&'static str],
    /// What a build says where the sanitizers' libraries are missing.
    pub(crate) no_sanitizers: &'static [&'static str],

    /// Here `{build_output}` is the last line that the build printed.
    pub(crate) run: &'static str,
    pub(crate) env: &'static [(&'static str, &'static str)],
    pub(crate) shortcut: Option<Shortcut>,
    /// A program in this language that runs one of its others on case after case.
    pub(crate) resident: Option<&'static str>,
    /// `a * t + b` seconds, for the problem's `t`.
    pub(crate) time: (u32, u64),
    /// `a * m + b` MiB, for the problem's `m`.
    pub(crate) memory: (u64, u64),
    /// No limit is less than this, which an empty program needs.
    pub(crate) start_mib: u64,

    /// Reads what a failed run printed.
    pub(crate) diagnose: fn(&str, &OwnFiles) -> Diagnosis,
    pub(crate) probing: Option<&'static Probing>,
    pub(crate) pitfalls: &'static [Pitfall],
}

/// The copy of a source, as [`Runtime::prepare`] may change it.
#[derive(Default)]
pub(crate) struct SourceCopy {
    pub file: String,
    /// Every line must keep its number.
    pub text: String,
    /// More words in braces for the row's commands.
    pub values: Vec<(&'static str, String)>,
    /// More flags for every build.
    pub flags: &'static str,
    /// More flags for [`Profile::Quick`].
    pub quick_flags: &'static str,
    /// More flags for [`Profile::Checked`] and [`Profile::Trapping`].
    pub checking_flags: &'static str,
    /// For `{link}`.
    pub link_flags: String,
    /// More files to go beside it.
    pub files: Vec<(String, Vec<u8>)>,
}

/// What a build is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Profile {
    Optimized,
    /// For a program that takes longer to optimize than to run.
    Quick,
    /// All the sanitizers, for a program that is judged under them.
    Sanitized,
    /// Those whose findings are nearly always bugs, in a build that is quick to make.
    Checked,
    /// The same as far as they need no library. A finding is then a bare trap.
    Trapping,
    /// As fast as the one that is judged, with its lines known and a probe in it.
    Probed,
    /// For a debugger.
    Traced,
    /// The probe itself, to be linked in.
    Object,
}

impl Profile {
    pub fn needs_sanitizer_libraries(self) -> bool {
        matches!(self, Self::Sanitized | Self::Checked)
    }

    pub fn has_probe(self) -> bool {
        matches!(self, Self::Checked | Self::Trapping | Self::Probed | Self::Traced)
    }
}

/// Whether something is worth a try, given the source and what the compiler said of it.
type MayHelp = fn(&[Token<'_>], &str) -> bool;

/// A standard or an edition. Each rejects some programs that another takes.
#[derive(Debug)]
pub(crate) struct Dialect {
    /// A source asks for it by this, or by an extension that is the same.
    pub name: &'static str,
    pub flags: &'static str,
    /// Another name for the source's copy, where that is what selects the dialect.
    pub file: Option<&'static str>,
    pub may_help: MayHelp,
}

impl Dialect {
    pub const fn new(name: &'static str, flags: &'static str, may_help: MayHelp) -> Self {
        Self { name, flags, file: None, may_help }
    }
}

/// Flags that mend one error in any dialect. They could break another program, so they are added
/// only once that error is seen.
#[derive(Debug)]
pub(crate) struct Remedy {
    pub flags: &'static str,
    pub may_help: MayHelp,
}

/// A header that takes most of a build's time, and can be compiled beforehand.
#[derive(Debug)]
pub(crate) struct Precompiled {
    pub name: &'static str,
    /// Whether it comes with the source, and not with the compiler.
    pub is_companion: bool,
    /// Whether a source means the same with the header put before it.
    pub is_wanted: fn(&[Token<'_>]) -> bool,
    /// Run with the build's own program, it makes the file `{header}`.
    pub make: &'static str,
    pub extension: &'static str,
    /// For a build that uses it. Here `{header}` lacks the extension.
    pub flags: &'static str,
    /// The words that are in any message that it changes.
    pub shows_as: &'static str,
}

/// A command that prints paths within a toolchain, each on a line after `prefix`.
#[derive(Debug)]
pub(crate) struct Locate {
    pub command: &'static [&'static str],
    pub prefix: &'static str,
}

impl Locate {
    pub const fn by(command: &'static [&'static str]) -> Self {
        Self { command, prefix: "" }
    }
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
        linkage: Linkage::NONE,
        file: "",
        prepare: |_| (),
        add_harness: None,
        adapt: |_, _| Some(()),
        support: &[],
        build: "",
        preferred_on_macos: None,
        build_env: &[],
        own_cache: None,
        build_variables: &[],
        search_paths: &[],
        dialects: &[Dialect::new("", "", |_, _| true)],
        remedies: &[],
        profile_flags: |_| "",
        precompiled: &[],
        static_libraries: "",
        is_compiled: true,
        locate: &[],
        version_flag: "--version",
        is_version_quick: true,
        no_main: &[],
        no_sanitizers: &[],
        run: "{folder}/main",
        env: &[],
        shortcut: None,
        resident: None,
        time: (1, 0),
        memory: (1, 0),
        start_mib: 8,
        diagnose: |_, _| Diagnosis::default(),
        probing: None,
        pitfalls: &[],
    };

    /// Such as `cpp` or `python`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The usual extension of its sources, without the dot.
    pub fn extension(&self) -> &'static str {
        self.file.rsplit('.').next().unwrap_or(self.file)
    }

    /// Whether it can be built with the address and undefined-behaviour sanitizers.
    pub fn can_sanitize(&self) -> bool {
        !(self.profile_flags)(Profile::Sanitized).is_empty()
    }

    /// Whether its compiler or interpreter is on `PATH`.
    pub fn is_installed(&self) -> bool {
        super::template::Template::parse(self.build, &[], self).is_ok()
    }

    /// Whether its build takes more flags.
    pub fn takes_flags(&self) -> bool {
        self.build.contains("{flags}")
    }

    pub(crate) fn tokens<'a>(&self, text: &'a str) -> Vec<Token<'a>> {
        lexer::tokens(text, self.comments)
    }

    /// Whether a run can be traced, given a debugger where it needs one.
    pub fn can_trace(&self) -> bool {
        self.probing.is_some()
    }

    /// Whether it is given more time than a problem states, and whether more memory.
    pub fn has_allowance(&self) -> (bool, bool) {
        (self.time != Self::DEFAULT.time, self.memory != Self::DEFAULT.memory)
    }

    /// Its allowance on top of a problem's limits.
    pub(crate) fn allowance(&self, base: Limits) -> Limits {
        let time = base.cpu.saturating_mul(self.time.0) + Duration::from_secs(self.time.1);
        Limits::new(time, (base.memory_mib() * self.memory.0 + self.memory.1).max(self.start_mib))
    }
}
