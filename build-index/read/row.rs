//! A row of cells, and putting rows together from lines.

use std::collections::VecDeque;

use crate::compiler::report::quote;
use crate::input::cells::{Cell, Cells, Dialect, Quoting};
use crate::input::lines::MAX_LINE;
use crate::output::csv::unguard;

#[derive(Clone, Default)]
pub(super) struct Row {
    /// Where it starts. JSON has no lines to speak of.
    pub line: Option<u64>,
    text: String,
    ends: Vec<usize>,
    /// Which delimiters part its cells, each once.
    pub delimiters: String,
}

impl Row {
    /// Makes it an empty row that starts at `line`.
    pub fn restart(&mut self, line: Option<u64>) -> &mut Row {
        self.line = line;
        self.text.clear();
        self.ends.clear();
        self.delimiters.clear();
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
        Vec::from_iter(self.cells().filter(|cell| !cell.is_empty())).join(", ")
    }

    pub fn quoted(&self) -> String {
        quote(&self.joined())
    }
}

/// Whether `text` is a number in anyone's notation: `12`, `-3`, `1,5`, `1 234`, `2e-7`, `4%`.
pub(super) fn is_number(text: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || c.is_whitespace() || ".,'’+-eE%".contains(c);
    text.trim_start_matches(['+', '-', '.', ',']).starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_part)
}

/// A quote opens a cell on this line, and nothing rightly closes it.
pub(super) struct Unclosed(pub u64);

/// Puts rows together from lines, of which a quoted cell may take several.
///
/// In a comma- or semicolon-separated file, a quote that is never rightly closed is an error.
/// A tab-separated file often has no quoting at all, so there such a quote is only text, and so is
/// one that would swallow a tab on its way to another line.
pub(super) struct Rows {
    dialect: Dialect,
    row: Row,
    /// The lines of a row whose last cell is still open.
    held: Vec<(u64, String)>,
    held_len: usize,
    /// Lines to read again, now that a quote has proved to be text.
    again: VecDeque<(u64, String)>,
}

impl Rows {
    pub fn new(dialect: Dialect) -> Self {
        Rows { dialect, row: Row::default(), held: Vec::new(), held_len: 0, again: VecDeque::new() }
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
        let mut cells = Cells::new(text, self.dialect);
        if self.dialect != Dialect::Spaces {
            cells = cells.across_lines(continues);
        }
        let (mut is_open, mut is_sound) = (false, true);
        for (position, cell) in cells.enumerate() {
            is_open = cell.quoting == Quoting::Open;
            if is_open || (continues && position == 0) {
                let swallows_tab = self.dialect == Dialect::TABS && cell.text.contains('\t');
                is_sound &= cell.quoting != Quoting::Stray && !swallows_tab;
            }
            self.row.push_scanned(&cell);
        }
        if is_sound && !is_open {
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
        self.row.restart(Some(number));
        Cells::new(&text, self.dialect).for_each(|cell| _ = self.row.push_scanned(&cell));
        Ok(&self.row)
    }

    /// The rows of a few lines that have a filled cell, as far as they can be read.
    pub fn of_sample<'a>(
        dialect: Dialect,
        lines: impl Iterator<Item = (u64, &'a str)>,
    ) -> Vec<Row> {
        let (mut reader, mut rows) = (Rows::new(dialect), Vec::new());
        let _ = lines.map(Some).chain([None]).try_for_each(|line| {
            reader.read(line, |row| {
                rows.extend((row.filled() > 0).then(|| row.clone()));
                Ok::<(), Unclosed>(())
            })
        });
        rows
    }
}
