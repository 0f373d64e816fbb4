//! Statements and editorials, and the examples that the statements print.

use crate::{Language, Problem};

/// The Markdown files of a problem's folder, each in the order of [`Language`].
pub(crate) struct Documents {
    pub statement: [&'static str; 2],
    pub editorial: [&'static str; 2],
}

/// The documents in the folder of the file that calls this.
macro_rules! documents {
    () => {
        Documents {
            statement: [include_str!("statement.en.md"), include_str!("statement.ko.md")],
            editorial: [include_str!("solution.en.md"), include_str!("solution.ko.md")],
        }
    };
}
pub(crate) use documents;

/// An input that a statement prints, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl Problem {
    /// The statement in Markdown, with its limits, examples and source.
    pub fn statement(self, language: Language) -> String {
        self.own_part(self.facts().documents.statement[language as usize], language)
    }

    /// How the problem is solved, and the usual mistakes, in Markdown.
    pub fn editorial(self, language: Language) -> String {
        self.own_part(self.facts().documents.editorial[language as usize], language)
    }

    /// The examples of the statement.
    pub fn examples(self) -> Vec<Example> {
        examples_in(&self.statement(Language::English))
    }

    /// Problems may share a file. A line that ends in `<!-- only NAME -->` is for that problem
    /// alone, and the first line's title, up to any colon, becomes this problem's own.
    fn own_part(self, markdown: &str, language: Language) -> String {
        let title = if language == Language::Korean { self.korean_title() } else { self.title() };
        let (heading, body) = markdown.split_once('\n').unwrap_or_default();
        let subtitle = heading.find(':').map_or("", |colon| &heading[colon..]);
        let lines = body.lines().filter_map(|line| match line.split_once(" <!-- only ") {
            Some((text, name)) => (name.strip_suffix(" -->") == Some(self.name())).then_some(text),
            None => Some(line),
        });
        lines.fold(format!("# {title}{subtitle}\n"), |text, line| text + line + "\n")
    }
}
