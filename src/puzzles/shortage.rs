//! Why there are too few puzzles.

use std::collections::HashSet;

use super::PuzzleOptions;
use super::pool::Pool;
use crate::budget::Budget;
use crate::format::word_map::WordMap;
use crate::search::resolved_filter::ResolvedFilter;
use crate::{Filter, Index, Result};

/// Lifts one demand, and says whether it had been made.
type Lift = fn(&mut PuzzleOptions) -> bool;

const DEMANDS: [(&str, Lift); 11] = [
    ("--varied", |options| std::mem::take(&mut options.varied)),
    ("--skip", |options| !std::mem::take(&mut options.skip).is_empty()),
    ("--unique", |options| std::mem::take(&mut options.unique)),
    ("--theme", |options| {
        options.related |= options.theme.is_some();
        options.theme.take().is_some()
    }),
    ("--rungs", |options| options.rungs.take().is_some()),
    ("the filter on words", |options| std::mem::take(&mut options.filter) != Filter::new()),
    ("--ends", |options| options.ends.take().is_some()),
    ("--to", |options| options.to.take().is_some()),
    ("--letters", |options| {
        std::mem::replace(&mut options.letters, 1..=usize::MAX) != (1..=usize::MAX)
    }),
    ("--natural", |options| std::mem::take(&mut options.natural)),
    ("--steps", |options| {
        let old = options.step_range();
        (options.steps, options.most_steps) = (1, Some(old.end().saturating_add(2)));
        old != options.step_range()
    }),
];

impl Index {
    /// The demands without any one of which there would be more than `found` puzzles. Each is tried
    /// only briefly.
    pub(crate) fn scarce_demands(
        &self,
        options: &PuzzleOptions,
        found: usize,
    ) -> Vec<&'static str> {
        let gives_more = |lift: Lift| {
            let mut relaxed =
                PuzzleOptions { start: None, on: None, blanks: false, ..options.clone() };
            lift(&mut relaxed)
                && self.puzzles(&relaxed).is_ok_and(|puzzles| {
                    puzzles.within(Budget::FOR_A_REQUEST).map_while(Result::ok).nth(found).is_some()
                })
        };
        DEMANDS.into_iter().filter(|&(_, lift)| gives_more(lift)).map(|(name, _)| name).collect()
    }

    /// Those of the options' `ends` that are unlisted, have no neighbour, or fail another option.
    pub(crate) fn unusable_ends<'a>(&self, options: &'a PuzzleOptions) -> Result<Vec<&'a str>> {
        let Some(ends) = &options.ends else { return Ok(Vec::new()) };
        let pool = Pool::find(self, options, &ResolvedFilter::new(self, &options.full_filter())?)?;
        let usable = HashSet::<_>::from_iter(pool.ends.iter().map(|place| place.ordinal));
        self.read(|file| {
            let mut unusable = Vec::new();
            for word in ends {
                if !WordMap::new(file)?
                    .find_typed(word)?
                    .is_some_and(|place| usable.contains(&place.ordinal))
                {
                    unusable.push(word.as_str());
                }
            }
            Ok(unusable)
        })
    }
}
