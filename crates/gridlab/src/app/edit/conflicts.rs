//! Finds the parts of a problem that cannot both be right, and so would leave it with no verdict.

use std::fs;

use gridlab_core::{Text, text};
use gridlab_judge::{
    Error, Fit, Misfit, PartError, PartFault, Problem, Rejection, Role, compared_lines,
    shared_lines,
};

use crate::errors::{self, CommandError};
use crate::home::{Kind, Part, Parts};
use crate::term::printable;

const MAX_QUOTED_CHARS: usize = 80;

#[derive(PartialEq)]
pub struct Conflict {
    pub why: Text,
    /// Those that the user can change to end it.
    pub parties: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Inputs,
    /// The reference is run too.
    Answers,
}

struct Case {
    name: String,
    input: Vec<u8>,
    answer: Option<Vec<u8>>,
}

/// `reference` is the part that answers new inputs, if that is the user's.
pub fn conflicts(
    problem: &mut Problem,
    parts: &Parts,
    reference: Option<Part>,
    scope: Scope,
) -> Result<Vec<Conflict>, CommandError> {
    let (mut own, mut cases) = (Vec::new(), Vec::new());
    for (part, files) in parts.all() {
        // The judge marks a sample whose name one of the collection's has.
        let marked = Some(format!("{}+", part.name));
        let name = marked
            .filter(|name| problem.example_names().contains(&&**name))
            .unwrap_or(part.name.clone());
        if matches!(part.kind, Kind::Sample | Kind::Case) {
            let [input, answer] = [0, 1].map(|nth| fs::read(parts.path(&files[nth])).ok());
            cases.push(Case { name: name.clone(), input: input.unwrap_or_default(), answer });
        }
        own.push((name, part));
    }
    for (name, test) in problem.examples()? {
        if own.iter().all(|(known, _)| known != name) {
            cases.push(Case { name: name.into(), input: test.input, answer: Some(test.answer) });
        }
    }
    if scope == Scope::Answers {
        problem.sift()?;
    }
    let (inquiry, mut found) = (Inquiry { problem, own, reference, scope }, Vec::new());
    // With no case to run it on, a reference is at least built.
    if cases.is_empty() && inquiry.reference.is_some() && scope == Scope::Answers {
        found.extend(inquiry.explained("", inquiry.problem.prepare().map(|()| None))?);
    }
    for case in &cases {
        let conflict = inquiry.explained(&case.name, inquiry.ask(case))?;
        found.extend(conflict.filter(|conflict| !found.contains(conflict)));
    }
    Ok(found)
}

struct Inquiry<'a> {
    problem: &'a Problem,
    /// Each under the judge's name for it.
    own: Vec<(String, Part)>,
    reference: Option<Part>,
    scope: Scope,
}

impl Inquiry<'_> {
    fn ask(&self, Case { name, input: saved, answer }: &Case) -> Result<Option<Conflict>, Error> {
        let problem = self.problem;
        let input = problem.valid_input(name, saved.clone(), answer.as_deref())?;
        if self.scope == Scope::Inputs {
            return Ok(None);
        }
        if let Fit::Contradicted(Misfit::Twin(place)) = problem.fit(saved, answer.as_deref())? {
            let twin = place.file_stem().unwrap_or_default().to_string_lossy();
            let why = text!(
                "{name} and {twin} have the same input, and different answers",
                "입력이 같은데 답이 다른 케이스가 있습니다: {name}, {twin}",
                name = printable(name),
                twin = printable(&twin),
            );
            return Ok(Some(self.conflict(why, name, self.holder_of(&twin))));
        }
        Ok(match answer {
            None if !problem.can_answer() => {
                let why = text!(
                    "the problem has no reference, so {name} needs its answer",
                    "이 문제에는 정답 코드가 없어서 {name} 케이스의 정답을 적어야 합니다",
                    name = printable(name),
                );
                Some(self.conflict(why, name, None))
            }
            None => problem.answer(&input).map(|_| None)?,
            Some(answer)
                if problem.can_answer()
                    && !problem.agrees_with(&input, answer)?
                    && !problem.has_many_answers() =>
            {
                let output = problem.answer(&input)?;
                let same = shared_lines(answer, &output);
                let [expected, found] = [answer, &output].map(|text| {
                    String::from_utf8_lossy(compared_lines(text).nth(same).unwrap_or_default())
                });
                Some(self.disagreement(name, &expected, &found))
            }
            Some(_) => None,
        })
    }

    /// The error is one that is no conflict, such as a cancel.
    fn explained(
        &self,
        case: &str,
        asked: Result<Option<Conflict>, Error>,
    ) -> Result<Option<Conflict>, CommandError> {
        Ok(match asked {
            Ok(conflict) => conflict,
            Err(Error::InvalidInput(name, rejection)) => {
                let bounds = self.only(Kind::Spec).or_else(|| self.only(Kind::Statement));
                let bounds = bounds.filter(|_| matches!(rejection, Rejection::Spec(_)));
                let why =
                    CommandError::from(Error::InvalidInput(name.clone(), rejection)).message();
                Some(self.conflict(why, &name, bounds))
            }
            Err(Error::Part(error)) if error.role == Role::Reference => {
                Some(self.of_reference(case, &error))
            }
            // Another of the problem's programs is broken, which says nothing of a case.
            Err(Error::Part(_)) => None,
            Err(other) => return Err(other.into()),
        })
    }

    /// A reference is tried on the samples first, and may fail there.
    fn of_reference(&self, case: &str, error: &PartError) -> Conflict {
        let name = error.case.as_deref().unwrap_or(case);
        let why = errors::part_failure(error);
        match &error.fault {
            PartFault::Disagrees { expected, found, .. } => {
                self.disagreement(name, expected, found)
            }
            PartFault::Build | PartFault::Unusable(_) => {
                self.conflict(why, "", self.reference.clone())
            }
            _ => {
                let why =
                    text!("{case}: {why}", "{case}: {why}", case = printable(name), why = why);
                self.conflict(why, name, self.reference.clone())
            }
        }
    }

    fn disagreement(&self, name: &str, expected: &str, found: &str) -> Conflict {
        let quoted =
            |line: &str| printable(&String::from_iter(line.chars().take(MAX_QUOTED_CHARS)));
        let why = text!(
            "the answer of {name} has \"{expected}\" where the reference prints \"{found}\"",
            "{name} 케이스의 답과 정답 코드의 출력이 다릅니다. 적힌 답: \"{expected}\", 정답 코드: \"{found}\"",
            name = printable(name),
            expected = quoted(expected),
            found = quoted(found),
        );
        self.conflict(why, name, self.reference.clone())
    }

    fn conflict(&self, why: Text, case: &str, other: Option<Part>) -> Conflict {
        let mut parties = Vec::from_iter(self.holder_of(case).into_iter().chain(other));
        parties.dedup();
        Conflict { why, parties }
    }

    /// A statement's samples are edited in its text.
    fn holder_of(&self, case: &str) -> Option<Part> {
        let is_stated = case.starts_with("example-") || case == "statement";
        let named = self.own.iter().find(|(name, _)| name == case).map(|(_, part)| part.clone());
        named.or_else(|| self.only(Kind::Statement).filter(|_| is_stated))
    }

    fn only(&self, kind: Kind) -> Option<Part> {
        self.own.iter().map(|(_, part)| part).find(|part| part.kind == kind).cloned()
    }
}
