//! Where a problem's spec is edited, and what to say of one that nobody wrote.

use std::path::PathBuf;

use gridlab_core::{Text, text};
use gridlab_judge::{SPEC_FILE, SpecOrigin};

use super::named::Own;
use crate::errors::CommandError;
use crate::home::Home;

impl Own {
    /// In its own folder, unless that is a collection's or a spec was added. It need not exist.
    pub fn spec_path(&self) -> Result<PathBuf, CommandError> {
        let added = Home::require().map(|home| home.added(&self.key).spec());
        match self.path.as_deref().filter(|_| self.is_editable()) {
            Some(folder) if !added.as_ref().is_ok_and(|file| file.exists()) => {
                Ok(folder.join(SPEC_FILE))
            }
            _ => added,
        }
    }
}

/// Where it came from, and what to do with it. `None` for a written one.
pub fn spec_advice(origin: SpecOrigin) -> Option<(Text, Text)> {
    Some(match origin {
        SpecOrigin::File => return None,
        SpecOrigin::Validator => (
            text!("This was learnt from the validator.", "입력 검증기에서 알아낸 명세입니다."),
            text!(
                "Correct whatever differs from the statement.",
                "지문과 다른 곳이 있으면 고치세요."
            ),
        ),
        _ => (
            text!("This is a guess from the samples.", "예제를 보고 짐작한 명세입니다."),
            text!(
                "Replace each bound that has a `?` with the statement's, and delete what the statement does not promise.",
                "`?` 표시가 붙은 범위를 지문의 제한으로 바꾸고, 지문에 없는 조건은 지우세요."
            ),
        ),
    })
}
