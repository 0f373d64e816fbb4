//! The commands that print what the program knows.

use gridlab_core::{Language, Problem};

use serde_json::{Value, json};
use textwrap::core::display_width;

use crate::support::{Outcome, Workspace};

#[test]
fn list_and_show_cover_every_problem() {
    let workspace = Workspace::new();
    let list = workspace.run("list").success();
    for problem in Problem::all() {
        assert!(list.contains(&format!("\n{:<17} {}", problem.name(), problem.number())));
        for (language, title) in [("en", problem.title()), ("ko", problem.korean_title())] {
            let statement =
                workspace.run(&format!("show {} --lang {language}", problem.name())).success();
            assert!(statement.starts_with(title) && !statement.contains("```"));
            for example in problem.examples() {
                assert!(statement.contains(&format!("\n{}", example.input)));
                assert!(statement.contains(&format!("\n{}", example.output)));
            }
            let solution =
                workspace.run(&format!("show {} --lang {language} --solution", problem.name()));
            let solution = solution.success();
            assert!(solution.starts_with(title) && solution != statement, "{problem:?}");
        }
    }
}

#[test]
fn list_gives_korean_titles_to_a_korean_reader_and_the_same_json_to_all() {
    let workspace = Workspace::new();
    let korean = workspace.run("list --lang ko").success();
    assert!(Problem::all().all(|problem| korean.contains(problem.korean_title())));

    let printed = workspace.run("list --json").success();
    assert_eq!(printed, workspace.run("list --json --lang ko").success());
    let problems: Vec<Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(problems.len(), Problem::all().count());
    let meteor = json!({
        "name": "meteor", "number": 10703, "title": "Meteor", "korean_title": "유성",
        "square": false, "min_side": 3, "max_side": 3000,
        "time_limit_ms": 1000, "memory_limit_mib": 256,
    });
    assert!(problems.contains(&meteor), "{printed}");
}

#[test]
fn pages_and_tables_fit_the_terminal() {
    let workspace = Workspace::new();
    let mut pages = vec![("list".to_owned(), String::new())];
    for problem in Problem::all() {
        let name = problem.name();
        let both = |page: fn(Problem, Language) -> String| {
            page(problem, Language::English) + &page(problem, Language::Korean)
        };
        pages.push((format!("show {name}"), both(Problem::statement)));
        pages.push((format!("show {name} --solution"), both(Problem::editorial)));
        pages.push((format!("gen {name} --list"), String::new()));
    }
    for (page, markdown) in pages {
        // Code blocks are never wrapped.
        let code: Vec<_> = markdown.split("```").skip(1).step_by(2).flat_map(str::lines).collect();
        for (language, width) in [("en", 40), ("ko", 40), ("en", 80), ("ko", 80)] {
            let mut command = workspace.gridlab(&format!("{page} --lang {language}"));
            let output = command.env("COLUMNS", width.to_string()).output().unwrap();
            for line in Outcome::from(output).success().lines() {
                assert!(display_width(line) <= width || code.contains(&line), "{page}: {line}");
            }
        }
    }
}

#[test]
fn every_command_has_an_example_a_completion_and_a_section_of_the_man_page() {
    let workspace = Workspace::new();
    let (help, man) = (workspace.run("--help").success(), workspace.run("man").success());
    let table = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands: Vec<_> =
        table.lines().filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() >= 10);
    for command in commands.into_iter().filter(|&command| command != "help") {
        let example = format!("gridlab {command}");
        let own_help = workspace.run(&format!("{command} --help")).success();
        assert!(
            help.contains(&example) && own_help.split("Example").nth(1).unwrap().contains(&example)
        );
        assert!(man.contains(&format!(".SH {}\n", command.to_uppercase())));
        // How each shell's script offers a command.
        for (shell, offer) in [
            ("bash", format!("gridlab,{command})")),
            ("zsh", format!("'{command}:")),
            ("fish", format!("-a \"{command}\"")),
            ("powershell", format!("::new('{command}', ")),
        ] {
            let script = workspace.run(&format!("completions {shell}")).success();
            assert!(script.contains(&offer), "{shell} does not offer {command}");
        }
    }
}

#[test]
#[ignore = "needs PowerShell; scripts/test-wine.sh runs it"]
fn the_line_that_the_help_shows_makes_powershell_complete() {
    let workspace = Workspace::new();
    let help = workspace.run("completions --help").success();
    let line = help.lines().find(|line| line.contains("Invoke-Expression")).unwrap();
    // After another statement, as in a profile that is not empty.
    let script = format!(
        "Set-Alias gridlab '{}'; {line}; (TabExpansion2 'gridlab ju' 10).CompletionMatches.CompletionText",
        crate::support::GRIDLAB
    );
    let output = workspace.command("pwsh").args(["-NoProfile", "-Command", &script]).output();
    assert_eq!(crate::support::Outcome::from(output.unwrap()).success().trim(), "judge");
}
