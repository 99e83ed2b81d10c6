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
mod frequencies;
mod guides;
mod languages;
mod read;
mod recipe;
mod report;
mod save;
mod side_file;
mod sieve;
mod usage;
mod verify;
mod vocabulary;
mod word_list;
mod words;

pub use compile::{CompileOptions, compile, compile_with_progress};
pub use frequencies::Frequencies;
pub use read::{Column, Delimiter, FrequencyColumns};
#[doc(hidden)]
pub use recipe::{Input, Recipe};
pub use report::{Diagnostic, Report, Topic};
pub use save::{Overwrite, check_destination, save};
pub use side_file::{FileOptions, read_words, read_words_with};
pub use verify::verify;
pub use word_list::{ListOptions, WordList};
#[cfg(feature = "cli")]
pub(crate) use {
    read::affix_file_of,
    save::Replacement,
    side_file::{read_clues, read_probes},
};
