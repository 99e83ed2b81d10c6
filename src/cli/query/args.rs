//! The command line, and what it asks for.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::printable;
use crate::replies::{Extra, NEAREST};
use clap::{ArgGroup, Parser, ValueHint};

use super::pair::{Show, Style};
use crate::cli::{Failure, FilterArgs, Outcome, SetupArgs};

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
#[command(group = ArgGroup::new("question").args(
    ["length", "all", "count", "hint", "dot", "check", "neighbors", "distances", "measures", "nearest"]
))]
pub struct Arguments {
    /// The index, unless it is the embedded one; then the start and the target
    #[arg(value_name = "INDEX FROM TO", value_hint = ValueHint::FilePath)]
    positionals: Vec<OsString>,
    /// Give the ladder of the most everyday words, even if it is longer
    #[arg(long, conflicts_with_all = ["all", "count", "dot", "check", "neighbors", "distances"])]
    natural: bool,
    /// Answer in JSON, an object a line
    #[arg(long)]
    pub json: bool,
    /// Answer each pair of words in FILE, a line for each; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "neighbors", "distances"])]
    batch: Option<PathBuf>,
    /// Answer each JSON request in FILE, a line for each; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "question", conflicts_with_all = NOT_ABOUT_LADDERS)]
    requests: Option<PathBuf>,
    /// Use N threads for a batch, requests or measures [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Print the number of words in the ladder
    #[arg(long, help_heading = QUESTIONS)]
    length: bool,
    /// Print every shortest ladder, in order
    #[arg(long, help_heading = QUESTIONS)]
    all: bool,
    /// Stop --all after N ladders, or --nearest after N words
    #[arg(long, value_name = "N", help_heading = QUESTIONS)]
    limit: Option<usize>,
    /// Print the number of shortest ladders
    #[arg(long, help_heading = QUESTIONS)]
    count: bool,
    /// Print the words that can come next
    #[arg(long, help_heading = QUESTIONS)]
    hint: bool,
    /// Draw every shortest ladder, for Graphviz
    #[arg(long, help_heading = QUESTIONS)]
    dot: bool,
    /// Judge a ladder, its words separated by commas; with FROM and TO it may be unfinished
    #[arg(long, value_name = "LADDER", conflicts_with = "prefer_common", help_heading = QUESTIONS)]
    check: Option<String>,
    /// Print the words one step from WORD
    #[arg(long, value_name = "WORD", conflicts_with = "prefer_common", help_heading = QUESTIONS)]
    neighbors: Option<String>,
    /// Print each word that reaches WORD, and its ladder's length
    #[arg(long, value_name = "WORD", conflicts_with = "prefer_common", help_heading = QUESTIONS)]
    distances: Option<String>,
    /// Fill in a ladder such as 'cold,c?r?,*,w???,warm', where ? is a letter and * a word
    #[arg(long, value_name = "RUNGS", help_heading = QUESTIONS)]
    #[arg(conflicts_with_all = ["length", "count", "hint", "dot", "check", "neighbors", "distances", "batch", "natural", "prefer_common"])]
    fill: Option<String>,
    /// Print a table of neighbourhood measures, such as OLD20, for the words in FILE; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = NOT_ABOUT_LADDERS, help_heading = QUESTIONS)]
    measures: Option<PathBuf>,
    /// Print the words nearest to WORD by edit distance: 20, or --limit
    #[arg(long, value_name = "WORD", conflicts_with_all = NOT_ABOUT_LADDERS, help_heading = QUESTIONS)]
    nearest: Option<String>,

    #[command(flatten)]
    pub filter: FilterArgs,
    #[command(flatten)]
    pub setup: SetupArgs,
}

const QUESTIONS: &str = "Other questions";

/// The options that mean nothing to a question that is not about ladders, and that each request sets itself.
const NOT_ABOUT_LADDERS: [&str; 8] =
    ["batch", "natural", "fill", "avoid", "avoid_file", "top", "zipf", "prefer_common"];

/// FROM and TO.
type Ends<'a> = (&'a str, &'a str);

pub enum Job<'a> {
    Pair(&'a str, &'a str),
    Batch(&'a Path),
    Requests(&'a Path),
    Check(&'a str, Option<Ends<'a>>),
    Neighbors(&'a str),
    Distances(&'a str),
    Fill(&'a str),
    Measures(&'a Path),
    Nearest(&'a str, usize),
}

fn refuse<T>(message: impl Into<String>) -> Outcome<T> {
    Err(Failure::Message(message.into()))
}

impl Arguments {
    /// The index, if one is named, and what to do with it.
    pub fn job(&self) -> Outcome<(Option<&Path>, Job<'_>)> {
        if self.limit.is_some() && !self.all && self.nearest.is_none() {
            return refuse("--limit applies only to --all and --nearest");
        }
        if self.threads.is_some() && [&self.batch, &self.requests, &self.measures] == [&None; 3] {
            return refuse("--threads applies only to --batch, --requests and --measures");
        }
        if self.batch.is_some() && (self.all || self.hint || self.dot) && !self.json {
            return refuse("in a batch, an answer of several lines needs --json");
        }
        let (index, ends) = self.positionals()?;
        let without_ends = (self.batch.as_deref().map(Job::Batch))
            .or(self.requests.as_deref().map(Job::Requests))
            .or(self.neighbors.as_deref().map(Job::Neighbors))
            .or(self.distances.as_deref().map(Job::Distances))
            .or(self.fill.as_deref().map(Job::Fill))
            .or(self.measures.as_deref().map(Job::Measures))
            .or(self
                .nearest
                .as_deref()
                .map(|word| Job::Nearest(word, self.limit.unwrap_or(NEAREST))));
        let job = match (without_ends, &self.check, ends) {
            (Some(job), _, None) => job,
            (Some(_), _, Some(_)) => {
                return refuse(
                    "--batch, --requests, --fill, --neighbors, --distances, --measures and --nearest take no FROM and TO",
                );
            }
            (None, Some(ladder), ends) => Job::Check(ladder, ends),
            (None, None, Some((from, to))) => Job::Pair(from, to),
            (None, None, None) => return refuse(MISSING_WORD),
        };
        Ok((index, job))
    }

    fn positionals(&self) -> Outcome<(Option<&Path>, Option<Ends<'_>>)> {
        fn word(text: &OsString) -> Outcome<&str> {
            let shown = || printable(&text.to_string_lossy());
            text.to_str().map_or_else(|| refuse(format!("\"{}\" is not valid UTF-8", shown())), Ok)
        }
        let is_path = |text: &OsString| text.to_string_lossy().contains(['.', '/', '\\']);
        match &self.positionals[..] {
            [] => Ok((None, None)),
            [index] => Ok((Some(index.as_ref()), None)),
            [first, _] if is_path(first) => refuse(MISSING_WORD),
            [from, to] => Ok((None, Some((word(from)?, word(to)?)))),
            [index, from, to] => Ok((Some(index.as_ref()), Some((word(from)?, word(to)?)))),
            _ => refuse("too many words\n  Usage: ladder-query [INDEX] FROM TO"),
        }
    }

    pub fn style(&self) -> Style {
        let asked = [
            (self.length, Show::Length),
            (self.all, Show::All(Extra::Ladders { limit: self.limit.unwrap_or(usize::MAX) })),
            (self.count, Show::All(Extra::Count)),
            (self.hint, Show::All(Extra::Hints)),
            (self.dot, Show::All(Extra::Dot)),
        ];
        let show = asked.into_iter().find_map(|(is_asked, show)| is_asked.then_some(show));
        Style {
            show: show.unwrap_or(Show::Ladder),
            natural: self.natural,
            json: self.json,
            highlight: false,
        }
    }
}

const MISSING_WORD: &str =
    "a word is missing: a ladder needs a start and a target\n  Usage: ladder-query [INDEX] FROM TO";
