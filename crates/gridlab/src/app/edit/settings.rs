//! The settings of a problem that a form shows. Any other in its file stays.

use std::fs;

use gridlab_core::{clean, text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::app::{parse_time_limit, parse_tolerance, typed};
use crate::errors::CommandError;
use crate::home::{Parts, SETTINGS_FILE};
use crate::problem::address;
use crate::wording::TextError;

/// Each is as it was typed, and an empty one is left out.
#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub title: String,
    pub url: String,
    pub seconds: String,
    pub memory_mib: String,
    pub tolerance: String,
}

fn stored(parts: &Parts) -> Map<String, Value> {
    let yaml = clean::text(&fs::read(parts.folder.join(SETTINGS_FILE)).unwrap_or_default());
    serde_saphyr::from_str(&yaml).unwrap_or_default()
}

impl Settings {
    pub fn of(parts: &Parts) -> Self {
        let fields = stored(parts);
        let word = |name| match fields.get(name) {
            Some(Value::String(word)) => word.clone(),
            None | Some(Value::Null) => String::new(),
            Some(other) => other.to_string(),
        };
        let milliseconds = fields.get("timeLimitMs").and_then(Value::as_f64);
        Self {
            title: word("title"),
            url: word("url"),
            seconds: milliseconds.map(|own| (own / 1000.0).to_string()).unwrap_or_default(),
            memory_mib: word("memoryLimitMb"),
            tolerance: word("tolerance"),
        }
    }

    pub(super) fn yaml_for(&self, parts: &Parts) -> Result<String, CommandError> {
        let title = Some(self.title.trim()).filter(|title| !title.is_empty()).ok_or_else(|| {
            CommandError::Invalid(text!("the problem needs a title", "문제의 제목을 적어 주세요"))
        })?;
        let time = typed(text!("the time limit", "시간 제한"), &self.seconds, parse_time_limit)?;
        let new = [
            ("title", json!(title)),
            ("url", json!(typed(text!("the address", "문제 주소"), &self.url, parse_url)?)),
            (
                "timeLimitMs",
                json!(time.map(|time| (time.as_secs_f64() * 1000.0).round().max(1.0) as u32)),
            ),
            (
                "memoryLimitMb",
                json!(typed(
                    text!("the memory limit", "메모리 제한"),
                    &self.memory_mib,
                    parse_mib
                )?),
            ),
            (
                "tolerance",
                json!(typed(
                    text!("the allowed error", "허용 오차"),
                    &self.tolerance,
                    parse_tolerance
                )?),
            ),
        ];
        let mut fields = stored(parts);
        fields.extend(new.map(|(name, value)| (name.into(), value)));
        fields.retain(|_, value| !value.is_null());
        Ok(serde_saphyr::to_string(&fields).expect("YAML can hold all that JSON can"))
    }
}

fn parse_url(typed: &str) -> Result<String, TextError> {
    let url = address::all_in(typed).next().map(String::from);
    url.ok_or_else(|| {
        text!("expected one that starts with https://", "https://로 시작하는 주소를 적으세요")
            .into()
    })
}

fn parse_mib(typed: &str) -> Result<u32, TextError> {
    let mib = typed.parse().ok().filter(|mib| (1..=1_000_000).contains(mib));
    mib.ok_or_else(|| {
        text!("expected a whole number from 1 to 1000000", "1부터 1000000까지의 정수를 적으세요")
            .into()
    })
}
