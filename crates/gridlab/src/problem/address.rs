//! A problem's address on a judge's site.

const BAEKJOON: [&str; 5] =
    ["acmicpc.net/problem/", "boj.kr/", "noj.am/", "icpc.me/", "testcase.ac/problems/"];

/// Every problem of Baekjoon's that `text` has the address of.
pub fn baekjoon_numbers(text: &str) -> impl Iterator<Item = u32> {
    let rests = BAEKJOON.iter().flat_map(|start| text.split(start).skip(1));
    // A shared source is at boj.kr/HEX.
    rests.filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?.parse().ok())
}

/// Every `http` address in `text`.
pub fn all_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "\"'<>()[]*".contains(c));
    words.filter_map(|word| Some(&word[word.find("http://").or_else(|| word.find("https://"))?..]))
}

/// Without what two spellings of one address may differ in.
pub fn essence(url: &str) -> &str {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    url.trim_start_matches("www.").trim_end_matches(['/', '.', ','])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_from_each_form_of_address_and_from_nothing_else() {
        let text = "// acmicpc.net/problem/7576번, (https://www.acmicpc.net/problem/1000) boj.kr/2178\n\
                    # boj.kr/12ab34 acmicpc.net/source/555 codeforces.com/problem/1850";
        assert_eq!(baekjoon_numbers(text).collect::<Vec<_>>(), [7576, 1000, 2178]);
    }
}
