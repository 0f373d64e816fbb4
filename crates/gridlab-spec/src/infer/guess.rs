//! A spec guessed from samples alone.

use std::collections::BTreeSet;

use gridlab_core::{Language, Text, text};

use super::hypothesis::{Bound, Hypothesis, Invariant, Spelling, extremes};
use super::layout::{self, Counted, Layout, Sample, words};
use super::thresholds::{
    GAPS_BELOW, KINDS, LEAST_SIZE, LONE_NUMBER, MAX_SINGLES, RECORD_WIDTH, SIZE_GROWTH, bits_needed,
};
use crate::Spec;
use crate::model::{Expr, FieldId, Relation, Scope};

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
    // One sample does not show that a number of lines is fixed, if a line before them could count them.
    let is_fixed = |scope: &Scope| {
        !scope.is_list && scope.count().is_some_and(|count| count.constant().is_some())
    };
    let has_idle_head = layout
        .fields
        .first()
        .is_some_and(|head| head.depth == 0 && head.is_integer() && head.counts.is_none());
    (samples.len() > 1 || !has_idle_head || !layout.format.scopes.iter().any(is_fixed))
        .then_some(())?;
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
            if !may_be_no_width(&hypothesis.layout, samples, id) {
                hypothesis.domains[id].least = Bound::Seen(floor(&hypothesis, samples, id));
                hypothesis.domains[id].most = ceiling(&hypothesis, samples, id);
            }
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

/// A few samples do not show how small a value may be.
fn floor(hypothesis: &Hypothesis, samples: &[Sample], id: FieldId) -> i64 {
    let (fields, field) = (&hypothesis.layout.fields, &hypothesis.layout.fields[id]);
    let ((least, most), is_size) = (extremes(samples, id), hypothesis.is_size(id));
    let numbers = || samples.iter().flat_map(|sample| &sample.columns[id]).map(|cell| cell.number);
    let is_shared = numbers().filter(|&number| number == least).count() > 1;
    let gaps = BTreeSet::from_iter(numbers()).len() - 1;
    let starts_high =
        gaps > 1 && least as f64 * gaps as f64 > GAPS_BELOW * (most as f64 - least as f64);
    let is_alone =
        field.earlier.len() <= 1 && fields.get(id + 1).is_none_or(|next| next.line != field.line);
    least.min(match field.counts {
        _ if !field.is_integer() => least,
        Some(Counted::Cases) => 1,
        _ if is_size && is_shared && least <= LEAST_SIZE || !is_size && starts_high => least,
        // One value to a line is often a test case, with a least of its own.
        _ if is_size || field.is_single() || field.is_row && is_alone => 2,
        _ => 1,
    })
}

/// Nor do they show how great a size may be, or that an index may reach its count.
fn ceiling(hypothesis: &Hypothesis, samples: &[Sample], id: FieldId) -> Bound {
    let (layout, field, most) =
        (&hypothesis.layout, &hypothesis.layout.fields[id], extremes(samples, id).1);
    let reaches = |term: &Expr| {
        samples.iter().any(|sample| {
            sample.columns[id].iter().any(|cell| cell.number == sample.value(term, cell))
        })
    };
    let is_index = !field.is_single()
        && most > 2
        && hypothesis.terms(id, Relation::AtMost).any(|term| {
            reaches(term) && term.fields().iter().all(|&by| !layout.share_line(by, id))
        });
    let is_lone = layout.fields.iter().all(|other| other.depth == 0 && other.is_integer());
    match most {
        2.. if hypothesis.is_size(id) => Bound::Seen((most as f64 * SIZE_GROWTH + 1.0) as i64),
        2.. if is_lone && (id == 0 || most > KINDS) => Bound::Seen(most.max(LONE_NUMBER)),
        _ if is_index => Bound::Implied,
        _ => Bound::Seen(most),
    }
}

/// In `4 3` and four lines of three numbers, the 3 may be a width or may be chance. An input that
/// keeps it is valid either way.
fn may_be_no_width(layout: &Layout, samples: &[Sample], id: FieldId) -> bool {
    let (least, most) = extremes(samples, id);
    let has_it = |cells: FieldId| {
        let grid = &layout.fields[cells];
        let run = layout.format.run_of(cells).filter(|_| grid.is_grid && grid.is_list);
        let Some(width) = run.and_then(Scope::count) else { return false };
        width.fields() == [id]
            && (most <= RECORD_WIDTH as i64 || width.offset() != 0)
            && BTreeSet::from_iter(words(samples, cells)).len() > KINDS as usize
    };
    least == most && layout.ids().any(has_it)
}
