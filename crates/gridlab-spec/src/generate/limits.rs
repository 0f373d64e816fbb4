//! Fixed inputs at the limits, to catch overflow, short arrays, deep recursion and slowness.

use fastrand::Rng;

use super::limit_sizes::Sizes;
use super::maker::make;
use super::recipes::{Look, Push};
use crate::bounds::{Interval, relations};
use crate::model::{FieldId, MOST_BYTES, Part};
use crate::shapes::{Fill, Shape, Style};
use crate::spec::Spec;

/// One input at a spec's limits, which [`Spec::limit_input`] makes.
#[derive(Clone, Debug, PartialEq)]
pub struct LimitCase {
    pub(super) name: String,
    pub(super) is_largest: bool,
    pub(super) style: Style,
}

impl LimitCase {
    /// What it pushes, such as `largest-all-equal`. No other case of the spec has this name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether its counts or values are pushed to their greatest.
    pub fn is_largest(&self) -> bool {
        self.is_largest
    }

    /// Whether its values are chosen against one algorithm, such as a hash table.
    pub fn is_attack(&self) -> bool {
        self.style.attack.is_some()
    }
}

pub(super) const MOST_STEPS: usize = 3 * MOST_BYTES;

impl Spec {
    /// About a dozen cases, the small ones first. None if no value has a real bound to push.
    ///
    /// ```
    /// let spec = gridlab_spec::Spec::parse("N\nA[N]\n\n1 <= N <= 3\n0 <= A <= 10^9")?;
    /// let cases = spec.limit_cases();
    /// let case = cases.iter().find(|case| case.name() == "largest-all-greatest").unwrap();
    /// assert_eq!(spec.limit_input(case).unwrap(), b"3\n1000000000 1000000000 1000000000\n");
    /// # Ok::<(), gridlab_spec::SpecError>(())
    /// ```
    pub fn limit_cases(&self) -> Vec<LimitCase> {
        let is_worth = |(field, firm): (FieldId, &Interval)| {
            let is_free = self.format.fields[field].is_number() || self.stretches(field);
            is_free
                && firm.most < Interval::FAR
                && firm.most > 9
                && firm.most == self.bounds.usual[field].most
        };
        let is_stated = |(field, firm): (FieldId, &Interval)| {
            *firm == self.bounds.usual[field]
                || self.test_cases().is_some_and(|tests| self.counts(field, tests))
        };
        let firm = || self.bounds.firm.iter().enumerate();
        if !firm().all(is_stated) && !firm().any(is_worth) {
            return Vec::new();
        }
        let mut cases: Vec<LimitCase> = Vec::new();
        for (name, push, look) in self.recipes() {
            let style = self.limit_style(push, look);
            if cases.iter().all(|case| case.style != style && case.name != name) {
                cases.push(LimitCase { name, is_largest: !matches!(push, Push::To(_)), style });
            }
        }
        cases
    }

    /// The input of one of this spec's cases: valid, at most 16 MiB, and always the same.
    /// `None` if the constraints are so tight that none was found.
    pub fn limit_input(&self, case: &LimitCase) -> Option<Vec<u8>> {
        let (style, format) = (&case.style, &self.format);
        let is_own =
            style.values.len() == format.fields.len() && style.rows.len() == format.scopes.len();
        let seed =
            case.name.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(131) ^ u64::from(byte));
        is_own.then(|| make(self, style, &mut Rng::with_seed(seed), MOST_STEPS))?
    }

    /// An input with every count at its least, and with items chosen by `items`.
    pub(crate) fn shortest_input(&self, items: Fill, rng: &mut Rng) -> Option<Vec<u8>> {
        let graph = (!self.edge_pairs().is_empty()).then_some(Shape::Connected);
        let singles = if items == Fill::Least { items } else { Fill::Greatest };
        let style = self.limit_style(Push::To(0), Look { graph, ..Look::new(items, singles) });
        make(self, &style, rng, self.steps_for_small_input())
    }

    /// What limit cases do not push, for want of a real bound: names, and repeats with no count.
    pub fn unbounded(&self) -> Vec<String> {
        let lacks_bound = |&field: &FieldId| {
            let (firm, usual) = (self.bounds.firm[field], self.bounds.usual[field]);
            let is_open_above = firm.most > usual.most || firm.most == Interval::FAR;
            is_open_above && !self.is_index(field)
                || usual.least < -1
                    && firm.least == -Interval::FAR
                    && self.bounds.ends[field].0.constant().is_some()
        };
        let names = (0..self.format.fields.len()).filter(lacks_bound);
        let names = names.map(|field| self.format.fields[field].name.clone());
        let uncounted =
            self.format.scopes.iter().filter(|scope| scope.repeats() && scope.count().is_none());
        let repeats = uncounted.map(|scope| match scope.parts[..] {
            [Part::Value(item)] if scope.is_list => format!("{}[]", self.format.fields[item].name),
            _ => self.line(scope.spec_line).trim().split(':').next().unwrap_or_default().to_owned(),
        });
        let mut all = Vec::new();
        names.chain(repeats).for_each(|name| all.extend((!all.contains(&name)).then_some(name)));
        all
    }

    pub(super) fn limit_style(&self, push: Push, look: Look) -> Style {
        let (main, fields) = (self.main_depth(), 0..self.format.fields.len());
        let sizes = self.sizes();
        let has_items = fields.clone().any(|id| self.depth(id) > main || self.stretches(id));
        let fill = |field: FieldId| {
            let is_item =
                !has_items || self.depth(field) > main || !self.format.fields[field].is_number();
            if is_item { look.items } else { look.singles }.unwrap_or_else(|| self.spanning(field))
        };
        let letters: Vec<_> = fields.map(fill).collect();
        let mut found = Sizes::new(self, &letters);
        let those = |test: &dyn Fn(FieldId) -> bool| -> Vec<_> {
            sizes.iter().copied().filter(|&id| test(id)).collect()
        };
        let is_case_count = |id| self.depth(id) < main;
        found.raise(&sizes, (push != Push::To(0)).into());
        match push {
            Push::To(most) => {
                found.raise(&those(&|id| self.depth(id) == main), most);
                found.raise(&those(&|id| self.depth(id) > main), most.min(10));
                found.raise(&those(&is_case_count), most.min(2));
            }
            Push::Only(field) => found.raise(&[field], i64::MAX),
            Push::All => {
                found.raise(&those(&|id| !is_case_count(id)), i64::MAX);
                found.raise(&those(&is_case_count), i64::MAX);
            }
            // Validators invent a bound for the number of test cases, so the counts inside a
            // repeat are not pushed together with its own.
            Push::Depth(depth) => {
                found.raise(&those(&|id| self.depth(id) == depth), i64::MAX);
                let is_length =
                    |id| depth >= main && self.depth(id) > depth && !self.bounds.is_size[id];
                found.raise(&those(&is_length), i64::MAX);
                found.raise(&those(&|id| self.depth(id) > depth), 2);
                if those(&|id| self.depth(id) >= main).is_empty() {
                    found.raise(&sizes, 3);
                }
            }
        }
        let mut values = letters.clone();
        sizes.iter().for_each(|&id| values[id] = Fill::At(found.fix(id)));
        let cases = self.test_cases();
        let rows = self.sampled_rows.iter().enumerate().map(|(scope, &rows)| {
            let holds_size =
                sizes.iter().any(|&id| self.format.is_within(self.format.fields[id].scope, scope));
            Fill::At(if holds_size || Some(scope) == cases || push == Push::To(0) {
                1
            } else {
                rows as i64
            })
        });
        Style {
            values,
            letters,
            rows: rows.collect(),
            picks: look.picks,
            graph: look.graph,
            attack: None,
        }
    }

    /// The start of a range is least and its end greatest. Other values are greatest.
    pub(super) fn spanning(&self, field: FieldId) -> Fill {
        let scope = &self.format.scopes[self.format.fields[field].scope];
        let is_below =
            |other| relations(&self.bounds.facts, field, other).iter().any(|r| !r.holds(1, 0));
        let last = |id: FieldId| self.bounds.ends[id].1.fields().into_iter().min();
        let is_alike = |&id: &FieldId| {
            self.is_index(id) && last(id) == last(field) && !self.bounds.is_size[id]
        };
        let alike: Vec<_> = scope.fields().filter(is_alike).collect();
        match alike.iter().position(|&id| id == field) {
            Some(_) if alike.len() == 1 && self.depth(field) > self.main_depth() => Fill::Random,
            Some(nth) if 2 * nth < alike.len() => Fill::Least,
            _ if scope.fields().any(|other| other > field && is_below(other)) => Fill::Least,
            _ if self.is_kind(field) && scope.fields().count() > 1 && scope.repeats() => {
                Fill::Random
            }
            _ => Fill::Greatest,
        }
    }
}
