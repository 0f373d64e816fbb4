//! One program on one problem.

use std::sync::{Mutex, PoisonError};

use super::suite::Secrets;
use crate::error::Result;
use crate::grader::Grade;
use crate::grader::Grader;
use crate::grader::examinee::{Examinee, Turn};
use crate::grader::trial::{Test, Trial};
use crate::machine::process::Limits;
use crate::problem::{Task, TaskCheck};

pub(super) struct Examiner<'a> {
    pub task: &'a dyn Task,
    examinee: Examinee<'a>,
    /// In place of the examinee's first ones.
    limits: Mutex<Limits>,
    /// Whether the time limit is the problem's to raise, as one that the caller gave is not.
    pub may_raise_limit: bool,
    usual_grader: Option<Grader>,
    /// It comes before any other.
    pub chosen_grader: Option<Grader>,
    /// The inputs that shrinking must not show.
    pub secrets: Option<&'a Secrets>,
}

impl<'a> Examiner<'a> {
    pub fn new(task: &'a dyn Task, examinee: Examinee<'a>) -> Self {
        Self {
            task,
            examinee,
            limits: examinee.limits.into(),
            may_raise_limit: false,
            usual_grader: task.grader(),
            chosen_grader: None,
            secrets: None,
        }
    }

    /// With the limits that it has now.
    pub fn examinee(&self) -> Examinee<'a> {
        let limits = *self.limits.lock().unwrap_or_else(PoisonError::into_inner);
        Examinee { limits, ..self.examinee }
    }

    /// After a TLE on `test`. Gives whether the problem turns out to allow more time.
    pub fn raise_limit(&self, test: &Test) -> Result<bool> {
        let allowed = if self.may_raise_limit { self.task.time_allowed_on(test)? } else { None };
        let mut limits = self.limits.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(time) = allowed.filter(|&time| time > limits.cpu) else { return Ok(false) };
        *limits = Limits::new(time, limits.memory_mib());
        Ok(true)
    }

    /// `grader` is the case's own, if it has one.
    pub fn run(&self, test: Test, grader: Option<&Grader>, turn: Turn<'_>) -> Result<Trial> {
        match self.chosen_grader.as_ref().or(grader).or(self.usual_grader.as_ref()) {
            Some(grader) => grader.0.grade(&self.examinee(), test, turn),
            None => TaskCheck(self.task).grade(&self.examinee(), test, turn),
        }
    }
}
