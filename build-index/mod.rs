//! The compiler: word lists in, an index out.
//!
//! ```no_run
//! use word_ladder::compiler::{CompileOptions, ListOptions, Overwrite, WordList, compile, save};
//!
//! let mut options = ListOptions::default();
//! options.skip_capitalized = true;
//! let mut words = WordList::new(options)?;
//! words.read_path("/usr/share/dict/words")?;
//!
//! let index = compile(words, &CompileOptions::default())?;
//! save(&index, "idx.bin", Overwrite::OnlyIndex)?;
//! # Ok::<(), word_ladder::Error>(())
//! ```

mod compile;
mod components;
mod count;
mod edges;
mod extras;
mod frequencies;
mod guides;
mod jobs;
mod languages;
mod pronunciations;
mod read;
mod recipe;
mod report;
mod save;
mod sieve;
mod usage;
mod verify;
mod vocabulary;
mod word_list;
mod words;

pub use compile::{CompileOptions, compile, compile_with_progress};
pub use frequencies::Frequencies;
pub use jobs::{FileOptions, read_clues, read_puzzle_pairs, read_words, read_words_with};
pub use pronunciations::Pronunciations;
pub use read::{Column, Delimiter, FrequencyColumns};
#[doc(hidden)]
pub use recipe::{Input, Recipe};
pub use report::{Diagnostic, Report, Topic};
pub use save::{Overwrite, check_destination, save};
pub use verify::verify;
pub use word_list::{ListOptions, WordList};
#[cfg(feature = "cli")]
pub(crate) use {
    jobs::{read_named_pairs, read_probes},
    read::{TableName, affix_file_of},
    save::Replacement,
};
