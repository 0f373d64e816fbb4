//! Whether a sentence may restrict the input in a way that was not understood.

use super::grammar::{Claim, Reading};
use super::phrases::{Meaning, Measure};
use super::sentences::Section;
use super::tokens::Token;

impl Reading {
    /// Whether, besides its facts, it may say something of what an input may be. `is_symbol` tells
    /// the numbers that the input's layout explains.
    pub fn may_say_more(&self, is_symbol: &dyn Fn(&str) -> bool) -> bool {
        let left = || self.tokens.iter().enumerate().filter(|(at, _)| !self.is_taken[*at]);
        if !self.sentence.section.is_about_input() {
            let is_on_input = ["주어", "입력", "given", "input"]
                .iter()
                .any(|word| self.sentence.text.contains(word));
            let may_restrict =
                [Meaning::Suggests, Meaning::Distinct].iter().any(|own| self.has(*own));
            let is_sure = ["항상", "always"].iter().any(|word| self.sentence.text.contains(word));
            let is_of_output = self.sentence.section == Section::Output;
            return self.has(Meaning::Promises)
                || if is_of_output { is_sure } else { is_on_input && may_restrict };
        }
        let is_restricting = |(at, token): (usize, &Token)| match token {
            Token::Number(number) => !self.is_counting(at) && !is_symbol(number),
            Token::Relation(_) | Token::Sign('∑' | '\\') => true,
            Token::Phrase(Meaning::Stresses) => self.facts.is_empty() && self.chains.is_empty(),
            // With no name, what is promised may be of the answer.
            Token::Phrase(Meaning::Promises) if !self.facts.is_empty() => {
                self.facts.iter().any(|fact| fact.subject.names.is_empty())
            }
            Token::Phrase(meaning) => matches!(
                meaning,
                Meaning::Hints
                    | Meaning::Suggests
                    | Meaning::Promises
                    | Meaning::After(_)
                    | Meaning::Before(_)
                    | Meaning::Multiple
            ),
            _ => false,
        };
        let is_known = self.sentence.is_drawn
            || [Meaning::Gives, Meaning::Describes, Meaning::Line].iter().any(|own| self.has(*own))
            || left().all(|(_, token)| token.word().is_none())
            || !self.facts.is_empty();
        !is_known || left().any(is_restricting) || self.has_unread_sum()
    }

    /// Whether it has a bound, and a sum that no bound was found to be on.
    fn has_unread_sum(&self) -> bool {
        let bounds = || self.facts.iter().filter(|fact| matches!(fact.claim, Claim::Bound(..)));
        let on_sums = bounds().filter(|fact| fact.subject.measure == Measure::Sum);
        bounds().next().is_some()
            && self.sums() > on_sums.map(|fact| fact.subject.names.len().max(1)).sum()
    }
}
