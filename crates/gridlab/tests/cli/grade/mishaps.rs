//! One odd submission, or a rerun, loses nothing.

use super::{RIGHT, WRONG, verdicts};
use crate::support::{Workspace, have, names_in};

#[test]
fn an_output_that_crashes_the_checker_costs_one_row() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write(
        "sum/checker.py",
        "import sys\nsys.exit(0 if open(sys.argv[2]).read().isdigit() else 70)",
    );
    for (name, text) in
        [("a", RIGHT), ("b", "print('many' if input() == '4000 5' else 3)"), ("c", RIGHT)]
    {
        workspace.write(&format!("class/{name}.py"), text);
    }
    let report = workspace.grade(2, "./sum class --out out");
    assert_eq!(verdicts(&report), ["class/a.py AC", "class/b.py error", "class/c.py AC"]);
    assert!(report["error"].as_str().unwrap().contains("b.py"));
    let page = workspace.read("out/students/2-class_b_py.html");
    assert!(page.contains("exit code 70") && !page.contains("4000"));
}

#[cfg(unix)]
#[test]
fn a_program_that_locks_or_nests_its_folders_stops_nobody_and_leaves_nothing() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    let deep =
        format!("{RIGHT}\nimport os\nfor _ in range(3000):\n  os.mkdir('d')\n  os.chdir('d')");
    let locks = format!(
        "{RIGHT}\nimport os\nos.makedirs('x/y')\nfor path in ['x', 1, '../..', '..']: os.chmod(path, 0)"
    );
    for (name, text) in [("a", &*deep), ("b", &locks), ("c", RIGHT)] {
        workspace.write(&format!("class/{name}.py"), text);
    }
    let outcome = workspace.run("grade ./sum class --json");
    let rows = verdicts(&serde_json::from_str(&outcome.out).unwrap());
    assert_eq!([&rows[0], &rows[2]], ["class/a.py AC", "class/c.py AC"]);
    // Permissions do not stop root.
    assert_eq!(outcome.code == Some(2), rows[1] == "class/b.py error", "{outcome:#?}");
    assert_eq!(names_in(&workspace.temporary()), [""; 0]);
}

#[test]
fn force_removes_the_earlier_pages_and_no_other_file() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    ["a", "b"].iter().for_each(|name| workspace.write(&format!("class/{name}.py"), WRONG));
    workspace.grade(1, "./sum class --out class/out");
    workspace.write("class/out/students/3-mine.html", "<!DOCTYPE html>");
    std::fs::remove_file(workspace.path("class/a.py")).unwrap();
    assert_eq!(
        verdicts(&workspace.grade(1, "./sum class --out class/out --force")),
        ["class/b.py WA"]
    );
    assert_eq!(
        names_in(&workspace.path("class/out/students")),
        ["1-class_b_py.html", "3-mine.html"]
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_rerun_leaves_the_whole_results_until_another_finishes() {
    use std::process::Stdio;

    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("class/a.py", RIGHT);
    workspace.grade(0, "./sum class --out out");
    let whole = workspace.read("out/results.csv");
    workspace.write("class/b.py", "open('started', 'w')\nimport time\ntime.sleep(600)");
    crate::support::let_children_be_interrupted();
    let mut grade =
        workspace.gridlab("grade ./sum class --jobs 1 --time-limit 600 --out out --force");
    let mut grade = grade.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let script = format!(
        "until find \"$TMPDIR\" -name started | grep -q .; do sleep 0.05; done; kill -INT {}",
        grade.id()
    );
    workspace.command("sh").args(["-c", &script]).output().unwrap();
    grade.wait().unwrap();
    assert_eq!(workspace.read("out/results.csv"), whole);
    assert!(workspace.read("out/unfinished/results.csv").contains("interrupted"));

    workspace.write("class/b.py", RIGHT);
    workspace.grade(0, "./sum class --out out --force");
    assert_eq!(names_in(&workspace.path("out")), ["index.html", "results.csv", "students"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_kill_at_any_step_leaves_the_old_results_or_the_new_and_the_teachers_files() {
    if !have(&["python3", "strace"]) {
        return;
    }
    let graded_before = || {
        let workspace = Workspace::with_sums();
        ["old.py", "new.py"].iter().for_each(|name| workspace.write(name, RIGHT));
        workspace.run("grade ./sum old.py --out out").success();
        workspace.write("out/notes/mine.txt", "mine");
        workspace
    };
    let arguments = "grade ./sum new.py --out out --force";
    crate::support::kill_at_each_rename(arguments, graded_before, |workspace| {
        let student =
            if workspace.read("out/results.csv").contains("old.py") { "old" } else { "new" };
        let pages = names_in(&workspace.path("out/students"));
        assert!(matches!(&pages[..], [page] if page.contains(student)), "{pages:?}");
        assert!(workspace.read("out/index.html").contains(&pages[0]));
        assert_eq!(workspace.read("out/notes/mine.txt"), "mine");
    });
}
