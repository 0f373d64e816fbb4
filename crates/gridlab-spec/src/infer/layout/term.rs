//! The few expressions that counts and bounds are made of.

use super::FieldId;

/// `times * base + plus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub base: Base,
    pub times: i64,
    pub plus: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Zero,
    /// The place in the innermost list or repeat, from 1.
    Place,
    Field(FieldId),
    Sum(FieldId, FieldId),
    Difference(FieldId, FieldId),
    Product(FieldId, FieldId),
    Half(FieldId),
    /// The most edges in a simple graph of this many vertices.
    Pairs(FieldId),
    PowerOfTwo(FieldId),
}

impl Base {
    pub fn plus(self, plus: i64) -> Term {
        Term { base: self, times: 1, plus }
    }
}

impl Term {
    pub fn constant(value: i64) -> Self {
        Base::Zero.plus(value)
    }

    /// The field that it is, give or take a constant.
    pub fn field(self) -> Option<FieldId> {
        if let (Base::Field(field), 1) = (self.base, self.times) { Some(field) } else { None }
    }

    pub fn fields(self) -> Vec<FieldId> {
        match self.base {
            Base::Zero | Base::Place => Vec::new(),
            Base::Field(a) | Base::Half(a) | Base::Pairs(a) | Base::PowerOfTwo(a) => vec![a],
            Base::Sum(a, b) | Base::Difference(a, b) | Base::Product(a, b) => vec![a, b],
        }
    }

    /// Saturates.
    pub fn value(self, place: usize, value_of: impl Fn(FieldId) -> i64) -> i64 {
        let base = match self.base {
            Base::Zero => 0,
            Base::Place => place as i64,
            Base::Field(a) => value_of(a),
            Base::Sum(a, b) => value_of(a).saturating_add(value_of(b)),
            Base::Difference(a, b) => value_of(a).saturating_sub(value_of(b)),
            Base::Product(a, b) => value_of(a).saturating_mul(value_of(b)),
            Base::Half(a) => value_of(a).div_euclid(2),
            Base::Pairs(a) => value_of(a).saturating_mul(value_of(a).saturating_sub(1)) / 2,
            Base::PowerOfTwo(a) => 2_i64.saturating_pow(value_of(a).clamp(0, 64) as u32),
        };
        base.saturating_mul(self.times).saturating_add(self.plus)
    }

    pub fn text(self, names: &[String]) -> String {
        let base = match self.base {
            Base::Zero => return self.plus.to_string(),
            Base::Place => "i".to_owned(),
            Base::Field(a) => names[a].clone(),
            Base::Sum(a, b) => format!("{}+{}", names[a], names[b]),
            Base::Difference(a, b) => format!("{}-{}", names[a], names[b]),
            Base::Product(a, b) => format!("{}*{}", names[a], names[b]),
            Base::Half(a) => format!("{}/2", names[a]),
            Base::Pairs(a) => format!("{0}*({0}-1)/2", names[a]),
            Base::PowerOfTwo(a) => format!("2^{}", names[a]),
        };
        let scaled = match self.times {
            1 => base,
            -1 => format!("-{base}"),
            times => format!("{times}*{base}"),
        };
        if self.plus == 0 { scaled } else { format!("{scaled}{:+}", self.plus) }
    }
}
