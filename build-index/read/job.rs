//! What the reader hands to the job for which a file is read.

use super::options::Reading;
use super::row::Row;
use crate::compiler::report::{Cause, Report};
use crate::compiler::sieve::Sieve;
use crate::{Error, Message, Result};

/// One use of a table, such as gathering counts.
pub(in crate::compiler) trait Job {
    /// Chooses the columns, before any row is given.
    fn begin(&mut self, head: &Head, sink: &mut Sink) -> Result<()>;

    /// Takes a row that has a filled cell.
    fn row(&mut self, row: &Row, sink: &mut Sink) -> Result<()>;

    /// Takes a line that is one word, as most lines of most lists are. A job can skip making a row
    /// of it. `is_normal` says that the word is known to be in normal form.
    fn word(&mut self, word: &str, _is_normal: bool, line: u64, sink: &mut Sink) -> Result<()> {
        self.row(Row::default().restart(Some(line)).push(word), sink)
    }

    /// Called after the last row.
    fn finish(&mut self, _sink: &mut Sink) -> Result<()> {
        Ok(())
    }
}

/// The top of a table.
pub(in crate::compiler) struct Head {
    /// Empty if the columns have no names.
    pub headings: Row,
    /// The first rows below the header.
    pub sample: Vec<Row>,
    /// The columns that the user named, counting from 0.
    pub named: Vec<usize>,
    /// False for a plain list.
    pub is_table: bool,
}

/// Where the account of one file is kept: what was skipped, notes and warnings.
pub(in crate::compiler) struct Sink<'a> {
    pub name: &'a str,
    pub reading: &'a Reading,
    pub sieve: &'a mut Sieve,
    pub report: &'a mut Report,
}

impl Sink<'_> {
    /// Counts an entry that is left out because of its place in the file, whatever its text.
    pub fn skip(&mut self, cause: Cause, text: &str) {
        self.sieve.tally().skip(cause, text);
    }

    /// Counts an entry that is kept, word or not.
    pub fn keep(&mut self, text: &str) {
        self.sieve.tally().keep(text, false);
    }

    pub fn note(&mut self, note: impl Into<Message>) {
        self.report.note(self.name, note);
    }

    pub fn warn(&mut self, warning: impl Into<Message>) {
        self.report.warn(self.name, warning);
    }

    pub fn error(&self, line: Option<u64>, problem: impl Into<Message>) -> Error {
        Error::bad_input(self.name, line, problem)
    }

    /// For a list that has no columns, fails if the options speak of any.
    pub(super) fn require_no_columns(&self) -> Result<()> {
        if self.reading.wants_table() {
            return Err(
                self.error(None, "it is not a table, so it has no columns, header or delimiter")
            );
        }
        Ok(())
    }
}
