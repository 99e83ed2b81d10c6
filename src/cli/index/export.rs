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
    #[arg(long, value_enum, default_value_t = Export::Words)]
    format: Export,
}

pub fn run(Arguments { index, format }: Arguments) -> Outcome {
    let index = index.open()?;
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
