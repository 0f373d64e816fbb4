//! Sentences on the cases that ran.

use gridlab_core::{Text, text};
use gridlab_judge::{
    FailedCase, Fresh, Judgement, Problem, Program, Purpose, SPEC_FILE, Shrinking, SpecOrigin,
    Suite, compared_lines,
};

use super::dropped::start_of;
use super::sentences::has_allowance;
use super::{Reader, limits};
use crate::report::model::{Grid, Saved};
use crate::term::{printable, printable_path};
use crate::wording::plural;

pub fn purpose(purpose: &Purpose, problem: &str) -> Text {
    match purpose {
        Purpose::Described(words) => Text::from_fn(|language| printable(words.get(language))),
        Purpose::Custom => text!("your own input", "직접 넣은 입력"),
        Purpose::Board { seed, size, family } => {
            let size = size.map(|size| format!(" --size {size}")).unwrap_or_default();
            let command = format!("gridlab gen {problem} --seed {seed} --family {family}{size}");
            text!("a random board: {command}", "랜덤 입력: {command}")
        }
        Purpose::File(name) => text!("the file {name}", "{name} 파일", name = printable(name)),
        Purpose::Generated { generator, seed } => {
            let generator = printable(generator);
            match seed {
                Some(seed) => text!(
                    "printed by {generator} for seed {seed}",
                    "{generator}의 출력(시드 {seed})"
                ),
                None => text!("printed by {generator}", "{generator}의 출력"),
            }
        }
        Purpose::Tiny => text!("a tiny input from the spec", "입력 명세로 만든 아주 작은 입력"),
        Purpose::Variant => {
            text!("a small edit of one of the problem's inputs", "문제의 입력 하나를 조금 고친 것")
        }
        Purpose::Random => {
            text!("made up in the layout of the samples", "예제의 형식을 본떠 만든 입력")
        }
        Purpose::Specified { seed } => {
            text!(
                "made from {SPEC_FILE} for seed {seed}",
                "{SPEC_FILE} 명세로 만든 입력(시드 {seed})"
            )
        }
        Purpose::Limit(SpecOrigin::File) => {
            text!(
                "at the limits written in {SPEC_FILE}",
                "{SPEC_FILE}에 적힌 제한에 맞춘 경계 케이스"
            )
        }
        Purpose::Limit(SpecOrigin::Statement) => {
            text!("at the limits read from the statement", "지문에서 읽은 제한에 맞춘 경계 케이스")
        }
        Purpose::Limit(_) => {
            text!(
                "at the limits learnt from the validator",
                "입력 검증기에서 알아낸 제한에 맞춘 경계 케이스"
            )
        }
    }
}

/// For an accepted program.
pub fn summary(judgement: &Judgement, program: &Program, stress_seed: Option<u64>) -> Vec<Text> {
    let Judgement { cases, limits, total, .. } = judgement;
    let passed = text!(
        "Passed {count} case{s}, in at most {cpu:.2} s of {time} s and {peak} MiB of {memory} MiB.",
        "케이스 {count}개를 모두 통과했습니다. 최대 {cpu:.2}초(제한 {time}초), {peak} MiB(제한 {memory} MiB).",
        count = cases.len(),
        s = plural(cases.len()),
        cpu = cases.iter().map(|case| case.cpu).max().unwrap_or_default().as_secs_f64(),
        time = limits.cpu.as_secs_f64(),
        peak = cases.iter().map(|case| case.peak_bytes).max().unwrap_or_default().div_ceil(1 << 20),
        memory = limits.memory_mib(),
    );
    let stress = stress_seed.map(|seed| {
        text!(
            "Of those, {count} were random, starting at seed {seed}.",
            "그중 {count}개는 시드 {seed}부터 만든 랜덤 케이스입니다.",
            count = cases.len().saturating_sub(*total),
        )
    });
    let slowest = judgement.slowest().filter(|_| cases.len() > 1).map(|case| {
        text!(
            "The slowest was {name}.",
            "가장 오래 걸린 케이스: {name}",
            name = printable(&case.name)
        )
    });
    let allowance = (has_allowance(program) != (false, false)).then(|| {
        text!(
            "The limits include the language's allowance.",
            "제한에는 언어별 추가분이 들어 있습니다."
        )
    });
    [passed].into_iter().chain(allowance).chain(slowest).chain(stress).collect()
}

/// Which case it is, and what became of its input.
pub fn origin(problem: &Problem, failed: &FailedCase, saved: &Saved, reader: Reader) -> Vec<Text> {
    let input = &failed.trial.test.input;
    let first = failed.original_input.as_ref().unwrap_or(input);
    // The name of any other case says where it came from.
    let why = match failed.purpose() {
        why @ (Purpose::Described(_) | Purpose::Limit(_)) => {
            text!(": {why}", ": {why}", why = purpose(why, problem.name()))
        }
        _ => Text::default(),
    };
    let mut texts = vec![text!(
        "Failed on {name} ({size}){why}",
        "틀린 케이스는 {name}({size})입니다{why}",
        name = printable(&failed.name),
        size = size_of(problem, first),
        why = if why == Text::default() { Text::fixed(".", ".") } else { why },
    )];
    texts.extend(failed.seed.filter(|_| reader == Reader::AtTerminal).map(|seed| {
        text!(
            "`--seed {seed}` starts at that case.",
            "`--seed {seed}` 옵션을 쓰면 그 케이스부터 시작합니다."
        )
    }));
    texts.extend(failed.original_input.as_ref().map(|_| match input.len() < first.len() {
        true => text!(
            "It fails the same way on this smaller input ({size}).",
            "더 작게 줄인 아래 반례({size})에서도 똑같이 틀립니다.",
            size = size_of(problem, input),
        ),
        false => text!(
            "It fails the same way on this input, which has other values.",
            "값을 바꾼 아래 반례에서도 똑같이 틀립니다."
        ),
    }));
    texts.extend(limits::description(failed));
    let stop = match failed.shrinking {
        Shrinking::OutOfTime => {
            Some(text!("Shrinking ran out of time.", "반례를 줄이다가 시간이 다 되었습니다."))
        }
        Shrinking::Interrupted => {
            Some(text!("Shrinking was interrupted.", "반례를 줄이다가 중단했습니다."))
        }
        Shrinking::NotTried | Shrinking::Finished => None,
    };
    texts.extend(stop.map(|stop| {
        let step = reader.choose([
            text!(
                " Judge this input again to go on.",
                " 이 입력으로 다시 채점하면 이어서 줄입니다."
            ),
            text!(
                " Keep it as a case and judge again to go on.",
                " 케이스로 추가하고 다시 채점하면 이어서 줄입니다."
            ),
            Text::default(),
        ]);
        text!("{stop}{step}", "{stop}{step}", stop = stop, step = step)
    }));
    let is_unchecked = !failed.is_checked && *failed.purpose() == Purpose::Custom
        || failed.vouched_input().is_some();
    texts.extend(is_unchecked.then(|| {
        text!(
            "No validator has checked this input, so make sure that the statement allows it.",
            "입력 검증기로 확인하지 않은 입력입니다. 문제의 조건에 맞는지 직접 확인하세요."
        )
    }));
    texts.extend(failed.vouched_input().map(|input| {
        text!(
            "The verdict rests on the input that first failed:\n{start}",
            "판정의 근거는 처음에 틀린 이 입력입니다:\n{start}",
            start = start_of(input),
        )
    }));
    texts.extend(saved.original.as_deref().map(|path| {
        text!(
            "The input that first failed is saved as {path}.",
            "처음에 틀린 입력은 {path} 파일에 저장했습니다.",
            path = printable_path(path),
        )
    }));
    texts
}

/// Such as `5x5` for one grid, and otherwise the number of bytes.
fn size_of(problem: &Problem, input: &[u8]) -> Text {
    let first_row = match &problem.grids(input)[..] {
        [rows] => Grid::of(compared_lines(input).nth(rows.start))
            .map(|row| (rows.len(), row.size().columns)),
        _ => None,
    };
    match first_row {
        Some((rows, columns)) => text!("{rows}x{columns}", "{rows}x{columns}"),
        None => text!("{bytes} bytes", "{bytes}바이트", bytes = input.len()),
    }
}

/// How many of a suite's cases are fresh, and their seed, if any were asked for.
pub fn fresh(suite: &Suite, fresh: Fresh) -> Option<Text> {
    (fresh.count > 0).then(|| {
        text!(
            "Added {made} fresh case{s}, from --fresh {count} --seed {seed}.",
            "새 케이스 {made}개를 추가했습니다(--fresh {count} --seed {seed}).",
            made = suite.fresh,
            s = plural(suite.fresh),
            count = fresh.count,
            seed = fresh.seed,
        )
    })
}
