//! `ladder-query`: ladders from a prebuilt index.

mod args;
mod batch;
mod highlight;
mod measures;
mod notes;
mod text;

use clap::CommandFactory;

use super::{Outcome, Status, open_index, print};
use crate::budget::Budget;
use crate::questions::Question;
use args::{Arguments, Job};
use batch::Lines;
use text::Style;

pub fn run(mut arguments: Arguments) -> Outcome {
    if arguments.setup.run(Arguments::command)? {
        return Ok(Status::Answered);
    }
    let index = open_index(arguments.take_positionals()?.as_deref())?;
    arguments.read_filter(&index)?;
    let Arguments { options, json, threads, .. } = &arguments;
    let style = Style { json: *json, length_only: options.length, highlight: None };
    match arguments.job()? {
        Job::One(question) => {
            let highlight = Some(&index).filter(|_| highlight::is_wanted());
            let searcher = &mut index.searcher_with(&options.filter)?;
            answer_one(searcher, question, Style { highlight, ..style })
        }
        Job::Batch(path, asked) => {
            batch::run(&index, &options.filter, path, Lines::Pairs(asked, style), *threads)
        }
        Job::Requests(path) => batch::run(&index, &options.filter, path, Lines::Requests, *threads),
        Job::Measures(path, options) => measures::table(
            &index,
            path,
            crate::MeasureOptions { threads: threads.map(usize::from), ..options },
            *json,
        ),
        Job::Matrix(path) => measures::matrix(&index, path, threads.map(usize::from), *json),
    }
}

fn answer_one(searcher: &mut crate::Searcher, question: Question, style: Style) -> Outcome {
    let reply = searcher.answer(question, Budget::unlimited())?;
    print(|out| text::write_reply(&reply, style, out))?;
    let findings = notes::Findings::of(&reply);
    drop(reply);
    notes::explain(searcher, question, findings, style)
}
