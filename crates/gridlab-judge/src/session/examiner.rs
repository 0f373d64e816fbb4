//! One program on one problem.

use super::suite::Secrets;
use crate::error::Result;
use crate::grader::Grade;
use crate::grader::Grader;
use crate::grader::examinee::{Examinee, Turn};
use crate::grader::trial::{Test, Trial};
use crate::problem::{Task, TaskCheck};

#[derive(Clone)]
pub(super) struct Examiner<'a> {
    pub task: &'a dyn Task,
    pub examinee: Examinee<'a>,
    usual_grader: Option<Grader>,
    /// It comes before any other.
    pub chosen_grader: Option<Grader>,
    /// The inputs that shrinking must not show.
    pub secrets: Option<&'a Secrets>,
}

impl<'a> Examiner<'a> {
    pub fn new(task: &'a dyn Task, examinee: Examinee<'a>) -> Self {
        Self { task, examinee, usual_grader: task.grader(), chosen_grader: None, secrets: None }
    }

    /// `grader` is the case's own, if it has one.
    pub fn run(&self, test: Test, grader: Option<&Grader>, turn: Turn<'_>) -> Result<Trial> {
        match self.chosen_grader.as_ref().or(grader).or(self.usual_grader.as_ref()) {
            Some(grader) => grader.0.grade(&self.examinee, test, turn),
            None => TaskCheck(self.task).grade(&self.examinee, test, turn),
        }
    }
}
