//! A spec guessed from samples alone.

use std::collections::BTreeSet;

use gridlab_core::{Language, Text, text};

use super::hypothesis::{Bound, Hypothesis, Invariant, Spelling, extremes};
use super::layout::{self, Counted, Layout, Sample, words};
use super::thresholds::{MAX_SINGLES, bits_needed};
use crate::Spec;
use crate::model::{Expr, FieldId, Relation};

/// A spec that keeps what `samples` have in common, unless chance explains it.
///
/// Every bound and rule has a `?`, so it makes no limit cases. `None` if no layout fits.
///
/// ```
/// let spec = gridlab_spec::guess(&[b"4\n1 2\n1 3\n3 4\n", b"3\n3 1\n2 1\n"]).unwrap();
/// assert!(spec.to_string().contains("tree a b"));
/// ```
pub fn guess(samples: &[&[u8]]) -> Option<Spec> {
    let (layout, samples) = layout::layouts(&layout::studied(samples)).into_iter().next()?;
    let singles = layout.fields.iter().filter(|field| field.depth == 0).count();
    (singles <= MAX_SINGLES || samples.len() > 2).then_some(())?;
    // Lines of fixed words alone have nothing else to mark.
    let mark = if layout.fields.is_empty() { "\n? #" } else { "" };
    guessed(layout, &samples)?.spec_of(&[header().get(Language::English), mark].concat(), &samples)
}

fn header() -> Text {
    text!(
        "# A guess from the samples. Check it against the statement: correct each bound or rule\n\
         # that has a `?` and take the `?` away, or delete a rule that the statement does not give.",
        "# 예제를 보고 짐작한 명세입니다. `?`가 붙은 범위와 조건을 지문에 맞게 고친 뒤 `?`를 지우세요.\n\
         # 지문에 없는 조건은 줄째로 지우면 됩니다."
    )
}

impl Spec {
    /// As it prints, with the comment that heads a [`guess`] in `language`.
    pub fn text_in(&self, language: Language) -> String {
        self.to_string().replacen(header().get(Language::English), header().get(language), 1)
    }
}

pub(super) fn guessed(layout: Layout, samples: &[Sample]) -> Option<Hypothesis> {
    let mut invariants = Invariant::candidates(&layout, samples);
    let evidence = |invariant: &Invariant| invariant.evidence(&layout, samples);
    let is_likely = |invariant: &&Invariant| {
        evidence(invariant).is_some_and(|bits| bits >= bits_needed(invariant, &layout, samples))
    };
    let likely: Vec<Invariant> = invariants.iter().filter(is_likely).cloned().collect();
    invariants.retain(|invariant| {
        likely.contains(invariant)
            || likely.iter().any(|loose| is_strict_form(invariant, loose))
                && evidence(invariant).is_some()
    });
    let mut hypothesis = Hypothesis::new(layout, samples, invariants);
    for id in hypothesis.layout.ids() {
        let field = &hypothesis.layout.fields[id];
        if field.is_number() {
            widen(&mut hypothesis, samples, id);
        } else {
            let words: Vec<&str> = words(samples, id).collect();
            hypothesis.domains[id].spelling =
                Some(Spelling::guess(field, &words, hypothesis.given_length(id).is_some())?);
            let (shortest, longest) = extremes(samples, id);
            if shortest < longest || !field.is_grid && words.len() < 3 {
                hypothesis.domains[id].least = Bound::Seen(shortest.min(2));
            }
        }
    }
    hypothesis.number_vertices();
    hypothesis.unconfirmed = hypothesis.invariants.clone();
    hypothesis.domains.iter_mut().for_each(|domain| domain.is_guessed = true);
    Some(hypothesis)
}

/// Samples that never have a tie do not show that one is allowed.
fn is_strict_form(invariant: &Invariant, loose: &Invariant) -> bool {
    match (invariant, loose) {
        (Invariant::Distinct(id), Invariant::Sorted(sorted, _)) => id == sorted,
        (
            Invariant::Compare(_, Relation::AtMost, _),
            Invariant::Compare(_, Relation::AtMost, _),
        ) => invariant.implies(loose),
        _ => false,
    }
}

/// A few samples do not show how small a value may be, nor that an index may reach its count.
fn widen(hypothesis: &mut Hypothesis, samples: &[Sample], id: FieldId) {
    let field = hypothesis.layout.fields[id].clone();
    let (least, most) = extremes(samples, id);
    let reaches = |term: &Expr| {
        samples.iter().any(|sample| {
            sample.columns[id].iter().any(|cell| cell.number == sample.value(term, cell))
        })
    };
    let is_index = !field.is_single()
        && most > 2
        && hypothesis.terms(id, Relation::AtMost).any(|term| {
            reaches(term) && term.fields().iter().all(|&by| !hypothesis.layout.share_line(by, id))
        });
    let is_size = hypothesis.is_size(id);
    let floor = match field.counts {
        _ if !field.is_integer() => least,
        Some(Counted::Cases) => 1,
        _ if is_size || field.is_single() => 2,
        // One value to a line is often a test case, with a least of its own.
        _ if field.is_row
            && field.earlier.len() <= 1
            && hypothesis.layout.fields.get(id + 1).is_none_or(|next| next.line != field.line) =>
        {
            2
        }
        _ => 1,
    };
    // In `4 3` and four lines of three numbers, the 3 may be a width or may be chance. An input that
    // keeps it is valid either way.
    let has_width = |cells: FieldId| {
        let grid = &hypothesis.layout.fields[cells];
        let run = hypothesis.layout.format.run_of(cells).filter(|_| grid.is_grid && grid.is_list);
        let Some(width) = run.and_then(|run| run.count()) else { return false };
        width.fields() == [id]
            && (most <= 3 || width.offset() != 0)
            && BTreeSet::from_iter(words(samples, cells)).len() > 3
    };
    if least == most && hypothesis.layout.ids().any(has_width) {
        return;
    }
    let domain = &mut hypothesis.domains[id];
    domain.least = Bound::Seen(least.min(floor));
    domain.most = match () {
        _ if is_size && most > 1 => Bound::Seen(most.saturating_add(most / 2 + 1)),
        _ if is_index => Bound::Implied,
        _ => Bound::Seen(most),
    };
}
