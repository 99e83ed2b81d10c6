//! `ladder-query`: ladders from a prebuilt index.

mod args;
mod batch;
mod fill;
mod highlight;
mod measures;
mod pair;
mod single;

use clap::CommandFactory;

use super::{Outcome, Status, open_index};
use args::{Arguments, Job};
use batch::Lines;

pub fn run(arguments: Arguments) -> Outcome {
    if arguments.setup.run(Arguments::command)? {
        return Ok(Status::Answered);
    }
    let (index, job) = arguments.job()?;
    let index = open_index(index)?;
    let filter = arguments.filter.to_filter(&index)?;
    let searcher = &mut index.searcher_with(&filter)?;
    let (style, json) = (arguments.style(), arguments.json);
    arguments.filter.warn_if_natural(style.natural);
    match job {
        Job::Pair(from, to) => single::pair(searcher, from, to, style),
        Job::Batch(path) => {
            batch::run(&index, &filter, path, Lines::Pairs(style), arguments.threads)
        }
        Job::Requests(path) => {
            batch::run(&index, &filter, path, Lines::Requests, arguments.threads)
        }
        Job::Check(ladder, ends) => single::check(searcher, ladder, ends, json),
        Job::Neighbors(word) => single::neighbors(searcher, word, json),
        Job::Fill(rungs) => fill::run(searcher, rungs, style),
        Job::Measures(path) => measures::table(&index, path, arguments.threads, json),
        Job::Nearest(word, limit) => measures::nearest(&index, word, limit, json),
        Job::Distances(word) => single::distances(searcher, word, json),
    }
}
