//! Finds the name that a misspelt one was meant to be.

/// Letter case and punctuation do not count, and a name may have been cut short or run on.
pub(super) fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let typed = letters(typed);
    let distance = |name: &'a str| {
        let right = letters(name);
        let (slips, shorter) =
            (strsim::damerau_levenshtein(&typed, &right), typed.len().min(right.len()));
        let is_part = shorter >= 3 && (right.starts_with(&typed) || typed.starts_with(&right))
            || shorter >= 5 && right.contains(&typed);
        (is_part || slips <= shorter / 4).then_some((slips, name))
    };
    known.into_iter().filter_map(distance).min().map(|(_, name)| name)
}

#[test]
fn a_slip_is_near_and_another_word_is_not() {
    let known = ["timeLimitMs", "memoryLimitMb", "title", "limits.time_limit"];
    for (typed, right) in [
        ("timeLimitMS", Some("timeLimitMs")),
        ("time_limit", Some("timeLimitMs")),
        ("memroyLimitMb", Some("memoryLimitMb")),
        ("limits.timelimit", Some("limits.time_limit")),
        ("titel", Some("title")),
        ("tags", None),
    ] {
        assert_eq!(nearest(typed, known), right, "{typed}");
    }
}
