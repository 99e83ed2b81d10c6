//! Shortest word ladders from a prebuilt, memory-mapped index.
//!
//! ```
//! # #[cfg(feature = "compiler")] {
//! use word_ladder::compiler::{CompileOptions, WordList, compile};
//! use word_ladder::NoLadder;
//!
//! let words = WordList::from_words(["hot", "dot", "dog", "lot", "log", "cog"])?;
//! let index = compile(words, &CompileOptions::default())?;
//!
//! let answer = index.ladder("hit", "cog")?;
//! assert_eq!(answer.as_str(), "hit hot dot dog cog");
//! assert_eq!((answer.length(), answer.steps()), (5, Some(4)));
//! assert_eq!(index.ladder("hit", "cat")?.reason(), Some(NoLadder::TargetNotInIndex));
//! # }
//! # Ok::<(), word_ladder::Error>(())
//! ```
//!
//! An [`Index`] is opened from a path or from bytes, and shared between threads. Each thread
//! asks through its own [`Searcher`]: for one ladder, for all of them, or for a verdict on a
//! player's. The library never prints or exits.
//!
//! | feature | adds |
//! |---|---|
//! | `english` | `Index::english`, an index embedded in the program |
//! | `compiler` | the modules `compiler` and `pairs` |
//! | `petgraph` | `Index::graph`, a view for petgraph's algorithms |
//! | `requests` | `Searcher::request`, which takes and gives JSON |
//! | `setting` | puzzles from a setter's pairs or of an exact length, and worksheets for a classroom |
//! | `cli` | the commands `ladder-index` and `ladder-query` |
//!
//! All are on by default. A game that only queries a prebuilt index needs none of them.

mod analysis;
mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "compiler")]
#[path = "../build-index/mod.rs"]
pub mod compiler;
mod cpu;
mod diagnostic;
mod error;
mod format;
mod graph;
mod index;
#[cfg(feature = "compiler")]
mod input;
mod output;
mod progress;
mod puzzles;
#[cfg(feature = "requests")]
mod questions;
mod search;
#[cfg(feature = "setting")]
mod setting;
mod terminal;
mod threads;
mod values;
mod words;

pub use analysis::info::{ComponentInfo, GuideKind, Info};
pub use analysis::measures::{MeasureOptions, Measures, Nearby};
pub use analysis::network::{DistanceMatrix, Network};
#[cfg(feature = "petgraph")]
pub use analysis::petgraph_view::Graph;
pub use analysis::stats::{Degree, GraphStats, Stats};
pub use diagnostic::{Advice, Message, Setting};
pub use error::{Damage, Error, Result};
pub use format::pairs::PuzzlePair;
pub use index::Index;
#[cfg(feature = "compiler")]
pub use input::pairs;
pub use output::export::Export;
pub use progress::Progress;
pub use puzzles::worksheet::{Layout, WorksheetOptions};
pub use puzzles::{Details, Move, MoveKind, Puzzle, PuzzleOptions, Puzzles, RefusedPair};
#[cfg(feature = "requests")]
#[doc(hidden)]
pub use questions::for_bindings;
pub use search::{
    Answer, Count, Distance, Fillings, Filter, Flaw, LadderIter, Ladders, NoLadder, Searcher, Turn,
    Verdict,
};
pub use terminal::printable;
pub use words::alphabet::Alphabet;
pub use words::moves::Moves;
pub use words::normal_form::normalize;

/// Runs the README's Rust as a test.
#[cfg(all(doctest, feature = "english"))]
#[doc = include_str!("../README.md")]
struct Readme;
