//! The best description of one line of an outline, from all its matches.
//!
//! A cost is roughly the bits that it takes to write the description down, plus what it leaves
//! unexplained. The latter grows as a square root, so that one long list cannot drown the rest.

use super::grammar::{COLUMNS, Count, Form, Part, Slot, Unit};
use super::outline::Match;
use super::page::Row;

/// The ways in which a number may give a count, as `(times, plus, cost)`.
pub const SCALES: [(i64, i64, f32); 6] =
    [(1, 0, 0.0), (1, -1, 3.0), (2, 0, 6.0), (1, 1, 8.0), (2, 1, 8.0), (2, -1, 8.0)];

const MAX_TAGS: usize = 12;

pub struct Fit {
    pub forms: Vec<Form>,
    pub cost: f32,
}

pub struct Line<'l, 'p> {
    pub id: usize,
    pub matches: &'l [Match<'p>],
    /// The count of the repeat whose whole body is this line.
    pub rows: Option<Count>,
    /// The numbers in scope.
    pub numbers: &'l [Slot],
    /// The numbers that already count something.
    pub used: &'l [Slot],
    /// How many of its first tokens must stay single, because repeats are counted by them.
    pub singles: usize,
}

impl Line<'_, '_> {
    pub fn fit(&self) -> Option<Fit> {
        let fits = [self.columns(), self.counted(), self.uncounted(), self.tagged(), self.text()];
        fits.into_iter().flatten().min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    fn plain(&self, parts: Vec<Part>, cost: f32) -> Option<Fit> {
        let singles = parts.iter().take_while(|&&part| part == Part::Token).count();
        (singles >= self.singles).then(|| Fit { forms: vec![Form { tag: None, parts }], cost })
    }

    fn all_rows(&self) -> impl Iterator<Item = Row> {
        self.matches.iter().map(row)
    }

    fn unexplained(&self, bits: f32) -> f32 {
        bits * (self.matches.len() as f32).sqrt()
    }

    /// The columns that hold a word in any match, and those that do in all.
    fn word_columns(&self) -> (u8, u8) {
        self.all_rows().fold((0, !0), |(any, all), row| (any | row.words, all & row.words))
    }

    /// The cost of `columns` that hold numbers in some matches and words in others.
    fn mixture(&self, columns: u8) -> f32 {
        let (any, all) = self.word_columns();
        if (any ^ all) & columns == 0 { 0.0 } else { self.unexplained(4.0) }
    }

    /// Whether one column holds words in every match and another holds numbers, as in a record.
    fn has_typed_columns(&self, width: usize) -> bool {
        let (any, all) = self.word_columns();
        all != 0 && (0..width).any(|column| any >> column & 1 == 0)
    }

    /// What `measure` gives, if that is the same in every match.
    fn constant(&self, measure: impl Fn(&Match) -> usize) -> Option<usize> {
        let first = measure(self.matches.first()?);
        self.matches.iter().all(|at| measure(at) == first).then_some(first)
    }

    /// The cheapest count that explains `measure`. It may be among the line's first `head` tokens.
    fn count(&self, head: usize, measure: impl Fn(&Match) -> i64) -> Option<(Count, f32)> {
        let mut best = None;
        let own = (0..head).map(|column| Slot { line: self.id, column });
        for by in self.numbers.iter().copied().chain(own) {
            for (times, plus, scale_cost) in SCALES {
                let count = Count::Given { by, times, plus };
                let gives = |at: &Match| at.count(count) == Some(measure(at));
                if self.matches.iter().all(gives) {
                    // The two sides of a grid usually share a line.
                    let is_apart = self
                        .rows
                        .and_then(Count::slot)
                        .is_some_and(|rows| rows.line != by.line && by.line != self.id);
                    let cost = scale_cost
                        + if self.used.contains(&by) { 2.5 } else { 0.5 }
                        + if is_apart { 0.4 } else { 0.0 };
                    if best.is_none_or(|(_, least)| cost < least) {
                        best = Some((count, cost));
                    }
                }
            }
        }
        // A length that is never above 1 is no evidence of a repeat.
        best.filter(|_| self.matches.iter().any(|at| measure(at) > 1))
    }

    /// A fixed number of tokens, each with a meaning of its own.
    fn columns(&self) -> Option<Fit> {
        let width =
            self.constant(|at| row(at).tokens as usize).filter(|&width| width <= COLUMNS)?;
        let (parts, costs): (Vec<_>, Vec<_>) =
            (0..width).map(|column| self.column(column, width)).unzip();
        // Short lines are usually records, and long ones rows.
        let cost = [0.0, 2.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0][width];
        self.plain(parts, cost + costs.iter().sum::<f32>())
    }

    fn column(&self, column: usize, width: usize) -> (Part, f32) {
        let has_words = self.all_rows().any(|row| row.words >> column & 1 == 1);
        if column < self.singles
            || !has_words && width > 1
            || !self.all_rows().all(|row| row.is_ascii)
        {
            return (Part::Token, self.mixture(1 << column));
        }
        let length = |at: &Match| token(at, column).len();
        let letters = |count| Part::Run(Unit::Letter, count);
        // Among numbers, a few short ones may have the length of a count by chance.
        let is_long = has_words || self.matches.iter().any(|at| length(at) > 2);
        match self.count(column, |at| length(at) as i64) {
            Some((count, cost))
                if is_long && cost < 3.0 || has_words && self.constant(length).is_none() =>
            {
                return (letters(count), cost - 2.0);
            }
            _ if !has_words => return (Part::Token, 0.0),
            _ => {}
        }
        let is_atom = width > 1 || self.matches.iter().all(|at| is_formatted(token(at, column)));
        let varied = self.mixture(1 << column) + 1.0 + self.unexplained(1.0);
        match self.constant(length) {
            Some(1) => (Part::Token, 1.0),
            Some(_) if is_atom => (Part::Token, 1.0 + self.mixture(1 << column)),
            Some(length) if self.rows.is_some() && self.matches.len() > 2 => {
                (letters(Count::Fixed(length)), 3.0)
            }
            _ if is_atom => (Part::Token, varied),
            _ => (letters(Count::Open), varied),
        }
    }

    /// A few single tokens, and then as many as a number says.
    fn counted(&self) -> Option<Fit> {
        let is_steady = self.constant(|at| row(at).tokens as usize).is_some();
        (self.singles..4).find_map(|head| {
            let (count, cost) = self.count(head, |at| i64::from(row(at).tokens) - head as i64)?;
            let mut parts = vec![Part::Token; head];
            parts.push(Part::Run(Unit::Token, count));
            let chance = if is_steady && head > 0 { 3.0 } else { 0.0 };
            self.plain(parts, cost + head as f32 + chance + self.mixture((1 << head) - 1))
        })
    }

    /// Tokens that no number counts.
    fn uncounted(&self) -> Option<Fit> {
        let width = |at: &Match| row(at).tokens as usize;
        let is_headless = matches!(self.rows, Some(Count::Fixed(_) | Count::Open));
        let (count, cost) = match self.constant(width) {
            Some(0..4) => return None,
            Some(width @ ..=COLUMNS) if self.has_typed_columns(width) => return None,
            Some(width) => (Count::Fixed(width), if is_headless { 3.5 } else { 9.0 }),
            None if self.rows.is_some()
                && self.matches.iter().all(|at| width(at) == at.index + 1) =>
            {
                (Count::Stairs, 3.0)
            }
            None if self.rows.is_none() => (Count::Open, 6.0 + self.unexplained(5.0)),
            None => return None,
        };
        self.plain(vec![Part::Run(Unit::Token, count)], cost)
    }

    /// Commands, whose first token says how many more follow.
    fn tagged(&self) -> Option<Fit> {
        self.rows.filter(|_| self.singles == 0)?;
        let mut forms: Vec<Form> = Vec::new();
        for at in self.matches {
            let tag = str::from_utf8(token(at, 0)).ok()?;
            let width = (row(at).tokens as usize).checked_sub(1)?;
            match forms.iter().find(|form| form.tag.as_deref() == Some(tag)) {
                Some(form) if form.parts.len() == width => {}
                None if forms.len() < MAX_TAGS && width <= COLUMNS => {
                    forms.push(Form { tag: Some(tag.to_owned()), parts: vec![Part::Token; width] });
                }
                _ => return None,
            }
        }
        let is_counted = !matches!(self.rows, Some(Count::Fixed(_) | Count::Open));
        let has_repeats = self.matches.len() > forms.len() * if is_counted { 1 } else { 2 };
        let cost = 5.0 + 3.0 * forms.len() as f32 + self.mixture(1);
        (has_repeats && self.constant(|at| row(at).tokens as usize).is_none())
            .then_some(Fit { forms, cost })
    }

    /// Text with spaces in it.
    fn text(&self) -> Option<Fit> {
        let bytes = |count| vec![Part::Run(Unit::Byte, count)];
        let wordy =
            self.matches.iter().filter(|at| row(at).words != 0 && !is_formatted(token(at, 0)));
        let is_text = wordy.count() * 3 > self.matches.len() * 2;
        let numbered = self.all_rows().filter(|row| row.words & 1 == 0 && row.tokens > 0).count();
        match self.count(0, |at| row(at).length.into()) {
            Some((count, cost)) if is_text => self.plain(bytes(count), 5.0 + cost),
            _ if is_text && numbered == 0 => {
                self.plain(bytes(Count::Open), 6.0 + self.unexplained(4.0))
            }
            // Free text may start with a number now and then.
            _ if is_text && numbered * 3 < self.matches.len() => {
                self.plain(bytes(Count::Open), 12.0 + self.unexplained(6.0))
            }
            _ => None,
        }
    }
}

fn row(at: &Match) -> Row {
    at.page.rows[at.line]
}

fn token<'p>(at: &Match<'p>, column: usize) -> &'p [u8] {
    at.page.token(at.line, column).unwrap_or_default()
}

/// Whether it is like `3.14`, `12:30` or `1/2`, which no letter can be taken from.
fn is_formatted(token: &[u8]) -> bool {
    let digits = token.iter().filter(|byte| byte.is_ascii_digit()).count();
    let marks = token.iter().filter(|byte| b".:/-".contains(byte)).count();
    digits + marks == token.len() && digits >= marks && (marks > 0 || token.len() == 1)
}
