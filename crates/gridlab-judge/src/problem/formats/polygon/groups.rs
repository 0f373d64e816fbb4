//! The points of a Polygon package.

use roxmltree::Node;

use super::SETTINGS;
use super::xml::children;
use crate::error::{Defect, Result};
use crate::problem::Scoring;
use crate::problem::contents::FixedCase;
use crate::problem::formats::root::Root;
use crate::problem::scoring::{Group, Member, Rule};

/// `None` where nothing is worth any points. `cases` are the tests, in order.
pub(super) fn scoring(
    root: &Root,
    testset: Node<'_, '_>,
    cases: &[FixedCase],
) -> Result<Option<Scoring>> {
    let points = |node: Node<'_, '_>| match node.attribute("points") {
        Some(text) => text
            .parse()
            .ok()
            .filter(|points: &f64| points.is_finite())
            .ok_or_else(|| root.bad_value(SETTINGS, "points", text)),
        None => Ok(0.0),
    };
    let worths =
        children(testset, "tests/test").into_iter().map(points).collect::<Result<Vec<f64>>>()?;
    let (declared, mut groups, mut total) =
        (children(testset, "groups/group"), Vec::<Group>::new(), 0.0);
    for &group in &declared {
        let name = group.attribute("name");
        if points(group)? > 0.0 && !cases.iter().any(|case| case.group.as_deref() == name) {
            return Err(root.error(SETTINGS, Defect::EmptyGroup(name.unwrap_or_default().into())));
        }
    }
    for name in cases.iter().map(|case| case.group.as_deref()) {
        let shown = name.unwrap_or("tests");
        if groups.iter().any(|group| group.name == shown) {
            continue;
        }
        let own: Vec<_> =
            cases.iter().zip(&worths).filter(|(case, _)| case.group.as_deref() == name).collect();
        let node = declared
            .iter()
            .copied()
            .find(|group| name.is_some() && group.attribute("name") == name);
        let is_whole =
            node.is_some_and(|group| group.attribute("points-policy") == Some("complete-group"));
        let sum: f64 = own.iter().map(|(_, worth)| **worth).sum();
        let whole = if is_whole && sum == 0.0 { node.map_or(Ok(0.0), points)? } else { sum };
        let member = |&(case, &worth): &(&FixedCase, &f64)| Member::Case {
            name: case.name.clone(),
            worth: if is_whole { whole } else { worth },
            on_rejection: 0.0,
        };
        let dependencies =
            node.into_iter().flat_map(|group| children(group, "dependencies/dependency"));
        total += whole;
        groups.push(Group {
            name: shown.into(),
            members: own.iter().map(member).collect(),
            rule: if is_whole { Rule::Min } else { Rule::Sum },
            requires: dependencies
                .filter_map(|other| other.attribute("group"))
                .map(String::from)
                .collect(),
            ..Group::default()
        });
    }
    let root =
        Group { members: groups.into_iter().map(Member::Group).collect(), ..Group::default() };
    Ok((total > 0.0).then_some(Scoring { root, scorer: None }))
}
