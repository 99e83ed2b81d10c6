//! The question that `ladder-index puzzles` and the request `puzzles` ask.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::reply::Reply;
use crate::budget::Budget;
use crate::values::deserialize_range;
use crate::{Index, PuzzleOptions, Result};

/// [`PuzzleOptions`], with how many to draw, and with the steps as one range.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct PuzzleQuestion {
    /// How many puzzles to draw. A larger number extends the same sequence [default: 1, or all of --pairs]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    number: Option<usize>,
    /// The par of each puzzle, which is the fewest steps between its ends, such as 5 or 4-7 [default: 5, or any with --pairs, --related or --rungs]
    #[serde(deserialize_with = "deserialize_steps")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::values::parse_range))]
    steps: Option<RangeInclusive<usize>>,
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    options: PuzzleOptions,
}

fn deserialize_steps<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<RangeInclusive<usize>>, D::Error> {
    deserialize_range(deserializer).map(Some)
}

impl PuzzleQuestion {
    /// How many puzzles are wanted, or `None` for all of a setter's own pairs. `options` are this
    /// question's, with any files read.
    pub fn number(&self, options: &PuzzleOptions) -> Option<usize> {
        match (&options.on, &options.pairs) {
            (Some(_), _) => Some(1),
            (None, Some(_)) => self.number,
            (None, None) => self.number.or(Some(1)),
        }
    }

    pub fn options(&self) -> PuzzleOptions {
        let (steps, most_steps) = match &self.steps {
            Some(steps) => (*steps.start(), Some(*steps.end())),
            None => (PuzzleOptions::default().steps, None),
        };
        PuzzleOptions { steps, most_steps, ..self.options.clone() }
    }

    /// The puzzles, which are fewer than were wanted if no more exist.
    pub(super) fn draw(&self, index: &Index, budget: Budget) -> Result<Reply<'static>> {
        let options = self.options();
        let mut all = index.puzzles(&options)?.within(budget);
        let puzzles = all
            .by_ref()
            .take(self.number(&options).unwrap_or(usize::MAX))
            .collect::<Result<_>>()?;
        Ok(Reply::Puzzles { puzzles, refused: all.refused().into() })
    }
}
