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
//! | `cli` | the commands `ladder-index` and `ladder-query` |
//!
//! All are on by default. A game that only queries a prebuilt index needs none of them.

mod adjacency;
mod answer;
#[cfg(feature = "compiler")]
#[path = "../build-index/mod.rs"]
pub mod compiler;
mod dot;
mod error;
mod export;
mod format;
#[cfg(feature = "petgraph")]
mod graph;
mod index;
mod info;
mod ladders;
mod moves;
#[cfg(feature = "compiler")]
pub mod pairs;
mod progress;
mod puzzles;
mod search;
mod stats;
#[cfg(feature = "compiler")]
mod text;
mod wave;
mod word;
mod word_map;

pub use answer::{Answer, NoLadder};
pub use error::{Damage, Error, Result};
pub use export::Export;
#[cfg(feature = "petgraph")]
pub use graph::Graph;
pub use index::Index;
pub use info::{ComponentInfo, Info};
pub use ladders::{Count, LadderIter, Ladders};
pub use moves::Moves;
pub use progress::Progress;
pub use puzzles::{Puzzle, PuzzleOptions, Puzzles};
pub use search::{Distance, Filter, Flaw, Searcher, Verdict};
pub use stats::{Degree, GraphStats, Stats};
pub use word::{normalize, printable};

/// Runs the README's Rust as a test.
#[cfg(all(doctest, feature = "english"))]
#[doc = include_str!("../README.md")]
struct Readme;
