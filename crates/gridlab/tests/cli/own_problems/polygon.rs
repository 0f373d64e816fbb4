//! A Polygon package with no answers and no generated tests: double a number.

use serde_json::json;

use super::{case_names, notes};
use crate::support::{Workspace, have};

const SETTINGS: &str = r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="double">
  <names><name language="korean" value="두 배"/></names>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>1500</time-limit><memory-limit>134217728</memory-limit>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test method="manual" sample="true" group="small" points="10"/>
        <test method="generated" cmd="gen 5 &quot;0&quot;" group="small" points="20"/>
        <test method="generated" cmd="gen 9 00" from-file="1" group="large" points="70"/>
      </tests>
      <groups>
        <group name="small" points-policy="each-test"/>
        <group name="large" points-policy="complete-group"><dependencies><dependency group="small"/></dependencies></group>
      </groups>
    </testset>
  </judging>
  <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables></files>
  <assets>
    <checker type="testlib"><source path="files/check.py" type="python.3"/></checker>
    <validators><validator><source path="files/val.py" type="python.3"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/bad.py" type="python.3"/></solution>
      <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>"#;

fn package(settings: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.write_all(&[
        ("p/problem.xml", settings),
        ("p/tests/01", "2\r\n"),
        ("p/files/gen.py", "import sys\nn = ''.join(sys.argv[1:])\nprint(n, file=open('1', 'w') if n == '900' else None)"),
        ("p/files/check.py", "import sys\nsys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))"),
        ("p/files/val.py", "import sys\nt = sys.stdin.buffer.read()\nassert b'\\r' not in t and (int(t) < 99 or 'small' not in sys.argv)"),
        ("p/solutions/main.py", "print(2 * int(input()))"),
        ("p/solutions/bad.py", "print(2 * int(input()) % 1000)"),
        ("p/statement-sections/korean/legend.tex", "$N$의 두 배를 구하세요."),
    ]);
    workspace
}

#[test]
fn its_tests_are_generated_answered_and_scored() {
    if !have(&["python3"]) {
        return;
    }
    let workspace = package(SETTINGS);
    workspace.write("p/tests/04", "1\n");
    let right = workspace.verdict("AC", "p p/solutions/main.py");
    assert_eq!(case_names(&right), ["tests/01", "tests/02", "tests/03"]);
    assert_eq!(
        json!([right["score"], right["limits"]["cpu_ms"], right["limits"]["memory_mib"]]),
        json!([100, 6500, 288])
    );
    assert!(notes(&right).contains("p/tests/04"));
    let wrong = workspace.verdict("WA", "p p/solutions/bad.py --no-save --no-shrink");
    assert_eq!(json!([wrong["score"], wrong["counterexample"]["input"]]), json!([30, "900\n"]));
    assert_eq!(workspace.verdict("WA", "p --no-save --no-shrink -- actor say 1800")["score"], 0);
    assert!(workspace.run("show p").success().contains("두 배를"));
}

#[test]
fn the_files_that_it_names_take_the_place_of_the_streams() {
    if !have(&["python3"]) {
        return;
    }
    let files = r#"input-file="in.txt" output-file="out.txt""#;
    let workspace = package(&SETTINGS.replace(r#"input-file="" output-file="""#, files));
    let double = "print(2 * int(open('in.txt').read()), file=open('out.txt', 'w'))";
    workspace.write_all(&[("p/solutions/main.py", double), ("a.py", "print(2 * int(input()))")]);
    workspace.verdict("AC", "p p/solutions/main.py");
    workspace.verdict("RE", "p a.py --no-save --no-shrink");
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    for (from, to, part) in [
        (r#"input-file="""#, r#"input-file="../in.txt""#, "input-file cannot be"),
        ("1500", "soon", "time-limit cannot be `soon`"),
        ("files/check.py", "../check.py", "path cannot be"),
        ("gen 5", "other 5", "cmd cannot be"),
        ("</assets>", "", "p/problem.xml, line"),
    ] {
        package(&SETTINGS.replace(from, to)).refuses("judge p -- actor say 4", &[part]);
    }
}

#[test]
fn a_group_with_points_and_no_test_is_the_problems_fault() {
    let group = r#"<group name="huge" points="30" points-policy="complete-group"/></groups>"#;
    let workspace = package(&SETTINGS.replace("</groups>", group));
    workspace.refuses("judge p -- actor say 4", &["huge is scored and has no case"]);
}
