//! Runs the commands that the manual shows.
//!
//! In a `console` block, each `$` line is run by `sh` and must print what follows it, where `...`
//! stands for any lines and `[..]` for any text. In an `sh` block, each line that runs gridlab
//! must succeed.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{GRIDLAB, Outcome, Workspace, have, names_in};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let within = |folder| {
        names_in(&root().join(folder)).into_iter().map(move |name| format!("{folder}/{name}"))
    };
    let docs = ["docs", "docs/ko"].into_iter().flat_map(within);
    let names = ["README.md".into(), "README.ko.md".into()].into_iter().chain(docs);
    names.filter(|name| name.ends_with(".md")).map(|name| root().join(name)).collect()
}

fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    page.split(&format!("```{kind}\n"))
        .skip(1)
        .map(|rest| rest.split("\n```\n").next().unwrap())
        .collect()
}

/// A folder with the examples in it, as a fresh clone has.
fn workspace() -> Workspace {
    let workspace = Workspace::new();
    let mut names = vec!["examples".to_owned()];
    while let Some(name) = names.pop() {
        let path = root().join(&name);
        if path.is_dir() {
            names.extend(names_in(&path).iter().map(|inner| format!("{name}/{inner}")));
        } else {
            workspace.write(&name, fs::read(path).unwrap());
        }
    }
    workspace
}

fn shell(workspace: &Workspace, command: &str) -> Outcome {
    let folder = Path::new(GRIDLAB).parent().unwrap().display();
    let command = command.replace("cargo run --release --", "gridlab");
    let script = format!("PATH=\"{folder}:$PATH\"; exec 2>&1; {command}");
    workspace.command("sh").args(["-c", &script]).output().unwrap().into()
}

#[test]
fn every_command_does_what_its_page_shows() {
    if !have(&["python3", "gcc"]) {
        return;
    }
    let mut commands = 0;
    for path in pages() {
        let (workspace, page) = (workspace(), fs::read_to_string(&path).unwrap());
        for block in blocks(&page, "console") {
            for step in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                let printed = shell(&workspace, command).out;
                let [printed, shown] =
                    [&*printed, shown].map(|text| format!("{}\n", text.trim_end()));
                snapbox::assert_data_eq!(printed, shown);
                commands += 1;
            }
        }
        for line in blocks(&page, "sh").into_iter().flat_map(str::lines) {
            if line.starts_with("gridlab ") || line.starts_with("cargo run ") {
                shell(&workspace, line).success();
                commands += 1;
            }
        }
    }
    assert!(commands >= 15, "only {commands} commands were found");
}

#[test]
fn the_readme_picture_is_the_one_that_explain_makes() {
    let svg = workspace().run("explain meteor examples/meteor.txt --svg -").success();
    assert!(svg == fs::read_to_string(root().join("docs/meteor.svg")).unwrap(), "make it again");
}

#[test]
fn every_link_leads_somewhere() {
    for path in pages() {
        for rest in fs::read_to_string(&path).unwrap().split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || {
                let page = fs::read_to_string(&target).unwrap().to_lowercase();
                page.contains(&format!("# {}\n", anchor.replace('-', " ")))
            };
            let leads_somewhere = || target.exists() && (anchor.is_empty() || has_anchor());
            assert!(link.starts_with("http") || leads_somewhere(), "{link} in {path:?}");
        }
    }
}
