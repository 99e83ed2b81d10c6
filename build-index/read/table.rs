//! Holds back the first rows until the header is found, and then passes every row to the job.

use super::header::{find_header, headings_at, locate, word_above};
use super::job::{Head, Job, Sink};
use super::row::Row;
use crate::Result;
use crate::compiler::report::{Cause, quote};

/// How many rows are looked at before anything is decided.
pub(super) const SAMPLE_ROWS: usize = 1000;

/// A JSON key may first appear far down the list.
const SAMPLE_OBJECTS: usize = 100_000;

/// What a shape of file knows of its header.
pub(super) enum Header {
    /// It has none, and its first cell is the word.
    None,
    /// One of its first rows may be a header.
    Possible,
    /// Like `Possible`, in a plain list, where a heading of several words is a single cell.
    PossibleInPlainList,
    /// Its columns have these names, which are in no row.
    Known(Row),
}

pub(super) struct Table<'a> {
    pub header: Header,
    pub job: &'a mut dyn Job,
    /// The first rows, until they move to `head`.
    held: Vec<Row>,
    head: Option<Head>,
}

impl<'a> Table<'a> {
    pub fn new(header: Header, job: &'a mut dyn Job) -> Self {
        Table { header, job, held: Vec::new(), head: None }
    }

    /// Whether the job has begun, so that no row is being held back.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.head.is_some()
    }

    pub fn push(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        if row.filled() == 0 {
            return Ok(());
        }
        if self.is_settled() {
            return self.job.row(row, sink);
        }
        self.held.push(row.clone());
        let is_json = matches!(self.header, Header::Known(_));
        if self.held.len() == if is_json { SAMPLE_OBJECTS } else { SAMPLE_ROWS } {
            self.head = Some(self.settle(sink)?);
        }
        Ok(())
    }

    pub fn finish(mut self, sink: &mut Sink) -> Result<Head> {
        let head = self.head.take().map_or_else(|| self.settle(sink), Ok)?;
        self.job.finish(sink)?;
        Ok(head)
    }

    /// Finds the headings and the named columns, begins the job, and gives it the held rows.
    fn settle(&mut self, sink: &mut Sink) -> Result<Head> {
        let is_empty = self.held.is_empty();
        let headings = self.take_header(sink);
        let named = sink.reading.columns.iter().filter(|_| !is_empty);
        let named = named.map(|column| locate(column, &headings)).collect::<Result<_, _>>();
        let head = Head {
            named: named.map_err(|problem| sink.error(headings.line, problem))?,
            headings,
            sample: std::mem::take(&mut self.held),
            is_table: !matches!(self.header, Header::None) && !is_empty,
        };
        self.job.begin(&head, sink)?;
        head.sample.iter().try_for_each(|row| self.job.row(row, sink))?;
        Ok(head)
    }

    /// Removes the header and the rows above it, and accounts for them. Returns the headings.
    fn take_header(&mut self, sink: &mut Sink) -> Row {
        let position = match &self.header {
            Header::None => None,
            Header::Known(headings) => return headings.clone(),
            Header::PossibleInPlainList if sink.reading.header && !self.held.is_empty() => Some(0),
            Header::Possible | Header::PossibleInPlainList => find_header(&self.held, sink.reading),
        };
        let Some(position) = position else { return Row::default() };
        let headings = headings_at(&self.held, position);
        if let Some(word) = word_above(&self.held, position) {
            sink.warn(format!(
                "took {} for a header, and so skipped {} above it\n  \
                 If it is no header, put a line of headings at the top",
                headings.quoted(),
                quote(word)
            ));
        }
        for title in self.held.drain(..=position).take(position) {
            sink.skip(Cause::AboveHeader, &title.joined());
        }
        sink.skip(Cause::Header, &headings.joined());
        headings
    }
}
