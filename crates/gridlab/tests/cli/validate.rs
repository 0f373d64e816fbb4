use crate::support::{COOKIE, Workspace, lines};

#[test]
fn every_file_is_checked_and_the_worst_decides_the_exit_code() {
    let workspace = Workspace::new();
    workspace.write("good", lines(COOKIE));
    workspace.write("crlf", lines(COOKIE).replace('\n', "\r\n"));
    workspace.write("stray", lines(COOKIE).replace("*____", "*___*"));

    let outcome = workspace.run("validate cookie crlf stray good");
    assert_eq!((outcome.code, &*outcome.out), (Some(1), "good: valid\n"));
    let (crlf, stray) = outcome.err.split_once("error: stray, line 6, column 5").unwrap();
    assert!(crlf.contains("found a carriage return") && crlf.contains("would still answer"));
    assert!(!stray.contains("would still answer"));

    assert_eq!(workspace.run("validate cookie missing crlf good").code, Some(2));
    assert_eq!(
        workspace.feed("validate cookie", lines(COOKIE)).success(),
        "standard input: valid\n"
    );
}

#[test]
fn the_two_chocolates_differ_in_their_bounds() {
    let workspace = Workspace::new();
    let board = workspace.run("gen chocolate-bitter --size 41 --seed 1").success();
    workspace.feed("validate chocolate-bitter", &board).success();
    workspace.feed("validate chocolate", &board).fails(1, "expected a side from 2 to 40, found 41");
}

#[test]
fn a_pipe_that_powershell_reencoded_gets_the_reason() {
    let workspace = Workspace::new();
    let crlf = lines(COOKIE).replace('\n', "\r\n");
    workspace.write("crlf", &crlf);
    for (file, input, is_powershell, is_blamed) in [
        ("", crlf.clone(), true, true),
        ("", format!("\u{FEFF}{crlf}"), true, true),
        ("", crlf.clone(), false, false),
        ("crlf", crlf.clone(), true, false),
        ("", lines(COOKIE) + "\n", true, false),
    ] {
        let mut validate = workspace.gridlab(&format!("validate cookie {file}"));
        validate.env_remove("PSModulePath").envs(is_powershell.then_some(("PSModulePath", "x")));
        let outcome = workspace.feed_to(&mut validate, input);
        outcome.fails(1, "line");
        assert_eq!(outcome.err.contains("PowerShell before 7.4"), is_blamed, "{outcome:#?}");
    }
}
