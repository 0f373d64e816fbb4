//! A board with marked cells, as data. Problems make this data, and never text or SVG.

mod fold;
mod model;
mod overview;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;

pub use model::Picture;
pub(crate) use model::{Layer, Panel, Tone, list_cells};
pub use terminal::PictureParts;
