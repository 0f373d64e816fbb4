//! The judgement for a person at a terminal.
//!
//! The verdict comes first and again last, with the command to rerun, so that both are on screen
//! however long the report is.

use gridlab_core::{Language, Text, Verdict, text};
use textwrap::core::display_width;

use super::panels::flow;
use super::test_data;
use crate::report::model::{
    CUT, FailingCase, GroupScore, Log, Report, SourceLine, Warning, Window,
};
use crate::term::{
    BAD, FAINT, GOOD, STRONG, Table, printable, printable_lines, printable_path, wrap,
};

/// The report on a small input leaves out its explanations, one by one, to stay within this.
const SHORT_REPORT_LINES: usize = 30;
/// Longer lines are hard to read, however wide the terminal.
const MAX_PROSE_WIDTH: usize = 100;

type Section = Vec<String>;

pub fn render(report: &Report, width: usize, language: Language) -> String {
    let screen = Screen { report, width, language };
    let sections = match &report.failing_case {
        Some(failed) => screen.failed(failed),
        None if report.verdict == Verdict::Accepted => {
            vec![[screen.opening(), screen.gaps()].concat(), screen.groups(), screen.warnings()]
        }
        None => vec![screen.opening(), screen.log(), screen.hints(), screen.closing()],
    };
    join(&sections).join("\n") + "\n"
}

/// A few lines on a verdict that was just reached, with any failing case and its two outputs.
pub fn render_preview(report: &Report, width: usize, language: Language) -> String {
    let screen = Screen { report, width, language };
    let (mut opening, mut outputs) = (screen.opening(), Vec::new());
    if let Some(failed) = &report.failing_case {
        let name = printable(&failed.name);
        opening.extend(screen.prose(&[text!("First seen on {name}.", "처음 틀린 케이스: {name}")]));
        outputs = test_data::draw_outputs(&failed.data, width, language);
    }
    join(&[opening, outputs]).join("\n") + "\n"
}

/// For standard error, after a program has run on no problem. `log` is what it wrote there.
pub fn render_run(report: &Report, log: &str, width: usize, language: Language) -> String {
    let screen = Screen { report, width, language };
    let usage = report.cases.iter().map(|case| {
        let (seconds, mib) = (case.cpu.as_secs_f64(), case.peak_bytes as f64 / f64::from(1 << 20));
        let usage = text!(
            "Time {seconds:.3} s, memory {mib:.1} MiB",
            "시간 {seconds:.3}초, 메모리 {mib:.1} MiB"
        );
        format!("{FAINT}{}{FAINT:#}", usage.get(language))
    });
    let lines = match report.verdict {
        Verdict::Accepted => printable_lines(log).lines().map(String::from).chain(usage).collect(),
        _ => join(&[screen.opening(), screen.log(), screen.hints(), usage.collect()]),
    };
    lines.join("\n")
}

fn join(sections: &[Section]) -> Section {
    let filled: Vec<_> = sections.iter().filter(|section| !section.is_empty()).cloned().collect();
    filled.join(&String::new())
}

struct Screen<'a> {
    report: &'a Report,
    width: usize,
    language: Language,
}

impl Screen<'_> {
    fn paragraphs<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> Section {
        let wrapped =
            texts.into_iter().map(|text| wrap(text, self.width.min(MAX_PROSE_WIDTH), "", ""));
        wrapped.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect()
    }

    fn prose(&self, texts: &[Text]) -> Section {
        self.paragraphs(texts.iter().map(|text| text.get(self.language)))
    }

    fn titled(&self, title: &Text, lines: Vec<String>) -> Section {
        let title =
            (!lines.is_empty()).then(|| format!("{STRONG}{}{STRONG:#}", title.get(self.language)));
        title.into_iter().chain(lines.into_iter().map(|line| format!("  {line}"))).collect()
    }

    /// The terminal wraps a line that is too long for it.
    fn height(&self, lines: &[String]) -> usize {
        lines.iter().map(|line| display_width(line).div_ceil(self.width).max(1)).sum()
    }

    fn headline(&self) -> String {
        let colour = if self.report.is_perfect() { GOOD } else { BAD };
        format!("{colour}{}{colour:#}", self.report.headline().get(self.language))
    }

    /// As editors take it, with its code: `my.py:3: print(a[n])`.
    fn source_line(&self, line: &SourceLine) -> String {
        let place = format!("{}:{}: ", printable(&line.file), line.number);
        let room = self.width.saturating_sub(display_width(&place)).max(20);
        place + &Window::START.crop(line.code.as_bytes(), room)
    }

    fn opening(&self) -> Section {
        let blamed = self.report.blamed_line.as_ref().map(|line| self.source_line(line));
        let found = self
            .report
            .found
            .iter()
            .flat_map(|found| self.prose(std::slice::from_ref(&found.sentence)));
        [self.headline()]
            .into_iter()
            .chain(found)
            .chain(blamed)
            .chain(self.prose(&self.report.detail))
            .collect()
    }

    /// Each is one line, as the rerun command is, since it may hold a command to copy.
    fn gaps(&self) -> Section {
        let lines = self.report.gaps.iter().flat_map(|gap| gap.get(self.language).lines());
        lines.map(String::from).collect()
    }

    fn warnings(&self) -> Section {
        self.prose(&self.report.warnings.iter().map(Warning::sentence).collect::<Vec<_>>())
    }

    fn hints(&self) -> Section {
        let hint = |hint: &Text| {
            text!("{STRONG}Hint:{STRONG:#} {hint}", "{STRONG}힌트:{STRONG:#} {hint}", hint = hint)
        };
        self.prose(&self.report.hints.iter().map(hint).collect::<Vec<_>>())
    }

    /// The command is never wrapped, so that it can be copied.
    fn closing(&self) -> Section {
        let Some(rerun) = &self.report.rerun else { return vec![self.headline()] };
        let invitation = match &self.report.saved.input {
            Some(path) => text!(
                "The input is saved as {path}. To judge again:",
                "입력을 {path} 파일에 저장했습니다. 다시 채점하려면:",
                path = printable_path(path),
            ),
            None => text!("To judge again:", "다시 채점하려면:"),
        };
        [vec![self.headline()], self.prose(&[invitation]), vec![format!("  {rerun}")]].concat()
    }

    fn log(&self) -> Section {
        let Some(Log { title, lines }) = &self.report.log else { return Vec::new() };
        self.titled(title, lines.get(self.language).split('\n').map(String::from).collect())
    }

    fn failed(&self, failed: &FailingCase) -> Vec<Section> {
        let origin = [self.prose(&failed.origin), self.prose(&failed.at_limits)].concat();
        // A crash comes first, and other words on standard error last.
        let (top, debugging) = match self.report.cause {
            Some(_) => (join(&[self.opening(), self.log(), origin]), Vec::new()),
            None => ([self.opening(), origin].concat(), self.log()),
        };
        let data = test_data::draw(&failed.data, self.width, self.language);
        let [remarks, reason] =
            [&data.remarks, &data.reason].map(|texts| self.paragraphs(texts.iter().map(|t| &**t)));
        let is_small = data.lines.len() < SHORT_REPORT_LINES * 4 / 5;
        let mut sections =
            vec![top, data.lines, reason, remarks, debugging, self.hints(), self.closing()];
        for optional in 2..=4 {
            if is_small && self.height(&join(&sections)) > SHORT_REPORT_LINES {
                sections[optional].clear();
            }
        }
        let has_groups = !self.groups().is_empty();
        sections.insert(
            sections.len() - 1,
            if has_groups { self.groups() } else { self.other_failures(failed) },
        );
        sections.insert(sections.len() - 1, [self.warnings(), self.gaps()].concat());
        sections
    }

    fn groups(&self) -> Section {
        let Some(score) = self.report.score.as_ref().filter(|score| !score.groups.is_empty())
        else {
            return Vec::new();
        };
        let row =
            |cells: [Text; 3]| cells.iter().map(|cell| cell.get(self.language).into()).collect();
        let table = Table {
            headings: row(GroupScore::HEADINGS),
            rows: score.groups.iter().map(GroupScore::cells).map(row).collect(),
        };
        table.render_aligned(self.width).lines().map(String::from).collect()
    }

    /// Under `--all`.
    fn other_failures(&self, first: &FailingCase) -> Section {
        const MAX_NAMED: usize = 120;
        let cases = &self.report.cases;
        if cases.len() == first.number {
            return Vec::new();
        }
        let failures: Vec<_> =
            cases.iter().filter(|case| case.verdict != Verdict::Accepted).collect();
        let named = failures
            .iter()
            .take(MAX_NAMED)
            .map(|case| format!("{} {}", case.verdict.code(), printable(&case.name)));
        let title = text!(
            "Failed {failed} of {all} cases",
            "케이스 {all}개 중 {failed}개 실패",
            failed = failures.len(),
            all = cases.len(),
        );
        self.titled(
            &title,
            flow(
                named.chain(failures.get(MAX_NAMED).map(|_| CUT.into())),
                self.width.saturating_sub(2),
            ),
        )
    }
}
