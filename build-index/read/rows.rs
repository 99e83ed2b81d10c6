//! Lines to rows of cells: which delimiter, CSV quoting, and comments.

use csv_core::ReadRecordResult;

use super::unquote;
use crate::input::lines::MAX_LINE;

/// The delimiter that most of `lines` hold, if they are a table at all.
///
/// If they are known to be one, then failing that it is whichever delimiter they hold most.
pub(super) fn find_delimiter(lines: &[&str], is_table: bool, is_tsv: bool) -> Option<u8> {
    const DELIMITERS: [char; 3] = ['\t', ';', ','];
    let mut entries = Vec::<String>::new();
    let mut in_quotes = false;
    for line in lines {
        if !in_quotes {
            entries.push(String::new());
        }
        // Only a table's lines can start with an empty cell, or go on inside quotes.
        let line = if is_table { line } else { line.trim() };
        let entry = entries.last_mut()?;
        in_quotes = scan(line, in_quotes, false, |c| entry.push(c)).in_quotes && is_table;
    }
    entries.retain(|entry| !entry.is_empty());
    let holding =
        |delimiter: &char| entries.iter().filter(|entry| entry.contains(*delimiter)).count();

    let usual = DELIMITERS.into_iter().find(|delimiter| 2 * holding(delimiter) > entries.len());
    let commonest = DELIMITERS.into_iter().max_by_key(holding).filter(|_| is_table);
    let named = DELIMITERS.into_iter().find(|tab| is_tsv && *tab == '\t' && holding(tab) > 0);
    named.or(usual).or(commonest).map(|delimiter| delimiter as u8)
}

struct Scan {
    /// Where the line's comment starts, or else its length.
    end: usize,
    in_quotes: bool,
}

/// Finds where a line's comment starts, and gives `outside` what comes before it unquoted.
///
/// With `tab_delimits`, a `#` after a tab begins a cell, such as a spreadsheet's `#N/A`.
fn scan(
    line: &str,
    mut in_quotes: bool,
    tab_delimits: bool,
    mut outside: impl FnMut(char),
) -> Scan {
    let mut before = ' ';
    for (at, c) in line.char_indices() {
        if c == '"' {
            // The quote of `a 6" pet` opens nothing.
            in_quotes = !in_quotes && (before == '"' || at == 0 || "\t;,".contains(before));
            outside(c);
        } else if !in_quotes {
            if c == '#' && before.is_whitespace() && !(tab_delimits && before == '\t') {
                return Scan { end: at, in_quotes };
            }
            outside(c);
        }
        before = c;
    }
    Scan { end: line.len(), in_quotes }
}

/// A row's cells, trimmed.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// Where it starts.
    pub line: u64,
    text: String,
    ends: Vec<usize>,
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|column| self.cell(column))
    }

    /// A missing cell is empty.
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        match &self.text[start..end] {
            // To CSV, a quote after a space is part of the cell. To a person it is not.
            padded if padded.starts_with(char::is_whitespace) => unquote(padded),
            cell => cell.trim(),
        }
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }
}

/// Feeds lines to a CSV parser.
pub(super) struct Rows {
    parser: csv_core::Reader,
    tab_delimits: bool,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    bytes_used: usize,
    ends_used: usize,
    row: Row,
    /// Whether a quoted cell runs on from the last line.
    is_open: bool,
}

impl Rows {
    pub fn new(delimiter: u8) -> Self {
        Rows {
            parser: csv_core::ReaderBuilder::new().delimiter(delimiter).build(),
            tab_delimits: delimiter == b'\t',
            bytes: vec![0; MAX_LINE + 2],
            ends: vec![0; MAX_LINE + 2],
            bytes_used: 0,
            ends_used: 0,
            row: Row::default(),
            is_open: false,
        }
    }

    /// The line on which a row started that has not ended.
    pub fn unfinished(&self) -> Option<u64> {
        self.is_open.then_some(self.row.line)
    }

    /// The row that ends with this line, if one does. The error is the first line of a row that
    /// has grown past the limit of a line.
    pub fn read_line(&mut self, line: u64, mut text: &str) -> Result<Option<&Row>, u64> {
        if text.contains('#') {
            text = &text[..scan(text, self.is_open, self.tab_delimits, |_| {}).end];
        }
        if !self.is_open {
            text = text.trim_start_matches(' ');
            if text.is_empty() {
                return Ok(None);
            }
            (self.row.line, self.bytes_used, self.ends_used) = (line, 0, 0);
        }
        // To the parser, empty input would mean the end of the file.
        for input in [text, "\n"].into_iter().filter(|input| !input.is_empty()) {
            let (bytes, ends) =
                (&mut self.bytes[self.bytes_used..], &mut self.ends[self.ends_used..]);
            let (result, _, bytes, ends) = self.parser.read_record(input.as_bytes(), bytes, ends);
            (self.bytes_used, self.ends_used) = (self.bytes_used + bytes, self.ends_used + ends);
            self.is_open = match result {
                ReadRecordResult::InputEmpty => true,
                ReadRecordResult::Record => false,
                _ => return Err(self.row.line),
            };
        }
        if self.is_open {
            return Ok(None);
        }
        self.row.text.clear();
        self.row.text.push_str(&String::from_utf8_lossy(&self.bytes[..self.bytes_used]));
        self.row.ends.clear();
        self.row.ends.extend_from_slice(&self.ends[..self.ends_used]);
        Ok(Some(&self.row))
    }
}
