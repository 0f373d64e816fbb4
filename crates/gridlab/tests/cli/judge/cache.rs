//! The cache saves time, and changes nothing else.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use super::toolchain::Toolchain;
use crate::support::{Outcome, have};

const NOTICE: &str = "precompiling <bits/stdc++.h>";

fn with_header(before: &str, after: &str, body: &str) -> String {
    format!(
        "{before}\n#include <bits/stdc++.h>\n{after}\nusing namespace std;\n\
         int main() {{ {body}\ncout << \"2 2\\n1 2 1 2 1\"; }}"
    )
}

/// Asserts AC, and gives standard error.
#[track_caller]
fn accepted(command: &mut Command) -> String {
    let outcome = Outcome::from(command.output().unwrap());
    assert_eq!(outcome.code, Some(0), "{outcome:#?}");
    outcome.err
}

impl Toolchain {
    fn headers(&self) -> Vec<PathBuf> {
        let is_header = |path: &PathBuf| path.extension().is_some_and(|end| end == "gch");
        self.cached().into_iter().filter(is_header).collect()
    }

    /// For each call of the compiler, whether it was given a precompiled header.
    fn header_uses(&self) -> Vec<bool> {
        self.builds().iter().map(|call| call.replace('\\', "/").contains("/cache/")).collect()
    }

    /// Does `script` in place of precompiling, and builds every source as a quick right one.
    #[cfg(unix)]
    fn fake_precompiling(&self, script: &str) {
        self.wrap(&format!(
            "case $* in *c++-header*) {script};; *main.cpp*) \
             printf '#include <cstdio>\\nint main() {{ puts(\"2 2\\\\n1 2 1 2 1\"); }}' >main.cpp; esac"
        ));
    }
}

#[test]
fn a_source_is_built_again_only_if_it_or_its_compiler_or_a_flag_has_changed() {
    if !have(&["gcc"]) {
        return;
    }
    let gcc = Toolchain::new("gcc");
    let source = "int main() { puts(\"2 2\\n1 2 1 2 1\"); }";
    let builds = |command: &mut Command| (accepted(command), gcc.builds().len()).1;
    assert_eq!(builds(&mut gcc.judge("", "a.c", source)), 1);
    assert_eq!(builds(&mut gcc.judge("", "renamed.c", source)), 0);
    assert_eq!(builds(&mut gcc.judge("", "a.c", &format!("{source}\n"))), 1);
    assert_eq!(builds(gcc.judge("", "a.c", source).env("CPATH", "/elsewhere")), 1);
    gcc.judge("--sanitize", "a.c", source).output().unwrap();
    assert!(gcc.workspace.read("calls").contains("-fsanitize"));
    assert_eq!(builds(&mut gcc.judge("", "a.c", source)), 0);

    // A wrapper that stays the same may come to start another version.
    #[cfg(unix)]
    gcc.wrap("[ $1 != --version ] || echo $EDITION");
    #[cfg(windows)]
    gcc.workspace
        .write("bin/gcc.cmd", format!("@echo %EDITION%\r\n{}", gcc.workspace.read("bin/gcc.cmd")));
    for (edition, count) in [("a", 1), ("a", 0), ("b", 1)] {
        assert_eq!(builds(gcc.judge("", "a.c", source).env("EDITION", edition)), count);
    }
}

/// One test, because making the header takes seconds.
#[test]
fn the_precompiled_header_is_made_once_and_changes_no_verdict_or_message() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    // Most of these builds do without the header, and the whole library would take seconds each.
    let few = ["algorithm", "cassert", "iostream", "map", "set", "vector"];
    let few = few.map(|name| format!("#include <{name}>\n")).concat();
    gcc.workspace.write("include/bits/stdc++.h", few);
    let judge = |source: &str| {
        let mut judge = gcc.judge("", "a.cpp", source);
        judge.env("CPATH", gcc.workspace.path("include"));
        judge
    };
    let no_header = "#include <cstdio>\nint y1, map;\nint main() { puts(\"2 2\\n1 2 1 2 1\"); }";
    assert_eq!(accepted(&mut judge(no_header)), "");

    let mut first = judge(&with_header("", "", ""));
    let mut second = Command::new(first.get_program());
    second.args(first.get_args()).current_dir(first.get_current_dir().unwrap());
    second.envs(first.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let said = std::thread::scope(|scope| {
        let other = scope.spawn(|| accepted(&mut second));
        accepted(&mut first) + &other.join().unwrap()
    });
    // One is for the sanitizers, and either run may make either.
    assert!(said.contains(NOTICE) && gcc.headers().len() == 2, "{said}");
    assert_eq!(gcc.workspace.read("calls").matches("c++-header").count(), 2);

    let pragmas = "#pragma GCC optimize(\"O3,unroll-loops\")";
    for (source, is_used) in [
        (with_header("/* edited */", "", "map<int, set<string>> m; m[1].insert(\"a\");"), true),
        (
            with_header("", &format!("{pragmas}\n#include <bits/stdc++.h>"), "vector<int> v(9);"),
            true,
        ),
        (with_header("", "#define int long long\n#undef int", "assert(true);"), true),
        (with_header("#define NDEBUG", "", "assert(false);"), false),
        (with_header(pragmas, "", ""), false),
        (format!("// #include <bits/stdc++.h>\n{no_header}"), false),
    ] {
        assert_eq!(
            (accepted(&mut judge(&source)), gcc.header_uses()),
            (String::new(), vec![is_used])
        );
    }

    let said = |command: &mut Command| {
        let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        (report["verdict"].clone(), report["message"].clone())
    };
    for body in
        ["int a = 1 int b;", "int maxLen; maxLem = 1;", "assert(false);", "int a; max(a, 1LL);"]
    {
        let source = with_header("", "", body);
        let with = said(&mut judge(&source));
        assert!(gcc.header_uses()[0]);
        assert_eq!(with, said(judge(&source).env("GRIDLAB_CACHE", "c.in/cannot-be-made")));
    }

    for path in gcc.headers() {
        let mut header = fs::File::options().write(true).open(path).unwrap();
        header.seek(SeekFrom::Start(header.metadata().unwrap().len() / 2)).unwrap();
        header.write_all(b"damage").unwrap();
    }
    assert!(accepted(&mut judge(&with_header("// damaged", "", ""))).contains(NOTICE));
    assert_eq!(gcc.header_uses(), [false]);
}

#[cfg(unix)]
#[test]
fn a_header_that_vanishes_or_that_the_compiler_refuses_is_done_without() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    gcc.fake_precompiling("echo rubbish >header; exit");
    let judge = |edit| accepted(&mut gcc.judge("", "a.cpp", &with_header(edit, "", "")));
    assert!(judge("").contains(NOTICE));
    gcc.headers().iter().for_each(|header| fs::remove_file(header).unwrap());
    assert!(judge("// deleted").contains(NOTICE));
    assert_eq!((judge("// refused"), gcc.header_uses()), (String::new(), vec![true, false]));
    assert_eq!((judge("// given up"), gcc.header_uses()), (String::new(), vec![false]));
}

#[cfg(unix)]
#[test]
fn a_header_that_cannot_be_made_or_kept_is_not_tried_on_every_run() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    gcc.fake_precompiling("exit 1");
    let judge = || gcc.judge("--lang ko", "a.cpp", &with_header("", "", ""));
    assert_eq!(accepted(judge().env("GRIDLAB_CACHE", "c.in/cannot-be-made")), "");
    assert!(accepted(&mut judge()).contains("미리 컴파일하지 못했습니다"));
    assert_eq!(accepted(&mut judge()), "");
}

#[cfg(unix)]
#[test]
fn the_report_comes_before_the_header_which_an_interruption_leaves_for_the_next_run() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    gcc.fake_precompiling("echo half >header; sleep 600");
    for _ in 0..2 {
        let mut judge = gcc.judge("", "a.cpp", &with_header("", "", ""));
        let mut judge = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut report, mut notice) = (String::new(), String::new());
        BufReader::new(judge.stdout.as_mut().unwrap()).read_line(&mut report).unwrap();
        BufReader::new(judge.stderr.as_mut().unwrap()).read_line(&mut notice).unwrap();
        assert!(report.contains("\"AC\"") && notice.contains(NOTICE), "{report}{notice}");
        while !gcc.workspace.read("calls").contains("c++-header") {
            assert_eq!(judge.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        let kill = format!("kill -TERM {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        judge.wait().unwrap();
        assert!(
            gcc.headers().is_empty()
                && crate::support::names_in(&gcc.workspace.temporary()).is_empty()
        );
    }
}

#[test]
fn the_header_that_parts_share_is_precompiled_once_for_all_problems_that_have_the_same() {
    if !have(&["g++"]) {
        return;
    }
    let gcc = Toolchain::new("g++");
    let testlib = |least: u8| {
        format!("#ifndef LIB\n#define LIB\n#include <stdio.h>\nint least = {least};\n#endif\n")
    };
    // Gives the exit code, the number of headers made, and whether the validator was built with one.
    let validate = |problem: &str, before: &str| {
        let validator = format!(
            "{before}\n#include \"testlib.h\"\n\
             int main() {{ int n; scanf(\"%d\", &n); return n < least; }} // {problem}"
        );
        gcc.workspace.write(&format!("{problem}/validator.cpp"), validator);
        gcc.workspace.write(&format!("{problem}/1.in"), "5\n");
        let run = gcc.gridlab(&format!("validate {problem} {problem}/1.in")).output().unwrap();
        let made = gcc.workspace.read("calls").matches("c++-header").count();
        (run.status.code().unwrap(), made, gcc.header_uses())
    };
    gcc.workspace.write("testlib.h", testlib(1));
    assert_eq!(validate("first", ""), (0, 1, vec![true]));
    assert_eq!(validate("second", "// A comment."), (0, 0, vec![true]));
    assert_eq!(validate("after-a-macro", "#define EJUDGE"), (0, 0, vec![false]));
    gcc.workspace.write("edited/testlib.h", testlib(9));
    assert_eq!(validate("edited", ""), (1, 1, vec![true]));
    gcc.workspace.write("unguarded/testlib.h", "#include <stdio.h>\nint least = 2;\n");
    assert_eq!(validate("unguarded", ""), (0, 1, vec![true, false]));
}
