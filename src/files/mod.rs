//! Reading a user's file, for the compiler and the queries alike. It knows nothing of indexes.
//!
//! **A file is read with certainty, or it is refused.**
//!
//! ```text
//!         ┌─ lines ─┬─ text ─────┐
//! source ─┤         ├─ json ─────┼─ table ─ columns ─ words, counts, clues, ─ sieve
//!         │         └─ hunspell ─┤                    puzzles, pronunciations
//!         └─────────── workbook ─┘
//! ```
//!
//! Every shape of file becomes a `Table`: headings, and rows that the caller pulls. Each kind of
//! file then opens a table, picks its columns and loops over the rows. `words.rs` is the place to
//! start. Only two things are inferred, the delimiter and the header, and both are in `layout.rs`.

mod affixes;
pub mod batch;
mod blocks;
mod cells;
mod clues;
mod columns;
pub(crate) mod count;
mod count_column;
pub(crate) mod counts;
mod distinct;
mod grid;
mod hunspell;
mod inflections;
mod json;
mod layout;
mod lines;
mod notice;
mod options;
mod pronunciation_table;
mod pronunciations;
mod puzzle_rows;
mod report;
mod row;
mod scripts;
mod sieve;
mod source;
mod table;
mod text;
pub(crate) mod words;
mod workbook;
mod workbook_size;

pub use clues::read_clues;
pub use options::{Column, Delimiter, ListOptions};
pub use pronunciations::Pronunciations;
pub use puzzle_rows::read_puzzles;
pub use report::Report;
pub use source::Source;
pub use words::read_words;
#[cfg(feature = "cli")]
pub(crate) use {affixes::affix_file_of, puzzle_rows::read_pair_columns, words::read_probes};
pub(crate) use {
    lines::Lines,
    notice::read_notice,
    options::Role,
    report::quote,
    sieve::Sieve,
    source::{FileName, MAX_TEXT},
};

pub(crate) const MAX_WORDS: usize = 20_000_000;
