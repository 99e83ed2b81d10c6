//! Word lists as people have them. Each shape of list has a file here that turns lines into
//! entries. Whether an entry is a word is the sieve's business.

mod hunspell;
mod json;
mod plain;
mod rows;
mod source;
mod table;

pub(super) use source::{Source, encoding_for};
pub use table::Column;

use super::Report;
use super::sieve::{Sieve, is_normal_word};
use crate::{Error, Message, Result};
use source::Kind;
use table::Table;

/// The options that bear on a list's shape.
#[derive(Default)]
pub(super) struct Reading {
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub column: Option<Column>,
    pub header: bool,
    pub split: bool,
    /// Whether the user can set these. If not, advice must not name their flags.
    pub takes_flags: bool,
    /// Whether the list is read for its counts.
    pub wants_counts: bool,
}

/// Something that may be a word.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub text: &'a str,
    pub count: CountText<'a>,
    /// JSON has no lines to speak of.
    pub line: Option<u64>,
}

/// What stands where an entry's count would.
#[derive(Clone, Copy)]
pub(super) enum CountText<'a> {
    /// The entry comes with a number, so this should be a count.
    Number(&'a str),
    /// It comes with none. This is empty, or other text.
    Absent(&'a str),
}

impl<'a> Entry<'a> {
    fn bare(text: &'a str, line: Option<u64>) -> Self {
        Entry { text, count: CountText::Absent(""), line }
    }
}

/// Where a shape sends what it finds.
struct Sink<'a> {
    name: &'a str,
    sieve: &'a mut Sieve,
    report: &'a mut Report,
    wants_counts: bool,
    /// Whether counts are wanted and one has come, so that any title is past.
    expects_counts: bool,
    keep: &'a mut dyn FnMut(&str, Entry) -> Result<()>,
}

impl Sink<'_> {
    #[inline]
    fn entry(&mut self, entry: Entry) -> Result<()> {
        self.expects_counts |= self.wants_counts && matches!(entry.count, CountText::Number(_));
        self.sieve.sift(entry.text).map_or(Ok(()), |word| (self.keep)(word, entry))
    }

    fn error(&self, line: Option<u64>, problem: impl Into<Message>) -> Error {
        Error::bad_input(self.name, line, problem)
    }
}

/// Reads `source`, and gives `keep` each word that passes `sieve`, with its entry.
pub(super) fn entries(
    source: Source,
    reading: &Reading,
    sieve: &mut Sieve,
    report: &mut Report,
    keep: &mut dyn FnMut(&str, Entry) -> Result<()>,
) -> Result<()> {
    let name = source.name.clone();
    let sink = &mut Sink {
        name: &name,
        sieve,
        report,
        wants_counts: reading.wants_counts,
        expects_counts: false,
        keep,
    };
    let wants_table = reading.column.is_some() || reading.header;
    match source.kind {
        Kind::Json | Kind::Hunspell if wants_table => {
            Err(sink.error(None, "it is not a table, so it has no column or header"))
        }
        Kind::Json => json::read(source, reading, sink),
        Kind::Hunspell => hunspell::read(source, reading, sink),
        _ if reading.split => plain::read_split(source, reading, sink),
        Kind::Text | Kind::Csv | Kind::Tsv => read_lines(source, reading, sink),
    }?;
    report.add(&name, sieve.take_tally(), reading.takes_flags);
    Ok(())
}

/// Reads a plain list or a table. The first lines are held back until they show which it is.
fn read_lines(source: Source, reading: &Reading, sink: &mut Sink) -> Result<()> {
    const SAMPLE: usize = 100;
    let kind = source.kind;
    let begin = |sample: &[(u64, String)], sink: &mut Sink| -> Result<Option<Table>> {
        let lines: Vec<&str> = sample.iter().map(|(_, text)| &**text).collect();
        let is_table = reading.column.is_some() || reading.header || kind != Kind::Text;
        let delimiter = rows::find_delimiter(&lines, is_table, kind == Kind::Tsv);
        let is_undelimited =
            |delimiter: u8| kind == Kind::Text && !lines.concat().contains(char::from(delimiter));
        let mut table =
            delimiter.map(|delimiter| Table::new(delimiter, reading, is_undelimited(delimiter)));
        sample.iter().try_for_each(|(line, text)| read_line(&mut table, *line, text, sink))?;
        Ok(table)
    };

    let (mut sample, mut shape) = (Vec::new(), None);
    source.for_each_line(reading, false, |line, text| {
        if let Some(table) = &mut shape {
            return read_line(table, line, text, sink);
        }
        // What looks like a comment may be the last line of a quoted cell.
        let is_in_cell = text.contains('"') && !sample.is_empty();
        if !plain::without_comment(text).is_empty() || is_in_cell {
            sample.push((line, text.to_owned()));
        }
        if sample.len() == SAMPLE {
            shape = Some(begin(&sample, sink)?);
        }
        Ok(())
    })?;
    let table = shape.map_or_else(|| begin(&sample, sink), Ok)?;
    table.map_or(Ok(()), |table| table.finish(sink))
}

#[inline]
fn read_line(table: &mut Option<Table>, line: u64, text: &str, sink: &mut Sink) -> Result<()> {
    match table {
        Some(table) => table.read_line(line, text, sink),
        // The usual line is its word and nothing else.
        None if is_normal_word(text) => {
            let word = sink.sieve.sift_knowing(text, true);
            word.map_or(Ok(()), |word| (sink.keep)(word, Entry::bare(text, Some(line))))
        }
        None => sink.entry(plain::entry(line, text, sink.expects_counts)),
    }
}

/// Whether `text` is a number in anyone's notation: `12`, `-3`, `1,5`, `1 234`, `2e-7`, `4%`.
fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-eE%".contains(c);
    text.trim_start_matches(['+', '-', '.', ',']).starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_part)
}

/// `text` without its outer spaces and double quotes.
fn unquote(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text)
}
