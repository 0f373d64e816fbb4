//! A report as it is stored: JSON with a version of its own, so that any release opens it whole.

use serde::de::Error as _;
use serde_json::{Map, Value, json};

use crate::report::model::Report;

/// The one at place `n` takes version `n + 1` to the next. A change to what a [`Report`] stores
/// adds one, and changes none.
const UPGRADES: [fn(&mut Map<String, Value>); 1] = [add_warnings];
const VERSION: usize = UPGRADES.len() + 1;

pub fn write(report: &Report) -> String {
    let mut fields = json!(report);
    fields["version"] = VERSION.into();
    fields.to_string()
}

pub fn read(stored: &str) -> serde_json::Result<Report> {
    let mut fields: Map<String, Value> = serde_json::from_str(stored)?;
    // The first version had no number.
    let version = fields.get("version").and_then(Value::as_u64).unwrap_or(1) as usize;
    let upgrades = UPGRADES.get(version.saturating_sub(1)..);
    let upgrades =
        upgrades.ok_or_else(|| serde_json::Error::custom("a newer gridlab wrote this report"))?;
    upgrades.iter().for_each(|upgrade| upgrade(&mut fields));
    serde_json::from_value(fields.into())
}

/// What had been called warnings were notes on the problem.
fn add_warnings(report: &mut Map<String, Value>) {
    let notes = report.insert("warnings".into(), json!([])).unwrap_or_default();
    report.extend([("notes".into(), notes), ("has_no_answers".into(), false.into())]);
    if let Some(Value::Object(failed)) = report.get_mut("failing_case")
        && let Some(Value::Object(mut data)) = failed.remove("exhibit")
    {
        data.insert("has_answer".into(), true.into());
        failed.insert("data".into(), data.into());
    }
}
