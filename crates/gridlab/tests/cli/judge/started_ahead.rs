//! The shortcuts that need no fork: a process that has started before its case comes.

use crate::support::{Workspace, have};

#[test]
fn an_interpreter_that_was_started_ahead_gets_its_own_case_and_folder() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let note = "import os, sys\nwith open(os.environ['SEEN'], 'a') as seen: \
                print(int('gridlab_ahead' in sys.modules), end='', file=seen)\n";
    let echo =
        "assert os.listdir('.') == ['dev']\nopen('left', 'w').close()\nn = int(open(0).read())\n";
    workspace.write_all(&[
        ("p/generator.py", "import sys\nprint(min(int(sys.argv[1]), 6))"),
        ("p/correct.py", "print(input())"),
        ("a.py", &format!("{note}{echo}sys.exit(3) if n == 6 else print(n)")),
    ]);
    let mut judge = workspace
        .gridlab("stress a.py p/correct.py p/generator.py --json --jobs 1 --seed 2 --no-shrink");
    judge.env("SEEN", workspace.path("seen")).env("GRIDLAB_NO_SHORTCUTS", "fork");
    let report = workspace.report_of(&mut judge);
    assert_eq!((&report["verdict"], &report["seed"]), (&"RE".into(), &6.into()), "{report:#}");
    // The first run is a usual one, and so is that which confirms the failure.
    let seen = workspace.read("seen");
    assert!(seen.starts_with('0') && seen.contains("110"), "{seen}");
}

#[test]
fn a_resident_jvm_keeps_nothing_and_serves_only_programs_that_touch_no_file() {
    if !have(&["javac"]) {
        return;
    }
    let workspace = Workspace::new();
    for nth in 1..=4 {
        workspace.write(&format!("p/sample_{nth}.in"), format!("{nth}\n"));
        workspace.write(&format!("p/sample_{nth}.out"), "1 null 한\n");
    }
    // After the first case, it is right only where `is_right` holds.
    for (is_right, verdict) in [
        ("isResident", "AC"),
        ("!isResident", "AC"),
        ("isResident && new java.io.File(\"\") != null", "WA"),
    ] {
        let source = format!(
            "public class Main {{ static int runs; public static void main(String[] a) {{\n\
             int n = new java.util.Scanner(System.in).nextInt();\n\
             boolean isResident = new Throwable().getStackTrace().length > 1;\n\
             java.util.function.IntSupplier count = () -> ++runs;\n\
             if (n == 1 || {is_right}) System.out.println(count.getAsInt() + \" \" + System.setProperty(\"k\", \"v\") + \" 한\");\n}} }}"
        );
        workspace.write("Main.java", source);
        workspace.verdict(verdict, "p Main.java --jobs 1 --no-shrink");
    }
}
