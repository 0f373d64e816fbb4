//! What is said of a problem that was found from a source, or that could not be.

use std::path::Path;

use gridlab_core::{Text, text};
use gridlab_judge::Summary;

use super::clues::Clue;
use super::folder_as_typed;
use super::samples::Saved;
use super::statements::Beside;
use crate::problem::lookup::{how_to_bring, sync_advice};
use crate::term::{printable, printable_path, shell};
use crate::wording;

pub fn needs_interactor() -> Text {
    text!(
        "the problem is interactive, and its samples alone cannot judge a program; it needs a folder with an interactor",
        "인터랙티브 문제는 예제만으로 채점할 수 없습니다. 인터랙터가 든 문제 폴더가 필요합니다"
    )
}

pub fn counted(saved: &Saved) -> Text {
    if let Some(name) = saved.beside.as_ref().map(Beside::name) {
        return text!("the statement {name} beside the source", "소스 옆의 지문({name})");
    }
    let first = printable(&saved.samples[0].name);
    match saved.samples.len() {
        1 => text!("the case {first} beside the source", "소스 옆에 있는 케이스 1개({first})"),
        count => text!(
            "the {count} cases beside the source, such as {first}",
            "소스 옆에 있는 케이스 {count}개({first} 등)"
        ),
    }
}

pub fn may_read(name: &str) -> Text {
    text!(
        "The program may read each case from {name}.",
        "각 케이스는 {name} 파일로도 읽을 수 있습니다."
    )
}

pub fn unused_checker(path: &str) -> Text {
    text!(
        "CPH's checker {path} is not used, since it is called otherwise than a problem's checker.",
        "CPH의 스페셜 저지({path})는 문제의 스페셜 저지와 호출 방식이 달라서 쓰지 않았습니다.",
        path = printable(path),
    )
}

pub fn unused_parts(source: &Path, folder: &Path) -> Option<Text> {
    Summary::read(folder).filter(|own| own.has_reference || own.has_bounds || own.has_checker)?;
    let folder = folder_as_typed(source).join("");
    Some(text!(
        "Its folder is not taken for a problem, so no validator, checker or reference there is used. If it is one: {command}",
        "소스가 든 폴더는 문제 폴더로 보지 않았으므로 그 안의 검증기, 스페셜 저지, 정답 코드는 쓰지 않았습니다. 문제 폴더라면: {command}",
        command = shell::command_line(&["gridlab".as_ref(), "judge".as_ref(), &*folder, source]),
    ))
}

fn to_name_it(source: &Path) -> Text {
    text!(
        "gridlab judge PROBLEM {source}",
        "gridlab judge 문제 {source}",
        source = shell::command_line(&[source])
    )
}

pub fn ambiguous(source: &Path, clues: &[Clue]) -> Text {
    let opening = text!(
        "more than one problem fits {source}",
        "{source} 파일에 맞는 문제가 여럿입니다",
        source = printable_path(source)
    );
    let captions = clues
        .iter()
        .take(8)
        .map(|clue| text!("  {caption}", "  {caption}", caption = clue.caption()));
    let closing = text!(
        "Name the one that you mean: {command}",
        "원하는 문제를 직접 적으세요: {command}",
        command = to_name_it(source)
    );
    wording::lines([opening].into_iter().chain(captions).chain([closing]))
}

pub fn unknown(source: &Path, clue: Option<&Clue>) -> Text {
    let (name, stem) = (
        printable_path(source),
        printable(&source.file_stem().unwrap_or_default().to_string_lossy()),
    );
    match clue.and_then(|clue| Some((clue.number?, &clue.reason))) {
        Some((number, reason)) => text!(
            "by {reason}, {name} is for problem {number}, which no collection here has\n{advice}",
            "{reason}로 보면 {name} 파일은 {number}번 문제의 풀이인데, 받아 둔 문제 모음에 그 문제가 없습니다\n{advice}",
            reason = reason,
            advice = how_to_bring(&number.to_string()),
        ),
        None => text!(
            "cannot tell which problem {name} is for. Any of these will do:\n  \
             Save the problem's page from your browser beside the file, as {stem}.html.\n  \
             Put its number on Baekjoon in the file's name, or its address in a comment.{sync}\n  \
             Save its samples beside the file, as {stem}_1.in and {stem}_1.out.\n  \
             Name the problem: {command}",
            "{name} 파일이 어느 문제의 풀이인지 알 수 없습니다. 다음 중 하나를 해 보세요.\n  \
             브라우저에서 문제 페이지를 소스 옆에 {stem}.html 파일로 저장하기\n  \
             파일 이름에 백준 문제 번호를 넣거나 주석에 문제 주소를 적기.{sync}\n  \
             소스 옆에 예제를 {stem}_1.in, {stem}_1.out 파일로 저장하기\n  \
             문제를 직접 적기: {command}",
            sync = sync_advice(),
            command = to_name_it(source),
        ),
    }
}
