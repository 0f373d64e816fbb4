//! A spec guessed from samples alone.
//!
//! An input that the statement forbids can accuse a right program, while a promise kept by chance
//! only hides a few mistakes. So little evidence is asked of the promises that statements often make.

use std::collections::BTreeSet;

use gridlab_core::{Language, Text, text};

use super::draft::{Bound, Draft, Promise, Relation, Spelling, extremes};
use super::layout::{self, Base, Counted, FieldId, Layout, Sample, Term, Times, words};
use crate::Spec;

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
    let spec = guessed(layout, &samples)?.spec_of(&samples)?;
    // Lines of fixed words alone have nothing else to mark.
    let mark = if spec.is_guess() { "" } else { "? #\n" };
    let text = format!("{}\n{spec}{mark}", header().get(Language::English));
    let inputs: Vec<_> = samples.iter().map(|sample| sample.text.as_bytes()).collect();
    Some(Spec::parse(&text).ok()?.with_samples(&inputs))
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

pub(super) fn guessed(layout: Layout, samples: &[Sample]) -> Option<Draft> {
    let mut promises = Promise::candidates(&layout, samples);
    let evidence = |promise: &Promise| promise.evidence(&layout, samples);
    let is_likely = |promise: &&Promise| {
        evidence(promise).is_some_and(|bits| bits >= bits_needed(promise, &layout, samples))
    };
    let likely: Vec<Promise> = promises.iter().filter(is_likely).cloned().collect();
    promises.retain(|promise| {
        likely.contains(promise)
            || likely.iter().any(|loose| is_strict_form(promise, loose))
                && evidence(promise).is_some()
    });
    let mut draft = Draft::new(layout, samples, promises);
    for id in draft.layout.ids() {
        let field = &draft.layout.fields[id];
        if field.is_number() {
            widen(&mut draft, samples, id);
        } else {
            let words: Vec<&str> = words(samples, id).collect();
            draft.domains[id].spelling =
                Some(Spelling::guess(field, &words, draft.given_length(id).is_some())?);
            let (shortest, longest) = extremes(samples, id);
            if shortest < longest || !field.is_grid && words.len() < 3 {
                draft.domains[id].least = Bound::Seen(shortest.min(2));
            }
        }
    }
    draft.number_vertices(samples);
    draft.unconfirmed = draft.promises.clone();
    draft.domains.iter_mut().for_each(|domain| domain.is_guessed = true);
    Some(draft)
}

/// Samples that never have a tie do not show that one is allowed.
fn is_strict_form(promise: &Promise, loose: &Promise) -> bool {
    match (promise, loose) {
        (Promise::Distinct(id), Promise::Sorted(sorted, _)) => id == sorted,
        (Promise::Compare(_, Relation::AtMost, _), Promise::Compare(_, Relation::AtMost, _)) => {
            promise.implies(loose)
        }
        _ => false,
    }
}

const NEVER: f64 = f64::INFINITY;
/// A grid with more different numbers than this holds amounts, not the symbols of a map.
const MAP_NUMBERS: usize = 5;
/// With more values than this outside any repeat, a few samples more likely have an unseen one.
const MAX_SINGLES: usize = 8;

/// The evidence that it takes to believe a promise.
fn bits_needed(promise: &Promise, layout: &Layout, samples: &[Sample]) -> f64 {
    let id = promise.field();
    let field = &layout.fields[id];
    let (least, most) = extremes(samples, id);
    match *promise {
        Promise::Compare(_, _, term) if !field.is_number() => {
            let is_plain = term.plus == 0 && term.field().is_some();
            if field.is_list {
                4.0
            } else if is_plain {
                1.5
            } else {
                3.3
            }
        }
        Promise::Compare(_, Relation::Unlike, Term { base: Base::Zero, plus, .. }) => {
            if plus == 0 {
                0.1
            } else {
                3.0
            }
        }
        Promise::Compare(_, _, Term { base: Base::Place, .. }) => {
            if least >= 0 && most > 1 {
                3.0
            } else {
                NEVER
            }
        }
        Promise::Compare(_, relation, term) => {
            let Some(other) = term.field() else {
                let is_side =
                    |side: FieldId| layout.fields[side].counts.is_some() != field.counts.is_some();
                return if term.fields().into_iter().all(is_side) { 1.0 } else { NEVER };
            };
            let is_near = layout.share_line(other, id) && id - other <= 2;
            let counts_both = field.counts.is_some() && layout.fields[other].counts.is_some();
            match relation {
                Relation::Unlike
                    if is_near
                        && field.counts.or(layout.fields[other].counts).is_none()
                        && other > 0 =>
                {
                    0.2
                }
                Relation::Unlike => NEVER,
                _ if counts_both && term.plus == 0 && is_twin(samples, other, id) => 1.0,
                _ if counts_both => 6.0,
                _ if field.is_option && is_near => 1.0,
                _ if field.is_row && layout.share_line(other, id) => {
                    if !is_near {
                        6.0
                    } else if term.plus == 0 {
                        2.0
                    } else {
                        3.0
                    }
                }
                _ if field.is_single() && is_near => 1.0,
                Relation::AtMost
                    if field.is_single() && term.plus == 0 && !layout.share_line(other, id) =>
                {
                    1.0
                }
                _ if field.is_single() => 3.0,
                // An index within a count.
                _ if least < 0 || most <= 1 => NEVER,
                _ if term.plus != 0 && least > 0 => NEVER,
                _ => 1.0,
            }
        }
        Promise::Parity(..) => {
            if field.is_single() {
                3.0
            } else {
                6.0
            }
        }
        Promise::Sorted(..) => 4.5,
        Promise::Distinct(_) if field.is_grid => NEVER,
        Promise::Distinct(_) => {
            if field.is_list || !field.is_number() {
                1.0
            } else {
                2.0
            }
        }
        Promise::DistinctPairs(..) | Promise::Simple(..) => 0.2,
        Promise::Acyclic(..) => 1.0,
        Promise::Connected(..) => 1.0,
        // Such as the -1 or the 9 that marks the start.
        Promise::Occurs(_, ref symbol, Some(1))
            if field.is_grid && [least, most].iter().any(|end| end.to_string() == *symbol) =>
        {
            3.0
        }
        Promise::Occurs(..) | Promise::First(..) | Promise::Last(..)
            if field.is_number() && BTreeSet::from_iter(words(samples, id)).len() > MAP_NUMBERS =>
        {
            12.0
        }
        Promise::Occurs(_, _, Some(_)) => {
            if field.is_grid {
                3.0
            } else {
                7.0
            }
        }
        Promise::Occurs(_, _, None) => {
            if field.is_grid {
                1.0
            } else {
                6.0
            }
        }
        Promise::Balanced(_) | Promise::Symmetric(_) => 3.0,
        Promise::Diagonal(..) => 2.0,
        Promise::First(..) | Promise::Last(..) => 0.7,
        Promise::Border(..) => 4.0,
    }
}

/// Two counts that were always equal may have been read the wrong way round.
fn is_twin(samples: &[Sample], earlier: FieldId, id: FieldId) -> bool {
    samples.iter().all(|sample| {
        sample.columns[id]
            .iter()
            .all(|cell| sample.cell_before(earlier, cell).number == cell.number)
    })
}

/// A few samples do not show how small a value may be, nor that an index may reach its count.
fn widen(draft: &mut Draft, samples: &[Sample], id: FieldId) {
    let field = draft.layout.fields[id].clone();
    let (least, most) = extremes(samples, id);
    let reaches = |term| {
        samples.iter().any(|sample| {
            sample.columns[id].iter().any(|cell| cell.number == sample.value(term, cell))
        })
    };
    let is_index = !field.is_single()
        && most > 2
        && draft.terms(id, Relation::AtMost).any(|term| {
            reaches(term) && term.fields().iter().all(|&by| !draft.layout.share_line(by, id))
        });
    let is_size = draft.is_size(id);
    let floor = match field.counts {
        _ if !field.is_integer() => least,
        Some(Counted::Cases) => 1,
        _ if is_size || field.is_single() => 2,
        // One value to a line is often a test case, with a least of its own.
        _ if field.is_row
            && field.earlier.len() <= 1
            && draft.layout.fields.get(id + 1).is_none_or(|next| next.line != field.line) =>
        {
            2
        }
        _ => 1,
    };
    // In `4 3` and four lines of three numbers, the 3 may be a width or may be chance. An input that
    // keeps it is valid either way.
    let has_width = |cells: FieldId| {
        let grid = &draft.layout.fields[cells];
        let Some(Times::Counted(width)) =
            grid.count.as_ref().filter(|_| grid.is_grid && grid.is_list)
        else {
            return false;
        };
        width.fields() == [id]
            && (most <= 3 || width.plus != 0)
            && BTreeSet::from_iter(words(samples, cells)).len() > 3
    };
    if least == most && draft.layout.ids().any(has_width) {
        return;
    }
    let domain = &mut draft.domains[id];
    domain.least = Bound::Seen(least.min(floor));
    domain.most = match () {
        _ if is_size && most > 1 => Bound::Seen(most.saturating_add(most / 2 + 1)),
        _ if is_index => Bound::Implied,
        _ => Bound::Seen(most),
    };
}
