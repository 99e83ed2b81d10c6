//! `ladder-index verify`.

use std::io::Write;
use std::path::PathBuf;

use crate::{Index, compiler};

use crate::cli::progress::with_progress;
use crate::cli::{Outcome, Status, print, shown};

#[derive(clap::Args)]
pub struct Arguments {
    /// The index
    index: PathBuf,
}

pub fn run(arguments: Arguments) -> Outcome {
    let index = Index::open(&arguments.index)?;
    with_progress("verifying", |_| compiler::verify(&index))?;
    print(|out| Ok(writeln!(out, "{}: ok", shown(&arguments.index))?))?;
    Ok(Status::Answered)
}
