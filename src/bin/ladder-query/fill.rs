//! `--fill`: ladders that fit a pattern.

use std::io::Write;

use serde::Serialize;
use word_ladder::{Searcher, printable};

use crate::common::{Outcome, Status, print, say, split_list, write_json};
use crate::highlight;
use crate::pair::{Show, Style, write_ladder};

#[derive(Serialize)]
struct Filled<'a> {
    length: usize,
    steps: Option<usize>,
    ladder: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    ladders: Option<Vec<Vec<String>>>,
}

pub fn run(searcher: &Searcher, rungs: &str, style: Style) -> Outcome {
    let rungs: Vec<&str> = split_list(rungs).collect();
    let mut fillings = searcher.fill(&rungs)?;
    let first = fillings.next().transpose()?;
    let limit = if let Show::All { limit } = style.show { Some(limit) } else { None };
    let mut all = first.clone().map(Ok).into_iter().chain(fillings).take(limit.unwrap_or(1));
    print(|out| {
        if style.json {
            let ladder = first.as_deref().unwrap_or_default();
            let ladders = limit.map(|_| all.collect()).transpose()?;
            return Ok(write_json(
                out,
                &Filled {
                    length: ladder.len(),
                    steps: ladder.len().checked_sub(1),
                    ladder,
                    ladders,
                },
            )?);
        }
        let colours = Some(searcher.index()).filter(|_| highlight::is_wanted());
        all.try_for_each(|ladder| Ok(write_ladder(&ladder?.join(" "), colours, out.by_ref())?))
    })?;
    if first.is_some() {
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
