//! Reads a problem in the layout of the collection testcase-ac, where a file's name is its role.

mod case_files;
mod case_names;
mod roles;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

pub(crate) use case_files::answer_beside;
pub use case_files::cases_in;
use gridlab_core::text;
pub(super) use roles::has_role;
use serde::Deserialize;

use super::leftovers::{is_backup_folder, is_other_folder};
use super::root::{Root, file_name};
use super::sources;
use crate::error::{Defect, Result, Role};
use crate::grader::comparison::Comparison;
use crate::machine::process::Limits;
use crate::part::Part;
use crate::problem::contents::{
    Contents, DEFAULT_TIME_LIMIT, FixedCase, Format, Input, SingleGenerator,
};
use crate::problem::{Purpose, SPEC_FILE};
use crate::toolchain::{CaseFiles, Runtime};

pub(super) const DEFAULT_MEMORY_MIB: u32 = 256;
/// A folder with more under it is no problem's alone, such as a home folder.
const MAX_ENTRIES: usize = 50_000;
const KNOWN_SETTINGS: &str = "title url externalLink timeLimitMs memoryLimitMb codes outputOnly isSpecialJudge \
    tolerance exact ignoreCase rawInput inputFile outputFile compilerFlags authors group";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Settings {
    title: Option<String>,
    url: Option<String>,
    /// Only testcase-ac has it.
    external_link: Option<String>,
    time_limit_ms: Option<u32>,
    memory_limit_mb: Option<u32>,
    codes: Option<HashMap<String, String>>,
    output_only: Option<bool>,
    is_special_judge: Option<bool>,
    tolerance: Option<f64>,
    exact: Option<bool>,
    ignore_case: Option<bool>,
    raw_input: Option<bool>,
    input_file: Option<String>,
    output_file: Option<String>,
    compiler_flags: Option<BTreeMap<String, String>>,
}

pub(in crate::problem) fn read(root: &Root) -> Result<Contents> {
    read_with(root, case_files::refuse_lone_answers)
}

/// A case is added answer first, so one with no input is not a case yet, and no mistake.
pub(super) fn read_additions(root: &Root) -> Result<Contents> {
    read_with(root, |_, _| Ok(()))
}

fn read_with(root: &Root, check_unpaired: fn(&Root, &[String]) -> Result<()>) -> Result<Contents> {
    let settings_file = root.yaml("metadata")?.unwrap_or_else(|| "metadata.yaml".into());
    let text = root.text(&settings_file)?.unwrap_or_default();
    let settings: Settings = root.settings(&settings_file, &text, KNOWN_SETTINGS)?;
    let mut files = own_files(root)?;
    files.retain(|name| *name != settings_file && name != SPEC_FILE);
    for name in settings.codes.iter().flat_map(HashMap::keys).filter(|name| !files.contains(name)) {
        let known: Vec<_> = files.iter().map(String::as_str).collect();
        root.note_setting(&settings_file, name, &known);
    }

    let mut programs = |word: &str, role: Role| -> Result<Vec<Part>> {
        let own = files.extract_if(.., |name| roles::has_role(name, word));
        own.map(|name| sources::file(root, &name, role, settings.tag(&name))).collect()
    };
    let mut contents = Contents::new(Format::Folder, settings.limits());
    contents.checkers = programs("checker", Role::Checker)?.into_iter().map(Arc::new).collect();
    contents.interactor =
        programs("interactor", Role::Interactor)?.into_iter().next().map(Arc::new);
    if settings.is_special_judge == Some(true) && contents.judges().next().is_none() {
        return Err(root.error(&settings_file, Defect::NoChecker));
    }
    contents.references = programs("correct", Role::Reference)?;
    contents.generators = programs("generator", Role::Generator)?;
    contents.validators = programs("validator", Role::Validator)?;
    contents.rejected =
        programs("rejected", Role::Reference)?.into_iter().map(|part| (part, None)).collect();
    for part in programs("singlegen", Role::Generator)? {
        let answer = files.extract_if(.., |name| *name == part.name() + ".out").next();
        contents.single_generators.push(SingleGenerator {
            part,
            answer: answer.map(|name| root.answer(&name)).transpose()?,
        });
    }
    let companions =
        contents.programs().flat_map(|part| &part.source).flat_map(|source| &source.companions);
    companions.for_each(|(used, _)| files.retain(|name| name != used));

    let may_be_case = |name: &mut String| case_files::may_be_case(name, &root.path(name));
    let mut data: Vec<_> = files.extract_if(.., may_be_case).collect();
    contents.cases = case_files::take_cases(root, &mut data)?;
    check_unpaired(root, &data)?;
    for name in files.iter().chain(&data) {
        roles::note_leftover(root, name, || case_files::is_binary(&root.path(name)));
    }
    if settings.output_only == Some(true) && contents.cases.is_empty() {
        let purpose = Purpose::Described(text!("the problem has no input", "입력이 없는 문제"));
        contents.cases.push(FixedCase::new("no-input", purpose, Input::Empty));
    }
    Ok(Contents {
        comparison: settings.comparison(root, &settings_file)?,
        ignores_case: settings.ignore_case == Some(true),
        is_input_raw: settings.raw_input == Some(true),
        case_files: settings.case_files(root, &settings_file)?,
        compiler_flags: settings.compiler_flags(root, &settings_file),
        breaks_are_spaces: settings.external_link.is_some() || is_in_testcase_ac(root),
        spec: root.spec()?,
        statement: match root.document("", "statement", "md")? {
            None => root.document("", "description", "md")?,
            statement => statement,
        },
        editorial: root.document("", "solution", "md")?,
        title: settings.title,
        url: settings.url.or(settings.external_link),
        ..contents
    })
}

/// At any depth, but for the folders that are plainly something else. Another problem's is noted.
fn own_files(root: &Root) -> Result<Vec<String>> {
    let (mut files, mut entries) = (Vec::new(), 0);
    root.walk("", usize::MAX, &mut |name| {
        let path = root.path(name);
        entries += 1;
        if !path.is_dir() {
            // A link to nothing stays, so that reading it is an error.
            files.extend((path.is_file() || !path.exists()).then(|| name.to_owned()));
            return false;
        }
        let is_problem =
            ["metadata.yaml", "problem.yaml", "problem.xml", "correct.py", "correct.cpp"]
                .iter()
                .any(|own| path.join(own).exists());
        let is_other =
            is_other_folder(name) && !name.contains('/') || file_name(name) == "node_modules";
        let is_left = is_problem || is_backup_folder(name) || entries > MAX_ENTRIES;
        if is_left && !is_other || is_other && !cases_in(&path).is_empty() {
            root.note_unused(name);
        }
        !is_left && !is_other
    })?;
    Ok(files)
}

fn is_in_testcase_ac(root: &Root) -> bool {
    root.path("")
        .ancestors()
        .skip(1)
        .any(|above| above.ends_with("testcase/boj") || above.join("type_metadata.yaml").exists())
}

impl Settings {
    fn limits(&self) -> Limits {
        let time =
            self.time_limit_ms.filter(|&ms| ms > 0).map(|ms| Duration::from_millis(ms.into()));
        let memory_mib = self.memory_limit_mb.filter(|&mib| mib > 0).unwrap_or(DEFAULT_MEMORY_MIB);
        Limits::new(time.unwrap_or(DEFAULT_TIME_LIMIT), memory_mib.into())
    }

    fn comparison(&self, root: &Root, file: &str) -> Result<Option<Comparison>> {
        match (self.tolerance, self.exact == Some(true)) {
            (None, is_exact) => Ok(is_exact.then_some(Comparison::Exact)),
            (Some(error), false) if (0.0..f64::INFINITY).contains(&error) => {
                Ok(Some(Comparison::Tolerance(error)))
            }
            (Some(error), false) => Err(root.bad_value(file, "tolerance", error)),
            (Some(_), true) => Err(root.error(file, Defect::ExactAndTolerance)),
        }
    }

    fn case_files(&self, root: &Root, file: &str) -> Result<CaseFiles> {
        let (input, output) = (self.input_file.as_deref(), self.output_file.as_deref());
        CaseFiles::required(input, output).map_err(|name| {
            root.bad_value(
                file,
                if output == Some(&name) { "outputFile" } else { "inputFile" },
                name,
            )
        })
    }

    fn compiler_flags(&self, root: &Root, file: &str) -> Vec<(&'static str, String)> {
        let known: Vec<_> = Runtime::all()
            .iter()
            .filter(|runtime| runtime.takes_flags())
            .map(Runtime::name)
            .collect();
        let of_language = |(language, flags): (&String, &String)| {
            let name =
                Runtime::named(language).map(Runtime::name).filter(|name| known.contains(name));
            if name.is_none() {
                root.note_setting(file, language, &known);
            }
            Some((name?, flags.clone()))
        };
        self.compiler_flags.iter().flatten().filter_map(of_language).collect()
    }

    /// The language of a source, where its extension does not say all.
    fn tag(&self, name: &str) -> Option<&str> {
        let chosen = self.codes.as_ref().and_then(|codes| codes.get(name));
        chosen.map(String::as_str).or(name.ends_with(".cpp").then_some("cpp23"))
    }
}
