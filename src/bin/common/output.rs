//! The two output streams: results on one, and words for people on the other.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::Path;

use word_ladder::printable;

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

/// Writes `value` as a line of JSON that is safe to show on a terminal.
pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Printable))?;
    out.write_all(b"\n")
}

/// JSON escapes only the controls in ASCII. This escapes the others that a terminal obeys.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) || printable(text) == text {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match printable(&c.to_string()).starts_with('\\') {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { printable(&path.to_string_lossy()) }
}

/// `1 word`, `2 words`.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
