//! One sheet of a workbook: `.xlsx`, `.xls` or `.ods`.
//!
//! A file of 2 KB can describe billions of cells, and `calamine` would make room for them all. So
//! an `.xlsx` is streamed, and an `.xls` or an `.ods` is measured before it is opened.

pub(crate) mod survey;

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};
use zip::ZipArchive;

use self::survey::{MAX_AREA, limit_of_xls, survey_ods};
use super::grid::{Grid, MergedCells};
use crate::files::bytes::source::{Source, ZIP};
use crate::files::cells::decimal;
use crate::files::report::quote;
use crate::{Candidate, Error, Limit, Message, Result, normalize, printable};

const MAX_BYTES: u64 = 256 << 20;

struct Book<'a> {
    sheets: Sheets<Cursor<&'a [u8]>>,
    /// In an `.ods`, by sheet.
    merged: Vec<MergedCells>,
}

struct Sheet {
    grid: Grid,
    /// The place of a formula that no spreadsheet has worked out.
    uncalculated: Option<(u32, u32)>,
}

/// The sheet that `source` names, or else its only filled one that is not hidden. The sheet's name moves from the
/// source's `part` to its `name`, which leaves just the columns.
pub(crate) fn read(source: &mut Source) -> Result<Grid> {
    let (name, mut bytes) = (source.name.clone(), Vec::new());
    let mut reader = source.reader.by_ref().take(MAX_BYTES + 1);
    if reader.read_to_end(&mut bytes).map_err(|error| Error::io(&name, error))? as u64 > MAX_BYTES {
        return Err(Limit::Workbook.into());
    }
    let mut book = open(&name, &bytes)?;
    let mut sheets = book.sheets.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);

    let part = source.part.clone();
    let (wanted, columns) = part.split_once("::").unwrap_or((&part, ""));
    if let Some(sheet) = sheets.iter().find(|sheet| normalize(&sheet.name) == normalize(wanted)) {
        (source.name, source.part) = (format!("{name}::{}", sheet.name), columns.into());
        return read_sheet(&name, &mut book, &sheet.name)?.into_grid(&source.name);
    }
    let (mut filled, mut last) = (Vec::new(), Sheet { grid: Grid::new(true), uncalculated: None });
    for listed in sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible) {
        let sheet = read_sheet(&name, &mut book, &listed.name)?;
        if !sheet.grid.is_empty() || sheet.uncalculated.is_some() {
            filled.push(listed.name.as_str());
            last = sheet;
        }
    }
    let problem = match filled.len() {
        0 => return Ok(last.grid),
        1 if columns.is_empty() => return last.into_grid(&name),
        _ if part.is_empty() => "it has several filled sheets".into(),
        _ => format!("it has no sheet {}", quote(wanted)),
    };
    let all = Vec::from_iter(filled.iter().map(|sheet| quote(sheet))).join(", ");
    let example = printable(&format!("'{name}::{}'", filled[0]));
    let problem =
        format!("{problem}\n  Its sheets are {all}\n  Name the one that you mean, as in {example}");
    let candidate =
        |&sheet: &&str| Candidate { part: sheet.into(), name: sheet.into(), examples: Vec::new() };
    let message =
        Message::from(problem).coded("which_sheet").offering(filled.iter().map(candidate));
    Err(Error::bad_input(&name, None, message))
}

impl Sheet {
    fn into_grid(self, name: &str) -> Result<Grid> {
        let Some((row, column)) = self.uncalculated else { return Ok(self.grid) };
        let problem = format!(
            "cell {} has a formula, and no value for it\n  Open the file in a spreadsheet, and save it again",
            address(u64::from(row) + 1, column as usize)
        );
        Err(Error::bad_input(name, None, problem))
    }
}

/// A cell as a spreadsheet names it, such as `B7`. Rows count from 1, and columns from 0.
pub(crate) fn address(row: u64, column: usize) -> String {
    let places = std::iter::successors(Some(column), |column| (column / 26).checked_sub(1));
    let letters = Vec::from_iter(places.map(|place| char::from(b'A' + (place % 26) as u8)));
    format!("{}{row}", String::from_iter(letters.iter().rev()))
}

fn open<'a>(name: &str, bytes: &'a [u8]) -> Result<Book<'a>> {
    let book = |sheets| Book { sheets, merged: Vec::new() };
    let file = Cursor::new(bytes);
    if !bytes.starts_with(ZIP) {
        if let Some(limit) = limit_of_xls(bytes).map_err(|error| unreadable(name, error))? {
            return Err(limit.into());
        }
        let mut options = XlsOptions::default();
        options.max_cells = MAX_AREA;
        return match Xls::new_with_options(file, options) {
            Err(calamine::XlsError::CellLimitExceeded { .. }) => Err(Limit::SheetArea.into()),
            opened => opened.map(Sheets::Xls).map(book).map_err(|error| unreadable(name, error)),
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
        return Xlsx::new(file)
            .map(Sheets::Xlsx)
            .map(book)
            .map_err(|error| unreadable(name, error));
    };
    let merged = survey_ods(content).map_err(|error| unreadable(name, error))??;
    let sheets = Ods::new(file).map(Sheets::Ods).map_err(|error| unreadable(name, error))?;
    Ok(Book { sheets, merged })
}

/// Zip archives and a word processor's documents begin just as workbooks do.
fn unreadable(name: &str, cause: impl ToString) -> Error {
    let is_named =
        |endings: &[&str]| endings.iter().any(|end| name.to_ascii_lowercase().ends_with(end));
    let problem = if is_named(&[".docx", ".doc", ".odt"]) {
        Message::from(
            "it is a word processor's document, not text\n  Save it as plain text, in UTF-8",
        )
        .coded("document")
    } else if is_named(&[".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".numbers"]) {
        let cause = printable(&cause.to_string());
        format!("this spreadsheet cannot be read: {cause}\n  Save it again as .xlsx or CSV, with no password").into()
    } else {
        let problem = "it is a zip archive or an Office file, not text\n  If it is an archive, take the list out of it with unzip";
        Message::from(problem).coded("not_text")
    };
    Error::bad_input(name, None, problem)
}

fn read_sheet(name: &str, book: &mut Book, sheet: &str) -> Result<Sheet> {
    let failed = |error: calamine::Error| unreadable(name, error);
    let (mut grid, mut uncalculated) = (Grid::new(true), None);
    let mut add = |(row, column): (u32, u32), value: &Data| {
        grid.push(row as usize, column as usize, &text_of(value))
    };
    if let Sheets::Xlsx(book) = &mut book.sheets {
        let mut cells = book.worksheet_cells_reader(sheet).map_err(|error| failed(error.into()))?;
        while let Some(cell) =
            cells.next_cell_with_formula().map_err(|error| failed(error.into()))?
        {
            let value = Data::from(cell.value);
            uncalculated = uncalculated
                .or((cell.formula.is_some() && value == Data::Empty).then_some(cell.pos));
            add(cell.pos, &value)?;
        }
    } else {
        let values = book.sheets.worksheet_range(sheet).map_err(failed)?;
        places(&values).try_for_each(|(place, value)| add(place, value))?;
        // These formats store an empty result just as they store none. But one value shows that all were worked out.
        let formulas = book.sheets.worksheet_formula(sheet).map_err(failed)?;
        let has_value =
            |place| values.get_value(place).is_some_and(|value| !text_of(value).is_empty());
        if !places(&formulas).any(|(place, _)| has_value(place)) {
            uncalculated = places(&formulas).next().map(|(place, _)| place);
        }
    }
    let position = book.sheets.sheet_names().iter().position(|other| other == sheet);
    let areas = match &mut book.sheets {
        Sheets::Xlsx(book) => {
            book.merge_cells_by_sheet_name(sheet).map_err(|error| failed(error.into()))?
        }
        Sheets::Xls(book) => {
            book.merge_cells_by_sheet_name(sheet).map_err(|error| failed(error.into()))?
        }
        _ => Vec::new(),
    };
    grid.merged =
        position.and_then(|position| book.merged.get(position)).cloned().unwrap_or_default();
    grid.merged.extend(areas.iter().map(|area| (area.start, area.end.0)));
    Ok(Sheet { grid, uncalculated })
}

/// The filled cells of `range`, each with its row and column in the sheet.
fn places<T: calamine::CellType>(
    range: &calamine::Range<T>,
) -> impl Iterator<Item = ((u32, u32), &T)> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, value)| ((top + row as u32, left + column as u32), value))
}

fn text_of(value: &Data) -> String {
    /// Day 1 is in 1900, and this is the first day of 10000. A smaller number is a time of day.
    const DAYS: std::ops::Range<f64> = 1.0..2_958_466.0;
    match value {
        Data::DateTime(date) if date.is_datetime() && DAYS.contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(text) => text.split('T').next().unwrap_or_default().into(),
        Data::Float(number) => decimal::without_doubt(&number.to_string()),
        _ => value.to_string(),
    }
}
