//! The compiler: word lists in, an index out. It needs the feature `compiler`.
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
mod edges;
mod extras;
mod frequencies;
mod guides;
pub(crate) mod input;
mod languages;
mod option_files;
pub(crate) mod parts;
pub(crate) mod recipe;
#[cfg(not(target_family = "wasm"))]
mod save;
mod usage;
mod verify;
mod vocabulary;
mod word_list;
mod word_map;
mod words;

pub use compile::{CompileOptions, compile};
pub use frequencies::Frequencies;
#[cfg(feature = "cli")]
pub(crate) use save::{Original, Replacement, check_destination};
#[cfg(not(target_family = "wasm"))]
pub use save::{Overwrite, save};
pub use verify::verify;
pub use word_list::WordList;
#[doc(hidden)]
pub use {input::Input, recipe::Recipe};

pub use crate::files::{Column, Delimiter, ListOptions, Pronunciations, Report, Source};
#[doc(hidden)]
pub use crate::files::{read_clues, read_puzzles, read_words};
