//! The filled cells of a file that is read whole before any row is given.

use std::collections::BTreeMap;

use super::Rows;
use super::row::Row;
use crate::{Limit, Result};

/// Empty cells take no room, since a sheet can have two cells a million rows apart.
pub(crate) struct Grid {
    texts: csv::StringRecord,
    /// The row and the column of each text, from 0. The rows ascend.
    places: Vec<(u32, u32)>,
    /// How many cells have been given.
    given: usize,
    /// Whether a user can find a row by its number.
    has_row_numbers: bool,
    /// By the place of each merged cell, the last row that it spans.
    pub merged: MergedCells,
    /// By column, the merged cell that may reach the next row: its last row, and which text it has.
    spanning: BTreeMap<u32, (u32, usize)>,
}

pub(crate) type MergedCells = BTreeMap<(u32, u32), u32>;

const MAX_COLUMNS: usize = 256;
const MAX_CELLS: usize = 20_000_000;
pub(crate) const MAX_CELL_TEXT: usize = 256 << 20;

impl Grid {
    pub fn new(has_row_numbers: bool) -> Grid {
        Grid {
            texts: csv::StringRecord::new(),
            places: Vec::new(),
            given: 0,
            has_row_numbers,
            merged: MergedCells::new(),
            spanning: BTreeMap::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn push(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        if column >= MAX_COLUMNS && !text.is_empty() {
            return Err(Limit::Columns.into());
        }
        self.push_cell(row, column, text)
    }

    /// Adds a row of text, whose width is limited only by the length of a line.
    pub fn push_row(&mut self, number: usize, row: &Row) -> Result<()> {
        row.cells().enumerate().try_for_each(|(column, cell)| self.push_cell(number, column, cell))
    }

    fn push_cell(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        if self.places.len() == MAX_CELLS
            || self.texts.as_slice().len() + text.len() > MAX_CELL_TEXT
        {
            return Err(Limit::Cells.into());
        }
        if !text.trim().is_empty() {
            self.texts.push_field(text);
            self.places.push((row as u32, column as u32));
        }
        Ok(())
    }
}

impl Rows for Grid {
    fn read(&mut self, row: &mut Row) -> Result<bool> {
        let Some(&(number, _)) = self.places.get(self.given) else { return Ok(false) };
        let mut cells = Vec::new();
        let mut fill = |column: u32, text: usize| {
            cells.resize(cells.len().max(column as usize + 1), "");
            cells[column as usize] = &self.texts[text];
        };
        self.spanning.retain(|_, &mut (last_row, _)| number <= last_row);
        self.spanning.iter().for_each(|(&column, &(_, text))| fill(column, text));
        for place in self.places[self.given..].iter().take_while(|place| place.0 == number) {
            fill(place.1, self.given);
            self.spanning
                .extend(self.merged.get(place).map(|&last_row| (place.1, (last_row, self.given))));
            self.given += 1;
        }
        row.set(self.has_row_numbers.then_some(u64::from(number) + 1), cells);
        Ok(true)
    }
}
