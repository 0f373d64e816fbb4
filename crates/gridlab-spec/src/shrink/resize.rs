//! An input of the same shape at a share of its size.

use super::axis::Axis;
use super::edit::{Cut, Orphans, Rewrite};
use super::subject::{SeenBounds, Subject};
use crate::Spec;

impl Spec {
    /// A valid input like `input`, with about `share` of its bytes: every count falls in the same
    /// proportion. Of many test cases, some go. An input of a few numbers has them lowered instead.
    ///
    /// `None` if `input` is not valid, if `share` is not between 0 and 1, or if nothing can go.
    pub fn resized(&self, input: &[u8], share: f64) -> Option<Vec<u8>> {
        let scaled = |factor| scaled(self, input, factor).filter(|new| new != input);
        let first = (share > 0.0 && share < 1.0).then(|| scaled(share))??;
        // Halving both sides of a grid leaves a quarter of it.
        let dimensions = ((first.len() as f64 / input.len() as f64).ln() / share.ln()).round();
        if dimensions < 2.0 { Some(first) } else { scaled(share.powf(dimensions.recip())) }
    }
}

fn scaled(spec: &Spec, input: &[u8], factor: f64) -> Option<Vec<u8>> {
    let mut subject = Subject::read(spec, input, SeenBounds::Keep)?;
    let mut goals: Vec<_> = (subject.directions().into_iter())
        .filter(|&along| subject.axes_along(along).len() == 1)
        .flat_map(|along| subject.axes_along(along))
        .filter(|axis| axis.slack() > 0)
        .map(|axis| (axis, ((axis.length as f64 * factor).round() as usize).max(axis.least.max(1))))
        .collect();
    if goals.is_empty() {
        let mut rewrite = Rewrite::new(&subject);
        rewrite.numbers.fill_with(|| Some(Box::new(|_, old| (old as f64 * factor) as i64)));
        return subject.finish(rewrite.finish());
    }
    // Vertices go first, as they take some of the edges with them.
    goals.sort_by_key(|(axis, _)| !axis.is_named);
    let mut text = None;
    for (axis, goal) in goals {
        let axis = subject.axes_along(axis.along).next().filter(|axis| axis.length > goal);
        if let Some(shorter) = axis.and_then(|axis| shortened(&subject, axis, goal)) {
            drop(subject);
            subject = Subject::read(spec, &shorter, SeenBounds::Keep)?;
            text = Some(shorter);
        }
    }
    text
}

fn shortened(subject: &Subject, axis: Axis, goal: usize) -> Option<Vec<u8>> {
    let ways = subject.ways(&axis).iter();
    let ways = ways.map(|&way| if way == Orphans::Slide { Orphans::Scale } else { way });
    let mut cuts = ways.flat_map(|way| {
        [goal, goal / 2].map(|start| Cut::new(axis, start..start + axis.length - goal, way))
    });
    cuts.find_map(|cut| subject.finish(cut.apply(subject)?))
}
