//! Matches what a person types against a problem's Korean title.

use unicode_normalization::UnicodeNormalization;

/// Whether `typed` has Hangul in it, and each of its words is two or more characters of `title`.
///
/// Case, spaces and brackets in the title do not matter. Nor does it matter whether syllables are
/// composed, which on macOS they may not be.
pub(crate) fn matches(title: &str, typed: &str) -> bool {
    let (title, typed) = (words(title).concat(), words(typed));
    typed.concat().chars().any(|c| ('가'..='힣').contains(&c))
        && typed.iter().all(|word| word.chars().count() >= 2 && title.contains(word))
}

/// Whether `typed` is all of `title`, with the same things not mattering.
pub(crate) fn is_whole(title: &str, typed: &str) -> bool {
    words(title).concat() == words(typed).concat()
}

fn words(text: &str) -> Vec<String> {
    let text: String = text.nfc().flat_map(char::to_lowercase).collect();
    text.replace(['(', ')'], " ").split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn a_korean_title_or_a_part_of_it_names_a_problem() {
        for problem in Problem::all() {
            let decomposed: String = problem.korean_title().nfd().collect();
            assert_eq!(Problem::find(problem.korean_title()), Some(problem));
            assert_eq!(Problem::find(&decomposed), Some(problem));
        }
        for (typed, name) in [
            ("쿠키", "cookie"),
            ("신체측정", "cookie"),
            ("초콜릿", "chocolate"),
            ("초콜릿 괴도 코코", "chocolate"),
            ("초콜릿 bitter", "chocolate-bitter"),
        ] {
            assert_eq!(Problem::find(typed).map(Problem::name), Some(name), "{typed}");
        }
    }

    #[test]
    fn other_words_and_paths_name_none() {
        for typed in ["", " ", "Sweet", "(Bitter)", "의", "유성우", "./유성", "유성/", "쿠키 유성"]
        {
            assert_eq!(Problem::find(typed), None, "{typed}");
        }
    }
}
