//! A row of cells.

use csv::StringRecord;

#[derive(Clone, Default)]
pub(crate) struct Row {
    /// Where it starts. In a workbook this is the row's number, and JSON has none.
    pub line: Option<u64>,
    pub record: StringRecord,
}

/// A cell that holds a JSON array has this character before each item.
pub(crate) const ITEM: char = '\u{1f}';

impl Row {
    /// Makes it the row of those cells.
    pub fn set<'a>(&mut self, line: Option<u64>, cells: impl IntoIterator<Item = &'a str>) {
        self.line = line;
        self.record.clear();
        cells.into_iter().for_each(|cell| self.record.push_field(cell));
    }

    /// The cell, trimmed. A missing one is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).unwrap_or_default().trim()
    }

    /// The items of a cell that holds a JSON array, or else the cell alone.
    pub fn items(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let cell = self.cell(column);
        cell.strip_prefix(ITEM).unwrap_or(cell).split(ITEM).map(str::trim)
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.record.iter().map(str::trim)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }

    /// The filled cells, for people to read.
    pub fn joined(&self) -> String {
        Vec::from_iter(self.filled()).join(", ").replace(ITEM, " ")
    }
}
