//! The cost of an outline: that of its repeats, and of the best description of each line.

use super::line::{Line, SCALES};
use super::outline::{Step, Trace};
use crate::layout::grammar::{Count, Field, Form, Part, Unit};

pub const LINE_COST: f32 = 6.0;

/// The forms of each line and the cost of the whole, given the trace of `steps`. `None` if a line
/// has no description.
pub fn weigh(steps: &[Step], trace: &Trace) -> Option<(Vec<Vec<Form>>, f32)> {
    let counters = steps.iter().filter_map(|step| match step {
        Step::Begin(count) => count.field(),
        _ => None,
    });
    let mut spare_id = steps.iter().filter(|step| matches!(step, Step::Line(_))).count();
    let (mut lines, mut cost) = (Vec::new(), 0.0);
    let (mut numbers, mut scope_starts, mut used) = (Vec::new(), Vec::new(), Vec::new());
    for (at, step) in steps.iter().enumerate() {
        match *step {
            Step::Begin(count) => {
                cost += repeat_cost(trace, count, &used, lines.len());
                used.extend(count.field());
                scope_starts.push(numbers.len());
            }
            Step::End => numbers.truncate(scope_starts.pop()?),
            Step::Line(id) => {
                let rows = match steps[at.saturating_sub(1)..] {
                    [Step::Begin(count), _, Step::End, ..] if at > 0 => Some(count),
                    _ => None,
                };
                let own = counters.clone().filter(|by| by.form() == id);
                let singles = own.map(|by| by.column() + 1).max().unwrap_or(0);
                let sightings = &trace.sightings[id];
                let line =
                    Line { id, sightings, rows, numbers: &numbers, used: &used, singles, spare_id };
                let fit = line.fit().filter(|_| !sightings.is_empty())?;
                for form in &fit.forms {
                    spare_id += usize::from(form.tag.is_some());
                    for (field, part) in form.fields().filter(|_| form.tag.is_none()) {
                        match part {
                            Part::Token => numbers.push(field),
                            Part::Run(_, count) => used.extend(count.field()),
                            Part::Opaque => {}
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
fn repeat_cost(trace: &Trace, count: Count, used: &[Field], next_line: usize) -> f32 {
    let pages = trace.stops.len() as f32;
    let Count::Given { by, times, plus } = count else {
        return match count {
            Count::Closed => 2.0,
            Count::Fixed(_) => 18.0,
            _ => 16.0 + 3.0 * pages,
        };
    };
    let scale = SCALES.iter().find(|scale| (scale.0, scale.1) == (times, plus));
    let numbers = trace.sightings[by.form()].iter().filter_map(|at| at.number(by));
    // A number that is explained as a count pays for the repeat, the more so if it is large.
    let novelty = match numbers.max().unwrap_or(0) * times + plus {
        ..=1 => 2.0,
        _ if used.contains(&by) => 3.0,
        largest => -(largest as f32).log2().min(3.0) / 2.0,
    };
    // Ties go to the nearest line, and to `rows columns`.
    let distance = 0.1 * (next_line - by.form()) as f32 + 0.02 * by.column() as f32;
    scale.map_or(0.0, |scale| scale.2) + novelty + distance
}
