//! The options of every command that runs a user's programs.

use std::path::PathBuf;
use std::time::Duration;

use gridlab_core::text;
use gridlab_judge::{Program, Runtime};

use super::arguments::integer_in;
use super::help::bilingual;
use crate::wording::{TextError, runtime_names};

#[derive(clap::Args)]
pub struct RunOptions {
    #[arg(long, value_name = bilingual!("NAME", "이름"), value_parser = parse_runtime)]
    #[arg(help = bilingual!(
        "The program's language, where the extension does not say: c, cpp, rust, python, pypy, \
         java, javascript, kotlin, csharp, go",
        "확장자로 알 수 없을 때 지정하는 프로그래밍 언어: c, cpp, rust, python, pypy, java, javascript, \
         kotlin, csharp, go"
    ))]
    pub runtime: Option<&'static Runtime>,
    #[arg(long, value_name = bilingual!("SECONDS", "초"), value_parser = parse_time_limit)]
    #[arg(help = bilingual!("Replace the limit on CPU time", "시간 제한(CPU 시간)을 바꿉니다"))]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = bilingual!("MIB", "크기"), value_parser = integer_in(1..=1 << 20))]
    #[arg(help = bilingual!("Replace the limit on memory", "메모리 제한을 바꿉니다. 단위는 MiB입니다"))]
    pub memory_limit: Option<u64>,
    #[arg(long, value_name = bilingual!("N", "개수"), value_parser = integer_in(1..=256))]
    #[arg(help = bilingual!(
        "How many programs run at a time [default: one for each core; one for a command]",
        "동시에 실행할 프로그램의 수 [기본값: 코어마다 하나, 명령은 하나]"
    ))]
    pub jobs: Option<u64>,
    #[arg(long, value_name = bilingual!("SOURCE", "소스"), help = bilingual!(
        "A right program, which answers the inputs of a problem of your own. May be repeated: a \
         made-up input then counts only where all of them agree",
        "직접 가져온 문제에서 정답을 구할 정답 코드. 여러 번 쓰면, 모든 정답 코드의 답이 같은 입력만 채점에 씁니다"
    ))]
    pub reference: Vec<PathBuf>,
}

impl RunOptions {
    pub fn limits(&self) -> ChosenLimits {
        ChosenLimits { time: self.time_limit, memory_mib: self.memory_limit }
    }
}

/// The limits that replace the problem's.
#[derive(Clone, Copy)]
pub struct ChosenLimits {
    time: Option<Duration>,
    memory_mib: Option<u64>,
}

impl ChosenLimits {
    pub fn apply(self, mut program: Program) -> Program {
        (program.time_limit, program.memory_limit_mib) = (self.time, self.memory_mib);
        program
    }
}

pub fn parse_seconds(typed: &str) -> Result<Duration, TextError> {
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

fn parse_runtime(name: &str) -> Result<&'static Runtime, TextError> {
    let names = runtime_names();
    Runtime::named(name)
        .ok_or_else(|| text!("expected one of {names}", "{names} 중 하나를 적으세요").into())
}
