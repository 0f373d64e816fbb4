//! What a problem is recognised by, wherever it lies.

use std::collections::BTreeSet;
use std::path::Path;

use gridlab_core::Language;
use gridlab_core::clean::{decoded, trimmed};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Problem;
use super::contents::Input;
use crate::files::read_start;

const MAX_CASES: usize = 32;
const MAX_READ_BYTES: u64 = 64 << 10;

/// They are stored, so the way to make them must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprints {
    /// A hash of each of its first cases, of each reference, of its statement and of its address.
    /// Settings, validators and checkers have none, since many problems share those.
    pub contents: BTreeSet<String>,
    /// One of the input alone, for each of those cases.
    pub inputs: BTreeSet<String>,
}

impl Problem {
    /// Nothing is run for them.
    pub fn fingerprints(&self) -> Fingerprints {
        let start = |path: &Path| read_start(path, MAX_READ_BYTES).unwrap_or_default();
        let (contents, mut all) = (&self.contents, Fingerprints::default());
        for case in contents.cases.iter().take(MAX_CASES) {
            let Input::File { path, .. } = &case.input else { continue };
            let (input, answer) = (start(path), case.answer.as_deref().map(start));
            all.inputs.insert(fingerprint([input.clone()]));
            all.contents.insert(fingerprint([input, answer.unwrap_or_default()]));
        }
        let references = contents.references.iter().flat_map(|part| &part.source);
        let texts = references
            .map(|source| source.text())
            .chain(contents.statement.iter().map(|text| text.get(Language::English)))
            .chain(contents.url.as_deref());
        all.contents.extend(texts.map(|text| fingerprint([text.into()])));
        all
    }
}

/// The same however the texts were saved.
fn fingerprint<const N: usize>(texts: [Vec<u8>; N]) -> String {
    let hash = Sha256::digest(texts.map(|text| trimmed(&decoded(text))).join(&0));
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
