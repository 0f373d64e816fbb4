//! A reader that has left changes no exit code.

use crate::support::{COOKIE, Outcome, Workspace, have, lines};

#[track_caller]
fn assert_exits(workspace: &Workspace, code: i32, arguments: &str) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let outcome = Outcome::from(workspace.gridlab(arguments).stdout(writer).output().unwrap());
    assert_eq!(outcome.code, Some(code), "{arguments}: {outcome:#?}");
    assert!(!outcome.err.contains("cannot write"), "{arguments}: {outcome:#?}");
}

#[test]
fn of_a_judgement_or_a_check() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    workspace.write("junk", "?");
    for (code, arguments) in [
        (1, "judge cookie --input c.in --no-shrink -- actor say 0"),
        (1, "judge cookie --input c.in --no-shrink --json -- actor say 0"),
        (0, "judge cookie --input c.in -- actor say '2 2' say '1 2 1 2 1'"),
        (2, "judge cookie --input junk --json -- actor"),
        (1, "validate cookie c.in junk"),
        (0, "gen cookie --seed 1"),
        (0, "list --json"),
    ] {
        assert_exits(&workspace, code, arguments);
    }
}

#[test]
fn of_a_class() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    for (name, text) in [("p/1.in", ""), ("p/1.out", "1"), ("a.py", "print(0)"), ("b.swift", "")] {
        workspace.write(name, text);
    }
    for (code, arguments) in
        [(1, "a.py"), (1, "a.py --json"), (2, "b.swift"), (2, "b.swift --json")]
    {
        assert_exits(&workspace, code, &format!("grade ./p {arguments}"));
    }
}
