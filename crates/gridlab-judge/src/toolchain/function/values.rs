//! Numbers, strings, booleans and lists, as people type them and as they are shown.

use serde_json::Value;

/// A decimal is compared to so many significant digits.
const DIGITS: usize = 9;

/// Those of `[3, 1], 2`, of one on each line, or of a whole call. Python's spellings are taken, and a
/// word processor's quotes.
pub fn values_in(text: &str) -> Option<Vec<Value>> {
    let text = text.trim();
    let call = text
        .strip_prefix("solution(")
        .and_then(|rest| rest.trim_end_matches(';').strip_suffix(')'));
    let json = as_json(call.unwrap_or(text));
    let values: Vec<Value> =
        serde_json::Deserializer::from_str(&json).into_iter().collect::<Result<_, _>>().ok()?;
    (!values.is_empty()).then_some(values)
}

/// With spaces in place of the commas between the outermost values, and of their names.
fn as_json(text: &str) -> String {
    let (mut json, mut letters, mut depth) = (String::new(), text.chars().peekable(), 0);
    while let Some(letter) = letters.next() {
        match letter {
            '"' | '\'' | '“' | '‘' => {
                let closing = [('“', '”'), ('‘', '’')]
                    .iter()
                    .find(|own| own.0 == letter)
                    .map_or(letter, |own| own.1);
                json.push('"');
                while let Some(inner) = letters.next().filter(|inner| *inner != closing) {
                    let escaped =
                        letters.next_if(|next| inner == '\\' && "\"'\\nrtu/bf".contains(*next));
                    match (inner, escaped) {
                        (_, Some('\'')) => json.push('\''),
                        (_, Some(next)) => json.extend(['\\', next]),
                        ('"' | '\\', None) => json.extend(['\\', inner]),
                        _ => json.push(inner),
                    }
                }
                json.push('"');
            }
            '[' | '(' | '{' | ']' | ')' | '}' => {
                let opens = "[({".contains(letter);
                depth += if opens { 1 } else { -1 };
                json.push(if opens { '[' } else { ']' });
            }
            _ if letter.is_alphabetic() && !json.ends_with(|last: char| last.is_ascii_digit()) => {
                let rest = std::iter::from_fn(|| {
                    letters.next_if(|next| next.is_alphanumeric() || *next == '_')
                });
                let word: String = [letter].into_iter().chain(rest).collect();
                while letters.next_if_eq(&' ').is_some() {}
                if letters.next_if_eq(&'=').is_none() {
                    json += &(word.to_lowercase().replace("none", "null") + " ");
                }
            }
            _ if letter.is_whitespace() || letter == ',' && depth == 0 => json.push(' '),
            _ => json.push(letter),
        }
    }
    json
}

/// As JSON, with a space after each comma, and with `3.0` as `3`.
pub fn value_text(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", listed(items)),
        Value::Number(number) if number.is_f64() => {
            let rounded = format!("{:.*e}", DIGITS - 1, number.as_f64().unwrap_or_default());
            let whole = number.as_f64().filter(|exact| exact.fract() == 0.0);
            (whole.or(rounded.parse().ok()).unwrap_or_default() + 0.0).to_string()
        }
        other => other.to_string(),
    }
}

/// With `12` for each `"12"`. `"012"` stays, since no number is written so.
pub(super) fn unquoted(value: &Value) -> Value {
    let number = |text: &str| text.parse::<i64>().ok().filter(|own| own.to_string() == text);
    match value {
        Value::Array(items) => items.iter().map(unquoted).collect(),
        _ => value.as_str().and_then(number).map_or_else(|| value.clone(), Value::from),
    }
}

fn listed(values: &[Value]) -> String {
    Vec::from_iter(values.iter().map(value_text)).join(", ")
}

/// Such as `solution([3, 1], 2)`, on a line.
pub fn call_text(arguments: &[Value]) -> String {
    format!("solution({})\n", listed(arguments))
}

#[test]
fn values_are_read_however_they_are_typed() {
    let call = "solution([[3, 1], []], \"a, \\\"b' 가\", true, -2.5)\n";
    for typed in [
        call,
        "[[3,1],[]]\r\n\"a, \\\"b' 가\"\r\ntrue\r\n-25e-1",
        "rows = {{3, 1}, {}}, s='a, \"b\\' 가',\u{a0}True, -2.50",
    ] {
        assert_eq!(
            values_in(typed).map(|values| call_text(&values)).as_deref(),
            Some(call),
            "{typed}"
        );
    }
    assert_eq!(
        value_text(&serde_json::json!([3.0, 0.1 + 0.2, 1e15 + 1.0, -0.0])),
        "[3, 0.3, 1000000000000001, 0]"
    );
    assert_eq!([values_in(""), values_in("[1, 2"), values_in("abc")], [None, None, None]);
}
