//! Lists in plain text: a word a line, a table, or words anywhere.

use std::num::NonZeroUsize;

use super::job::{Head, Job, Sink};
use super::options::{Beside, Column, Reading};
use super::row::{Row, Rows, Unclosed, is_number};
use super::source::{Kind, Source, Stop};
use super::table::{Header, SAMPLE_ROWS, Table};
use crate::compiler::sieve::is_normal_word;
use crate::input::cells::{Cells, Dialect, is_comment};
use crate::{Error, Result};

/// However long its lines, a sample holds little more than this.
const SAMPLE_BYTES: usize = 1 << 20;

/// The first lines of a list, held back until they show what shape it has.
#[derive(Default)]
pub(in crate::compiler) struct Sample {
    lines: Vec<(u64, String)>,
    /// How many are neither blank nor comments.
    entries: usize,
    bytes: usize,
    /// The comment lines before the first entry, which are not kept.
    leading_comments: usize,
}

impl Sample {
    pub fn push(&mut self, line: u64, text: &str, reading: &Reading) {
        // CMUdict begins with comments of its own kind.
        let is_preamble =
            self.entries == 0 && text.starts_with(";;;") && text[3..].starts_with([' ', '#']);
        let is_comment = is_preamble || is_comment(text, reading.has_prose());
        self.entries += usize::from(!text.trim().is_empty() && !is_comment);
        if self.entries > 0 {
            self.bytes += text.len() + size_of::<(u64, String)>();
            self.lines.push((line, text.into()));
        } else if is_comment {
            self.leading_comments += 1;
        }
    }

    fn is_full(&self) -> bool {
        self.entries >= SAMPLE_ROWS || self.bytes >= SAMPLE_BYTES
    }

    pub fn lines(&self) -> impl Iterator<Item = (u64, &str)> + Clone {
        self.lines.iter().map(|(line, text)| (*line, &**text))
    }

    pub fn rows(&self, dialect: Dialect) -> Vec<Row> {
        Rows::of_sample(dialect, false, self.lines())
    }

    /// The delimiter between the cells, or `None` for a plain list.
    fn dialect(&self, kind: Kind, reading: &Reading) -> Option<Dialect> {
        const DELIMITERS: [char; 3] = ['\t', ';', ','];
        if let Some(delimiter) = reading.delimiter {
            return Some(delimiter.into());
        }
        let is_table = reading.wants_table() || reading.has_prose() || kind != Kind::Text;
        // The tab that indents a plain list is no delimiter, and nor is the comma of `the 1,200`.
        let mut scratch = Row::default();
        let mut is_counted = |text: &str| plain_row(&mut scratch, 0, text, false).width() == 2;
        let lines = self.lines().map(|(line, text)| match kind {
            Kind::Text if !text.contains('\t') && is_counted(text) => (line, "counted"),
            _ => (line, if is_table { text } else { text.trim() }),
        });
        let rows = Rows::of_sample(Dialect::Undecided, reading.has_prose(), lines);
        let holding = |c: &char| rows.iter().filter(|row| row.delimiters.contains(*c)).count();

        let named = Some('\t').filter(|tab| kind == Kind::Tsv && holding(tab) > 0);
        let usual = DELIMITERS.into_iter().find(|c| 2 * holding(c) > rows.len());
        let commonest =
            DELIMITERS.into_iter().max_by_key(holding).filter(|c| is_table && holding(c) > 0);
        let found = named.or(usual).or(commonest).map(Dialect::Delimited);
        found.or_else(|| match kind {
            _ if self.has_spaced_columns(reading) => Some(Dialect::Spaces),
            Kind::Text => None,
            _ => Some(Dialect::Delimited(',')),
        })
    }

    /// Whether there must be columns that a plain list cannot have, as in `1 the 22038`.
    fn has_spaced_columns(&self, reading: &Reading) -> bool {
        let has_spaced_number = |&(_, text): &(u64, &str)| {
            plain_row(&mut Row::default(), 0, text, false).width() == 1
                && Cells::new(text, Dialect::Spaces).count() > 1
                && Cells::new(text, Dialect::Spaces).any(|cell| is_number(&cell.text))
        };
        let is_quoted_like_r =
            |&(_, text): &(u64, &str)| text.starts_with('"') && text.contains("\" \"");
        let most = |test: &dyn Fn(&(u64, &str)) -> bool| {
            2 * self.lines().filter(test).count() > self.entries
        };
        reading.columns.len() > 1
            || matches!(reading.columns[..], [Column::Number(n)] if n > NonZeroUsize::MIN)
            || reading.beside == Beside::Number && most(&has_spaced_number)
            || most(&is_quoted_like_r)
    }
}

/// Makes `row` from a line of a plain list: a word, which spaces and a number may follow.
///
/// Any other line is one cell, a phrase. But if the list `has_counts`, the second of two words
/// stands where a count should, as a heading or as a mistake.
fn plain_row<'r>(row: &'r mut Row, line: u64, text: &str, has_counts: bool) -> &'r Row {
    let mut cells = Cells::new(text, Dialect::Spaces);
    let Some(first) = cells.next() else { return row.restart(Some(line)) };
    let rest = Vec::from_iter(cells.map(|cell| cell.text)).join(" ");
    row.restart(Some(line));
    if rest.is_empty() {
        row.push_scanned(&first)
    } else if is_number(&rest) || (has_counts && !rest.contains(' ')) {
        row.push_scanned(&first).push(&rest)
    } else {
        row.push(&format!("{} {rest}", first.text))
    }
}

/// Whether the line is like `Cat` or `cat's`, with nothing that could separate or quote cells.
fn is_one_bare_cell(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(|c| c.is_alphabetic() || c == '\'')
}

enum Shape {
    Plain { row: Row, has_counts: bool },
    Delimited(Rows),
}

/// Turns lines into rows for a table.
struct Lines<'a> {
    shape: Shape,
    table: Table<'a>,
    comments: usize,
}

/// Why rows stopped coming.
enum RowError {
    Unclosed(u64),
    Failed(Error),
}

impl From<Unclosed> for RowError {
    fn from(Unclosed(line): Unclosed) -> Self {
        RowError::Unclosed(line)
    }
}

impl<'a> Lines<'a> {
    /// Decides the shape and the columns, and reads the sample.
    fn begin(sample: &Sample, kind: Kind, job: &'a mut dyn Job, sink: &mut Sink) -> Result<Self> {
        let reading = sink.reading;
        let (shape, header) = match sample.dialect(kind, reading) {
            Some(dialect) => {
                (Shape::Delimited(Rows::new(dialect, reading.has_prose())), Header::Possible)
            }
            None => {
                let mut row = Row::default();
                let has_counts = reading.beside == Beside::Number
                    && sample
                        .lines()
                        .any(|(line, text)| plain_row(&mut row, line, text, false).width() == 2);
                let header = if has_counts || reading.wants_table() {
                    Header::PossibleInPlainList
                } else {
                    Header::None
                };
                (Shape::Plain { row, has_counts }, header)
            }
        };
        let mut lines = Lines { shape, table: Table::new(header, job), comments: 0 };
        sample.lines().try_for_each(|line| lines.read(Some(line), sink))?;
        Ok(lines)
    }

    fn is_in_quotes(&self) -> bool {
        matches!(&self.shape, Shape::Delimited(rows) if rows.is_in_quotes())
    }

    /// Takes a line, or `None` at the end.
    #[inline]
    fn read(&mut self, line: Option<(u64, &str)>, sink: &mut Sink) -> Result<()> {
        if line.is_some_and(|(_, text)| is_comment(text, sink.reading.has_prose()))
            && !self.is_in_quotes()
        {
            self.comments += 1;
        }
        let Lines { shape, table, .. } = self;
        match (shape, line) {
            (Shape::Plain { .. }, None) => Ok(()),
            (Shape::Plain { row, has_counts }, Some((line, text))) => {
                // The usual line is its word and nothing else, so it needs no row.
                let is_normal = is_normal_word(text);
                if table.is_settled() && (is_normal || is_one_bare_cell(text)) {
                    return table.job.word(text, is_normal, line, sink);
                }
                table.push(plain_row(row, line, text, *has_counts), sink)
            }
            (Shape::Delimited(rows), _) => rows
                .read(line, |row| table.push(row, sink).map_err(RowError::Failed))
                .map_err(|stop| match stop {
                    RowError::Failed(error) => error,
                    RowError::Unclosed(line) => sink.error(Some(line), UNCLOSED),
                }),
        }
    }
}

const UNCLOSED: &str = "a quote opens a cell here and is not closed within the limit of 64 KiB a row\n  \
                        Close it, or write a quote inside a quoted cell twice";

/// Reads a plain list or a table. Also returns its first lines.
pub(super) fn read(
    source: Source,
    job: &mut dyn Job,
    sink: &mut Sink,
) -> Result<(Head, Sample), Stop> {
    let (kind, mut sample) = (source.kind, Sample::default());
    // The job waits here until the sample is full, and then moves into `lines`.
    let (mut waiting, mut lines) = (Some(job), None::<Lines>);
    source.for_each_line(sink.reading.encoding, false, |line, text| {
        if let Some(lines) = &mut lines {
            return lines.read(Some((line, text)), sink);
        }
        sample.push(line, text, sink.reading);
        if let Some(job) = waiting.take_if(|_| sample.is_full()) {
            lines = Some(Lines::begin(&sample, kind, job, sink)?);
        }
        Ok(())
    })?;
    let mut lines = match waiting {
        Some(job) => Lines::begin(&sample, kind, job, sink)?,
        None => lines.expect("the job has moved here"),
    };
    lines.read(None, sink)?;
    let comments = sample.leading_comments + lines.comments;
    let head = lines.table.finish(sink)?;
    if comments > 0 {
        sink.note(format!("{comments} comment line{}", if comments == 1 { "" } else { "s" }));
    }
    Ok((head, sample))
}

/// Takes every word, cut at white space, commas and semicolons.
pub(super) fn read_split(source: Source, job: &mut dyn Job, sink: &mut Sink) -> Result<Head, Stop> {
    let (mut table, mut row) = (Table::new(Header::None, job), Row::default());
    // A long line comes in parts, and its comment runs on through them.
    let mut commented_line = 0;
    source.for_each_line(sink.reading.encoding, true, |line, text| {
        if line != commented_line {
            let mut cells = Cells::new(text, Dialect::Loose);
            cells.try_for_each(|cell| {
                table.push(row.restart(Some(line)).push_scanned(&cell), sink)
            })?;
            commented_line = if cells.has_comment() { line } else { 0 };
        }
        Ok(())
    })?;
    Ok(table.finish(sink)?)
}
