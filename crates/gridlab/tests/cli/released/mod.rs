//! What version 0.1.0 promised: its commands, flags, exit codes and JSON fields.
//!
//! Scripts depend on these, so add to this file and change nothing in it. It leaves room for new
//! commands, flags, fields and cases, and for other wording in what only people read.

mod grade;
mod stored_folder;

use crate::support::{COOKIE, Workspace, lines, names_in};

const PROBLEMS: [&str; 4] = ["cookie", "meteor", "chocolate", "chocolate-bitter"];
const COOKIE_ANSWER: &str = "2 2\n1 2 1 2 1\n";

/// With a valid cookie in `c.in`, and what is no board in `junk`.
fn workspace() -> Workspace {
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

mod judge {
    use serde_json::Value;

    use super::{COOKIE_ANSWER, workspace};
    use crate::support::{COOKIE, GRIDLAB, Workspace, have, lines};

    const RIGHT: &str = "say '2 2' say '1 2 1 2 1'";

    /// Checks the exit code, and the type of every field.
    #[track_caller]
    fn judge(workspace: &Workspace, verdict: &str, arguments: &str) -> Value {
        let outcome = workspace.run(&format!("judge --json {arguments}"));
        assert_eq!(outcome.code, Some(i32::from(verdict != "AC")), "{outcome:#?}");
        let report: Value = serde_json::from_str(&outcome.out).unwrap();
        assert_eq!(report["verdict"], verdict, "{report:#}");
        assert!(report["message"].is_string());
        assert!(report["hints"].as_array().unwrap().iter().all(Value::is_string));
        assert!(report.get("seed").is_some_and(|seed| seed.is_null() || seed.is_u64()));
        for case in report["cases"].as_array().unwrap() {
            assert!(["name", "verdict"].iter().all(|field| case[field].is_string()));
            assert!(["cpu_ms", "wall_ms", "peak_kib"].iter().all(|field| case[field].is_u64()));
        }
        for field in ["purpose", "stderr"] {
            let value = report.get(field).unwrap();
            assert!(if ["AC", "CE"].contains(&verdict) {
                value.is_null()
            } else {
                value.is_string()
            });
        }
        let counterexample = report.get("counterexample").unwrap();
        if ["WA", "PE", "RE"].contains(&verdict) {
            let fields = ["input", "expected", "actual", "path"];
            assert!(fields.iter().all(|field| counterexample[field].is_string()));
        } else {
            assert!(counterexample.is_null());
        }
        report
    }

    fn case_count(report: &Value) -> usize {
        report["cases"].as_array().unwrap().len()
    }

    #[test]
    fn every_verdict_of_a_command_in_json_and_for_people() {
        let workspace = workspace();
        for (verdict, options, steps) in [
            ("AC", "--lang ko", RIGHT),
            ("PE", "", "say '2 2 1 2 1 2 1'"),
            ("WA", "--lang en", "say 0"),
            ("RE", "", "exit 3"),
            ("TLE", "--time-limit 0.01", "sleep"),
            ("MLE", "--memory-limit 1 --time-limit 60", "hoard 9 sleep"),
            ("OLE", "", "print-zeros 9999999999"),
        ] {
            let arguments = format!("cookie --input c.in --no-shrink {options} -- actor {steps}");
            assert_eq!(judge(&workspace, verdict, &arguments)["cases"][0]["verdict"], verdict);
            let outcome = workspace.run(&format!("judge {arguments}"));
            assert!(outcome.out.starts_with(verdict), "{outcome:#?}");
            assert_eq!(outcome.code, Some(i32::from(verdict != "AC")));
        }
    }

    #[test]
    fn a_counterexample_is_saved_in_the_current_folder() {
        let workspace = workspace();
        let arguments = "cookie --input c.in --no-shrink -- actor say 0 warn oops%0A";
        let report = judge(&workspace, "WA", arguments);
        let found = &report["counterexample"];
        assert_eq!(found["input"], lines(COOKIE));
        assert_eq!([&found["expected"], &found["actual"]], [COOKIE_ANSWER, "0\n"]);
        assert_eq!(report["stderr"], "oops\n");
        assert_eq!(workspace.read("counterexample-cookie-1.txt"), lines(COOKIE));
        let path = std::path::Path::new(found["path"].as_str().unwrap());
        assert!(path.is_absolute() && path.is_file());
    }

    #[test]
    fn the_flags_that_choose_cases() {
        let workspace = workspace();
        assert_eq!(case_count(&judge(&workspace, "WA", "chocolate -- actor")), 1);
        let all = judge(&workspace, "WA", "chocolate --all --no-shrink -- actor");
        assert!(all["cases"].as_array().unwrap().iter().any(|case| case["name"] == "example-1"));
        assert!(case_count(&all) > 50);
        let twice = format!("cookie --input c.in --input c.in -- '{GRIDLAB}' solve cookie");
        assert_eq!(case_count(&judge(&workspace, "AC", &twice)), 2);
        let stress = format!("cookie --input c.in --stress 60 --seed 7 -- actor {RIGHT}");
        assert_eq!(judge(&workspace, "WA", &stress)["seed"], 7);
    }

    #[test]
    fn every_name_of_a_runtime() {
        let workspace = workspace();
        for name in
            "c cpp c++ rust python python3 pypy pypy3 java javascript node js JAVA".split(' ')
        {
            let arguments = format!("cookie --input c.in --runtime {name} -- actor {RIGHT}");
            judge(&workspace, "AC", &arguments);
        }
    }

    #[test]
    fn a_source_by_its_extension_or_by_runtime() {
        if !have(&["python3", "gcc"]) {
            return;
        }
        let workspace = workspace();
        let python = format!("print({COOKIE_ANSWER:?})");
        let c = format!("#include <stdio.h>\nint main() {{ puts({COOKIE_ANSWER:?}); }}");
        for (verdict, options, name, source) in [
            ("AC", "", "a.py", &*python),
            ("AC", "--runtime python", "a.txt", &python),
            ("AC", if cfg!(unix) { "--sanitize" } else { "" }, "a.c", &c),
            ("CE", "", "b.py", "def"),
        ] {
            workspace.write(name, source);
            judge(&workspace, verdict, &format!("cookie --input c.in {options} {name}"));
        }
    }

    #[test]
    fn what_cannot_be_judged_exits_2() {
        let workspace = workspace();
        for arguments in [
            "cookie",
            "comet -- actor",
            "cookie missing.py",
            "cookie junk",
            "cookie c.in -- actor",
            "cookie -- ./missing",
            "cookie --input junk -- actor",
            "cookie --runtime no-such-runtime -- actor",
            "cookie --time-limit 0 -- actor",
            "cookie --memory-limit 0 -- actor",
            "cookie --stress soon -- actor",
        ] {
            workspace.run(&format!("judge {arguments}")).fails(2, "\n");
        }
    }
}
