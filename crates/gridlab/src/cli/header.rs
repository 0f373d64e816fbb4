//! Makes the next build quicker, once the verdict is out.

use gridlab_core::{Language, text};
use gridlab_judge::MissingHeader;

use crate::term;

pub fn precompile(headers: Vec<MissingHeader<'_>>, language: Language) {
    let Some(name) = headers.first().map(MissingHeader::name) else { return };
    let note = text!(
        "precompiling <{name}>, just this once, so that later builds are quicker",
        "다음부터 더 빨리 컴파일되도록 <{name}> 헤더를 이번 한 번만 미리 컴파일합니다"
    );
    term::advise(&note, language);
    let has_failed = std::thread::scope(|scope| {
        let makers: Vec<_> =
            headers.into_iter().map(|header| scope.spawn(|| header.make())).collect();
        makers.into_iter().any(|maker| matches!(maker.join(), Ok(Ok(false))))
    });
    if has_failed {
        let note = text!(
            "<{name}> could not be precompiled; judging works without that",
            "<{name}> 헤더를 미리 컴파일하지 못했습니다. 채점에는 지장이 없습니다"
        );
        term::advise(&note, language);
    }
}
