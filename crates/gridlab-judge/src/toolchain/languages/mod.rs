//! The table of languages. The flags and allowances follow those of Baekjoon Online Judge.

mod c;
mod cpp;
mod csharp;
mod go;
mod java;
mod javascript;
mod kotlin;
mod linkage;
mod python;
mod rust;
pub(super) mod x86_targets;

use std::path::Path;

use super::runtime::Runtime;

/// For a runtime that reads file names in the encoding of the locale.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

static ALL: &[Runtime] = &[
    c::C,
    cpp::CPP,
    rust::RUST,
    python::PYTHON,
    python::PYPY,
    java::JAVA,
    javascript::JAVASCRIPT,
    kotlin::KOTLIN,
    csharp::CSHARP,
    go::GO,
];

/// Languages that people submit in and that have no row, by extension.
const UNSUPPORTED: &[(&str, &str)] = &[
    ("adb", "Ada"),
    ("aheui", "Aheui"),
    ("asm", "Assembly"),
    ("bf", "Brainfuck"),
    ("clj", "Clojure"),
    ("d", "D"),
    ("dart", "Dart"),
    ("ex", "Elixir"),
    ("exs", "Elixir"),
    ("f90", "Fortran"),
    ("f95", "Fortran"),
    ("fs", "F#"),
    ("gs", "Golfscript"),
    ("hs", "Haskell"),
    ("jl", "Julia"),
    ("kts", "Kotlin script"),
    ("lisp", "Lisp"),
    ("lua", "Lua"),
    ("m", "Objective-C"),
    ("ml", "OCaml"),
    ("nim", "Nim"),
    ("pas", "Pascal"),
    ("php", "PHP"),
    ("pl", "Perl"),
    ("r", "R"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("scm", "Scheme"),
    ("sh", "Shell"),
    ("swift", "Swift"),
    ("ts", "TypeScript"),
    ("vb", "Visual Basic"),
    ("zig", "Zig"),
];

pub(super) fn unsupported_language(path: &Path) -> Option<&'static str> {
    let extension = path.extension()?;
    let found = UNSUPPORTED.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
    found.map(|&(_, language)| language)
}

impl Runtime {
    /// Every language.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// By its name or a usual other one, such as `c++` or `node`, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        ALL.iter().find(|row| row.name == name || row.aliases.contains(&&*name))
    }

    /// By the extension of a source.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let with = |extension: &str| ALL.iter().find(|row| row.extensions.contains(&extension));
        let extension = path.extension()?.to_str()?;
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    /// Whether the source at `path` is in its language, though another runtime may be the usual.
    pub fn takes(&self, path: &Path) -> bool {
        Self::of_file(path).is_some_and(|usual| usual.file == self.file)
    }

    /// By the program that a command starts.
    pub(crate) fn of_command(program: &Path) -> Option<&'static Self> {
        let name = program.file_stem()?.to_str()?;
        ALL.iter().find(|row| row.commands.contains(&name))
    }
}
