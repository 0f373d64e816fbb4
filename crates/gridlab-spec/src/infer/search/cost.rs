//! The cost of an outline: that of its repeats, and of the best description of each line.

use super::grammar::{Count, Form, Part, Slot, Unit};
use super::line::{Line, SCALES};
use super::outline::{Step, Trace};

pub const LINE_COST: f32 = 6.0;

/// The forms of each line and the cost of the whole, given the trace of `steps`. `None` if a line
/// has no description.
pub fn weigh(steps: &[Step], trace: &Trace) -> Option<(Vec<Vec<Form>>, f32)> {
    let counters = steps.iter().filter_map(|step| match step {
        Step::Begin(count) => count.slot(),
        _ => None,
    });
    let (mut lines, mut cost) = (Vec::new(), 0.0);
    let (mut numbers, mut scope_starts, mut used) = (Vec::new(), Vec::new(), Vec::new());
    let mut enclosing = Vec::new();
    for (at, step) in steps.iter().enumerate() {
        match *step {
            Step::Begin(count) => {
                cost += repeat_cost(trace, count, &used, lines.len());
                // Test cases seldom start with a repeat, though the layers of a grid do.
                if at > 0 && matches!(steps[at - 1], Step::Begin(_)) {
                    cost += 5.0;
                }
                used.extend(count.slot());
                scope_starts.push(numbers.len());
                enclosing.push(count.slot());
            }
            Step::End => {
                numbers.truncate(scope_starts.pop()?);
                enclosing.pop();
            }
            Step::Line(id) => {
                let rows = match steps[at.saturating_sub(1)..] {
                    [Step::Begin(count), _, Step::End, ..] if at > 0 => Some(count),
                    _ => None,
                };
                let own = counters.clone().filter(|by| by.line == id);
                let singles = own.map(|by| by.column + 1).max().unwrap_or(0);
                let matches = &trace.matches[id];
                // The number of test cases counts nothing within one.
                let cases = &enclosing[..enclosing.len() - usize::from(rows.is_some())];
                let free: Vec<Slot> =
                    numbers.iter().copied().filter(|&by| !cases.contains(&Some(by))).collect();
                let line = Line { id, matches, rows, numbers: &free, used: &used, singles };
                let fit = line.fit().filter(|_| !matches.is_empty())?;
                for form in fit.forms.iter().filter(|form| form.tag.is_none()) {
                    for (column, part) in form.parts.iter().enumerate() {
                        match part {
                            Part::Token => numbers.push(Slot { line: id, column }),
                            Part::Run(_, count) => used.extend(count.slot()),
                        }
                    }
                }
                // Any number of lines of any number of tokens is no layout at all.
                let is_ragged = fit.forms[0].parts == [Part::Run(Unit::Token, Count::Open)];
                if is_ragged && steps[0] == Step::Begin(Count::Open) {
                    return None;
                }
                cost += LINE_COST + fit.cost;
                lines.push(fit.forms);
            }
        }
    }
    Some((lines, cost))
}

/// The cost of a repeat whose first line will be `next_line`.
fn repeat_cost(trace: &Trace, count: Count, used: &[Slot], next_line: usize) -> f32 {
    let pages = trace.stops.len() as f32;
    let Count::Given { by, times, plus } = count else {
        return match count {
            Count::Closed => 2.0,
            Count::Sum(_) => 3.5,
            Count::Product(_) => 7.0,
            Count::Fixed(_) => 18.0,
            _ => 16.0 + 3.0 * pages,
        };
    };
    let scale = SCALES.iter().find(|scale| (scale.0, scale.1) == (times, plus));
    let numbers = trace.matches[by.line].iter().filter_map(|at| at.count(count));
    // A number that is explained as a count pays for the repeat, the more so if it is large.
    let novelty = match numbers.max().unwrap_or(0) {
        ..=1 => 2.0,
        _ if used.contains(&by) => 3.0,
        largest => -(largest as f32).log2().min(3.0) / 2.0,
    };
    // Ties go to the nearest line, and to `rows columns`.
    let distance = 0.1 * (next_line - by.line) as f32 + 0.02 * by.column as f32;
    scale.map_or(0.0, |scale| scale.2) + novelty + distance
}
