//! Reading text: lines, cells and pairs of words. Word lists have their own readers, in the
//! compiler.

pub(crate) mod cells;
pub(crate) mod lines;
pub mod pairs;
