//! An input that is a small edit of a real one. It mostly keeps the rules that no spec can say, such
//! as that points form a polygon, which an input made from nothing seldom does.

use fastrand::Rng;

type Lines = Vec<Vec<String>>;

const MOST_EDITS: usize = 3;

/// One of `inputs` with up to three edits, always the same for a seed. It has as many lines and
/// values, and may well be invalid. `None` if there is no text to edit.
///
/// ```
/// let variant = gridlab_spec::variant(&["3\n5 1 4\n"], 1).unwrap();
/// assert_eq!(variant.split_whitespace().count(), 4);
/// ```
pub fn variant(inputs: &[impl AsRef<str>], seed: u64) -> Option<String> {
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..));
    let words = |line: &str| line.split(' ').map(String::from).collect();
    let mut lines: Lines = rng.choice(inputs)?.as_ref().lines().map(words).collect();
    for _ in 0..rng.usize(1..=MOST_EDITS) {
        edit(&mut lines, &mut rng)?;
    }
    Some(lines.iter().map(|line| line.join(" ") + "\n").collect())
}

fn edit(lines: &mut Lines, rng: &mut Rng) -> Option<()> {
    let places = lines.iter().enumerate().flat_map(|(row, line)| {
        (0..line.len()).filter(|&nth| !line[nth].is_empty()).map(move |nth| (row, nth))
    });
    let places = Vec::from_iter(places);
    let (row, nth) = *rng.choice(&places)?;
    // The first line mostly has the counts, so it is apart from the rows that are as long.
    let is_like =
        |other: usize| lines[other].len() == lines[row].len() && (other == 0) == (row == 0);
    let rows = Vec::from_iter((0..lines.len()).filter(|&other| is_like(other)));
    let (old, other_row) = (lines[row][nth].clone(), *rng.choice(&rows)?);
    let other = &lines[other_row][rng.usize(..lines[row].len())];
    let new = match old.parse::<i64>() {
        Ok(_) if rng.u8(..3) == 0 => other.clone(),
        // A row of a grid may look like a number.
        Ok(number) if number.to_string() == old && (old.len() < 5 || rng.bool()) => {
            number.saturating_add(*rng.choice(&[-2, -1, -1, 1, 1, 2])?).to_string()
        }
        _ => spliced(&old, other, rng),
    };
    match rng.u8(..8) {
        0 => lines.swap(row, other_row),
        1 => {
            let first = rows[0];
            let run = rows.iter().zip(first..).take_while(|(row, next)| *row == next).count();
            lines[first..first + run].rotate_left(rng.usize(..run));
        }
        // Values that were equal stay so.
        2..4 => {
            let equal = Vec::from_iter(rows.into_iter().filter(|&row| lines[row][nth] == old));
            equal.into_iter().for_each(|row| lines[row][nth].clone_from(&new));
        }
        _ => lines[row][nth] = new,
    }
    Some(())
}

/// `word` with a piece of `other` put in or over it, or with a piece cut out.
fn spliced(word: &str, other: &str, rng: &mut Rng) -> String {
    let (mut word, other) = (Vec::from_iter(word.chars()), Vec::from_iter(other.chars()));
    let (at, from) = (rng.usize(..word.len()), rng.usize(..=other.len()));
    let piece = &other[from..other.len().min(from + [1, 1, 2, 4, 8][rng.usize(..5)])];
    let covered = at..word.len().min(at + piece.len());
    match rng.u8(..4) {
        0 => drop(word.drain(covered)),
        1 => drop(word.splice(at..at, piece.iter().copied())),
        _ => word[covered].iter_mut().zip(piece).for_each(|(old, new)| *old = *new),
    }
    word.into_iter().collect()
}

#[test]
fn variants_keep_the_layout_and_some_keep_a_rectangle_or_nest_a_word() {
    let all = |input| Vec::from_iter((0..500).filter_map(|seed| variant(&[input], seed)));
    let rectangles = all("4\n0 0\n5 0\n5 3\n0 3\n");
    assert!(rectangles.iter().all(|input| input.split_whitespace().count() == 9));
    for wanted in ["4\n0 0\n6 0\n6 3\n0 3\n", "4\n5 0\n5 3\n0 3\n0 0\n"] {
        assert!(rectangles.iter().any(|input| input == wanted), "{wanted}");
    }
    assert!(all("(가)\n").iter().any(|input| input == "((가)가)\n"));
    assert_eq!((variant(&["\n"], 1), variant(&[""; 0], 1)), (None, None));
}
