//! The one place where a row becomes an entry. Every shape of list sends its rows here.

use super::columns::{Columns, CountColumn};
use super::row::{Row, is_number};
use super::{Entry, Purpose, Sink, Value};
use crate::Result;
use crate::compiler::report::{Cause, quote};
use crate::compiler::sieve::is_word;

/// How many rows are looked at before anything is decided.
pub(super) const SAMPLE_ROWS: usize = 1000;

/// What a shape knows of its header.
pub(super) enum Header {
    /// It has none, and its first cell is the word.
    None,
    /// One of its first rows may be a header.
    Possible,
    /// Like `Possible`, in a plain list, where a heading of several words is a single cell.
    PossibleInPlainList,
    /// Its columns have these names, which stand in no row.
    Known(Row),
}

pub(super) struct Table {
    pub header: Header,
    /// The first rows. Once the columns are chosen, only those below the header.
    sample: Vec<Row>,
    columns: Option<Columns>,
}

/// A table that has been read, with as much of it as advice needs.
pub(super) struct Finished {
    pub sample: Vec<Row>,
    pub columns: Columns,
}

impl Table {
    pub fn new(header: Header) -> Table {
        Table { header, sample: Vec::new(), columns: None }
    }

    /// Whether the columns are chosen, so that no row is being held back.
    #[inline]
    pub fn is_settled(&self) -> bool {
        self.columns.is_some()
    }

    pub fn push(&mut self, row: &Row, sink: &mut Sink) -> Result<()> {
        match &self.columns {
            _ if row.filled() == 0 => Ok(()),
            Some(columns) => take(row, columns, sink),
            None => {
                self.sample.push(row.clone());
                if self.sample.len() == SAMPLE_ROWS {
                    self.columns = Some(self.settle(sink)?);
                }
                Ok(())
            }
        }
    }

    pub fn finish(mut self, sink: &mut Sink) -> Result<Finished> {
        let columns = self.columns.take().map_or_else(|| self.settle(sink), Ok)?;
        Ok(Finished { sample: self.sample, columns })
    }

    /// Chooses the columns, accounts for the header and what is above it, and takes the sample.
    fn settle(&mut self, sink: &mut Sink) -> Result<Columns> {
        let columns = Columns::choose(&self.sample, &self.header, sink.reading)
            .map_err(|(line, problem)| sink.error(line, problem))?;
        if !matches!(self.header, Header::None) && !self.sample.is_empty() {
            sink.note(columns.describe(&self.sample, sink.reading));
        }
        if let Some(word) = &columns.word_above_header {
            sink.warn(format!(
                "took {} for a header, and so skipped {} above it\n  \
                 If it is no header, put a line of headings at the top",
                columns.headings.quoted(),
                quote(word)
            ));
        }
        if let Some(header) = columns.header {
            for (position, row) in self.sample.drain(..=header).enumerate() {
                sink.skip(
                    if position == header { Cause::Header } else { Cause::AboveHeader },
                    &row.joined(),
                );
            }
        }
        self.sample.iter().try_for_each(|row| take(row, &columns, sink))?;
        Ok(columns)
    }
}

fn take(row: &Row, columns: &Columns, sink: &mut Sink) -> Result<()> {
    let text = row.cell(columns.word);
    if text.is_empty() && sink.reading.purpose != Purpose::Probes {
        sink.skip(Cause::EmptyCell, &row.joined());
        return Ok(());
    }
    if row.line.is_some() && text.contains('\n') {
        // A stray quote swallows every row up to the next one, and they would be lost unseen.
        let problem = "a quote opens a cell of words here that runs over several lines\n  \
                       Close it, or write a quote inside a quoted cell twice";
        return Err(sink.error(row.line, problem));
    }
    let next = row.cell(columns.word.saturating_add(1));
    let value = match columns.count {
        _ if sink.reading.purpose != Purpose::Counts => Value::Other(next),
        CountColumn::Counts(column) => {
            Value::Count(row.cell(column), columns.headings.cell(column))
        }
        CountColumn::Ranks(column) => Value::Rank(row.cell(column)),
        CountColumn::AfterWord if is_number(next) => Value::Count(next, ""),
        CountColumn::AfterWord => match row
            .cells()
            .enumerate()
            .find(|&(column, cell)| column != columns.word && is_number(cell))
        {
            Some((column, _)) if is_word(text) => {
                return Err(
                    sink.error(row.line, super::advice::for_stray_number(columns.word, column))
                );
            }
            _ => Value::Other(next),
        },
    };
    sink.entry(Entry { text, value, line: row.line })
}

impl Finished {
    /// A sign that words were passed over because of a guess, if there is one.
    pub fn doubt(&self) -> Option<String> {
        let Finished { sample, columns } = self;
        if sample.is_empty() {
            return columns.header.map(|_| "it has a header and no rows".into());
        }
        // If the chosen column has no words, that will be said anyway.
        let with_words = columns_of_words(sample);
        let other = with_words.iter().find(|&&column| column != columns.word)?;
        let example = sample.iter().map(|row| row.cell(*other)).find(|cell| is_word(cell))?;
        (columns.is_word_guessed && with_words.contains(&columns.word)).then(|| {
            format!("ignored the words in column {}, such as {}", other + 1, quote(example))
        })
    }
}

/// The columns in which most of the filled cells are words.
pub(super) fn columns_of_words(rows: &[Row]) -> Vec<usize> {
    // For each column, its words less its other filled cells.
    let mut balance = Vec::<isize>::new();
    for (column, cell) in rows.iter().flat_map(|row| row.cells().enumerate()) {
        balance.resize(balance.len().max(column + 1), 0);
        balance[column] += if is_word(cell) { 1 } else { -isize::from(!cell.is_empty()) };
    }
    (0..balance.len()).filter(|&column| balance[column] > 0).collect()
}
