//! `--fresh` and its seed, for the commands that set tests for a class.

use gridlab_core::{Language, text};
use gridlab_judge::Fresh;

use super::arguments::integer_in;
use super::help::bilingual;
use crate::app::fresh_seed;
use crate::term;

#[derive(clap::Args)]
pub struct FreshArgs {
    #[arg(long, value_name = bilingual!("N", "개수"), value_parser = integer_in(0..=10_000))]
    #[arg(help = bilingual!(
        "Add this many generated cases, of all families and sizes, that are in no public suite",
        "공개된 테스트에 없는 케이스를 여러 종류와 크기로 이만큼 만들어 추가합니다"
    ))]
    fresh: Option<u64>,
    #[arg(long, value_name = bilingual!("S", "시드"), value_parser = integer_in(0..=u64::MAX))]
    #[arg(help = bilingual!(
        "The same seed gives the same fresh cases [default: any, which is then shown]",
        "시드가 같으면 추가되는 케이스도 같습니다 [기본값: 무작위로 정하고 알려 줌]"
    ))]
    seed: Option<u64>,
}

impl FreshArgs {
    pub fn choose(&self, language: Language) -> Fresh {
        if self.seed.is_some() && self.fresh.is_none() {
            let note = text!(
                "--seed changes nothing without --fresh",
                "--seed 옵션은 --fresh 없이는 효과가 없습니다"
            );
            term::advise(&note, language);
        }
        Fresh {
            count: self.fresh.unwrap_or(0) as usize,
            seed: self.seed.unwrap_or_else(fresh_seed),
        }
    }
}
