//! What was added stays right, and stays with its problem.

use std::fs;
use std::path::PathBuf;

use serde_json::json;
use sha2::{Digest, Sha256};

use super::{case_names, notes};
use crate::support::{Workspace, have, names_in};

/// The answer to each input of `p` is 3.
fn with_problem() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/sample_1.in", "1 2\n"), ("p/sample_1.out", "3\n")]);
    workspace.write_all(&[("in", "0 3\n"), ("three", "3\n"), ("four", "4\n")]);
    workspace
}

fn with_addition() -> Workspace {
    let workspace = with_problem();
    workspace.run("add p --input in --answer three").success();
    workspace
}

impl Workspace {
    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.path(to)).unwrap();
    }

    #[track_caller]
    fn has_addition(&self, problem: &str) -> bool {
        case_names(&self.verdict("AC", &format!("{problem} -- actor say 3"))).contains(&"added-1")
    }

    /// Where the additions of `p` are, by the rule for keys in docs/collections.md.
    fn added_to_p(&self) -> PathBuf {
        let real = fs::canonicalize(self.path("p")).unwrap();
        let hash = Sha256::digest(real.as_os_str().as_encoded_bytes());
        let hash: String = hash[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        self.home().join(format!("added/folders/p-{hash}"))
    }

    fn store(&self, files: &[(&str, &str)]) {
        let folder = self.added_to_p();
        files.iter().for_each(|(name, text)| self.write(folder.join(name).to_str().unwrap(), text));
    }
}

#[test]
fn a_corrected_answer_replaces_the_old_and_none_contradicts_a_sample() {
    let workspace = with_problem();
    workspace.run("add p --input in --answer four").success();
    workspace.verdict("WA", "p --no-save -- actor say 3");
    workspace.feed("add p --input - --answer three", "0 3\r\n").success();
    assert!(workspace.has_addition("p"));
    workspace.feed("add p --input - --answer three", "0 3 ").success();
    workspace.run("add p --input p/sample_1.in --answer four").fails(1, "sample_1");
    assert_eq!(names_in(&workspace.added_to_p()), [".problem.json", "added-2.in", "added-2.out"]);
}

#[test]
fn of_stored_answers_to_one_input_the_samples_or_else_the_newest_stands() {
    let workspace = with_problem();
    workspace.store(&[
        ("added-1.in", "0 3\n"),
        ("added-1.out", "4\n"),
        ("added-2.in", "0 3\n"),
        ("added-2.out", "3\n"),
        ("added-3.in", "1 2\n"),
        ("added-3.out", "4\n"),
    ]);
    let report = workspace.verdict("AC", "p -- actor say 3");
    assert_eq!(case_names(&report), ["sample_1", "added-2"]);
    assert!(["added-1.out", "added-3.out"].iter().all(|file| notes(&report).contains(file)));
}

#[test]
fn a_wrong_sample_that_was_sent_is_left_out_and_its_file_is_named() {
    if !have(&["git", "gcc"]) {
        return;
    }
    let workspace = Workspace::with_collection();
    for (input, answer) in [("2\n1 1\n", "3\n"), ("3\n1 2 3\n", "7\n"), ("1\n10\n", "10\n")] {
        for (name, text) in [("sample_1.in", input), ("sample_1.out", answer)] {
            let path = workspace.home().join("problems/boj/1234").join(name);
            workspace.write(path.to_str().unwrap(), text);
        }
        let report = workspace.verdict("AC", "1234 right.c --examples");
        assert!(notes(&report).contains("problems/boj/1234/sample_1."), "{report:#}");
    }
}

#[test]
fn what_a_killed_add_leaves_is_no_case() {
    let workspace = with_problem();
    workspace.store(&[("added-1.out", "4\n"), (".gridlab-a1b2c3", "0")]);
    assert!(!workspace.has_addition("p"));
    workspace.run("add p --input in --answer three").success();
    assert_eq!(case_names(&workspace.verdict("AC", "p -- actor say 3")), ["sample_1", "added-2"]);
}

#[cfg(unix)]
#[test]
fn an_add_that_dies_in_a_write_keeps_nothing() {
    let workspace = with_problem();
    workspace.write("long", "4\n".repeat(100_000));
    let mut shell = workspace.command("sh");
    let script = r#"ulimit -c 0; ulimit -f 64; exec "$0" add p --input in --answer long"#;
    assert!(
        !shell.args(["-c", script, crate::support::GRIDLAB]).output().unwrap().status.success()
    );
    assert!(names_in(&workspace.added_to_p()).iter().all(|name| name.starts_with('.')));
}

#[test]
fn additions_follow_a_problem_that_is_edited_and_moved_and_no_copy() {
    let workspace = with_addition();
    workspace.write_all(&[("p/sample_2.in", "2 1"), ("p/sample_2.out", "3")]);
    assert!(workspace.has_addition("p"));
    workspace.rename("p", "q");
    assert!(workspace.has_addition("q"));
    for name in names_in(&workspace.path("q")) {
        workspace.write(&format!("copy/{name}"), workspace.read(&format!("q/{name}")));
    }
    assert!(!workspace.has_addition("copy") && workspace.has_addition("q"));
}

#[test]
fn a_new_problem_in_the_old_place_inherits_nothing() {
    for order in [["p", "q"], ["q", "p"]] {
        let workspace = with_addition();
        workspace.rename("p", "q");
        workspace.write_all(&[("p/sample_1.in", "5 2"), ("p/sample_1.out", "3")]);
        for problem in order {
            assert_eq!(workspace.has_addition(problem), problem == "q");
        }
    }
}

#[test]
fn additions_that_are_set_aside_are_named_and_come_back() {
    let workspace = with_addition();
    workspace.write("p/sample_1.in", "another problem");
    assert!(notes(&workspace.verdict("AC", "p -- actor say 3")).contains("added/earlier/p"));
    workspace.write("p/sample_1.in", "1 2\r\n");
    assert!(workspace.has_addition("p"));
}

#[test]
fn another_answer_is_a_correction_in_the_same_folder_and_a_new_problem_in_another() {
    let workspace = with_problem();
    workspace.write("p/sample_1.out", "33");
    workspace.run("add p --input in --answer three").success();
    workspace.write("p/sample_1.out", "3");
    let knows_folders = fs::metadata(workspace.path("p")).unwrap().created().is_ok();
    assert_eq!(workspace.has_addition("p"), knows_folders);

    workspace.write_all(&[("q/sample_1.in", "1 2"), ("q/sample_1.out", "2")]);
    fs::remove_dir_all(workspace.path("p")).unwrap();
    workspace.rename("q", "p");
    // Windows may give a new folder the time of one that had its name a moment ago.
    if cfg!(unix) {
        workspace.verdict("AC", "p -- actor say 2");
    }
}

#[test]
fn additions_to_a_source_follow_its_cases() {
    let workspace = with_problem();
    workspace.write_all(&[("w/a.py", ""), ("w/a_1.in", "1 2"), ("w/a_1.out", "3")]);
    workspace.run("add w/a.py --input in --answer three").success();
    workspace.rename("w", "v");
    assert!(workspace.run("add v/a.py").success().contains("added-1.in"));
    workspace.write("v/a_1.in", "another problem");
    assert!(workspace.run("add v/a.py").success().contains("Nothing was added"));
}

/// These files are what users have stored. Add to them, and change none.
#[test]
fn stored_additions_of_each_version_open_and_follow_a_move() {
    let case = [("added-1.in", "0 3\n"), ("added-1.out", "3\n")];
    let unrecorded = with_problem();
    unrecorded.store(&case);
    assert!(unrecorded.has_addition("p"));

    // The start of the SHA-256 of the sample's input, a zero byte and its answer.
    let fingerprints = json!({"contents": ["8f4026b21b9a059d"], "inputs": []});
    let record = json!({"version": 1, "place": "gone", "made": null, "fingerprints": fingerprints});
    let recorded = with_problem();
    recorded.store(&[case[0], case[1], (".problem.json", &record.to_string())]);
    for workspace in [unrecorded, recorded] {
        workspace.rename("p", "q");
        assert!(workspace.has_addition("q"));
    }

    let newer = with_problem();
    newer.store(&[(".problem.json", r#"{"version": 2}"#)]);
    newer.refuses("judge p -- actor say 3", &[".problem.json", "newer"]);
}
