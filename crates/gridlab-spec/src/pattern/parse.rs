//! Reads a pattern: its counts by the spec's own rules, and the rest with `regex-syntax`.

use std::ops::Range;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::{self, Hir, HirKind, Look};

use super::{Bound, Class, Counts, Pattern};

/// The count in the nth braces is replaced by this plus n, to find it again in the parsed tree.
const FIRST_MARK: u32 = 1000;

pub(crate) enum PatternError<E> {
    /// What `regex-syntax` says is wrong.
    Syntax(String),
    /// It asks for something other than characters, such as a word boundary.
    Unsupported,
    Count(E),
}

/// `read_counts` is given the place in `source` of what stands between each pair of braces.
pub(crate) fn parse<E>(
    source: &str,
    mut read_counts: impl FnMut(Range<usize>) -> Result<Counts, E>,
) -> Result<Pattern, PatternError<E>> {
    let (mut marked, mut counts, mut copied) = (String::new(), Vec::new(), 0);
    for inside in braces(source) {
        marked += &format!("{}{}", &source[copied..inside.start], FIRST_MARK + counts.len() as u32);
        copied = inside.end;
        counts.push(read_counts(inside).map_err(PatternError::Count)?);
    }
    marked += &source[copied..];
    let tree = ParserBuilder::new().nest_limit(24).build().parse(&marked).map_err(|error| {
        PatternError::Syntax(match error {
            regex_syntax::Error::Parse(error) => error.kind().to_string(),
            regex_syntax::Error::Translate(error) => error.kind().to_string(),
            _ => String::new(),
        })
    })?;
    convert(&tree, &counts).ok_or(PatternError::Unsupported)
}

/// The insides of the braces that are counts: not escaped, and not in a class.
fn braces(source: &str) -> Vec<Range<usize>> {
    let (bytes, mut found, mut at, mut class_depth) = (source.as_bytes(), Vec::new(), 0, 0);
    let closing = |from: usize| memchr::memchr(b'}', &bytes[from..]).map(|offset| from + offset);
    while at < bytes.len() {
        match bytes[at..] {
            [b'\\', b'x' | b'u' | b'p' | b'P', b'{', ..] => at = closing(at).unwrap_or(at + 1),
            [b'\\', ..] => at += 1,
            // A bracket that comes first in a class is one of its characters.
            [b'[', b']', ..] => (class_depth, at) = (class_depth + 1, at + 1),
            [b'[', b'^', b']', ..] => (class_depth, at) = (class_depth + 1, at + 2),
            [b'[', ..] => class_depth += 1,
            [b']', ..] if class_depth > 0 => class_depth -= 1,
            [b'{', ..] if class_depth == 0 => {
                let Some(end) = closing(at) else { break };
                found.push(at + 1..end);
                at = end;
            }
            _ => {}
        }
        at += 1;
    }
    found
}

fn convert(tree: &Hir, marked: &[Counts]) -> Option<Pattern> {
    let all = |trees: &[Hir]| trees.iter().map(|tree| convert(tree, marked)).collect::<Option<_>>();
    let class =
        |ranges| Some(Class::new(ranges)).filter(|c| !c.usable.is_empty()).map(Pattern::Class);
    match tree.kind() {
        HirKind::Empty | HirKind::Look(Look::Start | Look::End) => {
            Some(Pattern::Sequence(Vec::new()))
        }
        HirKind::Look(_) => None,
        HirKind::Literal(literal) => {
            let characters = str::from_utf8(&literal.0).ok()?.chars();
            let mut parts: Vec<_> =
                characters.map(|c| class(vec![(c, c)])).collect::<Option<_>>()?;
            if parts.len() == 1 { parts.pop() } else { Some(Pattern::Sequence(parts)) }
        }
        HirKind::Class(hir::Class::Unicode(set)) => {
            class(set.iter().map(|range| (range.start(), range.end())).collect())
        }
        HirKind::Class(hir::Class::Bytes(set)) => {
            class(set.iter().map(|range| (range.start().into(), range.end().into())).collect())
        }
        HirKind::Capture(group) => convert(&group.sub, marked),
        HirKind::Concat(parts) => all(parts).map(Pattern::Sequence),
        HirKind::Alternation(parts) => all(parts).map(Pattern::Either),
        HirKind::Repetition(repeat) => {
            let bound = |count: u32| Bound { count: i128::from(count).into(), seen: false };
            let counts = match repeat.min.checked_sub(FIRST_MARK) {
                Some(mark) => marked.get(mark as usize)?.clone(),
                None => Counts { least: bound(repeat.min), most: repeat.max.map(bound) },
            };
            Some(Pattern::Repeat(convert(&repeat.sub, marked)?.into(), counts.into()))
        }
    }
}
