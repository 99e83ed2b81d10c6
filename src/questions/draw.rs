//! The question that `ladder-index puzzles` and the request `puzzles` ask.

use serde::{Deserialize, Serialize};

use super::reply::{Explained, Reply};
use crate::{Filter, Index, Job, PuzzleOptions, Result};

/// [`PuzzleOptions`], with how many to draw.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(about = None, long_about = None))]
pub(crate) struct PuzzleQuestion {
    /// How many puzzles to draw. A larger number extends the same sequence [default: 1, or all of --pairs or --keep]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    number: Option<usize>,
    #[serde(flatten)]
    #[cfg_attr(feature = "cli", command(flatten))]
    pub options: PuzzleOptions,
}

impl PuzzleQuestion {
    /// How many puzzles are wanted, or `None` for all of a setter's own pairs. `options` are this
    /// question's, with any files read.
    pub fn number(&self, options: &PuzzleOptions) -> Option<usize> {
        match (&options.on, &options.pairs) {
            (Some(_), _) => Some(1),
            (None, Some(_)) => self.number,
            (None, None) => self.number.or_else(|| options.days_to_keep()).or(Some(1)),
        }
    }

    /// The puzzles, which are fewer than were wanted if no more exist.
    pub(super) fn draw(
        &self,
        index: &Index,
        house_rule: &Filter,
        job: &mut Job,
    ) -> Result<Reply<'static>> {
        let mut options = self.options.clone();
        options.filter = options.filter.under_house_rule(house_rule);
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
        let redrawn = all.redrawn_among(puzzles.last().and_then(|last| last.date.as_deref()));
        Ok(Reply::Puzzles { puzzles, redrawn, refused: all.refused().into(), shortage })
    }
}
