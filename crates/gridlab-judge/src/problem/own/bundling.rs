//! Puts a problem's programs in the form that a Kattis package has them in.

use gridlab_core::Verdict;

use crate::error::{Defect, Error, Result};
use crate::part::Part;
use crate::problem::bundle::{Bundle, BundledFile};
use crate::problem::contents::{Contents, Format};

const C_ADAPTER: &str = include_str!("adapters/kattis_adapter.h");
const PYTHON_ADAPTER: &str = include_str!("adapters/kattis_adapter.py");

pub(super) fn bundle(contents: &Contents) -> Result<Bundle> {
    let has_own_flags = contents
        .cases
        .iter()
        .find(|case| case.flags != contents.flags || !case.flags.input.is_empty());
    if let Some(case) = has_own_flags {
        return Err(Error::Problem(case.name.clone().into(), Defect::UnexportableFlags));
    }
    let judge = |part| files(part, contents.format == Format::Folder);
    let mut checkers = Vec::new();
    for part in contents.checkers.iter() {
        let refusal = || Error::Problem(part.path.clone(), Defect::UnexportableChecker);
        checkers.extend(judge(part).ok_or_else(refusal)?);
    }
    let right = contents.references.iter().map(|part| (part, Some(Verdict::Accepted)));
    let wrong = contents.rejected.iter().map(|(part, verdict)| (part, *verdict));
    let submissions = right.chain(wrong).flat_map(|(part, verdict)| {
        files(part, false).into_iter().flatten().map(move |file| (verdict, file))
    });
    let is_compared = contents.format == Format::Folder && checkers.is_empty();
    Ok(Bundle {
        title: contents.title.clone(),
        validators: contents.validators.iter().filter_map(judge).flatten().collect(),
        checkers,
        checker_flags: (!is_compared).then(|| contents.flags.output.clone()),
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
        _ if is_python => vec![("__main__.py", PYTHON_ADAPTER.into()), ("original.py", text)],
        _ => return None,
    };
    let own = own.into_iter().map(|(name, text)| (name.to_owned(), text.into_bytes()));
    let folder = part.name().replace('.', "_");
    let file = |(name, bytes)| BundledFile { name: format!("{folder}/{name}"), bytes };
    Some(own.chain(source.companions.iter().cloned()).map(file).collect())
}
