//! Fills the lists and grids of a draft so that they keep their patterns. This is only an effort:
//! the rules judge the result.

use std::collections::HashSet;

use fastrand::Rng;

use super::draft::Slot;
use super::draw::Source;
use crate::layout::grammar::{Field, Grammar, Part};
use crate::layout::rules::{Finding, Pattern, Rule, Rules};
use crate::layout::token::Key;

/// How often a value is drawn again before a clash is left standing.
const REDRAWS: usize = 40;

pub fn fill(grammar: &Grammar, rules: &Rules, slots: &mut [Slot], rng: &mut Rng) {
    for table in
        slots.chunk_by_mut(|a, b| grammar.place(a.field).line == grammar.place(b.field).line)
    {
        let mut fields: Vec<Field> = table.iter().map(|slot| slot.field).collect();
        fields.sort_unstable();
        fields.dedup();
        for field in fields {
            let (place, rule) = (grammar.place(field), &rules[field]);
            if place.is_single() || place.counts.is_some() {
                continue;
            }
            let own: Vec<usize> = (0..table.len()).filter(|&at| table[at].field == field).collect();
            let is_run = matches!(place.part, Part::Run(..));
            let runs: Vec<&[usize]> =
                own.chunk_by(|&a, &b| !is_run || table[a].row == table[b].row).collect();
            draw_runs(rule, table, &runs, rng);
            if place.is_grid() {
                paint_grid(rule, table, &runs, rng);
            } else if place.part == Part::Token && field.column() > 0 {
                pair_up(rule, table, &own, rng);
            }
        }
    }
}

fn draw_runs(rule: &Rule, table: &mut [Slot], runs: &[&[usize]], rng: &mut Rng) {
    let is_distinct = rule.has(Pattern::Distinct) || rule.has(Pattern::AllDistinct);
    let mut source = Source::new(rule, rng);
    if is_distinct {
        source = source.widened(rule, runs.iter().map(|run| run.len()).sum());
    }
    let mut seen = HashSet::new();
    for run in runs {
        if !rule.has(Pattern::AllDistinct) {
            seen.clear();
        }
        let draw = |&at: &usize| {
            let draws = std::iter::repeat_with(|| source.draw(table[at].highest, rng));
            let fresh = draws.take(REDRAWS).find(|&key| !is_distinct || seen.insert(key));
            fresh.unwrap_or_else(|| source.draw(table[at].highest, rng))
        };
        let mut keys: Vec<Key> = run.iter().map(draw).collect();
        if rule.has(Pattern::Rising) {
            keys.sort_unstable();
        } else if rule.has(Pattern::Falling) {
            keys.sort_unstable_by(|a, b| b.cmp(a));
        }
        run.iter().zip(keys).for_each(|(&at, key)| table[at].key = key);
    }
}

/// Makes each value agree with those to its left: as an edge, an interval or a point.
fn pair_up(rule: &Rule, table: &mut [Slot], own: &[usize], rng: &mut Rng) {
    let source = Source::new(rule, rng).widened(rule, own.len());
    let mut tree = spanning_tree(rule, table[own[0]].highest, rng);
    let mut seen = HashSet::new();
    for &at in own {
        if let Some((parent, child)) = tree.pop() {
            (table[at - 1].key, table[at].key) = (parent, child);
        }
        for _ in 0..REDRAWS {
            for gap in 1..=table[at].field.column().min(2) {
                let (left, key) = (table[at - gap].key, table[at].key);
                if key < left && rule.has(Pattern::AtLeast(gap))
                    || key > left && rule.has(Pattern::AtMost(gap))
                {
                    (table[at - gap].key, table[at].key) = (key, left);
                }
            }
            let (left, key) = (table[at - 1].key, table[at].key);
            let pair = if rule.has(Pattern::UniquePairs) {
                (left.min(key), left.max(key))
            } else {
                (left, key)
            };
            let is_loop = left == key && rule.has(Pattern::Unlike(1));
            if !is_loop && (seen.insert(pair) || !rule.has(Pattern::UniqueOrderedPairs)) {
                break;
            }
            table[at].key = source.draw(table[at].highest, rng);
        }
    }
}

/// The edges that a connected graph starts from, if the rule asks for one.
fn spanning_tree(rule: &Rule, highest: Option<i64>, rng: &mut Rng) -> Vec<(Key, Key)> {
    let Some((bound, highest)) = rule.bound.zip(highest).filter(|_| rule.has(Pattern::Connected))
    else {
        return Vec::new();
    };
    let mut vertices: Vec<Key> = (bound.base..=highest).take(10_000).map(Key::from).collect();
    // The first stays first, since it is often the root.
    rng.shuffle(vertices.get_mut(1..).unwrap_or_default());
    (1..vertices.len()).rev().map(|child| (vertices[rng.usize(..child)], vertices[child])).collect()
}

fn paint_grid(rule: &Rule, table: &mut [Slot], rows: &[&[usize]], rng: &mut Rng) {
    let (height, width) = (rows.len(), rows[0].len());
    let mut free = Vec::new();
    for (r, row) in rows.iter().enumerate() {
        for (c, &at) in row.iter().enumerate() {
            let fixed =
                rule.patterns.iter().find_map(|&(pattern, finding)| match (pattern, finding) {
                    (Pattern::Walled, Finding::KeptWith(_, [wall, _]))
                        if r == 0 || c == 0 || r + 1 == height || c + 1 == width =>
                    {
                        Some(wall)
                    }
                    (Pattern::FlatDiagonal, Finding::KeptWith(_, [key, _])) if r == c => Some(key),
                    (Pattern::Cornered, Finding::KeptWith(_, [first, _])) if r + c == 0 => {
                        Some(first)
                    }
                    (Pattern::Cornered, Finding::KeptWith(_, [_, last]))
                        if (r + 1, c + 1) == (height, width) =>
                    {
                        Some(last)
                    }
                    (Pattern::Symmetric, _) if c < r => {
                        rows[c].get(r).map(|&mirror| table[mirror].key)
                    }
                    _ => None,
                });
            match fixed {
                Some(key) => table[at].key = key,
                None => free.push(at),
            }
        }
    }
    rng.shuffle(&mut free);
    for (key, quota) in &rule.quotas {
        let present = rows.iter().copied().flatten().filter(|&&at| table[at].key == *key).count();
        let wanted =
            if *quota.end() == usize::MAX { *quota.start() } else { rng.usize(quota.clone()) };
        for at in free.drain(..wanted.saturating_sub(present).min(free.len())) {
            table[at].key = *key;
        }
    }
}
