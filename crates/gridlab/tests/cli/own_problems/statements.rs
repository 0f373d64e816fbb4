//! Problems that are made of a saved page.

use crate::support::{Workspace, have};

const TEXT: &str = "9998번\n제출\n두 배 성공\n시간 제한\t메모리 제한\t제출\n0.5 초\t64 MB\t12\n문제\n수를 두 배로 만들자.\n\
                    입력\n첫째 줄에 N이 주어진다. (1 ≤ N ≤ 2,000,000,000)\n출력\n2N을 출력한다.\n\
                    예제 입력 1 복사\n4\n예제 출력 1 복사\n8\n출처\n연습\n";
const IN_AN_INT: &str =
    "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * 2); }";

fn page(output: &str) -> String {
    format!(
        "<!DOCTYPE html><meta name=problem-id content=9998><span id=problem_title>두 배</span>\
         <div id=problem-body><h2>입력</h2><p>첫째 줄에 N이 주어진다. (1 ≤ N ≤ 2×10<sup>9</sup>)<h2>출력</h2><p>{output}\
         <h2>예제 입력 1</h2><pre>4</pre><h2>예제 출력 1</h2><pre>8</pre></div>"
    )
}

#[test]
fn a_statement_makes_a_problem_whose_limits_are_tested() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.c", IN_AN_INT);
    workspace.write("right.c", IN_AN_INT.replace("int n", "long long n").replace("%d", "%lld"));
    workspace.run("judge 9998 a.c").fails(2, "gridlab add 9998 --statement FILE");
    workspace.write("saved/p.txt", TEXT.replace("\n8\n", "\n9\n").replace('\n', "\r\n"));
    assert!(
        workspace
            .run("add 9998 --statement saved/p.txt")
            .success()
            .contains("1 sample, and 0.5 s and 64 MiB")
    );
    workspace.verdict("WA", "9998 right.c");

    // A corrected statement replaces its samples, and the first is not lost.
    workspace.write("saved/p.txt", TEXT);
    assert!(
        workspace.run("add 9998 --statement saved/p.txt").success().contains(".statement-1.md")
    );
    let spec = workspace.run("spec 9998").success();
    assert!(spec.ends_with("(1 ≤ N ≤ 2,000,000,000)\n1 <= N <= 2000000000\n"), "{spec}");
    assert!(workspace.run("show 9998").success().contains("수를 두 배로 만들자."));
    assert_eq!(workspace.verdict("AC", "9998 right.c --reference right.c")["limits_tested"], true);
    let report = workspace.verdict("WA", "9998 a.c --reference right.c --no-save");
    assert_eq!(
        (&report["counterexample"]["input"], &report["limits"]["cpu_ms"]),
        (&"1073741824\n".into(), &500.into())
    );

    // With no reference, a crash at the limits is still found.
    workspace.write("b.c", IN_AN_INT.replace("printf", "if (n > 99) return 3; printf"));
    workspace.verdict("RE", "9998 b.c --no-save");
}

#[test]
fn a_wrong_file_or_number_adds_nothing() {
    let workspace = Workspace::new();
    for (content, words) in [
        (&*page(""), "problem/9998"),
        ("%PDF-1.7", "save the page as HTML"),
        ("# Notes", "no samples"),
    ] {
        workspace.write("p.html", content);
        workspace.run("add 9996 --statement p.html").fails(1, words);
    }
    assert!(!workspace.home().join("problems").exists());
}

#[test]
fn a_statement_beside_a_source_is_used_and_another_right_answer_is_not_blamed() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", "print(int(input()) * 2 + 1e-7)");
    for (output, verdict) in [
        ("2N", "WA"),
        ("10<sup>-6</sup>까지의 오차를 허용한다.", "AC"),
        ("아무거나 출력한다.", "DIFF"),
    ] {
        workspace.write("9998번_ 두 배.html", page(output));
        workspace.verdict(verdict, "a.py");
    }
    // The reference may print another right answer than the sample's, too.
    workspace.write("right/other.py", "print(-int(input()) * 2)");
    workspace.verdict("DIFF", "a.py --reference right/other.py --no-save --no-shrink");
    // Baekjoon takes a space for a line break.
    workspace.write("9998번_ 두 배.html", page("").replace("<pre>8", "<pre>8\n8"));
    workspace.write("a.py", "print(8, 8)");
    workspace.verdict("AC", "a.py");
    // It is not the page of every source in the folder.
    workspace.write("9996.py", "print(8)");
    workspace.run("judge 9996.py").fails(2, "9996");
}

#[test]
fn a_sentence_that_is_not_understood_lets_no_input_blame() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("right.py", "print(int(input()) * 2)"),
        ("a.py", "print(int(int(input()) ** 0.5) ** 2 * 2)"),
    ]);
    workspace.write("saved/p.txt", TEXT.replace("\n출력\n", " N은 항상 제곱수이다.\n출력\n"));
    workspace.run("add squares --statement saved/p.txt").success();
    assert!(workspace.run("spec squares").success().contains("? # N은 항상 제곱수이다.\n"));
    workspace.verdict("DIFF", "squares a.py --reference right.py --no-save --no-shrink");
}

#[test]
fn a_statement_may_deny_the_allowance_for_time() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write("a.py", "print(int(input()) * 2)");
    for (limit, milliseconds) in [("1 초", 5000), ("1 초 (추가 시간 없음)", 1000)] {
        workspace.write("saved/p.txt", TEXT.replace("0.5 초", limit));
        workspace.run("add 9998 --statement saved/p.txt").success();
        let report = workspace.verdict("AC", "9998 a.py --examples");
        assert_eq!(report["limits"]["cpu_ms"], milliseconds);
    }
}
