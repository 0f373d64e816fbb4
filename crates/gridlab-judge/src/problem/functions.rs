//! The parts of a problem that are functions of this process, as a built-in problem's are.

use std::ops::{ControlFlow, Range};

use gridlab_core::Picture;

use super::{Bundle, Purpose};
use crate::error::Rejection;
use crate::grader::trial::Test;

/// Of an input.
type Function<T> = Option<Box<dyn Fn(&[u8]) -> T + Send + Sync>>;
type Generator = dyn Fn(u64, Option<usize>) -> Option<(Purpose, Test)> + Send + Sync;
type SmallInputs = dyn Fn(usize) -> Vec<Vec<u8>> + Send + Sync;
type Shrinker = dyn Fn(&[u8], &mut dyn FnMut(Vec<u8>) -> ControlFlow<()>) + Send + Sync;
type Painter = dyn Fn(&[u8], Option<&[u8]>) -> Option<Picture> + Send + Sync;

/// Each stands in for a program, or for what would be worked out from a spec.
#[derive(Default)]
pub(crate) struct Functions {
    /// Reads an input as a person saved it. Only here is the place of a mistake still known.
    pub cleaner: Function<Result<Vec<u8>, Rejection>>,
    pub validator: Function<Option<Rejection>>,
    /// It is exact, so nothing cross-checks it.
    pub reference: Function<Result<Vec<u8>, Rejection>>,
    /// Takes a seed, and for a set that should hold every kind and size, the place in that set.
    pub generator: Option<Box<Generator>>,
    /// Valid inputs of fewer than so many bytes, each different, roughly from small to large.
    pub small_inputs: Option<Box<SmallInputs>>,
    /// Visits inputs that are like the given one but smaller, large steps first.
    pub shrinker: Option<Box<Shrinker>>,
    pub grids: Function<Vec<Range<usize>>>,
    pub painter: Option<Box<Painter>>,
    pub bundler: Option<Box<dyn Fn() -> Bundle + Send + Sync>>,
}
