//! What a verdict does not cover, each with the step that would cover it.

use gridlab_core::{Text, text};
use gridlab_judge::{Gap, NoLimits, Problem, SPEC_FILE};

use super::dropped::{dropped, kind};
use crate::problem::Named;
use crate::term::printable;
use crate::wording::plural;

/// Advice names only what its reader can do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Reader {
    #[default]
    AtTerminal,
    /// Who has tabs and options, and no command line.
    OnPage,
    /// A student reads the findings and can only change the program. A teacher reads the gaps.
    InClass,
}

impl Reader {
    /// `texts` are in the order of the readers.
    pub(super) fn choose(self, texts: [Text; 3]) -> Text {
        texts[self as usize].clone()
    }
}

/// What decides which step to advise.
#[derive(Clone, Default)]
pub struct NextSteps {
    /// Such as `gridlab spec yard`.
    pub spec_command: String,
    /// Such as `gridlab add yard`.
    pub add_command: String,
    pub has_reference: bool,
    /// The first `--reference`, which a case that is kept needs for its answer.
    pub given_reference: Option<std::path::PathBuf>,
    pub has_spec_file: bool,
    pub has_many_answers: bool,
    /// The option that chose some of the suite's cases, if one did.
    pub choosing_option: Option<&'static str>,
    /// Whether the command takes `--stress`, and was not given it.
    pub can_stress: bool,
    /// Likewise for `--find`.
    pub can_find: bool,
    pub reader: Reader,
}

impl NextSteps {
    pub fn of(named: &Named, problem: &Problem) -> Self {
        Self {
            spec_command: named.command("spec"),
            add_command: named.command("add"),
            has_reference: problem.can_answer(),
            has_spec_file: problem.spec_file().is_some(),
            has_many_answers: problem.has_many_answers(),
            ..Self::default()
        }
    }

    pub(super) fn is_on_page(&self) -> bool {
        self.reader == Reader::OnPage
    }

    /// Where the spec in force can be seen.
    pub(super) fn spec_place(&self) -> Text {
        match self.is_on_page() {
            true => text!("the Spec tab", "입력 명세 탭"),
            false => text!("`{command}`", "`{command}` 명령", command = self.spec_command),
        }
    }

    /// For a command that has only the whole suite.
    pub fn for_suite(named: &Named, problem: &Problem) -> Self {
        Self { reader: Reader::InClass, ..Self::of(named, problem) }
    }
}

/// Gaps that have one cause share a sentence.
pub fn gaps(all: &[Gap], next: &NextSteps) -> Vec<Text> {
    let has_samples_only = all.contains(&Gap::SamplesOnly);
    // Limit cases then need no reference, and that one is missing has a sentence of its own.
    let runs_unanswered = all.iter().any(|gap| matches!(gap, Gap::Unanswered(_)));
    let first_obstacle =
        |why| if next.has_reference || runs_unanswered { why } else { NoLimits::NoReference };
    let (mut sentences, mut drop_kinds) = (Vec::new(), Vec::new());
    for gap in all {
        let sentence = match gap {
            Gap::SamplesOnly => samples_only(all, next),
            Gap::NoLimitCases(_) | Gap::UnusedReference if has_samples_only => continue,
            Gap::NoLimitCases(NoLimits::Package | NoLimits::OwnCasesOnly)
                if !next.has_reference =>
            {
                own_cases_only()
            }
            Gap::NoLimitCases(NoLimits::OwnCasesOnly) => own_cases_only(),
            Gap::NoLimitCases(why) => text!(
                "The limits were not tested: {reason}. {step}",
                "가장 큰 입력으로는 확인하지 않았습니다. {reason}. {step}",
                reason = reason(first_obstacle(*why)),
                step = step_to_limits(first_obstacle(*why), next),
            ),
            Gap::Unbounded(names) => text!(
                "No bound is known for {names}, so large values went untested. {step}",
                "제한을 몰라서 큰 값을 넣어 보지 못한 변수: {names}. {step}",
                names = printable(&names.join(", ")),
                step = step_to_limits(NoLimits::NoBounds, next),
            ),
            Gap::Dropped(_, reason) if drop_kinds.contains(&kind(reason)) => continue,
            Gap::Dropped(_, reason) => {
                drop_kinds.push(kind(reason));
                dropped(all, reason)
            }
            Gap::RandomOnly => text!(
                "Only random inputs were tried, so this says nothing of the largest ones.",
                "랜덤 입력으로만 비교했으므로 가장 큰 입력에서도 맞는지는 알 수 없습니다."
            ),
            Gap::Unanswered(count) => text!(
                "Answers were not checked on {count} case{s}, for want of a reference: only a crash, time and memory were. {step}",
                "정답 코드가 없어서 케이스 {count}개는 답을 확인하지 못하고 실행 오류, 시간, 메모리만 확인했습니다. {step}",
                s = plural(*count),
                step = step_to_limits(NoLimits::NoReference, next),
            ),
            Gap::UnansweredLeftOut(count) => text!(
                "With no reference, {count} input{s} with no answer file went unused. {step}",
                "정답 코드가 없어서, 정답 파일이 없는 입력 {count}개는 쓰지 못했습니다. {step}",
                s = plural(*count),
                step = step_to_limits(NoLimits::NoReference, next),
            ),
            Gap::Skipped(count) => text!(
                "Your program takes long on each case, so {count} random case{s} went unused. {step}",
                "케이스마다 시간이 오래 걸려서 랜덤 케이스 {count}개는 건너뛰었습니다. {step}",
                s = plural(*count),
                step = match next.is_on_page() {
                    true => text!(
                        "To run them, look for WA under Options.",
                        "모두 실행하려면 옵션에서 WA 찾기를 고르세요."
                    ),
                    false =>
                        text!("Add --all to run them.", "모두 실행하려면 --all 옵션을 붙이세요."),
                },
            ),
            Gap::NotFound(kind) => text!(
                "No input was found that gives {code}. The judge's machine and its tests differ from these.",
                "{code} 판정이 나오는 입력은 찾지 못했습니다. 채점 사이트는 컴퓨터도 테스트도 여기와 다릅니다.",
                code = kind.code(),
            ),
            Gap::FewStressInputs(count) => few_inputs(*count, next),
            Gap::UnusedReference => text!(
                "--reference went unused, since every case has its answer.{step}",
                "모든 케이스에 정답 파일이 있어서 --reference 코드는 쓰지 않았습니다.{step}",
                step = step_to_stress(next),
            ),
            Gap::ConstantGenerator(name) => text!(
                "The generator {name} prints the same input for every seed. Seed it with its first argument.",
                "입력 생성기 {name}: 시드가 달라도 같은 입력만 출력합니다. 첫 번째 인자를 시드로 쓰게 고치세요.",
                name = printable(name),
            ),
            Gap::AssumedTimeLimit => text!(
                "The problem states no time limit, so gridlab chose this one. If the contest allowed more, {step}.",
                "문제에 시간 제한이 적혀 있지 않아 gridlab이 정한 값을 썼습니다. 대회의 제한이 더 길었다면 {step}.",
                step = match next.is_on_page() {
                    true => text!("type its limit under Options", "옵션에서 시간 제한을 바꾸세요"),
                    false => text!("give --time-limit", "--time-limit 옵션을 쓰세요"),
                },
            ),
        };
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

fn own_cases_only() -> Text {
    text!(
        "Only the problem's own cases were tested, and none was made at the limits.",
        "문제에 들어 있는 케이스로만 채점했고, 경계 케이스는 만들지 않았습니다."
    )
}

fn samples_only(all: &[Gap], next: &NextSteps) -> Text {
    let why =
        all.iter().find_map(|gap| if let Gap::NoLimitCases(why) = gap { Some(*why) } else { None });
    let step = match (next.choosing_option, why) {
        (Some(option), _) => text!(
            " Leave out {option} to run every case.",
            " 모든 케이스로 채점하려면 {option} 옵션을 빼세요."
        ),
        _ if !next.has_reference && next.is_on_page() => text!(
            " To look further, paste a right program in the Reference tab.",
            " 더 찾아보려면 정답 코드 탭에 맞는 프로그램을 붙여 넣으세요."
        ),
        _ if !next.has_reference && next.reader == Reader::InClass => text!(
            " To test more, add cases to the problem's folder.",
            " 더 확인하려면 문제 폴더에 케이스를 추가하세요."
        ),
        _ if !next.has_reference => text!(
            " To look further, add --reference with a right program, and --stress 10.",
            " 더 찾아보려면 --reference 옵션으로 정답 코드를 지정하고 --stress 10 옵션을 붙이세요."
        ),
        (None, Some(why)) => text!(
            "{stress} {limits}",
            "{stress} {limits}",
            stress = step_to_stress(next),
            limits = step_to_limits(why, next),
        ),
        (None, None) => step_to_stress(next),
    };
    if all.contains(&Gap::UnusedReference) {
        text!(
            "Only the samples were tested, so --reference went unused.{step}",
            "예제로만 채점해서 --reference 코드는 쓰지 않았습니다.{step}",
            step = step
        )
    } else {
        text!("Only the samples were tested.{step}", "예제로만 채점했습니다.{step}", step = step)
    }
}

/// With a space before it, or empty.
fn step_to_stress(next: &NextSteps) -> Text {
    let step = Text::fixed(
        " Add --stress 10 for random inputs.",
        " 랜덤 입력으로도 채점하려면 --stress 10 옵션을 붙이세요.",
    );
    match next.can_stress {
        true if next.is_on_page() => text!(
            " For random inputs, choose them under Options.",
            " 랜덤 입력으로도 채점하려면 옵션에서 켜세요."
        ),
        true => step,
        false => Text::default(),
    }
}

fn reason(why: NoLimits) -> Text {
    match why {
        NoLimits::NotAsked => text!("they were not asked for", "경계 케이스를 빼고 진행했습니다"),
        NoLimits::Package => {
            text!("a package has its own cases alone", "패키지는 그 안의 케이스만 씁니다")
        }
        NoLimits::NoReference => {
            text!("nothing can answer a new input", "새 입력의 답을 구할 정답 코드가 없습니다")
        }
        NoLimits::NoSpec => text!(
            "there is no {SPEC_FILE} and no validator",
            "{SPEC_FILE} 파일도 입력 검증기도 없습니다"
        ),
        NoLimits::Guess => text!(
            "the spec is still a guess, since it has a `?`",
            "입력 명세에 `?` 표시가 남아 있어 아직 짐작한 명세입니다"
        ),
        NoLimits::NotLearnt => text!(
            "they could not be learnt from the validator",
            "입력 검증기에서 제한을 알아내지 못했습니다"
        ),
        NoLimits::NoBounds => {
            text!("no bound on the input's size is known", "입력 크기의 제한을 모릅니다")
        }
        NoLimits::AllDropped => text!(
            "none of the largest cases could be used",
            "가장 큰 경계 케이스를 하나도 쓰지 못했습니다"
        ),
        NoLimits::OwnCasesOnly => text!("there are no limit cases", "경계 케이스가 없습니다"),
    }
}

fn step_to_limits(why: NoLimits, next: &NextSteps) -> Text {
    let command = &next.spec_command;
    match why {
        NoLimits::NoReference if next.is_on_page() => text!(
            "Paste a right program in the Reference tab.",
            "정답 코드 탭에 맞는 프로그램을 붙여 넣으세요."
        ),
        NoLimits::NoSpec | NoLimits::NotLearnt | NoLimits::NoBounds | NoLimits::Guess
            if next.is_on_page() =>
        {
            text!(
                "To test the limits, type the statement's bounds in the Spec tab.",
                "경계 케이스를 만들려면 입력 명세 탭에 지문의 제한을 적으세요."
            )
        }
        NoLimits::NotAsked | NoLimits::Package if next.is_on_page() => text!(
            "For limit cases, choose them under Options.",
            "경계 케이스를 넣으려면 옵션에서 켜세요."
        ),
        NoLimits::NotAsked | NoLimits::Package => text!(
            "For limit cases, use --limit-cases.",
            "경계 케이스를 넣으려면 --limit-cases 옵션을 쓰세요."
        ),
        NoLimits::NoReference => text!(
            "Give a right program with --reference, or keep one with `{add} --reference SOURCE`.",
            "정답 코드를 --reference 옵션으로 지정하거나 `{add} --reference 소스` 명령으로 추가해 두세요.",
            add = next.add_command,
        ),
        NoLimits::AllDropped => text!(
            "Compare {place} with the statement, or try a faster reference.",
            "{place}에 나오는 내용을 지문과 비교하거나, 더 빠른 정답 코드를 써 보세요.",
            place = next.spec_place(),
        ),
        NoLimits::NoBounds | NoLimits::Guess => text!(
            "Write the statement's bounds in {SPEC_FILE}; `{command}` shows those in force.",
            "{SPEC_FILE} 파일에 지문의 제한을 적으세요. 지금 쓰는 제한은 `{command}` 명령으로 볼 수 있습니다."
        ),
        NoLimits::OwnCasesOnly => Text::default(),
        NoLimits::NoSpec | NoLimits::NotLearnt => text!(
            "To test the limits, run `{command} --write` and type in the statement's bounds.",
            "경계 케이스를 만들려면 `{command} --write` 명령을 실행하고 지문의 제한을 적으세요."
        ),
    }
}

fn few_inputs(count: usize, next: &NextSteps) -> Text {
    let made = match count {
        0 => text!("No random input could be made up", "랜덤 입력을 하나도 만들지 못했습니다"),
        _ => text!(
            "Only {count} new random input{s} could be made up",
            "새로 만든 랜덤 입력이 {count}개뿐입니다",
            s = plural(count),
        ),
    };
    text!(
        "{made}. Give it longer, or say in {SPEC_FILE} what an input may be (see {place}).",
        "{made}. 시간을 늘리거나, {SPEC_FILE} 파일에 입력의 형식과 제한을 적으세요({place} 참고).",
        made = made,
        place = next.spec_place(),
    )
}
