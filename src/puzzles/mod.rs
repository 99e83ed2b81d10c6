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
pub use worksheet::is_worksheet;

use crate::search::filter::ResolvedFilter;
use crate::{Error, Index, Progress, Result};
use calendar::Calendar;
use partners::Partners;
use pool::Pool;
use puzzle::Describer;
use sequence::Sequence;

/// The iterator of [`Index::puzzles`]. It ends when every such puzzle has been given.
pub struct Puzzles {
    index: Index,
    is_natural: bool,
    sequence: Sequence,
    describer: Describer,
    calendar: Option<Calendar>,
    /// The rest of the week, if there is a calendar.
    week: std::vec::IntoIter<Puzzle>,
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
        let filter = if options.natural { options.filter.or_everyday().prefer_common(false) } else { options.filter.clone() };
        let resolved = ResolvedFilter::new(self, &filter)?;
        let calendar = options.start.as_deref().map(Calendar::starting).transpose()?;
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
        })
    }
}

impl Puzzles {
    /// The next puzzle, with a report for each start tried. A rare kind can take many.
    pub fn next_with_progress(
        &mut self,
        mut progress: impl FnMut(Progress),
    ) -> Option<Result<Puzzle>> {
        let Some(days) = self.calendar.as_ref().map(Calendar::days_left) else {
            return self.draw(&mut progress).transpose();
        };
        // A whole week is drawn at once, so its order does not depend on how many are asked for.
        if self.week.len() == 0 {
            let drawn = std::iter::from_fn(|| self.draw(&mut progress).transpose()).take(days);
            let mut week = match drawn.collect() {
                Ok(week) => week,
                Err(error) => return Some(Err(error)),
            };
            self.calendar.as_mut()?.schedule(&mut week);
            self.week = week.into_iter();
        }
        self.week.next().map(Ok)
    }

    fn draw(&mut self, progress: &mut dyn FnMut(Progress)) -> Result<Option<Puzzle>> {
        let Puzzles { index, sequence, describer, .. } = self;
        let costs = self.is_natural.then(|| index.word_costs()).transpose()?;
        let Some(drawn) = index.read(|file| sequence.draw(file, costs, progress))? else {
            return Ok(None);
        };
        let component = index.read(|file| file.component(drawn.component))?;
        let ladder = if self.is_natural { drawn.ladder.iter().map(|&node| component.word(node).into()).collect() } else { describer
        .filtered
        .ladder(component.word(drawn.from), component.word(drawn.to))?
        .words()
        .map(Into::into)
        .collect() };
        describer.describe(ladder).map(Some)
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
