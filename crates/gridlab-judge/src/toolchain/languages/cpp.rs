//! C++, and the evidence that a program needs another standard.

use super::c::{C, Family, UNLOCKED_IO, link_flags};
use crate::toolchain::diagnosis::{error_lines, errors_name, is_link_failure, says_any};
use crate::toolchain::function;
use crate::toolchain::lexer::{Token, has_code};
use crate::toolchain::pitfall::{Pitfall, SlowIo};
use crate::toolchain::runtime::{Dialect, Locate, Precompiled, Remedy, Runtime, SourceCopy};
use crate::toolchain::suspicion::warning_flags;

pub(super) const CPP: Runtime = Runtime {
    name: "cpp",
    aliases: &["c++"],
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    file: "main.cpp",
    add_harness: Some(function::add_to_cpp),
    adapt,
    support: &[
        ("bits/stdc++.h", include_str!("../support/bits/stdc++.h")),
        ("gridlab/bits/stdc++.h", include_str!("../support/with-assert.h")),
        ("gridlab/gets.h", include_str!("../support/gets.h")),
        ("gridlab/gnu-functions.h", include_str!("../support/gnu-functions.h")),
        ("gridlab/everything.h", "#include <bits/stdc++.h>\n"),
    ],
    build: "g++|clang++|c++ {flags} -DONLINE_JUDGE -DBOJ -idirafter . -MD -MF dependencies.d \
            main.cpp -o main {link}",
    preferred_on_macos: Some("g++"),
    dialects: &[
        Dialect::new("cpp17", "-std=gnu++17", |_, _| true),
        Dialect::new("cpp20", "-std=gnu++20", may_be_cpp20),
        Dialect::new("cpp23", "-std=gnu++2b", may_be_cpp23),
        Dialect::new("cpp14", "-std=gnu++14", may_be_cpp14),
    ],
    remedies: &[
        Remedy { flags: "-include gridlab/gets.h", may_help: |_, log| errors_name(log, &["gets"]) },
        Remedy {
            flags: "-include gridlab/gnu-functions.h",
            may_help: |_, log| says_any(log, &["'__gcd'", "'__lg'", "::__gcd<"]),
        },
        // Before GCC 13, nearly every header brought this one in.
        Remedy { flags: "-include cstdint", may_help: lacks_cstdint },
        // Before GCC 12, <algorithm> brought these in.
        Remedy {
            flags: "-include functional -include vector -include unordered_map -include array",
            may_help: lacks_what_algorithm_brought,
        },
        // And <tuple> and <map> brought this one in.
        Remedy {
            flags: "-include array",
            may_help: |_, log| log.contains("incomplete type") && log.contains("std::array<"),
        },
        // GCC's library keeps what C++17 removed, and Clang's only if asked.
        Remedy {
            flags: "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
                    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS \
                    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
            may_help: |_, log| errors_name(log, &REMOVED_IN_CPP17),
        },
        UNLOCKED_IO,
        super::x86_targets::REMEDY,
    ],
    precompiled: &[EVERYTHING, TESTLIB],
    static_libraries: "-static-libstdc++ -static-libgcc",
    pitfalls: &[
        Pitfall::PastedSpaces,
        Pitfall::ShellCommand,
        Pitfall::Slow(SlowIo::Endl),
        Pitfall::Slow(SlowIo::TiedCin),
        Pitfall::Slow(SlowIo::SyncedCin),
        Pitfall::CallPerLine(SlowIo::Endl),
        Pitfall::CallPerLine(SlowIo::TiedCin),
    ],
    locate: &[Locate::by(&["g++|clang++|c++", "-print-libgcc-file-name"])],
    ..C
};

const EVERYTHING: Precompiled = Precompiled {
    name: "bits/stdc++.h",
    is_companion: false,
    is_wanted: starts_with_everything,
    make: "c++ {flags} -DONLINE_JUDGE -DBOJ -idirafter . -c -x c++-header \
           gridlab/everything.h -o {header}",
    // Both compilers look for the named file with this extension added.
    extension: "gch",
    flags: "-include {header}",
    shows_as: "included from",
};

/// Nearly every validator, generator and checker starts with it.
const TESTLIB: Precompiled = Precompiled {
    name: "testlib.h",
    is_companion: true,
    is_wanted: |tokens| {
        tokens.starts_with(&[Token::Code("#"), Token::Code("include"), Token::Literal("testlib.h")])
    },
    make: "c++ {flags} -DONLINE_JUDGE -DBOJ -idirafter . -c -x c++-header testlib.h -o {header}",
    ..EVERYTHING
};

const REMOVED_IN_CPP17: [&str; 6] =
    ["random_shuffle", "unary_function", "binary_function", "bind1st", "bind2nd", "ptr_fun"];

/// Takes what GCC 11 took.
fn adapt(copy: &mut SourceCopy, version: &str) -> Option<()> {
    copy.link_flags = link_flags(version);
    copy.checking_flags = Family::of(version).checking_flags();
    copy.flags = match Family::of(version) {
        // The last flag lets a precompiled header outlive the folder that it was made in.
        Family::Clang(_) => concat!(
            warning_flags!(),
            " -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
             -Xclang -fmodules-embed-all-files"
        ),
        Family::Gcc(15..) => concat!(warning_flags!(), " -Wno-template-body -isystem gridlab"),
        Family::Gcc(_) => warning_flags!(),
    };
    if let Family::Gcc(_) = Family::of(version) {
        // Dropping what is never called, which is most of testlib, more than pays for `-Og`.
        copy.quick_flags = "-Og -fwhole-program";
    }
    Some(())
}

/// Anything before the header, such as a macro or a pragma, may change what it means.
fn starts_with_everything(tokens: &[Token<'_>]) -> bool {
    let include = ["#", "include", "<", "bits", "/", "stdc", "+", "+", ".", "h", ">"];
    tokens.starts_with(&include.map(Token::Code))
}

fn lacks_cstdint(_: &[Token<'_>], log: &str) -> bool {
    let is_from_cstdint = |word: &str| {
        let word = word.to_lowercase();
        let is_sized = |kind: &str| {
            kind.starts_with(char::is_numeric)
                || says_any(kind, &["ptr_", "max_", "_fast", "_least"])
        };
        word == "size_max" || word.trim_start_matches('u').strip_prefix("int").is_some_and(is_sized)
    };
    undeclared_names(log).any(is_from_cstdint)
}

fn lacks_what_algorithm_brought(tokens: &[Token<'_>], log: &str) -> bool {
    let names = ["vector", "unordered_map", "array", "tuple", "function", "greater", "less"];
    has_code(tokens, &["<", "algorithm", ">"])
        && undeclared_names(log).any(|name| names.contains(&name))
}

/// The name that each such error starts with. Later ones may be suggestions.
fn undeclared_names(log: &str) -> impl Iterator<Item = &str> {
    let missing = [
        "not declared",
        "not been declared",
        "undeclared",
        "does not name",
        "unknown type",
        "not a member of",
        "no template named",
        "no type named",
        "in namespace",
    ];
    let errors = error_lines(log).filter(move |error| says_any(error, &missing));
    errors.filter_map(|error| error.split(['\'', '‘', '’']).nth(1))
}

/// C++20 added too much to list, so this looks for proof that it would fail in the same way.
fn may_be_cpp20(tokens: &[Token<'_>], log: &str) -> bool {
    let new_syntax = "concept requires consteval constinit co_await co_return co_yield explicit \
                      integral floating_point __VA_OPT__ __cplusplus __has_include";
    let has_new_syntax = new_syntax.split_whitespace().any(|word| has_code(tokens, &[word]))
        || tokens.iter().any(|token| token.code().is_some_and(|code| code.starts_with("__cpp_")))
        || has_code(tokens, &["<", "=", ">"])
        || has_code(tokens, &["using", "enum"]);
    let first = error_lines(log).next().unwrap_or_default().replace(['‘', '’'], "'");
    let in_any_standard = [
        "expected ';'",
        "expected ',' or ';'",
        "expected '}'",
        "expected declaration before '}'",
        "extraneous closing brace",
        "missing terminating",
        "error: stray '",
        "No such file",
        "file not found",
        "error: reference to '",
        "forbidden in C++17",
        "C++17 does not allow",
    ];
    let is_undeclared = says_any(&first, &["was not declared", "undeclared identifier"]);
    let is_typo = is_undeclared && first.split('\'').nth(1).is_some_and(is_no_library_name);
    // Clang gives the cause as a warning.
    let is_open_string =
        first.contains("expected expression") && log.contains("missing terminating '\"'");
    let is_slip = says_any(&first, &in_any_standard) || is_typo || is_open_string;
    has_new_syntax || !(is_slip || is_link_failure(log))
}

/// The library's names are longer, and are all in one case.
fn is_no_library_name(name: &str) -> bool {
    let has_both_cases = name.contains(char::is_lowercase) && name.contains(char::is_uppercase);
    name.len() <= 2 || (has_both_cases && !name.starts_with('_'))
}

fn may_be_cpp23(tokens: &[Token<'_>], log: &str) -> bool {
    let names = "contains print println format expected unexpected byteswap to_underlying \
                 unreachable flat_map flat_set flat_multimap flat_multiset generator mdspan \
                 move_only_function bind_back and_then or_else from_range append_range \
                 insert_range assign_range push_range resize_and_overwrite";
    let ranges = "to zip zip_transform enumerate adjacent adjacent_transform pairwise \
                  pairwise_transform chunk chunk_by slide stride repeat cartesian_product \
                  join_with as_const as_rvalue iota fold_left fold_left_first fold_right \
                  fold_right_last contains_subrange find_last find_last_if starts_with ends_with \
                  shift_left shift_right";
    let is_named = |names: &str| errors_name(log, &names.split_whitespace().collect::<Vec<_>>());
    let has_ranges = has_code(tokens, &["ranges"]) || has_code(tokens, &["views"]);
    is_named(names)
        || (has_ranges && is_named(ranges))
        || has_code(tokens, &["(", "this", "auto"])
        || error_lines(log).any(|error| says_any(error, &["++23", "++2b", "operator[]("]))
}

/// C++17 took names such as `data`, `size` and `visit` for the library, and forbade a few things.
fn may_be_cpp14(_: &[Token<'_>], log: &str) -> bool {
    let signs = ["is ambiguous", "in C++17", "C++17 does not allow", "invocable as const"];
    error_lines(log).any(|error| says_any(error, &signs))
}
