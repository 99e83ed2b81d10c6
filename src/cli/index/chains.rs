//! `ladder-index chains`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::IndexArg;
use super::puzzle_csv::Columns;
use super::puzzle_output::OutputArgs;
use super::puzzles::{note_refusal, own_puzzles};
use crate::cli::progress::with_progress;
use crate::cli::reports::read_word_files;
use crate::cli::{FilterArgs, Outcome, Status, open_index, print, say};
use crate::compiler::parts;
use crate::{ChainOptions, Chains, Grapheme, PuzzleOptions, Unplaced, printable};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// Make the words of the spelling list in FILE the answers
    #[arg(long, value_name = "FILE")]
    through: Option<PathBuf>,
    #[command(flatten)]
    options: ChainOptions,
    /// Check and write your own chains, which are in FILE, each on a line or as earlier output
    #[arg(long, value_name = "FILE", conflicts_with_all = ["through", "focus", "rungs", "number", "letters", "seed"])]
    pairs: Option<PathBuf>,
    /// List the graphemes of the index phonics, each with a key word, in a usual teaching order
    #[arg(long, conflicts_with_all = ["through", "focus", "pairs", "worksheet", "json", "csv"])]
    graphemes: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    filter: FilterArgs,
}

pub fn run(arguments: Arguments) -> Outcome {
    if arguments.graphemes {
        return list_graphemes();
    } else if let Some(path) = &arguments.pairs {
        return set_own_chains(&arguments, path);
    }
    let index = arguments.index.open()?;
    let read = |path: &PathBuf| read_word_files(std::slice::from_ref(path), &index, parts::words);
    let options = ChainOptions {
        through: arguments.through.as_ref().map(read).transpose()?,
        moves: arguments.filter.moves,
        clues: arguments.output.clues(&index)?,
        filter: arguments.filter.to_filter(&index, true)?,
        ..arguments.options
    };
    let mut output = arguments.output.open(Columns { chain: true, ..Columns::default() })?;
    let Chains { chains, unplaced, shortfall } =
        with_progress("composing chains", |_, job| index.chains(&options, job))?;
    let are_too_few = options.through.is_none() && chains.len() < options.number.unwrap_or(1);
    chains.into_iter().try_for_each(|chain| output.add(chain))?;
    output.finish(&index, &options.clues, true)?;
    for Unplaced { word, reason } in &unplaced {
        say(format_args!("no chain has \"{}\": {reason}", printable(word)));
    }
    shortfall.iter().for_each(say);
    Ok(if are_too_few || !unplaced.is_empty() { Status::Negative } else { Status::Answered })
}

fn set_own_chains(arguments: &Arguments, path: &Path) -> Outcome {
    let index = open_index(arguments.index.index.as_deref(), arguments.filter.moves)?;
    let mut pairs = own_puzzles(path, &index)?;
    pairs.iter_mut().for_each(|pair| pair.chain = true);
    let options = PuzzleOptions {
        pairs: Some(pairs),
        clues: arguments.output.clues(&index)?,
        ..PuzzleOptions::default()
    };
    let (mut output, mut chains) =
        (arguments.output.open(Columns::of(&options))?, index.puzzles(&options)?);
    chains.try_for_each(|chain| output.add(chain?))?;
    output.finish(&index, &options.clues, true)?;
    chains.refused().iter().for_each(|pair| note_refusal(pair, Some(path), &options));
    Ok(if chains.refused().is_empty() { Status::Answered } else { Status::Negative })
}

fn list_graphemes() -> Outcome {
    print(|out| {
        for Grapheme { name, key_word, sound, .. } in Grapheme::all() {
            writeln!(out, "{name:<10} {key_word:<8} /{sound}/")?;
        }
        Ok(())
    })?;
    Ok(Status::Answered)
}
