//! A best-first search for the outlines that describe the pages at the least cost.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{self, LINE_COST};
use super::grammar::{COLUMNS, Count, Form, Grammar, Slot};
use super::line::SCALES;
use super::outline::{self, MAX_LINES, Step, Trace};
use super::page::Page;
use crate::infer::token::tokens;

/// Steps through the pages, and matches weighed: some tens of milliseconds.
const BUDGET: usize = 600_000;
/// More for long pages, so that they too can be read through several times.
const BUDGET_PER_LINE: usize = 15;
/// The budget is this many times greater while nothing fits.
const PATIENCE: usize = 8;
/// The turns of each repeat that are weighed during the search, and for its results.
const QUICK_SAMPLE: usize = 5;
const FULL_SAMPLE: usize = 200;

/// How far behind the cheapest an outline may be, and how many are kept.
#[derive(Clone, Copy)]
pub struct Reach(f32, usize);

impl Reach {
    /// Those that the inputs hardly tell apart.
    pub const NEAR: Self = Self(4.0, 6);
    /// For a caller who has more to tell them apart by.
    pub const FAR: Self = Self(16.0, 12);
}

/// The cheapest grammars, in order.
pub fn search(pages: &[Page], Reach(margin, most): Reach) -> Vec<Grammar> {
    let mut search = Search { pages, closing: closing_line(pages), trace: Trace::new() };
    let mut outlines = vec![Vec::new()];
    let mut queue = BinaryHeap::from([(Reverse(0), 0)]);
    let mut finished = Vec::new();
    let mut limit = f32::INFINITY;
    let budget = BUDGET + BUDGET_PER_LINE * pages.iter().map(|page| page.length).sum::<usize>();
    while let Some((_, index)) = queue.pop()
        && search.trace.work < budget * if finished.is_empty() { PATIENCE } else { 1 }
    {
        for steps in search.extensions(&outlines[index], limit) {
            let Some((_, cost)) = search.weigh(&steps, QUICK_SAMPLE) else { continue };
            let unread = search.unread();
            if cost > limit {
                continue;
            } else if unread == 0 && outline::scopes(&steps).len() == 1 {
                limit = limit.min(cost + margin);
                finished.push((cost, steps));
            } else {
                // A repeat that has not ended has proved nothing yet, so it waits its turn.
                let doubt = 4.0 * (outline::scopes(&steps).len() - 1) as f32;
                let promise = cost + doubt + 5.0 * (1.0 + unread as f32).log2();
                queue.push((Reverse((promise * 100.0) as i64), outlines.len()));
                outlines.push(steps);
            }
        }
    }
    finished.retain(|&(cost, _)| cost <= limit);
    finished.sort_by(|a, b| a.0.total_cmp(&b.0));
    finished.iter().take(most).filter_map(|(_, steps)| search.grammar(steps)).collect()
}

/// The last line of every page, if it looks like an end mark. Otherwise it is empty.
fn closing_line<'a>(pages: &[Page<'a>]) -> &'a [u8] {
    let mut lasts = pages.iter().map(|page| page.text(page.length - 1));
    let last = lasts.next().unwrap_or_default();
    let is_mark = tokens(last).all(|token| matches!(token, b"0" | b"-1" | b"0.0"))
        || last.iter().all(|byte| *byte == last[0] && byte.is_ascii_punctuation())
            && (last.len() == 1
                || pages[0].length > 2 && last.len() != pages[0].text(pages[0].length - 2).len())
        || last.to_ascii_lowercase().starts_with(b"end");
    let may_be_mark = is_mark || pages.len() >= 3 && tokens(last).count() <= 2;
    if may_be_mark && lasts.all(|other| other == last) { last } else { b"" }
}

struct Search<'p> {
    pages: &'p [Page<'p>],
    closing: &'p [u8],
    trace: Trace<'p>,
}

impl Search<'_> {
    fn unread(&self) -> usize {
        let stops = self.pages.iter().zip(&self.trace.stops);
        stops.map(|(page, &stop)| page.length.saturating_sub(stop)).sum()
    }

    fn grammar(&mut self, steps: &[Step]) -> Option<Grammar> {
        let (lines, _) = self.weigh(steps, FULL_SAMPLE)?;
        let closing = str::from_utf8(self.closing).ok()?.to_owned();
        Some(Grammar { blocks: outline::blocks(steps, &lines), closing })
    }

    /// The outlines that add one line, list or bracket to `steps`.
    fn extensions(&mut self, steps: &[Step], limit: f32) -> Vec<Vec<Step>> {
        let Some((lines, cost)) = self.weigh(steps, QUICK_SAMPLE) else { return Vec::new() };
        let scopes = outline::scopes(steps);
        let extended = |more: &[Step]| [steps, more].concat();
        let mut extensions = Vec::new();
        // A repeat of one line is added whole, as a list.
        if scopes.len() > 1
            && !matches!(steps, [.., Step::Begin(_)] | [.., Step::Begin(_), Step::Line(_)])
        {
            extensions.push(extended(&[Step::End]));
        }
        // At best, a line pays for half of itself.
        if lines.len() == MAX_LINES || cost + LINE_COST / 2.0 > limit {
            return extensions;
        }
        let line = Step::Line(lines.len());
        extensions.push(extended(&[line]));
        let enclosing = outline::enclosing(steps);
        // The number of test cases counts nothing within one.
        let is_free = |count: &Count| match count.slot() {
            Some(by) => enclosing.iter().all(|outer| outer.slot() != Some(by)),
            None => !enclosing.contains(count),
        };
        for count in self.counts(&scopes).into_iter().filter(is_free) {
            extensions.push(extended(&[Step::Begin(count), line, Step::End]));
            let suits_blocks = match count {
                Count::Given { times: 1, plus: 0, .. } => scopes.len() < 3,
                Count::Open | Count::Closed => steps.is_empty(),
                _ => false,
            };
            if suits_blocks {
                extensions.push(extended(&[Step::Begin(count)]));
            }
        }
        extensions
    }

    /// What may count a repeat that begins where the trace has stopped.
    fn counts(&self, scopes: &[Vec<usize>]) -> Vec<Count> {
        let mut counts = Vec::new();
        for &id in scopes.iter().flatten() {
            let matches = self.trace.matches[id].iter();
            let rows = matches.map(|at| at.page.rows[at.line]);
            let width = rows.map(|row| row.tokens as usize).max().filter(|&width| width <= COLUMNS);
            for by in (0..width.unwrap_or(0)).map(|column| Slot { line: id, column }) {
                counts.extend(SCALES.map(|(times, plus, _)| Count::Given { by, times, plus }));
                if Some(by.column + 1) < width {
                    counts.extend([Count::Sum(by), Count::Product(by)]);
                }
            }
        }
        let (page, stop) = (&self.pages[0], self.trace.stops[0]);
        let rows = page.rows.get(stop..page.length).unwrap_or_default();
        let alike = rows.iter().take(100).take_while(|row| {
            row.tokens == rows[0].tokens
                && (row.tokens > 1 || row.words == 0 || row.length == rows[0].length)
        });
        counts.extend(
            Some(alike.count()).filter(|length| (3..100).contains(length)).map(Count::Fixed),
        );
        counts.extend((scopes.len() == 1).then_some(Count::Open));
        counts.extend((!self.closing.is_empty()).then_some(Count::Closed));
        counts
    }

    /// The forms of each line and the cost of the whole, or `None` if a page does not fit.
    fn weigh(&mut self, steps: &[Step], sample: usize) -> Option<(Vec<Vec<Form>>, f32)> {
        self.trace.work += 10;
        self.trace.follow(steps, self.pages, self.closing, sample).then_some(())?;
        self.trace.work += 2 * self.trace.matches.iter().map(Vec::len).sum::<usize>();
        cost::weigh(steps, &self.trace)
    }
}
