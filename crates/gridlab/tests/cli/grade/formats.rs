//! The JSON and the spreadsheet of `grade`.

use serde_json::{Value, json};

use crate::support::{Workspace, have};

/// A class of four on a problem of two cases: right, wrong on the second, unbuildable, unsupported.
fn class() -> Workspace {
    let workspace = Workspace::new();
    for (name, text) in [
        ("sum/sample_1.in", "1 2\n"),
        ("sum/sample_1.out", "3\n"),
        ("sum/tens.in", "20 3\n"),
        ("sum/tens.out", "23\n"),
        ("class/a.py", "print(sum(map(int, input().split())))"),
        ("class/b.py", "print(3)"),
        ("class/c.py", "print("),
        ("class/d.swift", ""),
        ("class/e.pdf", ""),
    ] {
        workspace.write(name, text);
    }
    workspace
}

/// Asserts each field that `expected` has, at any depth.
#[track_caller]
fn assert_has(found: Option<&Value>, expected: &Value) {
    let found = found.unwrap_or_else(|| panic!("no field for {expected}"));
    match expected {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, value)| assert_has(found.get(name), value))
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{found}");
            items.iter().enumerate().for_each(|(nth, item)| assert_has(found.get(nth), item));
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn every_field_of_the_json() {
    if !have(&["python3"]) {
        return;
    }
    let outcome = class().run("grade ./sum class --json --time-limit 30 --memory-limit 500");
    assert_eq!((outcome.code, outcome.out.lines().count()), (Some(1), 1), "{outcome:#?}");
    let report: Value = serde_json::from_str(&outcome.out.replace("\\\\", "/")).unwrap();
    let case = |name, verdict| json!({ "name": name, "verdict": verdict });
    let expected = json!({
        "passed_over": 1,
        "seed": null,
        "results": [
            {
                "path": "class/a.py", "verdict": "AC", "total": 2, "message": "passed 2 cases",
                "cases": [case("sample_1", "AC"), case("tens", "AC")],
                "counterexample": null, "purpose": null, "seed": null, "stderr": null, "hints": [],
                "cause": null, "line": null, "input_path": null, "language": "python",
                "limits": { "cpu_ms": 30_000, "wall_ms": 61_000, "memory_mib": 500 },
            },
            {
                "path": "class/b.py", "verdict": "WA", "total": 2,
                "message": "line 1: expected 23, found 3",
                "cases": [case("sample_1", "AC"), case("tens", "WA")],
                "counterexample": {
                    "input": "20 3\n", "expected": "23\n", "actual": "3\n", "path": null,
                    "checked": false, "original_path": null, "out_of_time": false,
                },
                "purpose": "the file tens.in", "stderr": "",
            },
            { "path": "class/c.py", "verdict": "CE", "cases": [], "line": 1 },
            { "path": "class/d.swift" },
        ],
    });
    assert_has(Some(&report), &expected);
    let [first, _, _, last] = &report["results"].as_array().unwrap()[..] else { unreachable!() };
    assert!(["cpu_ms", "wall_ms", "peak_kib"].iter().all(|name| first["cases"][0][name].is_u64()));
    assert!(last["error"].is_string() && last.get("verdict").is_none());
    assert!(report.get("error").is_none() && first.get("error").is_none());
}

#[test]
fn every_column_of_the_spreadsheet() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = class();
    assert_eq!(workspace.run("grade ./sum class --out out").code, Some(1));
    let csv = workspace.read("out/results.csv").replace('\\', "/");
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    let rows: Vec<Vec<_>> = records.iter().map(|row| row.iter().take(8).collect()).collect();
    assert_eq!((rows.len(), csv.matches("\r\n").count()), (5, 5), "{csv}");
    assert!(
        csv.starts_with("\u{FEFF}path,verdict,passed,total,cpu_ms,peak_kib,first_failure,error")
    );
    for (row, start, end) in [
        (&rows[1], ["class/a.py", "AC", "2", "2"], ["", ""]),
        (&rows[2], ["class/b.py", "WA", "1", "2"], ["tens", ""]),
        (&rows[3], ["class/c.py", "CE", "0", "2"], ["", ""]),
    ] {
        assert_eq!((&row[..4], &row[6..]), (&start[..], &end[..]));
        assert!(row[4..6].iter().all(|figure| figure.parse::<u64>().is_ok()), "{row:?}");
    }
    assert_eq!(rows[4][..7], ["class/d.swift", "", "", "", "", "", ""]);
    assert!(rows[4][7].contains("Swift"));
    assert!(workspace.read("out/index.html").contains("\"students/2-class_b_py.html\""));
    assert!(workspace.read("out/students/2-class_b_py.html").contains("WA"));
}
