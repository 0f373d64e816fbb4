use std::io::Read;
use std::process::Stdio;

use gridlab_core::Problem;

#[cfg(target_os = "linux")]
use crate::support::{COOKIE, lines};
use crate::support::{Outcome, Workspace};

#[test]
fn every_example_is_answered_by_name_and_number_from_a_file_and_a_pipe() {
    let workspace = Workspace::new();
    for problem in Problem::all() {
        for example in problem.examples() {
            workspace.write("예제 1.txt", &example.input);
            let (name, number) = (problem.name(), problem.number());
            assert_eq!(
                workspace.run(&format!("solve {name} '예제 1.txt'")).success(),
                example.output
            );
            assert_eq!(
                workspace.run(&format!("solve -- {name} '예제 1.txt'")).success(),
                example.output
            );
            for arguments in [format!("solve {number}"), format!("solve {name} -")] {
                assert_eq!(workspace.feed(&arguments, &example.input).success(), example.output);
            }
        }
    }
}

#[test]
fn a_refusal_shows_the_line_and_nothing_that_could_steer_a_terminal() {
    let outcome = Workspace::new().feed("solve cookie", "title\n5\n_____\n__*__\n_*\x1B*_\n");
    outcome.fails(1, "");
    snapbox::assert_data_eq!(
        outcome.err,
        snapbox::Data::text(
            "error: standard input, line 5, column 3: row 3 has an unknown character\n  |\n\
             5 | _*\\u{1b}*_\n  |   ^^^^^^ expected `*` or `_`, found the character U+001B\n"
        )
        .raw()
    );
}

#[test]
fn wrong_usage_and_unreadable_files_exit_2() {
    let workspace = Workspace::new();
    workspace.run("solve meteo").fails(2, "did you mean `meteor`?");
    workspace.run("solve bitter").fails(2, "did you mean `chocolate-bitter`?");
    workspace.run("solve 20126").fails(2, "did you mean `20125`?");
    workspace.run("solve cookie a b").fails(2, "unexpected argument");
    workspace.run("solve cookie --fast").fails(2, "unexpected argument");
    workspace.run("solve cookie missing.txt").fails(2, "cannot read missing.txt: ");
    workspace.run("solve cookie .").fails(2, "cannot read .: ");
    workspace.run("solve cookie 'a\x1B[2J'").fails(2, "cannot read a\\u{1b}[2J: ");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let workspace = Workspace::new();
    workspace.write("large.in", workspace.run("gen meteor --seed 1 --size 1000").success());
    for arguments in ["solve meteor large.in", "gen meteor --seed 1 --size 1000"] {
        let mut child = workspace
            .gridlab(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let outcome = Outcome::from(child.wait_with_output().unwrap());
        assert_eq!((outcome.code, &*outcome.err), (Some(0), ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_exits_2_with_the_cause() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    for arguments in
        ["solve cookie c.in", "explain cookie c.in", "list", "gen cookie --seed 1", "man"]
    {
        let full = std::fs::File::create("/dev/full").unwrap();
        Outcome::from(workspace.gridlab(arguments).stdout(full).output().unwrap())
            .fails(2, "No space left");
    }
}
