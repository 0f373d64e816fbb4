//! The lines of an input, as a spec says them, and inputs read by those lines.

mod find;
mod lower;
mod print;
mod sample;
mod term;

pub use find::{layouts, studied};
pub use sample::{Cell, Sample, words};
pub use term::{Base, Term};

pub type FieldId = usize;

#[derive(Clone, Debug)]
pub struct Layout {
    /// In the order of the text.
    pub fields: Vec<Field>,
    blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub kind: Kind,
    /// The same for the fields of one line, or of all the options of a `one of`.
    pub line: usize,
    /// The single values before it that are in scope.
    pub earlier: Vec<FieldId>,
    /// The lists and repeats around it.
    pub depth: usize,
    /// The count of the innermost of them.
    pub count: Option<Times>,
    pub is_list: bool,
    /// Whether its line is the whole body of a repeat.
    pub is_row: bool,
    /// Whether its line is an option of a `one of`.
    pub is_option: bool,
    /// Whether it is the cells of a rectangle.
    pub is_grid: bool,
    pub counts: Option<Counted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Kept as an integer: the value times 10^places.
    Number {
        places: u32,
    },
    Word,
    /// The whole line, spaces too.
    Text,
}

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    /// Blocks of several lines, which are mostly test cases.
    Cases,
    Items,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Times {
    Counted(Term),
    Until(String),
    /// To the end of the input, or for a list, of its line.
    ToEnd,
}

#[derive(Clone, Debug)]
enum Block {
    /// One line, in any of these forms.
    Line(Vec<Vec<Item>>),
    Repeat(Times, Vec<Block>),
}

#[derive(Clone, Debug)]
enum Item {
    Fixed(String),
    Value(FieldId),
    List(FieldId, Times),
}

impl Field {
    pub fn is_integer(&self) -> bool {
        self.kind == Kind::Number { places: 0 }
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
    pub fn ids(&self) -> std::ops::Range<FieldId> {
        0..self.fields.len()
    }

    /// Whether `a` stands before `b` on its line, and both are single tokens there.
    pub fn share_line(&self, a: FieldId, b: FieldId) -> bool {
        let field = &self.fields[b];
        self.fields[a].line == field.line && !field.is_list && field.earlier.contains(&a)
    }
}
