//! `ladder-index`: builds indexes, and tells what is in them.

mod build;
mod chains;
mod export;
mod info;
mod puzzle_csv;
mod puzzle_output;
mod puzzles;
mod stats;
mod verify;
mod worksheet_file;

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand};

use super::{Outcome, SetupArgs, Status, open_index};
use crate::Index;

/// Build word-ladder indexes, set puzzles, and look inside an index
#[derive(Parser)]
#[command(name = "ladder-index", version, arg_required_else_help = true)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    setup: SetupArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Compile word lists into an index
    Build(Box<build::Arguments>),
    /// Set puzzles, and write worksheets
    Puzzles(Box<puzzles::Arguments>),
    /// Compose chains through a spelling list, or for phonics
    Chains(Box<chains::Arguments>),
    /// Describe an index
    Info(info::Arguments),
    /// Check that an index is whole, and agrees with its words
    Verify(verify::Arguments),
    /// Write out an index's words, its graph, or any other part
    Export(export::Arguments),
    /// Measure the graph, overall and for each word length
    Stats(stats::Arguments),
}

pub fn run(arguments: Arguments) -> Outcome {
    match arguments.command {
        Some(Command::Build(arguments)) => build::run(*arguments),
        Some(Command::Info(arguments)) => info::run(arguments),
        Some(Command::Verify(arguments)) => verify::run(arguments),
        Some(Command::Export(arguments)) => export::run(arguments),
        Some(Command::Puzzles(arguments)) => puzzles::run(*arguments),
        Some(Command::Chains(arguments)) => chains::run(*arguments),
        Some(Command::Stats(arguments)) => stats::run(arguments),
        None => arguments.setup.run(Arguments::command).map(|_| Status::Answered),
    }
}

#[derive(clap::Args)]
struct IndexArg {
    /// An index, a word list, or phonics [default: english]
    index: Option<PathBuf>,
}

impl IndexArg {
    fn open(&self) -> Outcome<Index> {
        open_index(self.index.as_deref(), None)
    }
}

/// A size for people to read.
fn size(bytes: u64) -> indicatif::HumanBytes {
    indicatif::HumanBytes(bytes)
}
