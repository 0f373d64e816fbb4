//! Picks the grader that a problem's format, checkers and flags call for.

use std::sync::Arc;

use super::jury::Jury;
use crate::error::{Error, Result};
use crate::grader::Grader;
use crate::grader::checker::Checkers;
use crate::grader::compare::Lines;
use crate::grader::interaction::Interaction;
use crate::grader::protocol::Protocol;
use crate::grader::tolerance::Tolerance;
use crate::part::Part;
use crate::problem::contents::{Contents, Flags, Format};

impl Jury {
    /// The grader of the program being judged.
    pub fn grader(self: &Arc<Self>, flags: &Flags) -> Grader {
        let jury = Arc::clone(self);
        choose(&self.contents, flags, move || match jury.checked_reference() {
            Ok(reference) => Ok(reference.spaces_otherwise),
            // Without a sound reference, the answer files are all that there is to go by.
            Err(Error::NoAnswers | Error::Part(_)) => Ok(false),
            Err(other) => Err(other),
        })
    }

    /// The grader of the problem's own references, under which any other spacing is a mismatch.
    pub fn strict_grader(&self, flags: &Flags) -> Grader {
        choose(&self.contents, flags, || Ok(false))
    }
}

fn choose(
    contents: &Contents,
    flags: &Flags,
    is_spacing_free: impl Fn() -> Result<bool> + Send + Sync + 'static,
) -> Grader {
    if let Some(interaction) = interaction(contents, flags) {
        return Grader::new(interaction);
    }
    if !contents.checkers.is_empty() {
        return Grader::new(checkers(contents, flags));
    }
    if let Some(comparison) = contents.comparison {
        return comparison.grader();
    }
    match contents.format {
        Format::Kattis => {
            Grader::new(Tolerance::from_flags(&flags.output).expect("the reader has checked them"))
        }
        Format::Folder | Format::Polygon => {
            Grader::new(Lines { breaks_are_spaces: contents.breaks_are_spaces, is_spacing_free })
        }
    }
}

pub(super) fn interaction(contents: &Contents, flags: &Flags) -> Option<Interaction> {
    Some(Interaction {
        interactor: contents.interactor.clone()?,
        checkers: checkers(contents, flags),
        has_reference: !contents.references.is_empty(),
    })
}

fn checkers(contents: &Contents, flags: &Flags) -> Checkers {
    let is_chosen =
        |part: &&Arc<Part>| flags.checker.as_ref().is_none_or(|name| part.is_named(name));
    Checkers {
        parts: contents.checkers.iter().filter(is_chosen).cloned().collect(),
        protocol: match contents.format {
            Format::Kattis => Protocol::Kattis {
                flags: flags.output.clone(),
                is_scored: contents.scoring.is_some(),
            },
            Format::Folder | Format::Polygon => Protocol::Testlib(contents.point_scale),
        },
        limits: contents.limits,
        output_bytes: contents.output_bytes,
    }
}
