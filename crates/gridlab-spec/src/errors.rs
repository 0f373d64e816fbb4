//! What is wrong with a spec, or with an input.

use std::fmt;
use std::ops::Range;

use gridlab_core::{Language, Text, text};

/// A mistake in a spec, or as a warning, a likely one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpecError {
    /// The line of the spec, from 1.
    pub line: usize,
    /// That line, with full-width and invisible characters tidied.
    pub source: String,
    /// The bytes of `source` that are at fault.
    pub span: Range<usize>,
    /// What is wrong.
    pub cause: Box<Text>,
    /// What would likely put it right.
    pub fix: Box<Text>,
}

impl SpecError {
    /// An error whose line is filled in by [`Self::on_line`].
    pub(crate) fn new(span: Range<usize>, cause: Text, fix: Text) -> Self {
        Self { line: 0, source: String::new(), span, cause: cause.into(), fix: fix.into() }
    }

    /// An error about the whole of its line.
    pub(crate) fn whole(cause: Text, fix: Text) -> Self {
        Self::new(0..usize::MAX, cause, fix)
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: if self.line == 0 { line } else { self.line }, ..self }
    }

    pub(crate) fn quoting(self, lines: &[String]) -> Self {
        let source = lines.get(self.line.wrapping_sub(1)).cloned().unwrap_or_default();
        let span = self.span.start.min(source.len())..self.span.end.min(source.len());
        Self { source, span, ..self }
    }

    /// The line's number and the cause, then the line itself, then the fix.
    pub fn message(&self) -> Text {
        text!(
            "line {line}: {cause}\n    {source}\n{fix}",
            "{line}번째 줄: {cause}\n    {source}\n{fix}",
            line = self.line,
            cause = *self.cause,
            source = self.source.trim(),
            fix = *self.fix
        )
    }
}

/// How an input breaks a spec.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The line of the input, from 1.
    pub input_line: usize,
    /// The line of the spec that it breaks, from 1.
    pub spec_line: usize,
    /// What is wrong.
    pub cause: Text,
    /// The start of the input's line; empty past the input's end.
    pub input_text: String,
    /// The spec's line.
    pub spec_text: String,
}

impl Violation {
    /// A violation whose texts are filled in by [`Self::quoting`].
    pub(crate) fn new(input_line: usize, spec_line: usize, cause: Text) -> Self {
        Self { input_line, spec_line, cause, input_text: String::new(), spec_text: String::new() }
    }

    pub(crate) fn quoting(self, input: &[u8], spec_lines: &[String]) -> Self {
        const MAX_BYTES: usize = 1024;
        let line = input.split(|&byte| byte == b'\n').nth(self.input_line.wrapping_sub(1));
        let start = line.map_or(&[][..], |line| &line[..line.len().min(MAX_BYTES)]);
        let spec_text = spec_lines.get(self.spec_line.wrapping_sub(1)).cloned().unwrap_or_default();
        Self { input_text: String::from_utf8_lossy(start).into(), spec_text, ..self }
    }

    /// The cause, with both lines' numbers.
    pub fn message(&self) -> Text {
        text!(
            "line {input_line} of the input breaks line {spec_line} of the spec: {cause}",
            "입력의 {input_line}번째 줄이 명세의 {spec_line}번째 줄에 어긋납니다: {cause}",
            input_line = self.input_line,
            spec_line = self.spec_line,
            cause = self.cause
        )
    }
}

impl fmt::Display for SpecError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message().get(Language::English))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message().get(Language::English))
    }
}

impl std::error::Error for SpecError {}
impl std::error::Error for Violation {}
