//! Small pieces of English that messages share.

/// Such as "1 row" or "2 rows".
pub(crate) fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
