//! Draws pictures that keep the guarantees. Each function takes any size that its family allows.

use super::format::FORMAT;
use crate::cases::figures::{self, GrowthStyle, random_span};
use crate::grid::{Cell, Grid, Plane, Size, Span, bit_row};
use crate::random::Random;

/// Growing cell by cell is slow, so a figure on a large board stops at this size.
const MAX_GROWN: usize = 100_000;

struct Scene {
    meteor: Plane,
    ground: Plane,
}

impl Scene {
    fn new(size: Size) -> Self {
        let mut ground = Plane::new(size);
        ground.fill(size.rows..=size.rows, 1..=size.columns);
        Self { meteor: Plane::new(size), ground }
    }

    fn raise_ground(&mut self, top: usize, columns: Span) {
        self.ground.fill(top..=self.ground.size().rows, columns);
    }

    /// A ledge in `row`, held by a pillar in its first column that rises to `pillar_top`.
    fn add_ledge(&mut self, pillar_top: usize, row: usize, columns: Span) {
        self.raise_ground(pillar_top, *columns.start()..=*columns.start());
        self.ground.fill(row..=row, columns);
    }

    fn finish(self) -> Grid {
        Grid::new(&FORMAT.alphabet, vec![self.meteor, self.ground])
    }
}

fn maybe_mirrored(random: &mut Random, grid: Grid) -> Grid {
    if random.one_in(2) { grid.map_planes(Plane::mirrored) } else { grid }
}

/// Meteor and ground both grow at random; the meteor stays below `sky` rows of air.
pub(super) fn grown(random: &mut Random, size: Size, sky: usize) -> Grid {
    let mut scene = Scene::new(size);
    let air = random.within(sky + 2..=size.rows - 1);
    let seed = Cell::new(random.within(sky + 1..=air - 1), random.within(1..=size.columns));
    scene.meteor.insert(seed);
    let zones = [(&mut scene.meteor, sky + 1..=air - 1), (&mut scene.ground, air + 1..=size.rows)];
    for (shape, rows) in zones {
        let room = (rows.clone().count() * size.columns).min(MAX_GROWN);
        let style =
            GrowthStyle { winding: random.one_in(2), loops: Some(random.pick(&[1, 4, 16])) };
        let cells = random.within(0..=room * 2 / 3);
        figures::grow(random, shape, rows, cells, style);
    }
    scene.finish()
}

/// Jagged skylines, of which only `deciding` stops the fall. Many others miss by one row.
pub(super) fn skylines(random: &mut Random, size: Size, deciding: usize) -> Grid {
    let mut scene = Scene::new(size);
    let air = random.within(size.rows.div_ceil(3).max(2)..=(size.rows * 2 / 3).max(2));
    let depths =
        |random: &mut Random| (random.within(1..=air - 1), random.within(air + 1..=size.rows));
    let widest = size.rows - 1;
    let gap = random.within(2..=(size.rows / 4).max(2));
    for column in 1..=size.columns {
        let (mut underside, mut surface) = depths(random);
        if column == deciding {
            underside = random.within((air + 1).saturating_sub(gap).max(1)..=air - 1);
            underside = underside.min(size.rows - gap);
            surface = underside + gap;
        } else if gap == widest {
            continue;
        } else if surface - underside <= gap {
            surface = (underside + gap + 1).min(size.rows);
            underside = surface - gap - 1;
        }
        scene.meteor.extend((1..=underside).map(|row| Cell::new(row, column)));
        scene.ground.extend((surface..size.rows).map(|row| Cell::new(row, column)));
    }
    scene.finish()
}

/// A bar, a stem and a tip that turns back under the bar. The tip lands on a pillar.
pub(super) fn hook(random: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let tip = random.within(3..=size.rows - 3);
    let bar = random.within(1..=tip - 2);
    let stem = random.within(1..=size.columns - 1);
    let reach = random.within(stem + 1..=size.columns);
    scene.meteor.fill(bar..=bar, stem..=random.within(reach..=size.columns));
    scene.meteor.fill(bar..=tip, stem..=stem);
    scene.meteor.fill(tip..=tip, stem..=reach);
    scene.raise_ground(random.within(tip + 2..=size.rows - 1), reach..=reach);
    maybe_mirrored(random, scene.finish())
}

/// A roof on one pillar, with the meteor above the part that has air under it.
pub(super) fn overhang(random: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let roof = random.within(3..=size.rows - 2);
    let pillar = random.within(1..=size.columns - 1);
    let roof_end = random.within(pillar + 1..=size.columns);
    scene.raise_ground(roof, pillar..=pillar);
    scene.ground.fill(roof..=roof, pillar..=roof_end);
    let rows = random_span(random, 1..=roof - 2);
    scene.meteor.fill(rows, roof_end..=random.within(roof_end..=size.columns));
    maybe_mirrored(random, scene.finish())
}

/// A meteor one row thick lands on a ledge one row thick, above a hollow that is mostly deep.
pub(super) fn ledge(random: &mut Random, size: Size) -> Grid {
    let fall = mostly_small(random, size.rows - 4);
    let row = mostly_small(random, size.rows - 3 - fall);
    let mut scene = Scene::new(size);
    let pillar = random.within(1..=size.columns - 1);
    let tip = random.within(pillar + 1..=size.columns);
    scene.meteor.fill(row..=row, tip..=random.within(tip..=size.columns));
    scene.add_ledge(row + fall + 1, row + fall + 1, pillar..=tip);
    maybe_mirrored(random, scene.finish())
}

/// As [`ledge`], but what lands is a thin wing of a tall meteor, and the pillar is as high as it
/// can be. So neither the meteor's height nor the rows of pure air tell how far it is safe to jump.
pub(super) fn wing(random: &mut Random, size: Size) -> Grid {
    let height = 1 + mostly_small(random, (size.rows - 5) / 2);
    let fall = height - 1 + mostly_small(random, size.rows - 2 * height - 2);
    maybe_mirrored(random, wing_over_ledge(size, height, fall))
}

/// The wing is in the first row. It falls `fall` rows, which is at least `height`.
pub(super) fn wing_over_ledge(size: Size, height: usize, fall: usize) -> Grid {
    let mut scene = Scene::new(size);
    let tip = size.columns.div_ceil(2);
    scene.meteor.fill(1..=1, tip..=size.columns);
    scene.meteor.fill(1..=height, size.columns..=size.columns);
    scene.add_ledge(height + 2, fall + 2, 1..=tip);
    scene.finish()
}

/// A number from 1 to `most`.
fn mostly_small(random: &mut Random, most: usize) -> usize {
    let bound = random.within(1..=most);
    random.within(1..=bound)
}

/// Walls on both sides of a shaft that is exactly as wide as the meteor.
pub(super) fn pit(random: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let shaft = random_span(random, 2..=size.columns - 1);
    let rows = random_span(random, 1..=size.rows / 2 - 1);
    let highest = rows.end() + 2;
    scene.raise_ground(random.within(highest..=size.rows - 1), 1..=shaft.start() - 1);
    scene.raise_ground(highest, shaft.end() + 1..=size.columns);
    scene.meteor.fill(rows, shaft);
    maybe_mirrored(random, scene.finish())
}

/// Two legs pass a pillar, which stops the bar between them while they are still in the air.
pub(super) fn arch(random: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let feet = random.within(2..=size.rows / 2 - 1);
    let pillar = random.within(2..=size.columns - 1);
    let (left, right) = (random.within(1..=pillar - 1), random.within(pillar + 1..=size.columns));
    scene.meteor.fill(1..=1, left..=right);
    scene.meteor.fill(1..=feet, left..=left);
    scene.meteor.fill(1..=random.within(2..=feet), right..=right);
    scene.raise_ground(random.within(feet + 2..=size.rows - feet), pillar..=pillar);
    scene.finish()
}

/// The highest ground there can be, in a column with no meteor above it.
pub(super) fn tower(random: &mut Random, size: Size) -> Grid {
    let tower = random.within(1..=size.columns - 1);
    let grid = tower_and_meteor(size, tower, random_span(random, tower + 1..=size.columns));
    maybe_mirrored(random, grid)
}

pub(super) fn tower_and_meteor(size: Size, tower: usize, meteor: Span) -> Grid {
    let mut scene = Scene::new(size);
    scene.raise_ground(3, tower..=tower);
    scene.meteor.fill(1..=1, meteor);
    scene.finish()
}

/// Meteor and ground are full of caves: every third row is solid and the rest is random.
pub(super) fn caves(random: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let underside = random.within((size.rows / 4).max(4)..=(size.rows / 2).min(size.rows - 5));
    let surface = random.within(underside + 2..=(size.rows * 3 / 4).min(size.rows - 3));
    fill_with_caves(random, &mut scene.meteor, (1..=underside).collect());
    fill_with_caves(random, &mut scene.ground, (surface..=size.rows).rev().collect());
    scene.finish()
}

fn fill_with_caves(random: &mut Random, shape: &mut Plane, rows: Vec<usize>) {
    let columns = shape.size().columns;
    for band in rows.chunks(3) {
        shape.fill(band[0]..=band[0], 1..=columns);
        let post = random.within(1..=columns);
        for pair in band.windows(2) {
            // No solid row follows the last row, so its cells must each touch the row before.
            let support = (Some(&pair[1]) == rows.last()).then(|| shape.row(pair[0]).to_vec());
            for (i, word) in shape.row_mut(pair[1]).iter_mut().enumerate() {
                *word = random.next_u64()
                    & support.as_ref().map_or(bit_row::up_to(columns, i), |s| s[i]);
            }
            shape.insert(Cell::new(pair[1], post));
        }
    }
}

/// Meteor and ground are each one long path, to go as deep as a recursive search can.
pub(super) fn winding(_: &mut Random, size: Size) -> Grid {
    let mut scene = Scene::new(size);
    let air = (size.rows * 2 / 3).max(2);
    figures::snake(&mut scene.meteor, 1..=air - 1, 1..=size.columns);
    figures::snake(&mut scene.ground, air + 1..=size.rows, 1..=size.columns);
    scene.finish()
}

/// A solid meteor over flat ground whose surface is in row `surface`.
pub(super) fn slab(size: Size, rows: Span, columns: Span, surface: usize) -> Grid {
    let mut scene = Scene::new(size);
    scene.meteor.fill(rows, columns);
    scene.raise_ground(surface, 1..=size.columns);
    scene.finish()
}

/// A meteor along the first row. The middle column stops it after `fall`, a row before the others.
pub(super) fn step(size: Size, fall: usize) -> Grid {
    let (mut scene, middle) = (Scene::new(size), size.columns.div_ceil(2));
    scene.meteor.fill(1..=1, 1..=size.columns);
    scene.raise_ground(fall + 3, 1..=size.columns);
    scene.raise_ground(fall + 2, middle..=middle);
    scene.finish()
}
