//! Tables: which row is the header, and which column holds the words.

use std::num::NonZeroUsize;
use std::str::FromStr;

use super::rows::{Row, Rows};
use super::{CountText, Entry, Reading, Sink, is_number, plain};
use crate::compiler::report::quote;
use crate::compiler::sieve::is_word;
use crate::{Advice, Error, Message, Result, Setting, normalize};

/// How many filled rows are searched for a header, and for other columns of words.
const SAMPLE: usize = 1000;

const WORD_HEADINGS: [&str; 4] = ["word", "words", "term", "lemma"];

const UNCLOSED: &str = "a quote opens a cell here and is not closed within the limit of 64 KiB a row\n  \
                        Close it, or write a quote inside a quoted cell twice";

/// A column of a table. It parses from a number or a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// By position, counting from 1.
    Number(NonZeroUsize),
    /// By heading, in any letter case.
    Name(String),
}

impl FromStr for Column {
    type Err = Error;

    fn from_str(text: &str) -> Result<Column> {
        match text.parse().map(NonZeroUsize::new) {
            Ok(Some(number)) => Ok(Column::Number(number)),
            Ok(None) => Err(Error::BadOption { problem: "columns count from 1".into() }),
            Err(_) => Ok(Column::Name(text.into())),
        }
    }
}

pub(super) struct Table<'a> {
    reading: &'a Reading,
    rows: Rows,
    /// The filled rows that wait for the column to be chosen.
    sample: Vec<Row>,
    column: Option<usize>,
    /// Whether it is only a plain list under a header, whose words a number may follow.
    is_undelimited: bool,
}

impl<'a> Table<'a> {
    pub fn new(delimiter: u8, reading: &'a Reading, is_undelimited: bool) -> Self {
        Table {
            reading,
            rows: Rows::new(delimiter),
            sample: Vec::new(),
            column: None,
            is_undelimited,
        }
    }

    pub fn read_line(&mut self, line: u64, text: &str, sink: &mut Sink) -> Result<()> {
        let row =
            self.rows.read_line(line, text).map_err(|line| sink.error(Some(line), UNCLOSED))?;
        match (row, self.column) {
            (Some(row), Some(column)) => return emit(row, column, self.is_undelimited, sink),
            (Some(row), None) if row.filled() > 0 => self.sample.push(row.clone()),
            _ => {}
        }
        if self.sample.len() == SAMPLE { self.begin(sink) } else { Ok(()) }
    }

    pub fn finish(mut self, sink: &mut Sink) -> Result<()> {
        if let Some(line) = self.rows.unfinished() {
            return Err(sink.error(Some(line), UNCLOSED));
        }
        if self.sample.is_empty() { Ok(()) } else { self.begin(sink) }
    }

    /// Chooses the header and the column from the sample, and hands on its words.
    fn begin(&mut self, sink: &mut Sink) -> Result<()> {
        let sample = std::mem::take(&mut self.sample);
        let (header, column) = self.choose(&sample, sink)?;
        let rows = &sample[header.map_or(0, |header| header + 1)..];

        let number = column + 1;
        let note = match header.map(|header| &sample[header]) {
            Some(header) => {
                let (line, cells, heading) =
                    (header.line, list(header), quote(header.cell(column)));
                format!("header {cells} on line {line}; words from column {number}, {heading}")
            }
            None => format!("a table with no header; words from column {number}"),
        };
        sink.report.note(sink.name, note);
        self.warn_of_other_columns(rows, column, sink);

        self.column = Some(column);
        rows.iter().try_for_each(|row| emit(row, column, self.is_undelimited, sink))
    }

    /// The header's position in `sample`, if there is one, and the column of the words.
    fn choose(&self, sample: &[Row], sink: &Sink) -> Result<(Option<usize>, usize)> {
        let find =
            |row: &Row, names: &[&str]| row.cells().position(|c| names.contains(&&*normalize(c)));
        let first = sample.iter().position(|row| row.filled() >= 2).unwrap_or(0);
        if let Some(Column::Name(name)) = &self.reading.column {
            let in_row = |header| Some((Some(header), find(&sample[header], &[&normalize(name)])?));
            // A title may have two cells too, so the row after it gets a chance.
            return (first..sample.len()).take(2).find_map(in_row).ok_or_else(|| {
                let problem = format!("no column is named {}", quote(name));
                let header = &sample[first];
                sink.error(
                    Some(header.line),
                    format!("{problem}\n  The header is {}", list(header)),
                )
            });
        }

        let has_number = |row: &Row| row.cells().any(is_number);
        let named = find(&sample[first], &WORD_HEADINGS);
        let looks_like_header = !has_number(&sample[first])
            && (named.is_some() || sample.get(first + 1).is_some_and(has_number));
        let header = (self.reading.header || looks_like_header).then_some(first);
        let column = match self.reading.column {
            Some(Column::Number(number)) => number.get() - 1,
            _ => header.and(named).unwrap_or(0),
        };
        Ok((header, column))
    }

    fn warn_of_other_columns(&self, rows: &[Row], chosen: usize, sink: &mut Sink) {
        // For each column, how many of its cells are filled, and how many are words.
        let mut counts = Vec::<(usize, usize)>::new();
        for (column, cell) in rows.iter().flat_map(|row| row.cells().enumerate()) {
            counts.resize(counts.len().max(column + 1), (0, 0));
            counts[column].0 += usize::from(!cell.is_empty());
            counts[column].1 += usize::from(is_word(cell));
        }
        let is_empty = counts.get(chosen).is_none_or(|&(filled, _)| filled == 0);
        let has_words =
            |&column: &usize| column != chosen && 2 * counts[column].1 > counts[column].0;
        let other = (0..counts.len()).find(has_words);
        let problem = match other.map(|column| column + 1) {
            Some(number) if self.reading.column.is_none() || is_empty => {
                let problem = Message::from(format!("ignored the words in column {number}"));
                match self.reading.takes_flags {
                    true => problem
                        .advise("To read it", Advice::set(Setting::Column, number))
                        .then(". To read every cell, ")
                        .then(Advice::Enable(Setting::Split)),
                    false => problem.line("To have them read, put one word a line"),
                }
            }
            None if rows.is_empty() && self.reading.takes_flags => {
                Message::from("it has a header and no rows")
                    .advise("If that line holds the words", Advice::Enable(Setting::Split))
            }
            _ => return,
        };
        sink.report.warn(sink.name, problem);
    }
}

fn list(row: &Row) -> String {
    quote(&row.cells().collect::<Vec<_>>().join(", "))
}

fn emit(row: &Row, column: usize, is_undelimited: bool, sink: &mut Sink) -> Result<()> {
    let text = crate::output::csv::unguard(row.cell(column));
    if text.contains('\n') {
        // A stray quote swallows every row up to the next one, and they would be lost unseen.
        let problem = "a quote opens a cell of words here that runs over several lines\n  \
                       Close it, or write a quote inside a quoted cell twice";
        return Err(sink.error(Some(row.line), problem));
    }
    if is_undelimited {
        return sink.entry(plain::entry(row.line, text, sink.expects_counts));
    }
    let next = row.cell(column.saturating_add(1));
    // A number before the word may be a rank or a count, which run opposite ways.
    let has_number =
        row.cells().enumerate().any(|(other, cell)| other != column && is_number(cell));
    let count = if has_number { CountText::Number(next) } else { CountText::Absent(next) };
    sink.entry(Entry { text, count, line: Some(row.line) })
}
