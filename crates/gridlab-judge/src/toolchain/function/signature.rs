//! A function's arguments as lines of words, which is what a spec describes.
//!
//! A list is its length and then its items. Rows that are all as long have that length once, after
//! the list's own, and short ones that are as long in every example have none.

use serde_json::Value;

use super::as_answer;
use super::values::{unquoted, value_text, values_in};

/// These stand for a space, a line break and an empty string, so that a string is one word.
const SPACE: &str = "␣";
const BREAK: &str = "␤";
const EMPTY: &str = "∅";
/// Longer rows are a grid's, whose width may vary.
const MAX_RECORD: usize = 5;

/// What the examples show of a function.
#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    arguments: Vec<Shape>,
    may_return_digits: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Shape {
    /// A number or a boolean.
    Plain,
    Text,
    List(Box<Shape>),
    Record(usize, Box<Shape>),
    Grid(Box<Shape>),
}

impl Shape {
    fn of(values: &[&Value]) -> Self {
        let lists = Vec::from_iter(values.iter().filter_map(|value| value.as_array()));
        if lists.is_empty() {
            return if values.iter().any(|value| value.is_string()) {
                Self::Text
            } else {
                Self::Plain
            };
        }
        let items = Vec::from_iter(lists.iter().copied().flatten());
        let cell = match Self::of(&items) {
            Self::List(cell) => cell,
            item => return Self::List(item.into()),
        };
        let width = |row: &Value| row.as_array().map_or(0, Vec::len);
        let is_even = |rows: &[&Value]| rows.iter().all(|row| width(row) == width(rows[0]));
        let is_square = lists.iter().all(|rows| rows.iter().all(|row| width(row) == rows.len()));
        match width(items[0]) {
            own @ 1..=MAX_RECORD if is_even(&items) && !is_square => {
                Self::List(Self::Record(own, cell).into())
            }
            _ if lists.iter().all(|rows| is_even(&Vec::from_iter(*rows))) => Self::Grid(cell),
            _ => Self::List(Self::List(cell).into()),
        }
    }

    fn is_word(&self) -> bool {
        matches!(self, Self::Plain | Self::Text)
    }

    /// Each word is followed by a space.
    fn write(&self, value: &Value, text: &mut String) -> Option<()> {
        let word = match (self, value) {
            (Self::Plain, Value::Number(_) | Value::Bool(_)) => value_text(value),
            (Self::Text, Value::String(own)) if own.is_empty() => EMPTY.into(),
            (Self::Text, Value::String(own))
                if !own.contains(
                    [SPACE, BREAK, EMPTY].concat().chars().collect::<Vec<_>>().as_slice(),
                ) =>
            {
                Some(own.replace(' ', SPACE).replace('\n', BREAK))
                    .filter(|own| !own.contains(char::is_whitespace))?
            }
            (Self::Record(width, item), Value::Array(items)) if items.len() == *width => {
                return items.iter().try_for_each(|own| item.write(own, text));
            }
            (Self::List(item), Value::Array(items)) => {
                let is_own_line = text.is_empty();
                *text += &format!("{}{}", items.len(), if is_own_line { "\n" } else { " " });
                return item.write_all(items, is_own_line && **item != Self::Plain, text);
            }
            (Self::Grid(cell), Value::Array(rows)) => {
                let width = rows.first().map_or(Some(0), |row| row.as_array().map(Vec::len))?;
                *text += &format!("{} {width}\n", rows.len());
                return Self::Record(width, cell.clone()).write_all(rows, true, text);
            }
            _ => return None,
        };
        *text += &(word + " ");
        Some(())
    }

    fn write_all(&self, items: &[Value], has_lines: bool, text: &mut String) -> Option<()> {
        for (nth, item) in items.iter().enumerate() {
            *text += if has_lines && nth > 0 { "\n" } else { "" };
            self.write(item, text)?;
        }
        Some(())
    }

    fn read<'a>(&self, words: &mut impl Iterator<Item = &'a str>) -> Option<Value> {
        let mut count = || words.next()?.parse::<usize>().ok();
        let (count, item) = match self {
            Self::Plain => {
                return serde_json::from_str(words.next()?)
                    .ok()
                    .filter(|own: &Value| !own.is_array());
            }
            Self::Text => {
                return Some(
                    words
                        .next()?
                        .replace(SPACE, " ")
                        .replace(BREAK, "\n")
                        .replace(EMPTY, "")
                        .into(),
                );
            }
            Self::List(item) => (count()?, (**item).clone()),
            Self::Record(width, item) => (*width, (**item).clone()),
            Self::Grid(cell) => {
                let (rows, width) = (count()?, count()?);
                (
                    Some(rows).filter(|&rows| rows == 0 || width > 0)?,
                    Self::Record(width, cell.clone()),
                )
            }
        };
        (0..count).map(|_| item.read(words)).collect()
    }
}

impl Signature {
    /// `None` unless the inputs are calls with as many arguments each.
    pub(crate) fn of(inputs: &[Vec<u8>], may_return_digits: bool) -> Option<Self> {
        let calls = inputs.iter().map(|input| values_in(str::from_utf8(input).ok()?));
        let calls = Vec::from_iter(calls.flatten());
        let count = calls.first()?.len();
        let calls = || calls.iter().filter(|call| call.len() == count);
        let shape = |nth| Shape::of(&Vec::from_iter(calls().map(|call| &call[nth])));
        Some(Self { arguments: (0..count).map(shape).collect(), may_return_digits })
    }

    /// A result in the one way that it is compared in.
    pub(crate) fn answer(&self, text: Vec<u8>) -> Vec<u8> {
        match str::from_utf8(&text).ok().and_then(values_in).as_deref() {
            Some([value]) if self.may_return_digits => (value_text(&unquoted(value)) + "\n").into(),
            _ => as_answer(text),
        }
    }

    /// How many arguments it takes.
    pub(crate) fn len(&self) -> usize {
        self.arguments.len()
    }

    /// Whether each argument is a list.
    pub(crate) fn lists(&self) -> impl Iterator<Item = bool> {
        self.arguments.iter().map(|shape| !shape.is_word())
    }

    /// `None` if an argument has another shape.
    pub(crate) fn lines(&self, arguments: &[Value]) -> Option<Vec<u8>> {
        (arguments.len() == self.arguments.len()).then_some(())?;
        let mut lines = String::new();
        for (shape, value) in self.arguments.iter().zip(arguments) {
            let mut text = String::new();
            shape.write(value, &mut text)?;
            let is_bare = text.ends_with('\n') && *shape != Shape::List(Shape::Plain.into());
            lines += &(text + if is_bare { "" } else { "\n" }).replace(" \n", "\n");
        }
        Some(lines.into())
    }

    /// Those of a call as it is typed, or of its [`lines`](Self::lines).
    pub fn arguments(&self, input: &[u8]) -> Option<Vec<Value>> {
        let text = str::from_utf8(input).ok()?;
        let by_lines = || {
            let mut words = text.split_ascii_whitespace();
            let values =
                self.arguments.iter().map(|shape| shape.read(&mut words)).collect::<Option<_>>()?;
            words.next().is_none().then_some(values)
        };
        let typed = || values_in(text).filter(|values| values.len() == self.arguments.len());
        let is_typed =
            text.starts_with("solution(") || typed().is_some_and(|own| self.lines(&own).is_some());
        if is_typed { typed() } else { by_lines().or_else(typed) }
    }
}

#[test]
fn arguments_come_back_from_their_lines() {
    let calls = [
        r#"[3, 1], "a b", [[1, 2], [3, 4], [5, 6]], [[true]], [["x"], ["", "y"]], 2.5"#,
        r#"[], "", [], [[true, false], [false, false]], [], 7"#,
    ];
    let signature = Signature::of(&calls.map(Vec::from), false).unwrap();
    let lines = calls.map(|call| signature.lines(&values_in(call).unwrap()).unwrap());
    assert_eq!(
        lines[0],
        "2\n3 1\na␣b\n3\n1 2\n3 4\n5 6\n1 1\ntrue\n2\n1 x\n2 ∅ y\n2.5\n".as_bytes()
    );
    assert_eq!(lines[1], "0\n\n∅\n0\n2 2\ntrue false\nfalse false\n0\n7\n".as_bytes());
    for (call, lines) in calls.iter().zip(&lines) {
        assert_eq!(signature.arguments(lines), values_in(call));
        assert_eq!(signature.arguments(call.as_bytes()), values_in(call));
    }
}
