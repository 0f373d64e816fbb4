//! Warns of `system("pause")` and its like, which end well here and crash on a judge.

use super::Inquiry;
use crate::error::Result;
use crate::judgement::{Concern, Judgement, Warning};
use crate::toolchain::lexer::Token::{Code, Literal};
use crate::toolchain::{Pitfall, Site, Source};

pub(super) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let site = inquiry.submission.builds.program.source().and_then(site_of_call);
    judgement
        .warnings
        .extend(site.is_some().then_some(Warning { site, concern: Concern::ShellCommand }));
    Ok(())
}

/// One under `#if` is likely meant for the author's own computer alone.
fn site_of_call(source: &Source) -> Option<Site> {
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
            site_of_call(&Source::new("a.cpp", code.as_bytes(), None).unwrap()).map(|it| it.line),
            line,
            "{code}"
        );
    }
}
