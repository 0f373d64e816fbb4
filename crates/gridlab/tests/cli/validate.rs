use crate::support::{COOKIE, Desk, lines};

#[test]
fn every_file_is_checked_and_the_worst_decides_the_exit_code() {
    let desk = Desk::new();
    desk.write("good", lines(COOKIE));
    desk.write("crlf", lines(COOKIE).replace('\n', "\r\n"));
    desk.write("stray", lines(COOKIE).replace("*____", "*___*"));

    let outcome = desk.run("validate cookie crlf stray good");
    assert_eq!((outcome.code, &*outcome.out), (Some(1), "good: valid\n"));
    let (crlf, stray) = outcome.err.split_once("error: stray, line 6, column 5").unwrap();
    assert!(crlf.contains("found a carriage return") && crlf.contains("would still answer"));
    assert!(!stray.contains("would still answer"));

    assert_eq!(desk.run("validate cookie missing crlf good").code, Some(2));
    assert_eq!(desk.feed("validate cookie", lines(COOKIE)).success(), "standard input: valid\n");
}

#[test]
fn the_two_chocolates_differ_in_their_bounds() {
    let desk = Desk::new();
    let board = desk.run("gen chocolate-bitter --size 41 --seed 1").success();
    desk.feed("validate chocolate-bitter", &board).success();
    desk.feed("validate chocolate", &board).fails(1, "expected a side from 2 to 40, found 41");
}
