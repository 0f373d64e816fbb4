//! `--tolerance` and `--exact`, and the same as settings.

use crate::support::Workspace;

fn thirds() -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/1.in", "3\n"), ("p/1.out", "0.333333 3000000.0\n")]);
    workspace
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_a_hint_names_it() {
    let workspace = thirds();
    let report = workspace.verdict("WA", "p --no-save -- actor say '0.3333 3000000'");
    assert!(report["hints"][0].as_str().unwrap().contains("--tolerance 1e-4"), "{report:#}");
    workspace.verdict("AC", "p --tolerance 1e-4 -- actor say '0.3333 3000100'");
    workspace.verdict("WA", "p --tolerance 1e-4 --no-save -- actor say '0.333 3000000'");
    workspace.verdict("WA", "p --tolerance 1e-4 --no-save -- actor say 'nan 3000000'");
    workspace.write("p/metadata.yaml", "tolerance: 0.01");
    workspace.verdict("AC", "p -- actor say '0.33 3000000'");
    workspace.verdict("WA", "p --tolerance 0 --no-save -- actor say '0.33 3000000'");
    workspace.refuses("judge p --tolerance -1 -- actor say 1", &["-1"]);
}

#[test]
fn exact_counts_trailing_spaces_and_the_last_newline() {
    let workspace = thirds();
    workspace.verdict("AC", "p --exact -- actor print '0.333333 3000000.0%0A'");
    for end in ["", " %0A", "%0A%0A"] {
        let words = format!("--no-save -- actor print '0.333333 3000000.0{end}'");
        workspace.verdict("AC", &format!("p {words}"));
        workspace.verdict("PE", &format!("p --exact {words}"));
    }
}

#[test]
fn an_exported_package_compares_as_its_folder_does() {
    let workspace = thirds();
    for (package, setting, verdict) in
        [("near", "tolerance: 0.01", "AC"), ("same", "exact: true", "WA")]
    {
        workspace.write("p/metadata.yaml", setting);
        workspace.run(&format!("export p {package}")).success();
        workspace.verdict(verdict, &format!("{package} --no-save -- actor say '0.33 3000000'"));
    }
    assert!(workspace.read("same/problem.yaml").contains("space_change_sensitive"));
    workspace.write("p/metadata.yaml", "exact: true\ntolerance: 0.1");
    workspace.refuses("judge p -- actor say 1", &["both `exact` and `tolerance`"]);
}

#[test]
fn letter_case_counts_unless_an_option_or_a_setting_says_otherwise() {
    let workspace = Workspace::new();
    workspace.write_all(&[("p/1.in", "1\n"), ("p/1.out", "YES 0.5\n")]);
    let judge = |verdict, options: &str, said: &str| {
        workspace.verdict(verdict, &format!("p --no-save {options} -- actor say '{said}'"));
    };
    judge("WA", "", "Yes 0.5");
    judge("AC", "--ignore-case", "Yes 0.5");
    judge("WA", "--ignore-case", "No 0.5");
    judge("AC", "--ignore-case --tolerance 0.1", "yes 0.51");
    workspace.write("p/metadata.yaml", "ignoreCase: true");
    judge("AC", "", "yES 0.5");
}
