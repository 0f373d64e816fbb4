//! Every verdict, in every language.

use super::{RIGHT, assert_says};
use crate::support::{COOKIE, Workspace, have, lines};

/// How a language says each thing, as statements for the body of `wrap`.
struct Phrases {
    tools: &'static [&'static str],
    options: &'static str,
    file: &'static str,
    wrap: &'static str,
    /// With `TEXT` for a string literal.
    print: &'static str,
    /// With `BODY` for a statement.
    forever: &'static str,
    hoard: &'static str,
    crash: (&'static str, &'static str),
    /// Needs far more than the usual 8 MiB of stack.
    recurse: &'static str,
}

fn every_verdict(phrases: &Phrases) {
    if !have(phrases.tools) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let expect = |verdict, options: &str, body: &str| {
        let options = format!("{} {options}", phrases.options);
        workspace.expect(verdict, &options, phrases.file, phrases.wrap.replace("BODY", body))
    };
    let print = |text: &str| phrases.print.replace("TEXT", &format!("{text:?}"));
    // Generous where time is not the subject, so that a busy machine flips no verdict.
    let patient = "--time-limit 30";
    expect("AC", patient, &format!("{}\n{}", phrases.recurse, print("2 2\n1 2 1 2 1\n")));
    // More than the machine has, which must not become the size of any thread's stack.
    expect(
        "AC",
        "--time-limit 30 --memory-limit 32768",
        &format!("{}\n{}", phrases.recurse, print("2 2\n1 2 1 2 1\n")),
    );
    expect("PE", patient, &print("2 2 1 2 1 2 1"));
    assert_says(&expect("WA", patient, &print("-1 -1")), "line 1: expected 2 2, found -1 -1");
    expect("TLE", "--time-limit 0.3", &phrases.forever.replace("BODY", &print("")));
    expect("OLE", patient, &phrases.forever.replace("BODY", &print(&"spam".repeat(50))));
    expect("MLE", "--time-limit 30 --memory-limit 150", phrases.hoard);
    assert_says(&expect("RE", patient, phrases.crash.0), phrases.crash.1);
    let report = expect("CE", "", "this is not ( a program");
    assert_says(&report, phrases.file);
    assert_eq!(report["line"], phrases.wrap.lines().position(|line| line == "BODY").unwrap() + 1);
    assert_eq!(report["cases"].as_array().unwrap().len(), 0);
}

const C: Phrases = Phrases {
    tools: &["gcc"],
    options: "",
    file: "a.c",
    wrap: "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
           #if !defined(ONLINE_JUDGE) || !defined(BOJ)\n#error\n#endif\n\
           char *volatile kept; volatile double one = 1;\n\
           int deep(int n) { volatile char pad[99]; pad[0] = 1; return n ? deep(n - 1) + pad[0] : 0; }\n\
           int main(void) {\nBODY\n}\n",
    print: "fputs(TEXT, stdout);",
    forever: "while (one) { BODY }",
    hoard: "for (;;) kept = (char *)memset(malloc(1 << 20), 1, 1 << 20);",
    crash: ("*kept = 1;", "bad index or pointer"),
    recurse: "if (deep(300000) < cos(one)) return 1;",
};

const PYTHON: Phrases = Phrases {
    tools: &["python3"],
    options: "",
    file: "a.py",
    wrap: "import sys\ndef deep(n): return n and deep(n - 1) + 1\nBODY\n",
    print: "sys.stdout.write(TEXT)",
    forever: "while True: BODY",
    hoard: "kept = []\nwhile True: kept.append([len(kept)] * 100000)",
    crash: ("[][0]", "IndexError"),
    recurse: "sys.setrecursionlimit(10**6); deep(100000)",
};

#[test]
fn c() {
    every_verdict(&C);
}

#[test]
fn cpp() {
    every_verdict(&Phrases {
        tools: &["g++"],
        file: "a.cpp",
        crash: ("throw 1;", "uncaught exception"),
        ..C
    });
}

#[test]
fn rust() {
    every_verdict(&Phrases {
        tools: &["rustc"],
        options: "",
        file: "1 번.rs",
        wrap: "use std::hint::black_box;\n\
               fn deep(n: u32) -> u32 { if n == 0 { 0 } else { black_box(&[deep(n - 1); 25])[3] + 1 } }\n\
               fn main() {\nBODY\n}\n",
        print: "print!(TEXT);",
        forever: "loop { BODY }",
        hoard: "loop { black_box(vec![1u8; 1 << 20].leak()); }",
        crash: ("black_box(None::<u8>).unwrap();", "panicked"),
        recurse: "black_box(deep(300000));",
    });
}

#[test]
fn python() {
    every_verdict(&PYTHON);
}

#[test]
fn pypy() {
    let wrap = "import sys, __pypy__\ndef deep(n): return n and deep(n - 1) + 1\nBODY\n";
    every_verdict(&Phrases { tools: &["pypy3"], options: "--runtime pypy", wrap, ..PYTHON });
}

#[test]
fn java() {
    every_verdict(&Phrases {
        tools: &["javac", "java"],
        options: "",
        file: "a.java",
        wrap: "public class Main {\nstatic int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }\n\
               public static void main(String[] args) {\nBODY\n} }\n",
        print: "System.out.print(TEXT);",
        forever: "while (true) { BODY }",
        // One request, which the heap refuses before any of it is resident.
        hoard: "System.out.print(new long[1 << 28].length);",
        crash: ("args[0] = null;", "ArrayIndexOutOfBounds"),
        recurse: "deep(1000000);",
    });
}

#[test]
fn javascript() {
    every_verdict(&Phrases {
        tools: &["node"],
        options: "",
        file: "a.js",
        wrap: "const deep = (n) => n && deep(n - 1) + 1;\nBODY\n",
        print: "require('fs').writeSync(1, TEXT);",
        forever: "for (;;) { BODY }",
        hoard: "for (const kept = []; ; ) kept.push(new Array(100000).fill(1));",
        crash: ("null.length;", "TypeError"),
        recurse: "deep(300000);",
    });
}

#[test]
#[ignore = "needs Kotlin, which scripts/test-toolchains.sh installs"]
fn kotlin() {
    every_verdict(&Phrases {
        tools: &[],
        options: "",
        file: "a.kt",
        wrap: "fun deep(n: Int): Int = if (n == 0) 0 else deep(n - 1) + 1\nfun main() {\nBODY\n}\n",
        print: "print(TEXT)",
        forever: "while (true) { BODY }",
        hoard: "print(LongArray(1 shl 28).size)",
        crash: ("IntArray(0)[0] = 1", "ArrayIndexOutOfBounds"),
        recurse: "deep(1000000)",
    });
}

#[test]
#[ignore = "needs the .NET SDK, which scripts/test-toolchains.sh installs"]
fn csharp() {
    every_verdict(&Phrases {
        tools: &[],
        options: "",
        file: "a.cs",
        wrap: "using System;\nclass P {\n#if !ONLINE_JUDGE || !BOJ\n#error\n#endif\n\
               static int Deep(int n) => n == 0 ? 0 : Deep(n - 1) + 1;\n\
               static void Main(string[] args) {\nBODY\n} }\n",
        print: "Console.Write(TEXT);",
        forever: "while (true) { BODY }",
        hoard: "Console.Write(new long[1 << 28].GetHashCode());",
        crash: ("args[0] = null;", "IndexOutOfRangeException"),
        recurse: "Deep(1000000);",
    });
}

#[test]
#[ignore = "needs Go, which scripts/test-toolchains.sh installs"]
fn go() {
    every_verdict(&Phrases {
        tools: &[],
        options: "",
        file: "a_test.go",
        wrap: "package main\nimport \"os\"\nvar _ = os.Args\nvar kept []string\n\
               func deep(n int) int { if n == 0 { return 0 }; return deep(n-1) + 1 }\n\
               func main() {\nBODY\n}\n",
        print: "os.Stdout.WriteString(TEXT)",
        forever: "for { BODY }",
        hoard: "for { kept = append(kept, \"more\") }",
        crash: ("kept[0] = \"\"", "index out of range"),
        recurse: "deep(1000000)",
    });
}

#[test]
fn a_command_gets_its_verdicts_too() {
    let workspace = Workspace::with_cookie();
    workspace.expect_of_actor("AC", "", &format!("need-file c.in {RIGHT}"));
    assert_says(&workspace.expect_of_actor("RE", "", &format!("{RIGHT} exit 3")), "exit code 3");

    let report = workspace.expect_of_actor("WA", "", "say '2 2' print %FF");
    let counterexample = &report["counterexample"];
    assert_eq!(counterexample["input"], lines(COOKIE));
    assert_eq!(counterexample["expected"], "2 2\n1 2 1 2 1\n");
    assert_eq!(counterexample["actual"], "2 2\n\u{FFFD}");
    let case = &report["cases"][0];
    assert!(
        case["name"] == "c.in"
            && ["cpu_ms", "wall_ms", "peak_kib"].iter().all(|&key| case[key].is_u64())
    );
}

#[test]
fn the_output_limit_is_twice_the_answer_and_one_mebibyte() {
    let workspace = Workspace::with_cookie();
    let limit = 2 * "2 2\n1 2 1 2 1\n".len() + (1 << 20);
    workspace.expect_of_actor("WA", "", &format!("print-zeros {limit}"));
    workspace.expect_of_actor("OLE", "", &format!("print-zeros {}", limit + 1));
}

#[test]
fn what_cannot_be_judged_is_no_verdict() {
    let workspace = Workspace::with_cookie();
    workspace.write("a.cpp", "int main() {}");
    workspace.write("a.txt", "");
    workspace.run("judge cookie missing.py").fails(2, "cannot read missing.py");
    workspace.run("judge cookie a.txt").fails(2, "--runtime");
    workspace.run("judge cookie -- ./missing").fails(2, "cannot run ./missing");
    workspace.run("judge cookie").fails(2, "required");

    let with_own_path = || {
        workspace.gridlab("judge cookie a.cpp").env("PATH", workspace.path("")).output().unwrap()
    };
    crate::support::Outcome::from(with_own_path()).fails(2, "`g++` is not on PATH; install GCC");
    // The actor fails on any option.
    workspace.install_actor_as("g++");
    crate::support::Outcome::from(with_own_path()).fails(2, "does not work; install GCC");
}
