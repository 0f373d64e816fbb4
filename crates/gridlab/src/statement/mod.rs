//! A problem's statement as someone saved it: a web page, Markdown, or text that was copied.
//!
//! Each is read into [`blocks`], and is kept as Markdown, which reads back as the same statement.

mod blocks;
mod copied;
mod examples;
mod head;
mod html;
mod table;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Duration;

use gridlab_core::{Text, clean, text};
use gridlab_judge::{Calls, Overlay, Sample, Takes};
use gridlab_spec::Section;
use unicode_normalization::UnicodeNormalization;

use crate::errors::CommandError;
use crate::files;
use crate::problem::address;
use crate::term::printable_path;
use blocks::Block;
use head::Head;

/// A page that is saved whole has its scripts and styles in it.
const MAX_BYTES: u64 = 16 << 20;
/// Programmers states none, and allows about so many seconds and MiB.
const FUNCTION_LIMITS: (f64, u64) = (10.0, 2048);

#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub head: Head,
    /// Each input, with its answer. Those of a function are values, one on each line.
    pub samples: Vec<(String, String)>,
    /// Where its solution is a function.
    calls: Option<Calls>,
    body: Vec<Block>,
}

impl Statement {
    pub fn read(path: &Path) -> Result<Self, CommandError> {
        let bytes = files::read_start(path, MAX_BYTES + 1)?;
        Self::of_bytes(&bytes).map_err(|fault| {
            let path = printable_path(path);
            CommandError::Invalid(text!("{path}: {fault}", "{path}: {fault}", fault = fault))
        })
    }

    /// The error is why it is none.
    pub fn of_bytes(bytes: &[u8]) -> Result<Self, Text> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(text!("a statement is at most 16 MiB", "지문은 16 MiB까지만 읽습니다"));
        }
        let packed: [&[u8]; 5] =
            [b"%PDF", b"bplist", b"From: <Saved by", b"MIME-Version", b"PK\x03"];
        if packed.iter().any(|start| bytes.starts_with(start)) {
            return Err(text!(
                "a PDF, a web archive or a document cannot be read; save the page as HTML, or copy its text into a file",
                "PDF, 웹 보관 파일, 문서 파일은 읽을 수 없습니다. 페이지를 HTML로 저장하거나, 내용을 복사해 텍스트 파일에 붙여 넣으세요"
            ));
        }
        let statement = Self::of_text(&clean::text(bytes));
        let has_input = statement
            .within(Section::Input)
            .chain(statement.within(Section::Limits))
            .next()
            .is_some();
        if statement.samples.is_empty() && !has_input {
            return Err(text!(
                "this has no samples and no section on the input, so it is no problem's statement; save or copy the whole page",
                "예제도 입력 설명도 없어서 문제의 지문으로 볼 수 없습니다. 문제 페이지 전체를 저장하거나 복사하세요"
            ));
        }
        Ok(statement)
    }

    pub fn of_text(text: &str) -> Self {
        // Hangul from a Mac may be in separate jamo.
        let text = &String::from_iter(text.nfc());
        let is_heading = |line: &str| {
            line.starts_with('#') && line.contains("# ") && Section::of(line).is_some()
        };
        let (head, blocks) = match text.trim_start() {
            page if page.starts_with('<') => html::read(page),
            _ if text.lines().any(is_heading) => html::read(&html::of_markdown(text)),
            _ => (Head::default(), copied::read(text)),
        };
        let start = blocks
            .iter()
            .position(|block| block.section().is_some_and(|own| own != Section::Other));
        let (above, body) = blocks.split_at(start.unwrap_or(0));
        let (head, story) = head.completed(above, body.first().and_then(Block::section));
        let mut body = [story, body.into()].concat();
        examples::name_headings(&mut body);
        let (samples, calls) = examples::in_body(&body);
        Self { head, samples, calls, body }
    }

    fn within(&self, section: Section) -> impl Iterator<Item = &Block> {
        blocks::by_section(&self.body)
            .filter(move |(own, _)| *own == section)
            .map(|(_, block)| block)
    }

    pub fn markdown(&self) -> String {
        self.head.markdown() + &String::from_iter(self.body.iter().map(Block::markdown))
    }

    /// In seconds and MiB.
    pub fn limits(&self) -> (Option<f64>, Option<u64>) {
        let usual = self.calls.as_ref().map(|_| FUNCTION_LIMITS).unzip();
        (self.head.seconds.or(usual.0), self.head.memory_mib.or(usual.1))
    }

    fn output(&self) -> String {
        String::from_iter(self.within(Section::Output).map(Block::markdown))
    }

    /// As in "an error of 10^-6 is allowed". One that names no size is taken to be generous.
    fn tolerance(&self) -> Option<f64> {
        let output = self.output().to_lowercase().replace('−', "-");
        ["오차", "relative error", "absolute error"]
            .iter()
            .any(|word| output.contains(word))
            .then_some(())?;
        let exponents = ["10<sup>-", "10^{-", "10^-", "1e-"].iter().filter_map(|start| {
            let digits = output.split_once(start)?.1.split(|c: char| !c.is_ascii_digit()).next()?;
            digits.parse::<i32>().ok()
        });
        Some(10_f64.powi(-exponents.min().unwrap_or(2)))
    }

    fn has_many_answers(&self) -> bool {
        let phrases =
            ["아무거나", "그 중 하나", "그중 하나", "print any", "output any", "any of them"];
        self.head.has_checker || phrases.iter().any(|phrase| self.output().contains(phrase))
    }

    /// `file` is where a sample of it can be corrected.
    pub fn lay_on(&self, overlay: &mut Overlay, file: &Path) {
        let samples = self.samples.iter().zip(1..).map(|((input, answer), nth)| Sample {
            name: format!("example-{nth}"),
            files: [file.into(), file.into()],
            input: input.clone().into(),
            answer: Some(answer.clone().into()),
        });
        overlay.samples.extend(samples);
        overlay.time_limit = overlay.time_limit.or(self.limits().0.map(Duration::from_secs_f64));
        overlay.has_no_extra_time = self.head.has_no_extra_time;
        overlay.memory_mib = overlay.memory_mib.or(self.limits().1);
        (overlay.tolerance, overlay.has_many_answers) = (self.tolerance(), self.has_many_answers());
        let is_on_baekjoon = self.head.url.as_deref().is_some_and(address::is_on_baekjoon);
        overlay.breaks_are_spaces = is_on_baekjoon;
        match &self.calls {
            Some(calls) => overlay.takes = Takes::Functions(calls.clone()),
            None if is_on_baekjoon => overlay.takes = Takes::Programs,
            None => {}
        }
    }
}
