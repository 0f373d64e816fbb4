//! Which limit cases a spec gets, and what each is named.

use crate::model::{FieldId, Part, ScopeId};
use crate::shapes::{Fill, Shape};
use crate::spec::Spec;

/// Which sizes a case pushes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Push {
    /// All of them, to this at most.
    To(i64),
    /// Those inside this many repeats.
    Depth(usize),
    Only(FieldId),
    /// Those of a test case, and then the number of test cases.
    All,
}

/// How a case chooses values. `None` spans everything: `l r` is the whole range.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub items: Option<Fill>,
    /// The values that do not repeat.
    pub singles: Option<Fill>,
    pub picks: Fill,
    pub graph: Option<Shape>,
}

impl Look {
    pub fn new(items: Fill, singles: Fill) -> Self {
        Self { items: Some(items), singles: Some(singles), picks: Fill::Random, graph: None }
    }
}

impl Spec {
    pub(super) fn recipes(&self) -> Vec<(String, Push, Look)> {
        use Fill::*;
        let (main, sizes, has_edges) =
            (self.main_depth(), self.sizes(), !self.edge_pairs().is_empty());
        let (greatest, random) = (Look::new(Greatest, Greatest), Look::new(Random, Random));
        let mut recipes = vec![
            ("smallest".into(), Push::To(0), Look::new(Least, Least)),
            ("digits-9-10".into(), Push::To(10), Look::new(Digits(1), Digits(1))),
            ("digits-99-100".into(), Push::To(100), Look::new(Digits(3), Digits(2))),
        ];
        let mut largest =
            |name: &str, look| recipes.push((format!("largest-{name}"), Push::Depth(main), look));
        largest("all-greatest", greatest);
        largest("all-least", Look::new(Least, Greatest));
        largest("all-equal", Look::new(Middle, Middle));
        largest("random", Look { graph: has_edges.then_some(Shape::Connected), ..random });
        for (name, items, singles, graph, shape) in [
            ("rising", Rising, Middle, "star", Shape::Star),
            ("falling", Falling, Least, "dense", Shape::Dense),
            ("alternating", Alternating, Greatest, "binary", Shape::Binary),
        ] {
            let name = if has_edges { format!("{name}-{graph}") } else { name.into() };
            largest(
                &name,
                Look {
                    picks: items,
                    graph: has_edges.then_some(shape),
                    ..Look::new(items, singles)
                },
            );
        }
        if has_edges {
            largest("path", Look { singles: None, graph: Some(Shape::Path), ..greatest });
            largest("reversed-path", Look { graph: Some(Shape::ReversedPath), ..greatest });
        }
        if (0..self.format.fields.len()).any(|field| self.is_grid(field)) {
            largest("corridor", Look { singles: None, ..Look::new(Corridor(true), Least) });
            largest(
                "inverted-corridor",
                Look { singles: None, ..Look::new(Corridor(false), Least) },
            );
        }
        let spanning = Look { items: None, singles: None, ..greatest };
        largest("spanning", spanning);
        let parts = self.format.scopes.iter().flat_map(|scope| &scope.parts);
        let choices = parts.filter_map(|part| match part {
            Part::OneOf { options, .. } => Some(&options[..]),
            _ => None,
        });
        let options = choices.max_by_key(|options| options.len()).unwrap_or_default();
        for option in 0..options.len().min(3) {
            largest(
                &format!("option-{}", option + 1),
                Look { picks: At(option as i64), ..spanning },
            );
        }
        // A bare command, such as `pop`, is slow only on what one with a value has put in.
        let has_value = |&option: &ScopeId| self.format.scopes[option].fields().next().is_some();
        if let Some(filling) = options.iter().position(has_value)
            && !options.iter().all(has_value)
        {
            let picks = FirstHalf(filling as i64);
            largest("filled-first", Look { picks, ..Look::new(Random, Greatest) });
        }
        let counts = sizes.iter().filter(|&&id| self.depth(id) == main && self.bounds.is_size[id]);
        for &field in counts.clone().take(if counts.count() > 1 { 2 } else { 0 }) {
            recipes.push((
                format!("largest-{}-only", self.format.fields[field].name),
                Push::Only(field),
                random,
            ));
        }
        if sizes.iter().any(|&id| self.depth(id) > main && self.bounds.is_size[id]) {
            recipes.push(("largest-inner-count".into(), Push::Depth(main + 1), random));
        }
        if main > 0 && sizes.iter().any(|&id| self.depth(id) == 0) {
            recipes.push(("many-small".into(), Push::Depth(0), Look::new(Small(9), Small(9))));
        }
        recipes
    }
}
