//! Puzzles. However one is drawn, it passes through the same stages:
//!
//! ```text
//! ends ─ ladder ─ variety ─ description ─ calendar
//! ```
//!
//! The ends are drawn at `random`, or are `listed` by a setter or by the index. Both kinds answer to
//! the same `demands`.

mod blanks;
mod calendar;
pub(crate) mod chains;
pub(crate) mod clues;
mod demands;
mod description;
mod difficulty;
mod given;
mod ladder;
mod listed;
mod mending;
mod options;
mod puzzle;
mod random;
mod refusal;
mod shortage;
mod variety;
mod weeks;
pub(crate) mod worksheet;

pub use mending::Redrawn;
pub use options::PuzzleOptions;
pub use puzzle::{Move, MoveKind, Puzzle};
pub use refusal::{Refusal, RefusedPair};
pub use shortage::{Demand, Shortage};

use std::collections::VecDeque;

use crate::{Error, Index, Job, Progress, PuzzlePair, Result};
use calendar::{Calendar, parse_date};
use demands::Demands;
use description::Describer;
use ladder::LadderFinder;
use mending::Mending;
use random::{Drawing, Targets};
use variety::Recent;

/// In the units of a [`Job`]'s work.
const WORK_TO_LEAVE_ONE_OUT: usize = 30_000;

/// A draw reports that varied puzzles are scarce once it has tried so many, if only one in `SCARCE` was varied.
const SLOW_AFTER: usize = 2000;
const SCARCE: usize = 20;

/// The iterator of [`Index::puzzles`]. It ends when every such puzzle has been given.
pub struct Puzzles {
    index: Index,
    /// As they were given.
    options: PuzzleOptions,
    demands: Demands,
    ends: Ends,
    /// It is made when a setter first gives a start alone.
    targets: Option<Box<Targets>>,
    ladders: LadderFinder,
    /// If the puzzles are varied.
    recent: Option<Recent>,
    /// The pairs that were passed over for variety, if they are to come last.
    put_off: Option<VecDeque<PuzzlePair>>,
    describer: Describer,
    calendar: Option<Calendar>,
    mending: Option<Mending>,
    /// The rest of the week, if there is a calendar.
    week: std::vec::IntoIter<Puzzle>,
    /// How many pairs have been tried, and how many of them have been kept.
    tried: usize,
    kept: usize,
    refused: Vec<RefusedPair>,
}

enum Ends {
    Random(Box<Drawing>),
    Listed(std::vec::IntoIter<PuzzlePair>),
}

impl Index {
    /// Puzzles of a kind, each once, in an order that depends only on the words, the options and
    /// the seed. That order is the same on every platform.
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
    ///
    /// # Errors
    /// If an option is invalid, or needs something that the index lacks.
    pub fn puzzles(&self, options: &PuzzleOptions) -> Result<Puzzles> {
        options.check()?;
        let (given, options) = (options, &options.settled_for(self));
        let demands = Demands::new(self, options);
        let ends = match (&options.pairs, options.is_related()) {
            (Some(_), true) => {
                return Err(Error::bad_option(
                    "give your own pairs or draw related ones, not both",
                ));
            }
            (Some(pairs), false) => Ends::Listed(pairs.clone().into_iter()),
            (None, true) => {
                Ends::Listed(listed::related_pairs(self, options, given.is_careful())?.into_iter())
            }
            (None, false) => Ends::Random(Box::new(Drawing::new(self, options, &demands)?)),
        };
        let mending = given.keep.as_ref().map(|_| Mending::new(self, given)).transpose()?;
        let first_kept = mending.as_ref().and_then(|mending| mending.by_day.keys().min().copied());
        let start = options.start.as_deref().map(parse_date).transpose()?.or(first_kept);
        let calendar = Calendar::new(start, options.on.as_deref())?;
        let is_reordered = calendar.is_some() && options.pairs.is_none();
        let varies_by_default =
            options.varied.is_none() && options.is_natural_on(self) && options.is_random_draw();
        Ok(Puzzles {
            index: self.clone(),
            options: given.clone(),
            demands,
            ends,
            targets: None,
            ladders: LadderFinder::new(self, options)?,
            recent: options.varied.unwrap_or(varies_by_default).then(|| Recent::new(is_reordered)),
            put_off: varies_by_default.then(VecDeque::new),
            describer: Describer::new(self, options)?,
            calendar,
            mending,
            week: Vec::new().into_iter(),
            tried: 0,
            kept: 0,
            refused: Vec::new(),
        })
    }
}

impl Puzzles {
    /// Those of the setter's own pairs that have given no puzzle so far.
    pub fn refused(&self) -> &[RefusedPair] {
        &self.refused
    }

    /// The days of a calendar to keep that have had a new puzzle so far. A week is drawn at a time.
    pub fn redrawn(&self) -> &[Redrawn] {
        self.mending.as_ref().map_or(&[], |mending| &mending.redrawn)
    }

    /// [`Puzzles::redrawn`], of just the days that were asked for, which end on `last_day`.
    #[cfg(feature = "requests")]
    pub(crate) fn redrawn_among(&self, last_day: Option<&str>) -> Vec<Redrawn> {
        let is_given = |day: &&Redrawn| match self.options.on {
            Some(_) => Some(&*day.date) == last_day,
            None => Some(&*day.date) <= last_day,
        };
        self.redrawn().iter().filter(is_given).cloned().collect()
    }

    /// The next puzzle, with a report to `job` for each start that is tried. A rare kind can take many.
    pub fn next_in(&mut self, job: &mut Job) -> Option<Result<Puzzle>> {
        if self.calendar.is_none() {
            return self.next_described(job).transpose();
        }
        if self.week.len() == 0 {
            match self.next_week(job) {
                Ok(week) => self.week = week.into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        self.week.next().map(Ok)
    }

    fn next_described(&mut self, job: &mut Job) -> Result<Option<Puzzle>> {
        self.next_kept(job)?.map(|pair| self.describer.describe(pair, job)).transpose()
    }

    /// The next pair that has a ladder and passes the test of variety, or after those, one that was put off.
    fn next_kept(&mut self, job: &mut Job) -> Result<Option<PuzzlePair>> {
        while let Some(mut pair) = self.next_ends(job)? {
            self.tried += 1;
            let [from, to] = pair.ends().map(String::from);
            let reason = match self.complete(&mut pair, job)? {
                Ok(()) => {
                    self.kept += 1;
                    return Ok(Some(pair));
                }
                Err(reason) => reason,
            };
            job.spend(WORK_TO_LEAVE_ONE_OUT);
            let is_for_variety =
                matches!(reason, Refusal::TooManyPlurals | Refusal::LikeARecentOne);
            if is_for_variety && self.tried >= SLOW_AFTER && self.tried > SCARCE * self.kept {
                let scarce = Some(Demand::Varied);
                (job.report)(Progress {
                    phase: "looking for a varied puzzle",
                    done: 0,
                    total: 0,
                    scarce,
                });
            }
            match (&mut self.put_off, reason) {
                (Some(put_off), _) if is_for_variety => put_off.push_back(pair),
                // Only a setter's own pairs are owed an explanation.
                (_, reason) if self.options.pairs.is_some() => {
                    self.refused.push(RefusedPair { row: self.tried, from, to, reason })
                }
                _ => {}
            }
        }
        let late = self.put_off.as_mut().and_then(VecDeque::pop_front);
        self.kept += usize::from(late.is_some());
        Ok(late)
    }

    fn next_ends(&mut self, job: &mut Job) -> Result<Option<PuzzlePair>> {
        job.check()?;
        match &mut self.ends {
            Ends::Random(drawing) => drawing.next(job),
            Ends::Listed(pairs) => Ok(pairs.next()),
        }
    }

    /// Gives `pair` its ladder, or says why it makes no puzzle.
    fn complete(&mut self, pair: &mut PuzzlePair, job: &mut Job) -> Result<Result<(), Refusal>> {
        if pair.chain {
            let outcome = self.ladders.check_chain(pair)?;
            return if outcome.is_ok() { self.describer.dictionary.fit(pair) } else { Ok(outcome) };
        }
        let is_listed = matches!(self.ends, Ends::Listed(_));
        if let ([_, ""], Some(to)) = (pair.ends(), &self.options.to) {
            pair.to.clone_from(to);
        }
        let mut outcome = self.demands.allow_unless_skipped(pair.ends());
        if matches!(pair.ends().map(str::trim), [from, ""] if !from.is_empty()) {
            let targets = match &mut self.targets {
                Some(targets) => targets,
                none => none.insert(Box::new(Targets::new(&self.index, &self.options)?)),
            };
            outcome = targets.draw(pair, job)?;
        } else if outcome.is_ok() && is_listed {
            outcome = listed::check_ends(self.ladders.unfiltered(), &self.demands, pair.ends())?;
        }
        // A random draw finds its ladder along with its ends, unless that is to be composed.
        if outcome.is_ok() && (is_listed || pair.ladder.is_empty()) {
            outcome = self.ladders.complete(pair, job)?;
        }
        if outcome.is_ok() {
            outcome = self.describer.dictionary.fit(pair)?;
        }
        match &mut self.recent {
            Some(recent) if outcome.is_ok() => recent.admit(&self.index, &pair.ladder),
            _ => Ok(outcome),
        }
    }
}

impl Iterator for Puzzles {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        self.next_in(&mut Job::new())
    }
}

impl std::fmt::Debug for Puzzles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Puzzles").field("index", &self.index).finish_non_exhaustive()
    }
}
