//! `ladder-index puzzles`.

use std::path::{Path, PathBuf};

use super::IndexArg;
use super::puzzle_csv::Columns;
use super::puzzle_output::{OutputArgs, note_words};
use crate::cli::progress::with_progress;
use crate::cli::reports::{list_notes, read_word_files, warn};
use crate::cli::{Failure, FilterArgs, Outcome, Status, counted, open_index, say, shown};
use crate::compiler::{Input, parts};
use crate::files::{ListOptions, Source, read_puzzles};
use crate::questions::PuzzleQuestion;
use crate::{
    Index, Job, Puzzle, PuzzleOptions, PuzzlePair, Redrawn, RefusedPair, Shortage, printable,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    #[command(flatten)]
    question: PuzzleQuestion,
    /// Draw from all the words, even rare and accept-only ones
    #[arg(long, overrides_with = "natural")]
    no_natural: bool,
    /// Give every puzzle as it is drawn, however like a recent one it is
    #[arg(long, overrides_with = "varied")]
    no_varied: bool,
    /// Set your own puzzles, in order: words to start from, pairs of words, or a table of from, to, title, ladder and clues
    #[arg(long, value_name = "FILE", conflicts_with_all = ["related", "theme"])]
    pairs: Option<PathBuf>,
    /// Take the ends only from the words in FILE
    #[arg(long, value_name = "FILE")]
    ends: Vec<PathBuf>,
    /// Mend the calendar in FILE: keep each puzzle on its day while its words are allowed and its par holds, and draw the other days
    #[arg(long, value_name = "FILE", conflicts_with = "pairs")]
    keep: Option<PathBuf>,
    /// Leave out the puzzles in FILE, which is earlier output
    #[arg(long, value_name = "FILE")]
    skip: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = open_index(arguments.index.index.as_deref(), arguments.filter.moves)?;
    let options = arguments.options(&index)?;
    let mut output = arguments.output.open(Columns::of(&options))?;

    note_words("note: these words of --ends can end no puzzle", &index.unusable_ends(&options)?);

    let (number, mut last_day) = (arguments.question.number(&options), None);
    let puzzles = with_progress("finding the possible ends", |meter, job| -> Outcome<_> {
        let mut puzzles = index.puzzles(&options)?;
        let found = std::iter::from_fn(|| puzzles.next_in(job));
        for puzzle in found.take(number.unwrap_or(usize::MAX)) {
            let puzzle = puzzle?;
            if options.blanks && puzzle.pattern.is_none() {
                meter.make_way(|| note_missing_pattern(&puzzle));
            }
            last_day.clone_from(&puzzle.date);
            // The next may be minutes away, so each goes out as soon as it is found.
            meter.make_way(|| output.add(puzzle))?;
        }
        Ok(puzzles)
    })?;
    let drawn = output.written;
    if options.pairs.is_none() && !options.is_dated() {
        output.sort_grid();
    }
    let status = output.finish(&index, &options.clues, options.filter.is_clued())?;
    for Redrawn { date, reason } in puzzles.redrawn_among(last_day.as_deref()) {
        let why = reason.map_or("it had none".into(), |reason| reason.to_string());
        say(format_args!("{date} has a new puzzle: {why}"));
    }
    let refused = puzzles.refused();
    refused.iter().for_each(|pair| note_refusal(pair, arguments.pairs.as_deref(), &options));
    if let Some(number) = number.filter(|&number| drawn < number) {
        say(format_args!("found only {} of the {} asked for", counted(drawn, "puzzle"), number));
        explain_shortage(&index, &options, &puzzles.shortage(&Job::new())?)?;
        return Ok(Status::Negative);
    }
    Ok(if refused.is_empty() { status } else { Status::Negative })
}

impl Arguments {
    fn options(&self, index: &Index) -> Outcome<PuzzleOptions> {
        let mut options = self.question.options.clone();
        options.natural = self.no_natural.then_some(false).or(options.natural);
        options.varied = self.no_varied.then_some(false).or(options.varied);
        options.filter = self.filter.to_filter(index, options.is_natural_on(index))?;
        if !self.ends.is_empty() {
            options.ends = Some(read_word_files(&self.ends, index, parts::ends)?);
        }
        for path in &self.skip {
            options.skip.extend(ends_to_skip(path, index)?);
        }
        options.pairs = self.pairs.as_deref().map(|path| own_puzzles(path, index)).transpose()?;
        options.keep = self.keep.as_deref().map(|path| puzzles_in(path, index)).transpose()?;
        options.clues = self.output.clues(index)?;
        Ok(options)
    }
}

/// What `--pairs` names.
pub fn own_puzzles(path: &Path, index: &Index) -> Outcome<Vec<PuzzlePair>> {
    let problem = "it has no pair\n  Puzzles are two words on each line, or a table with the headings from and to";
    Some(puzzles_in(path, index)?)
        .filter(|pairs| !pairs.is_empty())
        .ok_or_else(|| Failure::about(path, problem))
}

fn puzzles_in(path: &Path, index: &Index) -> Outcome<Vec<PuzzlePair>> {
    let read = |source: Source| {
        let (puzzles, report) = read_puzzles(source, &ListOptions::for_lookup(Some(index)))?;
        say(format_args!("{}: read {}", shown(path), counted(puzzles.len(), "puzzle")));
        list_notes(&report);
        warn(&report);
        Ok(puzzles)
    };
    Ok(Input::File(path.into()).open()?.into_value(read, Index::pairs)?)
}

/// A row that lacks an end would skip nothing, so it is an error.
fn ends_to_skip(path: &Path, index: &Index) -> Outcome<Vec<(String, String)>> {
    let ends = |puzzle: &PuzzlePair| match puzzle.ends() {
        ["", _] | [_, ""] => {
            let problem = "expected a puzzle, with a start and a target";
            Err(crate::Error::bad_input(&shown(path), puzzle.line, problem).into())
        }
        [from, to] => Ok((from.into(), to.into())),
    };
    puzzles_in(path, index)?.iter().map(ends).collect()
}

fn note_missing_pattern(puzzle: &Puzzle) {
    let why = if puzzle.chain {
        "it is a chain"
    } else if puzzle.ladder.len() > puzzle.steps + 1 {
        "its ladder is longer than par"
    } else {
        "a pattern has at most 32 rungs, and cannot show , ? or *"
    };
    say(format_args!(
        "note: no pattern from \"{}\" to \"{}\": {why}",
        printable(&puzzle.from),
        puzzle.to
    ));
}

pub fn note_refusal(pair: &RefusedPair, file: Option<&Path>, options: &PuzzleOptions) {
    let line = options.pairs.as_ref().and_then(|pairs| pairs[pair.row - 1].line);
    let place = line.map_or_else(|| format!("row {}", pair.row), |line| format!("line {line}"));
    let file = file.map(shown).unwrap_or_default();
    let [from, to] = [&pair.from, &pair.to].map(|end| printable(end));
    let to = if to.is_empty() { to } else { format!(" to \"{to}\"") };
    say(format_args!("{file}, {place}: no puzzle from \"{from}\"{to}: {}", pair.reason));
}

fn explain_shortage(index: &Index, options: &PuzzleOptions, shortage: &Shortage) -> Outcome<()> {
    if options.on.is_some() {
        say(format_args!("  The calendar ends after {}", counted(shortage.found, "day")));
    }
    if let Some(pairs) = &options.pairs {
        say(format_args!("  The file has {}", counted(pairs.len(), "pair")));
    } else if options.is_related() && shortage.demands.is_empty() {
        say(format_args!("  The index has {}", counted(index.pairs()?.len(), "related pair")));
    } else {
        say(format_args!("  {}", shortage.advice(|name| format!("--{name}"), "--no-natural")));
    }
    Ok(())
}
