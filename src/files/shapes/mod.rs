//! The second layer: each shape of file, such as CSV or a workbook, gives rows of cells.

pub(crate) mod delimiter;
pub(crate) mod grid;
pub(crate) mod hunspell;
pub(crate) mod json;
pub(crate) mod row;
pub(crate) mod text;
pub(crate) mod typed_lines;
pub(crate) mod workbook;

use encoding_rs::Encoding;

use self::row::Row;
use super::options::{Column, Delimiter, Purpose, Verbatim};
use super::report::Report;
use crate::Result;

/// How many rows are looked at before anything is decided.
pub(crate) const SAMPLE_ROWS: usize = 1000;

/// What one kind of file, such as a file of clues, usually looks like.
pub(crate) struct Expected {
    pub beside: Beside,
    /// Whether a row has this kind's headings.
    pub is_header: fn(&Row) -> bool,
    /// Whether capitals are enough to mark a first row as a header. In a list of bans that could lose a ban.
    pub trusts_capitals: bool,
}

/// What stands beside each word. It helps to tell a table from a plain list.
#[derive(PartialEq)]
pub(crate) enum Beside {
    Nothing,
    /// A number, which spaces may separate from the word.
    Number,
    /// A clue or a pronunciation.
    Text,
    /// The other words of a puzzle.
    Words,
}

/// All that is known of a file before it is read.
pub(crate) struct Reading {
    pub expected: &'static Expected,
    pub purpose: Purpose,
    pub encoding: Option<&'static Encoding>,
    pub delimiter: Option<Delimiter>,
    /// The columns that the user named.
    pub columns: Vec<Column>,
    pub header: bool,
    pub verbatim: Verbatim,
}

/// The rows of one shape of file.
pub(crate) trait Rows {
    /// Fills `row`, or at the end returns `false`. The row may be empty.
    fn read(&mut self, row: &mut Row) -> Result<bool>;

    /// The next row, if it plainly is one entry and nothing else. Otherwise it is still to be read.
    fn read_bare_entry(&mut self) -> Option<&str> {
        None
    }

    /// What has been skipped on the way to the rows so far.
    fn take_report(&mut self) -> Report {
        Report::default()
    }
}

/// What a shape of file knows of its headings.
pub(crate) enum Headings {
    /// It is a list, whose first cell is the word.
    None,
    /// One of its first rows may be a header.
    InRows,
    /// They are these, and are in no row.
    Known(Row),
}
