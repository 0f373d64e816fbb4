//! Python, under CPython and PyPy.

use super::UTF8_LOCALE;
use crate::toolchain::diagnosis::{Diagnosis, Symptom};
use crate::toolchain::function;
use crate::toolchain::lexer::HASH_COMMENTS;
use crate::toolchain::pitfall::{Pitfall, SlowIo};
use crate::toolchain::probe::Probing;
use crate::toolchain::runtime::{Locate, Runtime, SourceCopy};
use crate::toolchain::shortcut::Shortcut;
use crate::toolchain::site::OwnFiles;

/// Baekjoon accepts programs that read or print numbers of over 4,300 digits, which Python refuses.
const ANY_DIGITS: (&str, &str) = ("PYTHONINTMAXSTRDIGITS", "0");

const ENV: &[(&str, &str)] = &[("PYTHONUTF8", "1"), ANY_DIGITS];

/// Under an ASCII locale, PyPy cannot open a script whose path has Hangul.
const PYPY_ENV: &[(&str, &str)] = &[("PYTHONUTF8", "1"), ANY_DIGITS, ("LC_ALL", UTF8_LOCALE)];

const PRINT_PREFIXES: &str = "import sys; print(sys.prefix); print(sys.base_prefix)";

const PITFALLS: &[Pitfall] = &[
    Pitfall::PastedSpaces,
    Pitfall::InputPrompt,
    Pitfall::UncalledFunction("def"),
    Pitfall::DeviceFile,
    Pitfall::Slow(SlowIo::InputPerLine),
    Pitfall::Slow(SlowIo::PrintPerCell),
    // PyPy has neither of these.
    Pitfall::CallPerLine(SlowIo::InputPerLine),
    Pitfall::FasterUnder("pypy"),
];

pub(super) const PYTHON: Runtime = Runtime {
    name: "python",
    aliases: &["python3"],
    extensions: &["py"],
    products: &["Python 3"],
    commands: &["python", "python3", "py"],
    comments: HASH_COMMENTS,
    file: "main.py",
    prepare: declare_utf8,
    add_harness: Some(function::add_to_python),
    linkage: super::linkage::PYTHON,
    search_paths: &["PYTHONPATH"],
    support: &[
        ("check-syntax.py", include_str!("../support/check_syntax.py")),
        ("gridlab-hook/sitecustomize.py", include_str!("../support/sitecustomize.py")),
        ("gridlab-hook/gridlab_ahead.py", include_str!("../support/gridlab_ahead.py")),
        ("gridlab-hook/gridlab_fork.py", include_str!("../support/gridlab_fork.py")),
        ("gridlab-hook/gridlab_probe.py", include_str!("../support/gridlab_probe.py")),
        ("gridlab-hook/gridlab_steps.py", include_str!("../support/gridlab_steps.py")),
        ("gridlab-hook/gridlab_trace.py", include_str!("../support/gridlab_trace.py")),
        #[cfg(windows)]
        ("on-a-large-stack.py", include_str!("../support/on_a_large_stack.py")),
    ],
    build: if cfg!(windows) {
        "python|py|python3 check-syntax.py"
    } else {
        "python3 check-syntax.py"
    },
    build_env: ENV,
    is_compiled: false,
    // `python3` is often a shell script that picks a version, and slower than a whole small case.
    run: if cfg!(windows) {
        "{build_output} {folder}/on-a-large-stack.py {thread_stack_mib} {folder}/main.py"
    } else {
        "{build_output} {folder}/main.py"
    },
    env: ENV,
    shortcut: Some(Shortcut::Started),
    time: (3, 2),
    memory: (2, 32),
    start_mib: 48,
    diagnose,
    probing: Some(&Probing::DEFAULT),
    pitfalls: PITFALLS,
    locate: &[Locate::by(&["python3", "-c", PRINT_PREFIXES])],
    ..Runtime::DEFAULT
};

pub(super) const PYPY: Runtime = Runtime {
    name: "pypy",
    aliases: &["pypy3"],
    extensions: &[],
    products: &["PyPy 3"],
    commands: &["pypy", "pypy3"],
    build: "pypy3 check-syntax.py",
    build_env: PYPY_ENV,
    env: PYPY_ENV,
    memory: (2, 128),
    pitfalls: PITFALLS.split_at(PITFALLS.len() - 2).0,
    locate: &[Locate::by(&["pypy3", "-c", PRINT_PREFIXES])],
    ..PYTHON
};

/// Makes a `coding:` comment true of the decoded text.
fn declare_utf8(copy: &mut SourceCopy) {
    let lines = copy.text.split_inclusive('\n').enumerate().map(|(nth, line)| {
        let declares = line.contains("coding:") || line.contains("coding=");
        let is_comment = line.trim_start().starts_with('#');
        if nth < 2 && declares && is_comment { "# coding: utf-8\n" } else { line }
    });
    copy.text = lines.collect();
}

/// In the last traceback, the frames are indented, and the exception's name follows them.
fn diagnose(log: &str, files: &OwnFiles) -> Diagnosis {
    let Some(start) = log.rfind("\n  File \"") else { return Diagnosis::default() };
    let raised = log[start + 1..].lines().find(|line| !line.starts_with(' '));
    let name = raised.and_then(|line| line.split(':').next()?.rsplit('.').next());
    let symptom = match name {
        Some("RecursionError") => Some(Symptom::RecursionLimit),
        Some("MemoryError") => Some(Symptom::HugeAllocation),
        Some("EOFError") => Some(Symptom::EndOfInput),
        Some("ModuleNotFoundError") => Some(Symptom::MissingModule),
        _ => None,
    };
    Diagnosis {
        cause: name.map(String::from),
        site: files.sites(log).pop(),
        undefined: None,
        symptom,
    }
}

#[test]
fn only_a_coding_comment_on_the_first_two_lines_is_replaced() {
    let text = "#!python\n# -*- coding: cp949 -*-\n# coding: x\n".into();
    let mut copy = SourceCopy { text, ..SourceCopy::default() };
    declare_utf8(&mut copy);
    assert_eq!(copy.text, "#!python\n# coding: utf-8\n# coding: x\n");
}
