//! What is wrong with a problem of the user's own, or was left out of it.

use std::path::Path;

use gridlab_core::{Text, text};
use gridlab_judge::{
    Defect, DropReason, Exit, Limit, Misfit, Obstacle, Omission, PartError, PartFault, Rejection,
    Role,
};

use super::tool::tool;
use crate::term::{printable, printable_path};
use crate::wording::{did_you_mean, lines, listed, verbatim};

const MAX_QUOTED_LINES: usize = 12;
const MAX_QUOTED_CHARS: usize = 200;

/// The shortest way on, for a problem that has nothing to judge by.
pub(super) fn taking_samples() -> Text {
    text!(
        "Or save its page from your browser, and take its samples: gridlab add PROBLEM --statement FILE",
        "또는 브라우저에서 문제 페이지를 저장한 뒤 예제를 가져오세요: gridlab add 문제 --statement 파일"
    )
}

pub fn defect(path: &Path, defect: &Defect) -> Text {
    let path = printable_path(path);
    match defect {
        Defect::NotAProblem => text!(
            "{path} is not a problem; a problem is a folder or a zip",
            "{path}: 문제가 아닙니다. 문제는 폴더나 zip 파일이어야 합니다"
        ),
        Defect::Empty => text!(
            "{path} holds no problem\nPut a sample in it, as sample_1.in and sample_1.out.\n{advice}",
            "{path}: 문제에 쓸 파일이 없습니다\n예제를 sample_1.in, sample_1.out 파일로 저장하세요.\n{advice}",
            advice = taking_samples(),
        ),
        Defect::Settings { place, .. } if path.ends_with(".xml") => text!(
            "{path}{place}: this cannot be read as XML. Check that the file is whole, and that every tag and quote is closed",
            "{path}{place}: XML로 읽을 수 없습니다. 파일이 잘리지 않았는지, 태그와 따옴표를 모두 닫았는지 확인하세요",
            place = in_file(*place),
        ),
        Defect::Settings { place, .. } => text!(
            "{path}{place}: this cannot be read as settings. Indent with spaces and no tabs, close every quote and bracket, and leave out any ``` line",
            "{path}{place}: 설정을 읽을 수 없습니다. 탭 대신 공백으로 들여쓰고, 따옴표와 괄호를 모두 닫고, ``` 줄은 빼세요",
            place = in_file(*place),
        ),
        Defect::WrongKind(place) => text!(
            "{path}{place}: this is not the kind of value that belongs here. Each setting is a line such as `name: value`, with a number, a word, or true or false as it calls for",
            "{path}{place}: 이 자리에 쓸 수 없는 종류의 값입니다. 설정은 한 줄에 하나씩 `이름: 값` 형식으로 적고, 설정에 맞게 수, 단어, true, false 중 하나를 쓰세요",
            place = in_file(*place),
        ),
        Defect::NotAWholeNumber(place) => text!(
            "{path}{place}: expected a whole number, with no sign, unit or quotes",
            "{path}{place}: 부호, 단위, 따옴표 없이 정수만 적으세요",
            place = in_file(*place),
        ),
        Defect::Value { key, value } => text!(
            "{path}: {key} cannot be `{value}`",
            "{path}: {key} 설정에 쓸 수 없는 값입니다: `{value}`",
            value = printable(value),
        ),
        Defect::AnswerWithoutInput(input) => text!(
            "{path} is an answer with no input; add {input}, or move it away",
            "{path}: 이 정답 파일의 입력이 없습니다. {input} 파일을 추가하거나 정답 파일을 옮기세요",
            input = printable(input),
        ),
        Defect::EmptyGroup(group) => text!(
            "{path}: the group {group} is scored and has no case; add one, or remove the group",
            "{path}: 점수를 매기는 {group} 그룹에 케이스가 없습니다. 케이스를 추가하거나 그룹을 지우세요",
            group = printable(group),
        ),
        Defect::ScoredWithoutAnswer => text!(
            "the case {path} is scored and has no answer; add its answer file, or a reference that answers it",
            "{path} 케이스는 점수에 들어가는데 정답을 알 수 없습니다. 정답 파일이나, 이 입력의 답을 구하는 정답 코드를 추가하세요"
        ),
        Defect::ExactAndTolerance => text!(
            "{path} sets both `exact` and `tolerance`; keep one of them",
            "{path}: `exact` 설정과 `tolerance` 설정은 함께 쓸 수 없습니다. 하나만 남기세요"
        ),
        Defect::NoChecker => text!(
            "{path} says that the problem has a special judge, but there is no checker\n\
             Add checker.cpp or checker.py, or to a Kattis package an output validator.",
            "{path}: 스페셜 저지(checker)가 필요한 문제인데 그 파일이 없습니다\n\
             checker.cpp 또는 checker.py 파일을, Kattis 패키지라면 output validator를 추가하세요."
        ),
        Defect::Unsupported(word) => text!(
            "{path}: gridlab does not judge a package with `{word}`",
            "{path}: `{word}` 기능을 쓰는 패키지는 채점할 수 없습니다",
            word = printable(word),
        ),
        Defect::Archive(_) => damaged_archive(&path),
        Defect::UnsafeEntry(name) => text!(
            "{path} is refused: its entry {name} leads out of its folder, or is a link to nothing in it",
            "{path}: 폴더 밖이나 없는 파일을 가리키는 항목이 있어 압축을 풀지 않습니다: {name}",
            name = printable(name),
        ),
        Defect::TooManyBytes(bytes) => text!(
            "{path} holds more than the limit of {mib} MiB",
            "{path}: 내용이 제한({mib} MiB)보다 큽니다",
            mib = bytes >> 20,
        ),
        Defect::TooManyEntries(count) => text!(
            "{path} has more than the limit of {count} entries",
            "{path}: 항목이 제한({count}개)보다 많습니다"
        ),
        Defect::UnexportableFlags => text!(
            "case {path} has flags for its validators, which the package would lose; use --format tests",
            "{path} 케이스의 검증 옵션은 패키지에 담을 수 없습니다. --format tests 옵션을 쓰세요"
        ),
        Defect::UnexportableKind => text!(
            "the problem is interactive or scored, as {path} shows, and so cannot be exported as a package; use --format tests",
            "{path}: 인터랙티브 문제나 부분 점수 문제는 패키지로 내보낼 수 없습니다. --format tests 옵션을 쓰세요"
        ),
        Defect::UnexportableFiles => text!(
            "the problem is judged through the file {path}, and a package has only standard input and output; use --format tests",
            "{path} 파일로 입출력하는 문제는 표준 입출력만 쓰는 패키지로 내보낼 수 없습니다. --format tests 옵션을 쓰세요"
        ),
        Defect::UnexportableChecker => text!(
            "{path} cannot go into a package; write the checker in C, C++ or Python, or use --format tests",
            "{path}: 패키지에 담을 수 없습니다. 스페셜 저지를 C, C++, Python으로 작성하거나 --format tests 옵션을 쓰세요"
        ),
    }
}

pub fn damaged_archive(path: &str) -> Text {
    text!(
        "{path} cannot be unpacked: it is damaged, has a password, or is packed in an unusual way. Unpack it yourself, or make it again",
        "{path}: 압축을 풀 수 없습니다. 파일이 손상되었거나, 암호가 걸렸거나, 지원하지 않는 방식으로 압축되었습니다. 직접 압축을 풀거나 다시 압축하세요"
    )
}

fn in_file(place: Option<(u64, u64)>) -> Text {
    place.map_or_else(Text::default, |(line, column)| {
        text!(", line {line}, column {column}", ", {line}번째 줄, {column}번째 글자")
    })
}

pub fn part(error: &PartError) -> Text {
    let quoted =
        |heading: Text, text: &str| (!text.is_empty()).then(|| lines([heading, quote(text)]));
    let case = error
        .case
        .as_ref()
        .map(|case| text!("Case: {case}", "케이스: {case}", case = printable(case)));
    let file = match &error.fault {
        PartFault::Disagrees { file: Some(file), .. } => {
            Some(text!("The answer is in {file}", "정답 파일: {file}", file = printable_path(file)))
        }
        _ => None,
    };
    let seed = error.seed.map(|seed| text!("Seed: {seed}", "시드: {seed}"));
    let input = quoted(text!("Input:", "입력:"), &String::from_utf8_lossy(&error.input));
    let speaker = match error.fault {
        PartFault::Build => text!("The compiler says:", "컴파일러의 메시지:"),
        PartFault::InvalidInput => text!("The validator says:", "입력 검증기의 메시지:"),
        PartFault::Rejected => text!("The interactor says:", "인터랙터의 메시지:"),
        PartFault::Disagrees { .. } => text!("The checker says:", "스페셜 저지의 메시지:"),
        PartFault::Unusable(_) | PartFault::Run { .. } | PartFault::RejectsCase => {
            text!("Its last words:", "마지막 메시지:")
        }
    };
    let blame = text!(
        "This is a fault in the problem's own files or tools, and no verdict on your program.",
        "문제 쪽 파일이나 도구의 오류이며, 내 프로그램에 대한 판정이 아닙니다."
    );
    let words = quoted(speaker, &error.words);
    lines(
        [Some(headline(error)), case, file, seed, input, words, Some(blame)].into_iter().flatten(),
    )
}

/// What it did, and its last words or its compiler's.
pub fn part_failure(error: &PartError) -> Text {
    let words = (!error.words.is_empty()).then(|| quote(&error.words));
    lines([headline(error)].into_iter().chain(words))
}

/// For an input that nothing but the reference can vouch for.
pub fn unanswerable(name: &Text, error: &PartError) -> Text {
    text!(
        "{name} is probably not a valid input, so nothing was added: {why}",
        "{name}: 올바른 입력이 아닌 것 같아 추가하지 않았습니다. {why}",
        name = name,
        why = part_failure(error),
    )
}

fn headline(error: &PartError) -> Text {
    let part = named(error.role, &error.path);
    match &error.fault {
        PartFault::Unusable(why) => text!(
            "{part} cannot be used: {why}",
            "{part}: 사용할 수 없습니다. {why}",
            part = part,
            why = obstacle(why),
        ),
        PartFault::Build => {
            text!("{part} does not compile", "{part}: 컴파일되지 않습니다", part = part)
        }
        PartFault::Run { exit, time_limit, .. } => {
            let how = ending(*exit, time_limit.as_secs_f64());
            text!("{part} {how}", "{part}: {how}", part = part, how = how)
        }
        PartFault::RejectsCase => text!(
            "{part} rejects a case of the problem itself",
            "{part}: 문제에 들어 있는 입력을 올바르지 않다고 판정했습니다",
            part = part,
        ),
        PartFault::Rejected => text!(
            "{part} is rejected by the interactor",
            "{part}: 인터랙터가 오답으로 판정했습니다",
            part = part
        ),
        PartFault::InvalidInput => text!(
            "{part} printed an input that the validator rejects",
            "{part}: 입력 검증기를 통과하지 못하는 입력을 만들었습니다",
            part = part,
        ),
        PartFault::Disagrees { expected, found, .. } => text!(
            "{part} disagrees with an answer file: expected \"{expected}\", found \"{found}\"",
            "{part}: 출력이 정답 파일과 다릅니다. 정답 파일: \"{expected}\", 출력: \"{found}\"",
            part = part,
            expected = printable(expected),
            found = printable(found),
        ),
    }
}

fn ending(exit: Exit, seconds: f64) -> Text {
    match exit {
        Exit::Code(0) => {
            text!("gave no verdict that can be read", "알아볼 수 있는 판정을 내놓지 않았습니다")
        }
        Exit::Code(code) => {
            text!("failed with exit code {code}", "실행에 실패했습니다(종료 코드 {code})")
        }
        Exit::Killed(Limit::Cpu | Limit::Wall) => {
            text!("was still running after {seconds} s", "{seconds}초가 지나도 끝나지 않았습니다")
        }
        Exit::Killed(Limit::Memory) => text!("used too much memory", "메모리를 너무 많이 썼습니다"),
        Exit::Killed(_) => text!("wrote too much output", "출력이 너무 많습니다"),
        Exit::Crashed(crash) => {
            text!("crashed ({crash:?})", "비정상적으로 종료되었습니다({crash:?})")
        }
    }
}

pub fn omission(omission: &Omission) -> Text {
    match omission {
        Omission::Program(role, path, why) => text!(
            "{part} was left out: {why}",
            "{part} 없이 진행했습니다. {why}",
            part = named(*role, path),
            why = obstacle(why),
        ),
        Omission::References => text!(
            "--reference changes nothing for a built-in problem",
            "--reference 옵션은 내장 문제에서는 효과가 없습니다"
        ),
        Omission::Comparison => text!(
            "--tolerance, --exact and --ignore-case change nothing here, since the problem's checker decides",
            "이 문제는 스페셜 저지가 판정하므로 --tolerance, --exact, --ignore-case 옵션은 효과가 없습니다"
        ),
        Omission::Misfit(name, file, why @ Misfit::Reference { is_input_valid: true }) => text!(
            "the reference's answer is used for {name}, since {why}; correct {file}",
            "{name} 케이스에는 정답 코드의 답을 썼습니다. {why}. 고칠 파일: {file}",
            name = printable(name),
            why = misfit(why),
            file = printable_path(file),
        ),
        Omission::Misfit(name, file, why) => text!(
            "{name} was left out, since {why}; correct or remove it in {file}",
            "{name} 케이스는 뺐습니다. {why}. 고치거나 지울 파일: {file}",
            name = printable(name),
            why = misfit(why),
            file = printable_path(file),
        ),
        Omission::Files(paths) => text!(
            "not used, since nothing in the name or the place gives a role: {names}",
            "이름과 위치로는 용도를 알 수 없어 쓰지 않은 것: {names}",
            names = listed(&paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>()),
        ),
        Omission::Misnamed(path, meant) => text!(
            "{path} is not used; if it is meant for the judge, name it {meant}, in the problem's own folder",
            "{path}: 쓰지 않았습니다. 채점에 쓸 파일이라면 이름을 {meant}(으)로 바꿔 문제 폴더에 두세요",
            path = printable_path(path),
            meant = printable(meant),
        ),
        Omission::Setting { file, key, nearest } => text!(
            "{file}: the setting `{key}` is not used{nearest}",
            "{file}: `{key}` 설정은 쓰지 않았습니다{nearest}",
            file = printable_path(file),
            key = printable(key),
            nearest =
                nearest.as_deref().map(|name| did_you_mean(&printable(name))).unwrap_or_default(),
        ),
        Omission::UnaskedChecker(path) => text!(
            "{path} is not used, since problem.yaml does not say `validation: custom`",
            "{path}: problem.yaml 파일에 `validation: custom` 설정이 없어 쓰지 않았습니다",
            path = printable_path(path),
        ),
        Omission::NewInputs => text!(
            "no input is made up or shrunk, since the answer files are notes for the checker, which a reference cannot write",
            "정답 파일이 출력이 아니라 스페셜 저지용 자료여서, 새 입력을 만들거나 반례를 줄이지 않습니다"
        ),
    }
}

/// A clause on why a case is not the problem's.
pub fn misfit(misfit: &Misfit) -> Text {
    match misfit {
        Misfit::Input => {
            text!("it is no valid input of the problem", "그 문제의 올바른 입력이 아닙니다")
        }
        Misfit::Reference { .. } => {
            text!("its answer differs from the reference's", "답이 정답 코드의 답과 다릅니다")
        }
        Misfit::Twin(place) => text!(
            "the same input has another answer in {place}",
            "입력이 같은 케이스({place})와 답이 다릅니다",
            place = printable_path(place),
        ),
    }
}

/// A clause on why an input is no test.
pub fn drop_reason(reason: &DropReason) -> Text {
    match reason {
        DropReason::Invalid(Rejection::Validator(words)) if !words.trim().is_empty() => text!(
            "the validator objects (\"{said}\")",
            "입력 검증기를 통과하지 못했습니다(\"{said}\")",
            said = printable(
                &words
                    .lines()
                    .last()
                    .unwrap_or_default()
                    .trim()
                    .chars()
                    .take(80)
                    .collect::<String>()
            ),
        ),
        DropReason::Invalid(_) => {
            text!("the validator objects", "입력 검증기를 통과하지 못했습니다")
        }
        DropReason::PartFailed(failed) => headline(failed),
        DropReason::Unsteady(name) => text!(
            "the reference {name} answers otherwise in another build, as with an unset variable",
            "정답 코드({name})의 답이 빌드 방법에 따라 달라집니다. 초기화하지 않은 변수가 있는 것 같습니다",
            name = printable(name),
        ),
        DropReason::Infinity(number) => text!(
            "the reference answers {number}, which looks like its infinity, so the statement may forbid the input",
            "정답 코드가 무한대로 보이는 값({number})을 출력해서, 문제의 조건에 맞지 않는 입력일 수 있습니다"
        ),
        DropReason::Imprecise => text!(
            "the answer has more digits than floating point holds, so the statement may forbid the input",
            "답의 자릿수가 실수형으로 나타낼 수 있는 범위를 넘어서, 문제의 조건에 맞지 않는 입력일 수 있습니다"
        ),
        DropReason::SkippedLine(name) => text!(
            "the reference {name} passes over an empty line that is a value, so its answer cannot be trusted",
            "정답 코드({name})가 값에 해당하는 빈 줄을 건너뛰고 읽어서 그 답을 믿을 수 없습니다",
            name = printable(name),
        ),
        DropReason::Unanswered => text!("it has no answer", "정답이 없습니다"),
        DropReason::Checker(name) => text!(
            "the checker {name} does not accept the reference's answer",
            "스페셜 저지({name})가 정답 코드의 답을 인정하지 않습니다",
            name = printable(name),
        ),
        DropReason::Disagreement { references: [first, second], .. } => text!(
            "the references {first} and {second} disagree",
            "두 정답 코드({first}, {second})의 답이 다릅니다",
            first = printable(first),
            second = printable(second),
        ),
        DropReason::Undefined { reference, cause, line } => text!(
            "the reference {reference}{line} has undefined behaviour{cause}, so its answer cannot be trusted",
            "정답 코드 {reference}{line}에서 정의되지 않은 동작{cause}이 일어나 그 답을 믿을 수 없습니다",
            reference = printable(reference),
            line = line.map(|line| format!(":{line}")).unwrap_or_default(),
            cause =
                cause.as_ref().map(|cause| format!(" ({})", printable(cause))).unwrap_or_default(),
        ),
        DropReason::Unmade => text!("no such input was found", "그런 입력을 만들지 못했습니다"),
    }
}

fn named(role: Role, path: &Path) -> Text {
    let path = printable_path(path);
    match role {
        Role::Reference => text!("the reference {path}", "정답 코드 {path}"),
        Role::Generator => text!("the generator {path}", "입력 생성기 {path}"),
        Role::Validator => text!("the validator {path}", "입력 검증기 {path}"),
        Role::Checker => text!("the checker {path}", "스페셜 저지 {path}"),
        Role::Interactor => text!("the interactor {path}", "인터랙터 {path}"),
        Role::Scorer => text!("the grader {path}", "점수 계산기 {path}"),
    }
}

fn obstacle(obstacle: &Obstacle) -> Text {
    match obstacle {
        Obstacle::UnknownRuntime => {
            text!("gridlab does not know its language", "지원하지 않는 언어입니다")
        }
        Obstacle::Python2 => text!(
            "it is in Python 2, and gridlab runs only Python 3",
            "Python 2 코드입니다. Python 3만 지원합니다"
        ),
        Obstacle::Tool(error) => tool(error),
        Obstacle::Header(name) => text!(
            "it needs {name}; put that in the problem's folder, or in one above it",
            "{name} 헤더가 없습니다. 문제 폴더나 그 상위 폴더에 넣으세요",
            name = printable(name),
        ),
        Obstacle::Build(error) => text!(
            "it does not compile here\n{error}",
            "이 컴퓨터에서는 컴파일되지 않습니다\n{error}",
            error = quote(error),
        ),
    }
}

/// Someone else's lines, indented, and without the middle of very many.
pub(super) fn quote(text: &str) -> Text {
    let crop = |line: &str| {
        let start: String = line.chars().take(MAX_QUOTED_CHARS).collect();
        format!("  {}{}", printable(&start), if start.len() < line.len() { "…" } else { "" })
    };
    let mut quoted: Vec<String> = text.lines().map(crop).collect();
    if quoted.len() > MAX_QUOTED_LINES + 1 {
        quoted.splice(MAX_QUOTED_LINES / 2..quoted.len() - MAX_QUOTED_LINES / 2, ["  …".into()]);
    }
    verbatim(&quoted.join("\n"))
}
