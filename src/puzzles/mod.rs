//! Seeded puzzles: a pool of ends, a sequence of pairs from it, and a description of each.

mod blanks;
mod calendar;
mod difficulty;
mod options;
mod partners;
mod pool;
mod puzzle;
mod recent;
mod sequence;
#[cfg(feature = "cli")]
mod shortage;
pub(crate) mod source;
mod to_target;
mod variety;
pub(crate) mod worksheet;

pub use options::PuzzleOptions;
#[cfg(feature = "setting")]
pub(crate) use pool::Random;
pub use puzzle::{Details, Move, MoveKind, Puzzle};
pub use source::RefusedPair;

use crate::budget::Budget;
use crate::{Error, Index, Progress, Result};
use calendar::Calendar;
use puzzle::Describer;
use recent::Recent;
use source::{Draft, Drawing, Source};

/// In the units of a [`Budget`].
const WORK_TO_LEAVE_ONE_OUT: usize = 30_000;

/// The iterator of [`Index::puzzles`]. It ends when every such puzzle has been given.
pub struct Puzzles {
    index: Index,
    source: Box<dyn Source>,
    /// With the option `varied`.
    recent: Option<Recent>,
    describer: Describer,
    calendar: Option<Calendar>,
    /// Whether each week is sorted by difficulty. A setter's own puzzles keep their order.
    sorts_weeks: bool,
    /// The rest of the week, if there is a calendar.
    week: std::vec::IntoIter<Puzzle>,
    budget: Budget,
}

impl Index {
    /// Every puzzle of a kind, each once, in an order that depends only on the words, the
    /// options and the seed. That order is the same on every platform and in every release.
    ///
    /// ```
    /// # #[cfg(feature = "english")] {
    /// use word_ladder::{Index, PuzzleOptions};
    ///
    /// let mut options = PuzzleOptions::new(5, 2027);
    /// options.letters = 4..=4;
    /// for puzzle in Index::english().puzzles(&options)?.take(7) {
    ///     assert_eq!(puzzle?.ladder.len(), 6);
    /// }
    /// # }
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn puzzles(&self, options: &PuzzleOptions) -> Result<Puzzles> {
        if options.steps == 0 {
            return Err(Error::BadOption { problem: "a puzzle needs at least one step".into() });
        }
        if options.step_range().is_empty() {
            return Err(Error::bad_option("the most steps must be at least the fewest"));
        }
        let filter = options.full_filter();
        let calendar = Calendar::new(options.start.as_deref(), options.on.as_deref())?;
        let sorts_weeks = calendar.is_some() && options.pairs.is_none();
        Ok(Puzzles {
            index: self.clone(),
            source: source_for(self, options)?,
            recent: options.varied.then(|| Recent::new(sorts_weeks)),
            sorts_weeks,
            describer: Describer {
                filtered: self.searcher_with(&filter)?,
                unfiltered: self.searcher(),
                rates_difficulty: options.natural || calendar.is_some(),
                adds_blanks: options.blanks,
            },
            calendar,
            week: Vec::new().into_iter(),
            budget: Budget::unlimited(),
        })
    }
}

fn source_for(index: &Index, options: &PuzzleOptions) -> Result<Box<dyn Source>> {
    if !options.is_set() {
        return Ok(Box::new(Drawing::new(index, options)?));
    }
    #[cfg(feature = "setting")]
    return Ok(Box::new(crate::setting::Setter::new(index, options)?));
    #[cfg(not(feature = "setting"))]
    Err(Error::bad_option("pairs, themes and rungs need the feature `setting`"))
}

impl Puzzles {
    /// Those of the setter's own pairs that have given no puzzle so far.
    pub fn refused(&self) -> &[RefusedPair] {
        self.source.refused()
    }

    /// The next puzzle, with a report for each start tried. A rare kind can take many.
    pub fn next_with_progress(
        &mut self,
        mut progress: impl FnMut(Progress),
    ) -> Option<Result<Puzzle>> {
        if self.calendar.is_none() {
            return self.draw(&mut progress).transpose();
        }
        if self.week.len() == 0 {
            match self.draw_week(&mut progress) {
                Ok(week) => self.week = week.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        self.week.next().map(Ok)
    }

    /// Makes the iterator fail once it has done this much work.
    #[cfg(feature = "requests")]
    pub(crate) fn within(self, budget: Budget) -> Puzzles {
        Puzzles { budget, ..self }
    }

    /// A whole week is drawn at once, so that its order does not depend on how many are asked for.
    fn draw_week(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Vec<Puzzle>> {
        let Some(mut calendar) = self.calendar.clone() else { return Ok(Vec::new()) };
        // The puzzles of unwanted weeks are drawn, to move the sequence on, but not described.
        for _ in 0..calendar.skip_to_wanted_week() {
            if self.next_draft(progress)?.is_none() {
                break;
            }
        }
        let drawn = std::iter::from_fn(|| self.draw(progress).transpose());
        let mut week: Vec<Puzzle> = drawn.take(calendar.days_left()).collect::<Result<_>>()?;
        if self.sorts_weeks {
            week.sort_by_key(|puzzle| puzzle.difficulty);
        }
        calendar.schedule(&mut week);
        self.calendar = Some(calendar);
        Ok(week)
    }

    fn next_draft(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Option<Draft>> {
        while let Some(draft) = self.source.next(&mut self.budget, progress)? {
            let Some(recent) = &mut self.recent else { return Ok(Some(draft)) };
            match recent.admit(&self.index, &draft.ladder)? {
                Ok(()) => return Ok(Some(draft)),
                Err(reason) => self.source.reject(reason),
            }
            self.budget.spend(WORK_TO_LEAVE_ONE_OUT);
        }
        Ok(None)
    }

    fn draw(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Option<Puzzle>> {
        let Some(draft) = self.next_draft(progress)? else { return Ok(None) };
        self.describer.describe(draft, &mut self.budget).map(Some)
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        self.next_with_progress(|_| {})
    }
}

impl std::fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles").field("index", &self.index).finish_non_exhaustive()
    }
}
