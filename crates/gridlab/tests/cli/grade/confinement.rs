//! What a submission cannot do, tried on files and a port that each test sets up.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;

use gridlab_judge::Confinement;

use super::{RIGHT, verdicts};
use crate::support::{GRIDLAB, Outcome, Workspace, have};

/// `have` says that the test was skipped.
fn can_confine(tools: &[&str]) -> bool {
    have(tools) && (Confinement::available().tcp || have(&["Landlock"]))
}

/// A program that is right only if `action` is refused.
fn refused(action: &str) -> String {
    format!("import glob, os, socket\ntry:\n    {action}\nexcept PermissionError:\n    {RIGHT}")
}

#[test]
fn a_program_reaches_nothing_of_the_teachers_the_others_or_the_judges() {
    if !can_confine(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    workspace.write("marks.csv", "mine");
    let path = |name| format!("{:?}", workspace.path(name));
    let actions = [
        format!("open({})", path("marks.csv")),
        format!("open({})", path("sum/tens.out")),
        format!("open({})", path("class/0.py")),
        format!("open({GRIDLAB:?})"),
        format!("os.listdir({:?})", env!("CARGO_TARGET_TMPDIR")),
        "os.listdir('../..')".into(),
        "open(f'/proc/{os.getppid()}/exe')".into(),
        "open(f'/proc/{os.getppid()}/environ', 'rb').read()".into(),
        format!("socket.create_connection(('127.0.0.1', {}))", server.local_addr().unwrap().port()),
        "socket.socket().bind(('127.0.0.1', 0))".into(),
        "socket.socket(socket.AF_UNIX)".into(),
        "open('../beside', 'w')".into(),
        format!("open({}, 'w')", path("new.txt")),
        format!("open({}, 'a').write('!')", path("marks.csv")),
    ];
    for (nth, action) in actions.iter().enumerate() {
        workspace.write(&format!("class/{nth}.py"), refused(action));
    }
    let report = workspace.run("grade ./sum class");
    let is_on_limits = |note: &str| note.starts_with("note: The limits were not tested");
    assert!(report.code == Some(0) && report.err.lines().all(is_on_limits), "{report:#?}");
    assert_eq!(server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(workspace.read("marks.csv") == "mine" && !workspace.path("new.txt").exists());

    // The same programs unconfined, to show that it is the confinement that refuses them.
    for nth in 0..actions.len() {
        assert!(
            workspace
                .run(&format!("judge ./sum --examples --no-save class/{nth}.py"))
                .out
                .starts_with("WA")
        );
    }
}

#[test]
fn a_compiler_is_confined_too_and_a_link_is_no_submission() {
    if !can_confine(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("marks.c", "the teacher's secret");
    workspace
        .write("class/a.c", format!("#include {:?}\nint main() {{}}", workspace.path("marks.c")));
    std::os::unix::fs::symlink(workspace.path("marks.c"), workspace.path("class/b.c")).unwrap();
    let report = workspace.grade(1, "./sum class");
    assert_eq!(verdicts(&report), ["class/a.c CE", "class/b.c error"]);
    assert!(!report.to_string().contains("secret"), "{report}");
}

#[test]
fn every_language_still_works_with_its_own_folder_and_the_standard_streams() {
    if !can_confine(&["gcc", "g++", "rustc", "python3", "pypy3", "javac", "java", "node"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    let c = "#include <stdio.h>\nint a, b; int main() { freopen(\"/dev/stdin\", \"r\", stdin); scanf(\"%d%d\", &a, &b);\n\
             if (fopen(\"own\", \"w\") && fopen(\"/dev/null\", \"w\")) printf(\"%d\", a + b); }";
    for (name, source) in [
        ("a.c", c),
        ("a.cpp", &c.replace("stdio.h", "bits/stdc++.h")),
        (
            "a.py",
            "import collections, tempfile\ntempfile.mkstemp()\nprint(sum(map(int, open('dev/stdin').read().split())), file=open('/dev/stdout', 'w'))",
        ),
        (
            "a.js",
            "const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');\nconsole.log(+a + +b);",
        ),
        (
            "a.rs",
            "fn main() { let t = std::io::read_to_string(std::io::stdin()).unwrap();\nprint!(\"{}\", t.split_whitespace().map(|n| n.parse::<u32>().unwrap()).sum::<u32>()); }",
        ),
        (
            "a.java",
            "class A { public static void main(String[] a) { var s = new java.util.Scanner(System.in);\nSystem.out.println(s.nextInt() + s.nextInt()); } }",
        ),
    ] {
        // Unlike any other test's, so that the compiler runs and the cache does not answer.
        let comment = if name == "a.py" { "#" } else { "//" };
        workspace.write(
            &format!("class/{name}"),
            format!("{source}\n{comment} {:?}", workspace.path("")),
        );
    }
    workspace.grade(0, "./sum class --time-limit 30");
    workspace.grade(0, "./sum class/a.py --time-limit 30 --runtime pypy");
}

#[test]
fn a_toolchain_among_the_teachers_files_works_and_opens_none_of_them() {
    if !can_confine(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    let mut venv = workspace.command("python3");
    Outcome::from(venv.args(["-m", "venv", "--without-pip", "tools/env"]).output().unwrap())
        .success();
    workspace.write(
        "bin/python3",
        format!("#!/bin/sh\nexec {:?} \"$@\"", workspace.path("tools/env/bin/python3")),
    );
    std::fs::set_permissions(workspace.path("bin/python3"), PermissionsExt::from_mode(0o755))
        .unwrap();
    // Where a wheel would install it.
    let installed = workspace.path("tools/env/bin/gridlab");
    std::fs::hard_link(GRIDLAB, &installed)
        .or_else(|_| std::fs::copy(GRIDLAB, &installed).map(drop))
        .unwrap();
    workspace.write("marks.csv", "mine");
    workspace.write("class/a.py", refused(&format!("open({:?})", workspace.path("marks.csv"))));
    workspace.write("class/b.py", refused(&format!("open({installed:?})")));

    let path = format!("{}:/usr/bin:/bin", workspace.path("bin").display());
    let mut grade = workspace.command(installed.to_str().unwrap());
    Outcome::from(grade.args(["grade", "./sum", "class"]).env("PATH", path).output().unwrap())
        .success();
}

#[test]
fn a_build_that_was_made_unconfined_is_not_used() {
    if !can_confine(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    workspace.write("sum/correct.c", "#include <stdio.h>\nint a, b; int main() { scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); }");
    workspace.write("a.c", format!("#include \"{}\"", workspace.path("sum/correct.c").display()));
    workspace.run("judge ./sum a.c").success();
    assert_eq!(verdicts(&workspace.grade(1, "./sum a.c")), ["a.c CE"]);
}

#[test]
fn limits_of_others_and_datagrams_are_refused_and_multiprocessing_is_explained() {
    if !can_confine(&["python3"]) {
        return;
    }
    let workspace = Workspace::with_sums();
    for (name, action) in [
        ("a", "import os, resource\nresource.prlimit(os.getppid(), resource.RLIMIT_CORE)"),
        ("b", "import socket\nsocket.socketpair(type=socket.SOCK_DGRAM)"),
        ("c", "import multiprocessing\nmultiprocessing.Lock()"),
        (
            "d",
            "import resource, socket\nresource.setrlimit(resource.RLIMIT_CORE, (0, 0))\nsocket.socketpair()",
        ),
    ] {
        workspace.write(&format!("{name}.py"), format!("{action}\n{RIGHT}"));
    }
    let report = workspace.grade(1, "./sum a.py b.py c.py d.py");
    assert_eq!(verdicts(&report), ["a.py RE", "b.py RE", "c.py RE", "d.py AC"]);
    assert!(report["results"][2]["hints"][0].as_str().unwrap().contains("multiprocessing"));
}
