//! Reads a package of Polygon, with or without its generated tests and its answers.

mod groups;
mod statement;
mod testset;
mod xml;

use std::sync::Arc;
use std::time::Duration;

use gridlab_core::Verdict;
use roxmltree::{Document, Node};
use xml::{child, children, number};

use super::root::Root;
use super::sources;
use crate::error::{Defect, Result, Role};
use crate::grader::protocol::PointScale;
use crate::machine::process::{Limits, MIB};
use crate::part::Part;
use crate::problem::contents::{Contents, Format};
use crate::toolchain::{CaseFiles, Runtime};

pub(super) const SETTINGS: &str = "problem.xml";
const WRONG_TAGS: [(&str, Option<Verdict>); 4] = [
    ("wrong-answer", Some(Verdict::WrongAnswer)),
    ("time-limit-exceeded", Some(Verdict::TimeLimitExceeded)),
    ("memory-limit-exceeded", Some(Verdict::MemoryLimitExceeded)),
    ("rejected", None),
];

pub(super) fn read(root: &Root) -> Result<Contents> {
    let text = root.text(SETTINGS)?.unwrap_or_default();
    let document = Document::parse(&text).map_err(|error| {
        let place = Some((error.pos().row.into(), error.pos().col.into()));
        root.error(SETTINGS, Defect::Settings { place, message: error.to_string() })
    })?;
    let problem = document.root_element();
    let testset = main_testset(root, problem)?;
    let time = Duration::from_millis(number(root, testset, "time-limit")?);
    let mut contents = Contents::new(
        Format::Polygon,
        Limits::new(time, number(root, testset, "memory-limit")?.div_ceil(MIB)),
    );

    let parts = |path: &str, role| -> Result<Vec<Part>> {
        children(problem, path).into_iter().map(|node| program(root, node, role)).collect()
    };
    contents.checkers = parts("assets/checker", Role::Checker)?.into_iter().map(Arc::new).collect();
    contents.interactor = parts("assets/interactor", Role::Interactor)?.pop().map(Arc::new);
    contents.validators = parts("assets/validators/validator", Role::Validator)?;
    contents.validators.extend(parts("assets/validator", Role::Validator)?);
    let solutions = |tag: &str| -> Result<Vec<Part>> {
        let tagged = children(problem, "assets/solutions/solution")
            .into_iter()
            .filter(|node| node.attribute("tag") == Some(tag));
        tagged.map(|node| program(root, node, Role::Reference)).collect()
    };
    contents.references = solutions("main")?;
    contents.references.extend(solutions("accepted")?);
    for (tag, verdict) in WRONG_TAGS {
        contents.rejected.extend(solutions(tag)?.into_iter().map(|part| (part, verdict)));
    }

    testset::read(root, problem, testset, &mut contents)?;
    contents.scoring = groups::scoring(root, testset, &contents.cases)?;
    let is_percent =
        |node: Node<'_, '_>| node.attribute("treat-points-from-checker-as-percent") == Some("true");
    if problem.descendants().any(is_percent) {
        contents.point_scale = PointScale::Percent;
    } else if contents.scoring.is_some() {
        contents.point_scale = PointScale::Absolute;
    }
    let names = children(problem, "names/name");
    let title = names.iter().min_by_key(|name| name.attribute("language") != Some("english"));
    Ok(Contents {
        case_files: case_files(root, problem)?,
        title: title.and_then(|name| name.attribute("value")).map(String::from),
        statement: statement::read(root, &statement::STATEMENT)?,
        editorial: statement::read(root, &statement::TUTORIAL)?,
        spec: root.spec()?,
        ..contents
    })
}

fn case_files(root: &Root, problem: Node<'_, '_>) -> Result<CaseFiles> {
    let [input, output] =
        [("input-file", "stdin"), ("output-file", "stdout")].map(|(key, stream)| {
            child(problem, "judging")?.attribute(key).filter(|name| !["", stream].contains(name))
        });
    CaseFiles::required(input, output).map_err(|name| {
        root.bad_value(
            SETTINGS,
            if output == Some(&name) { "output-file" } else { "input-file" },
            name,
        )
    })
}

/// The one that Polygon calls `tests`. Any other is noted.
fn main_testset<'a, 'i>(root: &Root, problem: Node<'a, 'i>) -> Result<Node<'a, 'i>> {
    let missing = || root.bad_value(SETTINGS, "testset", "");
    let judging = child(problem, "judging").ok_or_else(missing)?;
    if judging.attribute("run-count").is_some_and(|count| !["", "1"].contains(&count)) {
        return Err(root.error(SETTINGS, Defect::Unsupported("run-count".into())));
    }
    let mut all = children(judging, "testset");
    all.sort_by_key(|testset| testset.attribute("name") != Some("tests"));
    for other in all.iter().skip(1) {
        root.note_setting(
            SETTINGS,
            &format!("testset {}", other.attribute("name").unwrap_or_default()),
            &[],
        );
    }
    all.first().copied().ok_or_else(missing)
}

/// For an element with a `source` in it.
fn program(root: &Root, node: Node<'_, '_>, role: Role) -> Result<Part> {
    let source = child(node, "source");
    let attribute = |name| source.and_then(|source| source.attribute(name));
    let path = xml::inside(root, attribute("path").unwrap_or_default())?;
    // Such as `cpp.gcc14-64-msys2-g++23` and `python.pypy3-64`.
    let kind = attribute("type").unwrap_or_default();
    let tag = match Runtime::of_file(path.as_ref()).map(Runtime::name) {
        Some("python") if kind.ends_with('2') => Some("python2".into()),
        Some("python") if kind.contains("pypy") => Some("pypy3".into()),
        Some("cpp") => kind.rsplit_once("++").map(|(_, standard)| {
            format!(
                "cpp{}",
                standard.get(..2).filter(|year| year.parse::<u8>().is_ok()).unwrap_or("17")
            )
        }),
        _ => None,
    };
    sources::file(root, path, role, tag.as_deref())
}
