//! Random values for one field.

use fastrand::Rng;

use crate::layout::rules::Rule;
use crate::layout::token::Key;

/// Where the values of one table come from. Tables differ in density and in spread, since a
/// mistake may need a nearly empty board, or many ties.
pub enum Source {
    Symbols(Vec<(Key, f64)>),
    Numbers(i64, i64),
}

impl Source {
    pub fn new(rule: &Rule, rng: &mut Rng) -> Self {
        if let Some(range) = &rule.range {
            let (low, high) = range.clone().into_inner();
            let spread = match rng.u8(..4) {
                _ if rule.bound.is_some() => return Self::Numbers(low, high),
                0 => return Self::Numbers(low, high),
                1 => rng.i64(1..=4),
                _ => 9,
            };
            let centre = 0.clamp(low, high);
            return Self::Numbers(low.max(centre - spread), high.min(centre + spread));
        }
        // A symbol with an upper limit is placed afterwards, and not drawn.
        let is_limited =
            |key| rule.quotas.iter().any(|(own, quota)| *own == key && *quota.end() < usize::MAX);
        let free = rule.symbols.iter().filter(|symbol| !is_limited(symbol.key));
        let (power, skew) = (rng.f64(), rng.i32(0..=2));
        Self::Symbols(
            free.map(|symbol| {
                (symbol.key, (symbol.total as f64).powf(power) * rng.f64().powi(skew))
            })
            .collect(),
        )
    }

    /// The same, with room for `count` different numbers if the rule has it.
    pub fn widened(self, rule: &Rule, count: usize) -> Self {
        match (self, &rule.range) {
            (Self::Numbers(low, high), Some(range)) => {
                Self::Numbers(low, high.max(low + count as i64).min(*range.end()))
            }
            (Self::Symbols(symbols), _) => {
                Self::Symbols(symbols.into_iter().map(|(key, _)| (key, 1.0)).collect())
            }
            (source, None) => source,
        }
    }

    pub fn draw(&self, highest: Option<i64>, rng: &mut Rng) -> Key {
        match *self {
            Self::Numbers(low, high) => {
                rng.i64(low..=high.min(highest.unwrap_or(high)).max(low)).into()
            }
            Self::Symbols(ref symbols) => {
                let mut rest = rng.f64() * symbols.iter().map(|&(_, weight)| weight).sum::<f64>();
                let chosen = symbols.iter().find(|&&(_, weight)| {
                    rest -= weight;
                    rest <= 0.0
                });
                chosen.or(symbols.first()).map_or(Key::default(), |&(key, _)| key)
            }
        }
    }
}
