//! What is particular to Rust, JavaScript, Kotlin, C# and Go, and the languages that we lack.

use serde_json::Value;

use super::assert_says;
use super::toolchain::Toolchain;
use crate::support::{Outcome, Workspace, have, names_in};

const ANSWER: &str = r#""2 2\n1 2 1 2 1""#;

#[test]
fn rust_gets_the_edition_that_it_needs() {
    if !have(&["rustc"]) {
        return;
    }
    let rustc = Toolchain::new("rustc");
    let judge = |verdict, items: &str, body: &str| {
        let source = format!("{items}\nfn main() {{ {body}\nprint!({ANSWER}); }}");
        let report = rustc.expect(verdict, "a.rs", &source);
        let last = rustc.builds().pop().unwrap();
        (report, last.split_once("--edition ").unwrap().1[..4].to_owned())
    };
    for (items, body, edition) in [
        ("fn f(_: &Fn()) {}", "match 1 { 0...9 => f(&|| ()), _ => {} }", "2018"),
        ("", "for x in [1].into_iter() { let _: i32 = *x; }", "2018"),
        ("fn f() { panic!(String::new()) }", "", "2018"),
        ("fn f() -> Result<(), ()> { try!(Ok(())); Ok(()) }", "", "2015"),
        ("trait T { fn f(u8); }", "", "2015"),
        ("struct S; mod m { use S; }", "", "2015"),
        ("", "let async = 1;", "2015"),
        ("", "if let Some(x) = Some(1) && x > 1 { return; }", "2024"),
        ("fn f(x: &u8) { unsafe { *(x as *const u8 as *mut u8) = 1 } }", "", "2021"),
    ] {
        assert_eq!(judge("AC", items, body).1, edition, "{items} {body}");
    }
    for body in ["typo();", "let a = 1 let b = 2;", "let a: u8 = 256;"] {
        judge("CE", "", body);
        assert_eq!(rustc.builds().len(), 1, "{body}");
    }
    let (report, _) = judge("CE", "fn f(_: &Fn()) {}", "let _: u8 = \"\";");
    assert!(!report["message"].as_str().unwrap().contains("E0782"), "{report:#}");
}

#[test]
fn javascript_may_be_a_module_under_either_extension() {
    if !have(&["node"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let expect = |verdict, name, start: &str| {
        workspace.expect(
            verdict,
            "--time-limit 30",
            name,
            format!("{start}\nconsole.log({ANSWER});"),
        )
    };
    let import = "import { readFileSync } from 'fs';\nreadFileSync('/dev/stdin');";
    expect("AC", "a.mjs", import);
    expect("AC", "a.js", import);
    expect("AC", "a.js", "for await (const chunk of process.stdin);");
    expect("AC", "a.mjs", "if (this !== undefined) throw 1;");
    expect("AC", "a.js", "sloppy = `\nimport x from 'y'`; require('fs');");
    for (verdict, name, last) in [("RE", "my.mjs", "null.x;"), ("CE", "my.js", "let let;")] {
        let report = expect(verdict, name, &format!("{import}\n{last}"));
        assert_says(&report, &format!("{name}:3"));
        assert!(!report.to_string().contains("main.mjs"), "{report:#}");
    }
}

#[test]
fn a_language_that_we_lack_is_called_unsupported_with_the_way_round() {
    let workspace = Workspace::new();
    for (name, language) in [("a.swift", "Swift"), ("a.RB", "Ruby")] {
        workspace.write(name, "");
        let outcome = workspace.run(&format!("judge cookie {name}"));
        outcome.fails(2, &format!("{language} is unsupported"));
        outcome.fails(2, "-- COMMAND");
    }
}

/// Judges a program that fails on its third line, and asserts what the report's start names.
#[track_caller]
fn assert_diagnosed(verdict: &str, cause: &str, name: &str, source: &str) {
    let workspace = Workspace::with_cookie();
    workspace.write(name, source);
    let options = "--input c.in --no-shrink --no-save --time-limit 30 --memory-limit 200";
    let report = workspace.run(&format!("judge cookie {options} {name}")).out;
    let headline = report.lines().next().unwrap_or_default();
    assert!(headline.starts_with(verdict) && report.contains(cause), "{report}");
    let places = [":3", ":line 3", "(3,"].map(|line| format!(" {name}{line}"));
    let unindented = report.replace(['\n', '('], " ").replace(" 3,", "(3,").replace("./", "");
    assert!(verdict == "MLE" || places.iter().any(|place| unindented.contains(place)), "{report}");
    assert!(!report.contains("temporary files"), "{report}");
}

/// The hints for a program that runs out of time on a large meteor.
fn hints_when_slow(name: &str, source: &str) -> String {
    let workspace = Workspace::new();
    workspace.write("m.in", workspace.run("gen meteor --size 1000 --seed 1").success());
    workspace.write(name, source);
    let report = workspace.judge(&format!("meteor --input m.in --time-limit 0.3 {name}"));
    assert_eq!(report["verdict"], "TLE", "{report:#}");
    report["hints"].to_string()
}

#[track_caller]
fn assert_lacks_main(report: &Value) {
    assert!(report["hints"].to_string().contains("main"), "{report:#}");
}

/// Builds with an empty home folder, which must stay so.
fn assert_leaves_home_alone(tool: &'static str, name: &str, source: &str) -> Toolchain {
    let toolchain = Toolchain::new(tool);
    let home = tempfile::tempdir().unwrap();
    let mut judge = toolchain.judge("", name, source);
    judge.env("HOME", home.path()).env_remove("XDG_CONFIG_HOME").env_remove("XDG_CACHE_HOME");
    Outcome::from(judge.output().unwrap()).success();
    assert_eq!(names_in(home.path()), [""; 0]);
    toolchain
}

#[test]
#[ignore = "needs Kotlin, which scripts/test-toolchains.sh installs"]
fn kotlin_may_be_old_and_in_any_package_and_its_faults_are_named() {
    let old = format!(
        "package 백준.silver\nobject App {{ @JvmStatic fun main(a: Array<String>) = \
         print({ANSWER}.toUpperCase()) }}"
    );
    assert_leaves_home_alone("kotlinc", "a.kt", &old);
    for (verdict, cause, line) in [
        ("RE", "(NumberFormatException)", "fun f(): Int = \"x\".toInt()"),
        ("MLE", "recursion", "fun f(): Int = f() + 1"),
        ("CE", "typo", "fun f() = typo"),
    ] {
        assert_diagnosed(verdict, cause, "my.kt", &format!("fun main() {{ f() }}\n\n{line}"));
    }
    assert_lacks_main(&Workspace::with_cookie().expect(
        "RE",
        "--time-limit 30",
        "a.kt",
        "fun f() {}",
    ));
    let slow = "fun main() { java.util.Scanner(System.`in`); while (true) print(\"\") }";
    let hints = hints_when_slow("a.kt", slow);
    assert!(hints.contains("Scanner") && hints.contains("println"), "{hints}");
}

#[test]
#[ignore = "needs the .NET SDK, which scripts/test-toolchains.sh installs"]
fn csharp_may_leave_out_its_usings_and_its_faults_are_named() {
    let top_level = format!(
        "var thread = new Thread(() => Console.Write(new List<string> {{ {ANSWER} }}.First()));\n\
         unsafe {{ System.Numerics.BigInteger n = sizeof(int *); }}\nthread.Start();"
    );
    assert_leaves_home_alone("dotnet", "a.cs", &top_level);
    Workspace::with_cookie().expect(
        "AC",
        "--time-limit 30 --memory-limit 32768",
        "a.cs",
        &top_level,
    );
    for (verdict, cause, line) in [
        ("RE", "(FormatException)", "static int F() => int.Parse(\"x\");"),
        ("RE", "(DivideByZeroException)", "static int z, n = 1 / z; static int F() => n;"),
        ("MLE", "recursion", "static int F() => F() + 1;"),
        ("CE", "typo", "static int F() => typo;"),
    ] {
        let source = format!("class P {{\nstatic int Main() => F();\n{line}\n}}");
        assert_diagnosed(verdict, cause, "my.cs", &source);
    }
    assert_lacks_main(&Workspace::with_cookie().expect("CE", "", "a.cs", "class P {}"));
    assert!(hints_when_slow("a.cs", "while (true) Console.Write(\"\");").contains("Console.Write"));
}

#[test]
#[ignore = "needs Go, which scripts/test-toolchains.sh installs"]
fn go_keeps_its_cache_in_ours_and_its_faults_are_named() {
    let right = format!("package p20125\nimport \"fmt\"\nfunc main() {{ fmt.Print({ANSWER}) }}");
    let go = assert_leaves_home_alone("go", "a.go", &right);
    let packages: Vec<_> =
        go.cached().into_iter().filter(|path| path.to_string_lossy().ends_with("-d")).collect();
    assert!(packages.len() > 10, "{packages:?}");
    for path in packages {
        let length = std::fs::metadata(&path).unwrap().len();
        std::fs::write(path, vec![b'?'; length as usize]).unwrap();
    }
    go.expect("AC", "a.go", &format!("{right} // with a damaged cache"));

    for (verdict, cause, line) in [
        ("RE", "(DivisionByZero)", "var z int; func f() int { return 1 / z }"),
        ("RE", "(Panic)", "func f() { panic(1) }"),
        ("MLE", "recursion", "func f() int { return f() + 1 }"),
        ("CE", "typo", "func f() { typo() }"),
    ] {
        assert_diagnosed(
            verdict,
            cause,
            "my.go",
            &format!("package main\nfunc main() {{ f() }}\n{line}"),
        );
    }
    assert_lacks_main(&Workspace::with_cookie().expect("CE", "", "a.go", "package main"));
    let slow = "package main\nimport \"fmt\"\nfunc main() { for { fmt.Scan(); fmt.Print() } }";
    let hints = hints_when_slow("a.go", slow);
    assert!(hints.contains("fmt.Scan") && hints.contains("fmt.Print"), "{hints}");
}
