//! The definition, with no thought for speed: move down one row while every cell can.

pub fn answer(rows: &[Vec<u8>]) -> Option<String> {
    let mut picture = rows.to_vec();
    let mut meteor = Vec::new();
    for (r, row) in picture.iter_mut().enumerate() {
        for (c, cell) in row.iter_mut().enumerate().filter(|(_, cell)| **cell == b'X') {
            meteor.push((r, c));
            *cell = b'.';
        }
    }
    meteor.first()?;
    while meteor.iter().all(|&(r, c)| picture.get(r + 1).is_some_and(|row| row[c] != b'#')) {
        meteor.iter_mut().for_each(|(r, _)| *r += 1);
    }
    meteor.into_iter().for_each(|(r, c)| picture[r][c] = b'X');
    Some(picture.iter().map(|row| format!("{}\n", row.escape_ascii())).collect())
}
