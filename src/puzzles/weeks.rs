//! The last stage of a dated draw: a week of puzzles at a time.

use time::Date;

use super::{Puzzle, Puzzles, Redrawn, Refusal};
use crate::{Job, PuzzlePair, Result};

impl Puzzles {
    /// A whole week is drawn at once, so that its order does not depend on how many are asked for.
    pub(super) fn next_week(&mut self, job: &mut Job) -> Result<Vec<Puzzle>> {
        let Some(mut calendar) = self.calendar.clone() else { return Ok(Vec::new()) };
        // The puzzles of unwanted weeks are drawn, to move the sequence on, but not described.
        for day in calendar.skip_to_wanted_week() {
            if self.earlier_puzzle(day, job)?.is_err()
                && self.next_kept(job)?.is_none()
                && self.mending.is_none()
            {
                break;
            }
        }
        let mut week = Vec::new();
        // If the new puzzles run out, a calendar to keep may still have some in a later week.
        while let days @ [.., last] = &calendar.take_week()[..] {
            week = self.fill(days, job)?;
            week.retain(|(day, _)| calendar.wants(*day));
            if !week.is_empty()
                || self.mending.as_ref().is_none_or(|it| it.by_day.keys().all(|day| day < last))
            {
                break;
            }
        }
        self.calendar = Some(calendar);
        Ok(week
            .into_iter()
            .map(|(day, puzzle)| Puzzle { date: Some(day.to_string()), ..puzzle })
            .collect())
    }

    /// A puzzle for each of `days`, as far as there are any. The new ones run from easiest to hardest.
    fn fill(&mut self, days: &[Date], job: &mut Job) -> Result<Vec<(Date, Puzzle)>> {
        let (mut week, mut vacant) = (Vec::new(), Vec::new());
        for &day in days {
            match self.earlier_puzzle(day, job)? {
                Ok(pair) => week.push((day, self.describer.describe(pair, job)?)),
                Err(reason) => vacant.push((day, reason)),
            }
        }
        let drawn = std::iter::from_fn(|| self.next_described(job).transpose());
        let mut drawn: Vec<Puzzle> = drawn.take(vacant.len()).collect::<Result<_>>()?;
        // A setter's own puzzles keep their order.
        if self.options.pairs.is_none() {
            drawn.sort_by_key(|puzzle| puzzle.difficulty);
        }
        for ((day, reason), puzzle) in vacant.into_iter().zip(drawn) {
            self.mending.iter_mut().for_each(|it| {
                it.redrawn.push(Redrawn { date: day.to_string(), reason: reason.clone() })
            });
            week.insert(week.partition_point(|&(earlier, _)| earlier < day), (day, puzzle));
        }
        Ok(week)
    }

    /// See `Mending::take`.
    fn earlier_puzzle(
        &mut self,
        day: Date,
        job: &mut Job,
    ) -> Result<Result<PuzzlePair, Option<Refusal>>> {
        let Some(mending) = &mut self.mending else { return Ok(Err(None)) };
        mending.take(day, &self.options, (&mut self.ladders, &mut self.describer.dictionary), job)
    }
}
