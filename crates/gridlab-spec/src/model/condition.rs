//! Comparisons of expressions, and choices among them.

use std::fmt;

use super::{Cursor, Expr, FieldId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Condition {
    Compare(Expr, Relation, Expr),
    /// Every condition of at least one of these holds.
    Either(Vec<Vec<Condition>>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Relation {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

impl Relation {
    pub fn holds<T: Ord>(self, a: T, b: T) -> bool {
        match self {
            Relation::Below => a < b,
            Relation::AtMost => a <= b,
            Relation::Equal => a == b,
            Relation::Unequal => a != b,
            Relation::AtLeast => a >= b,
            Relation::Above => a > b,
        }
    }

    /// The same relation with its sides exchanged.
    pub fn flipped(self) -> Self {
        match self {
            Relation::Below => Relation::Above,
            Relation::AtMost => Relation::AtLeast,
            Relation::AtLeast => Relation::AtMost,
            Relation::Above => Relation::Below,
            same => same,
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(["<", "<=", "=", "!=", ">=", ">"][*self as usize])
    }
}

impl Condition {
    pub fn holds(&self, at: &Cursor) -> bool {
        match self {
            Condition::Compare(a, relation, b) => relation.holds(a.value(at), b.value(at)),
            Condition::Either(options) => {
                options.iter().any(|all| all.iter().all(|condition| condition.holds(at)))
            }
        }
    }

    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Condition::Compare(a, _, b) => [a.leaves(), b.leaves()].concat(),
            Condition::Either(options) => options.iter().flatten().flat_map(Self::leaves).collect(),
        }
    }

    pub fn has_place(&self) -> bool {
        self.leaves().iter().any(|leaf| matches!(leaf, Expr::Place(_)))
    }

    /// In the order of the input, each once.
    pub fn fields(&self) -> Vec<FieldId> {
        let mut fields: Vec<_> = self.leaves().into_iter().flat_map(Expr::fields).collect();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    /// What `field` is compared with, if it stands alone on one side.
    pub fn about(&self, field: FieldId) -> Option<(Relation, &Expr)> {
        match self {
            Condition::Compare(Expr::Field(a), relation, b) if *a == field => Some((*relation, b)),
            Condition::Compare(a, relation, Expr::Field(b)) if *b == field => {
                Some((relation.flipped(), a))
            }
            _ => None,
        }
    }
}
