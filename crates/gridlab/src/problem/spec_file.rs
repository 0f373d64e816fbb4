//! Where a problem's spec is edited, and what to say of one that nobody wrote.

use std::path::PathBuf;

use gridlab_core::{Text, text};
use gridlab_judge::{SPEC_FILE, SpecOrigin};

use super::named::Named;
use crate::errors::CommandError;
use crate::home::Home;

impl Named {
    /// For what shows or edits a spec.
    pub fn refuse_built_in(&self) -> Result<(), CommandError> {
        if self.boards().is_some() {
            return Err(CommandError::Trouble(text!(
                "a built-in problem needs no spec: its suite reaches the limits, and `gridlab show` has its constraints",
                "내장 문제는 경계 케이스가 이미 들어 있어 입력 명세가 필요 없습니다. 제한은 `gridlab show` 명령으로 볼 수 있습니다"
            )));
        }
        Ok(())
    }

    /// In its own folder, unless that is a collection's or a spec was added. It need not exist.
    pub fn spec_path(&self) -> Result<PathBuf, CommandError> {
        let added = Home::require().map(|home| home.added(&self.key).spec());
        match self.path().filter(|_| self.is_editable()) {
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
        SpecOrigin::Statement => (
            text!(
                "This was read from the statement, and each rule stands with its sentence.",
                "지문에서 읽은 명세입니다. 조건마다 근거가 된 문장이 함께 적혀 있습니다."
            ),
            text!(
                "A `? #` line is a sentence that was not understood: write its rule, if it has one, and delete the line. Until no `?` is left, it is still a guess.",
                "`? #`으로 시작하는 줄은 이해하지 못한 문장입니다. 입력을 제한하는 내용이면 조건으로 옮겨 적고 그 줄을 지우세요. `?` 표시가 하나라도 남아 있으면 짐작한 명세로 취급합니다."
            ),
        ),
        SpecOrigin::Validator => (
            text!("This was learnt from the validator.", "입력 검증기에서 알아낸 명세입니다."),
            text!(
                "Correct whatever differs from the statement.",
                "지문과 다른 곳이 있으면 고치세요."
            ),
        ),
        SpecOrigin::Samples => (
            text!("This is a guess from the samples.", "예제를 보고 짐작한 명세입니다."),
            text!(
                "Replace each bound that has a `?` with the statement's, and delete what the statement does not promise. Until no `?` is left, it is still a guess.",
                "`?` 표시가 붙은 범위를 지문의 제한으로 바꾸고, 지문에 없는 조건은 지우세요. `?` 표시가 하나라도 남아 있으면 짐작한 명세로 취급합니다."
            ),
        ),
    })
}
