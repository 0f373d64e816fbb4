//! What the coordinates of an input point at. A start is rarely allowed inside a wall.

use super::bound::Bound;
use crate::layout::grammar::{Field, Grammar};
use crate::layout::token::Key;
use crate::layout::walk::{Event, walk};

/// The points of a larger grid are not looked up.
const MAX_CELLS: usize = 300_000;

struct Point {
    /// That of its second coordinate.
    field: Field,
    row: i64,
    column: i64,
    is_doubtful: bool,
}

/// The cell that a point names. If it is unknown whether coordinates start from 1 or from 0, the
/// second is what it would name from 0.
pub type Ground = [Option<Key>; 2];

/// For each point in `input`, the field of its second coordinate and its ground.
pub fn grounds(
    grammar: &Grammar,
    bound: impl Fn(Field) -> Option<Bound>,
    input: &[u8],
) -> Vec<(Field, Ground)> {
    let Some(sides) = grammar.sides() else { return Vec::new() };
    let (mut grounds, mut cells, mut points) = (Vec::new(), Vec::new(), Vec::new());
    let mut width = 0;
    walk(grammar, input, |event, scope| {
        let Event::Value(value) = event else { return };
        if value.field == sides.rows {
            look_up(&mut cells, width, &mut points, &mut grounds);
        } else if value.field == sides.cells && cells.len() < MAX_CELLS {
            width = scope.number(sides.columns).unwrap_or(0);
            cells.push(value.key);
        }
        // The coordinates of a line pair off from the left.
        let coordinate = |field: Field| {
            let bound =
                bound(field).filter(|bound| [sides.rows, sides.columns].contains(&bound.by))?;
            let number =
                if field == value.field { value.key.number() } else { scope.number(field) };
            Some((bound, number? - bound.base))
        };
        let so_far = (0..).map_while(|gap| coordinate(value.field.left(gap)?)).count();
        let pair = value.field.left(1).and_then(coordinate).zip(coordinate(value.field));
        if let Some(((bound, first), (_, second))) =
            pair.filter(|_| so_far % 2 == 0 && points.len() < MAX_CELLS)
        {
            let (row, column) =
                if bound.by == sides.rows { (first, second) } else { (second, first) };
            points.push(Point {
                field: value.field,
                row,
                column,
                is_doubtful: bound.base == 1 && !bound.reached,
            });
        }
    });
    look_up(&mut cells, width, &mut points, &mut grounds);
    grounds
}

/// Ends a test case.
fn look_up(
    cells: &mut Vec<Key>,
    width: i64,
    points: &mut Vec<Point>,
    grounds: &mut Vec<(Field, Ground)>,
) {
    let cell = |row: i64, column| {
        cells.get(usize::try_from(row.checked_mul(width)?.checked_add(column)?).ok()?).copied()
    };
    grounds.extend(points.drain(..).map(|Point { field, row, column, is_doubtful }| {
        (field, [cell(row, column), cell(row + 1, column + 1).filter(|_| is_doubtful)])
    }));
    cells.clear();
}
