//! Picks the grader that a problem's format, checkers and flags call for.

use std::sync::Arc;

use super::jury::Jury;
use crate::error::{Error, Result};
use crate::grader::Grader;
use crate::grader::checker::{Checkers, Protocol};
use crate::grader::compare::Lines;
use crate::grader::tolerance::Tolerance;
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
    let checkers = |protocol| {
        let parts = Arc::clone(&contents.checkers);
        Grader::new(Checkers { parts, protocol, limits: contents.limits })
    };
    match (contents.format, contents.checkers.is_empty()) {
        (Format::Folder, true) => Grader::new(Lines { is_spacing_free }),
        (Format::Folder, false) => checkers(Protocol::Testlib),
        (Format::Kattis, true) => {
            Grader::new(Tolerance::from_flags(&flags.output).expect("the reader has checked them"))
        }
        (Format::Kattis, false) => checkers(Protocol::Kattis { flags: flags.output.clone() }),
    }
}
