//! The two output streams: results go to standard output, and messages to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use crate::printable;

use super::Outcome;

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

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// `1 word`, `2 words`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A message of the library's, with its advice in terms of flags.
pub fn with_flags(message: &crate::Message) -> String {
    let flag = |setting: crate::Setting, value: Option<&str>| {
        format!(
            "--{}{}",
            setting.name().replace('_', "-"),
            value.map(|value| format!(" {value}")).unwrap_or_default()
        )
    };
    message.worded(|advice| advice.worded(flag))
}
