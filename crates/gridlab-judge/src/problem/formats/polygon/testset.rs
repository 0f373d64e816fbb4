//! The tests of a Polygon package: those that it stores, and those that a generator makes.

use std::collections::HashSet;
use std::path::Path;

use gridlab_core::Text;
use roxmltree::Node;

use super::xml::{self, child, children};
use super::{SETTINGS, program};
use crate::error::{Result, Role};
use crate::problem::Purpose;
use crate::problem::contents::{Contents, FixedCase, Flags, Input};
use crate::problem::formats::leftovers::is_other_file;
use crate::problem::formats::root::Root;

pub(super) fn read(
    root: &Root,
    problem: Node<'_, '_>,
    testset: Node<'_, '_>,
    contents: &mut Contents,
) -> Result<()> {
    let path = |pattern: &str, number: usize| {
        let pattern = xml::inside(root, xml::text(testset, pattern))?;
        numbered(pattern, number).ok_or_else(|| root.bad_value(SETTINGS, "path-pattern", pattern))
    };
    let flags = |group: Option<&str>| {
        let name = testset.attribute("name").unwrap_or("tests");
        let words =
            group.map(|group| ["--testset", name, "--group", group].map(String::from).into());
        Flags { input: Vec::from_iter(words.map(|words| (None, words))), ..Flags::default() }
    };
    let (tests, mut used) = (children(testset, "tests/test"), HashSet::new());
    // An older package only counts them.
    let count = if tests.is_empty() {
        xml::number(root, testset, "test-count")? as usize
    } else {
        tests.len()
    };
    for number in 1..=count {
        let attribute = |name| tests.get(number - 1).and_then(|test| test.attribute(name));
        let (name, answer) =
            (path("input-path-pattern", number)?, path("answer-path-pattern", number)?);
        let input = match attribute("cmd").filter(|_| !root.path(&name).exists()) {
            Some(command) => generated(root, problem, command, attribute("from-file"), contents)?,
            None => root.input(&name)?,
        };
        let purpose = match attribute("description").or(attribute("cmd")) {
            Some(words) => {
                Purpose::Described(Text::from_fn(|_| words.replace(char::is_control, " ")))
            }
            None => Purpose::File(name.clone()),
        };
        contents.cases.push(FixedCase {
            group: attribute("group").map(String::from),
            is_example: attribute("sample") == Some("true"),
            answer: root.path(&answer).exists().then(|| root.answer(&answer)).transpose()?,
            flags: flags(attribute("group")),
            ..FixedCase::new(&name, purpose, input)
        });
        used.extend([name, answer]);
    }
    let folder = contents
        .cases
        .first()
        .and_then(|case| case.name.rsplit_once('/'))
        .map(|(folder, _)| folder);
    for name in folder.map_or(Ok(Vec::new()), |folder| root.files(folder, 1))? {
        if !used.contains(&name) && (!is_other_file(&name) || name.ends_with(".a")) {
            root.note_unused(&name);
        }
    }
    Ok(())
}

/// Fills a pattern such as `tests/%02d.a`.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (start, rest) = pattern.split_once('%')?;
    let (width, end) = rest.split_once('d')?;
    let width = if width.is_empty() { 0 } else { width.parse::<u8>().ok()?.into() };
    Some(format!("{start}{number:0width$}{end}"))
}

fn generated(
    root: &Root,
    problem: Node<'_, '_>,
    command: &str,
    file: Option<&str>,
    contents: &mut Contents,
) -> Result<Input> {
    let unknown = || root.bad_value(SETTINGS, "cmd", command);
    // Polygon has no escapes, and `#` starts no comment.
    let escaped = command.replace('\\', r"\\").replace('#', r"\#").replace('\'', r"\'");
    let mut arguments =
        shell_words::split(&escaped).ok().filter(|words| !words.is_empty()).ok_or_else(unknown)?;
    let name = arguments.remove(0);
    let generators = &mut contents.case_generators;
    let generator = match generators.iter().position(|part| part.is_named(&name)) {
        Some(known) => known,
        None => {
            let is_it = |node: &Node<'_, '_>| {
                let path = child(*node, "source")
                    .and_then(|source| source.attribute("path"))
                    .map(Path::new);
                path.is_some_and(|path| {
                    path.file_stem().is_some_and(|stem| *stem == *name) || path.ends_with(&name)
                })
            };
            let node = children(problem, "files/executables/executable")
                .into_iter()
                .find(is_it)
                .ok_or_else(unknown)?;
            generators.push(program(root, node, Role::Generator)?);
            generators.len() - 1
        }
    };
    let file = file.map(|file| xml::inside(root, file).map(String::from)).transpose()?;
    Ok(Input::Generated { generator, arguments, file })
}
