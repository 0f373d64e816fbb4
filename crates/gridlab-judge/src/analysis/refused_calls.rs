//! Warns of calls that end well here and crash on a judge, such as `system("pause")`.

use super::Inquiry;
use crate::error::Result;
use crate::judgement::{Concern, Judgement, Warning};
use crate::toolchain::lexer::Token::{Code, Literal};
use crate::toolchain::{Pitfall, Site, Source};

pub(super) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let Some(source) = inquiry.submission.builds.program.source() else { return Ok(()) };
    let found = [
        (shell_command(source), Concern::ShellCommand),
        (device_file(source), Concern::DeviceFile),
    ];
    let found = found.into_iter().filter(|(site, _)| site.is_some());
    judgement.warnings.extend(found.map(|(site, concern)| Warning { site, concern }));
    Ok(())
}

/// A source that catches errors may have another way to its input.
fn device_file(source: &Source) -> Option<Site> {
    source.runtime.pitfalls.contains(&Pitfall::DeviceFile).then_some(())?;
    let tokens = source.tokens();
    (!tokens.iter().any(|token| matches!(token, Code("except" | "catch")))).then_some(())?;
    tokens.windows(2).find_map(|run| match run {
        [Code("("), Literal(path)] if path.contains("/dev/std") => Some(source.site_of(path)),
        _ => None,
    })
}

/// One under `#if` is likely meant for the author's own computer alone.
fn shell_command(source: &Source) -> Option<Site> {
    source.runtime.pitfalls.contains(&Pitfall::ShellCommand).then_some(())?;
    let mut conditions = 0_usize;
    source.tokens().windows(3).find_map(|run| {
        match run {
            [Code("#"), Code("if" | "ifdef" | "ifndef"), _] => conditions += 1,
            [Code("#"), Code("endif"), _] => conditions = conditions.saturating_sub(1),
            [Code(name @ "system"), Code("("), Literal(_)] if conditions == 0 => {
                return Some(source.site_of(name));
            }
            _ => {}
        }
        None
    })
}

#[test]
fn only_a_call_that_a_judge_would_compile_counts() {
    for (code, line) in [
        ("int main() {\n  system(\"pause\");\n}", Some(2)),
        ("#ifdef LOCAL\nsystem(\"cls\");\n#endif\nstd::system(\"pause\");", Some(4)),
        ("#ifndef ONLINE_JUDGE\nsystem(\"pause\");\n#endif\n", None),
        ("// system(\"pause\");\nint system(int n);\nputs(\"system(\");", None),
    ] {
        assert_eq!(
            shell_command(&Source::new("a.cpp", code.as_bytes(), None).unwrap()).map(|it| it.line),
            line,
            "{code}"
        );
    }
}

#[test]
fn a_device_file_counts_where_a_judge_refuses_it() {
    for (name, code, line) in [
        ("a.py", "n = 1\nf = open('/dev/stdin')", Some(2)),
        ("a.java", "class A { Object in = new FileReader(\"/dev/stdin\"); }", Some(1)),
        ("a.py", "try: f = open('/dev/stdin')\nexcept OSError: f = open(0)", None),
        ("a.js", "require('fs').readFileSync('/dev/stdin')", None),
    ] {
        let source = Source::new(name, code.as_bytes(), None).unwrap();
        assert_eq!(device_file(&source).map(|it| it.line), line, "{code}");
    }
}
