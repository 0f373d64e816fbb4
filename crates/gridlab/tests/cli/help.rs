//! The commands that print what the program knows.

use gridlab_core::Problem;

use crate::support::Workspace;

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

#[cfg(windows)]
#[test]
fn judge_says_that_it_needs_wsl() {
    Workspace::new().run("judge cookie my.py").fails(2, "WSL");
}
