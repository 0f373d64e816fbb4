//! Statements and editorials, and the examples that the statements print.

/// The Markdown files of a problem's folder, each in the order of [`Language`](crate::Language).
pub(crate) struct Documents {
    pub statement: [&'static str; 2],
    pub editorial: [&'static str; 2],
}

/// The documents in the folder of the file that calls this. `$editorial` is the name of the
/// editorial's files, up to the language.
macro_rules! documents {
    ($editorial:literal) => {
        Documents {
            statement: [include_str!("statement.en.md"), include_str!("statement.ko.md")],
            editorial: [
                include_str!(concat!($editorial, ".en.md")),
                include_str!(concat!($editorial, ".ko.md")),
            ],
        }
    };
}
pub(crate) use documents;

/// An input that a statement prints, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The board, in the exact format.
    pub input: String,
    /// The answer, as a judge expects it.
    pub output: String,
}

/// The pairs of code blocks marked `input` and `output`.
pub(crate) fn examples_in(markdown: &str) -> Vec<Example> {
    let blocks = |fence| {
        let blocks = markdown.split(fence).skip(1);
        blocks.filter_map(|rest| Some(rest.split_once("```")?.0.to_owned()))
    };
    let pairs = blocks("```input\n").zip(blocks("```output\n"));
    pairs.map(|(input, output)| Example { input, output }).collect()
}

/// Problems may share a file. A line that ends in `<!-- only NAME -->` is kept only for the problem
/// of that name, and the first line's heading, up to any colon, is replaced by `title`.
pub(crate) fn for_problem(markdown: &str, problem: &str, title: &str) -> String {
    let (heading, body) = markdown.split_once('\n').unwrap_or_default();
    let subtitle = heading.find(':').map_or("", |colon| &heading[colon..]);
    let lines = body.lines().filter_map(|line| match line.split_once(" <!-- only ") {
        Some((text, name)) => (name.strip_suffix(" -->") == Some(problem)).then_some(text),
        None => Some(line),
    });
    lines.fold(format!("# {title}{subtitle}\n"), |text, line| text + line + "\n")
}
