//! A statement's samples: blocks under their headings, or a function's table.

use gridlab_judge::Calls;
use gridlab_spec::Section;

use super::blocks::{Block, by_section};
use super::table;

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

/// With what is known of their function, if they are calls.
pub fn in_body(body: &[Block]) -> (Vec<(String, String)>, Option<Calls>) {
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
        Block::Table(rows) if section == Section::Examples && samples.is_empty() => {
            table::read(rows, body)
        }
        _ => None,
    });
    table.map_or((samples, None), |(samples, calls)| (samples, Some(calls)))
}
