//! The lines of an input as a tree of scopes, and an input's values as one column for each field.
//!
//! A row is one pass through a scope, and a run is the rows of one repeat or list from its start
//! to its end. A field has one value in each row of its scope. Rows are numbered over the whole
//! input, so a row's number is also its place in the column.

mod condition;
mod expr;
mod lines;
mod misfit;
mod print;
mod read;
mod values;
mod walk;
mod write;

use std::ops::Range;

pub(crate) use condition::{Condition, Relation};
pub(crate) use expr::{Expr, Op};
pub(crate) use misfit::shown;
pub(crate) use read::parse_number;
pub(crate) use values::{Column, Cursor, Position, Values, saturated};
pub(crate) use walk::{Visitor, walk};
pub(crate) use write::number_text;

pub(crate) type FieldId = usize;
pub(crate) type ScopeId = usize;

/// No input that is made up is longer.
pub(crate) const MOST_BYTES: usize = 16 << 20;

/// The scope of the whole input.
pub(crate) const ROOT: ScopeId = 0;

/// What a spec says before its blank line. Fields and scopes are in the order of the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Format {
    pub fields: Vec<Field>,
    pub scopes: Vec<Scope>,
    /// How many `one of` there are.
    pub choices: usize,
}

/// One mention of a name. Fields of different scopes may share a name.
#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub kind: Kind,
    pub may_be_empty: bool,
    pub scope: ScopeId,
    pub spec_line: usize,
    pub span: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    /// Kept as an integer: the value times 10^places.
    Number {
        places: u32,
    },
    Word,
    RestOfLine,
}

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub parent: Option<ScopeId>,
    pub times: Times,
    pub parts: Vec<Part>,
    /// By part: the line of the spec that has it.
    pub spec_lines: Vec<usize>,
    /// Whether the rows lie along one line.
    pub is_list: bool,
    /// Earlier scopes with the same parent and count, whose rows pair off with these.
    pub twins: Vec<ScopeId>,
    pub spec_line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Times {
    Once,
    Counted(Expr),
    /// Until a line of these words.
    Until(Vec<String>),
    /// To the end of the input, or for a list, of its line.
    ToEnd,
    /// An option of a `one of`.
    Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Value(FieldId),
    Fixed(String),
    EndOfLine,
    /// A repeat or a list.
    Repeat(ScopeId),
    OneOf {
        choice: usize,
        options: Vec<ScopeId>,
    },
}

impl Kind {
    pub const INTEGER: Self = Kind::Number { places: 0 };
}

impl Field {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn places(&self) -> u32 {
        if let Kind::Number { places } = self.kind { places } else { 0 }
    }
}

impl Scope {
    pub fn repeats(&self) -> bool {
        !matches!(self.times, Times::Once | Times::Chosen)
    }

    pub fn count(&self) -> Option<&Expr> {
        if let Times::Counted(count) = &self.times { Some(count) } else { None }
    }

    pub fn fields(&self) -> impl Iterator<Item = FieldId> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Value(id) = part { Some(*id) } else { None })
    }
}

impl Format {
    pub fn add_scope(
        &mut self,
        parent: Option<ScopeId>,
        times: Times,
        is_list: bool,
        spec_line: usize,
    ) -> ScopeId {
        let (parts, spec_lines, twins) = Default::default();
        self.scopes.push(Scope { parent, times, parts, spec_lines, is_list, twins, spec_line });
        self.scopes.len() - 1
    }

    pub fn add_part(&mut self, scope: ScopeId, part: Part, spec_line: usize) {
        self.scopes[scope].parts.push(part);
        self.scopes[scope].spec_lines.push(spec_line);
    }

    /// The scopes before it have their counts already.
    pub fn set_count(&mut self, scope: ScopeId, count: Expr) {
        let (parent, times) = (self.scopes[scope].parent, Times::Counted(count));
        let is_twin =
            |&id: &usize| self.scopes[id].parent == parent && self.scopes[id].times == times;
        self.scopes[scope].twins = (0..scope).filter(is_twin).collect();
        self.scopes[scope].times = times;
    }

    /// The innermost list or repeat that holds `field`.
    pub fn run_of(&self, field: FieldId) -> Option<&Scope> {
        self.repeats_around(self.fields[field].scope).next().map(|id| &self.scopes[id])
    }

    /// `scope`, then those around it, out to the root.
    pub fn outwards(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    /// Whether `inner` is `outer` or lies in it.
    pub fn is_within(&self, inner: ScopeId, outer: ScopeId) -> bool {
        self.outwards(inner).any(|scope| scope == outer)
    }

    /// Whether each row of `inner` has one row of `outer`: it lies in it, or in a twin of it.
    pub fn sees(&self, inner: ScopeId, outer: ScopeId) -> bool {
        self.outwards(inner)
            .any(|scope| scope == outer || self.scopes[scope].twins.contains(&outer))
    }

    /// The lists and repeats that hold `scope` or are it, innermost first.
    pub fn repeats_around(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        self.outwards(scope).filter(|&scope| self.scopes[scope].repeats())
    }

    /// Whether the count of a list or repeat depends on `field`.
    pub fn is_count(&self, field: FieldId) -> bool {
        self.scopes.iter().filter_map(Scope::count).any(|count| count.fields().contains(&field))
    }
}
