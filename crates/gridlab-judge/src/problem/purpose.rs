//! Why a case is there, or where its input came from.

use gridlab_core::{Size, Text};

use super::input_spec::SpecOrigin;

/// Why a case is there, or where its input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// In the problem's own words.
    Described(Text),
    /// The caller gave it.
    Custom,
    /// It is this file of the problem.
    File(String),
    /// What [`Problem::generate`](gridlab_core::Problem::generate) makes of these.
    Board {
        /// The seed.
        seed: u64,
        /// The size, unless the seed chose it.
        size: Option<Size>,
        /// The family.
        family: &'static str,
    },
    /// One of the problem's generators printed it.
    Generated {
        /// The name of the generator's file.
        generator: String,
        /// Its argument, if it takes one.
        seed: Option<u64>,
    },
    /// What [`Problem::generate`](crate::Problem::generate) makes of the written spec.
    Specified {
        /// The seed.
        seed: u64,
    },
    /// The judge made it from a spec that nobody wrote, or from another input.
    Random,
    /// It is a tiny input from the spec, with ties, zeros or values at their bounds.
    Tiny,
    /// It is a small edit of one of the problem's own inputs.
    Variant,
    /// It is at the limits of a spec from there. Its name says what it pushes.
    Limit(SpecOrigin),
}

impl Purpose {
    /// Whether it came with the problem or from the user, so that an invalid one is their mistake.
    pub(crate) fn is_given(&self) -> bool {
        matches!(self, Self::Described(_) | Self::Custom | Self::File(_))
    }

    /// Whether the judge made the input, so that nobody has vouched for it.
    pub(crate) fn is_synthetic(&self) -> bool {
        matches!(
            self,
            Self::Specified { .. } | Self::Random | Self::Tiny | Self::Variant | Self::Limit(_)
        )
    }
}
