//! An input's values, by column, and a position among them.

use std::ops::Range;

use super::{FieldId, Format, Part, ScopeId, number_text, shown};
use crate::bounds::Interval;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    /// By field.
    pub columns: Vec<Column>,
    /// By scope: how many rows each run of a list or repeat has.
    pub runs: Vec<Vec<u32>>,
    /// By choice: the option taken each time.
    pub picks: Vec<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Column {
    Numbers(Vec<i64>),
    Words(Words),
}

/// Words laid end to end.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words {
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Values {
    pub fn new(format: &Format) -> Self {
        let columns = format.fields.iter().map(|field| match field.is_number() {
            true => Column::Numbers(Vec::new()),
            false => Column::Words(Words::default()),
        });
        Self {
            columns: columns.collect(),
            runs: vec![Vec::new(); format.scopes.len()],
            picks: vec![Vec::new(); format.choices],
        }
    }

    /// By scope: the first row inside each row of its parent, and then the number of rows.
    pub fn starts(&self, format: &Format) -> Vec<Vec<u32>> {
        let mut starts: Vec<_> =
            self.runs.iter().map(|runs| totals(runs.iter().copied())).collect();
        for part in format.scopes.iter().flat_map(|scope| &scope.parts) {
            let Part::OneOf { choice, options } = part else { continue };
            for (nth, &option) in options.iter().enumerate() {
                let picks = self.picks[*choice].iter();
                starts[option] = totals(picks.map(|&pick| u32::from(usize::from(pick) == nth)));
            }
        }
        starts
    }
}

fn totals(counts: impl Iterator<Item = u32>) -> Vec<u32> {
    let running = counts.scan(0, |total, count| {
        *total += count;
        Some(*total)
    });
    [0].into_iter().chain(running).collect()
}

pub(crate) fn saturated(number: i128) -> i64 {
    number.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

impl Words {
    /// The words of `rows`, end to end.
    pub fn bytes(&self, rows: Range<usize>) -> &[u8] {
        &self.bytes[self.start(rows.start)..self.start(rows.end)]
    }

    pub fn bytes_mut(&mut self, rows: Range<usize>) -> &mut [u8] {
        let span = self.start(rows.start)..self.start(rows.end);
        &mut self.bytes[span]
    }

    /// Where the word of `row` starts, or for one past the last row, where that ends.
    fn start(&self, row: usize) -> usize {
        row.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }
}

impl Column {
    pub fn len(&self) -> usize {
        match self {
            Column::Numbers(numbers) => numbers.len(),
            Column::Words(words) => words.ends.len(),
        }
    }

    /// Empty for a column of words.
    pub fn numbers(&self) -> &[i64] {
        if let Column::Numbers(numbers) = self { numbers } else { &[] }
    }

    /// Empty for a column of numbers.
    pub fn word(&self, row: usize) -> &[u8] {
        let Column::Words(words) = self else { return &[] };
        words.bytes(row..row + 1)
    }

    /// A number, or how many characters a word has.
    pub fn number(&self, row: usize) -> i64 {
        match self {
            Column::Numbers(numbers) => numbers[row],
            Column::Words(_) => self.word(row).iter().filter(|&&b| b & 0xC0 != 0x80).count() as i64,
        }
    }

    /// From the least to the greatest number, or length of a word.
    pub fn span(&self) -> Interval {
        let widen = |(least, most): (i64, i64), own: i64| (least.min(own), most.max(own));
        let (least, most) =
            (0..self.len()).map(|row| self.number(row)).fold((i64::MAX, i64::MIN), widen);
        if least > most { Interval::EMPTY } else { Interval::new(least.into(), most.into()) }
    }

    /// A column of these rows, in this order.
    pub fn rows(&self, rows: impl Iterator<Item = usize>) -> Self {
        if let Column::Numbers(all) = self {
            return Column::Numbers(rows.map(|row| all[row]).collect());
        }
        let mut column = Column::Words(Words::default());
        column.replace_words(0, rows.map(|row| self.word(row)));
        column
    }

    /// Orders numbers by value and words as a dictionary does.
    pub fn key(&self, row: usize) -> (i64, &[u8]) {
        (self.numbers().get(row).copied().unwrap_or(0), self.word(row))
    }

    pub fn push_number(&mut self, number: i64) {
        if let Column::Numbers(numbers) = self {
            numbers.push(number);
        }
    }

    pub fn push_word(&mut self, word: &[u8]) {
        if let Column::Words(words) = self {
            words.bytes.extend_from_slice(word);
            words.ends.push(words.bytes.len() as u32);
        }
    }

    /// Puts `words` in place of the rows from `first` on.
    pub fn replace_words(&mut self, first: usize, words: impl IntoIterator<Item: AsRef<[u8]>>) {
        self.truncate(first);
        words.into_iter().for_each(|word| self.push_word(word.as_ref()));
    }

    pub fn truncate(&mut self, rows: usize) {
        match self {
            Column::Numbers(numbers) => numbers.truncate(rows),
            Column::Words(words) => {
                words.ends.truncate(rows);
                words.bytes.truncate(words.start(words.ends.len()));
            }
        }
    }
}

/// The current row of every scope.
#[derive(Clone)]
pub(crate) struct Position(Vec<ScopePosition>);

#[derive(Clone, Copy, Default)]
struct ScopePosition {
    row: usize,
    place: usize,
    begun: usize,
}

impl Position {
    pub fn new(format: &Format) -> Self {
        Self(vec![ScopePosition::default(); format.scopes.len()])
    }

    /// Moves to the next row of `scope`, which is at `place` in its run.
    pub fn begin_row(&mut self, format: &Format, scope: ScopeId, place: usize) {
        let row = self.0[scope].begun;
        self.0[scope] = ScopePosition { row, place, begun: row + 1 };
        for &twin in &format.scopes[scope].twins {
            self.0[twin].row = row;
        }
    }

    /// Forgets the rows of `scope` from `rows` on.
    pub fn truncate(&mut self, scope: ScopeId, rows: usize) {
        self.0[scope].begun = rows;
    }
}

/// The values as seen from one position.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub format: &'a Format,
    pub values: &'a Values,
    pub position: &'a Position,
}

impl<'a> Cursor<'a> {
    pub fn row(&self, scope: ScopeId) -> usize {
        self.position.0[scope].row
    }

    /// The current row's place in its run, from 1.
    pub fn place(&self, scope: ScopeId) -> usize {
        self.position.0[scope].place
    }

    /// How many rows of `scope` the input has had so far, with the current one.
    pub fn rows_begun(&self, scope: ScopeId) -> usize {
        self.position.0[scope].begun
    }

    pub fn row_of(&self, field: FieldId) -> usize {
        self.row(self.format.fields[field].scope)
    }

    pub fn number(&self, field: FieldId) -> i64 {
        self.values.columns[field].number(self.row_of(field))
    }

    /// A row of `field`, as a message shows it.
    pub fn shown(&self, field: FieldId, row: usize) -> String {
        match &self.values.columns[field] {
            Column::Numbers(all) => {
                number_text(all[row].into(), self.format.fields[field].places())
            }
            words => format!("`{}`", shown(words.word(row))),
        }
    }

    pub fn word(&self, field: FieldId) -> &'a [u8] {
        self.values.columns[field].word(self.row_of(field))
    }
}
