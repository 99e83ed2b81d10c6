//! Seeded puzzles: a pool of ends, a sequence of pairs from it, and a description of each.

mod blanks;
mod calendar;
mod difficulty;
mod options;
mod partners;
mod pool;
mod puzzle;
mod sequence;
mod to_target;
mod variety;
mod worksheet;

pub use options::PuzzleOptions;
pub use puzzle::Puzzle;
#[cfg(feature = "cli")]
pub(crate) use worksheet::is_worksheet;

use crate::budget::Budget;
use crate::search::filter::ResolvedFilter;
use crate::{Error, Index, Progress, Result};
use calendar::Calendar;
use partners::Partners;
use pool::Pool;
use puzzle::Describer;
use sequence::{Drawn, Sequence};

/// The iterator of [`Index::puzzles`]. It ends when every such puzzle has been given.
pub struct Puzzles {
    index: Index,
    is_natural: bool,
    sequence: Sequence,
    describer: Describer,
    calendar: Option<Calendar>,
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
        let filter = if options.natural {
            options.filter.or_everyday().prefer_common(false)
        } else {
            options.filter.clone()
        };
        let resolved = ResolvedFilter::new(self, &filter)?;
        let calendar = Calendar::new(options.start.as_deref(), options.on.as_deref())?;
        let pool = Pool::find(self, options, &resolved)?;
        let partners = Partners::new(resolved, options, &pool.ends);
        Ok(Puzzles {
            index: self.clone(),
            is_natural: options.natural,
            sequence: Sequence::new(pool, partners, options.seed),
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

impl Puzzles {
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
            if self.draw_ends(progress)?.is_none() {
                break;
            }
        }
        let drawn = std::iter::from_fn(|| self.draw(progress).transpose());
        let mut week = drawn.take(calendar.days_left()).collect::<Result<_>>()?;
        calendar.schedule(&mut week);
        self.calendar = Some(calendar);
        Ok(week)
    }

    fn draw_ends(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Option<Drawn>> {
        let Puzzles { index, sequence, budget, .. } = self;
        let costs = if self.is_natural { Some(index.word_costs()?) } else { None };
        let drawn = index.read(|file| sequence.draw(file, costs, budget, progress))?;
        budget.check()?;
        Ok(drawn)
    }

    fn draw(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Option<Puzzle>> {
        let Some(drawn) = self.draw_ends(progress)? else { return Ok(None) };
        let component = self.index.read(|file| file.component(drawn.component))?;
        let ladder = if self.is_natural {
            drawn.ladder.iter().map(|&node| component.word(node).into()).collect()
        } else {
            let (from, to) = (component.word(drawn.from), component.word(drawn.to));
            self.describer.filtered.ladder(from, to)?.words().map(Into::into).collect()
        };
        self.describer.describe(ladder, &mut self.budget).map(Some)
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
