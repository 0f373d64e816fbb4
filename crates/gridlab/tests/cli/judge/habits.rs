//! What published programs do, each of which must be judged as it stands.

use super::assert_says;
use crate::support::{Outcome, Workspace, have};

/// The rest of a comment line, ` 심장`, in CP949.
const CP949_COMMENT: &[u8] = b" \xBD\xC9\xC0\xE5\r\n";

#[test]
fn loose_output_is_accepted() {
    for output in ["2 2\n1 2 1 2 1", "2 2 \n1 2 1 2 1 ", "2 2\r\n1 2 1 2 1\r\n\r\n"] {
        Workspace::with_cookie().expect_of_actor("AC", "", &format!("print '{output}'"));
    }
}

#[test]
fn python_may_have_any_name_and_encoding_and_read_dev_stdin() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let body = "import queue\r\nqueue.Queue()\r\nassert open('/dev/stdin').readline() == '5\\n'\r\n\
                print('2 2\\n1 2 1 2 1')\r\n";
    workspace.expect("AC", "", "queue.py", body);
    workspace.expect(
        "AC",
        "",
        "20125 쿠키의 신체 측정.py",
        [b"#", CP949_COMMENT, body.as_bytes()].concat(),
    );
    let declared = b"# -*- coding: cp949 -*-\nassert '\xBD\xC9' == '\\uc2ec'\n";
    workspace.expect("AC", "", "declared.PY", [declared, body.as_bytes()].concat());
    assert_eq!(crate::support::names_in(&workspace.path("")).len(), 4, "something was left behind");
}

#[test]
fn cpp_may_include_everything_and_use_either_standard() {
    if !have(&["g++"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let main = "int main() { std::cout << \"2 2\\n1 2 1 2 1\"; }";
    workspace.expect(
        "AC",
        "",
        "old.cpp",
        format!("#include <bits/stdc++.h>\nint requires;\n{main}"),
    );
    workspace.expect(
        "AC",
        "",
        "new.cc",
        format!("#include <iostream>\nconsteval int f() {{ return 1; }}\n{main}"),
    );
}

/// In quotes, the name finds our header first, as it does in any form under Apple's compiler.
#[test]
fn our_own_header_of_everything_compiles() {
    if !have(&["g++"]) {
        return;
    }
    let source = "#include \"bits/stdc++.h\"\nusing namespace std;\n\
                  int main() { map<int, deque<string>> m; cout << \"2 2\\n\"; printf(\"1 2 1 2 1\"); }";
    Workspace::with_cookie().expect("AC", "", "a.cpp", source);
}

#[test]
fn java_may_have_a_package_and_any_class_name_under_no_locale() {
    if !have(&["javac", "java"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    let main =
        "{ public static void main(String[] a) { System.out.println(\"2 2\\n1 2 1 2 1\"); } }";
    let patient = "--time-limit 30";
    // On Windows, the JVM takes Hangul in an argument only if the system's language is Korean.
    let (package, class) = if cfg!(windows) { ("boj", "Cookie") } else { ("백준", "쿠키") };
    workspace.expect(
        "AC",
        patient,
        "a.java",
        format!("\u{FEFF}package {package}.silver;\npublic class {class}_20125 {main}"),
    );
    let plain = format!("class Solution {main}");
    workspace.expect("AC", patient, "b.java", [b"//", CP949_COMMENT, plain.as_bytes()].concat());
}

#[test]
fn node_believes_that_it_is_on_linux_and_prints_everything() {
    if !have(&["node"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    // Loaded before the judge's own file, this plays macOS.
    workspace.write("mac.js", "Object.defineProperty(process, 'platform', { value: 'darwin' });");
    workspace.write(
        "a.js",
        "require('fs').readFileSync(process.platform === 'linux' ? './dev/stdin' : 'input.txt');\n\
         console.log('2 2' + ' '.repeat(900000) + '\\n1 2 1 2 1');\nprocess.exit();",
    );
    let preload = format!("--require {:?}", workspace.path("mac.js"));
    let report = workspace.report_of(
        workspace.gridlab("judge cookie --json --input c.in a.js").env("NODE_OPTIONS", preload),
    );
    assert_eq!(report["verdict"], "AC", "{report:#}");
}

#[test]
fn a_leftover_read_of_a_local_file_gets_a_hint_and_a_guarded_one_none() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    workspace.write("input.txt", workspace.read("c.in"));
    let python = "import sys\nsys.stdin = open('input.txt')\nprint('2 2\\n1 2 1 2 1')";
    assert_says(&workspace.expect("RE", "", "a.py", python), "seems to read the file input.txt");

    let c = |guard| {
        format!(
            "#include <stdio.h>\nint main() {{\n#ifndef {guard}\nfreopen(\"input.txt\", \"r\", stdin);\n\
             #endif\nint n = 0; scanf(\"%d\", &n); printf(\"%d\", n); }}"
        )
    };
    assert_says(&workspace.expect("WA", "", "a.c", c("NEVER")), "seems to read the file input.txt");
    assert_eq!(workspace.expect("WA", "", "a.c", c("BOJ"))["hints"].as_array().unwrap().len(), 0);
}

#[test]
fn hints_follow_the_code_and_not_its_comments() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_cookie();
    for (verdict, source, hint) in [
        ("RE", "# sys.stdin = open('input.txt')\nnowhere()", None),
        ("WA", "# sys.stdin = open('input.txt')\nprint(1)", None),
        ("RE", "if False: open('input.txt')\n1 / 0", None),
        ("RE", "open('예제 입력.txt')  # or '/dev/stdin'", Some("read the file 예제 입력.txt")),
        ("RE", "open('20125.in')", Some("read the file 20125.in")),
        (
            "WA",
            "print(input(), file=open('output.txt', 'w'))",
            Some("write to the file output.txt"),
        ),
        ("RE", "[0] * (1 << 58)", Some("more memory at once")),
    ] {
        let report = workspace.expect(verdict, "", "a.py", source);
        assert_eq!(
            report["hints"].as_array().unwrap().len(),
            usize::from(hint.is_some()),
            "{source}"
        );
        assert_says(&report, hint.unwrap_or_default());
    }
}

#[test]
fn the_callers_unbuffered_python_is_not_passed_on() {
    let workspace = Workspace::with_cookie();
    let steps = format!("need-unset PYTHONUNBUFFERED {}", super::RIGHT);
    let mut judge = workspace.gridlab(&format!("judge cookie --input c.in -- actor {steps}"));
    Outcome::from(judge.env("PYTHONUNBUFFERED", "1").output().unwrap()).success();
}

#[test]
fn python_reads_and_prints_a_number_of_any_length() {
    if !have(&["python3"]) {
        return;
    }
    let source = "assert len(str(int('9' * 5000) + 1)) == 5001\nprint('2 2\\n1 2 1 2 1')";
    Workspace::with_cookie().expect("AC", "", "a.py", source);
}
