//! Slow ways to read and write, and a warning where a passing program comes near its time limit.

use super::Inquiry;
use crate::error::Result;
use crate::grader::trial::Test;
use crate::judgement::{CaseResult, Concern, Judgement, Warning};
use crate::toolchain::lexer::{Token, find_code, has_code};
use crate::toolchain::{Pitfall, SlowIo};

/// With less input or output than this, no way of handling it takes a tenth of a second.
const MANY_BYTES: usize = 200_000;
const MANY_LINES: usize = 20_000;
/// Of the time limit. A judge may be half as fast, and its calls to read and write are dearer still.
const NEAR_SHARE: f64 = 0.5;
const SLOW_IO_SHARE: f64 = 0.2;

pub(super) fn run(inquiry: &Inquiry<'_>, judgement: &mut Judgement) -> Result<()> {
    let Some(slowest) = judgement.slowest().filter(|_| judgement.failure.is_none()) else {
        return Ok(());
    };
    let share = slowest.cpu.div_duration_f64(judgement.limits.cpu);
    let slow_io = if share > SLOW_IO_SHARE { slow_io(inquiry, slowest)? } else { None };
    let concern = Concern::NearTimeLimit(slowest.name.clone(), slowest.cpu);
    judgement
        .warnings
        .extend(slow_io.or((share > NEAR_SHARE).then_some(Warning { site: None, concern })));
    Ok(())
}

fn slow_io(inquiry: &Inquiry<'_>, slowest: &CaseResult) -> Result<Option<Warning>> {
    let case = inquiry.cases.iter().find(|case| case.name == slowest.name);
    let (Some(source), Some(case)) = (inquiry.submission.builds.program.source(), case) else {
        return Ok(None);
    };
    let (Ok(admitted), tokens) = (case.admit()?, source.tokens()) else { return Ok(None) };
    Ok(source.runtime.pitfalls.iter().find_map(|pitfall| {
        let Pitfall::Slow(way) = *pitfall else { return None };
        let site = Some(source.site_of(suffers_from(way, &tokens, &admitted.test)?));
        Some(Warning { site, concern: Concern::SlowIo(way, case.name.clone(), slowest.cpu) })
    }))
}

/// For a line in Python, C++ or Java.
pub(super) fn may_read_or_write(code: &str) -> bool {
    ["cin", "cout", "input", "print", "next"].iter().any(|word| code.contains(word))
}

/// Where the source reads or writes in that way, if the test is large enough for it to tell.
pub(super) fn suffers_from<'a>(way: SlowIo, tokens: &[Token<'a>], test: &Test) -> Option<&'a str> {
    let has_many_lines = |text: &[u8]| memchr::memchr_iter(b'\n', text).count() > MANY_LINES;
    let (reads_much, prints_much) = (test.input.len() > MANY_BYTES, test.answer.len() > MANY_BYTES);
    // Whether it applies, the code that shows it, and the code that cures it.
    let (applies, signs, cures): (_, &[&str], &[&str]) = match way {
        SlowIo::Scanner => (reads_much, &["Scanner ("], &[]),
        SlowIo::SystemOutPrint => (
            prints_much,
            &["System . out ."],
            &["StringBuilder", "StringBuffer", "BufferedWriter", "PrintWriter"],
        ),
        SlowIo::Endl => (has_many_lines(&test.answer), &["endl"], &["define endl"]),
        SlowIo::SyncedCin => (reads_much, &["cin >"], &["sync_with_stdio"]),
        SlowIo::InputPerLine => (has_many_lines(&test.input), &["input ("], &["stdin", "open"]),
        SlowIo::PrintPerCell => (prints_much, &[", end ="], &[]),
        SlowIo::ConsoleLog => (has_many_lines(&test.answer), &["console . log"], &["join"]),
        SlowIo::Println => (
            prints_much,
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
            (prints_much, &["Write", "WriteLine"], &["StringBuilder", "StreamWriter", "Join"])
        }
        SlowIo::FmtScan => (reads_much, &["fmt . Scan", "fmt . Scanf", "fmt . Scanln"], &[]),
        SlowIo::FmtPrint => (
            prints_much,
            &["fmt . Print", "fmt . Printf", "fmt . Println"],
            &["NewWriter", "NewWriterSize", "Builder", "Buffer"],
        ),
    };
    let words = |code: &'static str| code.split(' ').collect::<Vec<_>>();
    (applies && !cures.iter().any(|cure| has_code(tokens, &words(cure)))).then_some(())?;
    signs.iter().find_map(|sign| find_code(tokens, &words(sign)))
}
