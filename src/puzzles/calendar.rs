//! Dates for puzzles, and the rise in difficulty through each week.

use time::{Date, Month};

use super::Puzzle;
use crate::{Error, Result, printable};

pub(super) struct Calendar {
    /// `None` once the year 9999 has ended.
    next_day: Option<Date>,
}

impl Calendar {
    pub fn starting(text: &str) -> Result<Calendar> {
        let parse = || {
            let [year, month, day] = Vec::from_iter(text.trim().split('-'))[..] else {
                return None;
            };
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            Date::from_calendar_date(
                year.parse().ok().filter(|_| year.len() == 4)?,
                month,
                day.parse().ok()?,
            )
            .ok()
        };
        let problem = || {
            format!(
                "\"{}\" is no date; write the year, the month and the day, as in 2027-01-04",
                printable(text)
            )
        };
        Ok(Calendar { next_day: Some(parse().ok_or_else(|| Error::bad_option(problem()))?) })
    }

    /// How many days are left in the week, up to its Sunday.
    pub fn days_left(&self) -> usize {
        self.next_day.map_or(0, |day| 7 - usize::from(day.weekday().number_days_from_monday()))
    }

    /// Puts the puzzles for the rest of the week in order, easiest first, and dates them.
    pub fn schedule(&mut self, week: &mut Vec<Puzzle>) {
        week.sort_by_key(|puzzle| puzzle.difficulty);
        week.retain_mut(|puzzle| {
            puzzle.date = self.next_day.map(|day| day.to_string());
            self.next_day = self.next_day.and_then(Date::next_day);
            puzzle.date.is_some()
        });
    }
}
