//! The errors of the judge, in words.

use gridlab_core::{Language, Text, text};
use gridlab_judge::{Error, Problem, Rejection, Source};

use super::command::CommandError;
use super::tool::tool;
use super::{problem, spec};
use crate::os;
use crate::term::{printable, printable_path};
use crate::wording::{cause, listed, runtime_names, suggestion, verbatim};

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self::Trouble(match error {
            Error::Read(path, cause) => return Self::reading(&path)(cause),
            Error::Run(path, cause) => return Self::running(&path)(cause),
            Error::InvalidInput(name, rejection) => {
                return invalid(&verbatim(&printable(&name)), rejection).into_trouble();
            }
            Error::Cancelled => text!("interrupted", "중단되었습니다"),
            Error::Scratch(folder, error) => text!(
                "cannot work in the temporary folder {folder}: {cause}\n\
                 Make room there, or set {variable} to another folder.",
                "임시 폴더({folder})에서 작업할 수 없습니다. {cause}\n\
                 그 폴더의 공간을 비우거나, {variable} 환경 변수에 다른 폴더를 지정하세요.",
                folder = printable_path(&folder),
                variable = os::TEMPORARY_VARIABLE,
                cause = cause(&error),
            ),
            Error::UnknownRuntime(name) => text!(
                "the name {name} does not tell its language\n\
                 Give --runtime ({runtimes}), or put `--` before a command that runs it.",
                "{name}: 파일 이름으로는 어떤 언어인지 알 수 없습니다\n\
                 --runtime 옵션({runtimes})을 쓰거나, `--` 뒤에 실행 명령을 적으세요.",
                name = printable(&name),
                runtimes = runtime_names(),
            ),
            Error::UnsupportedLanguage(name, language) => text!(
                "{name}: {language} is unsupported\n\
                 Build it yourself if it needs that, and judge the command that runs it: \
                 gridlab judge PROBLEM -- COMMAND",
                "{name}: {language} 언어는 지원하지 않습니다\n\
                 필요하면 직접 빌드한 뒤, 실행 명령으로 채점하세요: gridlab judge 문제 -- 명령",
                name = printable(&name),
            ),
            Error::SourceTooLarge(name) => text!(
                "{name} is over {mib} MiB, which is too large for a source",
                "{name}: 소스 파일은 {mib} MiB 이하여야 합니다",
                name = printable(&name),
                mib = Source::MAX_BYTES >> 20,
            ),
            Error::Untraceable => text!(
                "only a source in Python, C, C++ or Java can be traced",
                "한 줄씩 따라가기는 Python, C, C++, Java 소스만 지원합니다"
            ),
            Error::Tool(error) => tool(&error),
            Error::NoSuchCase(name, known) => text!(
                "there is no case `{name}`{nearest}\nA report names its case, and `--all --json` lists them all.",
                "`{name}` 케이스는 없습니다{nearest}\n케이스 이름은 채점 결과에 나오고, 전체 목록은 `--all --json` 옵션으로 볼 수 있습니다.",
                nearest = suggestion(&name, known.iter().map(|name| printable(name))),
                name = printable(&name),
            ),
            Error::NoFreshCases => text!(
                "--fresh needs a spec with no `?`, a generator or a validator; add input.spec, generator.py or validator.py",
                "--fresh 옵션에는 `?` 표시가 없는 입력 명세, 생성기, 검증기 중 하나가 필요합니다. input.spec, generator.py 또는 validator.py 파일을 추가하세요"
            ),
            Error::CommandWithFiles(names) => text!(
                "the problem is judged through files ({names}), and a command runs in your own folder, where gridlab writes none\n\
                 Give the source instead.",
                "파일({names})로 입출력하는 문제입니다. 명령은 현재 폴더에서 실행되므로 그 파일을 만들어 줄 수 없습니다\n\
                 명령 대신 소스 파일을 적으세요.",
                names = listed(&names),
            ),
            Error::NoExamples => text!(
                "the problem has no examples; add sample_1.in and sample_1.out",
                "이 문제에는 예제가 없습니다. sample_1.in, sample_1.out 파일을 추가하세요"
            ),
            Error::NoAnswers => text!(
                "the problem has no answers to judge by; give a right program with --reference\n{advice}",
                "채점 기준이 될 정답이 없습니다. --reference 옵션으로 정답 코드를 지정하세요\n{advice}",
                advice = problem::taking_samples(),
            ),
            Error::NoFunction => text!(
                "this problem calls a function named `solution`, in Python, Java, C++ or JavaScript, and the program has none",
                "이 문제는 Python, Java, C++, JavaScript로 쓴 `solution` 함수를 호출해서 채점하는데, 프로그램에 그 함수가 없습니다"
            ),
            Error::NoInputs => text!(
                "the problem has no inputs, and no generator that can be used; add sample_1.in or generator.py\n{advice}",
                "이 문제에는 입력도, 쓸 수 있는 입력 생성기도 없습니다. sample_1.in 또는 generator.py 파일을 추가하세요\n{advice}",
                advice = problem::taking_samples(),
            ),
            Error::Problem(path, defect) => problem::defect(&path, &defect),
            Error::Spec(path, error) => spec::in_spec(&path, &error),
            Error::Part(error) => problem::part(&error),
            Error::Dropped(case, reason) => text!(
                "there is no verdict, since {case} cannot be used: {reason}",
                "{case} 케이스를 쓸 수 없어서 채점하지 못했습니다. {reason}",
                case = printable(&case),
                reason = problem::drop_reason(&reason),
            ),
        })
    }
}

/// For a command whose subject is the input, so that an invalid one is a refusal and no trouble.
pub fn valid_input(
    problem: &Problem,
    name: &Text,
    saved: Vec<u8>,
    answer: Option<&[u8]>,
) -> Result<Vec<u8>, CommandError> {
    problem.valid_input(name.get(Language::English), saved, answer).map_err(|error| match error {
        Error::InvalidInput(_, rejection) => invalid(name, rejection),
        other => other.into(),
    })
}

fn invalid(name: &Text, rejection: Rejection) -> CommandError {
    match rejection {
        Rejection::Board(error) => CommandError::Refused { name: name.clone(), error, note: None },
        Rejection::NoCall(count) => CommandError::Invalid(text!(
            "the input is not the {count}arguments of `solution`; type them as values, as in: [3, 1], \"abc\", 2",
            "입력을 `solution` 함수의 인자{count}로 읽을 수 없습니다. 다음처럼 값으로 적으세요: [3, 1], \"abc\", 2",
            count = count.map_or_else(Text::default, |count| text!("{count} ", " {count}개")),
        )),
        Rejection::Spec(violation) => CommandError::Invalid(spec::violation(name, &violation)),
        Rejection::Validator(said) if !said.is_empty() => CommandError::Invalid(text!(
            "{name} is not a valid input; the validator says:\n{said}",
            "{name}: 올바른 입력이 아닙니다. 입력 검증기의 메시지:\n{said}",
            name = name,
            said = problem::quote(&said),
        )),
        Rejection::Validator(_) => CommandError::Invalid(text!(
            "{name} is not a valid input",
            "{name}: 올바른 입력이 아닙니다",
            name = name,
        )),
    }
}
