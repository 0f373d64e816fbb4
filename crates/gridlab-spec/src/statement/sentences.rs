//! The parts of a statement, and their sentences.

use super::plain::plain;

/// A longer statement is read only so far.
const MAX_SENTENCES: usize = 400;
const MAX_SENTENCE_CHARS: usize = 600;

/// A part of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// The story, and the task.
    Description,
    /// How the input is laid out.
    Input,
    /// The bounds, where they stand apart.
    Limits,
    /// What to print.
    Output,
    /// One sample's input.
    SampleInput,
    /// Its answer.
    SampleOutput,
    /// Several samples, or a table of a function's.
    Examples,
    /// What says nothing of the input, such as a hint or the source.
    Other,
}

/// With no spaces, numbers or signs, and in small letters.
const HEADINGS: [(Section, &str); 8] = [
    (Section::Description, "문제 문제설명 problem problemstatement description statement"),
    (Section::Input, "입력 입력형식 입력설명 input inputformat inputspecification"),
    (Section::Limits, "제한 제한사항 제한조건 제약조건 제약사항 constraints limits"),
    (Section::Output, "출력 출력형식 출력설명 output outputformat outputspecification"),
    (Section::SampleInput, "예제입력 입력예제 입력예시 예시입력 sampleinput exampleinput"),
    (Section::SampleOutput, "예제출력 출력예제 출력예시 예시출력 sampleoutput exampleoutput"),
    (
        Section::Examples,
        "입출력예 입출력예제 입출력예시 예제입출력 예제 example examples sample samples",
    ),
    (
        Section::Other,
        "힌트 노트 출처 서브태스크 알고리즘분류 입출력예설명 입출력예에대한설명 예제에대한설명 성능요약 분류 구분 채점결과 제출일자 \
         hint note notes source subtasks scoring explanation",
    ),
];

impl Section {
    /// The one that a heading opens, in Korean or English.
    pub fn of(heading: &str) -> Option<Self> {
        let word: String = heading.to_lowercase().chars().filter(|c| c.is_alphabetic()).collect();
        // The caption of a button that stands in the heading.
        let word = ["복사", "copy"].iter().fold(&*word, |word, end| word.trim_end_matches(end));
        let found = HEADINGS.iter().find(|(_, all)| all.split(' ').any(|known| known == word));
        found.map(|(section, _)| *section)
    }

    /// Whether all that it says is about the input.
    pub(super) fn is_about_input(self) -> bool {
        matches!(self, Self::Input | Self::Limits)
    }
}

pub(super) struct Sentence {
    pub section: Section,
    pub text: String,
    /// Whether it is a line of a block that draws the input, as `A_1 … A_N` is.
    pub is_drawn: bool,
}

/// Those of the input first, then of the limits, and then the rest.
pub(super) fn of(markdown: &str) -> Vec<Sentence> {
    let (mut section, mut is_drawn) = (Section::Description, false);
    let mut paragraphs: Vec<Sentence> = Vec::new();
    let mut is_open = false;
    for line in markdown.lines().map(str::trim) {
        let item = ["- ", "* ", "+ "].iter().find_map(|mark| line.strip_prefix(mark));
        if line.starts_with("```") {
            is_drawn = !is_drawn;
        } else if !is_drawn && line.starts_with('#') {
            section = Section::of(line).unwrap_or(section);
        } else if let Some(last) = paragraphs.last_mut().filter(|_| is_open && item.is_none()) {
            last.text += &format!(" {line}");
        } else {
            paragraphs.push(Sentence { section, text: item.unwrap_or(line).into(), is_drawn });
        }
        is_open = !(is_drawn || line.is_empty() || line.starts_with(['#', '`', '|']));
    }
    let order = [Section::Input, Section::Limits, Section::Description, Section::Output];
    let within = |section| paragraphs.iter().filter(move |own| own.section == section);
    let sentences = order.into_iter().flat_map(within).flat_map(|paragraph| {
        let texts = split(&plain(&paragraph.text)).into_iter();
        texts.map(|text| Sentence { text, ..*paragraph })
    });
    sentences.take(MAX_SENTENCES).collect()
}

/// A bracket after a full stop belongs to the sentence before it.
fn split(paragraph: &str) -> Vec<String> {
    let letters = Vec::from_iter(paragraph.chars());
    let (mut sentences, mut start, mut depth, mut has_stopped) = (Vec::new(), 0, 0_usize, false);
    for (at, &letter) in letters.iter().enumerate() {
        let before = |back: usize| at.checked_sub(back).map(|at| letters[at]);
        // As in `(1, 1)과`, where the bracket is a noun.
        let has_particle = || {
            let mut after = letters[at..].iter().skip_while(|own| **own != ')').skip(1);
            after.next().is_some_and(|next| "과와은는의에을를이가".contains(*next))
        };
        let is_new = has_stopped
            && depth == 0
            && (!" (.)".contains(letter) || letter == '(' && has_particle());
        if is_new || at - start == MAX_SENTENCE_CHARS {
            sentences.push(String::from_iter(&letters[start..at]));
            (start, has_stopped) = (at, false);
        }
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '.' if depth == 0 => {
                // Not a symbol in quotes, nor the end of "i.e.".
                let ends_word = before(1).is_some_and(|last| last.is_alphanumeric() || last == ')');
                let is_followed = letters.get(at + 1).is_none_or(|next| " (".contains(*next));
                has_stopped =
                    before(1) == Some('다') || ends_word && is_followed && before(2) != Some('.');
            }
            _ => {}
        }
    }
    sentences.push(String::from_iter(&letters[start..]));
    sentences.iter().map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()).collect()
}
