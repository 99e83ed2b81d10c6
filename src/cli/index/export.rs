//! `ladder-index export`.

use std::io::{IsTerminal, Write};

use crate::{Export, printable};

use super::IndexArg;
use crate::cli::{Outcome, Status, print};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    index: IndexArg,
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Words)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The words, sorted, one a line
    Words,
    /// Each edge once, sorted: a word, a tab, a word
    Edges,
    /// The graph, for Graphviz
    Dot,
    /// The words, quoted, so that even those with symbols read back exactly
    Csv,
    /// Counts that give the same ranks to build --ranks
    Frequencies,
    /// Each word's count, with their total
    Counts,
    /// The words marked as ends
    Ends,
    /// The accept-only words
    AcceptOnly,
    /// The words that have clues, with their clues
    Clues,
    /// The related pairs, with their titles and themes
    Pairs,
    /// Every spelling with its sounds
    Pronunciations,
    /// The licence notice
    Notice,
    /// The alphabet, to edit and give to build --alphabet
    Alphabet,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = arguments.index.open()?;
    let format = match arguments.format {
        Format::Words => Export::Words,
        Format::Edges => Export::Edges,
        Format::Dot => Export::Dot,
        Format::Csv => Export::Csv,
        Format::Frequencies => Export::Frequencies,
        Format::Alphabet => Export::Alphabet,
        Format::Counts => Export::Counts,
        Format::Ends => Export::Ends,
        Format::AcceptOnly => Export::AcceptOnly,
        Format::Clues => Export::Clues,
        Format::Pairs => Export::Pairs,
        Format::Pronunciations => Export::Pronunciations,
        Format::Notice => Export::Notice,
    };
    print(|out| {
        // A notice can hold any text, and a terminal must only show it.
        if format == Export::Notice && std::io::stdout().is_terminal() {
            let notice = index.notice()?;
            return Ok(notice.lines().try_for_each(|line| writeln!(out, "{}", printable(line)))?);
        }
        Ok(index.export(format, out)?)
    })?;
    Ok(Status::Answered)
}
