//! The command line, and what it asks for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueHint};

use crate::cli::{Failure, FilterArgs, Outcome, SetupArgs};
use crate::questions::{Extra, Options, PairQuestion, Question, Refusal};
use crate::{Index, MeasureOptions, printable};

const AFTER_HELP: &str = "\
Examples:
  ladder-query cold warm                  with the embedded English index
  ladder-query east west --natural        in everyday words
  ladder-query idx.bin hit cog --all      with one that ladder-index built
  ladder-query idx.bin --batch pairs.txt

Exit status: 0 if answered, 1 if there is no ladder or it is illegal, 2 on an error.";

/// Print a shortest word ladder
// There are no subcommands, because `help`, `all` and `check` are words.
#[derive(Parser)]
#[command(name = "ladder-query", version, arg_required_else_help = true, after_help = AFTER_HELP)]
#[command(override_usage = "ladder-query [OPTIONS] [INDEX] [FROM TO]")]
pub struct Arguments {
    /// The index, unless it is the embedded one; then the start and the target
    #[arg(value_name = "INDEX FROM TO", value_hint = ValueHint::FilePath)]
    positionals: Vec<OsString>,
    /// Answer in JSON, one object on each line
    #[arg(long)]
    pub json: bool,
    /// Answer each pair of words in FILE, a line for each; - is standard input; FILE::A,B names a table's columns
    #[arg(long, value_name = "FILE", conflicts_with_all = ["requests", "check"])]
    batch: Option<PathBuf>,
    /// Answer each JSON request in FILE, a line for each; - is standard input
    #[arg(long, value_name = "FILE")]
    requests: Option<PathBuf>,
    /// Use N threads for a batch, requests, measures or a matrix [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub options: Options,
    /// Print a table of neighbourhood measures, such as OLD20, for the words in FILE or FILE::COLUMN; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Other questions")]
    measures: Option<PathBuf>,
    /// Print a table of the steps between every two words in FILE or FILE::COLUMN; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Other questions")]
    matrix: Option<PathBuf>,
    #[command(flatten)]
    filter: FilterArgs,
    #[command(flatten)]
    pub setup: SetupArgs,
}

pub enum Job<'a> {
    One(Question<'a>),
    Batch(&'a Path, PairQuestion),
    Requests(&'a Path),
    Measures(&'a Path, MeasureOptions),
    Matrix(&'a Path),
}

const MISSING_WORD: &str =
    "a word is missing: a ladder needs a start and a target\n  Usage: ladder-query [INDEX] FROM TO";

fn refuse<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Failure::Message(message.into()))
}

impl Arguments {
    /// Moves FROM and TO into the options, and returns the index's path if there is one.
    pub fn take_positionals(&mut self) -> Outcome<Option<PathBuf>> {
        let is_path = |text: &OsString| text.to_string_lossy().contains(['.', '/', '\\']);
        let (index, ends) = match &self.positionals[..] {
            [] => (None, None),
            [index] => (Some(index), None),
            [first, _] if is_path(first) => return refuse(MISSING_WORD),
            [from, to] => (None, Some((word(from)?, word(to)?))),
            [index, from, to] => (Some(index), Some((word(from)?, word(to)?))),
            _ => return refuse("too many words\n  Usage: ladder-query [INDEX] FROM TO"),
        };
        if ends.is_some() && self.batch.is_some() {
            return refuse(
                self.describe(Refusal::Conflict { option: "from".into(), question: "batch" }),
            );
        }
        // The words of a batch and the probes come from files, later. Until then these stand in for them.
        let from_batch = self.batch.as_ref().map(|_| Default::default());
        (self.options.from, self.options.to) = ends.or(from_batch).unzip();
        self.options.measures = self.measures.as_ref().map(|_| Default::default());
        self.options.matrix = self.matrix.as_ref().map(|_| Default::default());
        Ok(index.map(PathBuf::from))
    }

    /// Reads the filter's files, and moves the filter into the options.
    pub fn read_filter(&mut self, index: &Index) -> Outcome<()> {
        self.options.filter = self.filter.to_filter(index, self.options.natural)?;
        Ok(())
    }

    pub fn job(&self) -> Outcome<Job<'_>> {
        if self.threads.is_some()
            && [&self.batch, &self.requests, &self.measures, &self.matrix] == [&None; 4]
        {
            return refuse(
                "--threads applies only to --batch, --requests, --measures and --matrix",
            );
        }
        let given = self.options.given();
        if let Some(path) = &self.requests {
            // Each request has its own options.
            let Some(option) = given.into_iter().next() else { return Ok(Job::Requests(path)) };
            return refuse(self.describe(Refusal::Conflict { option, question: "requests" }));
        }
        let question = self.options.question(&given).or_else(|why| refuse(self.describe(why)))?;
        match (question, &self.batch, self.measures.as_ref().or(self.matrix.as_ref())) {
            (Question::Pair { asked, .. }, Some(_), _)
                if has_several_lines(asked) && !self.json =>
            {
                refuse("in a batch, an answer of several lines needs --json")
            }
            (Question::Pair { asked, .. }, Some(path), _) => Ok(Job::Batch(path, asked)),
            (Question::Measures(_, options), _, Some(path)) => Ok(Job::Measures(path, options)),
            (_, _, Some(path)) => Ok(Job::Matrix(path)),
            _ => Ok(Job::One(question)),
        }
    }

    fn describe(&self, refusal: Refusal) -> String {
        let flag = |option: &str| format!("--{}", option.replace('_', "-"));
        match refusal {
            Refusal::Conflict { option, question } if option != "from" => {
                format!("{} cannot be used with {}", flag(&option), flag(question))
            }
            Refusal::Conflict { question, .. } if self.batch.is_some() && question != "batch" => {
                format!("--batch cannot be used with {}", flag(question))
            }
            Refusal::Conflict { question, .. } => {
                format!("queries with {} take no FROM and TO", flag(question))
            }
            Refusal::StrayLimit => "--limit applies only to --all and --nearest".into(),
            Refusal::MissingWord => MISSING_WORD.into(),
        }
    }
}

fn word(text: &OsString) -> Outcome<String> {
    match text.to_str() {
        Some(word) => Ok(word.into()),
        None => refuse(format!("\"{}\" is not valid UTF-8", printable(&text.to_string_lossy()))),
    }
}

fn has_several_lines(asked: PairQuestion) -> bool {
    match asked {
        PairQuestion::Shortest | PairQuestion::Composed { .. } => false,
        PairQuestion::AllShortest(extra) => extra != Extra::Count,
        PairQuestion::Natural { with_hints } => with_hints,
    }
}
