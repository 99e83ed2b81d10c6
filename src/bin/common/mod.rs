//! What the two commands share: exit codes, the two output streams, and some options.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Command, Parser};
use word_ladder::compiler::read_words;
use word_ladder::{Error, Filter, Index, printable};

/// How a command ended. Its number is the exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Answered = 0,
    /// No ladder, an illegal one, or too few puzzles.
    Negative = 1,
    Failed = 2,
}

pub enum Failure {
    /// Whoever read the output has left, as `head` does. That is no error.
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
            error => Failure::Message(error.to_string()),
        }
    }
}

/// A bare I/O error is one of output. Those of input go through [`Failure::about`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Message(format!("cannot write the output: {error}")),
        }
    }
}

/// Parses the arguments and runs `command`.
pub fn run<Arguments: Parser>(command: impl FnOnce(Arguments) -> Outcome) -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(arguments) => command(arguments),
        // The message quotes the arguments, which may hold anything.
        Err(error) if error.use_stderr() => {
            error.render().to_string().lines().for_each(|line| say(printable(line)));
            Ok(Status::Failed)
        }
        Err(help) => help.print().map(|()| Status::Answered).map_err(Failure::from),
    };
    ExitCode::from(outcome.map_or_else(Failure::report, |status| status as u8))
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn say(line: impl Display) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Runs `write` on buffered standard output, and flushes it.
pub fn print<T>(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> Outcome<T>) -> Outcome<T> {
    let mut out = BufWriter::new(io::stdout().lock());
    let value = write(&mut out)?;
    out.flush()?;
    Ok(value)
}

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// `1 word`, `2 words`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The file at `path`, or standard input for `-`.
pub fn open_input(path: &Path) -> Outcome<Box<dyn Read + Send>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| Failure::about(path, error))?))
}

/// The index at `path`, or else the embedded one.
pub fn open_index(path: Option<&Path>) -> Outcome<Index> {
    match path {
        Some(path) => Ok(Index::open(path)?),
        #[cfg(feature = "english")]
        None => Ok(Index::english()),
        #[cfg(not(feature = "english"))]
        None => Err(Failure::Message("name an index: this build has no embedded one".into())),
    }
}

/// The words of an option's value, which commas or spaces separate.
pub fn split_list(list: &str) -> impl Iterator<Item = &str> {
    list.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}

pub fn warn(report: &word_ladder::compiler::Report) {
    report.warnings().iter().for_each(|warning| say(format_args!("warning: {warning}")));
}

#[derive(Args)]
#[command(next_help_heading = "Which words")]
pub struct FilterArgs {
    /// Do not pass through these words, separated by commas
    #[arg(long, value_name = "WORDS")]
    avoid: Vec<String>,
    /// Do not pass through the words listed in FILE
    #[arg(long, value_name = "FILE")]
    avoid_file: Vec<PathBuf>,
    /// Pass only through words of rank N or better
    #[arg(long, value_name = "N")]
    top: Option<u32>,
    /// Of the shortest ladders, keep those with the commonest words
    #[arg(long)]
    prefer_common: bool,
}

impl FilterArgs {
    pub fn to_filter(&self) -> Outcome<Filter> {
        let mut filter = Filter::new().top(self.top).prefer_common(self.prefer_common);
        for path in &self.avoid_file {
            // The index may have words with symbols, and avoiding one that it lacks does no harm.
            let (words, report) = read_words(path, true)?;
            warn(&report);
            filter = filter.avoid(words);
        }
        Ok(filter.avoid(self.avoid.iter().flat_map(|list| split_list(list))))
    }
}

#[derive(Args)]
#[command(next_help_heading = "Setting up")]
pub struct SetupArgs {
    /// Print a completion script for SHELL
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<clap_complete::Shell>,
    /// Write the man pages into FOLDER
    #[arg(long, value_name = "FOLDER", exclusive = true)]
    man_pages: Option<PathBuf>,
}

impl SetupArgs {
    /// Does what was asked, and returns whether anything was.
    pub fn run(&self, command: fn() -> Command) -> Outcome<bool> {
        if let Some(shell) = self.completions {
            // The generator panics if a write fails, so it writes to memory.
            let (mut command, mut script) = (command(), Vec::new());
            let name = command.get_name().to_owned();
            clap_complete::generate(shell, &mut command, name, &mut script);
            print(|out| Ok(out.write_all(&script)?))?;
        }
        if let Some(folder) = &self.man_pages {
            std::fs::create_dir_all(folder)
                .and_then(|()| clap_mangen::generate_to(command(), folder))
                .map_err(|error| Failure::about(folder, error))?;
        }
        Ok(self.completions.is_some() || self.man_pages.is_some())
    }
}
