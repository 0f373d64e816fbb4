//! `gridlab judge`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use gridlab_core::{Board, Problem, Verdict, text};

use crate::arguments::{ProblemArg, fresh_seed, integer_in};
use crate::failure::{Failure, REFUSED};
use crate::help::{bilingual, examples};
use crate::input::Input;
use crate::judge::language::{self, Language};
use crate::judge::program::{Settings, Subject};
use crate::judge::{self, Plan, Stress, json, report};
use crate::message::TextError;
use crate::{os, terminal};

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Judge your program, and show a small input on which it fails\n\n\
         Takes a source in C, C++, Rust, Python, Java or JavaScript, and builds it with the \
         compiler on your PATH; or any command, after `--`. The limits catch honest mistakes. This \
         is no sandbox: the program can do whatever you can, so judge only code that you would run \
         anyway.",
        "프로그램을 채점하고, 틀리면 작은 반례를 보여 줍니다\n\n\
         C, C++, Rust, Python, Java, JavaScript 소스를 받아 PATH에 있는 컴파일러로 빌드합니다. `--` 뒤에 \
         실행할 명령을 적어도 됩니다. 제한은 실수를 잡기 위한 것이며 샌드박스가 아닙니다. 프로그램은 \
         사용자와 같은 권한으로 실행되므로, 직접 실행해도 괜찮은 코드만 채점하세요."
    ),
    override_usage = bilingual!(
        "gridlab judge <PROBLEM> [OPTIONS] <SOURCE>\n       \
         gridlab judge <PROBLEM> [OPTIONS] -- <COMMAND>...",
        "gridlab judge <문제> [옵션] <소스>\n        \
         gridlab judge <문제> [옵션] -- <명령>..."
    ),
    after_help = concat!(
        examples!(
            "gridlab judge cookie my.py",
            "gridlab judge meteor --stress 30 --sanitize my.cpp",
            "gridlab judge chocolate -- ./a.out",
        ),
        bilingual!(
            "\n\nThe limits are no sandbox: judge only code that you would run anyway.",
            "\n\n샌드박스가 아닙니다. 직접 실행해도 괜찮은 코드만 채점하세요."
        ),
    ),
)]
pub struct Args {
    #[command(flatten)]
    of: ProblemArg,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(value_name = bilingual!("SOURCE", "소스"))]
    #[arg(help = bilingual!("The program's source file", "프로그램의 소스 파일"))]
    source: Option<PathBuf>,
    #[arg(last = true, value_name = bilingual!("COMMAND", "명령"))]
    #[arg(help = bilingual!(
        "A command that runs the program, in the current folder",
        "프로그램을 실행하는 명령. 현재 폴더에서 실행합니다"
    ))]
    command: Vec<OsString>,
    #[arg(long, value_name = bilingual!("FILE", "파일"))]
    #[arg(help = bilingual!(
        "Judge on this input in place of the suite; may be repeated",
        "기본 테스트 대신 이 입력으로 채점합니다. 여러 번 쓸 수 있습니다"
    ))]
    input: Vec<PathBuf>,
    #[arg(long, value_name = bilingual!("SECONDS", "초"), value_parser = parse_seconds)]
    #[arg(help = bilingual!(
        "After the suite, go on for this long with fresh random cases",
        "기본 테스트가 끝나면 이 시간 동안 랜덤 케이스로 계속 채점합니다"
    ))]
    stress: Option<Duration>,
    #[arg(long, value_name = bilingual!("S", "시드"), value_parser = integer_in(0..=u64::MAX))]
    #[arg(help = bilingual!(
        "The seed of the first random case [default: any]",
        "첫 랜덤 케이스의 시드 [기본값: 무작위]"
    ))]
    seed: Option<u64>,
    #[arg(long, help = bilingual!(
        "Run every case, and do not stop at the first failure",
        "틀린 케이스가 나와도 멈추지 않고 모두 실행합니다"
    ))]
    all: bool,
    #[arg(long, help = bilingual!(
        "Report the failing input as it is, without looking for a smaller one",
        "더 작은 반례를 찾지 않고, 틀린 입력을 그대로 보여 줍니다"
    ))]
    no_shrink: bool,
    #[arg(long, help = bilingual!(
        "Build C and C++ with the address and undefined-behaviour sanitizers, under relaxed limits",
        "C와 C++ 소스를 새니타이저와 함께 빌드해 잘못된 메모리 접근과 정의되지 않은 동작을 찾습니다. \
         제한은 넉넉해집니다"
    ))]
    sanitize: bool,
    #[arg(long, value_name = bilingual!("NAME", "이름"), value_parser = parse_runtime)]
    #[arg(help = bilingual!(
        "The program's language, where the extension does not say: c, cpp, rust, python, pypy, \
         java, javascript",
        "확장자로 알 수 없을 때 지정하는 프로그래밍 언어: c, cpp, rust, python, pypy, java, javascript"
    ))]
    runtime: Option<&'static Language>,
    #[arg(long, value_name = bilingual!("SECONDS", "초"), value_parser = parse_time_limit)]
    #[arg(help = bilingual!("Replace the limit on CPU time", "시간 제한(CPU 시간)을 바꿉니다"))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = bilingual!("MIB", "크기"), value_parser = integer_in(1..=1 << 20))]
    #[arg(help = bilingual!("Replace the limit on memory", "메모리 제한을 바꿉니다. 단위는 MiB입니다"))]
    memory_limit: Option<u64>,
    #[arg(long, help = bilingual!(
        "Print one JSON object and nothing else",
        "JSON 객체 하나만 출력합니다"
    ))]
    json: bool,
}

fn parse_seconds(typed: &str) -> Result<Duration, TextError> {
    let seconds = typed.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| {
        text!("expected seconds, from 0 to 1000000", "0부터 1000000까지의 초 단위 시간을 적으세요")
            .into()
    })
}

fn parse_time_limit(typed: &str) -> Result<Duration, TextError> {
    let limit = Some(parse_seconds(typed)?).filter(|limit| !limit.is_zero());
    limit.ok_or_else(|| text!("expected more than 0", "0보다 큰 값을 적으세요").into())
}

fn parse_runtime(name: &str) -> Result<&'static Language, TextError> {
    let names = language::names();
    Language::named(name)
        .ok_or_else(|| text!("expected one of {names}", "{names} 중 하나를 적으세요").into())
}

pub fn run(args: &Args, reader: gridlab_core::Language) -> Result<ExitCode, Failure> {
    let mut runner = os::start_runner()?;
    let problem = args.of.problem;
    let settings = Settings {
        subject: args
            .source
            .clone()
            .map_or_else(|| Subject::Command(args.command.clone()), Subject::Source),
        runtime: args.runtime,
        sanitize: args.sanitize,
        time_limit: args.time_limit,
        memory_limit_mib: args.memory_limit,
    };
    if args.sanitize && settings.language()?.is_some_and(|language| !language.can_sanitize()) {
        terminal::note("note: --sanitize is for C and C++, and changes nothing here");
    }
    if args.seed.is_some() && args.stress.is_none() {
        terminal::note("note: --seed changes nothing without --stress");
    }
    let plan = Plan {
        problem,
        inputs: args
            .input
            .iter()
            .map(|path| read_input(problem, path, reader))
            .collect::<Result<_, _>>()?,
        stress: args
            .stress
            .map(|duration| Stress { duration, seed: args.seed.unwrap_or_else(fresh_seed) }),
        run_all: args.all,
        shrink: !args.no_shrink,
    };
    let judgement = judge::judge(plan, &settings, &mut *runner)?;

    if args.json {
        os::raw_stdout().and_then(|out| json::write(&judgement, out)).map_err(Failure::Output)?;
    } else {
        let rerun = &|input: &Path| args.rerun_on(input);
        let style = report::Style { language: reader, width: terminal::width(), rerun };
        terminal::print(&report::render(&judgement, &style))?;
    }
    Ok(ExitCode::from(if judgement.verdict() == Verdict::Accepted { 0 } else { REFUSED }))
}

/// No program has to be right on a board that breaks a guarantee, so that is wrong usage.
fn read_input(
    problem: Problem,
    path: &Path,
    reader: gridlab_core::Language,
) -> Result<(String, Board), Failure> {
    let input = Input::new(Some(path));
    let board = input.read(problem, reader).map_err(Failure::into_usage)?;
    board.check_guarantees().map_err(|error| input.refuse(error).into_usage())?;
    Ok((input.name().get(gridlab_core::Language::English).into(), board))
}

impl Args {
    fn rerun_on(&self, input: &Path) -> String {
        let mut words: Vec<String> =
            ["gridlab", "judge", self.of.problem.name(), "--input"].map(String::from).into();
        words.push(input.to_string_lossy().into());
        let valued = [
            ("--runtime", self.runtime.map(|language| language.name.into())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string())),
        ];
        words.extend(
            valued.into_iter().filter_map(|(name, value)| Some([name.into(), value?])).flatten(),
        );
        words.extend(self.sanitize.then(|| "--sanitize".into()));
        words.push(self.source.as_ref().map_or("--".into(), |path| path.to_string_lossy().into()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
    }
}

/// A word with control characters is written as `$'…'`, so that it is safe to print and to paste.
fn shell_word(word: &str) -> String {
    if terminal::printable(word) == word {
        shell_words::quote(word).into()
    } else {
        format!("$'{}'", word.as_bytes().escape_ascii())
    }
}
