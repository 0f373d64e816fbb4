//! Says in one line what an input holds that is too large to show.

use gridlab_core::{Text, text};

use super::axis::Along;
use super::roles::Links;
use super::subject::{SeenBounds, Subject};
use crate::Spec;
use crate::model::{Column, FieldId, number_text, shown};

const MOST_PHRASES: usize = 6;

impl Spec {
    /// The sizes of `input` and what its values have in common: `N = 65,537; every A is 1`.
    /// `None` if it is not valid.
    pub fn describe(&self, input: &[u8]) -> Option<Text> {
        let subject = Subject::read(self, input, SeenBounds::Ignore)?;
        let (mut phrases, mut ends) = (Vec::new(), Vec::new());
        for along in subject.directions() {
            phrases
                .extend(matches!(along, Along::Run(_)).then(|| length(&subject, along)).flatten());
        }
        for field in 0..self.format.fields.len() {
            if let Some((to, shape)) = shape(&subject, field) {
                phrases.push(shape);
                ends.push(to);
            } else if !ends.contains(&field) {
                phrases.extend(values(&subject, field));
            }
        }
        joined(phrases, "; ")
    }

    /// Only the sizes of `input`: `N = 1,000, M = 500`. Where it has none, its numbers.
    /// `None` if it is not valid.
    pub fn describe_counts(&self, input: &[u8]) -> Option<Text> {
        let subject = Subject::read(self, input, SeenBounds::Ignore)?;
        let mut directions = subject.directions();
        directions.sort();
        // Beside a count, the length of a command or a name says nothing.
        if directions.iter().any(|along| !matches!(along, Along::Word(_))) {
            directions.retain(|&along| {
                !matches!(along, Along::Word(_)) || subject.axes_along(along).len() == 1
            });
        }
        let lengths = directions.into_iter().filter_map(|along| length(&subject, along));
        joined(lengths.collect(), ", ").or_else(|| {
            let fields = 0..self.format.fields.len();
            joined(fields.filter_map(|field| values(&subject, field)).collect(), ", ")
        })
    }
}

fn joined(mut phrases: Vec<Text>, separator: &str) -> Option<Text> {
    phrases.dedup();
    if phrases.len() > MOST_PHRASES {
        phrases.splice(MOST_PHRASES.., [text!("…", "…")]);
    }
    phrases.into_iter().reduce(|a, b| text!("{a}{separator}{b}", "{a}{separator}{b}", a = a, b = b))
}

/// With commas between the thousands.
fn grouped(scaled: i128, places: u32) -> String {
    let mut text = number_text(scaled, places);
    let mut end = text.find('.').unwrap_or(text.len());
    while end > 3 + usize::from(scaled < 0) {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

fn length(subject: &Subject, along: Along) -> Option<Text> {
    let lengths = || subject.axes_along(along).map(|axis| axis.length);
    let sign = if lengths().min() == lengths().max() { "=" } else { "≤" };
    let most = grouped(lengths().max()? as i128, 0);
    let format = subject.format();
    Some(match along {
        Along::Size(field) => {
            let name = &format.fields[field].name;
            text!("{name} {sign} {most}", "{name} {sign} {most}")
        }
        Along::Word(field) => {
            let name = &format.fields[field].name;
            text!("length of {name} {sign} {most}", "{name}의 길이 {sign} {most}")
        }
        Along::Run(scope) => {
            let name = &format.fields.iter().find(|f| format.is_within(f.scope, scope))?.name;
            text!("number of {name} {sign} {most}", "{name}의 개수 {sign} {most}")
        }
    })
}

/// If `from` is the first end of the edges of a path or a star: the other end, and which it is.
fn shape(subject: &Subject, from: FieldId) -> Option<(FieldId, Text)> {
    let to = subject.roles.labels.iter().find_map(|labels| match labels.links {
        Links::Tree(first, to) | Links::Edges(first, to) if first == from => Some(to),
        _ => None,
    })?;
    let edges = || subject.numbers(from).iter().zip(subject.numbers(to));
    let mut ends = [subject.numbers(from), subject.numbers(to)].concat();
    ends.sort_unstable();
    let degrees = || ends.chunk_by(|a, b| a == b).map(<[_]>::len);
    let count = edges().len();
    if count < 3 || degrees().count() != count + 1 || edges().any(|(a, b)| a == b) {
        return None;
    }
    let is_tree = subject.roles.labels.iter().any(|labels| labels.links == Links::Tree(from, to));
    let is_chain = is_tree || edges().all(|(a, b)| a.abs_diff(*b) == 1);
    match degrees().max()? {
        2 if is_chain => Some((to, text!("the edges form one path", "간선은 한 줄로 이어짐"))),
        most if most == count => {
            Some((to, text!("all edges meet at one vertex", "모든 간선이 한 정점에 모임")))
        }
        _ => None,
    }
}

fn values(subject: &Subject, field: FieldId) -> Option<Text> {
    let (column, about) = (&subject.values.columns[field], &subject.format().fields[field]);
    let name = &about.name;
    let Column::Numbers(numbers) = column else { return words(subject, field) };
    let range = column.span();
    let [least, most] = [range.least, range.most].map(|end| grouped(end, about.places()));
    Some(match numbers.len() {
        0 => return None,
        1 => text!("{name} = {most}", "{name} = {most}"),
        _ if least == most => text!("every {name} is {most}", "{name} 값은 모두 {most}"),
        _ if numbers.is_sorted() => {
            text!("{name} rises from {least} to {most}", "{name} 값은 {least}부터 {most}까지 증가")
        }
        _ if numbers.iter().rev().is_sorted() => {
            text!("{name} falls from {most} to {least}", "{name} 값은 {most}부터 {least}까지 감소")
        }
        _ => text!("{least} ≤ {name} ≤ {most}", "{least} ≤ {name} ≤ {most}"),
    })
}

fn words(subject: &Subject, field: FieldId) -> Option<Text> {
    let (column, name) = (&subject.values.columns[field], &subject.format().fields[field].name);
    let all = || (0..column.len()).map(|row| column.word(row));
    let first = all().next()?;
    if first.len() <= 12 && all().all(|word| word == first) {
        let word = shown(first);
        return Some(match column.len() {
            1 => text!("{name} = `{word}`", "{name} = `{word}`"),
            _ => text!("every {name} is `{word}`", "{name} 값은 모두 `{word}`"),
        });
    }
    let has_free_length = !subject.roles.has_given_length(field) && column.span().most > 12;
    let length = has_free_length.then(|| length(subject, Along::Word(field))).flatten();
    let byte = first.first().filter(|&byte| all().flatten().all(|other| other == byte));
    let filling = byte.map(|&byte| {
        let symbol = shown(&[byte]);
        text!("every character of {name} is `{symbol}`", "{name}의 문자는 모두 `{symbol}`")
    });
    joined(length.into_iter().chain(filling).collect(), "; ")
}
