//! Parts of messages that several commands need.

use std::io::{self, ErrorKind};

use gridlab_core::{Language, Text, text};
use gridlab_judge::{Runtime, Update};

use crate::term::printable;

/// A message that passes through an interface that wants an error, such as a value parser or
/// [`io::Error::other`], and is still shown in the reader's language.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.get(Language::English))]
pub struct TextError(pub Text);

impl From<Text> for TextError {
    fn from(text: Text) -> Self {
        Self(text)
    }
}

/// What is the same in every language, such as a file's name.
pub fn verbatim(text: &str) -> Text {
    Text::from_fn(|_| text)
}

/// One message of several, each on its own line.
pub fn lines(lines: impl IntoIterator<Item = Text>) -> Text {
    let lines: Vec<Text> = lines.into_iter().collect();
    Text::from_fn(|language| {
        lines.iter().map(|line| line.get(language)).collect::<Vec<_>>().join("\n")
    })
}

/// Why an operation failed. The system words it in English, and the usual causes have Korean here.
pub fn cause(error: &io::Error) -> Text {
    if let Some(TextError(text)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return text.clone();
    }
    let korean = match error.kind() {
        ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
        ErrorKind::IsADirectory => "파일이 아니라 폴더입니다",
        ErrorKind::NotADirectory => "경로에 폴더가 아닌 것이 있습니다",
        ErrorKind::NotSeekable => "파일이 아니라 파이프나 장치입니다",
        ErrorKind::DirectoryNotEmpty => "폴더가 비어 있지 않습니다",
        ErrorKind::InvalidFilename => "이름이 너무 길거나 쓸 수 없는 이름입니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 디스크입니다",
        ErrorKind::StorageFull => "디스크에 남은 공간이 없습니다",
        ErrorKind::QuotaExceeded => "디스크 할당량을 넘었습니다",
        ErrorKind::FileTooLarge => "파일이 너무 큽니다",
        ErrorKind::CrossesDevices => "다른 디스크로 옮길 수 없습니다",
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => "다른 프로그램이 사용 중입니다",
        ErrorKind::OutOfMemory => "메모리가 부족합니다",
        ErrorKind::BrokenPipe => "받는 쪽이 파이프를 닫았습니다",
        ErrorKind::Interrupted => "중단되었습니다",
        _ => return verbatim(&error.to_string()),
    };
    text!("{error}", "{korean}")
}

/// A question that offers the nearest of `known`, to follow a sentence; empty if none is near.
pub fn suggestion(typed: &str, known: impl Iterator<Item = String>) -> Text {
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        let is_part = typed.len() >= 3 && name.contains(&typed);
        strsim::jaro(&typed, name) + if is_part { 1.0 } else { 0.0 }
    };
    known
        .map(|name| (likeness(&name), name))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| did_you_mean(&name))
        .unwrap_or_default()
}

/// The first few of someone else's names, and how many more there are.
pub fn listed(names: &[impl AsRef<str>]) -> Text {
    const MAX_LISTED: usize = 12;
    let shown = names
        .iter()
        .take(MAX_LISTED)
        .map(|name| printable(name.as_ref()))
        .collect::<Vec<_>>()
        .join(", ");
    match names.len().saturating_sub(MAX_LISTED) {
        0 => verbatim(&shown),
        more => text!("{shown}, and {more} more", "{shown} 외 {more}개"),
    }
}

/// To follow a sentence.
pub fn did_you_mean(name: &str) -> Text {
    text!("; did you mean `{name}`?", ". 혹시 `{name}` 아닌가요?")
}

/// What the judge is doing, where that is not running a fixed case.
pub fn step(update: &Update) -> Option<Text> {
    Some(match update {
        Update::Building => text!("Building", "컴파일 중"),
        Update::MakingCases => {
            text!("Making cases from the spec", "입력 명세로 케이스를 만드는 중")
        }
        Update::Locating => text!("Looking for the line", "원인이 되는 줄을 찾는 중"),
        Update::Sanitizing => {
            text!("Looking for undefined behaviour", "정의되지 않은 동작을 찾는 중")
        }
        Update::Stress { done } => {
            text!("Stress: {done} random cases so far", "스트레스 테스트: 랜덤 케이스 {done}개째")
        }
        Update::Shrinking { verdict, bytes } => text!(
            "{code}. Looking for an input of fewer than {bytes} bytes",
            "{code}. {bytes}바이트보다 작은 반례를 찾는 중",
            code = verdict.code(),
        ),
        _ => return None,
    })
}

/// `en` or `ko`.
pub fn language_code(language: Language) -> &'static str {
    if language == Language::Korean { "ko" } else { "en" }
}

/// The names that `--runtime` takes.
pub fn runtime_names() -> String {
    Runtime::all().iter().map(Runtime::name).collect::<Vec<_>>().join(", ")
}

/// The `s` of an English plural.
pub fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Its words, with one space between them.
pub fn on_one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
