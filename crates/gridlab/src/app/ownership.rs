//! Finds what was added to a problem, though it has moved, and not what was added to another.

use std::path::Path;

use gridlab_core::{Text, text};
use gridlab_judge::{Defect, Error, Fingerprints, Location, Machine, Overlay, Problem};

use crate::errors::CommandError;
use crate::home::{Added, Home};
use crate::problem::{Named, is_source, samples_of};
use crate::term::printable_path;

/// Call it again after the first file is written there, so that the problem is recorded.
pub fn added_to(machine: &Machine, named: &Named) -> Result<Added, CommandError> {
    let home = Home::require()?;
    let of_samples = |samples| {
        fingerprints(machine, &Location::Overlay, Overlay { samples, ..Overlay::default() })
    };
    let own = || match named.location {
        Location::Overlay => of_samples(named.overlay.samples.clone()),
        _ => fingerprints(machine, &named.location, Overlay::default()),
    };
    let at = |place: &Path| match is_source(place) {
        true => of_samples(samples_of(place).ok()?),
        false => fingerprints(machine, &Location::Files(place.into()), Overlay::default()),
    };
    if let Some(place) = &named.place {
        home.claim_additions(&named.key, place, own, at)?;
    }
    Ok(home.added(&named.key))
}

fn fingerprints(machine: &Machine, location: &Location, overlay: Overlay) -> Option<Fingerprints> {
    match Problem::open(machine, location, overlay) {
        Err(Error::Problem(_, Defect::Empty)) => Some(Fingerprints::default()),
        opened => opened.ok().map(|problem| problem.fingerprints()),
    }
}

/// A problem whose only sample was replaced looks like another, so the user is told.
pub fn set_aside_note(named: &Named) -> Option<Text> {
    let home = Home::find().filter(|home| !home.added(&named.key).folder().exists())?;
    Some(text!(
        "what was added when other samples were in this place is not used; it is in {folder}. Add it again if it belongs here, or delete it",
        "이 자리에 다른 예제가 있을 때 추가한 것은 쓰지 않았습니다. 이 문제의 것이라면 다시 추가하고, 아니면 지우세요: {folder}",
        folder = printable_path(&home.set_aside_from(named.place.as_ref()?)?),
    ))
}
