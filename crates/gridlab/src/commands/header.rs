//! Makes the next build quicker, once the verdict is out.

use gridlab_core::{Language, text};
use gridlab_judge::{Machine, MissingHeader, Program};

use crate::term;

pub fn precompile(machine: &Machine, program: &Program, language: Language) {
    let source = program.source().filter(|_| !program.sanitize);
    let Some(header) = source.and_then(|source| MissingHeader::find(machine, source)) else {
        return;
    };
    let name = header.name();
    let note = text!(
        "precompiling <{name}>, just this once, so that later builds are quicker",
        "다음부터 더 빨리 컴파일되도록 <{name}> 헤더를 이번 한 번만 미리 컴파일합니다"
    );
    term::advise(&note, language);
    if matches!(header.make(), Ok(false)) {
        let note = text!(
            "<{name}> could not be precompiled; judging works without that",
            "<{name}> 헤더를 미리 컴파일하지 못했습니다. 채점에는 지장이 없습니다"
        );
        term::advise(&note, language);
    }
}
