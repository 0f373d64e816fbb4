//! Lines that come with a pasted board and are no part of it: titles and code fences.

use super::cells;
use super::chars::{self, Unit};
use crate::grid::Alphabet;
use crate::text::decode_text;

/// What follows a Markdown code fence on its line, such as the name of a language.
fn after_fence(line: &[u8]) -> Option<Vec<Unit>> {
    let mark = chars::visible(line).next().filter(|unit| matches!(unit, Unit::Char('`' | '~')))?;
    let marks = chars::visible(line).take_while(|&unit| unit == mark).count();
    (marks >= 3).then(|| chars::visible(line).skip(marks).collect())
}

/// False where a header or a row was typed on the fence's own line, which must not be skipped.
pub(super) fn is_opening_fence(line: &[u8], alphabet: &Alphabet) -> bool {
    after_fence(line).is_some_and(|rest| {
        let cells = rest.iter().filter_map(|unit| unit.cells(alphabet)).count();
        2 * cells <= rest.len() && rest.first().is_none_or(|unit| unit.digit().is_none())
    })
}

pub(super) fn is_closing_fence(line: &[u8]) -> bool {
    after_fence(line).is_some_and(|rest| rest.is_empty())
}

/// Whether the line was meant as a row, rightly typed or not.
pub(super) fn is_row_and_no_title(line: &[u8], alphabet: &Alphabet) -> bool {
    cells::look_like_a_row(line, alphabet) && !is_markdown_title(line, alphabet)
}

/// Such as `## 1` or `**입력**`, whose marks are also the cells of some problems.
fn is_markdown_title(line: &[u8], alphabet: &Alphabet) -> bool {
    let is_mark = |unit: &Unit| unit.is_blank() || matches!(unit, Unit::Char('#' | '*' | '_'));
    let units = || chars::units(line).skip_while(|unit| unit.is_blank());
    let title = || units().skip_while(is_mark);
    let is_cell = |unit: Unit| unit.cells(alphabet).is_some();
    if title().next().is_none_or(is_cell) || !title().any(Unit::is_alphanumeric) {
        return false;
    }
    let marks: Vec<Unit> = units().take_while(is_mark).collect();
    match marks[..] {
        [Unit::Char('#'), ..] => {
            let level = marks.iter().take_while(|&&mark| mark == Unit::Char('#')).count();
            // The space is often left out before a Korean word, which is no mistyped cell either.
            let is_set_off = |next: Unit| next.is_blank() || next.ascii().is_none();
            level <= 6 && units().nth(level).is_some_and(is_set_off)
        }
        [first, second] | [first, second, _] => {
            first == second && title().filter(|&unit| unit == first).count() == marks.len()
        }
        _ => false,
    }
}

/// Such as `예제 출력 1` or `### Sample Output:`, but not a sentence that speaks of output.
pub(super) fn announces_output(line: &[u8]) -> bool {
    const OUTPUT: [&str; 2] = ["output", "출력"];
    const OTHER_WORDS: &str = "sample example expected correct test case for the input copy \
                               예제 예시 샘플 예상 기대 정답 결과 테스트 케이스 복사";
    let letters: String =
        decode_text(line).to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
    let rest = OTHER_WORDS.split(' ').fold(letters, |rest, word| rest.replace(word, ""));
    OUTPUT.contains(&rest.as_str())
}
