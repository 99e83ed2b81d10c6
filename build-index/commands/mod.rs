//! The subcommands of `ladder-index`, a file each, and what several of them need.

pub mod build;
pub mod export;
pub mod info;
pub mod puzzles;
pub mod stats;
pub mod verify;
mod worksheet_file;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use word_ladder::Index;

use crate::common::{Outcome, open_index};

#[derive(clap::Args)]
struct IndexArg {
    /// The index [default: the embedded English one]
    index: Option<PathBuf>,
}

impl IndexArg {
    fn open(&self) -> Outcome<Index> {
        open_index(self.index.as_deref())
    }
}

/// Reads `4` or `4-5`.
fn parse_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least @ 1..), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number such as 4, or a range such as 4-5"),
    }
}

/// A size for people to read.
fn size(bytes: u64) -> indicatif::HumanBytes {
    indicatif::HumanBytes(bytes)
}
