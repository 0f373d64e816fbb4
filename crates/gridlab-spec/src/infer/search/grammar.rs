//! What the search finds: lines of values, and repeats that something counts.

/// The most values on a line that each have a meaning of their own.
pub const COLUMNS: usize = 8;

/// One place in a grammar where values stand, such as "the second number of an edge".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub line: usize,
    pub column: usize,
}

impl Slot {
    pub fn next(self) -> Self {
        Self { column: self.column + 1, ..self }
    }
}

/// How many times something repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// An earlier number, scaled: `N`, `N - 1`, `2N + 1`.
    Given { by: Slot, times: i64, plus: i64 },
    /// An earlier number and the one to its right, added: `M + K`.
    Sum(Slot),
    /// The same, multiplied.
    Product(Slot),
    /// The same in every input.
    Fixed(usize),
    /// One on the first line, two on the second, and so on.
    Stairs,
    /// To the end of the word, the line or the input.
    Open,
    /// Up to the grammar's closing line.
    Closed,
}

impl Count {
    /// The last number that it depends on.
    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Given { by, .. } => Some(by),
            Self::Sum(first) | Self::Product(first) => Some(first.next()),
            _ => None,
        }
    }
}

/// What repeats along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Token,
    /// A letter of one word.
    Letter,
    /// A byte of the whole line, spaces too.
    Byte,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Token,
    Run(Unit, Count),
}

/// One way to write a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    /// The first token, which tells the forms of one line apart: `push 3` and `pop`.
    pub tag: Option<String>,
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// The line's number in the outline, and its forms.
    Line(usize, Vec<Form>),
    Repeat(Count, Vec<Block>),
}

#[derive(Clone, Debug)]
pub struct Grammar {
    pub blocks: Vec<Block>,
    /// The line that ends a [`Count::Closed`] repeat, such as `0 0`.
    pub closing: String,
}
