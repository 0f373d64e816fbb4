//! Stands in for what `gridlab-spec` does not have yet. An inherent method takes precedence.
#![allow(dead_code, missing_docs)]

use gridlab_core::Text;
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

pub trait Pending {
    fn resized(&self, _: &[u8], _: f64) -> Option<Vec<u8>> {
        None
    }

    fn describe(&self, _: &[u8]) -> Option<Text> {
        None
    }

    fn describe_counts(&self, _: &[u8]) -> Option<Text> {
        None
    }
}

impl Pending for Spec {}
