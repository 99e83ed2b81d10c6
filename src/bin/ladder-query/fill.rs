//! `--fill`: ladders that fit a pattern.

use std::io::Write;

use word_ladder::replies::{Extra, Filled};
use word_ladder::{Searcher, printable};

use crate::common::{Outcome, Status, print, say, split_list, write_json};
use crate::highlight;
use crate::pair::{Show, Style, write_ladder};

pub fn run(searcher: &Searcher, rungs: &str, style: Style) -> Outcome {
    let rungs: Vec<&str> = split_list(rungs).collect();
    let limit = match style.show {
        Show::All(Extra::Ladders { limit }) => Some(limit),
        _ => None,
    };
    let is_filled = print(|out| {
        if style.json {
            let reply = Filled::ask(searcher, &rungs, limit)?;
            write_json(out, &reply)?;
            return Ok(reply.length > 0);
        }
        let colours = Some(searcher.index()).filter(|_| highlight::is_wanted());
        let mut fillings = searcher.fill(&rungs)?.peekable();
        let is_filled = fillings.peek().is_some();
        for ladder in fillings.take(limit.unwrap_or(1)) {
            write_ladder(&ladder?.join(" "), colours, out.by_ref())?;
        }
        Ok(is_filled)
    })?;
    if is_filled {
        return Ok(Status::Answered);
    }
    say("no ladder fits those rungs");
    for word in rungs[1..rungs.len() - 1].iter().filter(|rung| !rung.contains(['?', '*'])) {
        if !searcher.index().contains(word)? {
            say(format_args!("  \"{}\" is not in the index", printable(word)));
        }
    }
    Ok(Status::Negative)
}
