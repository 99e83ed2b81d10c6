//! `ladder-index verify`.

use std::io::Write;
use std::path::PathBuf;

use crate::compiler::input::index_named;
use crate::{Index, compiler};

use crate::cli::progress::with_progress;
use crate::cli::{Outcome, Status, print, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// The index
    index: PathBuf,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = index_named(&arguments.index)?.map_or_else(|| Index::open(&arguments.index), Ok)?;
    with_progress("verifying", |_, _| compiler::verify(&index))?;
    print(|out| Ok(writeln!(out, "{}: ok", shown(&arguments.index))?))?;
    Ok(Status::Answered)
}
