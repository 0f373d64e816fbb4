//! `count S in row = 1`: how often a character, a word or a number occurs.

use std::ops::Range;

use fastrand::Rng;
use gridlab_core::text;

use super::{Breach, Constraint, Context, Group, Rule};
use crate::bounds::{Bounds, Fact, Interval};
use crate::model::{Column, Cursor, Expr, FieldId, Format, Op, Relation, Values, shown};
use crate::shapes::{Fill, Spot};

#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub field: FieldId,
    pub group: Group,
    pub symbol: Symbol,
    /// The count stands in each relation to its expression.
    pub limits: Vec<(Relation, Expr)>,
    /// The symbol as the spec has it.
    pub source: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Symbol {
    Number(i64),
    /// Counted inside words.
    Character(char),
    /// Counted as a whole word.
    Word(String),
}

impl Count {
    /// Whether the symbol may be too many, and so is best left out until it is repaired.
    pub fn has_ceiling(&self) -> bool {
        self.limits.iter().any(|(relation, _)| !relation.holds(1, 0))
    }

    /// Makes the symbol as many among `cells` as it should be. `cell` gives a symbol as a cell.
    fn adjust<T: Clone + PartialEq>(
        &self,
        cells: &mut [T],
        cell: impl Fn(&Symbol) -> Option<T>,
        context: &mut Context,
    ) {
        let allowed = super::sum::allowed(&self.limits, context.known);
        let allowed = allowed.and(Interval::new(0, cells.len() as i128));
        let Some(symbol) = cell(&self.symbol).filter(|_| !allowed.is_empty()) else { return };
        let counted = |constraint: &Constraint| match constraint {
            Constraint::Count(other) => cell(&other.symbol),
            _ => None,
        };
        let counted: Vec<T> = context.constraints_on(&[self.field]).filter_map(counted).collect();
        let now = cells.iter().filter(|&one| *one == symbol).count();
        let is_number = matches!(self.symbol, Symbol::Number(_));
        let fill =
            if is_number { &context.style.values } else { &context.style.letters }[self.field];
        let wanted = match now {
            // Half of the cells are left for the other symbols.
            0 if self.has_ceiling() => {
                let most = (cells.len() as i128 / 2).clamp(allowed.least, allowed.most);
                let fill = if fill.is_regular() { Fill::Greatest } else { Fill::Random };
                fill.pick(Interval::new(allowed.least, most), Spot::new(0, 1), context.rng) as usize
            }
            _ => (now as i128).clamp(allowed.least, allowed.most) as usize,
        };
        if wanted < now {
            if let Some(other) = cells.iter().find(|&one| *one != symbol).cloned() {
                overwrite(cells, |one| *one == symbol, now - wanted, &other, context.rng);
            }
            return;
        }
        let is_free = |one: &T| !counted.contains(one);
        if wanted == now + 1 && fill.is_regular() {
            // A start and a goal lie as far apart as can be.
            let is_first = cells.first().is_some_and(is_free);
            let mut free = cells.iter_mut().filter(|one| is_free(one));
            if let Some(place) = if is_first { free.next() } else { free.next_back() } {
                return *place = symbol;
            }
        }
        let missing = overwrite(cells, is_free, wanted - now, &symbol, context.rng);
        overwrite(cells, |one| *one != symbol, missing, &symbol, context.rng);
    }

    pub fn occurrences(&self, column: &Column, rows: Range<usize>) -> usize {
        match &self.symbol {
            Symbol::Number(number) => {
                column.numbers()[rows].iter().filter(|&n| n == number).count()
            }
            Symbol::Word(word) => rows.filter(|&row| column.word(row) == word.as_bytes()).count(),
            Symbol::Character(character) => {
                let in_row =
                    |row| String::from_utf8_lossy(column.word(row)).matches(*character).count();
                rows.map(in_row).sum()
            }
        }
    }
}

impl Rule for Count {
    fn group(&self) -> Group {
        self.group
    }

    fn fields(&self) -> Vec<FieldId> {
        vec![self.field]
    }

    fn check(&self, rows: Range<usize>, at: &Cursor) -> Result<(), Breach> {
        let count = self.occurrences(&at.values.columns[self.field], rows.clone()) as i128;
        if self.limits.iter().all(|(relation, limit)| relation.holds(count, limit.value(at))) {
            return Ok(());
        }
        let cause = text!(
            "the count of `{symbol}` in {name} is {count}",
            "{name}에 `{symbol}` 값이 {count}번 나옵니다",
            symbol = shown(self.source.as_bytes()),
            name = at.format.fields[self.field].name
        );
        Err(Breach { field: self.field, row: rows.end.saturating_sub(1), cause })
    }

    fn implied(&self, format: &Format, bounds: &Bounds) -> Vec<Fact> {
        let in_row = match self.symbol {
            Symbol::Character(_) => bounds.ends[self.field].1.clone(),
            _ => 1.into(),
        };
        let cells = self.group.rows(format).map(|rows| rows.with(Op::Multiply, in_row));
        let cells = cells.filter(|cells| self.group.knows(format, cells));
        let is_seen = bounds.firm[self.field] != bounds.usual[self.field];
        super::sum::reachable(
            &self.limits,
            Some(0.into()),
            cells,
            self.group.outside(format),
            is_seen,
        )
    }

    fn repair(&self, rows: Range<usize>, values: &mut Values, context: &mut Context) {
        let column = &mut values.columns[self.field];
        if let Column::Numbers(numbers) = column {
            let number =
                |symbol: &Symbol| if let Symbol::Number(n) = symbol { Some(*n) } else { None };
            return self.adjust(&mut numbers[rows], number, context);
        }
        let text = |row| String::from_utf8_lossy(column.word(row)).into_owned();
        let mut words: Vec<String> = rows.clone().map(text).collect();
        if let Symbol::Word(_) = self.symbol {
            let word =
                |symbol: &Symbol| if let Symbol::Word(w) = symbol { Some(w.clone()) } else { None };
            self.adjust(&mut words, word, context);
        } else {
            let mut cells: Vec<char> = words.iter().flat_map(|word| word.chars()).collect();
            let character =
                |symbol: &Symbol| if let Symbol::Character(c) = symbol { Some(*c) } else { None };
            self.adjust(&mut cells, character, context);
            let mut cells = cells.into_iter();
            words
                .iter_mut()
                .for_each(|word| *word = cells.by_ref().take(word.chars().count()).collect());
        }
        column.replace_words(rows.start, words);
    }
}

/// Puts `value` in `count` random cells that are `open`. Returns how many it had no room for.
fn overwrite<T: Clone>(
    cells: &mut [T],
    open: impl Fn(&T) -> bool,
    mut count: usize,
    value: &T,
    rng: &mut Rng,
) -> usize {
    let mut left = if count == 0 { return 0 } else { cells.iter().filter(|one| open(one)).count() };
    for one in cells.iter_mut().filter(|one| open(one)) {
        if rng.usize(..left) < count {
            (*one, count) = (value.clone(), count - 1);
        }
        left -= 1;
    }
    count
}
