//! Any file as a table: its headings, and rows that the caller pulls.

pub(crate) mod columns;
pub(crate) mod header;

use std::collections::VecDeque;

use self::header::Header;
use super::bytes::lines::Lines;
use super::bytes::source::{MAX_TEXT, Shape, Source};
use super::cells::{is_iso_date, is_number};
use super::options::{Column, ListOptions, MAX_WORDS, Purpose, encoding_of};
use super::report::{Cause, Report, quote};
use super::shapes::delimiter::{self, Cutting};
use super::shapes::grid::Grid;
use super::shapes::hunspell;
use super::shapes::json;
use super::shapes::row::Row;
use super::shapes::text;
use super::shapes::typed_lines::TypedLines;
use super::shapes::workbook::{self, address};
use super::shapes::{Expected, Headings, Reading, Rows, SAMPLE_ROWS};
use crate::{Error, Limit, Message, Result};

/// The sample is cut short if it has more bytes than this.
const SAMPLE_BYTES: usize = 1 << 20;

pub(crate) struct FileTable<'a> {
    pub name: String,
    pub purpose: Purpose,
    /// Empty if the columns have no names.
    pub headings: Row,
    /// The first rows below the header, until they are read.
    pub sample: VecDeque<Row>,
    /// The columns that the user named, counting from 0.
    pub named: Vec<usize>,
    /// Whether it is a plain list, and so has its words in the first column.
    pub is_list: bool,
    pub shape: Shape,
    pub report: Report,
    rows: Box<dyn Rows + 'a>,
}

impl<'a> FileTable<'a> {
    /// Reads as far as is needed to find the header and the named columns. Columns in the file's
    /// name take the place of any in `options`.
    pub fn open(
        mut source: Source<'a>,
        options: &ListOptions,
        expected: &'static Expected,
    ) -> Result<Self> {
        let sheet =
            (source.shape == Shape::Workbook).then(|| workbook::read(&mut source)).transpose()?;
        let named = source.part.split(',').filter(|_| !source.part.is_empty());
        let mut columns: Vec<Column> =
            named.map(|column| column.trim().parse()).collect::<Result<_>>()?;
        let is_split = options.split && columns.is_empty();
        if columns.is_empty() {
            columns.extend(options.column.clone());
        }
        let (purpose, encoding) = (options.purpose, encoding_of(options)?);
        let reading = Reading {
            expected,
            purpose,
            encoding,
            columns,
            delimiter: options.delimiter,
            header: options.header,
            verbatim: options.verbatim(),
        };

        let (name, shape, mut report) = (source.name.clone(), source.shape, Report::default());
        let (rows, headings): (Box<dyn Rows>, _) = match (sheet, shape) {
            (Some(sheet), _) => (Box::new(sheet), Headings::InRows),
            (_, Shape::Json | Shape::JsonLines) => {
                let text = Lines::new(source, encoding, purpose, true)
                    .into_text(MAX_TEXT as usize, Limit::Text)?;
                let (grid, headings) =
                    json::read(&name, &text, shape == Shape::JsonLines, &reading, &mut report)?;
                (Box::new(grid), headings)
            }
            (_, Shape::Hunspell) => {
                (Box::new(hunspell::read(source, options, &reading, &mut report)?), Headings::None)
            }
            _ => {
                let mut lines = TypedLines::new(
                    Lines::new(source, encoding, purpose, is_split),
                    shape,
                    &reading,
                )?;
                let cutting = if is_split {
                    Cutting::Split
                } else {
                    delimiter::cutting(&lines.start()?, shape, &reading)
                };
                let is_list =
                    matches!(cutting, Cutting::Split | Cutting::Plain { has_counts: false })
                        && reading.columns.is_empty()
                        && !reading.header;
                (
                    text::rows(lines, cutting, options.verbatim()),
                    if is_list { Headings::None } else { Headings::InRows },
                )
            }
        };
        let mut table = FileTable {
            name,
            purpose,
            headings: Row::default(),
            sample: VecDeque::new(),
            named: Vec::new(),
            is_list: matches!(headings, Headings::None),
            shape,
            report,
            rows,
        };
        table.read_sample()?;
        match headings {
            Headings::None => {}
            Headings::InRows => table.take_header(&reading)?,
            Headings::Known(keys) => table.headings = keys,
        }
        if table.width() > 0 {
            table.named =
                reading.columns.iter().map(|column| table.locate(column)).collect::<Result<_>>()?;
        }
        Ok(table)
    }

    /// Fills `row` with the next row that has a filled cell, or at the end returns `false`.
    #[inline]
    pub fn read(&mut self, row: &mut Row) -> Result<bool> {
        match self.sample.pop_front() {
            Some(first) => *row = first,
            None => return self.read_past_sample(row),
        }
        Ok(true)
    }

    /// Whether the row that was last read is the last.
    pub fn is_at_end(&mut self) -> Result<bool> {
        let mut next = Row::default();
        if self.sample.is_empty() && self.read_past_sample(&mut next)? {
            self.sample.push_back(next);
        }
        Ok(self.sample.is_empty())
    }

    /// The fast path for a plain list: gives `take` the rows that come next, for as long as each is
    /// one entry and nothing else. [`FileTable::read`] goes on from there.
    pub fn read_bare_entries(
        &mut self,
        mut take: impl FnMut(&str, &mut Report) -> Result<()>,
    ) -> Result<()> {
        while self.sample.is_empty()
            && let Some(entry) = self.rows.read_bare_entry()
        {
            take(entry, &mut self.report)?;
        }
        Ok(())
    }

    /// Reads all the rows into memory, compactly. A kind of file whose every row is kept calls this
    /// first, so that a file past a limit is refused before each row has taken far more room.
    pub fn hold_rows(&mut self) -> Result<()> {
        let (mut row, mut rows) = (Row::default(), self.sample.len());
        let mut held = Grid::new(self.sample.front().is_some_and(|row| row.line.is_some()));
        while self.read_past_sample(&mut row)? {
            rows += 1;
            if rows > MAX_WORDS {
                return Err(Limit::Words.into());
            }
            held.push_row(row.line.map_or(rows, |line| line as usize - 1), &row)?;
        }
        self.rows = Box::new(held);
        Ok(())
    }

    #[inline]
    fn read_past_sample(&mut self, row: &mut Row) -> Result<bool> {
        while self.rows.read(row)? {
            if row.filled().next().is_some() {
                return Ok(true);
            }
        }
        self.report.add(self.rows.take_report());
        Ok(false)
    }

    fn read_sample(&mut self) -> Result<()> {
        let (mut row, mut bytes) = (Row::default(), 0);
        while self.sample.len() < SAMPLE_ROWS
            && bytes < SAMPLE_BYTES
            && self.read_past_sample(&mut row)?
        {
            bytes += row.record.as_slice().len() + row.width();
            self.sample.push_back(std::mem::take(&mut row));
        }
        Ok(())
    }

    /// Moves the header out of the sample, and drops the titles above it.
    fn take_header(&mut self, reading: &Reading) -> Result<()> {
        self.sample.make_contiguous();
        let rows = self.sample.as_slices().0;
        let position = match header::find(rows, self.shape, reading) {
            Header::None => {
                let titles = header::titles_without_header(rows, reading);
                self.skip_titles(titles);
                return Ok(());
            }
            Header::At(position) => position,
            Header::Doubtful(position, word) => {
                let problem = format!(
                    "{} looks like a header, but {} stands above it\n  \
                     If it is one, remove what is above it. If not, put a line of headings at the top",
                    quote(&rows[position].joined()),
                    quote(word)
                );
                return Err(self.error(rows[position].line, problem));
            }
        };
        // R's `write.table` puts no heading over its row numbers.
        let (header, below) = (&rows[position], &rows[position + 1..]);
        let is_numbered = |row: &Row| row.width() == header.width() + 1 && is_number(row.cell(0));
        let row_numbers = (!below.is_empty() && below.iter().all(is_numbered)).then_some("");
        self.headings.set(header.line, row_numbers.into_iter().chain(header.cells()));

        self.skip_titles(position);
        self.sample.pop_front();
        self.report.skip(Cause::Header, &self.headings.joined());
        Ok(())
    }

    fn skip_titles(&mut self, count: usize) {
        for title in self.sample.drain(..count) {
            self.report.skip(Cause::Title, &title.joined());
        }
    }

    /// Fails if `row` has more cells than the header, as when a comma in a cell has no quotes round it.
    pub fn check_width(&self, row: &Row) -> Result<()> {
        let width = self.headings.width();
        if self.shape.is_text() && width > 1 && row.cells().skip(width).any(|cell| !cell.is_empty())
        {
            let problem = "this row has more cells than the header\n  \
                           If one of its cells holds the delimiter, put double quotes round that cell";
            return Err(self.error(row.line, problem));
        }
        Ok(())
    }

    /// Fails if a workbook has a date in that column, as when it took `mar-1` or `1/2` for one.
    pub fn check_no_date(&self, row: &Row, column: usize) -> Result<()> {
        if self.shape == Shape::Workbook && is_iso_date(row.cell(column)) {
            let problem = format!(
                "cell {} holds the date {}, where a word or a count should be\n  Format that cell as text, and type it again",
                address(row.line.unwrap_or(0), column),
                row.cell(column)
            );
            return Err(self.error(None, problem));
        }
        Ok(())
    }

    /// Fails if that cell cannot be one word, because it is a date or it runs over several lines. In text, that
    /// means that stray quotes have swallowed some rows.
    pub fn check_word(&self, row: &Row, column: usize) -> Result<()> {
        self.check_no_date(row, column)?;
        if self.shape.is_text() && row.cell(column).contains('\n') {
            let problem = "a quote opens a cell of words here that runs over several lines\n  \
                           Close it, or write a quote inside a quoted cell twice";
            return Err(self.error(row.line, problem));
        }
        Ok(())
    }

    pub fn error(&self, line: Option<u64>, problem: impl Into<Message>) -> Error {
        Error::bad_input(&self.name, line, problem)
    }

    pub fn note(&mut self, note: impl Into<Message>) {
        self.report.note(&self.name, note);
    }
}
