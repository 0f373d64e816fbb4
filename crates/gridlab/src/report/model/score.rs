//! What a program has earned on a scored problem.

use gridlab_core::{Text, Verdict, text};
use serde::{Deserialize, Serialize};

use crate::term::printable;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Points {
    pub earned: f64,
    /// `None` where the problem sets no bound.
    pub max: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Score {
    pub points: Points,
    pub is_full: bool,
    pub groups: Vec<GroupScore>,
}

#[derive(Serialize, Deserialize)]
pub struct GroupScore {
    pub name: String,
    pub points: Points,
    pub passed: usize,
    pub total: usize,
    /// The first of its cases that failed, and how.
    pub failure: Option<(String, Verdict)>,
}

impl Points {
    /// Such as `40/100`.
    pub fn fraction(self) -> String {
        let short = |points: f64| (points * 1e4).round() / 1e4;
        let earned = short(self.earned);
        self.max.map_or_else(|| earned.to_string(), |max| format!("{earned}/{}", short(max)))
    }
}

impl GroupScore {
    pub const HEADINGS: [Text; 3] = [
        Text::fixed("group", "그룹"),
        Text::fixed("points", "점수"),
        Text::fixed("result", "결과"),
    ];

    pub fn cells(&self) -> [Text; 3] {
        let Self { passed, total, .. } = *self;
        let result = match &self.failure {
            Some((case, verdict)) => text!(
                "{code} on {case}",
                "{code} ({case})",
                code = verdict.code(),
                case = printable(case)
            ),
            None if passed == total => text!("passed {passed} of {total}", "{total}개 모두 통과"),
            None => {
                text!("not counted, since another group failed", "다른 그룹에서 틀려 점수 없음")
            }
        };
        [
            Text::from_fn(|_| printable(&self.name)),
            Text::from_fn(|_| self.points.fraction()),
            result,
        ]
    }
}
