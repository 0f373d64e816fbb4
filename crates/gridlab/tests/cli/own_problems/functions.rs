//! Solutions that are functions.

use serde_json::Value;

use crate::support::{Workspace, have};

const README: &str = r#"# [level 1] 이름표 - 1

### 문제 설명

<p>각 행의 합에 이름을 붙입니다.</p>
<h5>제한사항</h5><ul><li>rows의 길이는 1 이상 9 이하입니다.</li></ul>
<h5>입출력 예</h5>
<table><thead><tr><th>rows</th><th>name</th><th>doubles</th><th>result</th></tr></thead><tbody>
<tr><td>[[1, 2], [3, 4000000000], [0, 0]]</td><td><code>"가 \"b"</code></td><td>false</td><td>["가 \"b3", "가 \"b4000000003", "가 \"b0"]</td></tr>
<tr><td>[]</td><td>""</td><td>true</td><td>[]</td></tr>
<tr><td>[[5,1]]</td><td><q>x</q></td><td>true</td><td>["x12"]</td></tr>
</tbody></table>
"#;

/// Each has its one index on line 3.
const SOLUTIONS: [(&str, &[&str], &str); 4] = [
    (
        "a.py",
        &["python3"],
        "print('top')\ndef solution(rows, name, doubles):\n    return [name + str((row[0] + row[1]) * (1 + doubles)) for row in rows]",
    ),
    (
        "a.js",
        &["node"],
        "console.log('top');\nconst solution = (rows, name, doubles) =>\n  rows.map((row) => name + (row[0] + row[1].valueOf()) * (1 + doubles));",
    ),
    (
        "a.cpp",
        &["g++"],
        "#include <bits/stdc++.h>\nusing namespace std; vector<string> solution(vector<vector<long long>> rows, const string &name, bool doubles) {\n\
         vector<string> all; puts(\"top\"); for (auto row : rows) all.push_back(name + to_string((row[0] + row[1]) * (1 + doubles)));\n\
         return all; }\nint main() { int n; cin >> n; }\n#define endl '\\n'\n#define int long long",
    ),
    (
        "a.java",
        &["javac", "java"],
        "class Solution { public String[] solution(long[][] rows, String name, boolean doubles) {\n\
         System.out.print(\"top\"); String[] all = new String[rows.length]; int at = 0;\n\
         for (long[] row : rows) all[at++] = name + (row[0] + row[1]) * (doubles ? 2 : 1);\nreturn all; } }",
    ),
];

#[test]
fn a_function_is_judged_on_its_table_and_a_crash_is_on_its_own_line() {
    for (name, _, source) in SOLUTIONS.iter().filter(|(_, tools, _)| have(tools)) {
        let workspace = Workspace::new();
        workspace.write_all(&[("README.md", README), (name, source)]);
        assert_eq!(workspace.verdict("AC", name)["total"], 3);
        // C++ reads outside a list, and goes on.
        workspace.write(
            name,
            source.replace("row[1]", if name.ends_with("cpp") { "row.at(9)" } else { "row[9]" }),
        );
        let report = workspace.verdict("RE", name);
        assert_eq!(
            (&report["file"], &report["line"]),
            (&Value::from(*name), &3.into()),
            "{report:#}"
        );
    }
}

#[test]
fn digits_with_no_quotes_may_be_a_string_unless_a_number_is_asked_for() {
    if !have(&["python3"]) {
        return;
    }
    for (asked, verdict) in [("이진법으로 쓴 값을", "AC"), ("이진법으로 쓴 정수를", "WA")]
    {
        let table = "| n | result |\n|---|---|\n| 5 | 101 |";
        let readme =
            format!("### 문제 설명\n\nn을 {asked} return 하세요.\n\n### 입출력 예\n\n{table}");
        let workspace = Workspace::new();
        workspace
            .write_all(&[("README.md", &readme), ("a.py", "def solution(n): return f'{n:b}'")]);
        workspace.verdict(verdict, "a.py");
    }
}

#[test]
fn typed_cases_are_stressed_shrunk_and_traced_as_calls() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    let source =
        |last: &str| format!("def solution(a, k):\n    print('seen')\n    return sorted(a){last}");
    workspace.write_all(&[
        ("a.py", &source("[:4] + [k]")),
        ("right.py", &source(" + [k]")),
        ("a_1.in", "[3,1,3], 2"),
        ("a_1.out", "[1,3,3,2]"),
        ("a_2.in", "solution([4, 9, 2, 1], 7)"),
        ("a_2.out", "[1, 2, 4, 9, 7]"),
    ]);
    workspace.verdict("AC", "a.py");
    let report = workspace.verdict("DIFF", "a.py --reference right.py --stress 30 --seed 1");
    let (call, saved) =
        (&report["counterexample"]["input"], report["input_path"].as_str().unwrap());
    let call = call.as_str().unwrap();
    assert!(call.starts_with("solution([") && call.matches(',').count() == 5, "{report:#}");
    assert_eq!(report["stderr"].as_str().map(str::trim), Some("seen"));
    let trace = workspace.run(&format!("trace a.py '{saved}'")).success();
    assert!(
        trace.contains("solution(a = [") && trace.contains("The function returned ["),
        "{trace}"
    );
    workspace.feed("judge a.py --reference right.py --input -", "[1, 2").fails(2, "2 arguments");
}

#[test]
fn a_whole_program_is_not_taken_for_a_function() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("a.py", "def solution(n): return n\nprint(solution(int(input())), 1)"),
        ("a_1.in", "3"),
        ("a_1.out", "3 1"),
    ]);
    workspace.verdict("AC", "a.py");
    let on_baekjoon =
        [("b/9998.py", "def solution(n): return n"), ("b/9998_1.in", "3"), ("b/9998_1.out", "3")];
    workspace.write_all(&on_baekjoon);
    workspace.verdict("WA", "b/9998.py");
    workspace.write_all(&[("f/README.md", README), ("f/b.py", "def solve(a): pass")]);
    workspace.run("judge f/b.py").fails(2, "function named `solution`");
}
