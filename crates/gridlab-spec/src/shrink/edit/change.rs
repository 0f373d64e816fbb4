//! Gives values other numbers or characters, and leaves the counts as they are.

use std::ops::Range;

use super::rewrite::Rewrite;
use crate::model::{FieldId, Values};
use crate::shrink::subject::Subject;

#[derive(Clone)]
pub(crate) enum Change {
    /// The numbers of these fields, rounded away from 0, which many problems forbid.
    Divide(Vec<FieldId>, i64),
    /// The numbers of these fields become consecutive from the least allowed, in the same order.
    Rank(Vec<FieldId>),
    /// These rows of a field become one number, or the nearest that is allowed.
    Fill(FieldId, Range<usize>, i64),
    /// One number becomes another, wherever it stands in these fields.
    Replace(Vec<FieldId>, i64, i64),
    /// Rows of a field, each with its new number.
    Set(Vec<(FieldId, usize, i64)>),
    /// Within these places, each a row and a byte in it, characters become others.
    Respell(Vec<FieldId>, Range<(usize, usize)>, Vec<(u8, u8)>),
}

impl Change {
    pub fn apply(&self, subject: &Subject) -> Values {
        let mut sorted = Vec::new();
        if let Self::Rank(fields) = self {
            sorted.extend(fields.iter().flat_map(|&field| subject.numbers(field)).copied());
            sorted.sort_unstable();
            sorted.dedup();
        }
        let (sorted, fields) = (&sorted, self.fields());
        let floor = fields.iter().map(|&field| subject.plainest(field)).min().unwrap_or(0);
        // Signs are kept, as they often matter.
        let negatives = sorted.partition_point(|&number| number < 0) as i64;
        let zero = i64::from(negatives > 0 && sorted.binary_search(&0).is_err());
        let mut rewrite = Rewrite::new(subject);
        for field in fields {
            rewrite.numbers[field] = Some(Box::new(move |row, old| match self {
                Self::Divide(_, by) => old / by + (old % by).signum(),
                Self::Rank(_) => {
                    let rank = sorted.partition_point(|&number| number < old) as i64;
                    floor.saturating_add(rank - negatives + if old > 0 { zero } else { 0 })
                }
                Self::Fill(_, rows, new) if rows.contains(&row) => *new,
                Self::Replace(_, from, to) if old == *from => *to,
                Self::Set(all) => {
                    all.iter().find(|set| (set.0, set.1) == (field, row)).map_or(old, |set| set.2)
                }
                _ => old,
            }));
            let Self::Respell(_, places, pairs) = self else { continue };
            let mut table: [u8; 256] = std::array::from_fn(|byte| byte as u8);
            pairs.iter().for_each(|&(from, to)| table[usize::from(from)] = to);
            rewrite.words[field] = Some(Box::new(move |row, word| {
                let new = |(at, &byte): (usize, &u8)| match places.contains(&(row, at)) {
                    true => table[usize::from(byte)],
                    false => byte,
                };
                let is_near = (places.start.0..=places.end.0).contains(&row);
                is_near.then(|| word.iter().enumerate().map(new).collect())
            }));
        }
        rewrite.finish()
    }

    fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Divide(fields, _)
            | Self::Rank(fields)
            | Self::Replace(fields, ..)
            | Self::Respell(fields, ..) => fields.clone(),
            Self::Fill(field, ..) => vec![*field],
            Self::Set(all) => all.iter().map(|set| set.0).collect(),
        }
    }
}
