//! Why there are too few puzzles.

use serde::Serialize;

use super::{PuzzleOptions, Puzzles};
use crate::{Error, Filter, Job, Result};

/// What a trial of looser options may spend on each puzzle, in the units of a [`Job`]'s work.
const WORK_TO_DRAW_AGAIN: usize = 2_000_000;

/// Something that [`PuzzleOptions`] ask of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the option of that name")]
pub enum Demand {
    Varied,
    Skip,
    Unique,
    Theme,
    Rungs,
    Filter,
    Ends,
    To,
    Letters,
    Steps,
    Natural,
}

impl Demand {
    const ALL: [Demand; 11] = {
        use Demand::*;
        [Varied, Skip, Unique, Theme, Rungs, Filter, Ends, To, Letters, Steps, Natural]
    };

    /// `options` without this demand, or `None` if they do not make it.
    fn lifted_from(self, options: &PuzzleOptions) -> Option<PuzzleOptions> {
        use std::mem::{replace, take};

        let mut lifted = options.clone();
        let was_made = match self {
            Demand::Varied => lifted.varied.take() == Some(true),
            Demand::Skip => !take(&mut lifted.skip).is_empty(),
            Demand::Unique => take(&mut lifted.unique),
            Demand::Theme => {
                lifted.related = true;
                lifted.theme.take().is_some()
            }
            Demand::Rungs => lifted.rungs.take().is_some(),
            Demand::Filter => take(&mut lifted.filter) != Filter::new(),
            Demand::Ends => lifted.ends.take().is_some(),
            Demand::To => lifted.to.take().is_some(),
            Demand::Letters => replace(&mut lifted.letters, 1..=usize::MAX) != (1..=usize::MAX),
            Demand::Steps => {
                let most = options.step_range().end().saturating_add(2);
                lifted.steps = Some(1..=most);
                lifted.step_range() != options.step_range()
            }
            Demand::Natural => lifted.natural.replace(false) != Some(false),
        };
        was_made.then_some(lifted)
    }
}

/// Why a draw ran out of puzzles. See [`Puzzles::shortage`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Shortage {
    /// How many puzzles there are.
    pub found: usize,
    /// The demands without any one of which there would be more.
    pub demands: Vec<Demand>,
}

impl Shortage {
    /// A sentence on how to get more puzzles. `option` writes an option's name as the user would,
    /// and `not_natural` is how they would turn `natural` off.
    pub fn advice(&self, option: impl Fn(&str) -> String, not_natural: &str) -> String {
        let way = |demand: &Demand| {
            let name = option(&format!("{demand:?}").to_lowercase());
            match demand {
                Demand::Natural => format!("with {not_natural}, which allows rare words"),
                Demand::Filter => "with a looser filter on words".into(),
                Demand::Letters | Demand::Steps => format!("with a wider range of {name}"),
                _ => format!("without {name}"),
            }
        };
        match Vec::from_iter(self.demands.iter().map(way)).join(", or ") {
            ways if ways.is_empty() => "No more were found by loosening any one option".into(),
            ways => format!("There would be more {ways}"),
        }
    }
}

impl Puzzles {
    /// Why there are no more puzzles. Call it once the iterator has ended. It tries the draw again
    /// without each demand in turn, for a limited amount of work.
    ///
    /// # Errors
    /// If the index is damaged.
    pub fn shortage(&self, job: &Job) -> Result<Shortage> {
        let lifted = |demand: Demand| Some((demand, demand.lifted_from(&self.options)?));
        let trials = Vec::from_iter(Demand::ALL.into_iter().filter_map(lifted));
        let trial = job.trial(trials.len(), self.kept.saturating_mul(WORK_TO_DRAW_AGAIN));
        let mut demands = Vec::new();
        for (demand, options) in trials {
            match self.gives_more(options, trial) {
                Ok(true) => demands.push(demand),
                Ok(false) | Err(Error::TooLarge { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Shortage { found: self.kept, demands })
    }

    fn gives_more(&self, mut options: PuzzleOptions, mut job: Job) -> Result<bool> {
        // The default variety changes only the order, and takes time.
        options.varied.get_or_insert(false);
        let mut trial = self.index.puzzles(&options)?;
        while trial.kept <= self.kept && trial.next_kept(&mut job)?.is_some() {}
        Ok(trial.kept > self.kept)
    }
}
