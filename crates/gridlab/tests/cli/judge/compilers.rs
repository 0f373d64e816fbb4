//! What Baekjoon's C and C++ compilers took, the ones on `PATH` take.
//!
//! scripts/test-toolchains.sh runs these under the newest GCC too, and under Clang with libc++.

use super::assert_says;
use super::toolchain::Toolchain;
use crate::support::have;

const ANSWER: &str = r#"puts("2 2\n1 2 1 2 1");"#;

/// `headers` are names with spaces between them. `body` is on the fourth line after them.
fn cpp(headers: &str, globals: &str, body: &str) -> String {
    let includes: String =
        headers.split_whitespace().map(|h| format!("#include <{h}>\n")).collect();
    format!(
        "{includes}#include <cstdio>\nusing namespace std;\n{globals}\nint main() {{ {body}\n{ANSWER} }}"
    )
}

/// The standards that the last judging tried, in order.
fn standards(toolchain: &Toolchain) -> String {
    let builds = toolchain.builds();
    let standards = builds.iter().map(|call| &call.split_once("-std=gnu++").unwrap().1[..2]);
    standards.collect::<Vec<_>>().join(" ")
}

#[test]
fn old_c_builds_at_the_first_try() {
    if !have(&["gcc"]) {
        return;
    }
    let gcc = Toolchain::new("gcc");
    for source in [
        "#include <stdio.h>\nint main() { char s[99]; gets(s); if (s[0] == '5') ANSWER }",
        "int main() { char s[99]; scanf(\"%s\", s); if (strlen(s) == 1) ANSWER }",
        "n;main(){scanf(\"%d\",&n);if(n==5)ANSWER}",
        "#include <stdlib.h>\nint cmp(int *a, int *b) { return *a - *b; }\n\
         int main() { int a[] = {2, 1}; qsort(a, 2, 4, cmp); if (a[0] == 1) ANSWER }",
        "int f(n) { if (n) return; ANSWER }\nvoid g() { return 1; }\nint main() { f(0); }",
        "int main() { char c = NULL, *p = 0; int a[2][2], *q = a; long n = p; ANSWER }",
        "typedef enum { false, true } bool;\nint f(), nullptr;\n\
         int main() { if (f(1)) ANSWER }\nint f(a) int a; { return a; }",
    ] {
        gcc.expect("AC", "a.c", &source.replace("ANSWER", ANSWER).replace("NULL", "(void *)0"));
        assert_eq!(gcc.builds().len(), 1, "{source}");
    }
    let inline = "inline int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }";
    gcc.expect("AC", "a.c", &format!("{inline}\nint main() {{ if (f(getchar() - 40)) {ANSWER} }}"));
    assert_says(&gcc.expect("CE", "a.c", "int main() { prinft(\"\"); }"), "prinft");
}

#[test]
fn cpp_gets_the_standard_that_it_needs() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    for (headers, globals, body, tried) in [
        ("vector", "int data[9], size;", "data[0] = size;", "17 14"),
        ("vector variant", "bool visit[9];", "visit[0] = true;", "17 14"),
        ("", "bool seen;", "seen++;", "17 14"),
        ("", "void f() throw(int) {}", "f();", "17 14"),
        ("span", "int f(span<int> s) { return s.size(); }", "", "17 20"),
        ("span", "struct S { S(span<int> s) {} };", "", "17 20"),
        ("set", "", "if (set<int>().contains(1)) return 1;", "17 20"),
        ("vector", "", "vector<int> v; erase(v, 1);", "17 20"),
        (
            "compare",
            "struct P { int x; auto operator<=>(const P &) const = default; };",
            "",
            "17 20",
        ),
        (
            "",
            "struct P { bool operator==(P) const { return 1; } };",
            "if (P() != P()) return 1;",
            "17 20",
        ),
        ("", "template <class T> concept Any = true;", "", "17 20"),
        ("string", "", "if (string().contains('a')) return 1;", "17 20 2b"),
    ] {
        gcc.expect("AC", "a.cpp", &cpp(headers, globals, body));
        assert_eq!(standards(&gcc), tried, "{globals} {body}");
    }
}

#[test]
fn cpp_gets_what_an_older_gcc_gave_it() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    for (headers, globals, body) in [
        ("", "char s[99];", "gets(s); if (*s != '5') return 1;"),
        // MinGW's <stdio.h> always declares the function.
        #[cfg(not(windows))]
        ("", "int gets;", "gets++;"),
        (
            "algorithm",
            "",
            "if (__gcd(12, 18) != 6 || std::__gcd(4LL, 0LL) != 4 || __lg(9) != 3) return 1;",
        ),
        ("vector", "vector<int> v;", "int a[] = {v.size(), 1}; register int i = a[0];"),
        ("string", "uint8_t a; uint64_t b = UINT64_MAX;", "int64_t c = INT32_MIN;"),
        ("algorithm", "vector<int> v; unordered_map<int, int> m;", ""),
        ("algorithm", "int a[9];", "random_shuffle(a, a + 9);"),
        ("algorithm string", "char data[99]; uint16_t n;", "gets(data); n = __gcd(2, 4);"),
    ] {
        gcc.expect("AC", "a.cpp", &cpp(headers, globals, body));
    }
}

#[test]
fn a_slip_does_not_wait_for_every_standard() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    for (body, tried) in [
        ("int a = 1 int b;", "17"),
        ("puts(\"\") return 0;", "17"),
        ("{", "17"),
        ("puts(\"open);", "17"),
        ("n = 1;", "17"),
        ("maxLen = 1;", "17"),
        ("prinft(\"\");", "17 20"),
    ] {
        gcc.expect("CE", "a.cpp", &cpp("", "", body));
        assert_eq!(standards(&gcc), tried, "{body}");
    }
}

#[test]
fn the_errors_shown_are_those_of_the_programs_own_standard() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    for (headers, globals, body, innocent) in [
        ("span", "span<int> all;", "typo();", "span"),
        ("span", "int f() { return typo; }", "span<int> all;", "span"),
        ("vector", "int data[9];", "data[0] = 1;\ntypo();", "ambiguous"),
        ("", "char s[9];", "gets(s);\ntypo();", "gets"),
    ] {
        let report = gcc.expect("CE", "a.cpp", &cpp(headers, globals, body));
        let message = report["message"].as_str().unwrap();
        assert!(message.contains("typo") && !message.contains(innocent), "{message}");
    }
}

#[test]
fn a_huge_initialized_array_is_a_compile_error_that_names_the_limit() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    let report = gcc.expect("CE", "a.cpp", &cpp("", "int a[100000000]={1};", "a[getchar()]++;"));
    assert_says(&report, "256 MiB");
    assert_eq!((standards(&gcc), report["hints"].as_array().unwrap().len()), ("17".into(), 1));
}

#[cfg(unix)]
#[test]
fn a_compiler_keeps_the_users_own_stack_limit() {
    if !have(&["gcc"]) {
        return;
    }
    let gcc = Toolchain::new("gcc");
    let own = gcc.workspace.command("sh").args(["-c", "ulimit -s"]).output().unwrap().stdout;
    gcc.wrap(&format!("[ $(ulimit -s) = {} ] || exit", str::from_utf8(&own).unwrap().trim()));
    gcc.expect("AC", "a.c", &format!("int main() {{ {ANSWER} }}"));
}

#[cfg(unix)]
#[test]
fn a_build_that_was_stopped_at_a_limit_is_not_tried_again() {
    if !have(&["g++"]) {
        return;
    }
    // The limit on files stands for the one on time, which would take a minute to reach.
    let gcc = Toolchain::new("g++");
    gcc.wrap(
        "case $* in *main.cpp*) echo \"main.cpp:1:1: error: 'contains' or 'gets' is ambiguous\"\n\
         dd if=/dev/null of=large bs=1048576 seek=300; sleep 60; esac",
    );
    assert_says(&gcc.expect("CE", "a.cpp", ""), "did not finish");
    assert_eq!(standards(&gcc), "17");
}

#[cfg(unix)]
#[test]
fn x86_targets_are_passed_over_by_a_compiler_for_arm_and_lines_keep_their_numbers() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::{Workspace, path_with};

    if !have(&["g++"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    // It has the words of GCC 12 for AArch64.
    let for_arm = r#"if grep -qs 'GCC target' main.cpp fast.h; then
        echo "main.cpp:1:26: error: pragma or attribute 'target(\"avx2\")' is not valid" >&2; exit 1; fi"#;
    let real = which::which("g++").unwrap();
    workspace.write("arm/g++", format!("#!/bin/sh\n{for_arm}\nexec {real:?} \"$@\""));
    std::fs::set_permissions(workspace.path("arm/g++"), PermissionsExt::from_mode(0o755)).unwrap();
    workspace.write("fast.h", "#pragma GCC target(\"bmi\")\n");
    let judge = |body| {
        let start = "#pragma GCC target(\"avx2\")\n#include \"fast.h\"\n";
        workspace.write("a.cpp", start.to_owned() + &cpp("", "", body));
        let mut judge = workspace.gridlab("judge cookie --json --input c.in a.cpp");
        workspace.report_of(judge.env("PATH", path_with(&workspace.path("arm"))))
    };
    assert_eq!(judge("int target = 0;")["verdict"], "AC");
    assert_eq!(judge("undeclared();")["line"], 6);
}
