//! Reading a user's file, for the compiler and the queries alike.
//!
//! **A file is read with certainty, or it is refused.**
//!
//! ```text
//! bytes ─── shapes ─────────── table ────────────── kinds
//! lines     text, JSON,        the header,          words, frequencies, clues,
//!           workbook, Hunspell the columns          puzzles, pronunciations
//! ```
//!
//! Each layer imports only from those to its left. `cells` says what a piece of text holds, and
//! serves the last three. The options and the report serve them all.

mod bytes;
mod cells;
mod kinds;
mod options;
mod pronunciations;
mod report;
mod shapes;
mod table;

pub use bytes::source::Source;
pub use kinds::{batch, clues::read_clues, puzzles::read_puzzles, words::read_words};
pub use options::{Column, Delimiter, ListOptions};
pub use pronunciations::Pronunciations;
pub use report::Report;
pub(crate) use {
    bytes::lines::Lines,
    bytes::source::{FileName, MAX_TEXT},
    cells::decimal,
    kinds::frequencies::{Numbers, read_counts},
    kinds::{clues::NO_CLUE_FITS, notice::read_notice, sieve::Sieve, words::read_list},
    options::{MAX_WORDS, Purpose},
    report::quote,
};
#[cfg(feature = "cli")]
pub(crate) use {
    bytes::source::{Decompressed, standard_input},
    kinds::{
        probes::read_probes,
        puzzles::{NumberedPair, read_pair_columns},
    },
    shapes::hunspell::affixes::affix_file_of,
};
