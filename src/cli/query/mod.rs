//! `ladder-query`: ladders from a prebuilt index.

mod args;
mod batch;
mod highlight;
mod measures;
mod notes;
mod text;

use clap::CommandFactory;

use super::{Outcome, Status, open_index, print};
use crate::questions::Question;
use crate::{Job, Searcher};
use args::{Arguments, Mode};
use batch::LineKind;
use text::Style;

pub fn run(mut arguments: Arguments) -> Outcome {
    if arguments.setup.run(Arguments::command)? {
        return Ok(Status::Answered);
    }
    let name = arguments.take_positionals()?;
    let index = open_index(name.as_deref(), arguments.filter.moves)?;
    arguments.read_filter(&index)?;
    let (json, threads) = (arguments.json, arguments.threads.map(usize::from));
    let style = Style { json, length_only: arguments.options.length, highlight: None };
    let (mode, filter) = arguments.mode()?;
    match mode {
        Mode::One(question) => {
            let highlight = Some(&index).filter(|_| highlight::is_wanted());
            let style = Style { highlight, ..style };
            let status = answer_one(&mut index.searcher_with(&filter)?, &question, style)?;
            if status == Status::Negative && name.is_none() {
                notes::note_built_in_words(&question);
            }
            Ok(status)
        }
        Mode::Batch(path, asked) => {
            batch::run(&index, &filter, path, LineKind::Pairs(asked, style), threads)
        }
        Mode::Checks(question) => {
            batch::run(&index, &filter, "-".as_ref(), LineKind::Ladders(&question, style), Some(1))
        }
        Mode::Requests(path) => batch::run(&index, &filter, path, LineKind::Requests, threads),
        Mode::Measures(path, options) => measures::table(&index, path, options, threads, json),
        Mode::Matrix(path) => measures::matrix(&index, path, threads, json),
    }
}

fn answer_one(searcher: &mut Searcher, question: &Question, style: Style) -> Outcome {
    let reply = searcher.answer(question, &mut Job::new())?;
    print(|out| text::write_reply(&reply, style, out))?;
    let findings = notes::Findings::of(&reply);
    drop(reply);
    notes::explain(searcher, question, findings, style)
}
