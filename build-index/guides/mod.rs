//! The precomputed data that guides a query: distance tables and hub labels.

mod core;
pub(super) mod cost_labelling;
mod estimate;
mod hub_order;
pub(super) mod labelling;
pub(super) mod plan;
mod pruned_search;
pub(super) mod tables;
