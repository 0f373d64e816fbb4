//! Each command in the forms that the manual shows, with its exit codes.

use crate::support::{COOKIE, Workspace, lines, names_in};

const PROBLEMS: [&str; 4] = ["cookie", "meteor", "chocolate", "chocolate-bitter"];
pub const COOKIE_ANSWER: &str = "2 2\n1 2 1 2 1\n";

/// With a valid cookie in `c.in`, and what is no board in `junk`.
pub fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    workspace.write("junk", "5\n?\n");
    workspace
}

#[test]
fn help_version_man_and_completions() {
    let workspace = workspace();
    for line in ["-V", "--version"] {
        assert!(workspace.run(line).success().starts_with("gridlab "));
    }
    for command in "list show solve explain validate gen judge export completions man".split(' ') {
        for line in
            [format!("{command} -h"), format!("{command} --help"), format!("help {command}")]
        {
            assert!(workspace.run(&line).success().contains(&format!("gridlab {command}")));
        }
    }
    for line in ["-h", "--help", "help"] {
        assert!(workspace.run(line).success().contains("gridlab judge"));
    }
    assert!(workspace.run("man").success().contains(".TH gridlab 1"));
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(workspace.run(&format!("completions {shell}")).success().contains("no-shrink"));
    }
}

#[test]
fn list_and_show() {
    let workspace = workspace();
    let list = workspace.run("list").success();
    for name in PROBLEMS {
        let mut rows = list.lines().map(|row| row.split_whitespace().collect::<Vec<_>>());
        let number = rows.find(|row| row.first() == Some(&name)).unwrap()[1];
        let by_number = workspace.run(&format!("show {number}")).success();
        assert_eq!(by_number, workspace.run(&format!("show {name}")).success());
    }
    assert!(workspace.run("show 10703 --lang en").success().starts_with("Meteor"));
    let statement = workspace.run("show METEOR --lang ko").success();
    let solution = workspace.run("show meteor --lang=ko --solution").success();
    assert!(statement.starts_with("유성") && solution.starts_with("유성") && statement != solution);
}

#[test]
fn solve_and_validate() {
    let workspace = workspace();
    for (problem, input, answer) in [
        ("20125", COOKIE, "2 2/1 2 1 2 1"),
        ("meteor", "3 3/X../.../###", ".../X../###"),
        ("chocolate", "3/###/#../...", "2/1 3/2 1"),
        ("chocolate-bitter", "3/###/#../...", "2/1 3/2 1"),
    ] {
        workspace.write("board", lines(input));
        for source in ["", "-", "board"] {
            let run =
                |command| workspace.feed(&format!("{command} {problem} {source}"), lines(input));
            assert_eq!(run("solve").success(), lines(answer));
            run("validate").success();
        }
    }
    assert_eq!(workspace.run("validate cookie c.in c.in").success().lines().count(), 2);
    assert_eq!(
        workspace.feed("solve cookie", COOKIE.replace('/', "\r\n")).success(),
        COOKIE_ANSWER
    );
}

#[test]
fn explain() {
    let workspace = workspace();
    let text = workspace.run("explain cookie c.in").success();
    assert_eq!(workspace.feed("explain cookie -", lines(COOKIE)).success(), text);
    assert_eq!(workspace.run("explain cookie c.in --svg c.svg").success(), text);
    let svg = workspace.run("explain cookie c.in --svg -").success();
    assert!(svg.contains("<svg") && svg == workspace.read("c.svg"));
    let chocolate = |line| workspace.feed(line, lines("2/##/##")).success();
    assert_ne!(chocolate("explain chocolate --cell 2,1"), chocolate("explain chocolate"));
}

#[test]
fn generate() {
    let workspace = workspace();
    assert!(workspace.run("gen meteor --list").success().contains("\nhook "));
    workspace.feed("validate cookie", workspace.run("gen cookie").success()).success();
    for (options, board) in [
        ("cookie --seed 7 --size 6", "6/___*__/_*****/___*__/___*__/__*_*_/__*___"),
        (
            "meteor --seed 7 --size 7x6 --family hook",
            "7 6/...XXX/...X../...XX./....../....#./....#./######",
        ),
        ("chocolate --seed 7 --size 5", "5/#####/..#.#/....#/..###/....#"),
    ] {
        assert_eq!(workspace.run(&format!("gen {options}")).success(), lines(board));
    }
}

#[test]
fn export() {
    let workspace = workspace();
    for options in [
        "package",
        "package --format kattis --answer-suffix ans --force",
        "package.zip",
        "ans --format tests",
        "out --format tests --answer-suffix out",
    ] {
        workspace.run(&format!("export chocolate {options}")).success();
    }
    for name in ["problem.yaml", ".timelimit", "problem.html", "data/sample/1.in", "data/secret"] {
        assert!(workspace.path("package").join(name).exists(), "{name}");
    }
    assert!(std::fs::read(workspace.path("package.zip")).unwrap().starts_with(b"PK"));
    for suffix in ["ans", "out"] {
        let names = names_in(&workspace.path(suffix));
        for suffix in ["in", suffix] {
            assert!(names.iter().any(|name| name.ends_with(&format!("-example-1.{suffix}"))));
        }
    }
}

#[test]
fn a_refused_board_exits_1_and_any_other_failure_2() {
    let workspace = workspace();
    for command in ["solve", "explain", "validate"] {
        workspace.run(&format!("{command} cookie junk")).fails(1, "junk");
        workspace.run(&format!("{command} cookie missing")).fails(2, "missing");
        workspace.run(&format!("{command} comet c.in")).fails(2, "comet");
    }
    for line in [
        "",
        "no-such-command",
        "list --no-such-flag",
        "show",
        "show cookie --lang xx",
        "explain cookie c.in --cell 1,1",
        "explain cookie c.in --svg junk",
        "gen cookie --size 4",
        "gen cookie --family no-such-family",
        "gen cookie --list --seed 1",
        "export cookie .",
        "export cookie new --answer-suffix out",
        "completions no-such-shell",
    ] {
        workspace.run(line).fails(2, "\n");
    }
}
