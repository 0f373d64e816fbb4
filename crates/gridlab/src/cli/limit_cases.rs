//! `--limit-cases` and `--no-limit-cases`, of which the last one given wins.

use gridlab_judge::LimitCases;

use super::help::bilingual;

#[derive(clap::Args)]
pub struct LimitCasesArgs {
    #[arg(long, overrides_with = "no_limit_cases", help = bilingual!(
        "Add cases at the limits of the input wherever those are known, from input.spec or from \
         the validator",
        "input.spec 파일이나 입력 검증기로 입력의 제한을 알 수 있으면, 제한에 꼭 맞춘 경계 케이스를 추가합니다"
    ))]
    limit_cases: bool,
    #[arg(long, help = bilingual!(
        "Leave out the cases at the limits of the input",
        "입력의 제한에 꼭 맞춘 경계 케이스를 뺍니다"
    ))]
    no_limit_cases: bool,
}

impl LimitCasesArgs {
    /// `None` where neither flag is given.
    pub fn choice(&self) -> Option<LimitCases> {
        let always = self.limit_cases.then_some(LimitCases::Always);
        always.or(self.no_limit_cases.then_some(LimitCases::Never))
    }
}
