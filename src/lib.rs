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
//! | `english` | `Index::english` and `Index::phonics`, two indexes embedded in the program |
//! | `compiler` | the modules `compiler` and `pairs` |
//! | `petgraph` | `Index::graph`, a view for petgraph's algorithms |
//! | `requests` | `Searcher::request`, which takes and gives JSON |
//! | `cli` | the commands `ladder-index` and `ladder-query` |
//!
//! All are on by default. A game that only queries a prebuilt index needs none of them:
//!
//! ```toml
//! word-ladder = { git = "URL of this repository", default-features = false }
//! ```

// On docs.rs, this marks each item with the feature that it needs.
#![cfg_attr(docsrs, feature(doc_cfg))]

mod analysis;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "compiler")]
#[path = "../build-index/mod.rs"]
pub mod compiler;
mod cpu;
mod diagnostic;
mod error;
#[cfg(feature = "compiler")]
mod files;
mod format;
mod graph;
mod index;
mod job;
mod limit;
mod output;
mod puzzles;
#[cfg(feature = "requests")]
mod questions;
mod range;
mod search;
mod terminal;
mod threads;
mod words;

pub use analysis::info::{ComponentInfo, GuideKind, Info};
pub use analysis::measures::{MeasureOptions, Measures, Nearby};
pub use analysis::network::{DistanceMatrix, Network};
#[cfg(feature = "petgraph")]
pub use analysis::petgraph_view::Graph;
pub use analysis::stats::{Degree, GraphStats, Stats};
pub use diagnostic::{Advice, Candidate, Message, Setting};
pub use error::{Damage, Error, Result};
#[cfg(feature = "compiler")]
pub use files::batch as pairs;
pub use format::pairs::{ClueSource, PuzzlePair};
pub use index::Index;
pub use job::{Job, Progress};
pub use limit::Limit;
pub use output::export::Export;
pub use puzzles::chains::{ChainOptions, Chains, Unplaced, WhyUnplaced};
pub use puzzles::worksheet::{Layout, Paper, WorksheetOptions};
pub use puzzles::{
    Demand, Move, MoveKind, Puzzle, PuzzleOptions, Puzzles, Redrawn, Refusal, RefusedPair, Shortage,
};
#[cfg(feature = "requests")]
#[doc(hidden)]
pub use questions::for_bindings;
pub use search::{
    Answer, Count, Distance, Fillings, Filter, Flaw, FlawAt, LadderIter, Ladders, NoLadder,
    Searcher, Turn, Verdict,
};
pub use terminal::printable;
pub use words::alphabet::Alphabet;
pub use words::graphemes::Grapheme;
pub use words::moves::Moves;
pub use words::normal_form::normalize;

/// Runs the Rust in the manual as a test.
#[cfg(all(doctest, feature = "english", feature = "compiler"))]
#[doc = include_str!("../docs/reference/rust.md")]
struct Manual;
