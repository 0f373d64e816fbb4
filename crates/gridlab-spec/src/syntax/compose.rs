//! Makes a spec, and its text, from a model that was not written.

use super::{MOST_TEXT_BYTES, Parsed, soundness, tidy::tidy_lines};
use crate::constraints::{Constraint, Stated};
use crate::model::{Format, Part, ROOT, Times};

/// One line after the blank one.
pub(crate) struct RuleLine {
    /// Several are a chain of comparisons, each of which starts with the last one's end.
    pub constraints: Vec<Constraint>,
    pub is_guessed: bool,
}

/// What parsing the spec's text would give. `None` if its rules contradict each other, or if no
/// text can say it.
pub(crate) fn compose(header: &str, mut format: Format, rules: Vec<RuleLine>) -> Option<Parsed> {
    let mut lines: Vec<_> = header.lines().map(str::to_owned).collect();
    format.print(ROOT, 0, &mut lines);
    lines.extend((!rules.is_empty()).then(String::new));
    let mut constraints = Vec::new();
    for RuleLine { constraints: chain, is_guessed } in rules {
        let mut line = String::from(if is_guessed { "? " } else { "" });
        for (nth, mut constraint) in chain.into_iter().enumerate() {
            let text = constraint.text(&format);
            line += &text[if nth == 0 { 0 } else { text.find(' ')? }..];
            match &mut constraint {
                Constraint::Comparison(rule) => rule.source = text,
                Constraint::Cells(rule) => rule.source = text,
                _ => {}
            }
            constraints.push(Stated { constraint, spec_line: lines.len() + 1, is_guessed });
        }
        lines.push(line);
    }
    constraints.sort_by_key(|stated| !matches!(stated.constraint, Constraint::Matches(_)));
    let text = lines.join("\n") + "\n";
    (text.len() <= MOST_TEXT_BYTES && tidy_lines(&text) == lines && !has_fixed_quote(&format))
        .then_some(())?;
    let bounds = soundness::bounds(&format, &mut constraints).ok()?;
    let is_guess = super::is_guess(&lines, &constraints);
    Some(Parsed { lines, format, constraints, bounds, warnings: Vec::new(), is_guess })
}

fn has_fixed_quote(format: &Format) -> bool {
    format.scopes.iter().any(|scope| {
        matches!(&scope.times, Times::Until(words) if words.concat().contains('"'))
            || scope
                .parts
                .iter()
                .any(|part| matches!(part, Part::Fixed(word) if word.contains('"')))
    })
}
