//! Dates for puzzles, and the rise in difficulty through each week.

use time::{Date, Duration, Month};

use crate::{Error, Result, printable};

#[derive(Clone)]
pub(super) struct Calendar {
    /// `None` once the calendar has ended, as it does after the year 9999.
    next_day: Option<Date>,
    /// The one day whose puzzle is wanted, if only one is.
    only_day: Option<Date>,
}

pub(super) fn parse_date(text: &str) -> Result<Date> {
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
    pub fn new(start: Option<Date>, only_day: Option<&str>) -> Result<Option<Calendar>> {
        match (start, only_day.map(parse_date).transpose()?) {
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

    /// If only one day is wanted, moves on to its week. Returns the days that it passes.
    pub fn skip_to_wanted_week(&mut self) -> impl Iterator<Item = Date> + use<> {
        let first = self.next_day;
        if let Some((next_day, wanted)) = first.zip(self.only_day) {
            let since_monday = Duration::days(wanted.weekday().number_days_from_monday().into());
            self.next_day = Some(wanted.saturating_sub(since_monday).max(next_day));
        }
        let end = self.next_day;
        days_from(first).take_while(move |&day| Some(day) < end)
    }

    /// Takes the days that are left in the week, up to its Sunday.
    pub fn take_week(&mut self) -> Vec<Date> {
        let left = self.next_day.map_or(0, |day| 7 - day.weekday().number_days_from_monday());
        let week = Vec::from_iter(days_from(self.next_day).take(left.into()));
        self.next_day =
            week.last().and_then(|last| last.next_day()).filter(|_| self.only_day.is_none());
        week
    }

    pub fn wants(&self, day: Date) -> bool {
        self.only_day.is_none_or(|wanted| wanted == day)
    }
}

fn days_from(first: Option<Date>) -> impl Iterator<Item = Date> {
    std::iter::successors(first, |day| day.next_day())
}
