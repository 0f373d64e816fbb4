//! A format that fits some inputs, with the role of each field, and inputs read by it.

mod find;
mod lower;
mod sample;
mod unlikely;

pub use find::{layouts, studied, typed};
pub use sample::{Cell, Sample, words};
pub use unlikely::unlikely_layouts;

use crate::model::{Expr, FieldId, Format, Kind};

#[derive(Clone, Debug)]
pub struct Layout {
    /// Its fields have no names yet.
    pub format: Format,
    pub fields: Vec<Role>,
}

/// What a field's place in the format suggests of it.
#[derive(Clone, Debug)]
pub struct Role {
    pub kind: Kind,
    /// The same for the fields of one line, or of all the options of a `one of`.
    pub line: usize,
    /// The single values before it that are in scope.
    pub earlier: Vec<FieldId>,
    /// The lists and repeats around it.
    pub depth: usize,
    pub is_list: bool,
    /// Whether its line is the whole body of a repeat.
    pub is_row: bool,
    /// Whether its line is an option of a `one of`.
    pub is_option: bool,
    /// Whether it is the cells of a rectangle.
    pub is_grid: bool,
    pub counts: Option<Counted>,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    /// Blocks of several lines, which are mostly test cases.
    Cases,
    Items,
}

impl Role {
    pub fn is_integer(&self) -> bool {
        self.kind == Kind::INTEGER
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number { .. })
    }

    pub fn places(&self) -> u32 {
        if let Kind::Number { places } = self.kind { places } else { 0 }
    }

    /// Whether it stands once in its test case, like the numbers of a header.
    pub fn is_single(&self) -> bool {
        !self.is_list && !self.is_row
    }
}

impl Layout {
    pub fn set_kind(&mut self, id: FieldId, kind: Kind) {
        (self.fields[id].kind, self.format.fields[id].kind) = (kind, kind);
    }

    /// The `i` of a field that repeats.
    pub fn place(&self, id: FieldId) -> Option<Expr> {
        self.format.repeats_around(self.format.fields[id].scope).next().map(Expr::Place)
    }

    pub fn ids(&self) -> std::ops::Range<FieldId> {
        0..self.fields.len()
    }

    /// Whether `a` stands before `b` on its line, and both are single tokens there.
    pub fn share_line(&self, a: FieldId, b: FieldId) -> bool {
        let field = &self.fields[b];
        self.fields[a].line == field.line && !field.is_list && field.earlier.contains(&a)
    }
}
