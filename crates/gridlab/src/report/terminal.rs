//! The judgement for a person at a terminal.
//!
//! The verdict comes first and again last, with the command to rerun, so that both are on screen
//! however long the report is.

use gridlab_core::{Language, Text, Verdict, text};
use gridlab_judge::{BuildFailure, FailedCase, Failure, Shrinking};

use super::exhibit::{exhibit, size_of};
use super::panels::{Window, flow};
use super::subject::Report;
use super::{hints, log, sentences};
use crate::terminal::{BAD, GOOD, STRONG, printable, printable_path, wrap};

/// The report on a small input leaves out its explanations, one by one, to stay within this.
const SHORT_REPORT_LINES: usize = 30;
const COMPILER_LINES: usize = 24;
const DEBUGGING_LINES: usize = 3;
/// Longer lines are hard to read, however wide the terminal.
const MAX_PROSE_WIDTH: usize = 100;

type Section = Vec<String>;

pub fn render(report: &Report<'_>, rerun: &str, width: usize, language: Language) -> String {
    let page = Page { report, width, language };
    let sections = match &report.judgement.failure {
        None => vec![[vec![page.headline()], page.prose(&sentences::summary(report))].concat()],
        Some(Failure::Build(failure)) => page.not_built(failure, rerun),
        Some(Failure::Case(failed)) => page.failed(failed, rerun),
    };
    join(&sections).join("\n") + "\n"
}

fn join(sections: &[Section]) -> Section {
    let filled: Vec<_> = sections.iter().filter(|section| !section.is_empty()).cloned().collect();
    filled.join(&String::new())
}

struct Page<'a> {
    report: &'a Report<'a>,
    width: usize,
    language: Language,
}

impl Page<'_> {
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

    fn headline(&self) -> String {
        let judgement = self.report.judgement;
        let colour = if judgement.verdict() == Verdict::Accepted { GOOD } else { BAD };
        format!("{colour}{}{colour:#}", sentences::headline(judgement).get(self.language))
    }

    /// The headline, and under it the place in the form that editors jump to.
    fn opening(&self) -> Section {
        let place = self.report.program.source().zip(sentences::line(self.report.judgement));
        let place = place.map(|(source, line)| {
            let code = source.text().lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
            let place = format!("{}:{line}: ", printable(source.name()));
            let room = self.width.saturating_sub(textwrap::core::display_width(&place)).max(20);
            place + &Window::START.crop(code.as_bytes(), room)
        });
        [self.headline()].into_iter().chain(place).collect()
    }

    fn hints(&self) -> Section {
        let hint = |hint| {
            text!(
                "{STRONG}Hint:{STRONG:#} {hint}",
                "{STRONG}힌트:{STRONG:#} {hint}",
                hint = hints::words(hint)
            )
        };
        self.prose(&self.report.judgement.hints.iter().map(hint).collect::<Vec<_>>())
    }

    /// The command is never wrapped, so that it can be copied.
    fn closing(&self, rerun: &str) -> Section {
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

    fn not_built(&self, failure: &BuildFailure, rerun: &str) -> Vec<Section> {
        let said = log::start(&failure.log, COMPILER_LINES);
        vec![
            [self.opening(), self.prose(sentences::build_fault(failure).as_slice())].concat(),
            self.titled(&text!("The compiler says", "컴파일러 메시지"), said),
            self.hints(),
            self.closing(rerun),
        ]
    }

    fn failed(&self, failed: &FailedCase, rerun: &str) -> Vec<Section> {
        let (trial, judgement) = (&failed.trial, self.report.judgement);
        let fault = self.prose(&[sentences::fault(trial, judgement.limits)]);
        let origin = self.prose(&self.origin(failed));
        let standard_error = text!("Standard error", "표준 에러");
        let (top, debugging) = match sentences::cause(judgement) {
            Some(cause) => {
                let file = self.report.program.source().map_or(&*cause, |source| source.name());
                let crash = self
                    .titled(&standard_error, log::crash(&trial.log, &cause, file, self.language));
                (join(&[[self.opening(), fault].concat(), crash, origin]), Vec::new())
            }
            None => {
                let debugging = self.titled(&standard_error, log::end(&trial.log, DEBUGGING_LINES));
                ([self.opening(), fault, origin].concat(), debugging)
            }
        };
        let exhibit = exhibit(self.report.task, trial, self.width, self.language);
        let [remarks, reason] = [&exhibit.remarks, &exhibit.reason]
            .map(|texts| self.paragraphs(texts.iter().map(|t| &**t)));
        let is_small = exhibit.lines.len() < SHORT_REPORT_LINES / 2;
        let mut sections =
            vec![top, exhibit.lines, reason, remarks, debugging, self.hints(), self.closing(rerun)];
        for optional in 2..=4 {
            if is_small && join(&sections).len() > SHORT_REPORT_LINES {
                sections[optional].clear();
            }
        }
        sections.insert(sections.len() - 1, self.other_failures(failed));
        sections
    }

    /// Which case it is, and what became of its input.
    fn origin(&self, failed: &FailedCase) -> Vec<Text> {
        let (task, input) = (self.report.task, &failed.trial.test.input);
        let mut texts = vec![text!(
            "Case {number}, {name} ({size}): {purpose}",
            "{number}번 케이스 {name} ({size}): {purpose}",
            number = failed.number,
            name = printable(&failed.name),
            size = size_of(task, failed.original_input.as_ref().unwrap_or(input)),
            purpose = sentences::purpose(&failed.purpose, task.name()),
        )];
        texts.extend(failed.seed.map(|seed| {
            text!(
                "Found by --stress; `--seed {seed}` starts there.",
                "스트레스 테스트에서 찾았습니다. `--seed {seed}` 옵션으로 재현할 수 있습니다."
            )
        }));
        texts.extend(failed.original_input.as_ref().map(|_| {
            text!(
                "It fails the same way on this smaller input ({size}).",
                "더 작은 아래 반례({size})에서도 똑같이 틀립니다.",
                size = size_of(task, input),
            )
        }));
        texts.extend((failed.shrinking == Shrinking::OutOfTime).then(|| {
            text!(
                "Shrinking ran out of time; the command below goes on from here.",
                "반례를 줄이다가 시간이 다 되었습니다. 아래 명령을 실행하면 이어서 줄입니다."
            )
        }));
        texts.extend((!failed.is_checked).then(|| {
            text!(
                "No validator has checked this input, so make sure that the statement allows it.",
                "입력 검증기로 확인하지 않은 입력입니다. 문제의 조건에 맞는지 직접 확인하세요."
            )
        }));
        texts.extend(self.report.saved.original.as_deref().map(|path| {
            text!(
                "The input that first failed is saved as {path}.",
                "처음에 틀린 입력은 {path} 파일에 저장했습니다.",
                path = printable_path(path),
            )
        }));
        texts
    }

    /// Under `--all`.
    fn other_failures(&self, first: &FailedCase) -> Section {
        const MAX_NAMED: usize = 120;
        let cases = &self.report.judgement.cases;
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
                named.chain(failures.get(MAX_NAMED).map(|_| "…".into())),
                self.width.saturating_sub(2),
            ),
        )
    }
}
