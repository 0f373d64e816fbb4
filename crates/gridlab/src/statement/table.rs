//! A function's table of examples. Some leave out the quotes of a string, so digits may be one.

use gridlab_judge::{Calls, value_text, values_in};
use serde_json::Value;

use super::blocks::Block;

const STRING: &str = "문자열";
const RETURNS: [&str; 3] = ["return", "리턴", "반환"];
/// What is returned is a number, if one of the last few words before the verb starts so.
const NUMBERS: [&str; 10] =
    ["수를", "정수", "개수", "횟수", "점수", "합을", "길이", "시간", "최솟값", "최댓값"];
const WORDS_OF_RESULT: usize = 4;
/// The headings of columns that number or explain the examples.
const ASIDES: [&str; 5] = ["no", "번호", "예제", "예시", "설명"];

/// A column for each parameter, and then the result.
pub fn read(rows: &[Vec<String>], body: &[Block]) -> Option<(Vec<(String, String)>, Calls)> {
    let rows = Vec::from_iter(rows.iter().map(|row| without_asides(row, &rows[0])));
    let (heading, rows) = rows.split_first()?;
    let is_even = rows.iter().all(|row| row.len() == heading.len());
    let (_, names) = heading.split_last().filter(|_| is_even && !rows.is_empty())?;
    let parameters = Vec::from_iter(names.iter().map(|name| name.replace('`', "")));
    let prose = body.iter().filter(|block| !matches!(block, Block::Table(_)));
    let prose = Vec::from_iter(prose.map(Block::text)).join(". ").replace('`', "");
    let column = |nth: usize| {
        let cells = || rows.iter().map(|row| row[nth].replace('`', ""));
        let is_text = parameters.get(nth).is_some_and(|name| is_called_string(name, &prose))
            || cells().any(|cell| as_written(&cell).is_none());
        let value = |cell: String| match as_written(&cell) {
            Some(value) if !is_text || has_string(&value) => value,
            _ => as_strings(&cell),
        };
        Vec::from_iter(cells().map(value))
    };
    let arguments = Vec::from_iter((0..parameters.len()).map(column));
    let results = column(parameters.len());
    let has_quotes = rows.iter().flatten().any(|cell| cell.contains(['"', '“']));
    let may_return_digits = !has_quotes && !returns_number(&prose);
    let sample = |(nth, result)| {
        let input = arguments.iter().map(|column: &Vec<_>| value_text(&column[nth]) + "\n");
        (input.collect(), value_text(result) + "\n")
    };
    let samples = results.iter().enumerate().map(sample).collect();
    (!parameters.is_empty()).then_some((samples, Calls { parameters, may_return_digits }))
}

fn without_asides(row: &[String], heading: &[String]) -> Vec<String> {
    let is_aside =
        |nth: usize| heading.get(nth).is_some_and(|word| ASIDES.contains(&&*word.to_lowercase()));
    row.iter()
        .enumerate()
        .filter(|(nth, _)| !is_aside(*nth))
        .map(|(_, cell)| cell.clone())
        .collect()
}

/// A number may group its thousands. Digits that start with 0 or pass 64 bits are no number.
fn as_written(cell: &str) -> Option<Value> {
    let is_grouped = cell.contains(',') && cell.split(',').skip(1).all(|group| group.len() == 3);
    if let Some(number) = cell.replace(',', "").parse::<i64>().ok().filter(|_| is_grouped) {
        return Some(number.into());
    }
    let is_too_long =
        cell.bytes().all(|byte| byte.is_ascii_digit()) && cell.parse::<u64>().is_err();
    let [value] = <[Value; 1]>::try_from(values_in(cell).filter(|_| !is_too_long)?).ok()?;
    Some(value)
}

fn has_string(value: &Value) -> bool {
    value.as_array().map_or(value.is_string(), |items| items.iter().any(has_string))
}

/// The cell, or each word of its lists.
fn as_strings(cell: &str) -> Value {
    let quoted = |piece: &str| {
        let word = piece.trim_end_matches(['[', ',', ']']);
        let text = Some(word.trim()).filter(|word| !word.is_empty());
        text.map_or_else(String::new, |text| Value::from(text).to_string()) + &piece[word.len()..]
    };
    let json = String::from_iter(cell.split_inclusive(['[', ',', ']']).map(quoted));
    let list = serde_json::from_str(&json).ok().filter(Value::is_array);
    list.unwrap_or_else(|| cell.into())
}

/// As in `문자열 s가`, `문자열 배열 s가` and `s는 숫자로 된 문자열입니다`. In `문자열 n개`, it counts them.
fn is_called_string(name: &str, prose: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    prose.match_indices(name).any(|(at, _)| {
        let (before, after) = (&prose[..at], &prose[at + name.len()..]);
        let noun = before.trim_end().trim_end_matches("배열").trim_end();
        let sentence = after.split(['.', ',']).next().unwrap_or_default();
        !before.ends_with(is_part)
            && (noun.ends_with(STRING) && !after.starts_with(|next| is_part(next) || next == '개')
                || after.starts_with(['은', '는'])
                    && sentence.ends_with(&format!("{STRING}입니다")))
    })
}

fn returns_number(prose: &str) -> bool {
    RETURNS.iter().flat_map(|verb| prose.match_indices(verb)).any(|(at, _)| {
        let words = || prose[..at].split_whitespace().rev().take(WORDS_OF_RESULT);
        words().any(|word| NUMBERS.iter().any(|number| word.starts_with(number)))
            && !words().any(|word| word.starts_with(STRING) && !word.ends_with('의'))
    })
}
