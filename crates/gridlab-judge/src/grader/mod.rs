//! Runs a program on one test, and decides the verdict.

pub(crate) mod checker;
pub(crate) mod compare;
pub(crate) mod tolerance;
pub(crate) mod trial;
