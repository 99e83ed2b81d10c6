//! What files are read for. Each job says which columns it wants, and takes them from each row.

mod advice;
mod clues;
mod columns;
mod counts;
#[cfg(feature = "cli")]
mod pairs;
#[cfg(feature = "cli")]
mod probes;
mod pronunciations;
mod puzzles;
mod run;
mod words;

pub(super) use advice::{Audience, explain};
pub use clues::read_clues;
pub(super) use counts::read_counts;
pub(super) use pronunciations::read_pronunciations;
pub use puzzles::read_puzzle_pairs;
pub use run::FileOptions;
pub(super) use words::read_list;
pub use words::{read_words, read_words_with};
#[cfg(feature = "cli")]
pub(crate) use {pairs::read_named_pairs, probes::read_probes};
