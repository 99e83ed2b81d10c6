//! Dates for puzzles, and the rise in difficulty through each week.

use time::{Date, Duration, Month};

use super::Puzzle;
use crate::{Error, Result, printable};

#[derive(Clone)]
pub(super) struct Calendar {
    /// `None` once the calendar has ended, as it does after the year 9999.
    next_day: Option<Date>,
    /// The one day whose puzzle is wanted, if only one is.
    only_day: Option<Date>,
}

fn parse_date(text: &str) -> Result<Date> {
    let parse = || {
        let [year, month, day] = Vec::from_iter(text.trim().split('-'))[..] else { return None };
        let year = year.parse().ok().filter(|_| year.len() == 4)?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        Date::from_calendar_date(year, month, day.parse().ok()?).ok()
    };
    parse().ok_or_else(|| {
        Error::bad_option(format!(
            "\"{}\" is no date; write the year, the month and the day, as in 2027-01-04",
            printable(text)
        ))
    })
}

impl Calendar {
    /// Without a start there is no calendar.
    pub fn new(start: Option<&str>, only_day: Option<&str>) -> Result<Option<Calendar>> {
        match (start.map(parse_date).transpose()?, only_day.map(parse_date).transpose()?) {
            (None, None) => Ok(None),
            (None, Some(_)) => Err(Error::bad_option(
                "the puzzle of one day needs the date on which the calendar starts",
            )),
            (Some(start), Some(day)) if day < start => {
                Err(Error::bad_option(format!("{day} is before the calendar starts, on {start}")))
            }
            (next_day, only_day) => Ok(Some(Calendar { next_day, only_day })),
        }
    }

    /// If only one day is wanted, moves on to its week. Returns the number of days skipped.
    pub fn skip_to_wanted_week(&mut self) -> i64 {
        let Some((next_day, wanted)) = self.next_day.zip(self.only_day) else { return 0 };
        let since_monday = Duration::days(wanted.weekday().number_days_from_monday().into());
        let week_start = wanted.saturating_sub(since_monday).max(next_day);
        self.next_day = Some(week_start);
        (week_start - next_day).whole_days()
    }

    /// How many days are left in the week, up to its Sunday.
    pub fn days_left(&self) -> usize {
        self.next_day.map_or(0, |day| 7 - usize::from(day.weekday().number_days_from_monday()))
    }

    /// Dates the puzzles for the rest of the week, and keeps those wanted.
    pub fn schedule(&mut self, week: &mut Vec<Puzzle>) {
        week.retain_mut(|puzzle| {
            let Some(day) = self.next_day else { return false };
            puzzle.date = Some(day.to_string());
            self.next_day = day.next_day();
            self.only_day.is_none_or(|wanted| wanted == day)
        });
        if self.only_day.is_some() {
            self.next_day = None;
        }
    }
}
