//! How Competitive Companion, and so CPH, declares a problem's input and output.

use gridlab_core::{Text, text};
use gridlab_judge::CaseFiles;
use serde::Deserialize;

use crate::term::printable;

#[derive(Default, Deserialize)]
pub struct Streams {
    input: Option<Stream>,
    output: Option<Stream>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    #[serde(default)]
    r#type: String,
    file_name: Option<String>,
}

impl Streams {
    pub fn file_names(&self) -> [Option<&str>; 2] {
        [&self.input, &self.output].map(|stream| {
            stream.as_ref().filter(|stream| stream.r#type == "file")?.file_name.as_deref()
        })
    }

    pub fn case_files(&self) -> Result<CaseFiles, Text> {
        let [input, output] = self.file_names();
        CaseFiles::required(input, output).map_err(|name| {
            text!(
                "`{name}` cannot be the name of the problem's input or output file",
                "`{name}`: 문제의 입출력 파일 이름으로 쓸 수 없습니다",
                name = printable(&name),
            )
        })
    }

    /// Whether the judge picks the input file by a pattern, so that no one name is known.
    pub fn has_pattern(&self) -> bool {
        self.input.as_ref().is_some_and(|stream| stream.r#type == "regex")
    }
}
