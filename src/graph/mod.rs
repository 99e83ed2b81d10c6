//! Graphs and the textbook searches on them. The searches know nothing of words.

pub(crate) mod adjacency;
pub(crate) mod bfs;
pub(crate) mod cheapest;
pub(crate) mod multi_source;
pub(crate) mod stamps;
