//! Integer arithmetic over an input's values.

use super::{Cursor, FieldId, ScopeId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(i128),
    /// A number's value, or a word's length.
    Field(FieldId),
    /// The place in a run of this scope, from 1.
    Place(ScopeId),
    Abs(Box<Expr>),
    Binary(Op, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Op {
    /// Saturates, and divides downwards. What has no value, such as 1/0, is 0.
    pub fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Op::Add => a.saturating_add(b),
            Op::Subtract => a.saturating_sub(b),
            Op::Multiply => a.saturating_mul(b),
            Op::Divide => a.checked_div_euclid(b).unwrap_or(0),
            Op::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
            Op::Power if b < 0 => 0,
            // Past 128, only whether the exponent is odd can change a saturated power.
            Op::Power => a.saturating_pow(b.min(128 + b % 2) as u32),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
        }
    }
}

impl Expr {
    /// `self op other`, worked out at once where it can be.
    pub fn with(self, op: Op, other: impl Into<Expr>) -> Expr {
        match (op, self, other.into()) {
            (_, Expr::Number(a), Expr::Number(b)) => Expr::Number(op.apply(a, b)),
            (Op::Add | Op::Subtract, a, Expr::Number(0))
            | (Op::Add, Expr::Number(0), a)
            | (Op::Multiply, a, Expr::Number(1))
            | (Op::Multiply, Expr::Number(1), a) => a,
            (Op::Min | Op::Max, a, b) if a == b => a,
            (_, a, b) => Expr::Binary(op, a.into(), b.into()),
        }
    }

    pub fn times(self, factor: i128) -> Expr {
        if factor == -1 {
            Expr::Number(0).with(Op::Subtract, self)
        } else {
            Expr::Number(factor).with(Op::Multiply, self)
        }
    }

    /// With `number` added to its [offset](Self::offset).
    pub fn plus(self, number: i128) -> Expr {
        let offset = self.offset().saturating_add(number);
        self.base()
            .clone()
            .with(if offset < 0 { Op::Subtract } else { Op::Add }, offset.saturating_abs())
    }

    /// Itself without its offset.
    pub fn base(&self) -> &Expr {
        match self {
            Expr::Binary(_, base, _) if self.offset() != 0 => base,
            _ => self,
        }
    }

    /// The number that is added last, such as -1 in `2*N-1`.
    pub fn offset(&self) -> i128 {
        match self {
            Expr::Binary(op @ (Op::Add | Op::Subtract), _, last) => {
                op.apply(0, last.constant().unwrap_or(0))
            }
            _ => 0,
        }
    }

    /// The field that it is, give or take its offset.
    pub fn base_field(&self) -> Option<FieldId> {
        if let Expr::Field(field) = self.base() { Some(*field) } else { None }
    }

    pub fn constant(&self) -> Option<i128> {
        if let Expr::Number(number) = self { Some(*number) } else { None }
    }

    pub fn value(&self, at: &Cursor) -> i128 {
        self.value_by(&|field| at.number(field), &|scope| at.place(scope))
    }

    pub fn value_by(
        &self,
        number: &impl Fn(FieldId) -> i64,
        place: &impl Fn(ScopeId) -> usize,
    ) -> i128 {
        match self {
            Expr::Number(number) => *number,
            Expr::Field(field) => number(*field).into(),
            Expr::Place(scope) => place(*scope) as i128,
            Expr::Abs(inner) => inner.value_by(number, place).saturating_abs(),
            Expr::Binary(op, a, b) => {
                op.apply(a.value_by(number, place), b.value_by(number, place))
            }
        }
    }

    /// The numbers, fields and places in it, from the left.
    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Expr::Abs(inner) => inner.leaves(),
            Expr::Binary(_, a, b) => [a.leaves(), b.leaves()].concat(),
            leaf => vec![leaf],
        }
    }

    pub fn fields(&self) -> Vec<FieldId> {
        let field = |leaf: &Expr| if let Expr::Field(id) = leaf { Some(*id) } else { None };
        self.leaves().into_iter().filter_map(field).collect()
    }
}

impl From<i128> for Expr {
    fn from(number: i128) -> Self {
        Expr::Number(number)
    }
}
