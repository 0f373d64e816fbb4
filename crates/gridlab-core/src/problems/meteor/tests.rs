use super::*;
use crate::Cell;
use crate::random::Random;
use crate::testing::{self, WIDTHS, answer, assert_agrees, refusal};

const METEOR: Problem = Problem(&Meteor);

#[test]
fn every_picture_up_to_four_by_three_falls_as_the_definition_says() {
    for (rows, columns) in (1..=4).flat_map(|r| (1..=3).map(move |c| (r, c))) {
        for picture in testing::every_board(rows, columns, b"X#.") {
            assert_agrees(METEOR, &picture);
        }
    }
}

#[test]
fn sparse_pictures_across_word_boundaries_fall_as_the_definition_says() {
    let mut random = Random::new(4);
    for (columns, round) in WIDTHS.into_iter().flat_map(|w| (0..200).map(move |i| (w, i))) {
        let height = random.within(2..=40);
        let mut picture = vec![vec![b'.'; columns]; height];
        for _ in 0..random.within(1..=2 * columns) {
            let (row, column) = (random.below(height), random.below(columns));
            picture[row][column] = match round % 2 {
                0 if row < height / 3 => b'X',
                0 if row > height / 2 => b'#',
                1 if row < height * 3 / 4 => random.pick(b"X#"),
                _ => b'.',
            };
        }
        assert_agrees(METEOR, &picture);
    }
}

#[test]
fn boards_that_published_programs_get_wrong() {
    assert_eq!(answer(METEOR, "5 3/..X/.../#../#../###"), ".../.../#../#.X/###");
    assert_eq!(answer(METEOR, "5 3/.../.XX/..X/.../###"), ".../.../.XX/..X/###");
}

#[test]
fn a_picture_with_no_meteor_is_refused() {
    assert_eq!(refusal(METEOR, "2 2/../##").summary(), "there is no meteor");
}

#[test]
fn tiles_are_those_of_the_printed_picture() {
    let landing = solve("4 2\nX.\n..\n.#\n##\n".as_bytes()).unwrap();
    let row = |row| [0, 1, 2, 3].map(|column| landing.tile(Cell::new(row, column)));
    assert_eq!(row(1), [None, Some(Tile::Air), Some(Tile::Air), None]);
    assert_eq!(row(3), [None, Some(Tile::Meteor), Some(Tile::Ground), None]);
    assert_eq!(row(5), [None; 4]);
}
