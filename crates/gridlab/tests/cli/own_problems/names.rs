//! Every file and setting of a folder is used, is plainly not ours, or is named.

use super::{case_names, notes};
use crate::support::Workspace;

/// The answer is the input.
fn echo() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/sample_1.in", "1 2\n"), ("p/sample_1.out", "1 2\n")]);
    workspace
}

const ECHO: &str = "p --no-save -- actor copy-input";

#[test]
fn a_case_is_judged_under_any_name_in_a_folder_or_a_zip() {
    for (input, answer) in [
        ("Input2.txt", "Output2.txt"),
        ("예제입력2.txt", "예제출력2.txt"),
        ("samples/2.in", "samples/2.out"),
        ("input/input00.txt", "output/output00.txt"),
        ("2.in", "2.OUT"),
        ("input.txt", "output.txt"),
        ("in/2.txt", "out/2.txt"),
        ("02/SUM.INP", "02/SUM.OUT"),
        ("tests/02", "tests/02.a"),
    ] {
        let workspace = echo();
        workspace.write_all(&[(&format!("p/{input}"), "2\n"), (&format!("p/{answer}"), "99\n")]);
        assert!(!notes(&workspace.verdict("WA", ECHO)).contains("not used"), "{input}");
        workspace
            .write_zip("z.zip", &[("1.in", ""), ("1.out", ""), (input, "2\n"), (answer, "99\n")]);
        workspace.verdict("WA", "z.zip --no-save -- actor copy-input");
    }
}

#[test]
fn backups_logs_and_other_tools_files_are_silent_and_the_rest_is_named() {
    let workspace = echo();
    for name in [
        "sample_1.in.bak",
        "sample_1.out.bak",
        "2.in~",
        "2.out~",
        "checker.py.orig",
        "generator.log",
        "README.md",
        "my.py",
        "counterexample-p-1.txt",
    ] {
        workspace.write(&format!("p/{name}"), "x");
    }
    let report = workspace.verdict("AC", ECHO);
    assert_eq!(case_names(&report), ["sample_1"]);
    assert!(!notes(&report).contains("not used"), "{report:#}");

    for name in ["big.txt", "check.cpp", "input.spec.txt", "old/1.in", "more/7.out"] {
        workspace.write(&format!("p/{name}"), "x");
    }
    let notes = notes(&workspace.verdict("AC", ECHO));
    for part in [
        "p/big.txt",
        "p/old",
        "p/more/7.out",
        "p/check.cpp",
        "name it checker.cpp",
        "name it input.spec",
    ] {
        assert!(notes.contains(part), "{part} in {notes}");
    }
}

#[test]
fn a_misspelt_setting_is_named_and_a_repeated_one_takes_its_last_value() {
    let workspace = echo();
    workspace.write(
        "p/metadata.yml",
        "timeLimitMS: 500\nmemoryLimitMb: 64\nmemoryLimitMb: 99\nauthors: [a]\n",
    );
    let report = workspace.verdict("AC", ECHO);
    assert_eq!([&report["limits"]["cpu_ms"], &report["limits"]["memory_mib"]], [2000, 99]);
    assert!(notes(&report).contains("`timeLimitMS` is not used; did you mean `timeLimitMs`?"));
    assert!(!notes(&report).contains("authors"));
    workspace.write("p/metadata.yml", "title: [a]\n");
    workspace.refuses(&format!("judge {ECHO}"), &["metadata.yml, line 1", "kind of value"]);
}

#[test]
fn pasted_settings_are_read_or_refused_with_the_cause() {
    let workspace = echo();
    workspace.write("p/metadata.yaml", "title:\u{a0}Echo\nmemoryLimitMb:\u{a0}99\u{a0}\n");
    assert_eq!(workspace.verdict("AC", ECHO)["limits"]["memory_mib"], 99);
    for (text, causes) in [
        ("compilerFlags:\n\tc: -Wall\n", ["line 2", "tabs"]),
        ("```yaml\ntitle: Echo\n```\n", ["line 1", "```"]),
    ] {
        workspace.write("p/metadata.yaml", text);
        workspace.refuses(&format!("judge {ECHO}"), &causes);
    }
    workspace.write("p/problem.xml", "<problem><judging>");
    workspace.refuses(&format!("judge {ECHO}"), &["problem.xml", "every tag"]);
}

#[test]
fn a_space_is_a_line_break_only_in_testcase_acs_folders() {
    let workspace = echo();
    workspace.write_all(&[("c/testcase/boj/1/1.in", ""), ("c/testcase/boj/1/1.out", "1 2\n")]);
    workspace.verdict("PE", "p --no-save -- actor print 1%0A2");
    workspace.verdict("AC", "c/testcase/boj/1 -- actor print 1%0A2");
    workspace.verdict("PE", "c/testcase/boj/1 --no-save -- actor print 1%0A%0A2");
}
