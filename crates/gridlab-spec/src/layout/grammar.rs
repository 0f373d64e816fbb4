//! The language of layouts: lines of values, and repeats that something counts.

/// The most values on a line that each have a meaning of their own.
pub const COLUMNS: usize = 8;

/// One place in a grammar where values stand, such as "the second number of an edge".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field(pub usize);

impl Field {
    pub fn new(form: usize, column: usize) -> Self {
        Self(form * COLUMNS + column)
    }

    pub fn form(self) -> usize {
        self.0 / COLUMNS
    }

    pub fn column(self) -> usize {
        self.0 % COLUMNS
    }

    /// The field `distance` columns to the left on the same line.
    pub fn left(self, distance: usize) -> Option<Self> {
        (self.column() >= distance).then(|| Self(self.0 - distance))
    }
}

/// How many times something repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// An earlier number, scaled: `N`, `N - 1`, `2N + 1`.
    Given { by: Field, times: i64, plus: i64 },
    /// The same in every input.
    Fixed(usize),
    /// Any width, but the same on every line.
    Even,
    /// One on the first line, two on the second, and so on.
    Stairs,
    /// To the end of the word, the line or the input.
    Open,
    /// Up to the grammar's closing line.
    Closed,
}

impl Count {
    pub fn field(self) -> Option<Field> {
        match self {
            Self::Given { by, .. } => Some(by),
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
    /// A whole line that has no known structure, as one value.
    Opaque,
    Run(Unit, Count),
}

/// One way to write a line. Its parts are the fields of `id`, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Form {
    pub id: usize,
    /// The first token, which tells the forms of one line apart: `push 3` and `pop`.
    pub tag: Option<Vec<u8>>,
    pub parts: Vec<Part>,
}

impl Form {
    pub fn plain(id: usize, parts: Vec<Part>) -> Self {
        Self { id, tag: None, parts }
    }

    pub fn fields(&self) -> impl Iterator<Item = (Field, Part)> {
        self.parts.iter().enumerate().map(|(column, &part)| (Field::new(self.id, column), part))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Line(Vec<Form>),
    Repeat(Count, Vec<Block>),
}

/// A field and its surroundings.
#[derive(Clone, Debug)]
pub struct Place {
    pub part: Part,
    /// The same for all the fields of a line, whichever their form.
    pub line: usize,
    /// The count of the repeat whose whole body is this line.
    pub rows: Option<Count>,
    /// The single tokens before it that are in scope, outermost first.
    pub earlier: Vec<Field>,
    pub counts: Option<Counted>,
}

impl Place {
    /// Whether the field is the cells of a rectangle.
    pub fn is_grid(&self) -> bool {
        let width_is_shared = match self.part {
            Part::Run(_, Count::Given { by, .. }) => by.form() != self.line,
            Part::Run(_, count) => matches!(count, Count::Fixed(_) | Count::Even),
            Part::Token | Part::Opaque => false,
        };
        self.rows.is_some() && width_is_shared
    }

    /// Whether the field stands once in its test case, like the numbers of a header.
    pub fn is_single(&self) -> bool {
        self.part == Part::Token && self.rows.is_none()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counted {
    Blocks,
    Lines,
    Cells,
}

/// The cells of a grid, and the numbers that give its size.
#[derive(Clone, Copy)]
pub struct Sides {
    pub cells: Field,
    pub rows: Field,
    pub columns: Field,
}

#[derive(Clone, Debug)]
pub struct Grammar {
    pub blocks: Vec<Block>,
    /// The line that ends a [`Count::Closed`] repeat, such as `0 0`.
    pub closing: Vec<u8>,
    /// Blank lines stand between blocks, and not after the last.
    pub trim_blank_lines: bool,
    places: Vec<Option<Place>>,
}

impl Grammar {
    pub fn new(blocks: Vec<Block>, closing: &[u8], trim_blank_lines: bool) -> Self {
        let closing = closing.to_vec();
        let mut grammar =
            Self { blocks: Vec::new(), closing, trim_blank_lines, places: Vec::new() };
        grammar.locate(&blocks, None, Vec::new());
        Self { blocks, ..grammar }
    }

    /// Any number of lines of any number of `unit`s, which every input fits.
    pub fn loose(unit: Unit) -> Self {
        let line = Block::Line(vec![Form::plain(0, vec![Part::Run(unit, Count::Open)])]);
        Self::new(vec![Block::Repeat(Count::Open, vec![line])], b"", false)
    }

    /// The length of a table that is indexed by field.
    pub fn field_limit(&self) -> usize {
        self.places.len()
    }

    pub fn places(&self) -> impl Iterator<Item = (Field, &Place)> {
        let places = self.places.iter().enumerate();
        places.filter_map(|(index, place)| Some((Field(index), place.as_ref()?)))
    }

    pub fn place(&self, field: Field) -> &Place {
        self.places[field.0].as_ref().expect("every field of the grammar has a place")
    }

    /// Those of the first grid whose size is given.
    pub fn sides(&self) -> Option<Sides> {
        self.places().find_map(|(cells, place)| match place.part {
            Part::Run(_, width) if place.is_grid() => {
                Some(Sides { cells, rows: place.rows?.field()?, columns: width.field()? })
            }
            _ => None,
        })
    }

    fn locate(&mut self, blocks: &[Block], rows: Option<Count>, mut scope: Vec<Field>) {
        for block in blocks {
            match block {
                Block::Repeat(count, body) => {
                    let is_list = matches!(body[..], [Block::Line(_)]);
                    self.mark(*count, if is_list { Counted::Lines } else { Counted::Blocks });
                    self.locate(body, is_list.then_some(*count), scope.clone());
                }
                Block::Line(forms) => {
                    for form in forms {
                        self.locate_form(form, forms[0].id, rows, &mut scope);
                    }
                }
            }
        }
    }

    fn locate_form(
        &mut self,
        form: &Form,
        line: usize,
        rows: Option<Count>,
        scope: &mut Vec<Field>,
    ) {
        for (field, part) in form.fields() {
            self.places.resize(self.places.len().max(field.0 + 1), None);
            self.places[field.0] =
                Some(Place { part, line, rows, earlier: scope.clone(), counts: None });
            match part {
                Part::Run(_, count) => self.mark(count, Counted::Cells),
                Part::Token if rows.is_none() && form.tag.is_none() => scope.push(field),
                Part::Token | Part::Opaque => {}
            }
        }
    }

    fn mark(&mut self, count: Count, counted: Counted) {
        if let Some(place) = count.field().and_then(|by| self.places[by.0].as_mut()) {
            place.counts = place.counts.max(Some(counted));
        }
    }
}
