// The first star is the head. Count the stars in the heart's row and in three columns.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let rows: Vec<&str> = input.lines().skip(1).collect();
    let row = rows.iter().position(|line| line.contains('*')).unwrap() + 1;
    let column = rows[row - 1].find('*').unwrap();
    let below = |c: usize| rows[row + 1..].iter().filter(|line| line.as_bytes()[c] == b'*').count();
    let left_arm = rows[row][..column].matches('*').count();
    let right_arm = rows[row][column + 1..].matches('*').count();
    println!("{} {}", row + 1, column + 1);
    println!(
        "{left_arm} {right_arm} {} {} {}",
        below(column),
        below(column - 1),
        below(column + 1)
    );
}
