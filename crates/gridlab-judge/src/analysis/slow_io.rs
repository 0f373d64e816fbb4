//! Slow ways to read and write, and a warning where a passing program may be too slow on a judge.

use std::cmp::Reverse;
use std::time::Duration;

use gridlab_core::Verdict;

use super::Inquiry;
use crate::error::Result;
use crate::judgement::{CaseResult, Concern, Judgement, Traffic, Warning};
use crate::toolchain::lexer::{Token, find_code, has_code};
use crate::toolchain::loops::loops;
use crate::toolchain::{Pitfall, SlowIo, Source};

/// With less input or output than this, no way of handling it takes a tenth of a second.
const MANY_BYTES: usize = 200_000;
const MANY_LINES: usize = 20_000;
/// Of the time limit. A judge may be half as fast, and its calls to read and write are dearer still.
const NEAR_SHARE: f64 = 0.5;
const SLOW_IO_SHARE: f64 = 0.2;
/// What Baekjoon takes for a call to the system, which is some forty times what a desktop does.
const JUDGE_CALL: Duration = Duration::from_micros(40);
const ESTIMATE_SHARE: f64 = 0.75;

pub(super) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let is_asked = judgement.failure.is_none()
        || seeks_timeout(inquiry) && judgement.verdict() != Verdict::TimeLimitExceeded;
    if !is_asked {
        return Ok(());
    }
    let source = inquiry.submission.builds.program.source();
    let mut warning = source.map_or(Ok(None), |source| many_calls(inquiry, source, judgement))?;
    let share = |case: &CaseResult| case.cpu.div_duration_f64(judgement.limits.cpu);
    let slow = judgement.cases.iter().filter(|case| share(case) > SLOW_IO_SHARE);
    if warning.is_none()
        && let Some(slowest) = worst_fair_case(inquiry, slow.collect(), |case| case.cpu)?
    {
        let concern = Concern::NearTimeLimit(slowest.name.clone(), slowest.cpu);
        let near = (share(slowest) > NEAR_SHARE).then_some(Warning { site: None, concern });
        warning = source.and_then(|source| slow_way(source, slowest, share(slowest))).or(near);
    }
    judgement.warnings.extend(warning);
    Ok(())
}

/// The judge has then said TLE, so its tests may well be as many as a validator allows.
fn seeks_timeout(inquiry: &Inquiry<'_>) -> bool {
    inquiry.plan.find == Some(Verdict::TimeLimitExceeded)
}

/// `share` is that of the time limit, and over [`SLOW_IO_SHARE`].
fn slow_way(source: &Source, slowest: &CaseResult, share: f64) -> Option<Warning> {
    let tokens = source.tokens();
    source.runtime.pitfalls.iter().find_map(|pitfall| {
        let Pitfall::Slow(way) = *pitfall else { return None };
        // These read through a buffer, and so are no slower on a judge than other work is.
        let is_buffered = matches!(way, SlowIo::Scanner | SlowIo::SyncedCin);
        (share > NEAR_SHARE || !is_buffered).then_some(())?;
        let site = Some(source.site_of(suffers_from(way, &tokens, slowest.traffic)?));
        Some(Warning { site, concern: Concern::SlowIo(way, slowest.name.clone(), slowest.cpu) })
    })
}

/// A call to the system for each line hardly shows in the time here, so it is counted.
fn many_calls(
    inquiry: &Inquiry<'_>,
    source: &Source,
    so_far: &Judgement,
) -> Result<Option<Warning>> {
    let tokens = source.tokens();
    for pitfall in source.runtime.pitfalls {
        let Pitfall::CallPerLine(way) = *pitfall else { continue };
        let Some(code) = place_of(way, &tokens) else { continue };
        let estimate = |case: &CaseResult| case.cpu + JUDGE_CALL * lines(way, case.traffic) as u32;
        let slow = so_far.cases.iter().filter(|case| {
            estimate(case) > so_far.limits.cpu.mul_f64(ESTIMATE_SHARE).max(case.cpu * 2)
        });
        if let Some(worst) = worst_fair_case(inquiry, slow.collect(), |it| lines(way, it.traffic))?
        {
            let concern = Concern::CallPerLine {
                way,
                case: worst.name.clone(),
                lines: lines(way, worst.traffic),
                estimate: estimate(worst),
            };
            return Ok(Some(Warning { site: Some(source.site_of(code)), concern }));
        }
    }
    Ok(None)
}

/// Passes over those with more tests than a statement is known to allow.
fn worst_fair_case<'a, Cost: Ord>(
    inquiry: &Inquiry<'_>,
    mut results: Vec<&'a CaseResult>,
    cost: impl Fn(&CaseResult) -> Cost,
) -> Result<Option<&'a CaseResult>> {
    results.sort_by_key(|result| Reverse(cost(result)));
    for result in results {
        if seeks_timeout(inquiry) || !has_unstated_many_tests(inquiry, result)? {
            return Ok(Some(result));
        }
    }
    Ok(None)
}

/// A case of a search cannot be made again, and is taken to be fair.
fn has_unstated_many_tests(inquiry: &Inquiry<'_>, result: &CaseResult) -> Result<bool> {
    let case = inquiry.cases.iter().find(|case| case.name == result.name);
    let Some(Ok(admitted)) = case.map(|case| case.admit()).transpose()? else { return Ok(false) };
    inquiry.submission.problem.has_unstated_many_tests(&admitted.test.input, &admitted.terms, true)
}

/// For a line in Python, C++ or Java.
pub(super) fn may_read_or_write(code: &str) -> bool {
    ["cin", "cout", "input", "print", "next"].iter().any(|word| code.contains(word))
}

/// How many lines are read or written in that way, if it is one that goes by lines.
fn lines(way: SlowIo, Traffic { input_lines, output_lines, .. }: Traffic) -> usize {
    match way {
        SlowIo::InputPerLine => input_lines,
        SlowIo::Endl | SlowIo::ConsoleLog => output_lines,
        SlowIo::TiedCin => input_lines.min(output_lines),
        _ => 0,
    }
}

/// Where the source reads or writes in that way, if the test is large enough for it to tell.
pub(super) fn suffers_from<'a>(
    way: SlowIo,
    tokens: &[Token<'a>],
    traffic: Traffic,
) -> Option<&'a str> {
    let is_large = match way {
        SlowIo::InputPerLine | SlowIo::Endl | SlowIo::ConsoleLog | SlowIo::TiedCin => {
            lines(way, traffic) > MANY_LINES
        }
        SlowIo::Scanner | SlowIo::SyncedCin | SlowIo::FmtScan => traffic.input_bytes > MANY_BYTES,
        _ => traffic.output_bytes > MANY_BYTES,
    };
    place_of(way, tokens).filter(|_| is_large)
}

fn place_of<'a>(way: SlowIo, tokens: &[Token<'a>]) -> Option<&'a str> {
    // The code that shows it, and the code that cures it.
    let (signs, cures): (&[&str], &[&str]) = match way {
        SlowIo::Scanner => (&["Scanner ("], &[]),
        SlowIo::SystemOutPrint => (
            &["System . out ."],
            &["StringBuilder", "StringBuffer", "BufferedWriter", "PrintWriter"],
        ),
        SlowIo::Endl => (&["endl"], &["define endl"]),
        SlowIo::TiedCin => (&["cin >"], &[". tie", "> tie"]),
        SlowIo::SyncedCin => (&["cin >"], &["sync_with_stdio"]),
        SlowIo::InputPerLine => (&["input ("], &["stdin", "open"]),
        SlowIo::PrintPerCell => (&[", end ="], &[]),
        SlowIo::ConsoleLog => (&["console . log"], &["join"]),
        SlowIo::Println => (
            &["print", "println"],
            &[
                "StringBuilder",
                "buildString",
                "joinToString",
                "BufferedWriter",
                "bufferedWriter",
                "PrintWriter",
            ],
        ),
        SlowIo::ConsoleWrite => {
            (&["Write", "WriteLine"], &["StringBuilder", "StreamWriter", "Join"])
        }
        SlowIo::FmtScan => (&["fmt . Scan", "fmt . Scanf", "fmt . Scanln"], &[]),
        SlowIo::FmtPrint => (
            &["fmt . Print", "fmt . Printf", "fmt . Println"],
            &["NewWriter", "NewWriterSize", "Builder", "Buffer"],
        ),
    };
    let words = |code: &'static str| code.split(' ').collect::<Vec<_>>();
    let sign_in = |tokens: &[Token<'a>]| signs.iter().find_map(|it| find_code(tokens, &words(it)));
    (!cures.iter().any(|cure| has_code(tokens, &words(cure)))).then_some(())?;
    let has_newline =
        tokens.iter().any(|token| token.literal().is_some_and(|it| it.contains("\\n")));
    match way {
        // `cin` flushes `cout` only where the two take turns.
        SlowIo::TiedCin => loops(tokens)
            .into_iter()
            .filter(|own| has_code(own, &["cout", "<"]))
            .find_map(|own| sign_in(&own)),
        // It may end only the last line.
        SlowIo::Endl if has_newline => loops(tokens).into_iter().find_map(|own| sign_in(&own)),
        _ => sign_in(tokens),
    }
}

#[test]
fn cpp_flushes_for_each_line_only_in_a_loop_that_does() {
    use SlowIo::{Endl, TiedCin};
    for (way, code, flushes) in [
        (TiedCin, "while (q--) { cin >> x; if (x) cout << 1; else cout << 0; }", true),
        (TiedCin, "while (cin >> a >> b) cout << a + b;", true),
        (TiedCin, "for (;;) { cin >> n; for (;;) cin >> x; cout << s; }", true),
        (TiedCin, "for (;;) cin >> a[i]; for (;;) cout << a[i];", false),
        (TiedCin, "for (;;) { cin >> n; for (;;) { cout << i; } }", false),
        (TiedCin, "cin.tie(0); while (cin >> a) cout << a;", false),
        (Endl, "void show() { cout << x << endl; }", true),
        (Endl, "for (;;) cout << i << endl; cout << '\\n';", true),
        (Endl, "for (;;) cout << i << '\\n'; cout << endl;", false),
        (Endl, "#define endl '\\n'\nfor (;;) cout << i << endl;", false),
    ] {
        let source = Source::new("a.cpp", code.as_bytes(), None).unwrap();
        assert_eq!(place_of(way, &source.tokens()).is_some(), flushes, "{code}");
    }
}
