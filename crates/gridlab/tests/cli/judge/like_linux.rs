//! What a program may count on at Baekjoon, it may count on here, on any system.

use super::assert_says;
use crate::support::{Workspace, have};

const PATIENT: &str = "--time-limit 30";
const ANSWER: &str = r#""2 2\n1 2 1 2 1\n""#;

#[test]
fn python_reads_its_input_in_every_usual_way() {
    if !have(&["python3"]) {
        return;
    }
    let source = |read| format!("import os, sys\nassert {read}.strip() == '5'\nprint({ANSWER})");
    for read in [
        "input()",
        "open(0).readline()",
        "open(\"/dev/stdin\").readline()",
        "open('./dev/stdin').readline()",
        "sys.stdin.buffer.readline().decode()",
        "os.read(0, os.fstat(0).st_size).decode()[:2]",
    ] {
        Workspace::with_cookie().expect("AC", PATIENT, "a.py", source(read));
    }
}

#[test]
fn python_is_the_main_module_and_ends_as_it_asks_to() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let expect = |verdict, source: &str| {
        let start = format!("import atexit, functools, sys, threading\ndef f(): print({ANSWER})");
        workspace.expect(verdict, PATIENT, "my.py", format!("{start}\n{source}"))
    };
    expect("AC", "if __name__ == '__main__' and sys.argv == [__file__]: sys.modules[__name__].f()");
    expect("AC", "f(); exit(); print(1)");
    expect("AC", "atexit.register(f)");
    expect("AC", "threading.stack_size(1 << 28); threading.Timer(0.2, f).start()");
    expect("AC", "def deep(n): return deep(n - 1) if n else 0\ndeep(995); f()");
    assert_says(&expect("RE", "f(); sys.exit(7)"), "exit code 7");
    let log = expect("RE", "1 / 0")["stderr"].as_str().unwrap().to_owned();
    assert!(
        log.starts_with("Traceback (most recent call last):\n  File \"my.py\", line 3"),
        "{log}"
    );
    assert_eq!(log.matches("File").count(), 1, "{log}");
}

#[test]
fn what_a_report_shows_of_an_output_has_no_carriage_returns() {
    if have(&["python3"]) {
        let source = "import sys\nprint(1); print('둘'); print(3, file=sys.stderr)";
        let report = Workspace::with_cookie().expect("WA", PATIENT, "a.py", source);
        assert_eq!([&report["counterexample"]["actual"], &report["stderr"]], ["1\n둘\n", "3\n"]);
    }
}

#[test]
fn node_reads_and_writes_in_every_usual_way_and_ends_as_it_asks_to() {
    if !have(&["node"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let expect = |verdict, source: &str| {
        let start = format!(
            "const fs = require('fs'), answer = (text) => String(text)[0] == 5 ? {ANSWER} : '';"
        );
        workspace.expect(verdict, PATIENT, "a.js", format!("{start}\n{source}"))
    };
    for source in [
        "console.log(answer(fs.readFileSync('/dev/stdin')));",
        "if (require.main === module) process.stdout.write(answer(fs.readFileSync(0)));",
        "fs.writeFileSync('/dev/stdout', answer(fs.readFileSync(process.stdin.fd)));",
        "process.stdin.setEncoding('utf8').once('data', (text) => console.log(answer(text)));",
        "const lines = [];\n\
         require('readline').createInterface({ input: process.stdin, output: process.stdout })\n\
         .on('line', (line) => lines.push(line))\n\
         .on('close', () => { console.log(answer(lines)); process.exit(); console.log(1); });",
    ] {
        expect("AC", source);
    }
    assert_says(&expect("RE", "process.exit(7);"), "exit code 7");
    assert_says(&expect("RE", "process.exitCode = 8;"), "exit code 8");
    assert_says(&expect("RE", "Promise.reject(new RangeError());"), "RangeError");
}

#[test]
fn c_may_reopen_dev_stdin_and_read_without_locks() {
    if have(&["gcc", "g++"]) {
        let source = format!(
            "#include <stdio.h>\nint main() {{ freopen(\"/dev/stdin\", \"r\", stdin);\n\
             if (getchar_unlocked() == '5') printf({ANSWER}); }}"
        );
        for name in ["a.c", "a.cpp"] {
            Workspace::with_cookie().expect("AC", PATIENT, name, &source);
        }
    }
}

#[test]
fn java_may_open_dev_stdin() {
    if have(&["javac", "java"]) {
        let source = format!(
            "class Main {{ public static void main(String[] a) throws Exception {{\n\
             if (new java.io.FileReader(\"/dev/stdin\").read() == '5') System.out.print({ANSWER}); }} }}"
        );
        Workspace::with_cookie().expect("AC", PATIENT, "a.java", source);
    }
}
