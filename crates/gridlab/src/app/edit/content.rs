//! A part as the user types it, and as its files hold it.

use std::fs;
use std::path::Path;

use gridlab_core::{clean, text};
use gridlab_judge::{Runtime, SPEC_FILE, Source, Spec};
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::app::parse_runtime;
use crate::errors::{self, CommandError};
use crate::home::history::Code;
use crate::home::{File, Kind, Parts, Write};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Content {
    Settings(Settings),
    /// A kept case with a blank output is answered by the reference.
    Case {
        input: String,
        output: String,
    },
    Reference(Code),
    /// A statement or a spec.
    Text {
        text: String,
    },
}

impl Content {
    pub fn read(parts: &Parts, kind: Kind, files: &[File]) -> Self {
        let text = |nth: usize| clean::text(&fs::read(parts.path(&files[nth])).unwrap_or_default());
        match kind {
            Kind::Settings => Self::Settings(Settings::of(parts)),
            Kind::Sample | Kind::Case => Self::Case { input: text(0), output: text(1) },
            Kind::Reference => {
                let runtime = Runtime::of_file(files[0].name().as_ref()).map(Runtime::name);
                Self::Reference(Code {
                    runtime: runtime.unwrap_or_default().into(),
                    source: text(0),
                })
            }
            Kind::Statement | Kind::Spec => Self::Text { text: text(0) },
        }
    }

    /// The first is of the file that names the part. Also gives a reference's source.
    pub(super) fn writes(
        &self,
        kind: Kind,
        parts: &Parts,
        files: &[File],
    ) -> Result<(Vec<Write>, Option<Source>), CommandError> {
        let write = |nth: usize, text: &str| (files[nth].clone(), Some(text.into()));
        let writes = match (self, kind) {
            (Self::Settings(settings), Kind::Settings) => {
                vec![write(0, &settings.yaml_for(parts)?)]
            }
            (Self::Case { input, output }, Kind::Sample | Kind::Case)
                if !output.trim().is_empty() =>
            {
                vec![write(0, input), write(1, output)]
            }
            (Self::Case { input, .. }, Kind::Case) if !input.trim().is_empty() => {
                vec![write(0, input), (files[1].clone(), None)]
            }
            (Self::Reference(code), Kind::Reference) if !code.source.trim().is_empty() => {
                let runtime = parse_runtime(&code.runtime)?;
                let name = Path::new(files[0].name()).with_extension(runtime.extension());
                let name = name.to_string_lossy();
                let source = Source::new(&name, code.source.as_bytes(), Some(runtime))?;
                let file = File::Added(name.into());
                let renamed = (file != files[0]).then(|| (files[0].clone(), None));
                let writes = [(file, Some(code.source.clone().into()))].into_iter().chain(renamed);
                return Ok((writes.collect(), Some(source)));
            }
            (Self::Text { text }, Kind::Statement | Kind::Spec) if !text.trim().is_empty() => {
                if kind == Kind::Spec {
                    Spec::parse(text).map_err(|error| {
                        CommandError::Invalid(errors::in_spec(SPEC_FILE.as_ref(), &error))
                    })?;
                }
                vec![write(0, text)]
            }
            (_, Kind::Sample) => {
                return Err(CommandError::Invalid(text!(
                    "a sample needs its output",
                    "예제 출력을 적어 주세요"
                )));
            }
            _ => {
                return Err(CommandError::Invalid(text!(
                    "it is empty, so there is nothing to keep",
                    "내용이 비어 있어서 저장할 것이 없습니다"
                )));
            }
        };
        Ok((writes, None))
    }
}
