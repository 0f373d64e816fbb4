//! Puts a problem's programs in the form that a Kattis package has them in.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gridlab_core::Verdict;

use crate::error::{Defect, Error, Result};
use crate::part::Part;
use crate::problem::bundle::{Bundle, BundledFile};
use crate::problem::contents::{Contents, Format};

const C_ADAPTER: &str = include_str!("adapters/kattis_adapter.h");
const PYTHON_ADAPTER: &str = include_str!("adapters/kattis_adapter.py");

pub(super) fn bundle(contents: &Contents) -> Result<Bundle> {
    if let Some(part) = &contents.interactor {
        return Err(Error::Problem(part.path.clone(), Defect::UnexportableKind));
    }
    if let Some(case) = contents.scoring.as_ref().and(contents.cases.last()) {
        return Err(Error::Problem(case.name.clone().into(), Defect::UnexportableKind));
    }
    if let Some(name) = contents.case_files.names().find(|_| contents.case_files.are_required) {
        return Err(Error::Problem(name.into(), Defect::UnexportableFiles));
    }
    let has_own_flags = contents
        .cases
        .iter()
        .find(|case| case.flags != contents.flags || !case.flags.input.is_empty());
    if let Some(case) = has_own_flags {
        return Err(Error::Problem(case.name.clone().into(), Defect::UnexportableFlags));
    }
    let needs_adapter = contents.format != Format::Kattis;
    let judge =
        |part: &Part| in_one_file(part, needs_adapter).or_else(|| files(part, needs_adapter));
    let mut checkers = Vec::new();
    for part in &contents.checkers {
        let refusal = || Error::Problem(part.path.clone(), Defect::UnexportableChecker);
        checkers.extend(judge(part).ok_or_else(refusal)?);
    }
    let right = contents.references.iter().map(|part| (part, Some(Verdict::Accepted)));
    let wrong = contents.rejected.iter().map(|(part, verdict)| (part, *verdict));
    let submissions = right.chain(wrong).flat_map(|(part, verdict)| {
        files(part, false).into_iter().flatten().map(move |file| (verdict, file))
    });
    let is_compared = contents.format != Format::Kattis && checkers.is_empty();
    let mut checker_flags = match contents.comparison.filter(|_| is_compared) {
        Some(comparison) => Some(comparison.kattis_flags()),
        None => (!is_compared).then(|| contents.flags.output.clone()),
    };
    if is_compared && contents.ignores_case {
        checker_flags.get_or_insert_default().retain(|flag| flag != "case_sensitive");
    }
    Ok(Bundle {
        title: contents.title.clone(),
        validators: contents.validators.iter().filter_map(judge).flatten().collect(),
        checkers,
        checker_flags,
        submissions: submissions.collect(),
        spec: contents.spec.as_ref().map(|written| written.spec.to_string()),
        ..Bundle::default()
    })
}

/// `None` if its language is not known, or has no adapter where one is needed.
fn files(part: &Part, needs_adapter: bool) -> Option<Vec<BundledFile>> {
    let source = part.source.as_ref()?;
    let (runtime, text) = (source.runtime, source.text.clone());
    let own_name = std::path::Path::new(&source.name).file_name()?.to_string_lossy().into_owned();
    let is_python = runtime.file.ends_with(".py");
    let own = match runtime.name() {
        _ if !needs_adapter && source.companions.is_empty() => {
            let name = if part.path.extension().is_some() {
                own_name
            } else {
                format!("{}/{own_name}", part.name())
            };
            return Some(vec![BundledFile { name, bytes: text.into() }]);
        }
        _ if !needs_adapter => vec![(if is_python { "__main__.py" } else { &own_name }, text)],
        "c" | "cpp" => vec![
            (&*own_name, format!("#include \"kattis_adapter.h\"\n{text}")),
            ("kattis_adapter.h", C_ADAPTER.into()),
        ],

        _ => return None,
    };
    let own = own.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
    let folder = part.name().replace('.', "_");
    let file = |(name, bytes)| BundledFile { name: format!("{folder}/{name}"), bytes };
    Some(own.chain(source.companions.iter().cloned()).map(file).collect())
}

/// A Python part with its adapter and its modules, since DOMjudge builds no program of two `.py` files.
fn in_one_file(part: &Part, needs_adapter: bool) -> Option<Vec<BundledFile>> {
    let source = part.source.as_ref().filter(|source| source.runtime.file.ends_with(".py"))?;
    (needs_adapter || !source.companions.is_empty()).then_some(())?;
    let modules =
        source.companions.iter().map(|(name, bytes)| (&**name, String::from_utf8_lossy(bytes)));
    let files: BTreeMap<_, _> = modules.chain([("__main__.py", Cow::from(&source.text))]).collect();
    // JSON's strings are Python's too.
    let files = serde_json::to_string_pretty(&files).expect("they are strings");
    let follows_testlib = if needs_adapter { "True" } else { "False" };
    let text =
        format!("{PYTHON_ADAPTER}\nmain(\n{files},\nfollows_testlib={follows_testlib},\n)\n");
    let name = format!("{}/{}.py", part.name().replace('.', "_"), part.stem());
    Some(vec![BundledFile { name, bytes: text.into() }])
}
