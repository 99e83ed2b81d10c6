//! `ladder-index verify`.

use std::io::Write;
use std::path::PathBuf;

use crate::compiler::Input;
use crate::{Index, compiler};

use crate::cli::progress::with_progress;
use crate::cli::{Outcome, Status, print, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// The index
    index: PathBuf,
}

pub fn run(arguments: Arguments) -> Outcome {
    // Only `english` and `phonics` name an index and no file.
    let index = if arguments.index.exists() {
        None
    } else {
        Input::<()>::File(arguments.index.clone()).open()?.index().cloned()
    };
    let index = index.map_or_else(|| Index::open(&arguments.index), Ok)?;
    with_progress("verifying", |_, _| compiler::verify(&index))?;
    print(|out| Ok(writeln!(out, "{}: ok", shown(&arguments.index))?))?;
    Ok(Status::Answered)
}
