//! The inputs of a class's cases that a student must not be shown.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

/// By their hashes.
#[derive(Debug)]
pub(crate) struct Secrets(pub HashSet<[u8; 32]>);

impl Secrets {
    pub fn hash(input: &[u8]) -> [u8; 32] {
        Sha256::digest(input).into()
    }

    pub fn holds(&self, input: &[u8]) -> bool {
        self.0.contains(&Self::hash(input))
    }
}
