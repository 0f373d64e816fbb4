//! Copies an input's values with changes, and fits all that follows to them: a list loses the rows
//! that its count no longer allows, a count follows its list, and a value stays within its bounds.

use std::borrow::Cow;

use super::gaps::Gaps;
use super::words;
use crate::constraints::Constraint;
use crate::model::{
    Column, Cursor, Expr, FieldId, Part, Position, ROOT, Relation, ScopeId, Values, saturated,
};
use crate::shrink::subject::Subject;

/// From a row and its number to the new number.
type NumberChange<'a> = Box<dyn Fn(usize, i64) -> i64 + 'a>;
/// From a row and its word to the new word, if it changes.
type WordChange<'a> = Box<dyn Fn(usize, &[u8]) -> Option<Vec<u8>> + 'a>;

pub(crate) struct Rewrite<'a> {
    subject: &'a Subject<'a>,
    /// By scope and row. Empty for a scope that loses none.
    dropped: Vec<Vec<bool>>,
    /// By field.
    pub numbers: Vec<Option<NumberChange<'a>>>,
    pub words: Vec<Option<WordChange<'a>>>,
    /// Without one, what is too long loses its end.
    pub opening: Option<Opening<'a>>,
}

/// Where the lists and words that a size counts are to lose what is too much.
pub(crate) struct Opening<'a> {
    pub size: Option<FieldId>,
    pub length: usize,
    pub rows: &'a Gaps,
    /// For the second dimension of a square.
    pub columns: &'a Gaps,
}

impl<'a> Rewrite<'a> {
    pub fn new(subject: &'a Subject<'a>) -> Self {
        let format = subject.format();
        Self {
            subject,
            dropped: vec![Vec::new(); format.scopes.len()],
            numbers: format.fields.iter().map(|_| None).collect(),
            words: format.fields.iter().map(|_| None).collect(),
            opening: None,
        }
    }

    /// Lists that pair off lose the same rows, which are marked on the first of them.
    fn first_twin(&self, scope: ScopeId) -> ScopeId {
        self.subject.format().scopes[scope].twins.iter().copied().min().unwrap_or(scope)
    }

    /// For an option of a `one of`, the row of the repeat around it goes.
    pub fn drop_row(&mut self, scope: ScopeId, row: usize) {
        let subject = self.subject;
        let Some(parent) = subject.format().scopes[scope].parent else { return };
        if !subject.format().scopes[scope].repeats() {
            return self.drop_row(parent, subject.parent_row(scope, row));
        }
        let scope = self.first_twin(scope);
        self.dropped[scope].resize(subject.children(scope, 0..subject.runs(scope)).end, false);
        self.dropped[scope][row] = true;
    }

    pub fn finish(self) -> Values {
        let format = self.subject.format();
        let mut copy =
            Copy { rewrite: &self, values: Values::new(format), position: Position::new(format) };
        copy.row(ROOT, 0, 1);
        copy.values
    }

    /// Which `excess` positions go from a list or word of `length`, which lies in `outer`.
    fn gaps(&self, outer: ScopeId, length: usize, excess: usize) -> Cow<'a, Gaps> {
        let block = |start: usize| {
            let start = start.min(length - excess);
            Cow::Owned(Gaps::from(start..start + excess))
        };
        let Some(opening) = self.opening.as_ref().filter(|_| excess > 0) else {
            return block(length);
        };
        let depth = opening.size.map_or(0, |size| self.subject.roles.depth_along(outer, size));
        let gaps = if depth > 0 { opening.columns } else { opening.rows };
        if excess != gaps.len() {
            return block(gaps.first().saturating_mul(excess.div_ceil(gaps.len().max(1))));
        }
        // A list of N - 1 parents has no row for the first position.
        match opening.length.saturating_sub(length) {
            0 => Cow::Borrowed(gaps),
            lag if lag > gaps.first() => block(0),
            lag => Cow::Owned(Gaps::new(gaps.ranges().map(|gap| gap.start - lag..gap.end - lag))),
        }
    }
}

struct Copy<'a> {
    rewrite: &'a Rewrite<'a>,
    values: Values,
    position: Position,
}

impl Copy<'_> {
    fn cursor(&self) -> Cursor<'_> {
        let format = self.rewrite.subject.format();
        Cursor { format, values: &self.values, position: &self.position }
    }

    fn row(&mut self, scope: ScopeId, row: usize, place: usize) {
        let subject = self.rewrite.subject;
        self.position.begin_row(subject.format(), scope, place);
        for part in &subject.format().scopes[scope].parts {
            match part {
                Part::Value(field) => match &subject.values.columns[*field] {
                    Column::Numbers(numbers) => self.number(*field, row, numbers[row]),
                    words => self.word(*field, row, words.word(row)),
                },
                Part::Repeat(inner) => self.run(*inner, scope, row),
                Part::OneOf { choice, options } => {
                    let pick = subject.values.picks[*choice][row];
                    self.values.picks[*choice].push(pick);
                    let option = options[usize::from(pick)];
                    self.row(option, subject.children(option, row..row + 1).start, 1);
                }
                Part::Fixed(_) | Part::EndOfLine => {}
            }
        }
    }

    fn run(&mut self, id: ScopeId, parent: ScopeId, parent_row: usize) {
        let rewrite = self.rewrite;
        let scope = &rewrite.subject.format().scopes[id];
        let rows = rewrite.subject.children(id, parent_row..parent_row + 1);
        let dropped = &rewrite.dropped[rewrite.first_twin(id)];
        let marked = dropped.get(rows.clone()).map_or(0, |all| all.iter().filter(|&&d| d).count());
        let count = scope.count().map(|count| count.value(&self.cursor()));
        let allowed = count.map_or(rows.len(), |count| count.clamp(0, rows.len() as i128) as usize);
        let gaps =
            rewrite.gaps(parent, rows.len(), if marked > 0 { 0 } else { rows.len() - allowed });
        let kept = gaps.kept(rows.len()).flatten().map(|place| rows.start + place);
        let mut written = 0;
        for row in kept.filter(|&row| dropped.get(row) != Some(&true)).take(allowed) {
            written += 1;
            self.row(id, row, written);
        }
        self.values.runs[id].push(written as u32);
        if let Some(count) = scope.count() {
            self.lower(count, written as i128);
        }
    }

    /// Brings `count` down to `actual` through the last value in it.
    fn lower(&mut self, count: &Expr, actual: i128) {
        let excess = count.value(&self.cursor()).saturating_sub(actual);
        if excess > 0
            && let Some(&field) = count.fields().last()
            && let row = self.cursor().row_of(field)
            && let Column::Numbers(numbers) = &mut self.values.columns[field]
            && let Some(number) = numbers.get_mut(row)
        {
            *number = saturated(i128::from(*number).saturating_sub(excess));
        }
    }

    /// The nearest to `wanted` that the limits of `field` allow, as far as they agree.
    fn nearest(&self, field: FieldId, wanted: i64) -> i64 {
        let subject = self.rewrite.subject;
        let (mut range, mut barred) = (subject.ranges[field], None);
        for (relation, limit) in &subject.roles.limits[field] {
            let limit = saturated(limit.value(&self.cursor())).into();
            match relation {
                Relation::Unequal => {
                    barred = barred.filter(|&n| n == wanted.into()).or(Some(limit))
                }
                _ => range = range.related(*relation, crate::bounds::Interval::point(limit)),
            }
        }
        let near = i128::from(wanted).max(range.least).min(range.most);
        let aside = if near > range.least { near - 1 } else { near + 1 };
        // A value that was meant to be there, such as the end of an edge, is not moved aside.
        saturated(if barred == Some(near) && self.rewrite.opening.is_none() { aside } else { near })
    }

    fn number(&mut self, field: FieldId, row: usize, old: i64) {
        let wanted = self.rewrite.numbers[field].as_ref().map_or(old, |change| change(row, old));
        let number = self.nearest(field, wanted);
        self.values.columns[field].push_number(number);
    }

    fn word(&mut self, field: FieldId, row: usize, old: &[u8]) {
        let (rewrite, roles) = (self.rewrite, &self.rewrite.subject.roles);
        let changed = rewrite.words[field].as_ref().and_then(|change| change(row, old));
        let mut word = changed.map_or(Cow::Borrowed(old), Cow::Owned);
        if !roles.limits[field].is_empty() {
            let length = words::length(&word);
            let excess = length.saturating_sub(self.nearest(field, length as i64).max(0) as usize);
            if excess > 0 {
                let gaps = rewrite.gaps(roles.scope(field), length, excess);
                word = words::without(&word, &gaps).into();
            }
        }
        let is_balanced = |c: &Constraint| matches!(c, Constraint::Balanced(b) if b.field == field);
        if word.len() < old.len() && roles.constraints().any(is_balanced) {
            word = words::without_lone_brackets(&word).into();
            for (_, least) in roles.limits[field].iter().filter(|limit| !limit.0.holds(0, 1)) {
                self.lower(least, words::length(&word) as i128);
            }
        }
        self.values.columns[field].push_word(&word);
    }
}
