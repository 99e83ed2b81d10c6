//! The question that `ladder-index puzzles` and the request `puzzles` ask.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::budget::Budget;
use crate::values::deserialize_range;
use crate::{Index, Puzzle, PuzzleOptions, Result};

/// [`PuzzleOptions`], with how many to draw, and with the steps as one range.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct PuzzleQuestion {
    /// How many puzzles to draw. A larger number extends the same sequence
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = 1))]
    number: usize,
    /// The par of each puzzle, which is the fewest steps between its ends, such as 5 or 4-7
    #[serde(deserialize_with = "deserialize_range")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::values::parse_range))]
    #[cfg_attr(feature = "cli", arg(default_value = PuzzleOptions::default().steps.to_string()))]
    steps: RangeInclusive<usize>,
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    options: PuzzleOptions,
}

impl Default for PuzzleQuestion {
    fn default() -> Self {
        let options = PuzzleOptions::default();
        PuzzleQuestion { number: 1, steps: options.steps..=options.steps, options }
    }
}

impl PuzzleQuestion {
    /// How many puzzles are wanted.
    pub fn number(&self) -> usize {
        if self.options.on.is_some() { 1 } else { self.number }
    }

    pub fn options(&self) -> PuzzleOptions {
        let (steps, most_steps) = (*self.steps.start(), Some(*self.steps.end()));
        PuzzleOptions { steps, most_steps, ..self.options.clone() }
    }

    /// The puzzles, which are fewer than were wanted if no more exist.
    pub(super) fn draw(&self, index: &Index, budget: Budget) -> Result<Vec<Puzzle>> {
        index.puzzles(&self.options())?.within(budget).take(self.number()).collect()
    }
}
