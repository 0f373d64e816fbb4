//! Reads the text of a spec.
//!
//! Lines are tidied, split into tokens and read as they are written. Names are looked up only
//! then, because the constraints say what kind of value each name is.

mod cells;
mod chains;
mod comparisons;
mod compose;
mod format;
mod keywords;
mod kinds;
mod names;
mod soundness;
mod statements;
mod terms;
mod tidy;
mod tokens;
mod warnings;

use gridlab_core::{Text, text};

use crate::bounds::Bounds;
use crate::constraints::{Constraint, Stated};
use crate::errors::SpecError;
use crate::model::Format;
pub(crate) use compose::{RuleLine, compose};
use format::Line;
pub(crate) use kinds::set_pattern;
use statements::Statement;

const MOST_TEXT_BYTES: usize = 64 << 10;
const MOST_CONSTRAINTS: usize = 2000;

pub(crate) struct Parsed {
    pub lines: Vec<String>,
    pub format: Format,
    pub constraints: Vec<Stated>,
    pub bounds: Bounds,
    pub warnings: Vec<SpecError>,
    pub is_guess: bool,
}

pub(crate) fn parse(text: &str) -> Result<Parsed, SpecError> {
    if text.len() > MOST_TEXT_BYTES {
        let cause = text!("a spec is at most 64 KiB", "명세는 64 KiB를 넘을 수 없습니다");
        return Err(not_a_spec(cause).on_line(1).quoting(&[]));
    }
    let lines = tidy::tidy_lines(text);
    parse_lines(&lines).map_err(|error| error.quoting(&lines))
}

fn not_a_spec(cause: Text) -> SpecError {
    let fix = text!(
        "Write names for the input's values, as in `N M`, then a blank line, then their bounds.",
        "`N M`처럼 입력 값의 이름을 적고, 빈 줄을 하나 둔 다음 범위를 적으세요."
    );
    SpecError::whole(cause, fix)
}

fn parse_lines(lines: &[String]) -> Result<Parsed, SpecError> {
    // A space takes the mark's place, so that errors point at the right bytes.
    let unmarked = |line: &String| line.replacen('?', " ", is_guessed(line).into());
    let unmarked: Vec<_> = lines.iter().map(unmarked).collect();
    let numbered = (1..).zip(unmarked.iter().map(String::as_str));
    let said = numbered.filter(|line| !line.1.trim_start().starts_with('#'));
    let said: Vec<Line> = said.skip_while(|line| line.1.is_empty()).collect();
    if said.is_empty() {
        return Err(not_a_spec(text!("the spec is empty", "명세가 비어 있습니다")).on_line(1));
    }
    let (before, after) = said.split_at(said.iter().take_while(|line| !line.1.is_empty()).count());
    if let Some(&(number, _)) = before.iter().find(|line| is_guessed(&lines[line.0 - 1])) {
        let cause = text!(
            "only a constraint can start with `?`",
            "`?`는 제약 조건 앞에만 붙일 수 있습니다"
        );
        return Err(not_a_spec(cause).on_line(number));
    }
    let (mut format, counts) = format::read_format(before)?;
    let mut statements = Vec::new();
    for &(number, line) in after {
        for statement in statements::statements(line).map_err(|error| error.on_line(number))? {
            kinds::set_kinds(&mut format, &statement).map_err(|error| error.on_line(number))?;
            statements.push(((number, line), statement));
        }
    }
    for count in &counts {
        let line = format.scopes[count.scope].spec_line;
        kinds::set_count(&mut format, count).map_err(|error| error.on_line(line))?;
    }
    let mut constraints = constraints(&mut format, lines, &statements)?;
    let is_guess = is_guess(lines, &constraints)
        || statements.iter().any(|(_, statement)| statement.has_seen_bound());
    let bounds = soundness::bounds(&format, &mut constraints)?;
    let warnings = statements.iter().flat_map(|((number, line), statement)| {
        let warnings = warnings::warnings(line, statement).into_iter();
        warnings.map(|warning| warning.on_line(*number).quoting(lines))
    });
    let mut warnings: Vec<_> = warnings.collect();
    warnings.dedup();
    Ok(Parsed { lines: lines.to_vec(), format, constraints, bounds, warnings, is_guess })
}

fn is_guess(lines: &[String], constraints: &[Stated]) -> bool {
    lines.iter().any(|line| is_guessed(line))
        || constraints.iter().any(|stated| match &stated.constraint {
            Constraint::Comparison(rule) => rule.is_seen,
            Constraint::Matches(rule) => rule.pattern.has_seen_bound(),
            _ => false,
        })
}

fn is_guessed(line: &str) -> bool {
    line.trim_start().starts_with('?')
}

fn constraints(
    format: &mut Format,
    lines: &[String],
    statements: &[(Line, Statement)],
) -> Result<Vec<Stated>, SpecError> {
    let mut patterns = Vec::new();
    for ((number, line), statement) in statements {
        let Statement::Is { names, pattern } = statement else { continue };
        for name in names {
            for field in names::known(format, name)? {
                let matches = kinds::set_pattern(format, field, line, pattern.clone());
                patterns.push((matches.map_err(|error| error.on_line(*number))?, *number));
                refuse_many(patterns.len(), *number)?;
            }
        }
    }
    let stated = |constraint, spec_line: usize| Stated {
        constraint,
        spec_line,
        is_guessed: is_guessed(&lines[spec_line - 1]),
    };
    let matching = |(matches, spec_line)| stated(Constraint::Matches(matches), spec_line);
    let mut constraints: Vec<_> = patterns.iter().cloned().map(matching).collect();
    let patterns: Vec<_> = patterns.iter().map(|pattern| &pattern.0).collect();
    for &((spec_line, line), ref statement) in statements {
        let made = match statement {
            Statement::Is { .. } => continue,
            Statement::Cells(written) => cells::cell_constraints(format, &patterns, line, written),
            Statement::Compare(chains) => comparisons::comparisons(format, &patterns, line, chains),
            Statement::Keyword { keyword, is_all, names } => {
                keywords::keyword_constraints(format, &patterns, (*keyword, *is_all), names)
            }
        };
        let made = made.map_err(|error| error.on_line(spec_line))?;
        constraints.extend(made.into_iter().map(|constraint| stated(constraint, spec_line)));
        refuse_many(constraints.len(), spec_line)?;
    }
    Ok(constraints)
}

fn refuse_many(constraints: usize, line: usize) -> Result<(), SpecError> {
    if constraints <= MOST_CONSTRAINTS {
        return Ok(());
    }
    let cause = text!(
        "a spec has at most {MOST_CONSTRAINTS} constraints",
        "제약 조건은 {MOST_CONSTRAINTS}개까지만 쓸 수 있습니다"
    );
    let fix = text!("Use lists and repeats.", "목록과 반복을 쓰세요.");
    Err(SpecError::whole(cause, fix).on_line(line))
}
