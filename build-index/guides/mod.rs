//! What is worked out ahead of time to guide a walk: distance tables and hub labels.

mod core;
mod estimate;
mod hub_order;
pub(super) mod labelling;
pub(super) mod plan;
mod pruned_search;
pub(super) mod tables;
