//! Reads an input's text into values, by the format alone.

use super::lines::Lines;
use super::misfit::Misfit;
use super::{Cursor, FieldId, Format, Kind, Part, Position, ROOT, ScopeId, Times, Values};
use crate::errors::Violation;

/// A misfit, and its line in the spec.
type Step<'a> = Result<(), (Misfit<'a>, usize)>;

/// Tells whether the row of an option that was just read keeps that option's constraints.
type Suits<'a> = &'a dyn Fn(ScopeId, &Cursor) -> bool;

impl Format {
    /// Of the options that can read a line, the first that `suits` is taken, or else the first.
    pub fn read(&self, input: &[u8], suits: Suits) -> Result<Values, Violation> {
        let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input);
        let mut reader = Reader {
            format: self,
            suits,
            values: Values::new(self),
            position: Position::new(self),
            lines: Lines::new(input),
            rows_left: 4 * input.len() + 10_000,
        };
        let read = reader.row(ROOT, 1).and_then(|()| reader.finish());
        let Err((misfit, spec_line)) = read else { return Ok(reader.values) };
        Err(Violation::new(reader.lines.number, spec_line, misfit.cause(self)))
    }
}

/// The number times 10^places, if it is written plainly: no `+`, no `007` and no `-0`.
pub(crate) fn parse_number(word: &[u8], places: u32) -> Option<i64> {
    // Nearly every word of a large input is such a one, which cannot overflow.
    if let (0, [b'1'..=b'9', ..], ..=18) = (places, word, word.len()) {
        let add =
            |sum: i64, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + i64::from(byte - b'0'));
        return word.iter().try_fold(0, add);
    }
    let unsigned = word.strip_prefix(b"-").unwrap_or(word);
    let (whole, fraction) = match unsigned.iter().position(|&byte| byte == b'.') {
        Some(point) if point + 1 < unsigned.len() => (&unsigned[..point], &unsigned[point + 1..]),
        _ => (unsigned, &[][..]),
    };
    let missing_places = places.checked_sub(fraction.len().try_into().ok()?)?;
    if matches!(whole, [] | [b'0', _, ..]) || word == b"-0" {
        return None;
    }
    let digits = whole.iter().chain(fraction).try_fold(0u64, |sum, byte| {
        sum.checked_mul(10)?.checked_add(char::from(*byte).to_digit(10)?.into())
    })?;
    let size = i128::from(digits.checked_mul(10u64.checked_pow(missing_places)?)?);
    i64::try_from(if unsigned.len() < word.len() { -size } else { size }).ok()
}

struct Reader<'a> {
    format: &'a Format,
    suits: Suits<'a>,
    values: Values,
    position: Position,
    lines: Lines<'a>,
    /// Ends a huge repeat whose rows read nothing.
    rows_left: usize,
}

impl<'a> Reader<'a> {
    fn cursor(&self) -> Cursor<'_> {
        Cursor { format: self.format, values: &self.values, position: &self.position }
    }

    fn finish(&mut self) -> Step<'a> {
        if self.lines.is_at_end() {
            return Ok(());
        }
        while self.lines.is_at_line_end() {
            self.lines.advance();
        }
        let last = self.format.scopes.iter().flat_map(|scope| scope.spec_lines.last()).max();
        Err((Misfit::Unended, last.copied().unwrap_or(1)))
    }

    fn row(&mut self, id: ScopeId, place: usize) -> Step<'a> {
        self.position.begin_row(self.format, id, place);
        let scope = &self.format.scopes[id];
        for (part, &spec_line) in scope.parts.iter().zip(&scope.spec_lines) {
            let misfit = match part {
                Part::Value(field) => self.value(*field, scope.is_list),
                Part::Fixed(word) => {
                    let found = self.lines.word();
                    (found != word.as_bytes()).then_some(Misfit::Fixed(word, found))
                }
                Part::EndOfLine => self.end_line(),
                Part::Repeat(inner) => self.run(*inner).map(|()| None)?,
                Part::OneOf { choice, options } => self.one_of(*choice, options),
            };
            match misfit {
                Some(Misfit::Value(_, b"") | Misfit::Fixed(_, b"") | Misfit::NoOption(b""))
                    if self.lines.later.is_none() =>
                {
                    return Err((Misfit::Ended, spec_line));
                }
                Some(misfit) => return Err((misfit, spec_line)),
                None => {}
            }
        }
        Ok(())
    }

    fn value(&mut self, id: FieldId, is_in_list: bool) -> Option<Misfit<'a>> {
        let (field, column) = (&self.format.fields[id], &mut self.values.columns[id]);
        let word = match field.kind {
            Kind::RestOfLine => self.lines.rest_of_line(),
            _ => self.lines.word(),
        };
        let read = match field.kind {
            Kind::Number { places } => parse_number(word, places).map(|n| column.push_number(n)),
            _ if word.is_empty() && (is_in_list || !field.may_be_empty) => None,
            _ => {
                column.push_word(word);
                Some(())
            }
        };
        read.is_none().then_some(Misfit::Value(id, word))
    }

    fn end_line(&mut self) -> Option<Misfit<'a>> {
        if self.lines.is_past_end {
            return Some(Misfit::Ended);
        }
        if !self.lines.is_at_line_end() {
            return Some(Misfit::LongLine(self.lines.line.trim_ascii()));
        }
        self.lines.advance();
        None
    }

    fn run(&mut self, id: ScopeId) -> Step<'a> {
        let scope = &self.format.scopes[id];
        let count = scope.count().map_or(0, |count| count.value(&self.cursor()));
        let mut rows = 0;
        while match &scope.times {
            Times::Until(words) if self.lines.line_is(words) && rows == 0 => {
                return Err((Misfit::Count(0), scope.spec_line));
            }
            Times::Until(words) => !self.lines.line_is(words),
            Times::ToEnd if scope.is_list => rows == 0 || !self.lines.is_at_line_end(),
            Times::ToEnd => rows == 0 || !self.lines.is_at_end(),
            _ => rows as i128 != count,
        } {
            if count < 0 || self.rows_left == 0 {
                return Err((Misfit::Count(count), scope.spec_line));
            }
            self.rows_left -= 1;
            rows += 1;
            self.row(id, rows)?;
        }
        if matches!(scope.times, Times::Until(_)) {
            self.lines.advance();
        }
        self.values.runs[id].push(rows as u32);
        Ok(())
    }

    fn one_of(&mut self, choice: usize, options: &[ScopeId]) -> Option<Misfit<'a>> {
        let line = self.lines.line.trim_ascii();
        for must_suit in [true, false] {
            for (pick, &option) in options.iter().enumerate() {
                if self.try_option(option, must_suit) {
                    self.values.picks[choice].push(pick as u8);
                    return None;
                }
            }
        }
        Some(Misfit::NoOption(line))
    }

    /// Reads the line as this option, or leaves everything as it was.
    fn try_option(&mut self, option: ScopeId, must_suit: bool) -> bool {
        let (lines, rows_left) = (self.lines, self.rows_left);
        let rows = self.cursor().rows_begun(option);
        let parts = &self.format.scopes[option].parts;
        let lists = parts.iter().filter_map(|part| match part {
            Part::Repeat(list) => Some((*list, self.cursor().rows_begun(*list))),
            _ => None,
        });
        let lists: Vec<_> = lists.collect();
        if self.row(option, 1).is_ok() && (!must_suit || (self.suits)(option, &self.cursor())) {
            return true;
        }
        (self.lines, self.rows_left) = (lines, rows_left);
        for (scope, kept) in lists.into_iter().chain([(option, rows)]) {
            self.position.truncate(scope, kept);
            self.values.runs[scope].truncate(rows);
            for field in self.format.scopes[scope].fields() {
                self.values.columns[field].truncate(kept);
            }
        }
        false
    }
}
