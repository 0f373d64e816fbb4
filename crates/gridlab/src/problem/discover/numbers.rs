//! Baekjoon's numbers in the names of files and folders.

use std::ops::RangeInclusive;
use std::path::Path;

use crate::problem::catalog::fold;

const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
/// A folder that is called so, further up than the source's own, is more likely a year.
const YEARS: RangeInclusive<u32> = 2000..=2099;
const MAX_FOLDERS: usize = 4;
const BAEKJOON: [&str; 4] = ["boj", "baekjoon", "백준", "acmicpc"];
const OTHER_JUDGES: [&str; 11] = [
    "프로그래머스",
    "programmers",
    "swea",
    "swexpert",
    "codeforces",
    "atcoder",
    "leetcode",
    "codeup",
    "jungol",
    "정올",
    "cses",
];

pub struct Numbers {
    pub numbers: Vec<u32>,
    pub is_folder: bool,
    /// Whether nothing in the path says that they are Baekjoon's.
    pub are_bare: bool,
}

pub fn names_other_judge(name: &str) -> bool {
    let name = fold(name);
    OTHER_JUDGES.iter().any(|judge| name.contains(judge)) && !names_baekjoon(&name)
}

fn names_baekjoon(name: &str) -> bool {
    BAEKJOON.iter().any(|judge| fold(name).contains(judge))
}

/// Each run of four or five digits, but not Codeforces's `1850A`, or a date.
pub fn in_name(name: &str) -> Vec<u32> {
    // BaekjoonHub's `12100. 2048 (Easy)`.
    let leading = name.split_once('.').filter(|(_, title)| title.starts_with(char::is_whitespace));
    if let Some(number) = leading
        .and_then(|(number, _)| number.parse().ok())
        .filter(|number| NUMBERS.contains(number))
    {
        return vec![number];
    }
    let (mut numbers, mut rest) = (Vec::new(), name);
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let after = rest[start..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &rest[start..rest.len() - after.len()];
        let letters = after.bytes().take_while(u8::is_ascii_alphabetic).count();
        let shape: String =
            after.chars().take(6).map(|c| if c.is_ascii_digit() { '0' } else { '-' }).collect();
        let is_foreign = letters == 1 || shape == "-00-00" && digits.len() == 4;
        numbers
            .extend(digits.parse().ok().filter(|number| NUMBERS.contains(number) && !is_foreign));
        rest = after;
    }
    numbers.dedup();
    numbers
}

/// Those of the nearest name that has any, unless the path is about another judge.
pub fn in_path(source: &Path) -> Option<Numbers> {
    let stem = source.file_stem()?.to_string_lossy();
    let folders = source.ancestors().skip(1).take(MAX_FOLDERS).filter_map(Path::file_name);
    let names: Vec<_> =
        [stem].into_iter().chain(folders.map(|name| name.to_string_lossy())).collect();
    let judge = names.iter().find(|name| names_baekjoon(name) || names_other_judge(name));
    if judge.is_some_and(|name| names_other_judge(name)) {
        return None;
    }
    // BaekjoonHub names the file after the title, which may be a number.
    let title =
        names.get(1).and_then(|folder| folder.split_once('.')).map(|(_, title)| fold(title));
    let skipped = usize::from(title.is_some_and(|title| title == fold(&names[0])));
    names.iter().enumerate().skip(skipped).find_map(|(up, name)| {
        let mut numbers = in_name(name);
        numbers.retain(|number| up < 2 || !YEARS.contains(number) || name.contains(". "));
        (!numbers.is_empty()).then_some(Numbers {
            numbers,
            is_folder: up > 0,
            are_bare: judge.is_none(),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_number_is_taken_and_no_year_date_or_other_judges() {
        let cases: [(&str, &[u32]); 13] = [
            ("7576.py", &[7576]),
            ("2024/boj7576.cpp", &[7576]),
            ("BOJ_G5_7576_토마토.java", &[7576]),
            ("7576/src/Main.java", &[7576]),
            ("백준/Gold/12100.\u{2005}2048\u{2005}（Easy）/2048\u{2005}（Easy）.py", &[12100]),
            ("7576_7569.py", &[7576, 7569]),
            ("2024-03-01_7576번.py", &[7576]),
            ("2024/week3/a.py", &[]),
            ("20240301.py", &[]),
            ("1850A.cpp", &[]),
            ("프로그래머스/2/12911. 다음 큰 숫자/다음 큰 숫자.py", &[]),
            ("SWEA/D3/1206.py", &[]),
            ("swea-and-more/boj/1206.py", &[1206]),
        ];
        for (path, numbers) in cases {
            assert_eq!(
                in_path(path.as_ref()).map(|found| found.numbers).unwrap_or_default(),
                numbers,
                "{path}"
            );
        }
    }
}
