//! Stands in for what `gridlab-spec` does not have yet. An inherent method takes precedence.
#![allow(dead_code, missing_docs)]

use gridlab_spec::Spec;

pub enum Reply {
    Valid,
    Invalid(String),
    Unanswered,
}

pub fn guess(_: &[&[u8]]) -> Option<Spec> {
    None
}

pub fn learn(_: &[&[u8]], _: &mut dyn FnMut(&[Vec<u8>]) -> Vec<Reply>) -> Option<Spec> {
    None
}
