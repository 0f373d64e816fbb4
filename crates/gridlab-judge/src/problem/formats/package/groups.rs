//! The settings of a package's groups and cases, which each inherits from the groups above it.

use serde::Deserialize;

use super::constants::fill;
use super::values::{Arguments, Word, Words};
use crate::error::{Defect, Result};
use crate::problem::formats::root::Root;

/// A group's settings in the legacy format, and in 2025-09.
pub(super) const FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const KNOWN_SETTINGS: &str = "input_validator_args input_validator_flags output_validator_args \
    output_validator_flags args description on_reject grading grader_flags accept_score reject_score range \
    max_score score_aggregation require_pass scoring.score scoring.aggregation scoring.require_pass hint \
    full_feedback input_visualizer_args output_visualizer_args";

#[derive(Clone, Default, Deserialize)]
pub(super) struct GroupSettings {
    #[serde(alias = "input_validator_flags")]
    pub input_validator_args: Option<Arguments>,
    #[serde(alias = "output_validator_flags")]
    pub output_validator_args: Option<Arguments>,
    /// The file that those are from.
    #[serde(skip)]
    pub output_origin: Option<String>,
    /// For the submission.
    args: Option<Vec<Word>>,
    pub description: Option<String>,

    pub on_reject: Option<String>,
    pub grading: Option<String>,
    pub grader_flags: Option<Words>,
    pub accept_score: Option<Word>,
    pub reject_score: Option<Word>,
    pub range: Option<Words>,

    #[serde(alias = "score")]
    pub max_score: Option<Word>,
    #[serde(alias = "aggregation")]
    pub score_aggregation: Option<String>,
    pub require_pass: Option<Words>,
    /// A draft of the newer format has the last three within this.
    scoring: Option<Box<GroupSettings>>,
}

impl GroupSettings {
    /// Those of `file`, over what may be inherited of these.
    pub fn with_file(
        &self,
        root: &Root,
        file: &str,
        constants: &[(String, String)],
    ) -> Result<Self> {
        let text = fill(constants, &root.text(file)?.unwrap_or_default());
        let mut own: Self = root.settings(file, &text, KNOWN_SETTINGS)?;
        if own.args.as_ref().is_some_and(|args| !args.is_empty()) {
            return Err(root.error(file, Defect::Unsupported("args".into())));
        }
        let (above, draft) = (self.clone(), *own.scoring.take().unwrap_or_default());
        Ok(Self {
            output_origin: own
                .output_validator_args
                .as_ref()
                .map(|_| file.into())
                .or(above.output_origin),
            input_validator_args: own.input_validator_args.or(above.input_validator_args),
            output_validator_args: own.output_validator_args.or(above.output_validator_args),
            on_reject: own.on_reject.or(above.on_reject),
            grading: own.grading.or(above.grading),
            grader_flags: own.grader_flags.or(above.grader_flags),
            accept_score: own.accept_score.or(above.accept_score),
            reject_score: own.reject_score.or(above.reject_score),
            range: own.range.or(above.range),
            max_score: own.max_score.or(draft.max_score),
            score_aggregation: own.score_aggregation.or(draft.score_aggregation),
            require_pass: own.require_pass.or(draft.require_pass),
            ..own
        })
    }

    pub fn has_legacy_scoring(&self) -> bool {
        self.grader_flags.is_some()
            || self.accept_score.is_some()
            || self.range.is_some()
            || self.on_reject.is_some()
    }
}
