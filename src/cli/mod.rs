//! The two commands: their arguments, their text output and their exit codes.
//!
//! This is the only module that prints. It is public so that the programs in `src/bin` and the
//! wheel can call it, and is not part of the promised API.

mod exit;
mod filter_args;
mod help;
mod index;
mod input;
mod output;
mod progress;
mod query;
mod reports;
mod setup;

use std::ffi::OsString;

use crate::questions::write_json;
use exit::{Failure, Outcome, Status};
use filter_args::FilterArgs;
use input::{BatchInput, open_index};
use output::{counted, print, say, shown, with_flags};
use setup::SetupArgs;

/// Runs `ladder-query` and returns its exit code. The first argument is the program's name.
pub fn ladder_query(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    exit::run(arguments, query::run)
}

/// Runs `ladder-index` and returns its exit code. The first argument is the program's name.
pub fn ladder_index(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    exit::run(arguments, index::run)
}
