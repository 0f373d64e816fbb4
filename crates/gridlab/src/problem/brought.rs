//! Makes a problem's folder in `GRIDLAB_HOME`, from samples that were pasted or sent.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use gridlab_core::{Problem, clean, text};
use gridlab_judge::Summary;
use serde::{Deserialize, Serialize};

use super::address;
use super::discover::samples_in;
use super::named::Named;
use super::streams::Streams;
use crate::errors::CommandError;
use crate::files::{self, Staging};
use crate::home::{Home, SETTINGS_FILE};
use crate::statement::Statement;
use crate::wording::on_one_line;

const MAX_SAMPLES: usize = 200;
const MAX_TITLE_CHARS: usize = 200;

/// The names of its fields are Competitive Companion's.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Brought {
    pub name: String,
    pub url: Option<String>,
    /// Such as a contest.
    pub group: Option<String>,
    /// In milliseconds.
    pub time_limit: Option<f64>,
    /// In MB.
    pub memory_limit: Option<f64>,
    pub tests: Vec<Example>,
    #[serde(flatten)]
    pub streams: Streams,
    #[serde(skip)]
    has_statement: bool,
}

#[derive(Deserialize)]
pub struct Example {
    pub input: String,
    pub output: String,
}

/// The content of `metadata.yaml`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Settings<'a> {
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_limit_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    memory_limit_mb: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input_file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output_file: Option<&'a str>,
}

impl Brought {
    /// It is called `name` if its statement has no title. Its samples stay in that statement, so that a
    /// corrected one replaces them.
    pub fn of(statement: &Statement, name: Option<&str>) -> Self {
        let head = &statement.head;
        let (seconds, memory_mib) = statement.limits();
        Self {
            name: head.title.as_deref().or(name).unwrap_or_default().into(),
            url: head.url.clone(),
            group: None,
            time_limit: seconds.map(|seconds| seconds * 1000.0),
            memory_limit: memory_mib.map(|mib| mib as f64),
            tests: Vec::new(),
            streams: Streams::default(),
            has_statement: true,
        }
    }

    /// In a folder that need not exist.
    pub fn keep_in(&self, folder: &Path) -> Result<Named, CommandError> {
        self.check()?;
        let settings = self.settings();
        let made = fs::create_dir_all(folder)
            .and_then(|()| files::create(&folder.join(SETTINGS_FILE), settings.as_bytes()));
        made.map_err(CommandError::writing(folder))?;
        let named = Named::at(folder.as_ref(), folder);
        Home::require()?.clear_place(&named.key).map(|()| named)
    }

    /// A problem that was brought before gains the samples that it lacks, and no more.
    pub fn keep(&self, home: &Home) -> Result<Named, CommandError> {
        let number = self.url().and_then(|url| address::baekjoon_numbers(url).next());
        if let Some(problem) = number.and_then(|number| Problem::find(&number.to_string())) {
            return Ok(Named::built_in(problem));
        }
        self.check()?;
        self.streams.case_files().map_err(CommandError::Invalid)?;
        let folder = match number {
            Some(number) => {
                self.place(home, [home.problems().join("boj").join(number.to_string())], &|_| true)
            }
            None => {
                // `boj` holds the problems that have numbers, and a built-in name would hide it.
                let name = files::safe_name(&self.name);
                let names = files::numbered_names(&name)
                    .filter(|name| name != "boj" && Problem::find_exactly(name).is_none());
                // It may have come before under another title.
                let known = files::folders_in(&home.problems()).into_iter();
                let known = known.filter(|folder| self.is_in(folder));
                let folders = known.chain(names.map(|name| home.problems().join(name)));
                self.place(home, folders, &|folder| self.is_in(folder))
            }
        }?;
        Ok(Named::at(folder.as_ref(), &folder))
    }

    pub fn title(&self) -> String {
        as_title(&self.name)
    }

    pub fn group(&self) -> Option<String> {
        self.group.as_deref().map(as_title).filter(|group| !group.is_empty())
    }

    pub fn url(&self) -> Option<&str> {
        address::all_in(self.url.as_deref()?).next()
    }

    pub fn check(&self) -> Result<(), CommandError> {
        let fault = match self.tests.len() {
            _ if self.title().is_empty() => {
                text!("the problem needs a title", "문제의 제목을 적어 주세요")
            }
            0 if self.has_statement => return Ok(()),
            0 => text!(
                "the problem has no sample; give at least one, with its output",
                "예제가 없습니다. 입력과 출력을 한 쌍 이상 적어 주세요"
            ),
            1..=MAX_SAMPLES => return Ok(()),
            _ => text!(
                "a problem may be brought with at most {MAX_SAMPLES} samples",
                "예제는 {MAX_SAMPLES}개까지 가져올 수 있습니다"
            ),
        };
        Err(CommandError::Invalid(fault))
    }

    fn is_in(&self, folder: &Path) -> bool {
        let url = Summary::read(folder).and_then(|summary| summary.url);
        self.url()
            .is_some_and(|own| url.as_deref().map(address::essence) == Some(address::essence(own)))
    }

    /// The first of `folders` that is free, or that `is_same` problem already.
    fn place(
        &self,
        home: &Home,
        folders: impl IntoIterator<Item = PathBuf>,
        is_same: &dyn Fn(&Path) -> bool,
    ) -> Result<PathBuf, CommandError> {
        let problems = home.problems();
        let staging = fs::create_dir_all(&problems).and_then(|()| Staging::new_in(&problems));
        let staging = staging.map_err(CommandError::writing(&problems))?;
        let new = staging.content();
        fs::create_dir(&new)
            .and_then(|()| files::create(&new.join(SETTINGS_FILE), self.settings().as_bytes()))
            .map_err(CommandError::writing(&problems))?;
        self.add_samples(&new)?;
        for folder in folders {
            let is_free = || folder.symlink_metadata().is_err();
            if is_free() {
                let parent = folder.parent().unwrap_or(&problems);
                match fs::create_dir_all(parent).and_then(|()| fs::rename(&new, &folder)) {
                    // Another server was quicker.
                    Err(_) if !is_free() => {}
                    moved => {
                        moved.map_err(CommandError::writing(&folder))?;
                        let key = Named::at(folder.as_ref(), &folder).key;
                        return home.clear_place(&key).map(|()| folder);
                    }
                }
            }
            if is_same(&folder) {
                return self.add_samples(&folder).map(|()| folder);
            }
        }
        unreachable!("the folders end only with one that is the same problem's")
    }

    fn settings(&self) -> String {
        let whole = |limit: Option<f64>| {
            limit.filter(|limit| (1.0..=1e6).contains(limit)).map(|limit| limit.ceil() as u32)
        };
        let [input_file, output_file] = self.streams.file_names();
        let settings = Settings {
            title: &self.title(),
            url: self.url(),
            group: self.group(),
            time_limit_ms: whole(self.time_limit),
            memory_limit_mb: whole(self.memory_limit),
            input_file,
            output_file,
        };
        serde_saphyr::to_string(&settings).expect("YAML can hold any strings and numbers")
    }

    /// Each is stored as it came, since the spaces at the ends of its lines may be meant.
    fn add_samples(&self, folder: &Path) -> Result<(), CommandError> {
        let known = samples_in(folder).map_err(CommandError::Trouble)?;
        let mut paths = (1..).map(|nth| {
            ["in", "out"].map(|extension| folder.join(format!("sample_{nth}.{extension}")))
        });
        for Example { input, output } in &self.tests {
            let meant = clean::tidied(input.clone().into());
            if known.iter().any(|sample| clean::tidied(sample.input.clone()) == meant) {
                continue;
            }
            // One that was stored without the spaces of its grid gets them back.
            let bare = clean::trimmed(&meant);
            let answer = Some(clean::trimmed(output.as_bytes()));
            let cut = known.iter().filter(|sample| sample.input == bare && sample.answer == answer);
            let mut cut = cut.map(|sample| folder.join(format!("{}.in", sample.name)));
            if let Some(path) = cut.find(|path| path.is_file()) {
                files::replace(&path, input.as_bytes())?;
                continue;
            }
            // An input comes before its answer, and may have been left without it.
            let is_written = |path: &Path| fs::read(path).is_ok_and(|own| own == input.as_bytes());
            let is_free = |[input, output]: &[PathBuf; 2]| {
                !output.exists() && (!input.exists() || is_written(input))
            };
            let [input_path, output_path] = paths.find(is_free).expect("the names do not end");
            let created = match is_written(&input_path) {
                true => Ok(()),
                false => files::create(&input_path, input.as_bytes()),
            };
            match created.and_then(|()| files::create(&output_path, output.as_bytes())) {
                // Another server is adding the same samples.
                Err(cause) if cause.kind() == ErrorKind::AlreadyExists => break,
                created => created.map_err(CommandError::writing(&input_path))?,
            }
        }
        Ok(())
    }
}

fn as_title(title: &str) -> String {
    on_one_line(title).chars().take(MAX_TITLE_CHARS).collect()
}
