use std::io::Read;

use gridlab_core::Problem;

use crate::support::{PYTHON, Workspace, have, names_in};

#[test]
fn tests_are_the_suite_in_order_with_their_answers() {
    let workspace = Workspace::new();
    workspace.run("export chocolate deep/tests --format tests").success();
    let suite = Problem::find("chocolate").unwrap().suite();
    let names = names_in(&workspace.path("deep/tests"));
    assert_eq!(names.len(), 2 * suite.len());
    for (pair, case) in names.chunks(2).zip(suite) {
        assert!(pair[0].ends_with(&format!("-{}.ans", case.name())), "{pair:?}");
        let answer = workspace.run(&format!("solve chocolate deep/tests/{}", pair[1])).success();
        assert_eq!(answer, workspace.read(&format!("deep/tests/{}", pair[0])));
    }
    workspace.run("export chocolate oj --format tests --answer-suffix out").success();
    assert!(names_in(&workspace.path("oj"))[1].ends_with(".out"));
}

#[test]
fn numbered_tests_count_from_1_with_no_gap() {
    let workspace = Workspace::new();
    workspace.run("export chocolate n --format numbered").success();
    let suite = Problem::find("chocolate").unwrap().suite();
    assert_eq!(names_in(&workspace.path("n")).len(), 2 * suite.len());
    for (case, number) in suite.iter().zip(1..) {
        let board = case.board();
        assert_eq!(workspace.read(&format!("n/{number}.in")), board.to_string());
        assert_eq!(workspace.read(&format!("n/{number}.out")), board.solve().unwrap().to_string());
    }
    let refused = workspace.run("export chocolate m --format numbered --answer-suffix ans");
    refused.fails(2, "needs --format tests");
}

#[test]
fn only_a_package_with_a_large_case_warns_of_the_packet_size() {
    let workspace = Workspace::new();
    assert_eq!(workspace.run("export chocolate chocolate").err, "");
    let note = workspace.run("export meteor meteor.zip").err;
    assert!(
        note.contains("17.2 MiB") && note.contains("max_allowed_packet from 16M to 64M"),
        "{note}"
    );
}

#[test]
fn a_staging_folder_left_by_a_kill_is_no_content_unless_it_holds_the_users_files() {
    let workspace = Workspace::new();
    for name in ["a/.gridlab-k1lled/new/1.in", "a/.gridlab-k1lled/lock", "b/.gridlab-k1lled/0"] {
        workspace.write(name, "");
    }
    workspace.run("export chocolate a").success();
    assert!(!workspace.path("a/.gridlab-k1lled").exists());
    workspace.run("export chocolate b").fails(2, "is not empty");
    workspace.run("export chocolate b --force").success();
    assert!(workspace.path("b/.gridlab-k1lled/0").exists());
}

#[test]
fn an_archive_holds_the_folders_files_at_its_root_and_never_changes() {
    let workspace = Workspace::new();
    for destination in ["choco", "a.zip", "b.zip"] {
        workspace.run(&format!("export chocolate {destination}")).success();
    }
    let bytes = std::fs::read(workspace.path("a.zip")).unwrap();
    assert!(bytes == std::fs::read(workspace.path("b.zip")).unwrap());

    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let sample = format!("data/sample/{}", names_in(&workspace.path("choco/data/sample"))[0]);
    for name in [
        "problem.yaml",
        ".timelimit",
        "problem.html",
        "problem_statement/problem.en.tex",
        "input_validators/validate.py",
        "submissions/accepted/accepted.cpp",
        "submissions/wrong_answer/mistakes_the_root.py",
        &sample,
    ] {
        let (mut file, mut text) = (archive.by_name(name).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        assert_eq!(
            (text, file.last_modified().unwrap().year()),
            (workspace.read(&format!("choco/{name}")), 1980)
        );
    }
    assert_eq!(names_in(&workspace.path("choco/data/sample")).len(), 3 * 3);
    assert!(!workspace.path("choco/submissions/run_time_error/recurses_too_deep.py").exists());
    assert!(workspace.read("choco/problem.yaml").contains("validator_flags: case_sensitive"));
    assert!(workspace.read("choco/problem.html").contains("<h1>초콜릿 괴도 코코 (Sweet)</h1>"));
}

#[test]
fn an_occupied_destination_needs_force_and_keeps_its_other_files() {
    let workspace = Workspace::new();
    for name in
        ["choco/notes.txt", "choco/data/secret/mine.in", "choco/problem.yaml", "a.zip", "file"]
    {
        workspace.write(name, "mine");
    }
    workspace.run("export chocolate choco").fails(2, "--force");
    workspace.run("export chocolate a.zip").fails(2, "--force");
    workspace.run("export chocolate file --force").fails(2, "is not a folder");
    assert_eq!(
        [workspace.read("choco/problem.yaml"), workspace.read("a.zip"), workspace.read("file")],
        ["mine"; 3]
    );

    workspace.run("export chocolate choco --force").success();
    workspace.run("export chocolate a.zip --force").success();
    assert_eq!(
        [workspace.read("choco/notes.txt"), workspace.read("choco/data/secret/mine.in")],
        ["mine"; 2]
    );
    assert!(workspace.read("choco/problem.yaml").starts_with("name: "));
    assert_eq!(names_in(&workspace.path("")), ["a.zip", "choco", "file"]);
}

#[test]
fn a_failure_halfway_puts_everything_back() {
    let workspace = Workspace::new();
    workspace.write("choco/problem.yaml", "mine");
    workspace.write("choco/data", "a file where a folder is needed");
    workspace.run("export chocolate choco --force").fails(2, "cannot write choco");
    assert_eq!(names_in(&workspace.path("choco")), ["data", "problem.yaml"]);
    assert_eq!(workspace.read("choco/problem.yaml"), "mine");
}

#[cfg(unix)]
#[test]
fn running_out_of_room_or_ctrl_c_leaves_nothing() {
    let workspace = Workspace::new();
    for (script, code) in [
        ("ulimit -f 100; exec \"$0\" export cookie new/cookie", Some(2)),
        ("ulimit -f 10; exec \"$0\" export cookie cookie.zip", Some(2)),
        (
            "(until ls -d .gridlab-*; do sleep 0.01; done; kill $$) & exec \"$0\" export meteor m.zip",
            None,
        ),
    ] {
        let output =
            workspace.command("sh").args(["-c", script, crate::support::GRIDLAB]).output().unwrap();
        assert_eq!(
            (output.status.code(), names_in(&workspace.path(""))),
            (code, vec![]),
            "{script}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_hangup_that_the_caller_ignores_stays_ignored() {
    if !have(&["python3"]) {
        return;
    }
    // The reference sends the signal, so that it comes in the middle of the export.
    let hang_up =
        "import os, signal\nos.kill(int(os.environ['EXPORTER']), signal.SIGHUP)\nprint(7)";
    let workspace = Workspace::new();
    workspace.write("p/1.in", "1\n");
    workspace.write("p/correct.py", hang_up);
    let script = "trap '' HUP; export EXPORTER=$$; exec \"$0\" export p out --format numbered";
    let mut export = workspace.command("sh");
    // With no answer kept from an earlier run.
    export.env("GRIDLAB_CACHE", workspace.path("cache"));
    let output = export.args(["-c", script, crate::support::GRIDLAB]).output().unwrap();
    assert_eq!(output.status.code(), Some(0), "{output:?}");
    assert_eq!(workspace.read("out/1.out"), "7\n");
}

/// Valid boards, and each with one byte changed, added or taken out.
fn near_misses(problem: Problem) -> Vec<Vec<u8>> {
    let symbols: String = problem.symbols().collect();
    let bytes = [symbols.repeat(8).as_bytes(), b"\n\r 0x\xFF"].concat();
    let mut inputs = vec![Vec::new(), b"\n".to_vec()];
    for seed in 0..1200 {
        let mut input = problem.generate(seed / 6, None, None).unwrap().to_string().into_bytes();
        let noise = (seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 24) as usize;
        let (at, byte) = (noise % input.len(), bytes[noise / 1000 % bytes.len()]);
        match seed % 12 {
            0 => {}
            1 => input.insert(at % 4, byte),
            2 => _ = input.remove(if seed % 5 == 0 { input.len() - 1 } else { at }),
            3 => input.push(byte),
            _ => input[at] = byte,
        }
        inputs.push(input);
    }
    for other in Problem::all() {
        inputs.extend(
            other.suite().iter().take(70).map(|case| case.board().to_string().into_bytes()),
        );
    }
    inputs
}

#[test]
fn the_exported_validator_agrees_with_validate() {
    // One interpreter for all inputs, since starting one for each would take minutes.
    const DRIVER: &str = r#"
import io, sys
validator = compile(open("validate.py").read(), "validate.py", "exec")
for number in range(int(sys.argv[1])):
    sys.stdin = io.TextIOWrapper(open(f"{number}.in", "rb"))
    try:
        exec(validator, {})
    except SystemExit as exit:
        print(exit.code)
"#;
    if !have(&["python3"]) {
        return;
    }
    for problem in Problem::all() {
        let (workspace, inputs) = (Workspace::new(), near_misses(problem));
        workspace.write("validate.py", problem.standalone_validator());
        inputs
            .iter()
            .enumerate()
            .for_each(|(number, input)| workspace.write(&format!("{number}.in"), input));
        let python =
            workspace.command(PYTHON).args(["-c", DRIVER, &inputs.len().to_string()]).output();
        let codes = crate::support::Outcome::from(python.unwrap()).success();
        assert_eq!(codes.lines().count(), inputs.len());
        for (input, code) in inputs.iter().zip(codes.lines()) {
            let is_valid = problem.read(&input[..]).is_ok_and(|board| {
                board.check_format().is_ok() && board.check_guarantees().is_ok()
            });
            assert_eq!(code, if is_valid { "42" } else { "43" }, "{}", input.escape_ascii());
        }
        assert!(["42", "43"].iter().all(|code| codes.matches(code).count() > 200));
    }
}
