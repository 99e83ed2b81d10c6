//! The index file, as `docs/format.md` describes it.
//!
//! Each part has its reader and its writer in one file here, so the engine and the compiler
//! cannot disagree. Nothing outside this module knows an offset or a width.
//!
//! Getting a part can fail, because that is when its checksums are checked. Using a part cannot
//! fail: a forged one gives meaningless values, but they are always in bounds.

mod checksums;
pub(crate) mod component;
pub(crate) mod header;
mod ints;
pub(crate) mod labels;
pub(crate) mod manifest;
pub(crate) mod pairs;
pub(crate) mod places;
mod reader;
mod spellings;
pub(crate) mod table;
mod texts;
pub(crate) mod usage;
pub(crate) mod word_hash;
pub(crate) mod word_map;
#[cfg(feature = "compiler")]
pub(crate) mod writer;

pub(crate) use component::Component;
pub(crate) use places::Place;
pub(crate) use reader::{Outline, Reader};

/// A word's number within its component. Nodes ascend as their words do.
pub(crate) type Node = u32;

/// A word's position among all the words of an index, in sorted order.
pub(crate) type Ordinal = u32;

/// 1 plus the number of commoner words, or 0 for a word that has no rank.
pub(crate) type Rank = u32;
