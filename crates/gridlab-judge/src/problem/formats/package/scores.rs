//! The groups of a scored package, by the rules of the legacy format or of 2025-09.

use super::data::{DataGroup, DataMember};
use super::settings::Settings;
use super::values::{Word, Words};
use crate::error::Result;
use crate::problem::formats::root::Root;
use crate::problem::scoring::{Acceptance, Group, Member, Rule};

/// What `secret` is worth in 2025-09, unless it says otherwise.
const DEFAULT_POINTS: f64 = 100.0;

pub(super) fn groups(root: &Root, settings: &Settings, data: &DataGroup) -> Result<Group> {
    // A draft of the newer format kept the older rules.
    if settings.is_legacy() || has_legacy_scoring(data) {
        legacy(root, settings, data)
    } else {
        modern(root, data)
    }
}

fn has_legacy_scoring(data: &DataGroup) -> bool {
    let inner = |member: &DataMember| matches!(member, DataMember::Group(group) if has_legacy_scoring(group));
    data.settings.has_legacy_scoring() || data.members.iter().any(inner)
}

/// `None` where there is no bound.
fn points(root: &Root, data: &DataGroup, key: &str, text: &str) -> Result<Option<f64>> {
    let number = if text == "unbounded" { Ok(f64::INFINITY) } else { text.parse() };
    Ok(Some(number.map_err(|_| root.bad_value(&data.file, key, text))?)
        .filter(|number| number.is_finite()))
}

/// In 2025-09 a folder with no settings is no group, and its cases are those of the group above.
fn without_plain_folders(data: &DataGroup) -> Vec<&DataMember> {
    let is_declared =
        |member: &DataMember| matches!(member, DataMember::Group(group) if group.is_declared);
    // `secret` has groups or cases and never both, so a folder among groups only lacks its settings.
    let has_only_groups =
        data.name.is_empty() || data.name == "secret" && data.members.iter().any(is_declared);
    let members = data.members.iter().flat_map(|member| match member {
        DataMember::Group(folder) if !folder.is_declared && !has_only_groups => {
            without_plain_folders(folder)
        }
        _ => vec![member],
    });
    members.collect()
}

fn members<'a>(
    all: impl IntoIterator<Item = &'a DataMember>,
    worth: f64,
    on_rejection: f64,
    inner: impl Fn(&DataGroup) -> Result<Group>,
) -> Result<Vec<Member>> {
    let member = |member: &DataMember| match member {
        DataMember::Case(name) => Ok(Member::Case { name: name.clone(), worth, on_rejection }),
        DataMember::Group(group) => inner(group).map(Member::Group),
    };
    all.into_iter().map(member).collect()
}

fn legacy(root: &Root, settings: &Settings, data: &DataGroup) -> Result<Group> {
    let own = &data.settings;
    let stated = |key, word: &Option<Word>| {
        word.as_ref().map_or(Ok(None), |word| points(root, data, key, &word.to_string()))
    };
    let (worth, on_rejection) =
        (stated("accept_score", &own.accept_score)?, stated("reject_score", &own.reject_score)?);
    let flags: Vec<_> = own.grader_flags.iter().flat_map(Words::split).collect();
    let top = own
        .range
        .as_ref()
        .and_then(|range| range.split().pop())
        .filter(|_| !settings.wants_low_score());
    let mut group = Group {
        name: data.name.clone(),
        members: members(
            &data.members,
            worth.unwrap_or(1.0),
            on_rejection.unwrap_or(0.0),
            |inner| legacy(root, settings, inner),
        )?,
        max_points: top.map_or(Ok(None), |top| points(root, data, "range", &top))?,
        is_open_ended: settings.is("score") || settings.wants_low_score(),
        ends_at_rejection: match own.on_reject.as_deref() {
            None | Some("break") => true,
            Some("continue") => false,
            Some(other) => return Err(root.bad_value(&data.file, "on_reject", other)),
        },
        ..Group::default()
    };
    if own.grading.as_deref() == Some("custom") {
        return Ok(Group { rule: Rule::Scorer(flags), acceptance: Acceptance::Always, ..group });
    }
    for flag in &flags {
        match flag.as_str() {
            "sum" => group.rule = Rule::Sum,
            "min" => group.rule = Rule::Min,
            "max" => group.rule = Rule::Max,
            "avg" => group.rule = Rule::Mean,
            "always_accept" => group.acceptance = Acceptance::Always,
            "accept_if_any_accepted" => group.acceptance = Acceptance::Any,
            // A group below the root may only have inherited it.
            "ignore_sample" => group.ignores_samples = data.name.is_empty(),
            "first_error" | "worst_error" | "no_errors" => {}
            other => root.note_setting(&data.file, other, &[]),
        }
    }
    Ok(group)
}

fn modern(root: &Root, data: &DataGroup) -> Result<Group> {
    let (own, name) = (&data.settings, data.name.as_str());
    let max_points = match &own.max_score {
        Some(word) => points(root, data, "max_score", &word.to_string())?,
        None if name == "sample" => Some(0.0),
        None => (name == "secret").then_some(DEFAULT_POINTS),
    };
    let rule = match own.score_aggregation.as_deref() {
        None if matches!(name, "" | "secret") => Rule::Sum,
        None | Some("pass-fail") => Rule::AllOrNothing,
        Some("sum") => Rule::Sum,
        Some("min") => Rule::Min,
        Some(other) => return Err(root.bad_value(&data.file, "score_aggregation", other)),
    };
    if rule == Rule::AllOrNothing && max_points.is_none() {
        return Err(root.bad_value(&data.file, "max_score", "unbounded"));
    }
    let inside = without_plain_folders(data);
    let sharers = if rule == Rule::Sum { inside.len() } else { 1 };
    let requires =
        own.require_pass.iter().flat_map(Words::split).map(|group| match group.as_str() {
            known if root.path(&format!("data/{known}")).is_dir() => Ok(group),
            short if root.path(&format!("data/secret/{short}")).is_dir() => {
                Ok(format!("secret/{short}"))
            }
            other => Err(root.bad_value(&data.file, "require_pass", other)),
        });
    Ok(Group {
        name: name.into(),
        members: members(inside, max_points.unwrap_or(0.0) / sharers as f64, 0.0, |inner| {
            modern(root, inner)
        })?,
        rule,
        max_points,
        is_open_ended: max_points.is_none(),
        requires: requires.collect::<Result<_>>()?,
        ..Group::default()
    })
}
