//! The first layer: a file's bytes become lines of text.

pub(crate) mod blocks;
pub(crate) mod lines;
pub(crate) mod source;
