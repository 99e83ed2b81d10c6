//! The last layer: each kind of file opens a table, picks its columns, and loops over the rows.
//! `words.rs` is the place to start.

pub mod batch;
pub(crate) mod clues;
pub(crate) mod distinct;
pub(crate) mod frequencies;
pub(crate) mod judgment;
pub(crate) mod notice;
#[cfg(feature = "cli")]
pub(crate) mod probes;
pub(crate) mod pronunciations;
pub(crate) mod puzzles;
pub(crate) mod scripts;
pub(crate) mod sieve;
pub(crate) mod words;
