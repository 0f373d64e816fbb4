//! A problem's folder as a user stored it, with a file of every kind that was read.

use serde_json::Value;

use crate::support::{Workspace, have, names_in};

/// Print any two digits whose sum is the input.
const FILES: [(&str, &str); 16] = [
    ("split/metadata.yaml", "title: Split\ntimeLimitMs: 1500\nmemoryLimitMb: 128\n"),
    ("split/statement.md", "# Split\n\nSplit the number.\n"),
    ("split/statement.ko.md", "# 나누기\n\n수를 나누세요.\n"),
    ("split/solution.md", "Halve it.\n"),
    ("split/sample_1.in", "4\n"),
    ("split/sample_1.out", "1 3\n"),
    ("split/tests/input2.txt", "\u{FEFF}5 \r\n"),
    ("split/tests/output2.txt", "2 3\r\n"),
    ("split/unanswered.in", "11\n"),
    ("split/correct.c", HALVES),
    ("split/generator.c", "int main(int c, char **v) { printf(\"%d\\n\", 6 + atoi(v[1]) % 2); }"),
    ("split/singlegen.c", "int main() { puts(\"18\"); }"),
    (
        "split/validator.c",
        "int n; int main() { return scanf(\"%d\", &n) != 1 || n < 0 || n > 18; }",
    ),
    ("split/checker.c", CHECKER),
    ("right.c", HALVES),
    ("wrong.c", "int n; int main() { scanf(\"%d\", &n); printf(\"0 %d\\n\", n); }"),
];

const HALVES: &str =
    r#"int n; int main() { scanf("%d", &n); printf("%d %d\n", n / 2, n - n / 2); }"#;

const CHECKER: &str = r#"int n, a, b;
int main(int c, char **v) {
  fscanf(fopen(v[1], "r"), "%d", &n);
  return fscanf(fopen(v[2], "r"), "%d%d", &a, &b) != 2 || a + b != n || a > 9 || b > 9;
}"#;

#[test]
fn every_command_reads_it_as_before() {
    if !have(&["gcc"]) {
        return;
    }
    let workspace = Workspace::new();
    for (name, text) in FILES {
        let headers =
            if name.ends_with(".c") { "#include <stdio.h>\n#include <stdlib.h>\n" } else { "" };
        workspace.write(name, format!("{headers}{text}"));
    }
    let stored = names_in(&workspace.path("split"));
    let judge = |source: &str| -> Value {
        serde_json::from_str(&workspace.run(&format!("judge split {source} --json")).out).unwrap()
    };

    let right = judge("right.c");
    assert_eq!(right["verdict"], "AC", "{right}");
    assert_eq!([&right["limits"]["cpu_ms"], &right["limits"]["memory_mib"]], [1500, 128]);
    let wrong = judge("wrong.c");
    assert_eq!([&wrong["verdict"], &wrong["counterexample"]["input"]], ["WA", "10\n"]);
    assert_eq!(wrong["counterexample"]["checked"], true);

    workspace.run("export split out --format numbered").success();
    let mut inputs: Vec<_> = (1..=6).map(|n| workspace.read(&format!("out/{n}.in"))).collect();
    inputs[3..5].sort();
    assert_eq!(inputs, ["4\n", "11\n", "5\n", "6\n", "7\n", "18\n"]);
    assert_eq!(names_in(&workspace.path("out")).len(), 12);
    assert_eq!(workspace.read("out/2.out"), "5 6\n");

    assert_eq!(workspace.feed("solve split", "9").success(), "4 5\n");
    assert_eq!(workspace.run("gen split --seed 1 --family generator").success(), "7\n");
    workspace.feed("validate split", "18").success();
    workspace.feed("validate split", "19").fails(1, "not a valid input");
    assert!(workspace.run("show split --lang ko").success().contains("수를 나누세요."));
    assert_eq!(workspace.run("show split --solution").success(), "Halve it.\n");
    assert_eq!(names_in(&workspace.path("split")), stored);
}
