//! Looks up names, and turns written terms into expressions over fields.

use gridlab_core::text;

use super::terms::{Form, MOST_PLACES, Term, too_long};
use crate::errors::SpecError;
use crate::model::{Expr, FieldId, Format, Op, ScopeId};

/// An expression whose value is the written one times 10^places.
#[derive(Clone)]
pub(super) struct Scaled {
    pub expr: Expr,
    pub places: u32,
}

impl Scaled {
    /// With at least as many places as it has.
    pub fn at(self, places: u32) -> Expr {
        self.expr.with(Op::Multiply, Op::Power.apply(10, (places - self.places).into()))
    }
}

/// The fields that `written` names. A statement's `A_i` or `Ai` is each item of A.
pub(super) fn named(format: &Format, written: &str) -> Vec<FieldId> {
    let bare = |name: &str| {
        let suffixes = ["_ij", "_i", "_j", "_k", "ij", "i", "j"];
        suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name).to_owned()
    };
    let those = |is_it: &dyn Fn(&str) -> bool| -> Vec<FieldId> {
        (0..format.fields.len()).filter(|&id| is_it(&format.fields[id].name)).collect()
    };
    let tries = [
        those(&|name| name == written),
        those(&|name| name == bare(written)),
        those(&|name| bare(name) == written),
    ];
    tries.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

/// The fields of a name, of which there is at least one.
pub(super) fn known(format: &Format, term: &Term) -> Result<Vec<FieldId>, SpecError> {
    let name = term.name().unwrap_or_default();
    let fields = named(format, name);
    if !fields.is_empty() {
        return Ok(fields);
    }
    let distance =
        |other: &&str| strsim::damerau_levenshtein(&other.to_lowercase(), &name.to_lowercase());
    let nearest = format.fields.iter().map(|field| field.name.as_str()).min_by_key(distance);
    let fix = match nearest.filter(|other| distance(other) <= name.chars().count() / 3) {
        Some(other) => text!("Did you mean {other}?", "혹시 {other}인가요?"),
        None => text!(
            "Use a name from the lines before the first blank one. Write a product as `N*M`.",
            "첫 번째 빈 줄 앞에 적은 이름을 쓰세요. 곱은 `N*M`처럼 적습니다."
        ),
    };
    let cause = text!("the input has no value named {name}", "입력에 없는 이름입니다: {name}");
    Err(SpecError::new(term.span.clone(), cause, fix))
}

fn is_place(format: &Format, term: &Term) -> bool {
    term.name() == Some("i") && named(format, "i").is_empty()
}

/// Each view from which all the names in `terms` are seen, and one of them is at home.
pub(super) fn views<'a>(format: &'a Format, terms: &[&Term]) -> Result<Vec<View<'a>>, SpecError> {
    let names = terms.iter().flat_map(|term| term.names()).filter(|name| !is_place(format, name));
    let fields: Vec<_> = names.map(|name| known(format, name)).collect::<Result<_, _>>()?;
    let suits = |&scope: &ScopeId| {
        let has = |test: &dyn Fn(ScopeId) -> bool, fields: &[FieldId]| {
            fields.iter().any(|&id| test(format.fields[id].scope))
        };
        fields.iter().all(|same| has(&|home| format.sees(scope, home), same))
            && fields.iter().any(|same| has(&|home| home == scope, same))
    };
    let view = |scope| View { format, scope, fields_before: usize::MAX };
    let views: Vec<_> = (0..format.scopes.len()).filter(suits).map(view).collect();
    if !views.is_empty() {
        return Ok(views);
    }
    Err(SpecError::whole(
        match fields.is_empty() {
            true => text!(
                "this is about none of the input's values",
                "입력의 값이 하나도 없는 조건입니다"
            ),
            false => {
                text!("these values never stand in one row", "한 행에 함께 나오지 않는 값들입니다")
            }
        },
        text!(
            "Compare a value with those in its own list or repeat, or in those around it.",
            "같은 목록이나 반복 안의 값, 또는 그 바깥의 값과 비교하세요."
        ),
    ))
}

/// What names mean in the rows of one scope.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub format: &'a Format,
    pub scope: ScopeId,
    /// Later fields have not been read yet.
    pub fields_before: usize,
}

impl View<'_> {
    /// The innermost field of this name.
    pub fn field(&self, term: &Term) -> Result<FieldId, SpecError> {
        let home = |id: FieldId| self.format.fields[id].scope;
        let seen = known(self.format, term)?.into_iter();
        let seen =
            seen.filter(|&id| id < self.fields_before && self.format.sees(self.scope, home(id)));
        seen.max_by_key(|&id| home(id)).ok_or_else(|| {
            SpecError::new(
                term.span.clone(),
                text!(
                    "{name} has no single value yet at this point of the input",
                    "입력의 이 지점에서는 {name} 값이 아직 하나로 정해지지 않습니다",
                    name = term.name().unwrap_or_default()
                ),
                text!(
                    "Use a value that comes earlier, and is not inside another list or repeat.",
                    "더 앞에 나오고, 다른 목록이나 반복 안에 있지 않은 값을 쓰세요."
                ),
            )
        })
    }

    pub fn integer(&self, term: &Term) -> Result<Expr, SpecError> {
        let scaled = self.scaled(term)?;
        (scaled.places == 0).then_some(scaled.expr).ok_or_else(|| {
            SpecError::new(
                term.span.clone(),
                text!("this must be an integer", "정수여야 합니다"),
                text!("Take the decimal point out of its bounds.", "범위에서 소수점을 빼세요."),
            )
        })
    }

    pub fn scaled(&self, term: &Term) -> Result<Scaled, SpecError> {
        let whole = |expr| Scaled { expr, places: 0 };
        let scaled =
            match &term.form {
                Form::Number { scaled, places, .. } => {
                    Scaled { expr: (*scaled).into(), places: *places }
                }
                Form::Name(_) if is_place(self.format, term) => {
                    let repeat = self.format.repeats_around(self.scope).next();
                    whole(repeat.map_or_else(
                        || self.field(term).map(Expr::Field),
                        |id| Ok(Expr::Place(id)),
                    )?)
                }
                Form::Name(name) => {
                    let field = self.field(term)?;
                    if !self.format.fields[field].is_number() {
                        return Err(SpecError::new(
                            term.span.clone(),
                            text!(
                                "{name} has a pattern, so it is no number",
                                "{name} 값은 패턴이 있어서 수가 아닙니다"
                            ),
                            text!(
                                "Write `|{name}|` for its length.",
                                "길이를 뜻한다면 `|{name}|`처럼 적으세요."
                            ),
                        ));
                    }
                    Scaled { expr: Expr::Field(field), places: self.format.fields[field].places() }
                }
                Form::Size(inner) => match inner.name().and_then(|_| self.field(inner).ok()) {
                    Some(word) if !self.format.fields[word].is_number() => whole(Expr::Field(word)),
                    _ => {
                        let Scaled { expr, places } = self.scaled(inner)?;
                        let constant = expr.constant().map(|number| number.saturating_abs().into());
                        Scaled { expr: constant.unwrap_or(Expr::Abs(expr.into())), places }
                    }
                },
                Form::Binary(op, a, b) => self.binary(*op, a, b)?,
            };
        let is_huge = scaled.expr.constant().is_some_and(|n| n.unsigned_abs() > 10u128.pow(34));
        if is_huge || scaled.places > MOST_PLACES {
            Err(too_long(term.span.clone()))
        } else {
            Ok(scaled)
        }
    }

    fn binary(&self, op: Op, left: &Term, right: &Term) -> Result<Scaled, SpecError> {
        let (a, b) = (self.scaled(left)?, self.scaled(right)?);
        let (mut places, mut expr) = match (op, b.expr.constant()) {
            (Op::Multiply, _) => (a.places + b.places, a.expr.with(op, b.expr)),
            (Op::Divide | Op::Remainder, Some(0)) => {
                return Err(SpecError::new(
                    right.span.clone(),
                    text!("this divides by zero", "0으로 나눕니다"),
                    text!("Check the divisor.", "나누는 수를 확인하세요."),
                ));
            }
            (Op::Divide, _) => (a.places, a.clone().at(a.places + b.places).with(op, b.expr)),
            (Op::Power, Some(exponent @ -99..0)) if a.expr.constant() == Some(10) => {
                (-exponent as u32, 1.into())
            }
            (Op::Power, Some(exponent @ 0..99)) if b.places == 0 => {
                (a.places * exponent as u32, a.expr.with(op, exponent))
            }
            (Op::Power, _) => (0, self.integer(left)?.with(op, self.integer(right)?)),
            _ => {
                let places = a.places.max(b.places);
                (places, a.at(places).with(op, b.at(places)))
            }
        };
        // 2.5×10^5 is an integer.
        while let (Op::Multiply, Some(number), 1..) = (op, expr.constant(), places)
            && number % 10 == 0
        {
            (places, expr) = (places - 1, (number / 10).into());
        }
        Ok(Scaled { expr, places })
    }
}
