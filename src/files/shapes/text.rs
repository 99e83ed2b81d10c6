//! Rows from lines of text: a plain list, a delimited table, or words anywhere.

use std::io::{self, Read};

use super::Rows;
use super::delimiter::Cutting;
use super::row::Row;
use super::typed_lines::TypedLines;
use crate::files::bytes::blocks::MAX_LINE;
use crate::files::cells::{
    after_first_word, is_comment, is_quoted_in, loose_parts, unquote, without_comment,
    word_and_number,
};
use crate::files::options::Verbatim;
use crate::files::report::Report;
use crate::output::csv::unguard;
use crate::words::typed;
use crate::{Error, Result};

pub(crate) fn rows<'a>(
    lines: TypedLines<'a>,
    cutting: Cutting,
    verbatim: Verbatim,
) -> Box<dyn Rows + 'a> {
    match cutting {
        Cutting::Plain { has_counts } => Box::new(Plain { lines, has_counts }),
        Cutting::Spaces => Box::new(Cut { lines, cut: at_spaces }),
        Cutting::AfterFirstWord => Box::new(Cut { lines, cut: at_first_separator }),
        Cutting::Split => {
            Box::new(Split { lines, verbatim, words: Vec::new(), line: 0, commented_line: 0 })
        }
        Cutting::Delimited { delimiter, quoting } => {
            let feed = Feed {
                lines,
                delimiter,
                first_line: 0,
                text: String::new(),
                given: 0,
                failure: None,
            };
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).terminator(csv::Terminator::Any(b'\n'));
            let reader = builder.delimiter(delimiter).quoting(quoting).from_reader(feed);
            Box::new(Delimited { reader, quoting, record: csv::StringRecord::new() })
        }
    }
}

struct Plain<'a> {
    lines: TypedLines<'a>,
    has_counts: bool,
}

impl Rows for Plain<'_> {
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        let Some((number, line)) = self.lines.next()? else { return Ok(false) };
        let line = if line.starts_with(";;;") { "" } else { without_comment(line) };
        // Where there are counts, whatever ends a line stands for one: a heading, or a mistake.
        let last = || line.rsplit_once(char::is_whitespace).filter(|_| self.has_counts);
        match word_and_number(line).or_else(last) {
            Some((word, count)) => row.set(Some(number), [&*unquote(word.trim()), count]),
            None => row.set(Some(number), [&*unquote(line)]),
        }
        Ok(true)
    }

    fn read_bare_entry(&mut self) -> Option<&str> {
        // Such a line has no comment, number or separator, and no quotes round it.
        let is_part = |byte: u8| byte.is_ascii_alphabetic() | !byte.is_ascii() | (byte == b'\'');
        let is_bare =
            |line: &str| line.bytes().all(is_part) && !line.trim_start().starts_with('\'');
        self.lines.raw.next_if(|line| !self.has_counts && is_bare(line)).map(str::trim)
    }

    fn take_report(&mut self) -> Report {
        std::mem::take(&mut self.lines.report)
    }
}

/// Lines that need nothing but a function to cut them.
struct Cut<'a> {
    lines: TypedLines<'a>,
    cut: fn(&str) -> Vec<&str>,
}

fn at_spaces(line: &str) -> Vec<&str> {
    without_comment(line).split_whitespace().collect()
}

fn at_first_separator(line: &str) -> Vec<&str> {
    match after_first_word(line) {
        _ if is_comment(line) => Vec::new(),
        Some((word, _, text)) => vec![word, typed::without_quotes(text)],
        None => vec![line],
    }
}

impl Rows for Cut<'_> {
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        let Some((number, line)) = self.lines.next()? else { return Ok(false) };
        row.set(Some(number), []);
        (self.cut)(line).into_iter().for_each(|cell| row.record.push_field(&unquote(cell)));
        Ok(true)
    }
}

struct Split<'a> {
    lines: TypedLines<'a>,
    verbatim: Verbatim,
    /// The words of `line` that are still to come, last first.
    words: Vec<String>,
    line: u64,
    /// A long line comes in parts, and its comment runs on through them.
    commented_line: u64,
}

impl Rows for Split<'_> {
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        while self.words.is_empty() {
            let Some((number, text)) = self.lines.next()? else { return Ok(false) };
            self.line = number;
            for part in loose_parts(text) {
                if part.starts_with('#') || self.commented_line == number {
                    self.commented_line = number;
                    break;
                }
                self.words.push(self.verbatim.entry(&unquote(part)).into());
            }
            self.words.reverse();
        }
        row.set(Some(self.line), self.words.pop().as_deref());
        Ok(true)
    }

    fn take_report(&mut self) -> Report {
        std::mem::take(&mut self.lines.report)
    }
}

struct Delimited<'a> {
    reader: csv::Reader<Feed<'a>>,
    quoting: bool,
    record: csv::StringRecord,
}

impl Rows for Delimited<'_> {
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        self.reader.get_mut().begin_row();
        let read = self.reader.read_record(&mut self.record);
        let feed = self.reader.get_mut();
        feed.failure.take().map_or(Ok(()), Err)?;
        if !read.map_err(|error| Error::io(&feed.lines.raw.name, error))? {
            return Ok(false);
        }
        // The parser lets any quote close a cell, so two stray quotes would swallow the rows between them.
        if self.record.iter().any(|cell| cell.contains('\n') && !is_quoted_in(&feed.text, cell)) {
            return Err(feed.unclosed());
        }
        let is_unquoted = self.quoting && feed.text.contains('"');
        row.set(Some(feed.first_line), []);
        for cell in self.record.iter().map(str::trim) {
            row.record.push_field(unguard(&if is_unquoted { cell.into() } else { unquote(cell) }));
        }
        Ok(true)
    }

    fn take_report(&mut self) -> Report {
        std::mem::take(&mut self.reader.get_mut().lines.report)
    }
}

/// Gives the parser a line at a time. It therefore never reads past the end of a row, and comments
/// between rows can be left out.
struct Feed<'a> {
    lines: TypedLines<'a>,
    delimiter: u8,
    /// The lines of the row so far, and how many of their bytes the parser has had.
    text: String,
    given: usize,
    first_line: u64,
    /// Why the text ended early.
    failure: Option<Error>,
}

impl Feed<'_> {
    fn begin_row(&mut self) {
        self.text.clear();
        self.given = 0;
    }

    fn add_line(&mut self) -> Result<()> {
        // The parser asks for a second line only if a quote is open.
        if !self.text.is_empty() {
            let fits = |(_, line): &(u64, &str)| self.text.len() + line.len() <= MAX_LINE;
            let Some((_, line)) = self.lines.raw.next()?.filter(fits) else {
                return Err(self.unclosed());
            };
            self.text.extend([line, "\n"]);
        }
        while self.text.is_empty()
            && let Some((number, line)) = self.lines.next()?
        {
            if line.is_empty() || is_comment(line) {
                continue;
            }
            self.first_line = number;
            // People type `cat, "a pet"`, and to the parser a quote after a space is only text.
            for (position, part) in line.split('"').enumerate() {
                let bare = part.trim_end_matches(' ');
                let opens_cell = position % 2 == 0
                    && bare.bytes().last().map_or(position == 0, |last| last == self.delimiter);
                self.text.extend([if opens_cell { bare } else { part }, "\""]);
            }
            self.text.pop();
            self.text.push('\n');
        }
        Ok(())
    }

    fn unclosed(&self) -> Error {
        let problem = "a quote opens a cell here and is not closed within the limit of 64 KiB a row\n  \
                       Close it, or write a quote inside a quoted cell twice";
        Error::bad_input(&self.lines.raw.name, Some(self.first_line), problem)
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given == self.text.len() && self.failure.is_none() {
            self.failure = self.add_line().err();
        }
        let len = (&self.text.as_bytes()[self.given..]).read(buffer)?;
        self.given += len;
        Ok(len)
    }
}
