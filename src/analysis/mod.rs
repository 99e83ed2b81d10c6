//! Facts and figures about a whole index.

pub(crate) mod info;
mod longest;
pub(crate) mod stats;
