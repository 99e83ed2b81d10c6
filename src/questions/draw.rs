//! The question that `ladder-index puzzles` and the request `puzzles` ask.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::reply::{Explained, Reply};
use crate::range::deserialize_range;
use crate::{Filter, Index, Job, PuzzleOptions, Result};

/// [`PuzzleOptions`], with how many to draw, and with the steps as one range.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct PuzzleQuestion {
    /// How many puzzles to draw. A larger number extends the same sequence [default: 1, or all of --pairs]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    number: Option<usize>,
    /// The par of each puzzle, which is the fewest steps between its ends, such as 5 or 4-7 [default: 5, or any with --pairs, --related or --rungs]
    #[serde(deserialize_with = "deserialize_steps")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|N-M", value_parser = crate::range::parse_range))]
    steps: Option<RangeInclusive<usize>>,
    /// Insist on familiar ends and a solution in common words. An index with counts gives those by default
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    natural: Option<bool>,
    /// Draw from all the words, even rare and accept-only ones
    #[cfg(feature = "cli")]
    #[serde(skip)]
    #[arg(long, overrides_with = "natural")]
    no_natural: bool,
    /// Leave out a puzzle that shares three steps with one of the 60 before it, or is full of plurals. By default those come last
    #[cfg_attr(feature = "cli", arg(long, num_args = 0, default_missing_value = "true"))]
    varied: Option<bool>,
    /// Give such puzzles as they are drawn, not last
    #[cfg(feature = "cli")]
    #[serde(skip)]
    #[arg(long, overrides_with = "varied")]
    no_varied: bool,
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
        let (natural, varied) = (self.natural, self.varied);
        #[cfg(feature = "cli")]
        let (natural, varied) = (
            if self.no_natural { Some(false) } else { natural },
            if self.no_varied { Some(false) } else { varied },
        );
        let mut options = PuzzleOptions { steps, most_steps, varied, ..self.options.clone() };
        options.set_natural(natural);
        options
    }

    /// The puzzles, which are fewer than were wanted if no more exist.
    pub(super) fn draw(
        &self,
        index: &Index,
        house_rule: &Filter,
        job: &mut Job,
    ) -> Result<Reply<'static>> {
        let mut options = self.options();
        options.filter.house_rule =
            (*house_rule != Filter::new()).then(|| house_rule.clone().into());
        let mut all = index.puzzles(&options)?;
        let number = self.number(&options);
        let puzzles: Vec<_> = std::iter::from_fn(|| all.next_in(job))
            .take(number.unwrap_or(usize::MAX))
            .collect::<Result<_>>()?;
        let is_short = number.is_some_and(|number| puzzles.len() < number);
        let shortage = is_short.then(|| all.shortage(job)).transpose()?.map(|shortage| Explained {
            advice: shortage.advice(|key| format!("\"{key}\""), "\"natural\": false"),
            shortage,
        });
        Ok(Reply::Puzzles { puzzles, refused: all.refused().into(), shortage })
    }
}
