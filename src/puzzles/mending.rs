//! The option `keep`: which puzzles of an earlier calendar can stay on their days.

use rustc_hash::FxHashMap;
use serde::Serialize;
use time::Date;

use super::calendar::parse_date;
use super::clues::Dictionary;
use super::ladder::LadderFinder;
use super::{PuzzleOptions, Refusal};
use crate::search::resolved_filter::{ResolvedFilter, Role};
use crate::{Error, Index, Job, PuzzlePair, Result};

/// A day of a mended calendar that has a new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Redrawn {
    /// The day, as `2027-01-04`.
    pub date: String,
    /// Why its puzzle could not stay, or `None` if it had none.
    #[serde(flatten, serialize_with = "super::refusal::with_any_sentence")]
    pub reason: Option<Refusal>,
}

pub(super) struct Mending {
    /// The earlier puzzles whose days have not come yet.
    pub by_day: FxHashMap<Date, PuzzlePair>,
    /// It is the filter as it was given, so a setter's own rarer words may stay.
    filter: ResolvedFilter,
    pub redrawn: Vec<Redrawn>,
}

impl PuzzleOptions {
    /// The dated puzzles of `keep`.
    fn kept_days(&self) -> Result<FxHashMap<Date, PuzzlePair>> {
        let mut by_day = FxHashMap::default();
        for pair in self.keep.iter().flatten() {
            let Some(day) = pair.date.as_deref().map(parse_date).transpose()? else { continue };
            if by_day.insert(day, pair.clone()).is_some() {
                return Err(Error::bad_option(format!(
                    "the calendar to keep has two puzzles on {day}"
                )));
            }
        }
        if by_day.is_empty() {
            return Err(Error::bad_option("the calendar to keep has no puzzle with a date"));
        }
        Ok(by_day)
    }

    /// How many days there are from the start to the end of the calendar to keep, if there is one.
    #[cfg(feature = "requests")]
    pub(crate) fn days_to_keep(&self) -> Option<usize> {
        let by_day = self.kept_days().ok()?;
        let start =
            self.start.as_deref().map_or(by_day.keys().min().copied(), |it| parse_date(it).ok())?;
        Some(((*by_day.keys().max()? - start).whole_days() + 1).max(0) as usize)
    }
}

impl Mending {
    pub fn new(index: &Index, options: &PuzzleOptions) -> Result<Mending> {
        if options.pairs.is_some() {
            return Err(Error::bad_option("give your own pairs or a calendar to keep, not both"));
        }
        let filter = options.filter.with_own_clues(&options.clues);
        Ok(Mending {
            by_day: options.kept_days()?,
            filter: ResolvedFilter::new(index, &filter)?,
            redrawn: Vec::new(),
        })
    }

    /// The puzzle that stays on `day`. Failing that, why the day's puzzle cannot, if it has one.
    pub fn take(
        &mut self,
        day: Date,
        options: &PuzzleOptions,
        (ladders, dictionary): (&mut LadderFinder, &mut Dictionary),
        job: &mut Job,
    ) -> Result<Result<PuzzlePair, Option<Refusal>>> {
        let Some(mut pair) = self.by_day.remove(&day) else { return Ok(Err(None)) };
        let index = ladders.unfiltered().index().clone();
        let role = if options.is_careful() { Role::Proposed } else { Role::Accepted };
        let key = |word: &str| index.lettering().key_of_typed(word);
        for word in pair.ends().into_iter().chain(pair.ladder.iter().map(String::as_str)) {
            // A fixed target need not pass the filter.
            if options.to.as_deref().map(key) != Some(key(word))
                && !self.filter.admits_typed(&index, word, role)?
            {
                return Ok(Err(Some(Refusal::WordNotAllowed { word: word.into() })));
            }
        }
        // Where the file does not give par, its ladder is taken to be on par, unless it was composed.
        let old_par =
            pair.steps.or(pair.ladder.len().checked_sub(1).filter(|_| options.rungs.is_none()));
        let [from, to] = pair.ends();
        let mut outcome = match ladders.unfiltered().ladder(from, to)?.steps() {
            Some(par) if old_par.is_some_and(|old| old != par) => Err(Refusal::OtherPar { par }),
            _ => ladders.complete(&mut pair, job)?,
        };
        if outcome.is_ok() {
            outcome = dictionary.fit(&mut pair)?;
        }
        Ok(outcome.map(|()| pair).map_err(Some))
    }
}
