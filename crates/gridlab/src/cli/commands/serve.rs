//! `gridlab serve`

use std::process::ExitCode;

use gridlab_core::Language;

use crate::app::Serving;
use crate::cli::arguments::integer_in;
use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;

/// The other front, which `main` hands in.
pub type Serve = fn(Serving) -> Result<(), CommandError>;

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Write, judge and see the counterexample on a page in your browser\n\n\
         It prints the page's address, and opens it. The page runs programs with your rights, so it can \
         be reached only from this computer, and only by that address. Ctrl-C ends it.",
        "브라우저에서 코드를 쓰고, 채점하고, 반례를 봅니다\n\n\
         페이지 주소를 출력하고 브라우저로 엽니다. 사용자 권한으로 프로그램을 실행하므로, 이 컴퓨터에서 그 \
         주소로만 접속할 수 있습니다. Ctrl-C 키로 끝냅니다."
    ),
    after_help = examples!("gridlab serve", "gridlab serve --port 8080 --no-open"),
)]
pub struct Args {
    #[arg(long, default_value_t = 0, hide_default_value = true, value_parser = integer_in(0..=65535))]
    #[arg(value_name = bilingual!("N", "포트"), help = bilingual!(
        "The page's port [default: 0, which is any free one]",
        "페이지의 포트 [기본값: 0, 비어 있는 아무 포트]"
    ))]
    port: u64,
    #[arg(long, default_value_t = 10043, hide_default_value = true, value_parser = integer_in(0..=65535))]
    #[arg(value_name = bilingual!("N", "포트"), help = bilingual!(
        "The port to which Competitive Companion sends problems [default: 10043]",
        "Competitive Companion이 문제를 보낼 포트 [기본값: 10043]"
    ))]
    companion_port: u64,
    #[arg(long, help = bilingual!("Do not open the browser", "브라우저를 열지 않습니다"))]
    no_open: bool,
}

pub fn run(args: &Args, language: Language, serve: Serve) -> Result<ExitCode, CommandError> {
    let (port, companion_port) = (args.port as u16, args.companion_port as u16);
    serve(Serving { port, companion_port, opens_browser: !args.no_open, language })?;
    Ok(ExitCode::SUCCESS)
}
