//! Turns a command in the table of languages into arguments.
//!
//! The first word is the programs to look for on `PATH`, with `|` between them, unless it starts
//! with a brace. A word in braces is replaced after the command is split, so it may hold spaces.

use std::ffi::OsString;
use std::path::PathBuf;

use super::runtime::Runtime;
use crate::error::{Error, Result, ToolError, ToolFault};

#[derive(Clone)]
pub(super) struct Template {
    pub program: PathBuf,
    pub arguments: Vec<String>,
}

pub(super) type Values = [(&'static str, String)];

pub(super) fn fill(word: &str, values: &Values) -> String {
    values.iter().fold(word.to_owned(), |word, (name, value)| word.replace(name, value))
}

impl Template {
    pub fn parse(command: &str, values: &Values, runtime: &Runtime) -> Result<Self> {
        let mut words = command.split_whitespace();
        let first = words.next().unwrap_or_default();
        let program =
            if first.starts_with('{') { fill(first, values).into() } else { find(first, runtime)? };
        Ok(Self { program, arguments: words.map(String::from).collect() })
    }

    pub fn argv(&self, values: &Values) -> Vec<OsString> {
        let arguments = self.arguments.iter().map(|word| fill(word, values).into());
        [self.program.clone().into()].into_iter().chain(arguments).collect()
    }
}

fn find(names: &str, runtime: &Runtime) -> Result<PathBuf> {
    let found = names.split('|').find_map(|name| which::which(name).ok());
    found.and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
        let tool = names.split('|').next().unwrap_or_default().into();
        Error::Tool(ToolError { tool, fault: ToolFault::Missing, products: runtime.products })
    })
}
