//! Interactive problems: guess a number from 1 to 8, in four tries.

use serde_json::json;

use crate::support::{Workspace, have};

fn interactor(right: u8, wrong: u8) -> String {
    format!(
        "import sys\nsecret = int(open(sys.argv[1]).read())\nfor _ in range(4):\n  \
         line = sys.stdin.readline().strip()\n  if not line.isdigit(): break\n  \
         print('=' if int(line) == secret else '+' if int(line) < secret else '-', flush=True)\n  \
         if int(line) == secret: sys.exit({right})\nprint('not guessed', file=sys.stderr)\nsys.exit({wrong})"
    )
}

const BISECTS: &str = "low, high = 1, 8\nwhile True:\n  guess = (low + high) // 2\n  print(guess, flush=True)\n  \
    reply = input()\n  if reply == '=': break\n  low, high = (guess + 1, high) if reply == '+' else (low, guess - 1)";

fn both_kinds() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("kattis/problem.yaml", "validation: custom interactive"),
        ("kattis/output_validators/v.py", &interactor(42, 43)),
        ("kattis/data/secret/1.in", "7\n"),
        ("kattis/data/secret/1.ans", ""),
        ("testlib/interactor.py", &interactor(0, 1)),
        ("testlib/correct.py", BISECTS),
        ("testlib/1.in", "7\n"),
    ]);
    workspace
}

#[test]
fn whichever_side_fails_first_decides() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = both_kinds();
    for problem in ["kattis", "testlib"] {
        for (verdict, source) in [
            ("AC", BISECTS),
            // It crashes on the end of its input, once the interactor has gone.
            ("WA", "while True:\n  print(1, flush=True)\n  input()"),
            ("WA", ""),
            ("RE", "1 / 0"),
            ("RE", &format!("{BISECTS}\n1 / 0")),
        ] {
            workspace.write("a.py", source);
            workspace.verdict(verdict, &format!("{problem} a.py --no-save --no-shrink"));
        }
    }
}

#[test]
fn a_failure_shows_the_conversation() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = both_kinds();
    workspace.write("a.py", "print(8, flush=True)\ninput()\nprint('six', flush=True)");
    let report = workspace.verdict("WA", "kattis a.py --no-save");
    assert_eq!(
        report["conversation"],
        json!([{"program": "8"}, {"interactor": "-"}, {"program": "six"}])
    );
    let text = workspace.run("judge kattis a.py --no-save").out;
    assert!(
        ["not guessed", "> 8", "< -", "> six"].iter().all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn waiting_without_flushing_is_a_timeout_with_a_hint() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = both_kinds();
    workspace.write("a.py", "import sys\nprint(4)\nsys.stdin.readline()");
    let report = workspace.verdict("TLE", "kattis a.py --no-save --time-limit 0.5");
    assert!(report["hints"][0].as_str().unwrap().contains("Flush"), "{report:#}");
}

#[test]
fn an_interactor_that_crashes_or_rejects_the_reference_is_the_problems_fault() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = both_kinds();
    workspace.write_all(&[
        ("a.py", BISECTS),
        ("kattis/output_validators/v.py", "1 / 0"),
        ("testlib/correct.py", ""),
    ]);
    workspace.refuses("judge kattis a.py", &["the interactor", "ZeroDivisionError"]);
    workspace.refuses("judge testlib a.py", &["is rejected by the interactor"]);
    workspace.write_all(&[
        ("bare/interactor.py", "1 / 0"),
        ("bare/1.in", "7\n"),
        ("bare/1.out", "7\n"),
    ]);
    workspace.refuses("judge bare a.py", &["the interactor", "ZeroDivisionError"]);
}
