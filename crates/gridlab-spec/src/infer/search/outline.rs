//! A grammar in outline: which lines repeat, and not yet what is on them.

use super::grammar::{Block, Count, Form, Slot};
use super::page::Page;
use crate::infer::token::integer;

/// The most lines in an outline.
pub const MAX_LINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The lines of an outline are numbered from 0.
    Line(usize),
    Begin(Count),
    End,
}

/// One line of an input, read as one line of the outline.
#[derive(Clone, Copy)]
pub struct Match<'p> {
    pub page: &'p Page<'p>,
    pub line: usize,
    /// Its index in its list.
    pub index: usize,
    /// Where each line of the outline was last seen.
    latest: [u32; MAX_LINES],
}

impl Match<'_> {
    pub fn number(&self, slot: Slot) -> Option<i64> {
        integer(self.page.token(self.latest[slot.line] as usize, slot.column)?)
    }

    /// `None` unless the count is known here, and in advance.
    pub fn count(&self, count: Count) -> Option<i64> {
        match count {
            Count::Given { by, times, plus } => {
                self.number(by)?.checked_mul(times)?.checked_add(plus)
            }
            Count::Sum(first) => self.number(first)?.checked_add(self.number(first.next())?),
            Count::Product(first) => self.number(first)?.checked_mul(self.number(first.next())?),
            Count::Fixed(length) => length.try_into().ok(),
            Count::Stairs | Count::Open | Count::Closed => None,
        }
    }
}

/// What following an outline through the pages found.
pub struct Trace<'p> {
    /// For each line of the outline.
    pub matches: Vec<Vec<Match<'p>>>,
    /// For each page, the first line that was not read.
    pub stops: Vec<usize>,
    /// The steps taken, for the search's budget.
    pub work: usize,
}

impl<'p> Trace<'p> {
    pub fn new() -> Self {
        Self { matches: vec![Vec::new(); MAX_LINES], stops: Vec::new(), work: 0 }
    }

    /// Follows `steps` through every page, and only through the first turn of a repeat that has
    /// no end yet. Of each repeat it notes the first `sample` turns, and the last.
    pub fn follow(
        &mut self,
        steps: &[Step],
        pages: &'p [Page],
        closing: &[u8],
        sample: usize,
    ) -> bool {
        self.matches.iter_mut().for_each(Vec::clear);
        self.stops.clear();
        pages.iter().all(|page| {
            let at = Match { page, line: 0, index: 0, latest: [0; MAX_LINES] };
            let mut cursor = Cursor { trace: self, at, closing, sample };
            let fits = cursor.steps(steps, true).is_some();
            let stop = cursor.at.line;
            self.stops.push(stop);
            fits
        })
    }
}

struct Cursor<'t, 'p> {
    trace: &'t mut Trace<'p>,
    at: Match<'p>,
    closing: &'t [u8],
    sample: usize,
}

impl Cursor<'_, '_> {
    fn steps(&mut self, mut steps: &[Step], noted: bool) -> Option<()> {
        while let Some(step) = steps.split_off_first() {
            self.trace.work += 1;
            match *step {
                Step::Line(id) => {
                    self.at.page.rows.get(self.at.line)?;
                    self.at.latest[id] = self.at.line as u32;
                    if noted {
                        self.trace.matches[id].push(self.at);
                    }
                    self.at.line += 1;
                }
                Step::Begin(count) => match take_body(&mut steps) {
                    Some(body) => self.repeat(count, body, noted)?,
                    None => match self.length(count)? {
                        Some(0) => break,
                        Some(turns)
                            if turns * own_lines(steps)
                                > self.at.page.rows.len() - self.at.line =>
                        {
                            return None;
                        }
                        _ => {}
                    },
                },
                Step::End => {}
            }
        }
        Some(())
    }

    /// The number of turns, if it is known at the start. The outer `None` is a misfit.
    fn length(&self, count: Count) -> Option<Option<usize>> {
        let left = self.at.page.rows.len() - self.at.line;
        if matches!(count, Count::Open | Count::Closed) {
            return Some(self.is_over(count).then_some(0));
        }
        let length = self.at.count(count)?.try_into().ok()?;
        (length <= left).then_some(Some(length))
    }

    fn is_over(&self, count: Count) -> bool {
        let Match { page, line, .. } = self.at;
        line >= page.length || count == Count::Closed && page.text(line) == self.closing
    }

    fn repeat(&mut self, count: Count, body: &[Step], noted: bool) -> Option<()> {
        let mut length = self.length(count)?;
        let is_list = body.len() == 1;
        if is_list && count == Count::Open {
            length = Some(self.at.page.length.saturating_sub(self.at.line));
        }
        let mut index = 0;
        while length.map_or_else(|| !self.is_over(count), |length| index < length) {
            if let Some(length) = length.filter(|_| is_list && (index >= self.sample || !noted)) {
                self.at.line += length - 1 - index;
                index = length - 1;
            }
            let before = self.at.line;
            self.at.index = index;
            self.steps(body, noted && (index < self.sample || length == Some(index + 1)))?;
            if self.at.line == before {
                return None;
            }
            index += 1;
        }
        if count == Count::Closed {
            self.at.line += 1;
            return (self.at.line <= self.at.page.length).then_some(());
        }
        Some(())
    }
}

/// The lines at the start of a body, which every turn must have.
fn own_lines(body: &[Step]) -> usize {
    body.iter().take_while(|step| matches!(step, Step::Line(_))).count()
}

/// Takes the body of the repeat that has just begun, and its end, if it has one.
fn take_body<'s>(steps: &mut &'s [Step]) -> Option<&'s [Step]> {
    let mut depth = 1;
    let end = steps.iter().position(|step| {
        depth += i32::from(matches!(step, Step::Begin(_))) - i32::from(*step == Step::End);
        depth == 0
    })?;
    let body = &steps[..end];
    *steps = &steps[end + 1..];
    Some(body)
}

/// For each repeat that has no end yet, and first for the top level, the lines directly in it.
pub fn scopes(steps: &[Step]) -> Vec<Vec<usize>> {
    let mut scopes = vec![Vec::new()];
    for step in steps {
        match *step {
            Step::Line(id) => scopes.last_mut().into_iter().for_each(|scope| scope.push(id)),
            Step::Begin(_) => scopes.push(Vec::new()),
            Step::End => _ = scopes.pop(),
        }
    }
    scopes
}

/// The counts of the repeats that have no end yet.
pub fn enclosing(steps: &[Step]) -> Vec<Count> {
    let mut counts = Vec::new();
    for step in steps {
        match *step {
            Step::Begin(count) => counts.push(count),
            Step::End => _ = counts.pop(),
            Step::Line(_) => {}
        }
    }
    counts
}

/// The blocks of a finished outline, given the forms of each line.
pub fn blocks(mut steps: &[Step], lines: &[Vec<Form>]) -> Vec<Block> {
    let mut result = Vec::new();
    while let Some(step) = steps.split_off_first() {
        match *step {
            Step::Line(id) => result.push(Block::Line(id, lines[id].clone())),
            Step::Begin(count) => result.extend(
                take_body(&mut steps).map(|body| Block::Repeat(count, blocks(body, lines))),
            ),
            Step::End => {}
        }
    }
    result
}
