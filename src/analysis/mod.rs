//! Facts and figures about a whole index, and about a word's neighbourhood in it.

mod edit_distance;
pub(crate) mod info;
pub(crate) mod lexicon;
mod longest;
pub(crate) mod measure_columns;
pub(crate) mod measures;
pub(crate) mod network;
#[cfg(feature = "petgraph")]
pub(crate) mod petgraph_view;
pub(crate) mod stats;
