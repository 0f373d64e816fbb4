//! `gridlab spec`, and the other commands on a folder whose only parts are a spec and a reference.

use super::{SPEC, right};
use crate::support::{Workspace, have, names_in};

#[test]
fn a_guess_is_printed_and_written_alike_and_never_over_another_spec() {
    let workspace = Workspace::with_samples();
    let shown = workspace.run("spec sum");
    assert!(
        shown.err.contains("guess") && shown.err.contains("gridlab spec sum --write"),
        "{shown:#?}"
    );
    let guess = shown.success();
    assert!(!workspace.path("sum/input.spec").exists());

    let written = workspace.run("spec sum --write --lang ko");
    assert!(written.err.contains("input.spec 파일에 저장했습니다"), "{written:#?}");
    let saved = workspace.read("sum/input.spec");
    let rules = |spec: &str| spec.lines().filter(|line| !line.starts_with('#')).collect::<String>();
    assert!(written.success() == saved && saved != guess && rules(&saved) == rules(&guess));
    workspace.refuses("validate sum sum/sample_1.in", &["no `?`"]);

    workspace.write("sum/input.spec", SPEC);
    workspace.run("validate sum sum/sample_1.in sum/sample_2.in").success();
    workspace.refuses("spec sum --write", &["sum/input.spec already exists"]);
    assert_eq!([workspace.run("spec sum").success(), workspace.read("sum/input.spec")], [SPEC; 2]);
}

#[test]
fn where_there_is_no_spec_to_give_nothing_is_written() {
    let workspace = Workspace::new();
    workspace.write("bare/statement.md", "No samples.");
    workspace.write_zip("p.zip", &[("sample_1.in", "1\n"), ("sample_1.out", "1\n")]);
    workspace.refuses("spec bare --write", &["could not be told", "gridlab spec --help"]);
    workspace.refuses("spec p.zip --write", &["unpack"]);
    workspace.refuses("spec cookie --write", &["built-in"]);
    assert_eq!(names_in(&workspace.path("")), ["bare", "p.zip"]);
    assert_eq!(names_in(&workspace.path("bare")), ["statement.md"]);
}

#[test]
fn the_example_in_the_help_is_a_spec() {
    let workspace = Workspace::new();
    let help = workspace.run("spec --help").success();
    let lines = help.lines().skip_while(|line| !line.ends_with("input's lines:"));
    let indented =
        lines.filter_map(|line| line.strip_prefix("  ").or(line.is_empty().then_some("")));
    workspace.write("p/input.spec", indented.collect::<Vec<_>>().join("\n"));
    workspace.feed("validate ./p", "2 1\n5 -5\n1 2\n").success();
    workspace.feed("validate ./p", "2 1\n5 -5\n2 1\n").fails(1, "u <= v");
}

#[test]
fn a_mistake_is_shown_with_its_line_its_cause_and_a_fix() {
    let workspace = Workspace::with_samples();
    workspace.write("sum/input.spec", "N\n수[M]\n\n1 ≤ N ≤ 9\n");
    let parts = ["sum/input.spec, line 2: ", "named M", "\n  수[M]\n     ^\n", "Use a name"];
    for command in ["spec sum", "judge sum -- actor", "gen sum", "export sum out"] {
        workspace.refuses(command, &parts);
    }
    workspace.write("sum/input.spec", format!("N\n\n1 <= N <= 9 {}\u{1B}[2J\n", "+ 1 ".repeat(40)));
    let outcome = workspace.run("spec sum");
    assert!(
        !outcome.err.contains('\u{1B}') && outcome.err.lines().all(|line| line.len() < 160),
        "{outcome:#?}"
    );
}

#[test]
fn an_example_that_breaks_the_spec_is_shown_with_both_lines() {
    let workspace = Workspace::with_samples();
    workspace.write("sum/input.spec", SPEC.replace("A ≤ 9", "A ≤ 8"));
    for command in ["spec sum", "judge sum -- actor say 6"] {
        workspace
            .refuses(command, &["sample_2", ":\n  9 8 1 4 4\n", "5 of input.spec:\n  1 ≤ A ≤ 8"]);
    }
}

#[test]
fn a_bound_that_lost_its_superscript_is_a_note_in_json_too() {
    let workspace = Workspace::with_samples();
    workspace.write("sum/input.spec", SPEC.replace("900", "105"));
    assert!(workspace.run("spec sum").err.contains("10^5"));
    let report = workspace.verdict("AC", "sum --case sample_1 -- actor say 6");
    assert!(report["notes"].to_string().contains("10^5"), "{report:#}");
}

#[test]
fn a_spec_as_windows_saves_it_reads_as_a_clean_one() {
    let workspace = Workspace::with_samples();
    let text = "개수\r\n수[개수]\r\n\r\n1 ≤ 개수 ≤ 5\r\n1 ≤ 수 ≤ 9";
    let utf16: Vec<u8> =
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{FEFF}{text}").into_bytes(), utf16] {
        workspace.write("sum/input.spec", saved);
        assert_eq!(workspace.run("spec sum").success(), text.replace('\r', "") + "\n");
    }
}

#[test]
fn gen_and_validate_need_only_the_spec() {
    let workspace = Workspace::new();
    workspace.write("sum/input.spec", SPEC);
    let [first, again, other] =
        [1, 1, 8].map(|seed| workspace.run(&format!("gen sum --seed {seed}")).success());
    assert!(first == again && first != other);
    for input in [first, other] {
        let numbers: Vec<usize> =
            input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert!(
            numbers[0] == numbers.len() - 1 && numbers[1..].iter().all(|a| (1..=9).contains(a))
        );
        workspace.feed("validate sum", input).success();
    }
    workspace.feed("validate sum", "2\n1 10\n").fails(1, "1 ≤ A ≤ 9");
    assert_eq!(workspace.run("gen sum --list").success(), "input.spec\n");
}

#[test]
fn an_export_has_the_limit_cases_the_fresh_ones_and_the_spec() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::with_spec();
    let export = |folder: &str, options: &str, kind: &str| {
        workspace.run(&format!("export sum {folder} --format tests {options}")).success();
        let names = names_in(&workspace.path(folder)).into_iter();
        let inputs = names.filter(|name| name.contains(kind) && name.ends_with(".in"));
        inputs.map(|name| workspace.read(&format!("{folder}/{name}"))).collect::<Vec<_>>()
    };
    assert!(export("a", "", "-limit-").iter().any(|input| input.starts_with("900\n")));
    assert_eq!(export("b", "--no-limit-cases", "-limit-"), [""; 0]);
    assert_eq!(export("c", "--fresh 4", "-fresh-").len(), 4);

    workspace.run("export sum package").success();
    assert_eq!(workspace.read("package/input.spec"), SPEC);
    assert_eq!(workspace.read("package/submissions/accepted/correct.c"), right());
}
