//! The command line, and what it asks for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::{Parser, ValueHint};

use crate::cli::{Failure, FilterArgs, Outcome, SetupArgs};
use crate::questions::{Extra, Mismatch, Options, PairQuestion, Question};
use crate::{Filter, Index, MeasureOptions, printable};

const EXIT_STATUS: &str = "Exit status: 0 if answered, 1 if there is no ladder or it is illegal or unfinished, 2 on an error.";
const MANY: &str = "Many questions at once";

/// Print a shortest word ladder
// There are no subcommands, because `help`, `all` and `check` are words.
#[derive(Parser)]
#[command(name = "ladder-query", version, arg_required_else_help = true, after_long_help = EXIT_STATUS)]
#[command(override_usage = "ladder-query [OPTIONS] [INDEX] [FROM TO]")]
pub struct Arguments {
    /// An index or a list [default: english], then two words
    #[arg(value_name = "INDEX FROM TO", value_hint = ValueHint::FilePath)]
    positionals: Vec<OsString>,
    /// Answer in JSON, one object on each line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub options: Options,
    /// Judge a ladder, such as cold,cord,card; - judges one on each line of standard input
    #[arg(
        long = "check",
        id = "check",
        value_name = "LADDER",
        help_heading = "A ladder that you give"
    )]
    ladder: Option<String>,
    /// Print a table of neighbourhood measures, such as OLD20, for the words in FILE or FILE::COLUMN; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Measures", display_order = 0)]
    measures: Option<PathBuf>,
    /// Print a table of the steps between every two words in FILE or FILE::COLUMN; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Measures")]
    matrix: Option<PathBuf>,
    /// Answer each pair of words in FILE, a line for each; - is standard input; FILE::A,B names a table's columns
    #[arg(long, value_name = "FILE", conflicts_with_all = ["requests", "check"], help_heading = MANY)]
    batch: Option<PathBuf>,
    /// Answer each JSON request in FILE, a line for each; - is standard input
    #[arg(long, value_name = "FILE", help_heading = MANY)]
    requests: Option<PathBuf>,
    /// Use N threads for a batch, requests, measures or a matrix [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = MANY)]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub filter: FilterArgs,
    #[command(flatten)]
    pub setup: SetupArgs,
}

pub enum Mode<'a> {
    One(Question),
    Batch(&'a Path, PairQuestion),
    /// The question is asked of each ladder on standard input.
    Checks(Question),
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
        self.options.check = self.ladder.as_ref().and_then(|ladder| ladder.parse().ok());
        self.catch_slips()?;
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
                self.describe(Mismatch::Conflict { option: "from".into(), question: "batch" }),
            );
        }
        // The words of a batch and the probes come from files, later. Until then these stand in for them.
        let from_batch = self.batch.as_ref().map(|_| Default::default());
        (self.options.from, self.options.to) = ends.or(from_batch).unzip();
        self.options.measures = self.measures.as_ref().map(|_| Default::default());
        self.options.matrix = self.matrix.as_ref().map(|_| Default::default());
        Ok(index.map(PathBuf::from))
    }

    /// Refuses a first word that would be taken for a file, with the command that was probably meant.
    fn catch_slips(&self) -> Outcome<()> {
        let words =
            Vec::from_iter(self.positionals.iter().map(|word| printable(&word.to_string_lossy())));
        let is_word = |text: &String| {
            text.chars().all(char::is_alphabetic)
                && text != "english"
                && text != "phonics"
                && !Path::new(text).exists()
        };
        let checked = self.options.check.as_ref().map(|ladder| printable(&ladder.0.join(",")));
        let (problem, meant) = match (&words[..], checked) {
            ([] | [_, _], _) => return Ok(()),
            ([first, ..], _) if !is_word(first) => return Ok(()),
            (_, Some(first)) => (
                "a ladder to check has commas between its words",
                format!("--check {first},{}", words.join(",")),
            ),
            ([from], _) => {
                ("a ladder needs two words, a start and a target", format!("{from} TARGET"))
            }
            ([from, to, list], _) if Path::new(list).exists() || list.contains('.') => {
                ("the word list or index comes first", format!("{list} {from} {to}"))
            }
            ([from, .., to], _) => (
                "the first word names no file, so give just a start and a target",
                format!("{from} {to}"),
            ),
        };
        refuse(format!("{problem}\n  Try: ladder-query {meant}"))
    }

    /// Reads the filter's files, and moves the filter into the options.
    pub fn read_filter(&mut self, index: &Index) -> Outcome<()> {
        self.options.filter = self.filter.to_filter(index, self.options.natural)?;
        Ok(())
    }

    pub fn mode(&mut self) -> Outcome<(Mode<'_>, Filter)> {
        if self.threads.is_some()
            && [&self.batch, &self.requests, &self.measures, &self.matrix] == [&None; 4]
        {
            return refuse(
                "--threads applies only to --batch, --requests, --measures and --matrix",
            );
        }
        let mut options = std::mem::take(&mut self.options);
        if let Some(path) = &self.requests {
            // The filter applies to every request. All other options are each request's own.
            let filter = std::mem::take(&mut options.filter);
            let Some(option) = options.first_given() else {
                return Ok((Mode::Requests(path), filter));
            };
            return refuse(self.describe(Mismatch::Conflict { option, question: "requests" }));
        }
        let (question, filter) =
            options.into_question().or_else(|why| refuse(self.describe(why)))?;
        let mode = match (question, &self.batch, self.measures.as_ref().or(self.matrix.as_ref())) {
            (Question::Pair { asked, .. }, Some(_), _)
                if has_several_lines(asked) && !self.json =>
            {
                return refuse("in a batch, an answer of several lines needs --json");
            }
            (Question::Pair { asked, .. }, Some(path), _) => Mode::Batch(path, asked),
            (Question::Measures(_, options), _, Some(path)) => Mode::Measures(path, options),
            (_, _, Some(path)) => Mode::Matrix(path),
            (question, ..) if self.ladder.as_deref() == Some("-") => Mode::Checks(question),
            (question, ..) => Mode::One(question),
        };
        Ok((mode, filter))
    }

    fn describe(&self, mismatch: Mismatch) -> String {
        let flag = |option: &str| format!("--{}", option.replace('_', "-"));
        match mismatch {
            Mismatch::Conflict { option, question } if option != "from" => {
                format!("{} cannot be used with {}", flag(&option), flag(question))
            }
            Mismatch::Conflict { question, .. } if self.batch.is_some() && question != "batch" => {
                format!("--batch cannot be used with {}", flag(question))
            }
            Mismatch::Conflict { question, .. } => {
                format!("queries with {} take no FROM and TO", flag(question))
            }
            Mismatch::Stray { option, questions } => {
                format!(
                    "{} applies only to {}",
                    flag(option),
                    Vec::from_iter(questions.iter().map(|name| flag(name))).join(" and ")
                )
            }
            Mismatch::MissingWord => MISSING_WORD.into(),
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
