//! Which characters to make plainer: a cell `.`, a letter `a`, a digit `0`.

use super::pieces::{SHORT, pieces};
use super::{Plan, Stage};
use crate::constraints::Constraint;
use crate::model::FieldId;
use crate::shrink::edit::{Change, Edit};
use crate::shrink::order::plainness;
use crate::shrink::subject::Subject;

const EVERYWHERE: std::ops::Range<(usize, usize)> = (0, 0)..(usize::MAX, 0);

pub(super) fn plan(subject: &Subject, plan: &mut Plan<Edit>) {
    let fields = subject.word_fields();
    let mut renamings = Vec::new();
    for &field in &fields {
        let (column, alphabet) = (&subject.values.columns[field], subject.alphabet(field));
        let places = || {
            let row = |row| column.word(row).iter().enumerate().map(move |(at, &b)| (row, at, b));
            (0..column.len()).flat_map(row)
        };
        let mut counts = [0usize; 256];
        places().for_each(|(.., byte)| counts[usize::from(byte)] += 1);
        let used = || (0..=u8::MAX).filter(|&byte| counts[usize::from(byte)] > 0);
        let plainer = |byte| alphabet.iter().copied().filter(move |&new| may_replace(byte, new));
        let pairs: Vec<_> = used().filter_map(|byte| Some((byte, plainer(byte).next()?))).collect();
        if pairs.is_empty() {
            continue;
        }
        let respell = |places| Edit::Change(Change::Respell(vec![field], places, pairs.clone()));
        plan.once(Stage::Wholesale, [0, field, 0, 0, 0], respell(EVERYWHERE));

        let length = pairs.iter().map(|pair| counts[usize::from(pair.0)]).sum();
        let stretches: Vec<_> = pieces(length, usize::MAX).collect();
        let mut ends: Vec<_> = stretches.iter().flat_map(|(_, s)| [s.start, s.end - 1]).collect();
        ends.sort_unstable();
        ends.dedup();
        let mut can_change = [false; 256];
        pairs.iter().for_each(|pair| can_change[usize::from(pair.0)] = true);
        let changeable = places().filter(|place| can_change[usize::from(place.2)]).enumerate();
        let found = changeable.filter(|(nth, _)| ends.binary_search(nth).is_ok());
        let found: Vec<_> = found.map(|(_, (row, at, _))| (row, at)).collect();
        let place = |nth| found[ends.partition_point(|&end| end < nth)];
        for (nth, stretch) in stretches {
            let (first, last) = (place(stretch.start), place(stretch.end - 1));
            let key = [field, !stretch.len(), nth, 0, 0];
            plan.repeated(Stage::Stretches, key, respell(first..(last.0, last.1 + 1)));
        }
        if length <= SHORT {
            let unused = |byte| plainer(byte).find(|&new| counts[usize::from(new)] == 0);
            let news = |byte| plainer(byte).next().into_iter().chain(unused(byte));
            renamings.extend(used().flat_map(|old| news(old).map(move |new| (old, new))));
        }
    }
    // In every word at once, for a fault that needs the same letter in several places.
    renamings.sort_unstable();
    renamings.dedup();
    for (old, new) in renamings {
        let rename = Change::Respell(fields.clone(), EVERYWHERE, vec![(old, new)]);
        plan.once(Stage::Wholesale, [2, old.into(), new.into(), 0, 0], Edit::Change(rename));
    }
}

fn may_replace(old: u8, new: u8) -> bool {
    let kind =
        |byte: u8| (byte.is_ascii_lowercase(), byte.is_ascii_uppercase(), byte.is_ascii_digit());
    old.is_ascii_graphic()
        && plainness(new) < plainness(old)
        && (new == b'.' || kind(old) == kind(new))
}

impl Subject<'_> {
    pub(super) fn word_fields(&self) -> Vec<FieldId> {
        let fields = &self.format().fields;
        (0..fields.len()).filter(|&field| !fields[field].is_number()).collect()
    }

    /// The visible ASCII characters that a word may have, the plainest first.
    pub(super) fn alphabet(&self, field: FieldId) -> Vec<u8> {
        let is_allowed = |&byte: &u8| {
            self.roles.constraints().all(|constraint| match constraint {
                Constraint::Matches(rule) if rule.field == field => {
                    rule.pattern.can_hold(byte.into())
                }
                _ => true,
            })
        };
        let mut alphabet: Vec<_> = (b'!'..=b'~').filter(is_allowed).collect();
        alphabet.sort_by_key(|&byte| plainness(byte));
        alphabet
    }
}
