//! The tree of groups and cases under a package's `data`.

use gridlab_core::Text;

use super::groups::{self, GroupSettings};
use super::settings::Settings;
use super::values::Words;
use crate::error::{Defect, Result};
use crate::grader::tolerance::Tolerance;
use crate::problem::Omission;
use crate::problem::Purpose;
use crate::problem::contents::{Contents, FixedCase, Flags};
use crate::problem::formats::leftovers::is_other_file;
use crate::problem::formats::root::{Root, file_name};
use crate::problem::formats::spelling::nearest;
use crate::toolchain::Runtime;

pub(super) const JUDGED: [&str; 2] = ["data/sample", "data/secret"];
/// These test the package's own validators.
const NOT_JUDGED: [&str; 7] = [
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
    "invalid_answer",
    "valid_output",
    "bad",
];
/// What may lie beside a case's `.in`, under its name.
const OF_A_CASE: [&str; 6] = ["ans", "out", "desc", "yaml", "hint", "interaction"];

pub(super) struct DataGroup {
    /// Such as `secret/small`. The root's is empty.
    pub name: String,
    /// Where its own settings are, or would be.
    pub file: String,
    /// Whether that file is there.
    pub is_declared: bool,
    pub settings: GroupSettings,
    pub members: Vec<DataMember>,
}

pub(super) enum DataMember {
    Case(String),
    Group(Box<DataGroup>),
}

pub(super) struct DataReader<'a> {
    pub root: &'a Root,
    pub settings: &'a Settings,
    /// It has the checkers, and is given the cases.
    pub contents: &'a mut Contents,
    /// Every file and folder under `data`, in order.
    pub entries: &'a [String],
}

impl DataReader<'_> {
    fn has(&self, name: &str) -> bool {
        self.entries.binary_search_by(|entry| entry.split('/').cmp(name.split('/'))).is_ok()
    }

    pub fn group(&mut self, folder: &str, above: &GroupSettings) -> Result<DataGroup> {
        let files = groups::FILES.map(|name| format!("{folder}/{name}"));
        let usual = &files[usize::from(!self.settings.is_legacy())];
        let file = files.iter().rfind(|file| self.has(file)).unwrap_or(usual).clone();
        let settings = above.with_file(self.root, &file, &self.contents.constants)?;
        let (mut members, is_top) = (Vec::new(), folder == "data");
        let is_inside =
            |name: &&String| name.rsplit_once('/').is_some_and(|(parent, _)| parent == folder);
        for name in self.entries.iter().filter(is_inside).filter(|name| **name != file) {
            if self.root.path(name).is_dir() {
                if name.ends_with(".files") {
                    return Err(self.root.error(name, Defect::Unsupported(".files".into())));
                } else if !is_top || JUDGED.contains(&&**name) {
                    let group = self.group(name, &settings)?;
                    if !group.members.is_empty() {
                        members.push(DataMember::Group(group.into()));
                    } else if self.is_scored(name, &group) {
                        return Err(self.root.error(name, Defect::EmptyGroup(group.name)));
                    }
                } else if !NOT_JUDGED.contains(&file_name(name)) && self.holds_inputs(name) {
                    self.root.note_unused(name);
                }
            } else if let Some(stem) = name.strip_suffix(".in").filter(|_| !is_top) {
                let case = self.case(stem, &settings)?;
                members.push(DataMember::Case(case.name.clone()));
                self.contents.cases.push(case);
            } else {
                self.other_file(name, is_top)?;
            }
        }
        Ok(DataGroup {
            name: folder.strip_prefix("data/").unwrap_or_default().into(),
            is_declared: self.has(&file),
            file,
            settings,
            members,
        })
    }

    /// For a folder with no case. One with no settings may be a plain folder, or hold generators.
    fn is_scored(&self, folder: &str, group: &DataGroup) -> bool {
        let is_bare = !self.entries.iter().any(|name| name.starts_with(&format!("{folder}/")));
        let is_group =
            group.is_declared || group.name == "secret" || is_bare && self.settings.is_legacy();
        self.settings.is("scoring") && folder.starts_with("data/secret") && is_group
    }

    fn holds_inputs(&self, folder: &str) -> bool {
        self.entries
            .iter()
            .any(|name| name.starts_with(&format!("{folder}/")) && name.ends_with(".in"))
    }

    fn other_file(&self, name: &str, is_top: bool) -> Result<()> {
        let (stem, suffix) = name.rsplit_once('.').unwrap_or((name, ""));
        let input = format!("{stem}.in");
        if suffix == "ans" && !is_top && !self.has(&input) {
            return Err(self.root.error(name, Defect::AnswerWithoutInput(input)));
        }
        let is_of_case = OF_A_CASE.contains(&suffix) && self.has(&input) && !is_top
            || ["interaction", "statement", "download"].contains(&suffix);
        // Generators are often kept here.
        if is_of_case || is_other_file(name) || Runtime::of_file(name.as_ref()).is_some() {
            return Ok(());
        }
        match nearest(file_name(name), groups::FILES).filter(|_| suffix.starts_with('y')) {
            Some(meant) => self.root.note(Omission::Misnamed(self.root.shown(name), meant.into())),
            None => self.root.note_unused(name),
        }
        Ok(())
    }

    fn case(&self, stem: &str, group: &GroupSettings) -> Result<FixedCase> {
        let (root, file) = (self.root, |suffix: &str| {
            Some(format!("{stem}.{suffix}")).filter(|name| self.has(name))
        });
        let own = file("yaml")
            .map(|name| group.with_file(root, &name, &self.contents.constants))
            .transpose()?;
        let description = file("desc").map(|name| root.text(&name)).transpose()?.flatten();
        let description = description.or(own.as_ref().and_then(|own| own.description.clone()));
        let (input, name) = (format!("{stem}.in"), &stem["data/".len()..]);
        let purpose = match description.as_ref().and_then(|text| text.trim().lines().next()) {
            Some(line) => {
                Purpose::Described(Text::from_fn(|_| line.replace(char::is_control, " ")))
            }
            None => Purpose::File(input.clone()),
        };
        Ok(FixedCase {
            group: name.rsplit_once('/').map(|(group, _)| group.into()),
            is_example: name.starts_with("sample/"),
            answer: file("ans").or(file("out")).map(|name| root.answer(&name)).transpose()?,
            flags: self.flags(own.as_ref().unwrap_or(group))?,
            ..FixedCase::new(name, purpose, root.input(&input)?)
        })
    }

    fn flags(&self, settings: &GroupSettings) -> Result<Flags> {
        let mut flags = Flags {
            input: settings.input_validator_args.iter().flat_map(|all| all.lists()).collect(),
            output: self.settings.validator_flags.iter().flat_map(Words::split).collect(),
            checker: None,
        };
        let is_checker =
            |name: &String| self.contents.checkers.iter().any(|part| part.is_named(name));
        for (name, words) in settings.output_validator_args.iter().flat_map(|all| all.lists()) {
            match (name, &words[..]) {
                // The legacy format names the one checker to ask in this way too.
                (None, [word]) if self.contents.checkers.len() > 1 && is_checker(word) => {
                    flags.checker = Some(word.clone())
                }
                (name, _) => {
                    flags.checker = name.filter(is_checker);
                    flags.output.extend(words);
                }
            }
        }
        if self.contents.judges().next().is_none() && Tolerance::from_flags(&flags.output).is_none()
        {
            let (file, key) = match &settings.output_origin {
                Some(file) => (file, "output_validator_args"),
                None => (&self.settings.file, "validator_flags"),
            };
            return Err(self.root.bad_value(file, key, flags.output.join(" ")));
        }
        Ok(flags)
    }
}
