//! A statement's samples: blocks under their headings, or a function's table.

use gridlab_judge::{value_text, values_in};
use gridlab_spec::Section;

use super::blocks::{Block, by_section};

/// Among the examples, "Input" heads a sample.
pub fn name_headings(body: &mut [Block]) {
    let start = body.iter().position(|block| block.section() == Some(Section::Examples));
    for block in body.iter_mut().skip(start.unwrap_or(usize::MAX)) {
        match block.section() {
            Some(Section::Input) => *block = Block::Heading("Sample input".into()),
            Some(Section::Output) => *block = Block::Heading("Sample output".into()),
            _ => {}
        }
    }
}

/// With the names of the parameters, if they are a function's.
pub fn in_body(body: &[Block]) -> (Vec<(String, String)>, Option<Vec<String>>) {
    let (mut samples, mut input) = (Vec::new(), None);
    for (at, heading) in body.iter().enumerate() {
        let mut under =
            body[at + 1..].iter().take_while(|block| !matches!(block, Block::Heading(_)));
        let mut code = || {
            under.find_map(
                |block| if let Block::Code(code) = block { Some(code.clone()) } else { None },
            )
        };
        match heading.section() {
            // A problem may have no input.
            Some(Section::SampleInput) => input = Some(code().unwrap_or_default()),
            Some(Section::SampleOutput) => samples.extend(input.take().zip(code())),
            _ => {}
        }
    }
    let table = by_section(body).find_map(|(section, block)| match block {
        Block::Table(rows) if section == Section::Examples && samples.is_empty() => calls(rows),
        _ => None,
    });
    table.map_or((samples, None), |(calls, names)| (calls, Some(names)))
}

type Calls = (Vec<(String, String)>, Vec<String>);

/// A column for each parameter, and then the result.
fn calls(rows: &[Vec<String>]) -> Option<Calls> {
    let (heading, rows) = rows.split_first()?;
    let (_, names) =
        heading.split_last().filter(|(_, names)| !names.is_empty() && !rows.is_empty())?;
    let call = |row: &Vec<String>| {
        let values = Vec::from_iter(row.iter().map(|cell| value(cell) + "\n"));
        let (answer, arguments) = values.split_last().filter(|_| row.len() == heading.len())?;
        Some((arguments.concat(), answer.clone()))
    };
    let names = names.iter().map(|name| name.replace('`', ""));
    Some((rows.iter().map(call).collect::<Option<_>>()?, names.collect()))
}

/// Some tables leave out the quotes of a string, or group the thousands of a number.
fn value(cell: &str) -> String {
    let cell = cell.replace('`', "");
    let is_grouped = cell.split(',').skip(1).all(|group| group.len() == 3);
    let number =
        cell.replace(',', "").parse::<i64>().ok().filter(|_| is_grouped && cell.contains(','));
    let cell = number.map_or(cell, |number| number.to_string());
    let bare_words = || {
        let words = cell
            .strip_prefix('[')?
            .strip_suffix(']')
            .filter(|words| !words.contains(['[', '"']))?;
        Some(words.split(',').map(str::trim).collect())
    };
    match values_in(&cell).as_deref() {
        Some([value]) => value_text(value),
        _ => value_text(&bare_words().unwrap_or_else(|| cell.as_str().into())),
    }
}
