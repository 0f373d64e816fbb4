//! The text of a spec, to which a rule is added only if the inputs keep it.

use super::StatedSpec;
use super::grammar::Reading;
use super::slots::Slot;
use super::words::mentions;
use crate::{Size, Spec};

/// A guessed rule that so many made-up inputs keep follows from the stated ones.
const TRIALS: u64 = 40;

pub(super) struct Draft<'a> {
    inputs: &'a [&'a [u8]],
    pub format: Vec<String>,
    pub passages: Vec<Passage>,
    /// The rules of the spec that it started from.
    pub earlier: Vec<String>,
    /// Those of them that the inputs show beyond doubt. `None` where they are a validator's.
    pub evident: Option<Vec<String>>,
    counts: Vec<String>,
    /// How many sentences its layout does not suit.
    pub misfits: usize,
    /// Whether its repeats come in the order of their counts, as most do.
    is_in_order: bool,
}

#[derive(Clone, Default)]
pub(super) struct Passage {
    sentence: String,
    pub rules: Vec<String>,
    pub is_unread: bool,
    /// Whether a later rule comes from it too.
    pub is_quoted: bool,
}

/// The lines of the input, and the rules with one bound on each line.
fn halves(spec: &Spec) -> (Vec<String>, Vec<String>) {
    let text = spec.to_string();
    let mut lines = text.lines().filter(|line| !line.trim_start_matches("? ").starts_with('#'));
    let format = lines.by_ref().take_while(|line| !line.is_empty()).map(String::from).collect();
    let sides = |line: &str| match Vec::from_iter(line.split(" <= "))[..] {
        [least, name, most] if !line.contains(" or ") => {
            let mark = if line.starts_with("? ") { "? " } else { "" };
            vec![format!("{least} <= {name}"), format!("{mark}{name} <= {most}")]
        }
        _ => vec![line.to_owned()],
    };
    (format, lines.flat_map(sides).collect())
}

impl<'a> Draft<'a> {
    pub fn new(
        base: &Spec,
        evident: Option<&Spec>,
        readings: &[Reading],
        slots: &[Slot],
        inputs: &'a [&'a [u8]],
    ) -> Self {
        let (format, earlier) = halves(base);
        let passage =
            |own: &Reading| Passage { sentence: own.sentence.text.clone(), ..Passage::default() };
        Self {
            inputs,
            format,
            passages: readings.iter().map(passage).collect(),
            earlier,
            misfits: 0,
            is_in_order: slots.iter().filter_map(|slot| slot.counter).is_sorted(),
            evident: evident.map(|spec| halves(spec).1),
            counts: slots
                .iter()
                .filter(|slot| slot.is_count)
                .map(|slot| slot.name.clone())
                .collect(),
        }
    }

    /// Those that come from the statement.
    pub fn rules(&self) -> impl Iterator<Item = &String> {
        self.passages.iter().flat_map(|passage| &passage.rules)
    }

    /// Fewer for a layout that suits the statement better.
    pub fn doubts(&self) -> usize {
        let guessed_bounds = self.earlier.iter().filter(|line| is_guessed_bound(line)).count();
        guessed_bounds
            + 2 * self.passages.iter().filter(|own| own.is_unread).count()
            + 6 * self.misfits
            + usize::from(!self.is_in_order)
    }

    /// The same as a guess, for a layout that the inputs do not speak for.
    pub fn doubted(mut self) -> Self {
        if self.passages.iter().all(|passage| !passage.is_unread) {
            self.passages[0].is_unread = true;
        }
        self
    }

    pub fn into_spec(mut self) -> Option<StatedSpec> {
        self.drop_guesses_below_bounds();
        self.drop_implied_guesses();
        let is_bounded = |name: &String| {
            let (own, mut without) = (format!("{name} <= "), self.earlier.clone());
            without.retain(|line| !line.trim_start_matches("? ").starts_with(&own));
            self.spec_with(&without).is_some()
        };
        let bounds_counts = self.counts.iter().all(is_bounded);
        self.drop_restated_bounds();
        Some(StatedSpec {
            spec: self.spec_with(&self.earlier)?.with_samples(self.inputs),
            bounds_counts,
        })
    }

    /// If it is sound, and allows every input.
    fn spec_with(&self, earlier: &[String]) -> Option<Spec> {
        let mut lines = [&self.format[..], &[String::new()]].concat();
        for Passage { sentence, rules, is_unread, is_quoted } in &self.passages {
            let mark = if *is_unread { "? " } else { "" };
            lines.extend(
                (*is_unread || *is_quoted || !rules.is_empty())
                    .then(|| format!("{mark}# {sentence}")),
            );
            lines.extend(joined(rules));
        }
        lines.extend((!earlier.is_empty()).then(String::new));
        lines.extend_from_slice(earlier);
        let spec = Spec::parse(&lines.join("\n")).ok()?;
        self.inputs.iter().all(|input| spec.keeps_all(input)).then_some(spec)
    }

    /// Whether it holds. One that looks like a power that lost its form, as `105` does, is a guess.
    pub fn add(&mut self, sentence: usize, rule: String) -> bool {
        if self.passages.iter().any(|passage| passage.rules.contains(&rule)) {
            return true;
        }
        let rules = &mut self.passages[sentence].rules;
        rules.push(rule.clone());
        let is_suspect = self.spec_with(&self.earlier).map(|spec| {
            spec.warnings().iter().any(|warning| spec.line(warning.line).contains(&rule))
        });
        let rules = &mut self.passages[sentence].rules;
        rules.pop();
        rules.extend(
            is_suspect.map(|is_suspect| if is_suspect { format!("? {rule}") } else { rule }),
        );
        is_suspect.is_some()
    }

    /// Puts `rule` in place of all the others on `name`, if it holds.
    pub fn replace(&mut self, sentence: usize, name: &str, rule: String) {
        let is_other = |line: &String| !mentions(line, name);
        let before = (self.earlier.clone(), self.passages.clone());
        self.earlier.retain(is_other);
        for passage in &mut self.passages {
            passage.is_unread |= !passage.rules.iter().all(is_other);
            passage.rules.retain(is_other);
        }
        if !self.add(sentence, rule) {
            (self.earlier, self.passages) = before;
        }
    }

    /// Whether the inputs keep it.
    pub fn guess(&mut self, rule: &str) -> bool {
        let line = format!("? {rule}");
        let with = [&self.earlier[..], std::slice::from_ref(&line)].concat();
        self.earlier.contains(&line) || self.spec_with(&with).map(|_| self.earlier = with).is_some()
    }

    /// Unless the spec would be unsound without it.
    pub fn drop_guess(&mut self, line: &str) {
        let without = all_but(&self.earlier, line);
        if self.spec_with(&without).is_some() {
            self.earlier = without;
        }
    }

    /// A guess is wrong if it keeps a value from the bound that the statement gives it.
    fn drop_guesses_below_bounds(&mut self) {
        let mut is_kept = vec![true; self.earlier.len()];
        let kept = |is_kept: &[bool]| {
            let lines = self.earlier.iter().zip(is_kept).filter(|(_, is_kept)| **is_kept);
            Vec::from_iter(lines.map(|(line, _)| line.clone()))
        };
        let unbounded = |is_kept: &[bool]| Some(self.spec_with(&kept(is_kept))?.unbounded().len());
        let guesses = (0..is_kept.len()).filter(|&nth| self.earlier[nth].starts_with("? "));
        let guesses = Vec::from_iter(guesses.filter(|_| self.evident.is_some()));
        for &nth in &guesses {
            is_kept[nth] = false;
            is_kept[nth] = unbounded(&is_kept).is_none();
        }
        let without = unbounded(&is_kept);
        for nth in Vec::from_iter(guesses.into_iter().filter(|&nth| !is_kept[nth])) {
            is_kept[nth] = true;
            is_kept[nth] = unbounded(&is_kept).is_some_and(|with| Some(with) <= without);
        }
        self.earlier = kept(&is_kept);
    }

    /// Those of a validator that the statement gives too.
    fn drop_restated_bounds(&mut self) {
        let ranges = |earlier: &[String]| self.spec_with(earlier).map(|spec| spec.bounds.firm);
        let (mut kept, all) = (self.earlier.clone(), ranges(&self.earlier));
        for line in &self.earlier {
            let ends = line.split_once(" <= ").filter(|_| line.matches(' ').count() == 2);
            let has_number = ends.is_some_and(|(a, b)| a.parse::<i64>().or(b.parse()).is_ok());
            let without = all_but(&kept, line);
            if has_number && ranges(&without) == all {
                kept = without;
            }
        }
        self.earlier = kept;
    }

    fn drop_implied_guesses(&mut self) {
        for line in self.earlier.clone().iter().filter(|line| line.starts_with("? ")) {
            let without = all_but(&self.earlier, line);
            let Some((with, spec)) = self.spec_with(&self.earlier).zip(self.spec_with(&without))
            else {
                continue;
            };
            let size = |seed| if seed % 2 == 0 { Size::Small } else { Size::Tiny };
            let mut inputs = (0..TRIALS).map(|seed| spec.generate(seed, size(seed)));
            if inputs.all(|input| input.is_some_and(|input| with.keeps_all(&input))) {
                self.earlier = without;
            }
        }
    }
}

fn all_but(lines: &[String], gone: &str) -> Vec<String> {
    lines.iter().filter(|line| *line != gone).cloned().collect()
}

/// With `N >= 1` and `N <= 9` as one line.
fn joined(rules: &[String]) -> Vec<String> {
    let mut rules = rules.to_vec();
    for lower in rules.clone() {
        let Some((name, least)) =
            lower.split_once(" >= ").filter(|_| lower.matches(' ').count() == 2)
        else {
            continue;
        };
        if let Some(upper) = rules.iter_mut().find(|own| own.starts_with(&format!("{name} <"))) {
            *upper = format!("{least} <= {upper}");
            rules.retain(|own| *own != lower);
        }
    }
    rules
}

/// As `N <= 7?` and `1? <= N`.
pub(super) fn is_guessed_bound(line: &str) -> bool {
    !line.starts_with('?') && line.contains('?') && !line.contains(" is ")
}
