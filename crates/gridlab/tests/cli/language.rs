//! The choice of language, and what a Korean reader sees.

use crate::support::{COOKIE, Outcome, Workspace, lines};

/// Asserts that `text` has Hangul, and none of the words that English sentences and clap's
/// headings are made of.
#[track_caller]
fn assert_korean(text: &str) {
    const ENGLISH: &str = "a the is not no of for error note help: usage usage: options options: \
        [options] [default: [possible expected found cannot";
    let is_english = |word: &str| {
        ENGLISH.split(' ').any(|english| [word, word.trim_end_matches(':')].contains(&english))
    };
    let lower = text.to_lowercase();
    assert_eq!(lower.split_whitespace().find(|word| is_english(word)), None, "{text}");
    assert!(text.chars().any(|c| ('가'..='힣').contains(&c)), "{text}");
    assert!(!text.chars().any(|c| ('\u{E000}'..='\u{F8FF}').contains(&c)), "{text}");
}

#[test]
fn the_option_comes_before_the_variable_and_that_before_the_locale() {
    let workspace = Workspace::new();
    for (own, all, lang, arguments, title) in [
        ("", "", "ko_KR.UTF-8", "show meteor", "유성"),
        ("", "", "kok_IN", "show meteor", "Meteor"),
        ("", "en_US.UTF-8", "ko_KR.UTF-8", "show meteor", "Meteor"),
        ("", "ko", "en_US.UTF-8", "show meteor", "유성"),
        ("ko", "C", "", "show meteor", "유성"),
        ("en", "ko_KR.UTF-8", "", "show meteor", "Meteor"),
        ("ko", "ko", "", "show meteor --lang en", "Meteor"),
        ("en", "C", "", "--lang ko show meteor", "유성"),
        ("", "C", "", "show --lang=ko meteor", "유성"),
        ("", "C", "", "--lang ko show meteor --lang en", "Meteor"),
    ] {
        let mut show = workspace.gridlab(arguments);
        show.env("GRIDLAB_LANG", own)
            .env("LC_ALL", all)
            .env("LANG", lang)
            .env_remove("LC_MESSAGES");
        let page = Outcome::from(show.output().unwrap()).success();
        assert!(page.starts_with(title), "{own} {all} {lang} {arguments}");
    }
    workspace.run("validate cookie -- --lang ko").fails(2, "cannot read --lang");
}

#[test]
fn solve_without_options_still_fails_in_the_readers_language() {
    let workspace = Workspace::new();
    let output = workspace.gridlab("solve cookie 없음.txt").env("GRIDLAB_LANG", "ko").output();
    Outcome::from(output.unwrap())
        .fails(2, "없음.txt: 읽을 수 없습니다. 그런 파일이나 폴더가 없습니다");
}

#[test]
fn all_help_is_korean() {
    let workspace = Workspace::new();
    let help = workspace.run("--lang ko --help").success();
    let table = help.split("명령:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands = table.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    for command in commands.filter(|&command| command != "help").chain([""]) {
        for request in
            [format!("{command} -h"), format!("{command} --help"), format!("help {command}")]
        {
            assert_korean(&workspace.run(&format!("{request} --lang ko")).success());
        }
    }
    assert!(workspace.run("judge -h --lang ko").success().contains("인자:\n  <문제>"));
    for request in ["help help", "man"] {
        assert_korean(&workspace.run(&format!("--lang ko {request}")).success());
    }
    assert!(workspace.run("--lang ko completions fish").success().contains("내장 문제"));
    assert!(workspace.run("--lang ko completions powershell").success().is_ascii());
}

#[test]
fn every_kind_of_wrong_usage_is_explained_in_both_languages() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    for (arguments, english, korean) in [
        ("jugde", "Did you mean `judge`?", "혹시 `judge` 아닌가요?"),
        ("help jugde", "no command `jugde`", "없는 명령입니다"),
        ("show cookie --solutoin", "Did you mean `--solution`?", "알 수 없는 인자입니다"),
        ("show", "missing: <PROBLEM>", "빠졌습니다: <문제>"),
        ("show meteo", "did you mean `meteor`?", "혹시 `meteor` 아닌가요?"),
        ("show cookie --solution --solution", "only once", "한 번만"),
        ("show cookie --solution=yes", "unexpected value `yes`", "필요 없는 값입니다: `yes`"),
        ("gen cookie --list --seed 1", "used together", "함께 쓸 수 없는"),
        ("gen cookie --seed", "needs a value", "값이 필요합니다"),
        ("gen cookie --seed x", "a whole number", "정수를 적으세요"),
        ("gen cookie --size x", "such as 12", "20x40처럼"),
        ("explain cookie ''", "needs a value", "값이 필요합니다"),
        ("explain cookie --cell x", "such as 2,3", "2,3처럼"),
        ("completions cmd", "one of bash", "중 하나를 적으세요"),
        ("judge cookie --memory-limit 0 a.c", "from 1 to 1048576", "1부터 1048576까지"),
        ("judge cookie --time-limit x a.c", "expected seconds", "초 단위"),
        ("man '\x1B[2J'", "`\\u{1b}[2J`", "`\\u{1b}[2J`"),
        ("export cookie .", "is not empty", "비어 있지 않은"),
        ("export cookie c.in/x", "cannot write", "쓸 수 없습니다"),
        ("export cookie x --answer-suffix out", "needs --format", "함께 써야"),
        ("explain cookie c.in --cell 1,1", "does not apply", "쓸 수 없습니다"),
    ] {
        workspace.run(&format!("--lang en {arguments}")).fails(2, english);
        let outcome = workspace.run(&format!("--lang ko {arguments}"));
        outcome.fails(2, korean);
        assert_korean(&outcome.err);
    }
}

#[test]
fn results_notes_and_refusals_are_korean() {
    let workspace = Workspace::new();
    workspace.write("c.in", lines(COOKIE));
    workspace.write("crlf", lines(COOKIE).replace('\n', "\r\n"));
    workspace.write("square", lines("2/##/##"));
    for arguments in [
        "list",
        "show 유성",
        "solve meteor c.in",
        "solve cookie",
        "solve cookie .",
        "explain cookie c.in --svg c.png",
        "explain cookie c.in --svg crlf",
        "explain chocolate square --cell 1,1",
        "explain chocolate square --cell 3,1",
        "validate cookie c.in crlf",
        "gen cookie",
        "gen cookie --size 4",
        "gen meteor --list",
        "gen meteor --family hooks",
        "export chocolate My-Package",
    ] {
        let outcome = workspace.run(&format!("{arguments} --lang ko"));
        // In a picture, `a` is a cell.
        assert_korean(&(outcome.out + &outcome.err).replace("a ", ""));
    }
    assert!(workspace.read("c.png").contains("심장"));
}

#[test]
fn answers_and_exported_files_are_the_same_in_every_language() {
    let workspace = Workspace::new();
    let [english, korean] = ["en", "ko"].map(|language| {
        workspace.run(&format!("export chocolate {language}.zip --lang {language}")).success();
        let board = workspace.run(&format!("gen meteor --seed 1 --lang {language}")).success();
        let answer = workspace.feed(&format!("solve meteor --lang {language}"), &board).success();
        (std::fs::read(workspace.path(&format!("{language}.zip"))).unwrap(), board, answer)
    });
    assert!(english == korean);
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_wrong_usage() {
    use std::os::unix::ffi::OsStrExt;

    let workspace = Workspace::new();
    let output =
        workspace.gridlab("show --lang ko").arg(std::ffi::OsStr::from_bytes(b"\xFF")).output();
    Outcome::from(output.unwrap()).fails(2, "UTF-8 문자열이 아닌");
}
