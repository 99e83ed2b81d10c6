//! Word lists as people have them.
//!
//! ```text
//! source ─ lines ─┬─ text ─────┬─ rows of cells ─ table: which cell is the word? ─ sieve: is it one?
//!                 ├─ json ─────┤
//!                 └─ hunspell ─┘
//! ```

mod advice;
mod affixes;
mod columns;
mod hunspell;
mod json;
mod options;
mod row;
mod source;
mod table;
mod text;

#[cfg(feature = "cli")]
pub(crate) use affixes::affix_file_of;
pub use options::{Column, Delimiter, FrequencyColumns};
pub(super) use options::{Purpose, Reading};
pub(super) use source::{Source, encoding_for};

use super::Report;
use super::report::Cause;
use super::sieve::Sieve;
use crate::{Error, Message, Result};
use source::Kind;

/// Something that may be a word.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub text: &'a str,
    pub value: Value<'a>,
    /// JSON has no lines to speak of.
    pub line: Option<u64>,
}

/// The cell that goes with an entry's word. Only files of frequencies and of clues have a use for it.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    /// This should be a count. The heading of its column comes second.
    Count(&'a str, &'a str),
    /// This should be a rank.
    Rank(&'a str),
    /// The entry comes with no number. This is empty, or other text.
    Other(&'a str),
}

/// Takes each entry, with its normalised word unless the sieve has skipped it.
pub(super) type Receiver<'a> = &'a mut dyn FnMut(Option<&str>, Entry) -> Result<()>;

/// Where a list's entries go, and what is said about it.
struct Sink<'a> {
    name: &'a str,
    reading: &'a Reading,
    sieve: &'a mut Sieve,
    report: &'a mut Report,
    receive: Receiver<'a>,
}

impl Sink<'_> {
    #[inline]
    fn entry(&mut self, entry: Entry) -> Result<()> {
        if self.reading.purpose == Purpose::Probes {
            self.sieve.tally().keep(entry.text, false);
            return (self.receive)(None, entry);
        }
        (self.receive)(self.sieve.sift(entry.text), entry)
    }

    /// Counts an entry that is left out for where it stands, whatever its text.
    fn skip(&mut self, cause: Cause, text: &str) {
        self.sieve.tally().skip(cause, text);
    }

    fn note(&mut self, note: impl Into<Message>) {
        self.report.note(self.name, note);
    }

    fn warn(&mut self, warning: impl Into<Message>) {
        self.report.warn(self.name, warning);
    }

    fn error(&self, line: Option<u64>, problem: impl Into<Message>) -> Error {
        Error::bad_input(self.name, line, problem)
    }

    /// For a list that has no columns, fails if the options speak of any.
    fn require_no_columns(&self) -> Result<()> {
        if self.reading.wants_table() {
            Err(self.error(None, "it is not a table, so it has no columns, header or delimiter"))
        } else {
            Ok(())
        }
    }
}

/// Reads `source`, and gives `receive` its entries.
pub(super) fn entries(
    source: Source,
    reading: &Reading,
    sieve: &mut Sieve,
    report: &mut Report,
    receive: Receiver,
) -> Result<()> {
    let name = source.name.clone();
    let sink = &mut Sink { name: &name, reading, sieve, report, receive };
    let other_reading = match source.kind {
        Kind::Json | Kind::JsonLines => json::read(source, sink)?,
        Kind::Hunspell => hunspell::read(source, sink).map(|()| None)?,
        _ if reading.split => text::read_split(source, sink).map(|()| None)?,
        Kind::Text | Kind::Csv | Kind::Tsv => text::read(source, sink)?,
    };
    if reading.purpose == Purpose::List {
        sieve.warn_of_script(&name, report);
    }
    let tally = std::mem::take(sieve.tally());
    if let (Some(encoding), Some(examples)) = (reading.encoding, tally.non_ascii_examples()) {
        report.note(&name, format!("read as {}, it has words such as {examples}", encoding.name()));
    }
    report.add(&name, tally, other_reading);
    Ok(())
}
