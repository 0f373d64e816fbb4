//! C, and what C++ shares with it.

use crate::toolchain::diagnosis::{Diagnosis, Symptom, is_link_failure, says_any, word_after};
use crate::toolchain::lexer::has_code;
use crate::toolchain::linker::{is_for_msvc, stack_flag};
use crate::toolchain::pitfall::Pitfall;
use crate::toolchain::probe::Probing;
use crate::toolchain::runtime::{Dialect, Locate, Profile, Remedy, Runtime, SourceCopy};
use crate::toolchain::site::OwnFiles;
use crate::toolchain::suspicion::warning_flags;
use crate::toolchain::undefined::Undefined;

macro_rules! checks {
    () => {
        "-Og -g1 -D_GLIBCXX_ASSERTIONS \
         -fsanitize=signed-integer-overflow,bounds,integer-divide-by-zero,shift-exponent,return"
    };
}

/// So that a message or a debugger names a file without the folder that it was built in.
macro_rules! plain_names {
    () => {
        " -ffile-prefix-map={folder}/= -ffile-prefix-map={folder}=."
    };
}

/// Another program's copy of MinGW's DLLs may come first on `PATH`.
macro_rules! standing_alone {
    ($($flags:expr),*) => {
        if cfg!(windows) { concat!($($flags),*, " -static") } else { concat!($($flags),*) }
    };
}

const GDB: &str = "gdb -nh -batch -x {folder}/gridlab/gdb_steps.py {folder}/main";
const LLDB: &str = "lldb --no-lldbinit --batch --source {folder}/gridlab/steps.lldb {folder}/main";

const PROBING: Probing = Probing {
    tracing_files: &[
        ("gridlab/gridlab_steps.py", include_str!("../support/gridlab_steps.py")),
        ("gridlab/native_steps.py", include_str!("../support/native_steps.py")),
        ("gridlab/gdb_steps.py", include_str!("../support/gdb_steps.py")),
        ("gridlab/lldb_steps.py", include_str!("../support/lldb_steps.py")),
        ("gridlab/steps.lldb", "command script import -c lldb_steps.py\n"),
    ],
    object: Some(include_str!("../support/probe.c")),
    debuggers: if cfg!(target_os = "macos") { &[LLDB, GDB] } else { &[GDB, LLDB] },
    products: &["GDB", "LLDB"],
    // Or else `cin` would read all of the input at its first use.
    edit_for_trace: |text| text.replace("sync_with_stdio(", "sync_with_stdio(true || "),
    ..Probing::DEFAULT
};

pub(super) const C: Runtime = Runtime {
    name: "c",
    extensions: &["c"],
    products: &["GCC", "Clang"],
    file: "main.c",
    adapt: take_old_c,
    build: "gcc|clang|cc {flags} -DONLINE_JUDGE -DBOJ -idirafter . -MD -MF dependencies.d \
            main.c -o main {link}",
    linkage: super::linkage::C,
    preferred_on_macos: Some("gcc"),
    build_variables: &["SDKROOT"],
    search_paths: &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"],
    dialects: &[
        Dialect::new("c11", "-std=gnu11", |_, _| true),
        Dialect::new("c99", "-std=gnu99", |_, _| false),
    ],
    remedies: &[
        // Since C99, a bare `inline` function links only if every call to it happens to be inlined.
        Remedy {
            flags: "-fgnu89-inline",
            may_help: |tokens, log| is_link_failure(log) && has_code(tokens, &["inline"]),
        },
        UNLOCKED_IO,
        super::x86_targets::REMEDY,
    ],
    profile_flags,
    no_main: &[
        "undefined reference to `main'",
        "\"_main\", referenced from",
        "undefined symbol: main",
        "undefined reference to `WinMain",
        "undefined symbol: WinMain",
        "entry point must be defined",
        "subsystem must be defined",
    ],
    no_sanitizers: &["libasan", "-lasan", "libclang_rt"],
    env: &[
        // A failed assertion of the library aborts, and only a trace shows who called it.
        ("ASAN_OPTIONS", "detect_leaks=0:print_legend=0:handle_abort=1"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
        // Or else a debugger may ask a server for the symbols of the system's libraries.
        ("DEBUGINFOD_URLS", ""),
    ],
    diagnose,
    probing: Some(&PROBING),
    pitfalls: &[Pitfall::PastedSpaces, Pitfall::VoidMain, Pitfall::ShellCommand],
    locate: &[Locate::by(&["gcc|clang|cc", "-print-libgcc-file-name"])],
    ..Runtime::DEFAULT
};

fn profile_flags(profile: Profile) -> &'static str {
    match profile {
        Profile::Optimized => standing_alone!("-O2"),
        // On Windows, testlib's validators would otherwise want CRLF.
        Profile::Quick => standing_alone!("-O0 -DFOR_LINUX"),
        Profile::Sanitized => concat!(
            "-O2 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
            plain_names!()
        ),
        Profile::Checked => {
            concat!(checks!(), ",address -fno-sanitize-recover=all", plain_names!())
        }
        Profile::Trapping => {
            standing_alone!(checks!(), " -fsanitize-undefined-trap-on-error", plain_names!())
        }
        // A call that ends a function would otherwise leave no frame of its caller.
        Profile::Probed => standing_alone!("-O2 -g1 -fno-optimize-sibling-calls", plain_names!()),
        Profile::Traced => standing_alone!("-O0 -g -fno-stack-protector", plain_names!()),
        Profile::Object => "-O1 -c",
    }
}

/// Fast input on Linux uses these, which Windows has under other names.
pub(super) const UNLOCKED_IO: Remedy = Remedy {
    flags: "-Dgetchar_unlocked=getchar -Dputchar_unlocked=putchar \
            -Dfread_unlocked=fread -Dfwrite_unlocked=fwrite",
    may_help: |_, log| cfg!(windows) && log.contains("_unlocked"),
};

/// The flags that go after the source, given what `--version` prints.
pub(super) fn link_flags(version: &str) -> String {
    match stack_flag(version) {
        // Microsoft's C library has the mathematics in it.
        Some(flag) if is_for_msvc(version) => format!("-Wl,{flag}"),
        Some(flag) => format!("-lm -Wl,{flag}"),
        None => "-lm".into(),
    }
}

/// A compiler, with its major version.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Family {
    Gcc(u32),
    Clang(u32),
}

impl Family {
    /// By what `--version` prints, since `gcc` on a Mac is Clang.
    pub fn of(version: &str) -> Self {
        let after = |words| {
            let (_, rest) = version.split_once(words)?;
            Some(rest.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0))
        };
        after("clang version ").map_or_else(|| Self::Gcc(after(") ").unwrap_or(0)), Self::Clang)
    }

    /// No sanitizer stops the use of an unset variable, and two builds may leave the same bytes in
    /// one. With zeros there, an answer that rests on those bytes differs.
    pub fn checking_flags(&self) -> &'static str {
        match self {
            Self::Gcc(12..) | Self::Clang(16..) => "-ftrivial-auto-var-init=zero",
            _ => "",
        }
    }
}

/// GCC 14 and Clang 16 made errors of what had been warnings, such as a call with no header.
fn take_old_c(copy: &mut SourceCopy, version: &str) -> Option<()> {
    copy.link_flags = link_flags(version);
    copy.checking_flags = Family::of(version).checking_flags();
    copy.flags = match Family::of(version) {
        Family::Clang(_) => concat!(
            warning_flags!(),
            " -Wno-unknown-warning-option -Wno-error=implicit-function-declaration \
             -Wno-error=implicit-int -Wno-error=int-conversion \
             -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types \
             -Wno-error=return-type -Wno-error=return-mismatch"
        ),
        Family::Gcc(14..) => concat!(warning_flags!(), " -fpermissive"),
        Family::Gcc(_) => warning_flags!(),
    };
    Some(())
}

/// Reads the words of the C++ runtime, of `assert` and of the sanitizers.
fn diagnose(log: &str, files: &OwnFiles) -> Diagnosis {
    let thrown = ["throwing an instance of '", "uncaught exception of type "]
        .iter()
        .find_map(|phrase| word_after(log, phrase))
        .map(|name| name.trim_start_matches("std::"));
    let cause = thrown.or_else(|| {
        let causes = [
            (&["__n < this->size()", "__pos <= size()", "out of bounds"][..], "OutOfBounds"),
            (&["Assertion"], "AssertionFailed"),
            (&["runtime error: signed integer overflow"], "IntegerOverflow"),
            (&["runtime error: division by zero"], "DivisionByZero"),
            (&["runtime error: "], "UndefinedBehavior"),
            (&["stack smashing detected"], "StackSmashing"),
        ];
        let known =
            causes.into_iter().find_map(|(phrases, cause)| says_any(log, phrases).then_some(cause));
        known.or_else(|| word_after(log, "SUMMARY: AddressSanitizer: "))
    });
    let symptom = match cause {
        Some("bad_alloc") => Some(Symptom::HugeAllocation),
        Some("stack-overflow") => Some(Symptom::StackOverflow),
        _ => None,
    };
    Diagnosis {
        cause: cause.map(String::from),
        site: files.first_site(log),
        undefined: Undefined::read(log),
        symptom,
    }
}

#[test]
fn the_family_is_read_from_the_version() {
    for (version, family) in [
        ("gcc (Debian 12.2.0-14+deb12u1) 12.2.0\nCopyright (C) 2022", Family::Gcc(12)),
        ("g++-15 (Homebrew GCC 15.1.0) 15.1.0", Family::Gcc(15)),
        ("gcc (GCC) 14.2.1 20240912 (Red Hat 14.2.1-3)", Family::Gcc(14)),
        ("Apple clang version 17.0.0 (clang-1700.0.13.5)", Family::Clang(17)),
    ] {
        assert_eq!(Family::of(version), family, "{version}");
    }
}
