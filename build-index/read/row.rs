//! A row of cells, and putting rows together from lines.

use std::collections::VecDeque;

use crate::compiler::report::quote;
use crate::input::cells::{Cell, Cells, Dialect, Quoting};
use crate::input::lines::MAX_LINE;
use crate::output::csv::unguard;

#[derive(Clone, Default)]
pub(in crate::compiler) struct Row {
    /// Where it starts. A row of JSON has no line.
    pub line: Option<u64>,
    text: String,
    ends: Vec<usize>,
    /// The distinct delimiters between its cells.
    pub delimiters: String,
    /// If a comment cut the row short, the same row with its `#` as text.
    uncut: Option<Box<Row>>,
}

/// A cell that holds a JSON array has this character before each item.
pub(super) const ITEM: char = '\u{1f}';

impl Row {
    fn of_line(line: u64, text: &str, dialect: Dialect, keeps_hashes: bool) -> Row {
        let mut row = Row { line: Some(line), ..Row::default() };
        for cell in Cells::new(text, dialect).keeping_hashes(keeps_hashes) {
            row.push_scanned(&cell);
        }
        row
    }

    /// Makes it an empty row that starts at `line`.
    pub fn restart(&mut self, line: Option<u64>) -> &mut Row {
        self.line = line;
        self.text.clear();
        self.ends.clear();
        self.delimiters.clear();
        self.uncut = None;
        self
    }

    pub fn push(&mut self, cell: &str) -> &mut Row {
        self.text.push_str(cell);
        self.ends.push(self.text.len());
        self
    }

    /// Adds a cell, or if it is open, the part of it that this line holds.
    pub fn push_scanned(&mut self, cell: &Cell) -> &mut Row {
        self.delimiters.extend(cell.delimiter.filter(|&c| !self.delimiters.contains(c)));
        match cell.quoting {
            Quoting::Open => self.text.extend([&*cell.text, "\n"]),
            Quoting::Quoted => _ = self.push(unguard(&cell.text)),
            Quoting::Bare | Quoting::Stray => _ = self.push(&cell.text),
        }
        self
    }

    /// The cell, trimmed. A missing one is empty.
    pub fn cell(&self, column: usize) -> &str {
        let Some(&end) = self.ends.get(column) else { return "" };
        self.text[column.checked_sub(1).map_or(0, |before| self.ends[before])..end].trim()
    }

    /// The items of a cell that holds a JSON array, or else the cell alone.
    pub fn items(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let cell = self.cell(column);
        cell.strip_prefix(ITEM).unwrap_or(cell).split(ITEM).map(str::trim)
    }

    /// Whether the cell holds a JSON array.
    pub fn has_items(&self, column: usize) -> bool {
        self.cell(column).starts_with(ITEM)
    }

    /// The row, with its `#` as text if a comment would cut off `column`.
    pub fn reaching(&self, column: usize) -> &Row {
        self.uncut
            .as_deref()
            .filter(|uncut| (self.width()..uncut.width()).contains(&column))
            .unwrap_or(self)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(column))
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    pub fn filled(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// The filled cells, for people to read.
    pub fn joined(&self) -> String {
        Vec::from_iter(self.cells().filter(|cell| !cell.is_empty())).join(", ").replace(ITEM, " ")
    }

    pub fn quoted(&self) -> String {
        quote(&self.joined())
    }
}

/// Whether `text` is a number in anyone's notation: `12`, `-3`, `1,5`, `1 234`, `2e-7`, `4%`.
pub(in crate::compiler) fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-eE%".contains(c);
    text.trim_start_matches(['+', '-', '.', ',']).starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_part)
}

/// A quote opens a cell on this line, and nothing properly closes it.
pub(super) struct Unclosed(pub u64);

/// Puts rows together from lines, of which a quoted cell may take several.
///
/// In a comma- or semicolon-separated file, a quote that is never properly closed is an error.
/// A tab-separated file often has no quoting at all, so there such a quote is only text, and so is
/// one that would swallow a tab on its way to another line.
pub(super) struct Rows {
    dialect: Dialect,
    keeps_hashes: bool,
    row: Row,
    /// The lines of a row whose last cell is still open.
    held: Vec<(u64, String)>,
    held_len: usize,
    /// Lines to read again, now that a quote has proved to be text.
    again: VecDeque<(u64, String)>,
}

impl Rows {
    pub fn new(dialect: Dialect, keeps_hashes: bool) -> Self {
        Rows {
            dialect,
            keeps_hashes,
            row: Row::default(),
            held: Vec::new(),
            held_len: 0,
            again: VecDeque::new(),
        }
    }

    /// Whether the next line continues a quoted cell.
    pub fn is_in_quotes(&self) -> bool {
        !self.held.is_empty()
    }

    /// Takes a line, or `None` at the end, and calls `visit` on each row that is now complete.
    pub fn read<E: From<Unclosed>>(
        &mut self,
        line: Option<(u64, &str)>,
        mut visit: impl FnMut(&Row) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Some((number, text)) = line {
            self.read_line(number, text)?.map_or(Ok(()), &mut visit)?;
        }
        loop {
            let row = match self.again.pop_front() {
                Some((number, text)) => self.read_line(number, &text)?,
                None if line.is_none() && !self.held.is_empty() => Some(self.give_up()?),
                None => return Ok(()),
            };
            row.map_or(Ok(()), &mut visit)?;
        }
    }

    fn read_line(&mut self, number: u64, text: &str) -> Result<Option<&Row>, Unclosed> {
        let continues = !self.held.is_empty();
        if !continues {
            self.row.restart(Some(number));
        }
        let mut cells = Cells::new(text, self.dialect).keeping_hashes(self.keeps_hashes);
        if self.dialect != Dialect::Spaces {
            cells = cells.across_lines(continues);
        }
        let (mut is_open, mut is_sound) = (false, true);
        for (position, cell) in cells.by_ref().enumerate() {
            is_open = cell.quoting == Quoting::Open;
            if is_open || (continues && position == 0) {
                let swallows_tab = self.dialect == Dialect::TABS && cell.text.contains('\t');
                is_sound &= cell.quoting != Quoting::Stray && !swallows_tab;
            }
            self.row.push_scanned(&cell);
        }
        if is_sound && !is_open {
            if cells.has_comment() && !continues && self.dialect != Dialect::Spaces {
                self.row.uncut = Some(Box::new(Row::of_line(number, text, self.dialect, true)));
            }
            self.held.clear();
            self.held_len = 0;
            return Ok(Some(&self.row));
        }
        self.held.push((number, text.into()));
        self.held_len += text.len() + 1;
        if is_sound && self.held_len <= MAX_LINE { Ok(None) } else { self.give_up().map(Some) }
    }

    /// Makes the first held line a row by itself, and puts the others back.
    fn give_up(&mut self) -> Result<&Row, Unclosed> {
        let (number, text) = self.held.remove(0);
        if !matches!(self.dialect, Dialect::TABS | Dialect::Undecided) {
            return Err(Unclosed(number));
        }
        self.held.drain(..).rev().for_each(|line| self.again.push_front(line));
        self.held_len = 0;
        self.row = Row::of_line(number, &text, self.dialect, self.keeps_hashes);
        Ok(&self.row)
    }

    /// The rows of a few lines that have a filled cell, as far as they can be read.
    pub fn of_sample<'a>(
        dialect: Dialect,
        keeps_hashes: bool,
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> Vec<Row> {
        let (mut reader, mut rows) = (Rows::new(dialect, keeps_hashes), Vec::new());
        let _ = lines.map(Some).chain([None]).try_for_each(|line| {
            reader.read(line, |row| {
                if row.filled() > 0 {
                    rows.push(row.clone());
                }
                Ok::<(), Unclosed>(())
            })
        });
        rows
    }
}
