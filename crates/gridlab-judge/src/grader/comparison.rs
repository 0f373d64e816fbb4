//! The ways to compare that a user may choose in place of a problem's own.

use super::compare::{Mismatch, Position, compare};
use super::tolerance::Tolerance;
use super::trial::Test;
use super::{Grade, Grader};
use crate::error::Result;
use crate::machine::Machine;

/// How an output is held against the answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// Byte for byte.
    Exact,
    /// Word for word, where a number may be off by this much, or by this share of the answer.
    Tolerance(f64),
}

impl Comparison {
    /// What makes the default validator of Kattis compare so.
    pub(crate) fn kattis_flags(self) -> Vec<String> {
        let own = match self {
            Self::Exact => "space_change_sensitive".into(),
            Self::Tolerance(error) => format!("float_tolerance {error:e}"),
        };
        format!("case_sensitive {own}").split(' ').map(String::from).collect()
    }

    pub(crate) fn grader(self) -> Grader {
        match self {
            Self::Exact => Grader::new(Exact),
            Self::Tolerance(error) => Grader::new(Tolerance::within(error)),
        }
    }
}

struct Exact;

impl Grade for Exact {
    fn check(
        &self,
        _: &Machine,
        Test { answer, .. }: &Test,
        output: &[u8],
    ) -> Result<Option<Mismatch>> {
        let in_spacing = || {
            let same =
                answer.iter().zip(output).take_while(|(wanted, found)| wanted == found).count();
            Mismatch::Spacing(Position::at(same, output))
        };
        Ok((answer != output).then(|| compare(answer, output).unwrap_or_else(in_spacing)))
    }
}
