//! `--fill`: ladders that fit a pattern.

use std::io::Write;

use crate::replies::{Extra, write_fillings};
use crate::{Searcher, printable};

use super::highlight;
use super::pair::{Show, Style, write_ladder};
use super::single::suggest;
use crate::cli::{Outcome, Status, print, say, split_list};

pub fn run(searcher: &Searcher, rungs: &str, style: Style) -> Outcome {
    let rungs: Vec<&str> = split_list(rungs).collect();
    let limit = match style.show {
        Show::All(Extra::Ladders { limit }) => Some(limit),
        _ => None,
    };
    let is_filled = print(|out| {
        if style.json {
            return Ok(write_fillings(out, searcher.fill(&rungs)?, limit)?);
        }
        let colours = Some(searcher.index()).filter(|_| highlight::is_wanted());
        let mut fillings = searcher.fill(&rungs)?.peekable();
        let is_filled = fillings.peek().is_some();
        for ladder in fillings.take(limit.unwrap_or(1)) {
            write_ladder(&ladder?.join(" "), colours, out.by_ref())?;
        }
        Ok(is_filled)
    })?;
    if !is_filled {
        say("no ladder fits those rungs");
    }
    // The ends need not be listed, so a typing mistake in one would otherwise pass unseen.
    for word in rungs.iter().filter(|rung| !rung.contains(['?', '*'])) {
        if !searcher.index().contains(word)? {
            say(format_args!("note: \"{}\" is not in the index", printable(word)));
            suggest(searcher, word)?;
        }
    }
    Ok(if is_filled { Status::Answered } else { Status::Negative })
}
