//! The table of languages. The flags and allowances follow those of Baekjoon Online Judge.

use std::path::Path;

use super::lexer::{Comments, HASH_COMMENTS, SLASH_COMMENTS};

/// A row of the table.
///
/// In a command, the first word is the programs to look for on `PATH`, with `|` between them.
/// The words in braces are filled in by [`super::build`].
#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The name that the source is copied under.
    pub file: &'static str,
    /// Tried in turn until one succeeds. For a script, this is its syntax check.
    pub builds: &'static [&'static str],
    pub run: &'static str,
    /// Files that go beside the source.
    pub support: &'static [(&'static str, &'static str)],
    pub env: &'static [(&'static str, &'static str)],
    /// `a * t + b` seconds, for the problem's `t`.
    pub time: (u32, u64),
    /// `a * m + b` MiB, for the problem's `m`.
    pub memory: (u64, u64),
    /// What its runtime says when the heap, which is sized by the limit, is full.
    pub out_of_memory: Option<&'static str>,
    pub comments: Comments,
    pub install: &'static str,
}

const C: Language = Language {
    name: "c",
    extensions: &["c"],
    file: "main.c",
    builds: &["gcc|clang|cc -std=gnu11 -O2 -DONLINE_JUDGE -DBOJ {sanitize} main.c -o main -lm"],
    run: "{folder}/main",
    support: &[],
    env: &[
        ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ],
    time: (1, 0),
    memory: (1, 0),
    out_of_memory: None,
    comments: SLASH_COMMENTS,
    install: "GCC or Clang",
};

const PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    file: "main.py",
    builds: &["python3 check-syntax.py"],
    // `python3` is often a shell script that picks a version, and slower than a whole small case.
    run: "{interpreter} main.py",
    support: &[("check-syntax.py", include_str!("support/check_syntax.py"))],
    env: &[("PYTHONUTF8", "1")],
    time: (3, 2),
    memory: (2, 32),
    out_of_memory: None,
    comments: HASH_COMMENTS,
    install: "Python 3",
};

/// Java needs it for a class that is named in Hangul.
const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

pub static ALL: &[Language] = &[
    C,
    Language {
        name: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        file: "main.cpp",
        // Each standard rejects some programs that the other takes.
        builds: &[
            "g++|clang++|c++ -std=gnu++17 -O2 -DONLINE_JUDGE -DBOJ {sanitize} -idirafter . main.cpp -o main -lm",
            "g++|clang++|c++ -std=gnu++20 -O2 -DONLINE_JUDGE -DBOJ {sanitize} -idirafter . main.cpp -o main -lm",
        ],
        support: &[("bits/stdc++.h", include_str!("support/bits/stdc++.h"))],
        ..C
    },
    Language {
        name: "rust",
        extensions: &["rs"],
        file: "main.rs",
        builds: &["rustc -O --edition 2021 --crate-name main main.rs -o main"],
        env: &[("RUST_BACKTRACE", "0")],
        memory: (1, 16),
        install: "Rust",
        ..C
    },
    PYTHON,
    Language {
        name: "pypy",
        extensions: &[],
        builds: &["pypy3 check-syntax.py"],
        memory: (2, 128),
        install: "PyPy 3",
        ..PYTHON
    },
    Language {
        name: "java",
        extensions: &["java"],
        file: "{java_file}",
        builds: &["javac -J-XX:-UsePerfData -encoding UTF-8 -d classes {java_file}"],
        run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Xms{quarter_mib}m -Xmx{memory_mib}m \
              -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1 -cp classes {java_class}",
        support: &[],
        env: &[("LC_ALL", UTF8_LOCALE)],
        time: (2, 1),
        memory: (2, 16),
        out_of_memory: Some("java.lang.OutOfMemoryError"),
        comments: SLASH_COMMENTS,
        install: "a Java Development Kit",
    },
    Language {
        name: "javascript",
        extensions: &["js", "cjs"],
        file: "main.js",
        builds: &["node|nodejs --check main.js"],
        run: "node|nodejs --stack-size={stack_kib} --max-old-space-size={memory_mib} \
              --require ./as-on-linux.js main.js",
        // The package file stops node from taking its settings from a folder further up.
        support: &[
            ("as-on-linux.js", include_str!("support/as-on-linux.js")),
            ("package.json", "{}"),
        ],
        env: &[],
        time: (3, 2),
        memory: (2, 0),
        out_of_memory: Some("JavaScript heap out of memory"),
        comments: SLASH_COMMENTS,
        install: "Node.js",
    },
];

pub fn names() -> String {
    ALL.iter().map(|language| language.name).collect::<Vec<_>>().join(", ")
}

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = match &*name.to_lowercase() {
            "c++" => "cpp".to_owned(),
            "python3" => "python".to_owned(),
            "pypy3" => "pypy".to_owned(),
            "node" | "js" => "javascript".to_owned(),
            other => other.to_owned(),
        };
        ALL.iter().find(|language| language.name == name)
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let with = |extension: &str| ALL.iter().find(|row| row.extensions.contains(&extension));
        let extension = path.extension()?.to_str()?;
        with(extension).or_else(|| with(&extension.to_lowercase()))
    }

    pub fn can_sanitize(&self) -> bool {
        self.builds[0].contains("{sanitize}")
    }
}
