//! One sheet of a workbook: `.xlsx`, `.xls` or `.ods`.
//!
//! A file of 2 KB can describe billions of cells, and `calamine` would make room for them all. So
//! an `.xlsx` is streamed, and an `.xls` or an `.ods` is measured before it is opened.

pub(crate) mod survey;

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, Sheets, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use self::survey::{MAX_AREA, limit_of_ods, limit_of_xls};
use super::grid::Grid;
use crate::files::bytes::source::{Source, ZIP};
use crate::files::report::quote;
use crate::{Error, Limit, Result, normalize, printable};

const MAX_BYTES: u64 = 256 << 20;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The sheet that `source` names, or else its only filled one. The sheet's name moves from the
/// source's `part` to its `name`, which leaves just the columns.
pub(crate) fn read(source: &mut Source) -> Result<Grid> {
    let (name, mut bytes) = (source.name.clone(), Vec::new());
    let mut reader = source.reader.by_ref().take(MAX_BYTES + 1);
    if reader.read_to_end(&mut bytes).map_err(|error| Error::io(&name, error))? as u64 > MAX_BYTES {
        return Err(Limit::Workbook.into());
    }
    let mut book = open(&name, &bytes)?;
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets = Vec::from_iter(sheets.map(|sheet| sheet.name.clone()));

    let part = source.part.clone();
    let (wanted, columns) = part.split_once("::").unwrap_or((&part, ""));
    if let Some(sheet) = sheets.iter().find(|sheet| normalize(sheet) == normalize(wanted)) {
        (source.name, source.part) = (format!("{name}::{sheet}"), columns.into());
        return read_sheet(&name, &mut book, sheet);
    }
    let (mut filled, mut last) = (Vec::new(), Grid::new(true));
    for sheet in &sheets {
        let grid = read_sheet(&name, &mut book, sheet)?;
        if !grid.is_empty() {
            filled.push(sheet.as_str());
            last = grid;
        }
    }
    let problem = match filled.len() {
        0 => return Ok(last),
        1 if columns.is_empty() => return Ok(last),
        _ if part.is_empty() => "it has several filled sheets".into(),
        _ => format!("it has no sheet {}", quote(wanted)),
    };
    let all = Vec::from_iter(filled.iter().map(|sheet| quote(sheet))).join(", ");
    let example = printable(&format!("'{name}::{}'", filled[0]));
    let problem =
        format!("{problem}\n  Its sheets are {all}\n  Name the one that you mean, as in {example}");
    Err(Error::bad_input(&name, None, problem))
}

fn open<'a>(name: &str, bytes: &'a [u8]) -> Result<Sheets<Bytes<'a>>> {
    let file = Cursor::new(bytes);
    if !bytes.starts_with(ZIP) {
        if let Some(limit) = limit_of_xls(bytes).map_err(|error| unreadable(name, error))? {
            return Err(limit.into());
        }
        let mut options = XlsOptions::default();
        options.max_cells = MAX_AREA;
        return match Xls::new_with_options(file, options) {
            Err(calamine::XlsError::CellLimitExceeded { .. }) => Err(Limit::SheetArea.into()),
            opened => opened.map(Sheets::Xls).map_err(|error| unreadable(name, error)),
        };
    }
    let mut archive = ZipArchive::new(file.clone()).map_err(|error| unreadable(name, error))?;
    let mut room = MAX_BYTES;
    for entry in 0..archive.len() {
        let entry = archive.by_index(entry).map_err(|error| unreadable(name, error))?;
        let len = io::copy(&mut entry.take(room + 1), &mut io::sink());
        room = room
            .checked_sub(len.map_err(|error| unreadable(name, error))?)
            .ok_or(Limit::Workbook)?;
    }
    let Ok(content) = archive.by_name("content.xml") else {
        return Xlsx::new(file).map(Sheets::Xlsx).map_err(|error| unreadable(name, error));
    };
    if let Some(limit) = limit_of_ods(content).map_err(|error| unreadable(name, error))? {
        return Err(limit.into());
    }
    Ods::new(file).map(Sheets::Ods).map_err(|error| unreadable(name, error))
}

/// Zip archives and a word processor's documents begin just as workbooks do.
fn unreadable(name: &str, cause: impl ToString) -> Error {
    let is_named =
        |endings: &[&str]| endings.iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    let problem = if is_named(&[".docx", ".doc", ".odt"]) {
        "it is a word processor's document, not text\n  Save it as plain text, in UTF-8".into()
    } else if is_named(&[".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"]) {
        let cause = printable(&cause.to_string());
        format!(
            "this spreadsheet cannot be read: {cause}\n  Save it again as .xlsx or CSV, with no password"
        )
    } else {
        "it is a zip archive or an Office file, not text\n  If it is an archive, take the list out of it with unzip".into()
    };
    Error::bad_input(name, None, problem)
}

fn read_sheet(name: &str, book: &mut Sheets<Bytes>, sheet: &str) -> Result<Grid> {
    let mut grid = Grid::new(true);
    let mut add = |(row, column): (u32, u32), value: &Data| match value {
        Data::Empty => Ok(()),
        _ => grid.push(row as usize, column as usize, &value.to_string()),
    };
    if let Sheets::Xlsx(book) = book {
        let mut cells =
            book.worksheet_cells_reader(sheet).map_err(|error| unreadable(name, error))?;
        while let Some(cell) = cells.next_cell().map_err(|error| unreadable(name, error))? {
            add(cell.get_position(), &cell.get_value().clone().into())?;
        }
    } else {
        let range = book.worksheet_range(sheet).map_err(|error| unreadable(name, error))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add((top + row as u32, left + column as u32), value)?;
        }
    }
    Ok(grid)
}
