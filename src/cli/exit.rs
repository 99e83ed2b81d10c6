//! How a command ends: its exit code, and the message of a failure.

use std::ffi::OsString;
use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::{Error, printable};
use clap::Parser;

use super::{help, say, shown, with_flags};

/// How a command ended. Its number is the exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Answered = 0,
    /// No ladder, an illegal one, or too few puzzles.
    Negative = 1,
    Failed = 2,
}

pub enum Failure {
    /// The reader closed the pipe, as `head` does. That is not an error.
    ClosedPipe,
    Message(String),
}

pub type Outcome<T = Status> = Result<T, Failure>;

impl Failure {
    pub fn about(path: &Path, error: impl Display) -> Failure {
        Failure::Message(format!("{}: {error}", shown(path)))
    }

    /// Tells the user, and returns the exit code.
    pub fn report(self) -> u8 {
        match self {
            Failure::ClosedPipe => Status::Answered as u8,
            Failure::Message(message) => {
                say(format_args!("error: {message}"));
                Status::Failed as u8
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Io { source, .. } if source.kind() == io::ErrorKind::BrokenPipe => source.into(),
            error => Failure::Message(with_flags(&error.message())),
        }
    }
}

/// A bare I/O error comes from writing the output. Errors in reading go through [`Failure::about`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Message(format!("cannot write the output: {error}")),
        }
    }
}

/// Parses the arguments and runs `command`. Returns the exit code.
pub fn run<Arguments: Parser>(
    arguments: impl IntoIterator<Item = OsString>,
    command: impl FnOnce(Arguments) -> Outcome,
) -> u8 {
    let arguments = Vec::from_iter(arguments);
    let is_long = arguments.iter().any(|argument| argument == "--help" || argument == "help");
    let matches = help::arrange(Arguments::command(), is_long).try_get_matches_from(arguments);
    let outcome = match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(arguments) => command(arguments),
        // The message quotes the arguments, which may hold anything.
        Err(error) if error.use_stderr() => {
            error.render().to_string().lines().for_each(|line| say(printable(line)));
            Ok(Status::Failed)
        }
        Err(help) => help.print().map(|()| Status::Answered).map_err(Failure::from),
    };
    outcome.map_or_else(Failure::report, |status| status as u8)
}
