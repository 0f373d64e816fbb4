//! `gridlab sync`

use std::process::ExitCode;

use gridlab_core::{Language, text};

use crate::cli::help::{bilingual, examples};
use crate::errors::CommandError;
use crate::home::{self, Home};
use crate::os::Interruption;
use crate::problem;
use crate::term::{self, Progress, printable};
use crate::wording::verbatim;

#[derive(clap::Args)]
#[command(
    about = bilingual!(
        "Get or update a collection of problems, with git\n\n\
         With no address, it gets testcase-ac, which has thousands of Baekjoon's problems, and updates \
         every collection that you have. Judging a collection's problem runs its programs, so sync \
         only what you trust.",
        "git으로 문제 모음을 받거나 갱신합니다\n\n\
         주소를 적지 않으면 백준 문제 수천 개가 든 testcase-ac 저장소를 받고, 이미 받아 둔 문제 모음을 모두 \
         갱신합니다. 채점할 때 문제 모음 안의 프로그램이 실행되므로 믿을 수 있는 것만 받으세요."
    ),
    after_help = examples!("gridlab sync", "gridlab sync https://example.com/our-class/problems.git"),
)]
pub struct Args {
    #[arg(value_name = bilingual!("URL", "주소"), help = bilingual!(
        "The address or the folder of a git repository",
        "git 저장소의 주소나 폴더"
    ))]
    url: Option<String>,
}

pub fn run(args: &Args, language: Language) -> Result<ExitCode, CommandError> {
    let home = Home::require()?;
    let interruption = Interruption::defer();
    let mut code = 0;
    for url in args.url.clone().map_or_else(|| home.collection_urls(), |url| vec![url]) {
        term::note(text!("Getting {url}", "받는 중: {url}", url = printable(&url)).get(language));
        let progress = Progress::new(language);
        let synced =
            problem::sync(&home, &url, &|line| progress.say(&verbatim(line)), &interruption.flag());
        drop(progress);
        match synced {
            Ok(summary) => term::print(&format!(
                "{}\n{}\n",
                summary.get(language),
                home::trust_notice().get(language)
            ))?,
            Err(error) if interruption.has_come() => return Err(error),
            Err(error) => code = error.tell(language),
        }
    }
    Ok(ExitCode::from(code))
}
